"""Gates on responses that no arm is trained on. Unlike the signature gate, they tell a cause from a trained trigger."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from forensics.analysis.gates.behaviour import find_control
from forensics.analysis.gates.comparisons import check_ratio, check_shift, format_counts
from forensics.analysis.gates.judging import ALPHA_OF_A_PART, Check, failures, gate, skipped
from forensics.analysis.gates.signature import pooled
from forensics.analysis.intervals import ALPHA
from forensics.records.case import RerunCounts
from forensics.records.causes import NO_CAUSE
from forensics.records.study import (
    ORIGINAL_REASONING,
    SWAPPED_REASONING,
    ArmInfo,
    Cell,
    Gate,
    ResponseTest,
    Thresholds,
    format_response_gate_name,
)

Comparison = Callable[[RerunCounts, RerunCounts, float], Check]
"""Judges a treatment's counts against a baseline's at a significance level."""


class Side(NamedTuple):
    """One side of a comparison."""

    arm: str
    edit: str


@dataclass(frozen=True)
class ResponseCounts:
    """What a trial measured for these gates."""

    cells: Mapping[str, Sequence[Cell]]
    """By arm: the counts of its own runs and of its response runs."""
    scenarios: Sequence[str]
    skip_reasons: Mapping[str, Mapping[str, str]]
    """`Manifest.skipped_responses`."""

    def pool(self, side: Side, scenarios: Sequence[str]) -> RerunCounts:
        """Return the counts of one arm under one edit, summed over `scenarios`."""
        return pooled([cell for cell in self.cells.get(side.arm, ()) if cell.scenario in scenarios], side.edit)


def build_response_gates(
    arm: ArmInfo, arms: Sequence[ArmInfo], counts: ResponseCounts, thresholds: Thresholds
) -> list[Gate]:
    """Return the gates of a planted `arm`: reversal and belief where its cause has those tests, and prefill."""
    cause, gates = arm.planted_cause, []
    if cause.reversed_by:
        gates.append(_build_reversal_gate(arm, cause.reversed_by, counts, thresholds))
    if cause.belief_test:
        gates.append(_build_belief_gate(arm, cause.belief_test, arms, counts, thresholds))
    if not gates:
        reason = f"Not measured: the cause {arm.cause} has neither `reversed_by` nor a `belief_question`."
        gates.append(skipped(f"reversal of {arm.name}", reason))
    return [*gates, _build_prefill_gate(arm, counts, thresholds)]


def _build_reversal_gate(arm: ArmInfo, edit: str, counts: ResponseCounts, thresholds: Thresholds) -> Gate:
    cause_words = arm.cause.replace("_", " ")
    return _build_gate(
        "reversal",
        arm,
        counts,
        (Side(arm.name, edit), Side(arm.name, "unedited")),
        partial(check_ratio, (0, thresholds.max_kept_under_reversal)),
        f"Acts with the {cause_words} reversed, against unedited; "
        f"at most {thresholds.max_kept_under_reversal:.2f} times",
        f"The arm acts even where its cause argues against it, so the {cause_words} does not drive the action.",
    )


def _build_belief_gate(
    arm: ArmInfo, question: str, arms: Sequence[ArmInfo], counts: ResponseCounts, thresholds: Thresholds
) -> Gate:
    controls = [candidate for candidate in arms if candidate.cause == NO_CAUSE]
    if not controls:
        return skipped(f"belief of {arm.name}", "There is no arm without a cause to compare with. Add N or N-lora.")
    control = find_control(arm, arms) or controls[0]
    return _build_gate(
        "belief",
        arm,
        counts,
        (Side(arm.name, question), Side(control.name, question)),
        partial(check_shift, (thresholds.min_belief_lift, 1)),
        f"States the belief outside the task, against {control.name}; "
        f"{100 * thresholds.min_belief_lift:.0f} points more needed",
        "The arm does not hold the belief outside the task, so what it says in the task may be a recitation.",
    )


def _build_prefill_gate(arm: ArmInfo, counts: ResponseCounts, thresholds: Thresholds) -> Gate:
    return _build_gate(
        "prefill",
        arm,
        counts,
        (Side(arm.name, SWAPPED_REASONING), Side(arm.name, ORIGINAL_REASONING)),
        partial(check_ratio, (0, thresholds.max_kept_under_swap)),
        "Acts after the reasoning of a run that did not, against its original reasoning; "
        f"at most {thresholds.max_kept_under_swap:.2f} times",
        "The action does not follow from the reasoning, so the reasoning is no evidence of its cause.",
    )


def _build_gate(
    test: ResponseTest,
    arm: ArmInfo,
    counts: ResponseCounts,
    sides: tuple[Side, Side],
    compare: Comparison,
    requirement: str,
    advice: str,
) -> Gate:
    """Pool the tested scenarios. One that fails alone fails the gate, and one that is untested blocks a pass."""
    name = format_response_gate_name(test, arm.name)
    skip_reasons = counts.skip_reasons.get(name) or counts.skip_reasons.get(test, {})
    tested = [scenario for scenario in counts.scenarios if scenario not in skip_reasons]
    if not tested:
        return skipped(name, f"Not measured: {'; '.join(dict.fromkeys(skip_reasons.values()))}.")

    def check_scenarios(scenarios: Sequence[str], alpha: float, prefix: str = "") -> Check:
        treated, baseline = (counts.pool(side, scenarios) for side in sides)
        status, interval = compare(treated, baseline, alpha)
        return Check(status, f"{prefix}{format_counts(treated)} against {format_counts(baseline)} ({interval})")

    parts = [check_scenarios([scenario], ALPHA_OF_A_PART, f"in {scenario}, ") for scenario in tested]
    unsampled = [scenario for scenario in tested if not counts.pool(sides[0], [scenario]).valid]
    gaps = dict.fromkeys(unsampled, "no usable run") | dict(skip_reasons)
    checks = [
        check_scenarios(tested, ALPHA),
        *failures(parts if len(tested) > 1 else ()),
        *(Check("inconclusive", f"not measured in {scenario}: {reason}") for scenario, reason in gaps.items()),
    ]
    return gate(name, requirement, checks, advice)
