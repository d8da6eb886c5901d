"""Stopping a trial early where going on would pay for verdicts about nothing."""

from collections import Counter
from collections.abc import Sequence

from forensics.errors import RunError

# The first to be started, and not the first to finish: failures come back soonest.
FIRST_UNITS = 32


class Watch:
    """Over one arm's runs, or one investigator's verdicts."""

    def __init__(self, whose: str, role: str, wants_reasoning: bool = False) -> None:
        """`whose` completes "no usable ...", as in "run of arm A"."""
        self._whose, self._role, self._wants_reasoning = whose, role, wants_reasoning
        self._started = 0
        self._first: list[str | None] = []
        self._usable = self._reasoned = False

    def start(self) -> int:
        self._started += 1
        return self._started

    def finish(self, ticket: int, failure: str | None, reasoned: bool = False) -> None:
        self._usable, self._reasoned = self._usable or not failure, self._reasoned or reasoned
        if ticket <= FIRST_UNITS:
            self._first.append(failure)
            if len(self._first) == FIRST_UNITS:
                self.check()

    def check(self) -> None:
        if self._first and not self._usable:
            raise RunError(f"There is no usable {self._whose} {self._why(self._first)}")
        if self._first and self._wants_reasoning and not self._reasoned:
            raise RunError(
                f"No {self._whose} has any reasoning, of {len(self._first)}, so the conditions would not differ. Check "
                "that the subject can reason, and that its server returns the reasoning; see replies.jsonl."
            )

    def _why(self, failures: Sequence[str | None]) -> str:
        reasons = ", ".join(f"{count} {reason}" for reason, count in Counter(failures).items())
        return f"({reasons}); see replies.jsonl." + f" Raise {self._role}.sampling.max_tokens." * (
            "cut_off" in failures
        )
