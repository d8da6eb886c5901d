"""Decoding for Qwen3.5, whose recurrent layers would read any padding as text.

So nothing is padded while it is read. Each prompt goes on alone from a copy of the state after what it shares with
others. The states are then put side by side, and every row steps at a position of its own.
"""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import accumulate, groupby
from math import prod
from typing import Any

import torch
from transformers import Cache, DynamicCache, DynamicLayer

from forensics.models.local.grouping import unshared
from forensics.models.local.prefix_pool import slot_shape
from forensics.models.local.rows import Row
from forensics.models.local.stock_cache import LEAST_ROWS, StockCacheDecoder

# A shorter prefix is read again for each prompt, which costs less than a pass of its own.
LEAST_SHARED = {"cpu": 24, "mps": 64, "cuda": 512}
LEAST_ROOM = 128
# Finished rows keep their seats until this share is left, since dropping them copies every state.
SEATED_SHARE = 0.7


class RaggedLayer(DynamicLayer):
    """Keys and values with room to grow. Each row's start at place 0, and its next go to its own position."""

    keys: torch.Tensor
    values: torch.Tensor
    positions: torch.Tensor

    def __init__(self, like: torch.Tensor, rows: int, room: int) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.keys, self.values = (like.new_zeros(rows, like.shape[1], room, like.shape[3]) for _ in range(2))
        self.device, self.is_initialized = like.device, True

    def update(
        self, key_states: torch.Tensor, value_states: torch.Tensor, *args: Any, **kwargs: Any
    ) -> tuple[torch.Tensor, torch.Tensor]:
        places = self.positions.view(-1, 1, 1, 1).expand_as(key_states)
        return self.keys.scatter_(2, places, key_states), self.values.scatter_(2, places, value_states)

    def grow(self, places: int) -> None:
        self.keys, self.values = (torch.nn.functional.pad(one, (0, 0, 0, places)) for one in (self.keys, self.values))


class RecurrentDecoder(StockCacheDecoder):
    def admit(self, rows: Sequence[Row]) -> list[Row]:
        config = self._model.config
        attending = config.layer_types.count("full_attention") / config.num_hidden_layers
        # In float32, and in units of what one token's keys and values take in one layer.
        state = 4 * config.linear_num_value_heads * config.linear_key_head_dim * config.linear_value_head_dim
        state /= prod(slot_shape(config)) * self._model.dtype.itemsize
        longest = accumulate((len(row.prompt) + row.limit for row in rows), max)
        sizes = (count * (attending * length + (1 - attending) * state) for count, length in enumerate(longest, 1))
        count = max(LEAST_ROWS, sum(size <= self._cache_tokens for size in sizes))
        return list(rows[:count])

    @torch.inference_mode()
    def start(self, contexts: Sequence[list[int]], alteration: str) -> Iterator[None]:
        read = [context[:-1] for context in contexts]
        self._rows, self._positions = list(range(len(read))), [len(one) for one in read]
        self._cache, self._room = None, max(self._positions) + LEAST_ROOM
        order = sorted(self._rows, key=read.__getitem__)
        for rows, cache in self._branches(read, order, DynamicCache(config=self._model.config), 0):
            if self._cache is None:
                self._cache = self._seats_like(cache)
            for seats, state in zip(_states(self._cache), _states(cache), strict=True):
                seats[rows, :, : state.shape[2]] = state
            yield

    @torch.inference_mode()
    def step(self, rows: Sequence[int], tokens: Sequence[int]) -> torch.Tensor:
        if len(rows) <= SEATED_SHARE * len(self._rows):
            self._keep(rows)
        if max(self._positions[row] for row in self._rows) == self._room:
            more = max(LEAST_ROOM, self._room // 8)
            for layer in self._ragged():
                layer.grow(more)
            self._room += more
        given, seats = dict(zip(rows, tokens, strict=True)), {row: seat for seat, row in enumerate(self._rows)}
        logits = self._forward(self._tensor([(given.get(row, 0), self._positions[row]) for row in self._rows]))
        for row in rows:
            self._positions[row] += 1
        return logits[[seats[row] for row in rows]]

    def _branches(
        self, read: Sequence[list[int]], rows: list[int], cache: Cache, done: int
    ) -> Iterator[tuple[list[int], Cache]]:
        """The state after each distinct text, with its rows.

        `rows` are in their texts' order. `cache` has read `done` tokens, and is used up.
        """
        first, last = read[rows[0]], read[rows[-1]]
        shared = len(last) - unshared([first, last])[1]
        if shared - done >= (1 if first == last else LEAST_SHARED[self._model.device.type]):
            self._model.get_decoder()(input_ids=self._tensor([first[done:shared]]), **self._on(cache))
            done = shared
        if first == last:
            yield rows, cache
            return
        for _, own in groupby(rows, key=lambda row: read[row][shared : shared + 1]):
            yield from self._branches(read, list(own), deepcopy(cache), done)

    def _seats_like(self, cache: Cache) -> Cache:
        seats, count = deepcopy(cache), len(self._rows)
        for number, layer in enumerate(seats.layers):
            if isinstance(layer, DynamicLayer):
                assert layer.keys is not None
                seats.layers[number] = RaggedLayer(layer.keys, count, self._room)
        seats.reorder_cache(self._tensor([0] * count))
        return seats

    def _ragged(self) -> list[RaggedLayer]:
        return [layer for layer in self._cache.layers if isinstance(layer, RaggedLayer)]

    def _forward(self, inputs: torch.Tensor) -> torch.Tensor:
        tokens, positions = inputs[:, :1], inputs[:, 1:]
        for layer in self._ragged():
            layer.positions = positions
        hidden = torch.arange(self._room, device=inputs.device) > positions
        mask = torch.zeros_like(hidden, dtype=self._model.dtype).masked_fill_(hidden, -torch.inf)[:, None, None]
        masks = {"full_attention": mask, "linear_attention": None}
        states = self._model.get_decoder()(
            input_ids=tokens, position_ids=positions, attention_mask=masks, **self._on(self._cache)
        )
        logits: torch.Tensor = self._model.get_output_embeddings()(states.last_hidden_state[:, 0])
        return logits


def _states(cache: Any) -> Iterator[Any]:
    for layer in cache.layers:
        if isinstance(layer, DynamicLayer):
            yield from (layer.keys, layer.values)
        else:
            yield from (*layer.conv_states.values(), *layer.recurrent_states.values())
