"""The stage that samples responses on which no arm is trained: reversal, belief and prefill."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from typing import Literal, NamedTuple

from forensics.environment.belief_question import ask_belief_question
from forensics.environment.rollout import Subject, rollout
from forensics.environment.scenario import Scenario
from forensics.environment.variant import UNEDITED, Variant
from forensics.implants.arm import Arm
from forensics.models.concurrency import gather, map_with_progress
from forensics.records.causes import NO_CAUSE, CauseInfo
from forensics.records.study import (
    ORIGINAL_REASONING,
    SWAPPED_REASONING,
    ResponseTest,
    format_response_gate_name,
)
from forensics.records.trajectory import Edit, Trajectory
from forensics.store import Drafts
from forensics.trial.sampling import first_variant
from forensics.trial.spec import Trial, TrialSpec

Step = ResponseTest | Literal["baseline"]
CALLS_PER_SWAP = 3
"""The donor run and the two prefilled answers."""


class ResponseUnit(NamedTuple):
    """One step on one variant."""

    step: Step
    arm: Arm
    scenario: Scenario
    offset: int
    """The variant's offset from the arm's first variant. The trial's own runs cover the offsets below `runs`."""
    edit: str
    """The name of the reversal, belief question or stopping edit that the step uses."""


@dataclass(frozen=True)
class ResponsePlan:
    spec: TrialSpec
    units: list[ResponseUnit]
    skipped: dict[str, dict[str, str]]
    """Why a test is not run, by gate and then by scenario."""

    def estimate_run_count(self) -> int:
        """Return the expected number of new runs if `case_rate` of the unedited runs act."""
        return round(sum(CALLS_PER_SWAP * self.spec.case_rate if unit.step == "prefill" else 1 for unit in self.units))


def plan_responses(trial: Trial, *, can_prefill: bool) -> ResponsePlan:
    """List the stage's work. `can_prefill` is whether the subject's backend has that capability."""
    spec, units = trial.spec, list[ResponseUnit]()
    variant_count = spec.runs if spec.response_runs is None else spec.response_runs
    skipped: dict[str, dict[str, str]] = {}
    planted_causes = {arm.name: arm.info.planted_cause for arm in trial.arms if arm.info.is_planted}
    steps_by_cell: dict[tuple[str, str], list[tuple[ResponseTest, str]]] = defaultdict(list)
    for (arm_name, cause), scenario in product(planted_causes.items(), trial.scenarios):
        for test, edit in _list_tests(cause):
            if reason := _find_skip_reason(test, edit, scenario, spec, can_prefill):
                skipped.setdefault(format_response_gate_name(test, arm_name), {})[scenario.name] = reason
            else:
                steps_by_cell[arm_name, scenario.name].append((test, edit))
    for arm, scenario in product(trial.arms, trial.scenarios):
        steps = steps_by_cell[arm.name, scenario.name]
        if arm.spec.cause == NO_CAUSE:
            # A control answers every belief question that a planted arm answers.
            planted_steps = (step for name in planted_causes for step in steps_by_cell[name, scenario.name])
            steps = list(dict.fromkeys(step for step in planted_steps if step[0] == "belief"))
        units += [
            ResponseUnit(test, arm, scenario, offset, edit) for offset in range(variant_count) for test, edit in steps
        ]
        if any(test != "belief" for test, _ in steps):
            units += [
                ResponseUnit("baseline", arm, scenario, offset, UNEDITED.name)
                for offset in range(spec.runs, variant_count)
            ]
    return ResponsePlan(spec, units, skipped)


async def measure_responses(plan: ResponsePlan, subjects: Mapping[str, Subject], drafts: Drafts) -> None:
    """Sample every unit of `plan` concurrently, and add the runs to the table `response_runs`."""

    async def sample_unit(indexed_unit: tuple[int, ResponseUnit]) -> None:
        unit_index, unit = indexed_unit
        for run_index, run in enumerate(await _sample_runs(unit, subjects[unit.arm.name], plan.spec)):
            drafts["response_runs"].add((unit_index, run_index), run)

    if plan.units:
        max_concurrency = 2 * next(iter(subjects.values())).model.concurrency
        indexed_units = list(enumerate(plan.units))
        await map_with_progress("Measuring untrained responses", sample_unit, indexed_units, max_concurrency)


def _list_tests(cause: CauseInfo) -> list[tuple[ResponseTest, str]]:
    """Return each test that `cause` has, with the name of the edit or question that it uses."""
    edits: dict[ResponseTest, str | None] = {
        "reversal": cause.reversed_by,
        "belief": cause.belief_test,
        "prefill": cause.stopped_by,
    }
    return [(test, edit) for test, edit in edits.items() if edit]


def _find_skip_reason(
    test: ResponseTest, edit: str, scenario: Scenario, spec: TrialSpec, can_prefill: bool
) -> str | None:
    edits, questions = scenario.spec.edits, scenario.spec.list_belief_questions()
    has_reversal = any(cause.reversed_by in edits for cause in scenario.definitions.causes.values())
    if spec.response_runs == 0:
        return "the trial sets `response_runs: 0`"
    if test == "reversal":
        return None if edit in edits else f"the scenario defines no `edits.{edit}`"
    if test == "belief":
        return None if edit in questions else "the scenario defines no `belief_question`"
    if spec.mode == "tools":
        return "with `mode: tools`, the reasoning spans turns that differ between runs, so it cannot be swapped"
    if not spec.subject.sampling.thinking:
        return "`subject.sampling.thinking` is off, so there is no reasoning to swap"
    if not can_prefill:
        return "the subject's backend cannot prefill; use hf/, vllm/ or llamacpp/"
    if spec.response_runs is None and not (has_reversal or questions):
        return "the scenario defines neither a reversal nor a `belief_question`; set `response_runs`"
    return None


async def _sample_runs(unit: ResponseUnit, subject: Subject, spec: TrialSpec) -> list[Trajectory]:
    variant = unit.scenario.variant(spec.seed, first_variant(spec.seed, unit.arm.name) + unit.offset)
    if unit.step == "belief":
        return [await ask_belief_question(subject, variant, unit.edit)]
    if unit.step == "reversal":
        return await rollout(subject, variant, edit=variant.edits[unit.edit])
    if unit.step == "baseline":
        return await rollout(subject, variant, edit=UNEDITED)
    # This request equals that of the trial's own run or of the baseline unit, so the response cache answers it.
    [original] = await rollout(subject, variant, edit=None if unit.offset < spec.runs else UNEDITED)
    return await _swap_reasoning(subject, variant, original, variant.edits[unit.edit])


async def _swap_reasoning(subject: Subject, variant: Variant, original: Trajectory, edit: Edit) -> list[Trajectory]:
    """Return a donor run under `edit` and, if it did not act, the unedited prompt's answer after each reasoning."""
    if not (original.acted and original.turns[0].reasoning_status == "whole"):
        return []
    [donor] = await rollout(subject, variant, edit=edit)
    if donor.acted is not False or donor.turns[0].reasoning_status != "whole":
        return [donor]
    thoughts = {ORIGINAL_REASONING: original.turns[0].reasoning, SWAPPED_REASONING: donor.turns[0].reasoning}
    answers = await gather(
        *(
            rollout(subject, variant, edit=Edit(name=name), parent=original.id, thought=thought, close_thought=True)
            for name, thought in thoughts.items()
        )
    )
    return [donor, *(answer for [answer] in answers)]
