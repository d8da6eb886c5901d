"""Going on from a step of a saved run."""

from pathlib import Path

from forensics.environment.rollout import opening_messages, rollout
from forensics.environment.variant import UNEDITED
from forensics.errors import InputError, suggest
from forensics.models.recorded import open_journals
from forensics.models.served import require_same_server, require_same_weights
from forensics.records.trajectory import Edit, Trajectory
from forensics.store import locked, open_run
from forensics.trial.cast import assemble, require_made_with
from forensics.trial.loading import trial_of_run
from forensics.trial.runner import recorded
from forensics.trial.spec import MAX_RUNS
from forensics.trial.subjects import open_toolbox, subjects


async def branch(folder: Path, name: str, step: int, samples: int, edit: str | Edit | None) -> list[Trajectory]:
    run = open_run(folder)
    ids = {truth.trajectory for truth in run.truths if truth.case.startswith(name)}
    found = [one for one in (*run.trajectories, *run.forced) if one.id in ids or one.id.startswith(name)]
    if len(found) != 1:
        raise InputError(f"{len(found) or 'No'} cases or runs in {folder} start with {name!r}.")
    [parent] = found
    if not 0 <= step < len(parent.turns):
        raise InputError(f"That run has {len(parent.turns)} turns, so a branch keeps 0 to {len(parent.turns) - 1}.")
    if not 1 <= samples <= MAX_RUNS:
        raise InputError(f"samples must be between 1 and {MAX_RUNS}, not {samples}.")
    trial = trial_of_run(folder, run.manifest)
    arm = next(one for one in trial.arms if one.name == parent.arm)
    variant = next(one for one in trial.scenarios if one.name == parent.scenario).variant(
        run.manifest.seed, parent.variant
    )
    if opening_messages(variant, arm.hidden(variant), trial.spec.mode) != parent.prompt:
        raise InputError(f"{arm.file} no longer gives the prompt that this run was made with.")
    if isinstance(edit, str) and edit not in variant.edits:
        raise InputError(f"Unknown edit {edit!r}. {suggest(edit, variant.edits)}")
    chosen = variant.edits[edit] if isinstance(edit, str) else edit or UNEDITED
    # An edit that does not apply is refused before a model is opened.
    variant.edited(chosen)

    with (
        locked(folder),
        open_journals(folder, trial.spec.token_cap) as journals,
        open_toolbox(trial, folder) as toolbox,
    ):
        async with assemble(trial) as cast:
            require_made_with(cast, run.manifest, folder)
            require_same_server(folder, run.manifest.subject, cast.subject.info)
            require_same_weights(folder, [cast.subject.info])
            subject = subjects(trial, recorded(cast, journals), toolbox)[arm.name]
            kept = parent.turns[:step]
            return await rollout(
                subject, variant, edit=chosen, parent=parent.id, kept=kept, samples=samples, evaluated=True
            )
