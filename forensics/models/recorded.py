"""A model that pays for nothing twice."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from operator import attrgetter
from pathlib import Path
from weakref import WeakValueDictionary

from forensics.errors import RunError
from forensics.journal import Journal
from forensics.models.concurrency import together
from forensics.models.legacy_replies import LegacyReplyVerifier
from forensics.models.meter import Meter
from forensics.models.protocol import Model, Request, sample_key, score_key
from forensics.models.served import ServerOrigin
from forensics.records.chat import Reply, Scores
from forensics.reuse import ReuseCounter, count_reuse
from forensics.store import REPLIES, SCORES


@dataclass(frozen=True)
class Journals:
    """A folder's saved model calls, and what they cost."""

    replies: Journal[Reply]
    """Indexed by key and address."""
    scores: Journal[Scores]
    meter: Meter
    directory: Path
    reuse: ReuseCounter


@contextmanager
def open_journals(folder: Path, token_cap: int | None = None) -> Iterator[Journals]:
    """Open the response cache in `folder`. On exit, it reports how many calls were reused."""
    meter = Meter(token_cap)

    def counted(record: Reply | Scores) -> bool:
        meter.add(record.usage)
        return record.is_final

    with (
        count_reuse("model calls", folder) as reuse,
        closing(Journal(folder / REPLIES, Reply, counted, attrgetter("key", "address"))) as replies,
        closing(Journal(folder / SCORES, Scores, keep=counted)) as scores,
    ):
        yield Journals(replies, scores, meter, folder, reuse)


class Recorded:
    """Answers from the journals where it can, and saves every new answer as it arrives."""

    def __init__(self, model: Model, journals: Journals) -> None:
        self._model, self._journals = model, journals
        self.capabilities, self.concurrency = model.capabilities, model.concurrency
        origin: ServerOrigin | None = getattr(model, "origin", None)
        self._address = origin.address if origin else None
        self._verifier = LegacyReplyVerifier(journals.directory, origin) if origin else None
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        # A call that waits here costs a fraction of the memory of one that waits in the backend.
        self._slots = asyncio.Semaphore(2 * model.concurrency)
        # A request's samples go out one after another, while the server still has their prompt in its cache.
        self._queue = asyncio.Lock()

    def key(self, request: Request) -> str:
        return self._model.key(request)

    async def generate(self, request: Request) -> list[Reply]:
        key = self.key(request)
        replies: dict[str, Reply] = {}

        async def draw(samples: Sequence[int]) -> None:
            try:
                replies.update({reply.key: reply for reply in await self._sample_and_save(request, samples)})
            finally:
                self._slots.release()

        async with self._turn(key):
            lacking = []
            for index in request.samples:
                if saved := await self._find_saved(request, index, sample_key(key, index)):
                    replies[saved.key] = saved
                    self._journals.reuse.record((saved.key, self._address), reused=True)
                else:
                    lacking.append(index)
            # A sample that is drawn alone is saved alone, without waiting for the slowest of its request.
            size = len(lacking) or 1 if "batches" in self.capabilities else 1
            if lacking:
                async with together() as start, self._queue:
                    for place in range(0, len(lacking), size):
                        await self._slots.acquire()
                        start(draw(lacking[place : place + size]))
        return [replies[sample_key(key, index)] for index in request.samples]

    async def _find_saved(self, request: Request, index: int, key: str) -> Reply | None:
        journal = self._journals.replies
        if (key, self._address) in journal:
            return journal[key, self._address]
        if self._verifier and (key, None) in journal:
            legacy_reply = journal[key, None]
            if await self._verifier.is_reusable(legacy_reply, partial(self._resample, request, index)):
                return legacy_reply
        return None

    async def _resample(self, request: Request, index: int) -> Reply:
        """Not saved, so that a mismatch cannot mix two servers' replies in one run."""
        async with self._journals.meter.paying(_most_prompt_tokens(request) + request.sampling.max_tokens):
            [reply] = await self._model.generate(replace(request, samples=(index,)))
            self._count(reply)
        return reply

    async def _sample_and_save(self, request: Request, samples: Sequence[int]) -> list[Reply]:
        max_token_count = len(samples) * (_most_prompt_tokens(request) + request.sampling.max_tokens)
        async with self._journals.meter.paying(max_token_count):
            replies = await self._model.generate(replace(request, samples=samples))
            for reply in replies:
                self._journals.replies.add(
                    (reply.key, self._address), reply.model_copy(update={"address": self._address})
                )
                self._journals.reuse.record((reply.key, self._address), reused=False)
                self._count(reply)
        return replies

    async def score(self, request: Request, continuations: Sequence[str]) -> Scores:
        saved, key = self._journals.scores, score_key(self.key(request), continuations)
        async with self._turn(key):
            self._journals.reuse.record(key, reused=key in saved)
            if key not in saved:
                async with self._journals.meter.paying(_most_prompt_tokens(request)):
                    scores = await self._model.score(request, continuations)
                    saved.add(key, scores)
                    self._journals.meter.add(scores.usage)
        return saved[key]

    def _count(self, reply: Reply) -> None:
        meter = self._journals.meter
        if meter.cap is not None and reply.text and not reply.usage.total:
            raise RunError("The server reports no token counts, so the token cap cannot be kept. Take it out.")
        meter.add(reply.usage)

    def _turn(self, key: str) -> asyncio.Lock:
        """Of two equal requests in flight, the second waits and is then answered from the journal."""
        return self._locks.setdefault(key, asyncio.Lock())


def _most_prompt_tokens(request: Request) -> int:
    return 1 + sum(len(message.content) + len(message.reasoning or "") for message in request.messages)
