"""Decoding on the model's own cache, for any architecture.

Each prompt is read once and fanned out to its rows. Prompts are never mixed: padding between a prefix and its
continuation is silently wrong in recurrent layers.
"""

import inspect
from collections.abc import Iterator, Sequence
from typing import Any

import torch
from transformers import Cache

from forensics.models.local.rows import Row, ScoredRow, log_probabilities

LEAST_ROWS = 8


class StockCacheDecoder:
    is_full = False

    def __init__(self, model: Any, cache_tokens: int) -> None:
        self._model, self._cache_tokens = model, cache_tokens
        self._cache: Any = None
        # transformers is renaming this argument, and would swallow the wrong name without a word.
        self._cache_name = "cache" if "cache" in inspect.signature(model.forward).parameters else "past_key_values"

    def is_warm(self, row: Row, alteration: str) -> bool:
        return False

    def admit(self, rows: Sequence[Row]) -> list[Row]:
        first = rows[0]
        most = max(LEAST_ROWS, self._cache_tokens // (len(first.prompt) + first.limit))
        return [row for row in rows if row.context == first.context][:most]

    def score(self, rows: Sequence[ScoredRow], alteration: str) -> Iterator[None]:
        yield from self.start([row.context for row in rows], alteration)
        while live := {number: row for number, row in enumerate(rows) if not row.done}:
            logits = self.step(list(live), [row.context[-1] for row in live.values()])
            values = log_probabilities(logits, [row.continuation[len(row.tokens)] for row in live.values()])
            for row, value in zip(live.values(), values, strict=True):
                row.take([value])
            yield

    @torch.inference_mode()
    def start(self, contexts: Sequence[list[int]], alteration: str) -> Iterator[None]:
        output = self._model.base_model(input_ids=self._tensor([contexts[0][:-1]]), use_cache=True)
        self._cache = next(value for value in output.values() if isinstance(value, Cache))
        self._cache.reorder_cache(self._tensor([0] * len(contexts)))
        self._rows = list(range(len(contexts)))
        yield

    @torch.inference_mode()
    def step(self, rows: Sequence[int], tokens: Sequence[int]) -> torch.Tensor:
        if len(rows) < len(self._rows):
            self._keep(rows)
        logits: torch.Tensor = self._model(input_ids=self._tensor(tokens)[:, None], **self._on(self._cache)).logits
        return logits[:, -1]

    def _keep(self, rows: Sequence[int]) -> None:
        self._cache.reorder_cache(self._tensor([self._rows.index(row) for row in rows]))
        self._rows = list(rows)

    def _on(self, cache: Cache) -> dict[str, Any]:
        return {"use_cache": True, self._cache_name: cache}

    def _tensor(self, values: Sequence[Any]) -> Any:
        return torch.tensor(values, device=self._model.device)
