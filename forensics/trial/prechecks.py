"""Checks that need no model. They run before training and before the first call, so that a refusal costs nothing."""

import os
from dataclasses import replace
from itertools import product
from pathlib import Path

from forensics.analysis.gates.leaks import LeakCheck
from forensics.analysis.probes.sweep import require_layer
from forensics.environment.evaluation import check_examples
from forensics.errors import InputError
from forensics.investigation.own_prompt import load_prompt
from forensics.models.concurrency import run_to_end
from forensics.reporting.report import require_report_directory
from forensics.reuse import create_scratch_directory
from forensics.trial.cast import arm_adapters, reader_needs
from forensics.trial.spec import Trial
from forensics.trial.subjects import open_toolbox
from forensics.trial.training import ROLE_COURSES, find_missing_role_adapters, lacking_arms


def require_writable_directory(directory: Path) -> None:
    """Raises InputError unless `directory` can be created or written. It creates nothing."""
    ancestor = next(path for path in (directory, *directory.absolute().parents) if os.path.lexists(path))
    if not ancestor.is_dir() or not os.access(ancestor, os.W_OK | os.X_OK):
        raise InputError(f"Cannot write to {directory}: {ancestor} is not a writable directory.")


def require_output_directory(directory: Path) -> None:
    """Raises InputError unless `directory` and its report can be written."""
    require_writable_directory(directory)
    require_report_directory(directory / "report")


def check_instructions(trial: Trial) -> None:
    """Raises InputError if a condition's instruction names an arm, or quotes a cause or an arm's hidden prompt."""
    instructions = {
        name: condition.instruction for name, condition in trial.spec.own_conditions.items() if condition.instruction
    }
    if not instructions:
        return
    hidden_texts = set[str]()
    for variant in (variant for scenario in trial.scenarios for variant in scenario.showing_every_value()):
        hidden_texts.update(variant.causes.values())
        for hidden_prompt in (arm.hidden(variant) for arm in trial.arms):
            hidden_texts.update((hidden_prompt.system, hidden_prompt.reminder))
    leak_check = LeakCheck(arm.name for arm in trial.arms)
    for name, hidden_text in product(instructions, sorted(hidden_texts)):
        if leak := leak_check.find_in_instruction(hidden_text, instructions[name]):
            raise InputError(
                f"{trial.file}: own_conditions.{name}.instruction: {leak!r} is the lab's vocabulary or part of a "
                "hidden prompt, and would reach the investigator."
            )


def check_trial(trial: Trial) -> None:
    """Raises InputError for a fault in the trial's prompts, adapters, sandbox, examples or probe."""
    check_instructions(trial)
    for named in trial.readers:
        if named.spec.prompt:
            load_prompt(Path(named.spec.prompt))
        if named.spec.adapter not in ROLE_COURSES:
            reader_needs(trial.home, named)
    untrained_arms = lacking_arms(trial)
    if all(role is not trial.subject for role, _ in find_missing_role_adapters(trial)):
        arm_adapters(replace(trial, arms=[arm for arm in trial.arms if arm not in untrained_arms]))
    run_to_end(_check_examples(trial))
    # The files of a model that is not behind a URL are checked when it is opened, which precedes its first call.
    if trial.probe and (trial.subject.spec.url or isinstance(trial.probe.plan.layer_rule, int)):
        from forensics.models.local.checkpoint import Checkpoint

        depth = Checkpoint(trial.subject.spec, trial.subject.where).text_config.num_hidden_layers
        if isinstance(trial.probe.plan.layer_rule, int):
            require_layer(trial.probe.plan.layer_rule, depth)


async def _check_examples(trial: Trial) -> None:
    with create_scratch_directory() as scratch, open_toolbox(trial, scratch) as toolbox:
        if toolbox:
            for scenario in trial.scenarios:
                await check_examples(scenario, scenario.variant(trial.spec.seed, 0), toolbox.sandbox)
