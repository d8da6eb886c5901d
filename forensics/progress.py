"""Progress on standard error: bars with the time left on a terminal, and a line now and then in a log."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn
from rich.text import Text

from forensics.redaction import redact_diagnostic
from forensics.text import printable

LOG_INTERVAL_SECONDS = 20
UNITS_BEFORE_AN_ESTIMATE = 30

# One console, so that bars of stages that overlap stand above one another.
_CONSOLE = Console(stderr=True)


def note(message: str) -> None:
    _CONSOLE.print(Text(printable(redact_diagnostic(message))), soft_wrap=True)


class Advance:
    """Call it once for each finished unit."""

    def __init__(self, bar: Progress, title: str, total: int, done: int) -> None:
        self._bar, self._title, self._total, self._before, self._finished = bar, title, total, done, done
        self._task = bar.add_task(title, total=total, completed=done, left="")
        self._started = self._logged = time.monotonic()

    def __call__(self) -> None:
        self._finished += 1
        self._show()

    def drop(self, units: int) -> None:
        """So many of the units that were expected will not come."""
        self._total -= units
        self._show()

    def _show(self) -> None:
        now, new, remaining = time.monotonic(), self._finished - self._before, self._total - self._finished
        if self._bar.disable and (not new or (remaining and now - self._logged < LOG_INTERVAL_SECONDS)):
            return
        left = "done"
        # The first few units carry the cost of their whole batch.
        if remaining and new < UNITS_BEFORE_AN_ESTIMATE:
            left = "estimating the time left"
        elif remaining:
            # Units finish in bursts, so the mean since the start predicts better than a recent window.
            left = f"{timedelta(seconds=round((now - self._started) * remaining / new))} left"
        self._bar.update(self._task, completed=self._finished, total=self._total, left=left)
        if self._bar.disable:
            self._logged = now
            note(f"{self._title}: {self._finished}/{self._total}, {left}")


@contextmanager
def progress(title: str, total: int, done: int = 0) -> Iterator[Advance]:
    """`done` units were finished by an earlier run."""
    columns = (TextColumn(title, markup=False), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    shown = _CONSOLE.is_terminal and total > 0
    with Progress(*columns, TextColumn("{task.fields[left]}"), console=_CONSOLE, disable=not shown) as bar:
        yield Advance(bar, title, total, done)
