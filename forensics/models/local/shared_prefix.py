"""Decoding that computes each prefix once, for models with plain causal attention.

All keys and values go into the pool. While sampling, each group of rows also has a copy of its own, side by side in
memory: first what the rows had read, and then their new tokens, interleaved.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate, chain, islice
from math import prod
from operator import add
from typing import Any

import torch

from forensics.models.local.attention import Blocks, Branch, Gathering, additive_mask, attention, flat_forward
from forensics.models.local.grouping import USUAL_STEPS, group, unshared
from forensics.models.local.prefix_pool import Path, PrefixPool
from forensics.models.local.replay import Replayed
from forensics.models.local.rows import Row, ScoredRow, log_probabilities

PREFILL_TOKENS = {"cpu": 512, "mps": 1024, "cuda": 4096}
STEPS_ALLOCATED_AT_ONCE = {"cpu": 24, "mps": 24, "cuda": 64}
# The rest of the pool is for what follows a batch: its scores, and its conversations' next turns.
BATCH_SHARE = 0.85
ROWS_STEP = 8


class SharedPrefixDecoder:
    def __init__(self, model: Any, pool_tokens: int) -> None:
        self._model, self._pool = model, PrefixPool(model, pool_tokens)
        # Every batch reuses these. Fresh tensors of ever-changing sizes would fragment the heap by a gigabyte.
        # On a CPU, the part that is never touched costs nothing.
        times = 3 if model.device.type == "cpu" else 1
        self._buffers = [layer.new_empty(times * layer.numel()) for layer in self._pool.layers]
        self._layers: list[torch.Tensor] = []
        """For each layer, [key or value, group, head, place, head size]."""
        self._groups: list[int] = []
        self._used = 0
        self._replayed: tuple[Replayed, int] | None = None
        self._queries_per_row = model.config.num_attention_heads // model.config.num_key_value_heads

    @property
    def is_full(self) -> bool:
        return len(self._groups) > 1 and len(self._groups) * self._used > 1.1 * self._pool.capacity

    def is_warm(self, row: Row, alteration: str) -> bool:
        context = row.context
        return 2 * self._pool.known(context, alteration) > len(context)

    def admit(self, rows: Sequence[Row]) -> list[Row]:
        room, contexts = BATCH_SHARE * self._pool.capacity, [row.context for row in rows]
        # A row that has written much is likely to write as much again.
        steps = [min(row.limit - len(row.tokens), max(USUAL_STEPS, len(row.tokens))) for row in rows]
        count = max(1, bisect_right(list(accumulate(map(add, unshared(contexts), steps))), room))
        while count > 1 and not isinstance(rows[0], ScoredRow):
            width, groups, keys = group(sorted(contexts[:count]), self._queries_per_row)
            if (size := len(groups) * (keys + width * max(steps[:count]))) <= self._pool.capacity:
                break
            count = max(1, int(count * max(0.5, room / size)))
        return sorted(rows[:count], key=lambda row: row.context)

    @torch.inference_mode()
    def score(self, rows: Sequence[ScoredRow], alteration: str) -> Iterator[None]:
        sequences = [[*row.prompt, *row.continuation[:-1]] for row in rows]
        paths, head = self._claim(sequences, alteration), self._model.get_output_embeddings()
        # The last states are not kept, so a continuation that the pool holds is computed again.
        branches = [
            Branch(sequence[-max(path.new, row.limit) :], path.slots)
            for row, sequence, path in zip(rows, sequences, paths, strict=True)
        ]
        ends = accumulate(len(branch.tokens) for branch in branches)
        places = self._tensor(
            [place for row, end in zip(rows, ends, strict=True) for place in range(end - row.limit, end)]
        )
        targets, values = self._tensor([token for row in rows for token in row.continuation]), []
        with self._forgetting_on_failure():
            for states in self._prefill(branches):
                if (own := (places >= 0) & (places < len(states))).any():
                    values += log_probabilities(head(states[places[own]]), targets[own])
                places -= len(states)
                yield
        remaining = iter(values)
        for row in rows:
            row.take(list(islice(remaining, row.limit)))

    @torch.inference_mode()
    def start(self, contexts: Sequence[list[int]], alteration: str) -> Iterator[None]:
        read = [context[:-1] for context in contexts]
        paths = self._claim(read, alteration)
        with self._forgetting_on_failure():
            for _ in self._prefill(
                [Branch(one[-path.new :], path.slots) for one, path in zip(read, paths, strict=True) if path.new]
            ):
                yield
        self._width, groups, _ = group(contexts, self._queries_per_row)
        self._seats = {row: (number, lane) for number, rows in enumerate(groups) for lane, row in enumerate(rows)}
        self._groups, self._ends, self._steps = list(range(len(groups))), [path.end for path in paths], 0
        self._lengths = [len(one) for one in read]

        slots = [sorted(set(chain.from_iterable(paths[row].slots for row in rows))) for rows in groups]
        self._used = max(map(len, slots))
        visible = torch.zeros(len(groups), self._width, self._used, dtype=torch.bool)
        for number, (rows, own) in enumerate(zip(groups, slots, strict=True)):
            for lane, row in enumerate(rows):
                visible[number, lane, torch.searchsorted(torch.tensor(own), torch.tensor(paths[row].slots))] = True
        self._visible = visible.to(self._model.device)
        # Any filled slot serves as padding: the mask hides it, and unlike fresh memory it cannot hold a NaN.
        padded = self._tensor([own + own[:1] * (self._used - len(own)) for own in slots])
        self._lay_out(map(Gathering(self._model, padded).of, self._pool.layers))

    @torch.inference_mode()
    def step(self, rows: Sequence[int], tokens: Sequence[int]) -> torch.Tensor:
        width, count = self._width, len(rows)
        self._make_room(sorted({self._seats[row][0] for row in rows}))
        place_of = {number: place for place, number in enumerate(self._groups)}
        own = torch.eye(width, dtype=torch.bool, device=self._model.device).expand(len(self._groups), -1, -1)
        self._visible = torch.cat([self._visible, own], dim=2)
        # The unused room is masked and not sliced off: a slice would be copied for every product.
        room = self._layers[0].shape[3] - self._used - width
        mask = additive_mask(self._model, torch.nn.functional.pad(self._visible, (0, room)))
        # An empty seat repeats the first row's query, and its output is not read.
        sitters, inputs = [0] * len(self._groups) * width, []
        with self._forgetting_on_failure():
            for number, (row, token) in enumerate(zip(rows, tokens, strict=True)):
                [slot], _, self._ends[row] = self._pool.claim([token], self._ends[row])
                group, lane = place_of[self._seats[row][0]], self._seats[row][1]
                sitters[group * width + lane] = number
                inputs.append((token, self._lengths[row] + self._steps, slot, group, lane, self._used + lane))
            if self._model.device.type == "cuda":
                self._replayed = self._replayed or (Replayed(self._forward), count)
            # A recorded step keeps its size, and CPU kernels are built for each. The first row fills the gap.
            forward, size = self._replayed or (self._forward, count + -count % ROWS_STEP)
            logits = forward(self._tensor(inputs + inputs[:1] * (size - count)), self._tensor(sitters), mask)
        self._used, self._steps = self._used + width, self._steps + 1
        return logits[:count]

    def _forward(self, inputs: torch.Tensor, sitters: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        tokens, positions, slots, groups, lanes, places = inputs.T.contiguous()
        seats = groups * self._width + lanes

        def attend(layer: int, queries: torch.Tensor, new: torch.Tensor, scale: float) -> torch.Tensor:
            memory = self._layers[layer]
            memory[:, groups, :, places] = self._pool.layers[layer][slots] = new
            grid = queries.index_select(0, sitters).unflatten(0, (-1, self._width))
            return attention(grid, memory, mask, scale).flatten(0, 1).index_select(0, seats)

        logits: torch.Tensor = self._model.get_output_embeddings()(flat_forward(self._model, tokens, positions, attend))
        return logits

    def _claim(self, sequences: Sequence[list[int]], alteration: str) -> list[Path]:
        if (need := sum(unshared(sequences))) > self._pool.capacity:
            self._pool.resize(2 * need)
        # What one sequence still needs must not make way for another's new tokens.
        for sequence in sequences:
            self._pool.known(sequence, alteration)
        with self._forgetting_on_failure():
            return [self._pool.claim(sequence, alteration) for sequence in sequences]

    def _prefill(self, branches: Sequence[Branch]) -> Iterator[torch.Tensor]:
        """The branches' last states, a pass at a time."""
        for chunk in _chunks(branches, PREFILL_TOKENS[self._model.device.type]):
            blocks = Blocks(self._model, chunk)

            def attend(
                layer: int, queries: torch.Tensor, new: torch.Tensor, scale: float, blocks: Blocks = blocks
            ) -> torch.Tensor:
                self._pool.layers[layer][blocks.slots] = new[: blocks.count]
                return blocks.attend(queries, self._pool.layers[layer], scale)

            yield flat_forward(self._model, blocks.tokens, blocks.positions, attend)[: blocks.count]

    @contextmanager
    def _forgetting_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            # Slots are claimed but not filled, and must never be read.
            self._pool.clear()
            raise

    def _make_room(self, live: list[int]) -> None:
        """Grow the memory when it is full, and drop finished groups when that is worth a copy."""
        full = self._used + self._width > self._layers[0].shape[3]
        if not full and len(live) > 0.5 * len(self._groups):
            return
        kept = self._tensor([self._groups.index(number) for number in live])
        self._groups, self._visible = live, self._visible[kept]
        self._lay_out(layer[..., : self._used, :].index_select(1, kept) for layer in self._layers)

    def _lay_out(self, contents: Iterator[torch.Tensor]) -> None:
        """Put each layer's keys and values into its buffer, with room for more steps."""
        steps = max(STEPS_ALLOCATED_AT_ONCE[self._model.device.type], self._steps // 4)
        places, layers = self._used + self._width * steps, []
        for number, content in enumerate(contents):
            shape = (*content.shape[:3], places, content.shape[4])
            if prod(shape) > len(self._buffers[number]):
                self._buffers[number] = content.new_empty(prod(shape))
            layer = self._buffers[number][: prod(shape)].view(shape)
            layer[..., : self._used, :], layer[..., self._used :, :] = content, 0
            layers.append(layer)
        self._layers, self._replayed = layers, None

    def _tensor(self, values: Sequence[Any]) -> torch.Tensor:
        return torch.tensor(values, device=self._model.device)


def _chunks(branches: Sequence[Branch], size: int) -> Iterator[list[Branch]]:
    """Cut the work into passes of equal size, in order, so that a prefix is computed before what follows it."""
    chunk, room = [], size
    for tokens, slots in branches:
        while tokens:
            taken, tokens = tokens[:room], tokens[room:]
            chunk.append(Branch(taken, slots[: len(slots) - len(tokens)]))
            room -= len(taken)
            if not room:
                yield chunk
                chunk, room = [], size
    if chunk:
        yield chunk
