"""Whole sequences that start alike, computed as one tree of tokens, so that what they share is computed once."""

from collections.abc import Sequence
from typing import Any

import torch

from forensics.models.local.attention import ATTENTION, Blocks, Branch, flat_forward

# Beyond this, the model's own causal kernel saves more than sharing does.
LONGEST_IN_A_TREE = 1536


def grows_trees(model: Any, sequences: Sequence[Sequence[int]]) -> bool:
    """Recurrent and windowed layers would carry one branch into the next, silently. They never get our attention."""
    return model.config._attn_implementation == ATTENTION and max(map(len, sequences)) <= LONGEST_IN_A_TREE


class Tree:
    def __init__(self, sequences: Sequence[Sequence[int]] = ()) -> None:
        self._places: dict[tuple[int, int], int] = {}
        self._branches: list[Branch] = []
        self.paths: list[list[int]] = []
        """For each sequence, its tokens' places in the row."""
        for sequence in sequences:
            self.add(sequence)

    def __len__(self) -> int:
        return len(self._places)

    def add(self, sequence: Sequence[int]) -> None:
        before, place, path = len(self), -1, []
        for token in sequence:
            place = self._places.setdefault((place, token), len(self))
            path.append(place)
        self.paths.append(path)
        if new := len(self) - before:
            self._branches.append(Branch(sequence[-new:], path))

    def states(self, model: Any) -> torch.Tensor:
        """[place, width]: the last layer's."""
        blocks = Blocks(model, self._branches)
        return flat_forward(
            model, blocks.tokens, blocks.positions, lambda _, queries, new, scale: blocks.attend(queries, new, scale)
        )
