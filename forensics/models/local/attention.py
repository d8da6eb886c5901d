"""The one part of a model that is ours: which keys each token reads.

The stock modules see one flat row of tokens with no padding, and hand their queries, keys and values to an `Attend`.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch
from transformers import AttentionInterface
from transformers.integrations.sdpa_attention import sdpa_attention_forward

ATTENTION = "forensics_shared_prefix"
# CPU kernels are built anew for each shape, so lengths are rounded up to a few.
LENGTH_STEP = 32
QUERIES_IN_A_BLOCK = 32

Attend = Callable[[int, torch.Tensor, torch.Tensor, float], torch.Tensor]
"""From a layer's index, [token, head, size] queries, [token, key or value, head, size] and the scale, to the output."""


class Branch(NamedTuple):
    """The end of a sequence, which has yet to be computed."""

    tokens: Sequence[int]
    slots: Sequence[int]
    """Where the keys and values of the whole sequence lie."""


class Gathering:
    """From [batch, key] slots to the memory that `attention` reads, already in its order, which saves a second copy."""

    def __init__(self, model: Any, slots: torch.Tensor) -> None:
        heads = model.config.num_key_value_heads
        within = torch.arange(2 * heads, device=model.device).view(2, 1, heads, 1)
        self._vectors = slots.to(model.device)[:, None] * 2 * heads + within

    def of(self, store: torch.Tensor) -> torch.Tensor:
        return store.flatten(0, 2).index_select(0, self._vectors.flatten()).view(*self._vectors.shape, -1)


class Blocks:
    """Some branches' tokens in one row. Each block of neighbours reads only the keys that one of them may see."""

    def __init__(self, model: Any, branches: Sequence[Branch]) -> None:
        longest = max(len(branch.slots) for branch in branches)
        paths = torch.tensor([[*slots, *[-1] * (longest - len(slots))] for _, slots in branches])
        owners = torch.repeat_interleave(torch.tensor([len(branch.tokens) for branch in branches]))
        positions = torch.cat([torch.arange(len(slots) - len(tokens), len(slots)) for tokens, slots in branches])
        tokens = torch.tensor([token for branch in branches for token in branch.tokens])
        self.count, self.slots = len(tokens), paths[owners, positions].to(model.device)

        # A block's keys are copied, which a long context repays only with many queries. But each query also pays
        # for its neighbours' keys, so a block should hold few branches.
        size = min(QUERIES_IN_A_BLOCK * 2 ** max(0, longest.bit_length() - 10), 2 * self.count // len(branches))
        size = 2 ** max(3, size.bit_length() - 1)
        # The last token stands in for the padding, so that every query has something to read.
        padded = torch.arange(self.count + -self.count % max(size, LENGTH_STEP)).clamp(max=self.count - 1)
        owners, positions = owners[padded].view(-1, size), positions[padded].view(-1, size)
        self.tokens, self.positions = tokens[padded].to(model.device), positions.flatten().to(model.device)

        seen = paths[owners].masked_fill_(torch.arange(longest) > positions[..., None], -1)
        # A branch's last token in a block sees all that its earlier ones do, and sorting theirs too is slow.
        is_last = owners.diff(append=owners[:, -1:] + 1) > 0
        wanted = [block[last].unique() for block, last in zip(seen, is_last, strict=True)]
        wanted = [keys[keys >= 0] for keys in wanted]
        keys = torch.full((len(wanted), _rounded(max(map(len, wanted)))), torch.iinfo(torch.int64).max)
        for row, own in zip(keys, wanted, strict=True):
            row[: len(own)] = own
        # Every token sees the first of its sequence, which so stands in for the places that it does not see.
        places = torch.searchsorted(keys, seen.where(seen >= 0, seen[..., :1]).flatten(1)).view_as(seen)
        visible = torch.zeros((*seen.shape[:2], keys.shape[1]), dtype=torch.bool).scatter_(2, places, True)
        # Any filled slot serves as padding: the mask hides it, and unlike fresh memory it cannot hold a NaN.
        self._keys = Gathering(model, keys.where(keys <= paths.max(), keys[:, :1]))
        self._mask = additive_mask(model, visible.to(model.device))

    def attend(self, queries: torch.Tensor, store: torch.Tensor, scale: float) -> torch.Tensor:
        """`store` is [slot, key or value, head, size]."""
        memory = self._keys.of(store)
        return attention(queries.unflatten(0, (len(self._mask), -1)), memory, self._mask, scale).flatten(0, 1)


def flat_forward(model: Any, tokens: torch.Tensor, positions: torch.Tensor, attend: Attend) -> torch.Tensor:
    """[token, width]: the last layer's states."""
    output = model.get_decoder()(
        input_ids=tokens[None], position_ids=positions[None], attention_mask=None, use_cache=False, attend=attend
    )
    hidden: torch.Tensor = output.last_hidden_state[0]
    return hidden


def additive_mask(model: Any, visible: torch.Tensor) -> torch.Tensor:
    """From [batch, query, key] to the mask for queries folded as in `attention`."""
    mask = torch.zeros_like(visible, dtype=model.dtype).masked_fill_(~visible, -torch.inf)
    return mask.repeat_interleave(model.config.num_attention_heads // model.config.num_key_value_heads, dim=1)[:, None]


def attention(queries: torch.Tensor, memory: torch.Tensor, mask: torch.Tensor, scale: float) -> torch.Tensor:
    """Queries are [batch, query, head, size], and memory is [key or value, batch, shared head, key, size].

    Heads that share keys are folded into the query axis, so that the keys are read once and never repeated.
    """
    count, shared_heads, (keys, values) = queries.shape[1], memory.shape[2], memory.unbind()
    folded = queries.unflatten(2, (shared_heads, -1)).transpose(1, 2).flatten(2, 3)
    if folded.device.type == "cpu":
        # Plain products beat the fused kernel here.
        output = ((folded * scale) @ keys.mT).add_(mask).softmax(dim=-1) @ values
    else:
        output = torch.nn.functional.scaled_dot_product_attention(folded, keys, values, mask, scale=scale)
    return torch.unflatten(output, 2, (count, -1)).transpose(1, 2).flatten(2, 3)


def _rounded(length: int) -> int:
    return length + -length % LENGTH_STEP


def _dispatch(
    module: Any, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, mask: None, **options: Any
) -> tuple[torch.Tensor, None]:
    if "attend" not in options:
        # A plain forward pass, as for patching.
        return sdpa_attention_forward(module, query, key, value, None, **options)
    new = torch.stack([key[0].transpose(0, 1), value[0].transpose(0, 1)], dim=1)
    return options["attend"](module.layer_idx, query[0].transpose(0, 1), new, options["scaling"])[None], None


AttentionInterface.register(ATTENTION, _dispatch)
