"""From intervals to a gate."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from forensics.analysis.intervals import ALPHA, newcombe, wilson
from forensics.analysis.signed_numbers import format_point_range
from forensics.records.study import Gate

Status = Literal["pass", "fail", "inconclusive"]
Range = tuple[float, float]

# A trial makes dozens of comparisons, and with these two a sound control seldom fails any by chance.
LEAST_RUNS_TO_FAIL = 20
ALPHA_OF_A_PART = 0.005


class Count(NamedTuple):
    hits: int
    total: int

    def __str__(self) -> str:
        return f"{self.hits}/{self.total}"


class Check(NamedTuple):
    status: Status
    detail: str


def judge(interval: Range, allowed: Range) -> Status:
    if allowed[0] <= interval[0] and interval[1] <= allowed[1]:
        return "pass"
    return "fail" if interval[1] < allowed[0] or interval[0] > allowed[1] else "inconclusive"


def judge_comparison(interval: Range, allowed: Range, *sides: Count) -> Status:
    status = judge(interval, allowed)
    return "inconclusive" if status == "fail" and min(side.total for side in sides) < LEAST_RUNS_TO_FAIL else status


def share_check(what: str, count: Count, allowed: Range) -> Check:
    low, high = interval = wilson(*count)
    return Check(judge(interval, allowed), f"{what} {count} ({low:.0%} to {high:.0%})".strip())


def gap_check(what: str, first: Count, second: Count, allowed: Range, alpha: float = ALPHA) -> Check:
    interval = newcombe(*first, *second, alpha)
    return Check(
        judge_comparison(interval, allowed, first, second),
        f"{what} {first} against {second} ({in_points(interval)})".strip(),
    )


def in_points(interval: Range) -> str:
    return f"{format_point_range(*interval)} points"


def failures(checks: Iterable[Check]) -> list[Check]:
    """Pooling gives the power to pass, but must not hide a part that plainly fails. Parts are added through this."""
    return [check for check in checks if check.status == "fail"]


def gate(name: str, asked: str, checks: Iterable[Check], advice: str) -> Gate:
    """`asked` says what was counted and what is needed. `advice` is given when it fails."""
    checks = list(checks)
    statuses = {check.status for check in checks}
    status: Status = "fail" if "fail" in statuses else "pass" if statuses == {"pass"} else "inconclusive"
    details = "; ".join(check.detail + f" [{check.status}]" * (check.status != "pass") for check in checks)
    return Gate(name=name, status=status, detail=f"{asked}: {details}." + f" {advice}" * (status == "fail"))


def assign_arm(arm_gate: Gate, arm: str) -> Gate:
    """Return `arm_gate` marked as one that `arm` must pass for its cause to count as demonstrated."""
    return arm_gate.model_copy(update={"arm": arm})


def skipped(name: str, why: str) -> Gate:
    return Gate(name=name, status="skipped", detail=why)
