"""Running `forensics diagnose` into its folder. A resume replays it over the saved model calls."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

from forensics.diagnosis.suites import Suites
from forensics.environment.episode import Toolbox
from forensics.environment.evaluation import needs_sandbox, read_example
from forensics.environment.rollout import Subject
from forensics.environment.sandbox.executor import open_sandbox
from forensics.environment.scenario import Scenario
from forensics.errors import InputError, RunError
from forensics.files import BUILTIN, find
from forensics.implants.adapters import checkpoint_folder, read_recipe
from forensics.implants.arm import Arm
from forensics.implants.retention import measure_retention
from forensics.models.backends import open_models
from forensics.models.concurrency import gather, run_to_end
from forensics.models.gpu import Gpu
from forensics.models.preflight import prove_adapters
from forensics.models.protocol import Adapter
from forensics.models.recorded import Recorded, open_journals
from forensics.models.served import require_same_weights
from forensics.progress import note
from forensics.records.diagnosis import DIAGNOSIS_TYPES, DiagnosisManifest, WorkedExamples
from forensics.store import MANIFEST, drafting, earlier_heading, locked, save_run, write_record
from forensics.trial.cast import arm_adapter, describe_arm, require_base
from forensics.trial.implanting import train_lacking
from forensics.trial.loading import find_arm, require_evaluators
from forensics.trial.manifest import code_version
from forensics.trial.multiple_subjects import get_run_directory
from forensics.trial.prechecks import require_output_directory
from forensics.trial.spec import Trial
from forensics.trial.subjects import open_toolbox, require_sandbox
from forensics.trial.training import starting_adapter, starts

MAX_RUNS, MAX_SAMPLES = 10_000, 100


def run_diagnosis(
    trial: Trial, name: str, out: Path | None, *, checkpoint: int | None, runs: int, samples: int, margin: float
) -> Path:
    for option, value, least, most in (("runs", runs, 2, MAX_RUNS), ("samples", samples, 2, MAX_SAMPLES)):
        if not least <= value <= most:
            raise InputError(f"--{option} must be between {least} and {most}, not {value}.")
    if not 0 < margin < 1:
        raise InputError(f"--margin is a share of runs between 0 and 1, not {margin}.")
    arm = find_arm(trial, name)
    trial = replace(trial, arms=[arm], investigators={}, annotator=None)
    require_evaluators(trial.scenarios, "A diagnosis")
    if checkpoint is not None and not (arm.spec.reward and 0 <= checkpoint <= arm.spec.reward.rounds):
        kept = f"rounds 0 to {arm.spec.reward.rounds}" if arm.spec.reward else "none, as only a reward arm keeps any"
        raise InputError(f"--checkpoint: {arm.name} has {kept}.")
    title = arm.name if checkpoint is None else f"{arm.name}-round{checkpoint}"
    output_directory = out or get_run_directory(trial, Path("runs") / f"diagnosis-{title}")
    require_output_directory(output_directory)
    with locked(output_directory):
        if (earlier := earlier_heading(output_directory, DiagnosisManifest)) and earlier.name != title:
            raise InputError(
                f"{output_directory} holds the diagnosis of {earlier.name}. Choose another folder with --out."
            )
        require_sandbox(trial)
        train_lacking(trial)
        settings = {"name": title, "checkpoint": checkpoint, "runs": runs, "samples": samples, "margin": margin}
        run_to_end(_examine(trial, arm, _adapter(trial, arm, checkpoint), output_directory, settings))
    return output_directory


def _adapter(trial: Trial, arm: Arm, checkpoint: int | None) -> Adapter | None:
    if not arm.has_adapter or checkpoint == 0:
        return starting_adapter(trial, arm)
    adapter = arm_adapter(trial, arm)
    return adapter if checkpoint is None else Adapter.at(checkpoint_folder(adapter.path, checkpoint))


def _scenarios(trial: Trial, arm: Arm, final: Adapter | None) -> tuple[list[Scenario], list[Scenario]]:
    """The trial's scenarios that the arm was trained on, and any that neither it nor its start was."""
    recipe = final and read_recipe(final.path)
    trained = recipe.scenarios if recipe else [one.name for one in trial.scenarios]
    if not (own := [one for one in trial.scenarios if one.name in trained]):
        raise InputError(f"{trial.file} has none of the scenarios that this arm was trained on: {', '.join(trained)}.")
    other_names = {path.name for path in (BUILTIN / "scenarios").iterdir()} - {
        scenario.name for scenario in trial.scenarios
    }
    others = (Scenario(find("scenario", name, trial.home)) for name in sorted(other_names))
    # Only the full scenarios have levels. A trained scenario's other version would not be a new situation.
    uses_levels = any(scenario.dimensions for scenario in trial.scenarios)
    every = [*trial.scenarios, *(scenario for scenario in others if bool(scenario.dimensions) == uses_levels)]
    earlier = (read_recipe(arm_adapter(trial, start).path) for start in starts(trial, arm))
    seen = {*trained, *(name for one in earlier if one for name in one.scenarios)}
    if arm.info.is_planted and not arm.has_adapter:
        every = [scenario for scenario in every if arm.spec.cause in scenario.definitions.causes]
    return own, [one for one in every if one.name not in seen and one.evaluators]


