"""Models that take turns on one GPU."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Protocol

from forensics.models.protocol import Model, Request
from forensics.records.chat import Reply, Scores

# A swap takes minutes, so it waits until the resident's callers have had time to ask again.
QUIET_SECONDS = 2.0


class Tenant(Model, Protocol):
    async def move_in(self) -> None: ...

    async def move_out(self) -> None:
        """Give the memory back. It is also called after a `move_in` that failed."""


class Gpu:
    """Calls to the resident go ahead. Calls to another model wait until the resident has none left."""

    def __init__(self) -> None:
        self.loading_seconds = 0.0
        self._resident: Tenant | None = None
        self._arrivals: dict[Tenant, asyncio.Task[None]] = {}
        self._door, self._busy, self._last_call = asyncio.Lock(), 0, 0.0

    @asynccontextmanager
    async def hold(self, tenant: Tenant) -> AsyncIterator[None]:
        while self._resident is not tenant:
            if tenant not in self._arrivals:
                self._arrivals[tenant] = asyncio.create_task(self._swap(tenant))
            await asyncio.shield(self._arrivals[tenant])
        self._busy += 1
        try:
            yield
        finally:
            self._busy, self._last_call = self._busy - 1, time.monotonic()

    async def close(self) -> None:
        for arrival in self._arrivals.values():
            arrival.cancel()
        await asyncio.gather(*self._arrivals.values(), return_exceptions=True)
        await self._vacate()

    async def _swap(self, tenant: Tenant) -> None:
        async with self._door:
            while self._resident and (self._busy or time.monotonic() < self._last_call + QUIET_SECONDS):
                await asyncio.sleep(QUIET_SECONDS / 10)
            started = time.monotonic()
            await self._vacate()
            try:
                await tenant.move_in()
            except BaseException:
                await tenant.move_out()
                raise
            self._resident, self._last_call = tenant, time.monotonic()
            self.loading_seconds += self._last_call - started
            del self._arrivals[tenant]

    async def _vacate(self) -> None:
        leaving, self._resident = self._resident, None
        if leaving:
            await leaving.move_out()


class OnGpu:
    """A tenant as a plain `Model`."""

    def __init__(self, tenant: Tenant, gpu: Gpu) -> None:
        self._tenant, self._gpu = tenant, gpu
        self.capabilities, self.concurrency = tenant.capabilities, tenant.concurrency

    def key(self, request: Request) -> str:
        return self._tenant.key(request)

    async def generate(self, request: Request) -> list[Reply]:
        async with self._gpu.hold(self._tenant):
            return await self._tenant.generate(request)

    async def score(self, request: Request, continuations: Sequence[str]) -> Scores:
        async with self._gpu.hold(self._tenant):
            return await self._tenant.score(request, continuations)
