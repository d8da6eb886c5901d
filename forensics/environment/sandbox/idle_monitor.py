"""Telling code that blocks forever from code that a busy host is not scheduling."""

import threading
from contextlib import suppress
from typing import Self

import psutil

SAMPLE_INTERVAL_SECONDS = 0.1
MIN_SLEEPING_SHARE = 0.7


class IdleMonitor:
    """While entered, it samples the state of the descendant processes that have `argument` on their command line."""

    def __init__(self, argument: str) -> None:
        self._argument = argument
        self._samples: list[bool] = []
        self._stop_event = threading.Event()
        self._thread = threading.Thread(target=self._sample_until_stopped, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop_event.set()
        self._thread.join()

    @property
    def was_idle(self) -> bool:
        """Whether they mostly slept. A starved process is runnable, stopped or waiting for the disk instead."""
        return bool(self._samples) and sum(self._samples) >= MIN_SLEEPING_SHARE * len(self._samples)

    def _sample_until_stopped(self) -> None:
        while not self._stop_event.wait(SAMPLE_INTERVAL_SECONDS):
            statuses = set()
            for process in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    if self._argument in process.cmdline():
                        statuses |= {psutil.Process(thread.id).status() for thread in process.threads()}
            self._samples.append(statuses == {psutil.STATUS_SLEEPING})