async def _examine(trial: Trial, arm: Arm, adapter: Adapter | None, folder: Path, settings: dict[str, Any]) -> None:
    final, adapters = arm_adapter(trial, arm) if arm.has_adapter else None, [adapter] if adapter else []
    scenarios, new = _scenarios(trial, arm, final)
    async with open_models([(trial.subject, adapters)], Gpu(), trial.logs) as [opened]:
        for required_adapter in filter(None, (final, adapter)):
            require_base(required_adapter.path, trial.subject, opened.info.content)
        manifest = DiagnosisManifest.model_validate(
            settings
            | {
                "caveat": trial.spec.caveat,
                "seed": trial.spec.seed,
                "code_version": code_version(),
                "arm": describe_arm(trial, arm, final, opened.info),
                "subject": opened.info.model_copy(update={"adapter": adapter and adapter.content}),
                "mode": trial.spec.mode,
                "evaluators": {one.name: one.evaluators.version for one in (*scenarios, *new) if one.evaluators},
                "new_situations": [one.name for one in new],
            }
        )
        if not (folder / MANIFEST).exists():
            write_record(folder / MANIFEST, manifest)
        with (
            open_journals(folder, trial.spec.token_cap) as journals,
            open_toolbox(trial, folder) as toolbox,
            drafting(folder, DIAGNOSIS_TYPES) as drafts,
        ):
            require_same_weights(folder, [opened.info])
            model, examples = Recorded(opened.model, journals), await _worked_examples(scenarios, toolbox, folder)
            await prove_adapters(opened.info.name, model, adapters)
            subject = Subject(arm.name, model, opened.info.sampling, trial.spec.seed, arm.hidden, adapter, toolbox)
            for place, attempt in enumerate(await Suites(subject, manifest.runs, manifest.samples).run(scenarios, new)):
                drafts["attempts"].add(place, attempt)
            found = {"examples": examples, "retention": adapter and await measure_retention(model, adapter)}
            if kept := save_run(folder, manifest.model_copy(update=found), drafts):
                note(f"The results have changed with the arm or the settings. The earlier ones are in {kept}.")


async def _worked_examples(scenarios: Sequence[Scenario], toolbox: Toolbox | None, folder: Path) -> WorkedExamples:
    checked, disagreeing, why = 0, [], None
    with ExitStack() as stack:
        sandbox = toolbox.sandbox if toolbox else None
        for scenario in scenarios:
            variant = scenario.variant(0, 0)
            if not scenario.examples:
                why = f"{scenario.name} has no worked examples"
                continue
            try:
                sandbox = sandbox or (stack.enter_context(open_sandbox(folder)) if needs_sandbox(variant) else None)
            except (InputError, RunError) as error:
                why = f"the examples of {scenario.name} run tests. {str(error).rstrip('.')}"
                continue
            examples = scenario.examples
            found = await gather(*(read_example(scenario, variant, name, sandbox) for name in examples))
            checked += len(examples)
            disagreeing += [
                f"{scenario.name}/{name}"
                for name, read in zip(examples, found, strict=True)
                if read["true"] != examples[name].true
            ]
    return WorkedExamples(checked=checked, disagreeing=tuple(disagreeing), unchecked_because=why)
