"""Runs in the sandbox, a few at a time, each paid for once."""

import asyncio
import os
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from weakref import WeakValueDictionary

from forensics.environment.sandbox.confinement import LIMIT_PREFIX, Confinement
from forensics.environment.workspace import Files
from forensics.hashing import digest
from forensics.journal import Journal
from forensics.records.trajectory import Execution
from forensics.reuse import ReuseCounter, count_reuse
from forensics.store import EXECUTIONS

# More runs than cores would reach one another's wall-clock timeouts.
AT_ONCE = min(8, os.cpu_count() or 1)


class SavedExecution(Execution):
    is_limit_verified: bool = False
    """The code caused the stop. Release d899f54 saved the stops that a busy host caused too."""

    @property
    def is_final(self) -> bool:
        return self.is_limit_verified or not self.output.startswith(LIMIT_PREFIX)


class Sandbox:
    def __init__(self, confinement: Confinement, journal: Journal[SavedExecution], reuse: ReuseCounter) -> None:
        self._confinement, self._journal, self._reuse = confinement, journal, reuse
        self._slots = asyncio.Semaphore(AT_ONCE)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run_tests(self, files: Files) -> Execution:
        return await self._run(files, ())

    async def evaluate(self, files: Files, module: str, expressions: Sequence[str]) -> Execution:
        """The output is each expression's value among the module's names."""
        return await self._run(files, (module, *expressions))

    async def _run(self, files: Files, arguments: Sequence[str]) -> Execution:
        key = digest(sorted(files.items()), arguments)
        async with self._locks.setdefault(key, asyncio.Lock()):
            self._reuse.record(key, reused=key in self._journal)
            if key not in self._journal:
                async with self._slots:
                    passed, output = await asyncio.to_thread(self._confinement.run, files, arguments)
                is_stopped = output.startswith(LIMIT_PREFIX)
                self._journal.add(
                    key, SavedExecution(key=key, passed=passed, output=output, is_limit_verified=is_stopped)
                )
        return self._journal[key]


@contextmanager
def open_sandbox(folder: Path) -> Iterator[Sandbox]:
    """Its results are saved in `folder`."""
    with (
        closing(Confinement()) as confinement,
        closing(Journal(folder / EXECUTIONS, SavedExecution, keep=lambda execution: execution.is_final)) as journal,
        count_reuse("sandbox runs", folder) as reuse,
    ):
        yield Sandbox(confinement, journal, reuse)
