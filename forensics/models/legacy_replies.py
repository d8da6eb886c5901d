"""Deciding whether a reply that was saved without an address came from the present server."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path

from forensics.errors import InputError
from forensics.models.served import ServerOrigin, format_move_advice, read_legacy_address, save_legacy_address
from forensics.records.chat import Reply

VERIFICATION_COUNT = 8


class LegacyReplyVerifier:
    """Uses the recorded address if there is one. Otherwise the server must reproduce the first replies exactly."""

    def __init__(self, directory: Path, origin: ServerOrigin) -> None:
        self._directory, self._origin = directory, origin
        self._legacy_address: str | None = None
        self._verified_keys: set[str] = set()
        self._lock = asyncio.Lock()

    async def is_reusable(self, saved: Reply, resample: Callable[[], Awaitable[Reply]]) -> bool:
        """Whether `saved` may be reused. `resample` repeats its request, with the same seed.

        Raises:
            InputError: No address is recorded or declared, and the server does not reproduce `saved`.
        """
        origin = self._origin
        async with self._lock:
            self._legacy_address = self._legacy_address or read_legacy_address(self._directory, origin.identity)
            if self._legacy_address:
                return self._legacy_address == origin.address
            if origin.is_declared or len(self._verified_keys) >= VERIFICATION_COUNT:
                save_legacy_address(self._directory, origin)
            elif saved.key in self._verified_keys or (await resample()).text == saved.text:
                self._verified_keys.add(saved.key)
            else:
                raise InputError(
                    f"{self._directory} has replies of {origin.model_name} that were saved without their server's "
                    f"address, and the present server does not reproduce them. {format_move_advice(origin.model_name)} "
                    "Otherwise choose another directory with --out."
                )
            return True
