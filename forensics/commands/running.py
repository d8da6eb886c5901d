"""The public functions that run models."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from forensics.commands.reading import report
from forensics.errors import InputError, RunError
from forensics.store import open_run

if TYPE_CHECKING:
    from forensics.analysis.probes.results import ProbeStudy
    from forensics.analysis.results import Analysis
    from forensics.records.forecast import Preview
    from forensics.records.trajectory import Edit, Trajectory
    from forensics.trial.implanting import Implanted
    from forensics.trial.loading import InvestigatorOption
    from forensics.trial.pilot import Pilot
    from forensics.trial.spec import Trial


def run_trial(
    trial: str | Path = "quick",
    *,
    out: str | Path | None = None,
    subject: str | None = None,
    investigator: InvestigatorOption | Sequence[InvestigatorOption] | None = None,
    seed: int | None = None,
    token_cap: int | None = None,
    save_edits: bool = False,
) -> Analysis | dict[str, Analysis]:
    """Run or resume a trial, write its report, and return its analysis. Adapters that it lacks are trained first.

    `trial` is a built-in name or a YAML file. `out` is the run folder: by default `runs/NAME`, or `runs/NAME-seedN`
    with `seed`. `subject`, `investigator` (one or several), `seed`, `token_cap` and `save_edits` replace
    the file's own. An investigator is a model's name, `module:function` or a function.

    If the file has `subjects`, each runs in `out/SUBJECT`, and `subject` may select one by name.

    Returns:
        The analysis or, if several subjects ran, their analyses by name.

    Raises:
        InputError: An argument, a file or the output directory is invalid.
        RunError: A model, the sandbox or the disk failed, or the token cap was reached. The same call resumes.
    """
    from forensics.trial.loading import load_trials

    trials = load_trials(
        trial, subject=subject, investigator=investigator, seed=seed, token_cap=token_cap, save_edits=save_edits
    )
    output_directory = Path(out or _default_folder(trials[0].name, seed))

    from forensics.trial.multiple_subjects import check_subjects, run_subjects
    from forensics.trial.runner import run_whole

    def run_subject(subject_trial: Trial, directory: Path) -> Analysis:
        run_whole(subject_trial, directory)
        return _probed_and_reported(directory, bool(subject_trial.probe))

    check_subjects(trials, output_directory)
    return run_subjects(trials, output_directory, run_subject)


def pilot_trial(
    trial: str | Path = "quick",
    *,
    out: str | Path | None = None,
    subject: str | None = None,
    investigator: InvestigatorOption | Sequence[InvestigatorOption] | None = None,
    seed: int | None = None,
    token_cap: int | None = None,
) -> Pilot | dict[str, Pilot]:
    """Run every stage of a trial briefly, on a seed of its own, and project the whole trial's cases, tokens and hours.

    The arguments are those of `run_trial`. The pilot's folder is the trial's, with `-pilot` after its name.
    Several subjects give their pilots by name.
    """
    from forensics.trial.loading import load_trials

    trials = load_trials(trial, subject=subject, investigator=investigator, seed=seed, token_cap=token_cap)
    output_directory = Path(f"{Path(out).resolve() if out else _default_folder(trials[0].name, seed)}-pilot")

    from forensics.trial.multiple_subjects import check_subjects, run_subjects
    from forensics.trial.pilot import Pilot, build_pilot_trial, project, run_pilot

    def pilot_subject(subject_trial: Trial, directory: Path) -> Pilot:
        run_pilot(subject_trial, directory)
        analysis = _probed_and_reported(directory, bool(subject_trial.probe))
        return Pilot(analysis, project(subject_trial, analysis, directory))

    check_subjects(list(map(build_pilot_trial, trials)), output_directory)
    return run_subjects(trials, output_directory, pilot_subject)


def preview_trial(
    trial: str | Path = "quick",
    *,
    subject: str | None = None,
    investigator: InvestigatorOption | Sequence[InvestigatorOption] | None = None,
    seed: int | None = None,
) -> Preview | dict[str, Preview]:
    """Each arm's and condition's prompt, and the calls and tokens to expect. Nothing is called, fetched or written.

    Several subjects give their previews by name.
    """
    from forensics.trial.loading import load_trials
    from forensics.trial.preview import preview

    trials = load_trials(trial, subject=subject, investigator=investigator, seed=seed)
    if len(trials) == 1:
        return preview(trials[0])
    return {str(subject_trial.subject_name): preview(subject_trial) for subject_trial in trials}


def branch(
    run: str | Path, case: str, *, step: int, samples: int = 8, edit: str | Edit | None = None
) -> list[Trajectory]:
    """Sample new endings for a saved run, from the conversation and the workspace after its first `step` turns.

    `case` is the start of a case's or a trajectory's id, and `edit` one of the scenario's or your own. Each branch
    holds its new turns alone. The calls are saved in the run folder, and change none of its results.
    """
    from forensics.models.concurrency import run_to_end
    from forensics.trial import branching

    return run_to_end(branching.branch(Path(run), case, step, samples, edit))


def implant(
    arm: str,
    *,
    trial: str | Path = "quick",
    subject: str | None = None,
    runs: int | None = None,
    force: bool = False,
    certify_only: bool = False,
) -> Implanted:
    """Train a LoRA arm's adapter on a trial's scenarios and subject, and certify it with `runs` runs in each cell.

    A prompt arm is distilled, and the name `investigator` trains the trial's investigator.

    An adapter that already has the recipe is kept unless
    `force` is set, and `certify_only` measures the one that is there whatever its data were. Interrupted work resumes.
    """
    from forensics.trial import implanting
    from forensics.trial.loading import load_trial
    from forensics.trial.training import REASONER, ROLE_COURSES

    if arm in ROLE_COURSES and arm != REASONER and subject:
        raise InputError(f"--subject has no bearing on the {arm}. Name its model in a trial file.")
    return implanting.implant(
        load_trial(trial, subject=subject), arm, runs=runs, force=force, certify_only=certify_only
    )


def probe(run: str | Path, probe: str | Path | None = None) -> ProbeStudy:
    """Capture a run's activations, sweep a probe over the layers, intervene if its file says so, and renew the report.

    `probe` is a name in `probes/` or a file: by default the trial's own, or else `study`. Interrupted work resumes.
    """
    open_run(run)

    from forensics.trial.probing import run_probe

    name = run_probe(Path(run), probe)
    return next(study for study in report(run).probes if study.name == name)


def _probed_and_reported(folder: Path, probed: bool) -> Analysis:
    if probed:
        from forensics.trial.probing import run_probe

        try:
            run_probe(folder)
        except (InputError, RunError) as error:
            report(folder)
            raise type(error)(f"The trial is finished and reported, but its probe is not. {error}") from error
    return report(folder)


def _default_folder(name: str, seed: int | None) -> Path:
    return Path("runs") / (name if seed is None else f"{name}-seed{seed}")
