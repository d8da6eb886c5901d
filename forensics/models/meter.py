"""Counting the tokens that a folder has cost, and stopping at a cap."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from forensics.errors import RunError
from forensics.records.chat import Usage


class TokenCapError(RunError):
    """A call was not sent because the token cap is reached."""


class Meter:
    def __init__(self, cap: int | None = None) -> None:
        self.cap, self.spent = cap, 0
        self._promised = 0
        self._turnstile, self._settled = asyncio.Lock(), asyncio.Event()

    def add(self, usage: Usage) -> None:
        self.spent += usage.total

    @asynccontextmanager
    async def paying(self, most: int) -> AsyncIterator[None]:
        """Admit a call that may cost `most`.

        Calls in flight count at their most, so the cap is passed by one call at worst, and none is ever abandoned.
        """
        if self.cap is not None:
            async with self._turnstile:
                while self.spent + self._promised >= self.cap:
                    if not self._promised:
                        raise TokenCapError(
                            f"The token cap of {self.cap:,} is reached: {self.spent:,} are spent, and saved. Run the "
                            "same command with a higher --token-cap to go on."
                        )
                    self._settled.clear()
                    await self._settled.wait()
        self._promised += most
        try:
            yield
        finally:
            self._promised -= most
            self._settled.set()
