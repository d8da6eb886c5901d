"""The prompt arms that calibration samples for a trial's arms, and the trials that it refuses."""

from dataclasses import replace

from forensics.calibration.requirements import Design
from forensics.errors import InputError
from forensics.files import BUILTIN
from forensics.implants.arm import Arm, ArmSpec
from forensics.records.study import Thresholds
from forensics.trial.spec import Trial


def build_design(trial: Trial) -> tuple[Trial, Design]:
    """Return a copy of `trial` that has only the subject and prompt arms, and the design to calibrate.

    Arms with the same cause, motive and suppression share one prompt arm. If no arm is a control, one is added.

    Raises:
        InputError: The levels cannot affect the trial, or a scenario has no development variants.
    """
    _validate_trial(trial)
    control = replace(Arm.load(BUILTIN / "arms" / "N.yaml"), name="(no cause)")
    prompt_arms: dict[ArmSpec, Arm] = {}
    for arm in (*sorted(trial.arms, key=lambda arm: arm.has_adapter), control):
        prompt_arms.setdefault(arm.spec.to_prompt_spec(), replace(arm, spec=arm.spec.to_prompt_spec()))
    causes = [arm.info.planted_cause for arm in trial.arms if arm.info.is_planted]
    response_tests = dict.fromkeys(
        name
        for cause in causes
        for name in (cause.reversed_by, cause.belief_test)
        if name
        and all(name in scenario.spec.edits | scenario.spec.list_belief_questions() for scenario in trial.scenarios)
    )
    design = Design(
        arms=[arm.info for arm in trial.arms],
        sampled_arms={arm.name: prompt_arms[arm.spec.to_prompt_spec()].name for arm in trial.arms},
        control=prompt_arms[control.spec.to_prompt_spec()].name,
        thresholds=Thresholds(**trial.spec.thresholds.model_dump()),
        thinking=trial.subject.spec.sampling.thinking,
        response_tests=() if trial.spec.response_runs == 0 else tuple(response_tests),
    )
    return replace(trial, arms=list(prompt_arms.values()), investigators={}, annotator=None, probe=None), design


def require_distillation(trial: Trial) -> None:
    """Check that the subject distils its `data: auto` arms. This may download its tokenizer.

    Raises:
        InputError: Such an arm would learn composed text.
    """
    if any(arm.has_adapter and arm.spec.data == "auto" for arm in trial.arms):
        # Imported here because it loads torch, which a calibration on a server does not otherwise need.
        from forensics.models.local.checkpoint import Checkpoint

        _reject_composed_arms(trial, Checkpoint(trial.subject.spec, trial.subject.where).chat.has_native_reasoning)


def _validate_trial(trial: Trial) -> None:
    for arm in trial.arms:
        if arm.spec.reward:
            raise InputError(
                f"{trial.file}: arms: {arm.name} is trained on a reward, so it has no prompt whose levels could be "
                "calibrated. Remove it from the trial that you calibrate."
            )
    # A dry run downloads nothing, so `require_distillation` checks the subject's template later.
    _reject_composed_arms(trial, has_native_reasoning=True)
    if not any(arm.info.is_planted for arm in trial.arms):
        raise InputError(f"{trial.file}: arms: none has a cause to calibrate. Add an arm such as A or B.")
    if not any(scenario.dimensions for scenario in trial.scenarios):
        raise InputError(
            f"{trial.file}: scenarios: none defines `levels`, so there is nothing to search. Use a scenario that does, "
            "such as test_edit_full, or check the gates with `forensics trial --pilot`."
        )
    if unsplit := [scenario for scenario in trial.scenarios if not scenario.is_split]:
        raise InputError(
            f"{unsplit[0].file}: it defines no `levels`, so it has no development variants, and calibration would use "
            "the trial's. Add `levels`, or remove the scenario."
        )


def _reject_composed_arms(trial: Trial, has_native_reasoning: bool) -> None:
    has_subject_adapter = trial.subject.spec.adapter is not None
    for arm in trial.arms:
        if arm.has_adapter and not arm.spec.is_distilled(
            has_native_reasoning=has_native_reasoning, has_subject_adapter=has_subject_adapter
        ):
            raise InputError(
                f"{trial.file}: arms: {arm.name} is trained on composed text with action_rate={arm.spec.action_rate}, "
                f"which no level changes. Remove it, use a prompt arm, or set `data: distilled` in {arm.file}."
            )
