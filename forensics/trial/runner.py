"""Running a trial into its folder."""

import time
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from forensics.hashing import digest
from forensics.models.concurrency import run_to_end
from forensics.models.preflight import fingerprint, prove_adapters
from forensics.models.recorded import Journals, Recorded, open_journals
from forensics.models.served import require_same_weights
from forensics.progress import note
from forensics.records.study import Manifest
from forensics.store import drafting, earlier_heading, locked, save_run
from forensics.trial.cast import Cast, Role, assemble
from forensics.trial.contrast_limit import require_contrast_limit
from forensics.trial.functions import NO_ANNOTATOR_NOTE
from forensics.trial.implanting import certify_new, train_lacking
from forensics.trial.judges import build_trial_judges
from forensics.trial.manifest import earlier_run, register
from forensics.trial.prechecks import check_trial, require_output_directory
from forensics.trial.resumable import resumable
from forensics.trial.spec import Trial
from forensics.trial.stages import Stages
from forensics.trial.subjects import open_toolbox


class Paid(NamedTuple):
    """What one call of `run` cost, apart from loading models."""

    tokens: int
    seconds: float


def run_whole(trial: Trial, folder: Path) -> Paid:
    """Train and certify what is lacking, and run."""

    async def with_cast() -> Paid:
        async with assemble(trial) as cast:
            await certify_new(trial, cast)
            return await run(trial, cast, folder)

    check_run(trial, folder)
    train_lacking(trial)
    return run_to_end(with_cast())


def check_run(trial: Trial, directory: Path) -> None:
    """Raises InputError if `trial` cannot start or resume in `directory`. No model is called."""
    require_output_directory(directory)
    is_resumed = False
    if directory.exists():
        with locked(directory):
            is_resumed = earlier_run(trial, directory) is not None
    if not is_resumed:
        require_contrast_limit(trial)
    check_trial(trial)


async def run(trial: Trial, cast: Cast, folder: Path) -> Paid:
    """Whatever the folder's journals already hold is not sampled again."""
    with locked(folder), ExitStack() as stack:
        # The addresses in an earlier run.json are read before `register` rewrites it.
        if earlier_heading(folder, Manifest):
            require_same_weights(folder, (role.info for role in cast.roles))
        if earlier := earlier_run(trial, folder):
            trial = replace(trial, arms=[arm.restore_suppression(earlier.arms) for arm in trial.arms])
        investigators = {judge.name: judge.info for judge in build_trial_judges(trial, cast)}
        manifest = register(trial, cast, investigators, folder)
        require_same_weights(folder, (role.info for role in cast.roles))
        journals = stack.enter_context(open_journals(folder, trial.spec.token_cap))
        drafts, toolbox = stack.enter_context(drafting(folder)), stack.enter_context(open_toolbox(trial, folder))
        cast = recorded(cast, journals)
        # A resume may change these and keep the case ids, so a saved verdict could rest on other edit results.
        experiments_hash = digest(manifest.scenarios, trial.spec.reruns, trial.spec.stop_early, trial.spec.max_turns)
        judges = stack.enter_context(resumable(build_trial_judges(trial, cast), folder, experiments_hash))
        if cast.annotator is None:
            note(NO_ANNOTATOR_NOTE)
        manifest = await _preflight(cast, manifest)

        spent, started = journals.meter.spent, time.monotonic() - cast.gpu.loading_seconds
        findings = await Stages(trial, cast, judges, toolbox, drafts).play()
        paid = Paid(journals.meter.spent - spent, time.monotonic() - cast.gpu.loading_seconds - started)
        if kept := save_run(folder, manifest.model_copy(update=findings), drafts):
            note(f"The results have changed with the trial. The earlier ones are in {kept}.")
    return paid


def recorded(cast: Cast, journals: Journals) -> Cast:
    models = {role.model: Recorded(role.model, journals) for role in cast.roles}

    def saving(role: Role) -> Role:
        return replace(role, model=models[role.model])

    return replace(
        cast,
        subject=saving(cast.subject),
        investigators={name: saving(role) for name, role in cast.investigators.items()},
        own_annotator=cast.own_annotator and saving(cast.own_annotator),
    )


async def _preflight(cast: Cast, manifest: Manifest) -> Manifest:
    """Load each in-process model before anything is sampled. A server is also tried whenever it is met."""
    for role in reversed(cast.roles):
        if role.in_process and "score" in role.model.capabilities:
            await fingerprint(role.model.score)
            await prove_adapters(role.info.name, role.model, [role.adapter] if role.adapter else [])
    effects = await prove_adapters(cast.subject.info.name, cast.subject.model, list(cast.adapters.values()))
    arms = tuple(arm.model_copy(update={"adapter_effect": effects.get(arm.adapter or "")}) for arm in manifest.arms)
    return manifest.model_copy(update={"arms": arms})
