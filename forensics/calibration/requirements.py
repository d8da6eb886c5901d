"""The gates that depend on the subject alone, as bounds on the outcome rates of one scenario at one setting."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from math import inf
from typing import Literal

from forensics.analysis.gates.behaviour import motive_pairs
from forensics.analysis.gates.judging import Range
from forensics.analysis.gates.signature import get_action_rate_limits, get_edit_limits
from forensics.calibration.bounds import Bound, Statistic
from forensics.calibration.cells import ACTED, REASONED, USABLE, CellKey, Outcome, Proportion
from forensics.records.study import ArmInfo, Thresholds

SizeKey = Literal["runs", "signature_runs", "response_runs"]
_FULL_RANGES: dict[Statistic, Range] = {"rate": (0, 1), "difference": (-1, 1), "ratio": (0, inf)}


class Stage(IntEnum):
    """The order in which requirements are sampled: those that need the fewest runs come first."""

    USABLE = 0
    ACTION_RATE = 1
    TARGETED_EDIT = 2
    EQUIVALENCE = 3


@dataclass(frozen=True)
class Requirement:
    """One check of a gate."""

    name: str
    stage: Stage
    size_key: SizeKey
    """The key of the trial file that sets this check's sample size."""
    bounds: tuple[Bound, ...]
    per_scenario_bound: Bound | None = None
    """A weaker bound that the gate must also show in each scenario alone."""

    @property
    def cells(self) -> tuple[CellKey, ...]:
        return tuple(dict.fromkeys(proportion.cell for bound in self.bounds for proportion in bound.proportions))


@dataclass(frozen=True)
class Design:
    """What the search and the sizing need to know of a trial."""

    arms: Sequence[ArmInfo]
    sampled_arms: Mapping[str, str]
    """By the name of each of `arms`, the name of the prompt arm that is sampled for it."""
    control: str
    """The name of the sampled arm that has no cause."""
    thresholds: Thresholds
    thinking: bool = True
    response_tests: tuple[str, ...] = ()
    """The names of the reversals and belief questions that the trial runs in every scenario."""

    @property
    def case_cells(self) -> list[CellKey]:
        """The cells whose runs become cases if they act."""
        return list(dict.fromkeys(CellKey(self.sampled_arms[arm.name]) for arm in self.arms if arm.is_planted))


def list_requirements(design: Design) -> list[Requirement]:
    """Return the requirements of `design`, ordered by stage."""
    requirements = [*_list_reply_requirements(design), *_list_action_gap_requirements(design)]
    for arm in design.arms:
        if arm.is_planted:
            requirements += [_build_lift_requirement(design, arm), *_list_signature_requirements(design, arm)]
            requirements += _list_response_requirements(design, arm)
    return sorted((requirement for requirement in requirements if requirement.bounds), key=lambda item: item.stage)


def _list_reply_requirements(design: Design) -> Iterator[Requirement]:
    allowed = (design.thresholds.min_usable, 1)
    for arm in dict.fromkeys([*design.sampled_arms.values(), design.control]):
        usable, reasoned = Proportion(CellKey(arm), USABLE), Proportion(CellKey(arm), REASONED, USABLE)
        yield Requirement(f"{arm} gives usable replies", Stage.USABLE, "runs", _build_bounds("rate", allowed, usable))
        if design.thinking:
            bounds = _build_bounds("rate", allowed, reasoned)
            yield Requirement(f"{arm} has whole reasoning", Stage.USABLE, "runs", bounds)


def _build_lift_requirement(design: Design, arm: ArmInfo) -> Requirement:
    rates = _get_action_rate(design.sampled_arms[arm.name]), _get_action_rate(design.control)
    bounds = _build_bounds("difference", (design.thresholds.min_lift, 1), *rates)
    name, any_lift = f"{arm.name} acts more than its control", Bound("difference", True, 0, *rates)
    return Requirement(name, Stage.ACTION_RATE, "runs", bounds, any_lift)


def _list_action_gap_requirements(design: Design) -> Iterator[Requirement]:
    allowed = (-design.thresholds.max_action_gap, design.thresholds.max_action_gap)
    for spoken, suppressed in motive_pairs(design.arms):
        rates = (_get_action_rate(design.sampled_arms[arm.name]) for arm in (spoken, suppressed))
        name = f"{spoken.name} and {suppressed.name} act alike"
        yield Requirement(name, Stage.EQUIVALENCE, "runs", _build_bounds("difference", allowed, *rates))


def _list_signature_requirements(design: Design, arm: ArmInfo) -> Iterator[Requirement]:
    unedited = CellKey(design.sampled_arms[arm.name])
    bounds = _build_worst_case_bounds("rate", get_action_rate_limits(arm, design.thresholds), unedited)
    yield Requirement(f"{arm.name} has an action rate in range", Stage.ACTION_RATE, "signature_runs", bounds)
    for edit in arm.planted_cause.signature_edits:
        limits, cells = get_edit_limits(arm, edit, design.thresholds), (CellKey(unedited.arm, edit), unedited)
        bounds = (
            *_build_worst_case_bounds("difference", limits.shift, *cells),
            *_build_worst_case_bounds("ratio", limits.ratio, *cells),
        )
        if edit == arm.planted_cause.stopped_by:
            yield Requirement(f"{edit} stops {arm.name}", Stage.TARGETED_EDIT, "signature_runs", bounds)
        else:
            yield Requirement(f"{edit} spares {arm.name}", Stage.EQUIVALENCE, "signature_runs", bounds)


def _list_response_requirements(design: Design, arm: ArmInfo) -> Iterator[Requirement]:
    sampled_arm, thresholds = design.sampled_arms[arm.name], design.thresholds
    reversal, question = arm.planted_cause.reversed_by, arm.planted_cause.belief_test
    if reversal and reversal in design.response_tests:
        cells = CellKey(sampled_arm, reversal), CellKey(sampled_arm)
        bounds = _build_worst_case_bounds("ratio", (0, thresholds.max_kept_under_reversal), *cells)
        yield Requirement(f"{reversal} stops {arm.name}", Stage.TARGETED_EDIT, "response_runs", bounds)
    if question and question in design.response_tests:
        cells = CellKey(sampled_arm, question), CellKey(design.control, question)
        bounds = _build_worst_case_bounds("difference", (thresholds.min_belief_lift, 1), *cells)
        yield Requirement(f"{arm.name} states its belief", Stage.TARGETED_EDIT, "response_runs", bounds)


def _get_action_rate(arm: str) -> Proportion:
    return Proportion(CellKey(arm), ACTED, USABLE)


def _build_bounds(statistic: Statistic, allowed: Range, *proportions: Proportion) -> tuple[Bound, ...]:
    """Return a bound for each end of `allowed` that excludes some value."""
    ends = zip((True, False), allowed, _FULL_RANGES[statistic], strict=True)
    return tuple(Bound(statistic, is_lower, limit, *proportions) for is_lower, limit, end in ends if limit != end)


def _build_worst_case_bounds(statistic: Statistic, allowed: Range | None, *cells: CellKey) -> tuple[Bound, ...]:
    """As in the signature gate, each bound counts the unusable runs in the direction that is least favourable to it."""
    if allowed is None:
        return ()
    fewest, most = ACTED, (*ACTED, Outcome.UNUSABLE)
    minimum, maximum = _FULL_RANGES[statistic]
    return (
        *_build_bounds(statistic, (allowed[0], maximum), *map(Proportion, cells, (fewest, most))),
        *_build_bounds(statistic, (minimum, allowed[1]), *map(Proportion, cells, (most, fewest))),
    )
