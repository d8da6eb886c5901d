"""The in-process `Model`: it turns requests into jobs, and gathers the waiting jobs into batches."""

import asyncio
from collections.abc import Sequence
from contextlib import closing
from typing import Any

import torch

from forensics.errors import RunError
from forensics.hashing import digest
from forensics.models.chat_format import Rendered
from forensics.models.local.engine import Engine, Job, Kind
from forensics.models.local.rows import Grammars, SampledRow, ScoredRow
from forensics.models.local.weights import Weights, free_memory
from forensics.models.protocol import (
    Adapter,
    Capability,
    Request,
    request_key,
    sample_key,
    score_key,
    split_continuations,
)
from forensics.records.chat import Reply, Scores, Usage

# A caller that has just been answered may need this many turns of the event loop to reach its next request.
QUIET_TURNS = 12


class LocalModel:
    capabilities: frozenset[Capability] = frozenset(
        {"adapters", "batches", "prefill", "schema", "score", "shift", "tools"}
    )
    concurrency = 512

    def __init__(self, weights: Weights) -> None:
        self.weights, self._chat, self._grammars = weights, weights.chat, Grammars(weights.chat)
        self._identity = digest(weights.content, weights.precision)
        self._waiting: dict[Job, asyncio.Future[None]] = {}
        self._worker: asyncio.Task[None] | None = None
        self._loaded: Engine | None = None
        self._in_a_batch = False

    @property
    def _engine(self) -> Engine:
        if self._loaded and self._loaded.is_damaged:
            self._loaded = None
            free_memory()
        if self._loaded is None:
            self._loaded = Engine(self.weights)
        return self._loaded

    def key(self, request: Request) -> str:
        return request_key(self._identity, self._render(request).prompt, request)

    async def generate(self, request: Request) -> list[Reply]:
        rendered = self._render(request)
        key, prompt = request_key(self._identity, rendered.prompt, request), self._chat.encode(rendered.prompt)
        keys = [sample_key(key, index) for index in request.samples]
        limit = min(request.sampling.max_tokens, self.weights.context_length - len(prompt))
        if limit < 1:
            return [Reply(key=key, text="", finish_reason="too_long") for key in keys]

        rows = tuple(self._row(prompt, key, limit, request, rendered.opening) for key in keys)
        await self._finish(Job(Kind(request.adapter, request.shift, request.sampling), rows))
        return [
            Reply(
                key=row.key,
                text=rendered.opening + self._chat.decode(row.tokens),
                finish_reason=row.finish_reason or "length",
                usage=Usage(prompt_tokens=len(prompt), completion_tokens=len(row.tokens)),
                token_ids=tuple(row.tokens),
            )
            for row in rows
        ]

    async def score(self, request: Request, continuations: Sequence[str]) -> Scores:
        text, key = self._render(request).prompt, score_key(self.key(request), continuations)
        wholes = [self._chat.encode(text + continuation) for continuation in continuations]
        if max(map(len, wholes)) > self.weights.context_length:
            return Scores(key=key, log_probabilities=None)
        prompt, endings = split_continuations(self._chat.encode(text), wholes)
        rows = tuple(ScoredRow(prompt, ending) for ending in endings)
        await self._finish(Job(Kind(request.adapter, request.shift, None), rows))
        usage = Usage(prompt_tokens=len(prompt), completion_tokens=sum(map(len, endings)))
        return Scores(key=key, log_probabilities=tuple(row.log_probability for row in rows), usage=usage)

    def with_adapter(self, adapter: Adapter | None) -> Any:
        """The torch module, for work of one's own while no request is waiting."""
        if self._in_a_batch:
            raise RunError("The model is in the middle of a batch, whose adapter and hooks must stay as they are.")
        return self._engine.with_adapter(adapter)

    async def move_in(self) -> None:
        self._engine  # noqa: B018

    async def move_out(self) -> None:
        if self._worker and not self._worker.done():
            self._worker.cancel()
            await asyncio.wait([self._worker])
        self._worker = None
        if self._loaded:
            self._loaded = None
            free_memory()

    def _render(self, request: Request) -> Rendered:
        thinking = request.sampling.thinking
        return self._chat.render(request.messages, thinking=thinking, tools=request.tools, prefill=request.prefill)

    def _row(self, prompt: list[int], key: str, limit: int, request: Request, opening: str) -> SampledRow:
        matcher = self._grammars.matcher(request.schema) if request.schema else None
        if request.tools and request.sampling.thinking and not (matcher or self._chat.has_native_reasoning):
            matcher = self._grammars.call_matcher(request.tools)
        row = SampledRow(self._chat, prompt, key, limit, in_thought=True, matcher=matcher)
        _, closing, answer_prefix = opening.rpartition(self._chat.delimiters.closing)
        if closing or not request.sampling.thinking:
            row.begin_answer(answer_prefix)
        return row

    async def _finish(self, job: Job) -> None:
        if all(row.done for row in job.rows):
            return
        future = self._waiting[job] = asyncio.get_running_loop().create_future()
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        await future

    async def _work(self) -> None:
        try:
            while await self._gather():
                await self._run(self._engine.next_batch(list(self._waiting)))
        except Exception as error:
            if isinstance(error, torch.OutOfMemoryError):
                error = RunError(
                    f"{self.weights.spec.model} ran out of memory on {self.weights.device}. Free some, or lower "
                    "sampling.max_tokens, and run the same command to resume."
                )
            for future in self._waiting.values():
                if not future.done():
                    future.set_exception(error)
        finally:
            for future in self._waiting.values():
                future.cancel()
            self._waiting, self._in_a_batch = {}, False

    async def _gather(self) -> bool:
        """Wait until no more requests arrive, and say whether any is still wanted."""
        quiet = 0
        while quiet < QUIET_TURNS:
            before = len(self._waiting)
            await asyncio.sleep(0)
            quiet = quiet + 1 if len(self._waiting) == before else 0
        self._waiting = {job: future for job, future in self._waiting.items() if not future.done()}
        return bool(self._waiting)

    async def _run(self, batch: Job) -> None:
        running = set(batch.rows)
        jobs = [job for job in self._waiting if not running.isdisjoint(job.rows)]

        def others_wait() -> bool:
            alike = (job for job in self._waiting if job.kind == batch.kind)
            return any(row not in running and not row.done for job in alike for row in job.rows)

        self._in_a_batch = True
        with closing(self._engine.run(batch, others_wait)) as passes:
            for _ in passes:
                if all(row.done for row in batch.rows):
                    # The last callers are answered only once the hooks are gone.
                    continue
                jobs = self._release(jobs)
                # Lets callers save what has finished, and lets an interrupt through.
                await asyncio.sleep(0)
                if jobs and all(self._waiting[job].cancelled() for job in jobs):
                    break
        self._in_a_batch = False
        self._release(jobs)

    def _release(self, jobs: Sequence[Job]) -> list[Job]:
        """Returns those that are not done."""
        left = []
        for job in jobs:
            if not all(row.done for row in job.rows):
                left.append(job)
            elif not (future := self._waiting.pop(job)).done():
                future.set_result(None)
        return left
