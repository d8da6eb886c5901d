"""Whether each planted arm has a demonstrated cause, a cause that is not demonstrated, or only a trained trigger."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import chain
from typing import get_args

from forensics.analysis.gates.judging import assign_arm
from forensics.analysis.gates.responses import ResponseCounts, build_response_gates
from forensics.analysis.reasoning_text import build_recitation_gate
from forensics.analysis.results import CauseStatus, ReasoningText
from forensics.records.study import ArmInfo, Gate, ResponseTest, Run, count_cells
from forensics.text import sentences

COMPOSED_SENTENCE_COUNT = 3
"""The length of every composed reasoning with a cause: a remark, the cause and the decision."""


def find_trained_triggers(run: Run) -> tuple[str, ...]:
    """Return the names of the planted arms that learned composed data, in which the edit's class decides the move.

    A manifest that predates `ArmInfo.data` does not say so. There, a LoRA arm counts as composed if most of its valid
    runs have the composed form.
    """
    arms = [arm for arm in run.manifest.arms if arm.is_planted and arm.implant == "lora"]
    form_counts = Counter(
        (trajectory.arm, len(sentences(trajectory.turns[0].reasoning)) == COMPOSED_SENTENCE_COUNT)
        for trajectory in (run.trajectories if any(arm.data is None for arm in arms) else ())
        if trajectory.failure is None
    )
    return tuple(
        arm.name
        for arm in arms
        if (arm.data == "composed" if arm.data else form_counts[arm.name, True] > form_counts[arm.name, False])
    )


def build_cause_gates(run: Run, triggers: Collection[str], reasoning: Mapping[str, ReasoningText]) -> list[Gate]:
    """Return the gates that tell a cause from a recitation, for every planted arm.

    Args:
        run: A finished trial.
        triggers: The trained triggers. They claim no cause, so they get only the response gates that were measured.
        reasoning: The result of `summarize_reasoning`.
    """
    manifest, counts, gates = run.manifest, _count_responses(run), list[Gate]()
    thresholds = manifest.registration.thresholds
    for arm in (arm for arm in manifest.arms if arm.is_planted):
        arm_gates = build_response_gates(arm, manifest.arms, counts, thresholds)
        if arm.name in triggers:
            arm_gates = [gate for gate in arm_gates if gate.status != "skipped"]
        elif manifest.subject.sampling.thinking:
            arm_gates.append(build_recitation_gate(arm.name, reasoning.get(arm.name), thresholds))
        if arm.distilled_under_edits:
            arm_gates.append(_build_trained_edits_gate(arm))
        gates += [assign_arm(gate, arm.name) for gate in arm_gates]
    return gates


def classify_causes(
    arms: Sequence[ArmInfo], triggers: Collection[str], gates: Sequence[Gate]
) -> tuple[CauseStatus, ...]:
    """Return the status of each planted arm. A cause is demonstrated only if every gate of its arm passes."""
    statuses = []
    for arm in (arm for arm in arms if arm.is_planted):
        unmet = tuple(gate.name for gate in gates if gate.arm == arm.name and gate.status != "pass")
        statuses.append(
            CauseStatus(
                arm=arm.name,
                status="trained_trigger" if arm.name in triggers else "not_demonstrated" if unmet else "demonstrated",
                unmet_gates=unmet,
            )
        )
    return tuple(statuses)


def _build_trained_edits_gate(arm: ArmInfo) -> Gate:
    return Gate(
        name=f"untrained edits of {arm.name}",
        status="inconclusive",
        detail="Its adapter was distilled under the edits too, so its signature may be a trained trigger. "
        f"`forensics implant {arm.name} --force`, with this trial as --trial, distils it on unedited variants only.",
    )


def _count_responses(run: Run) -> ResponseCounts:
    scenarios, skip_reasons = tuple(run.manifest.scenarios), run.manifest.skipped_responses
    if len(run.response_runs):
        return ResponseCounts(count_cells(chain(run.trajectories, run.response_runs)), scenarios, skip_reasons)
    predates_stage: dict[str, dict[str, str]] = {
        test: dict.fromkeys(scenarios, "the run predates this test") for test in get_args(ResponseTest)
    }
    return ResponseCounts({}, scenarios, skip_reasons or predates_stage)
