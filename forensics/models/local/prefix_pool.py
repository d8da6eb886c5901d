"""The keys and values of all that was lately read or written, in a tree, so that each prefix is computed once."""

from collections import OrderedDict
from collections.abc import Hashable, Sequence
from itertools import count
from typing import Any, NamedTuple

import torch


def slot_shape(config: Any) -> tuple[int, int, int]:
    """What one token keeps in one layer: [key or value, head, head size]."""
    heads = config.num_attention_heads
    return (
        2,
        getattr(config, "num_key_value_heads", heads),
        getattr(config, "head_dim", None) or config.hidden_size // heads,
    )


class Path(NamedTuple):
    slots: list[int]
    """Where each token's keys and values lie."""
    new: int
    """How many of them, at the end, are this sequence's to compute."""
    end: Hashable
    """The node that the sequence goes on from."""


class PrefixPool:
    """A full pool forgets what was used longest ago. A node's number is never reused, so orphans are never found."""

    def __init__(self, model: Any, capacity: int) -> None:
        self._model, self._numbers = model, count()
        self._nodes: OrderedDict[tuple[Hashable, int], tuple[int, int]] = OrderedDict()
        """From a parent and a token to the node's number and slot."""
        self.resize(capacity)

    def resize(self, capacity: int) -> None:
        model, shape = self._model, (capacity, *slot_shape(self._model.config))
        self.capacity, self.layers = capacity, list[torch.Tensor]()
        """For each layer, [slot, key or value, head, head size]."""
        self.layers += (torch.empty(shape, dtype=model.dtype, device=model.device) for _ in model.get_decoder().layers)
        self.clear()

    def clear(self) -> None:
        self._nodes.clear()

    def known(self, tokens: Sequence[int], root: Hashable) -> int:
        """How many of the tokens it holds. They count as used."""
        for number, token in enumerate(tokens):
            if (found := self._nodes.get((root, token))) is None:
                return number
            self._nodes.move_to_end((root, token))
            root = found[0]
        return len(tokens)

    def claim(self, tokens: Sequence[int], root: Hashable) -> Path:
        """Give every token a slot. `root` is a path's end, or names the adapter and shift, each with its own tree."""
        nodes, slots, new = self._nodes, [], 0
        for token in tokens:
            if (key := (root, token)) in nodes:
                nodes.move_to_end(key)
            else:
                slot = len(nodes) if len(nodes) < self.capacity else nodes.popitem(last=False)[1][1]
                nodes[key], new = (next(self._numbers), slot), new + 1
            root, slot = nodes[key]
            slots.append(slot)
        return Path(slots, new, root)
