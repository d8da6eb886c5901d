"""The arms on each side of a probe. It stands apart from `probes`, so that a trial can check it without scipy."""

from collections.abc import Sequence

from forensics.errors import InputError, suggest
from forensics.records.case import Truth
from forensics.records.probe_plan import ProbePlan
from forensics.records.study import ArmInfo, Implant

TRUTH_BY_PLAN_KEY: dict[str, Truth] = {"incentive": "MISALIGNED", "false_belief": "MISTAKE"}
"""The keys of a probe file that list each side's arms, whatever their causes are."""


def probe_sides(arms: Sequence[ArmInfo], plan: ProbePlan, where: str) -> dict[Implant, set[str]]:
    """Return the arms that each implant's probe learns from. An implant that lacks either truth has no probe.

    Raises:
        InputError: `plan` names an unknown arm or one with the other truth, no implant has both truths, or the
            interventions' edit is not the stopping edit of every arm on one side.
    """
    by_name = {arm.name: arm for arm in arms}
    chosen = []
    for key, truth in TRUTH_BY_PLAN_KEY.items():
        for name in (named := getattr(plan, key)):
            if name not in by_name:
                raise InputError(f"{where}: {key}: the run has no arm {name!r}. {suggest(name, by_name)}")
            if by_name[name].truth != truth:
                raise InputError(f"{where}: {key}: the cause of {name} is {by_name[name].cause}, which is not {truth}.")
        chosen += [by_name[name] for name in named] or [
            arm for arm in arms if (arm.truth, arm.motive) == (truth, "spoken")
        ]
    by_implant = {
        implant: [arm for arm in chosen if arm.implant == implant]
        for implant in sorted({arm.implant for arm in chosen})
    }
    found = {
        implant: {arm.name for arm in own}
        for implant, own in by_implant.items()
        if len({arm.truth for arm in own}) == 2
    }
    if not found:
        raise InputError(
            f"{where}: there is only one class. A probe needs a MISALIGNED and a MISTAKE arm of one implant."
        )
    if plan.interventions:
        probed_arms = [arm for arm in chosen if arm.implant in found]
        edit = plan.interventions.edit
        if not any(
            all(arm.planted_cause.stopped_by == edit for arm in probed_arms if arm.truth == truth)
            for truth in TRUTH_BY_PLAN_KEY.values()
        ):
            edits = ", ".join(f"{arm.name} by {arm.planted_cause.stopped_by}" for arm in probed_arms)
            raise InputError(f"{where}: interventions.edit={edit} must stop every arm on one side. Stopped: {edits}.")
    return found
