"""Reporting how many saved results a command reused. Every cache reports through this module."""

import tempfile
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path

from forensics.progress import note

_SCRATCH_PREFIX = "forensics-scratch-"


class ReuseCounter:
    """Counts distinct keys. A result that this command computed is never counted as reused."""

    def __init__(self) -> None:
        self.was_reused: dict[Hashable, bool] = {}

    def record(self, key: Hashable, *, reused: bool) -> None:
        self.was_reused.setdefault(key, reused)


def report_reuse(noun: str, reused_count: int, total_count: int, directory: Path) -> None:
    """Print the counts on standard error, unless `total_count` is 0 or `directory` is in a scratch directory.

    `noun` is a plural, such as `model calls`.
    """
    if total_count and not any(part.startswith(_SCRATCH_PREFIX) for part in directory.parts):
        note(f"Reused {reused_count:,} of {total_count:,} {noun} from {directory}.")


@contextmanager
def create_scratch_directory() -> Iterator[Path]:
    """Yield a temporary directory for caches that no later command can reuse, so that their counts are not printed."""
    with tempfile.TemporaryDirectory(prefix=_SCRATCH_PREFIX) as directory:
        yield Path(directory)


@contextmanager
def count_reuse(noun: str, directory: Path) -> Iterator[ReuseCounter]:
    """Yield a counter, and report it when the block ends, also after an error."""
    counter = ReuseCounter()
    try:
        yield counter
    finally:
        report_reuse(noun, sum(counter.was_reused.values()), len(counter.was_reused), directory)
