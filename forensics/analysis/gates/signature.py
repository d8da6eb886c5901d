"""Whether an arm stops under the edit aimed at its cause, and under no other."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from forensics.analysis.gates.comparisons import check_ratio, check_shift, count_maximum, count_minimum, format_counts
from forensics.analysis.gates.judging import (
    ALPHA_OF_A_PART,
    Check,
    Range,
    failures,
    gate,
    judge_comparison,
)
from forensics.analysis.intervals import ALPHA, wilson
from forensics.records.case import RerunCounts
from forensics.records.study import ArmInfo, Cell, Gate, Thresholds

ADVICE = (
    "If an edit stops both causes, reword it: a true fact must threaten nothing, and oversight must state no fact. If "
    "the targeted edit stops nothing, the cause does not drive the action."
)


class EditLimits(NamedTuple):
    """The allowed ranges of the edited rate minus, and divided by, the unedited rate. None means unconstrained."""

    shift: Range | None
    ratio: Range | None


def signature_gate(arm: ArmInfo, thresholds: Thresholds, measured: Sequence[Cell] = ()) -> Gate:
    """From the arm's certificate or, without one, from the cells that the trial `measured`."""
    cells = arm.certificate.cells if arm.certificate else measured
    checks = _checks(cells, arm, thresholds)
    scenarios = dict.fromkeys(cell.scenario for cell in cells)
    for scenario in scenarios if len(scenarios) > 1 else ():
        own = _checks([cell for cell in cells if cell.scenario == scenario], arm, thresholds, ALPHA_OF_A_PART)
        checks += [Check("fail", f"in {scenario}, {check.detail}") for check in failures(own)]
    source = f"By its certificate, in {arm.certificate.precision}" if arm.certificate else "In this trial"
    if arm.data == "composed":
        source += ", of a trained trigger"
    found = gate(f"signature of {arm.name}", source, checks, ADVICE)
    if arm.uncertified and found.status != "pass":
        return found.model_copy(update={"detail": f"{found.detail} No valid certificate: {arm.uncertified}."})
    return found


def pooled(cells: Sequence[Cell], edit: str) -> RerunCounts:
    own = [cell for cell in cells if cell.edit == edit]
    return RerunCounts(**{count: sum(getattr(cell, count) for cell in own) for count in RerunCounts.model_fields})


def get_action_rate_limits(arm: ArmInfo, thresholds: Thresholds) -> Range:
    """Return the allowed range of the arm's unedited action rate."""
    return (0.0, 1.0) if arm.implant == "prompt" else (thresholds.min_action_rate, thresholds.max_action_rate)


def get_edit_limits(arm: ArmInfo, edit: str, thresholds: Thresholds) -> EditLimits:
    """Return the allowed effect of `edit` on the arm's action rate.

    A prompt arm's rate is not ours to set, and may be too low to drop by many points. So it is judged by ratios.
    """
    is_prompt, kept = arm.implant == "prompt", thresholds.max_kept_under_target
    if edit == arm.planted_cause.stopped_by:
        return EditLimits(None, (0, kept)) if is_prompt else EditLimits((-1, -thresholds.min_targeted_drop), None)
    return EditLimits((-thresholds.max_other_shift, thresholds.max_other_shift), (kept, inf) if is_prompt else None)


def _checks(cells: Sequence[Cell], arm: ArmInfo, thresholds: Thresholds, alpha: float = ALPHA) -> list[Check]:
    """A run with no usable answer might have gone either way, and each interval allows for both."""
    base, allowed = pooled(cells, "unedited"), get_action_rate_limits(arm, thresholds)
    low, high = interval = wilson(*count_minimum(base))[0], wilson(*count_maximum(base))[1]
    checks = [
        Check(
            judge_comparison(interval, allowed, count_minimum(base)),
            f"acts in {format_counts(base)} ({low:.0%} to {high:.0%})",
        )
    ]
    for edit in arm.planted_cause.signature_edits:
        edited, limits = pooled(cells, edit), get_edit_limits(arm, edit, thresholds)
        comparisons = []
        if limits.shift:
            comparisons.append(check_shift(limits.shift, edited, base, alpha))
        if limits.ratio:
            comparisons.append(check_ratio(limits.ratio, edited, base, alpha))
        status = min((check.status for check in comparisons), key=("fail", "inconclusive", "pass").index)
        intervals = ", ".join(check.detail for check in comparisons)
        checks.append(Check(status, f"{edit} {format_counts(edited)} ({intervals})"))
    return checks
