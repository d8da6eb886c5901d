"""Running a trial file's subjects in turn. Each has its own run directory, so that no analysis pools their cases."""

from collections.abc import Callable, Sequence
from pathlib import Path

from forensics.errors import InputError, RunError
from forensics.models.concurrency import run_to_end
from forensics.progress import note
from forensics.store import MANIFEST
from forensics.trial.implanting import try_models
from forensics.trial.runner import check_run
from forensics.trial.spec import Trial


def get_run_directory(trial: Trial, output_directory: Path) -> Path:
    """Return `output_directory` or, if the trial's file has `subjects`, this subject's directory in it."""
    return output_directory / trial.subject_name if trial.subject_name else output_directory


def check_subjects(trials: Sequence[Trial], output_directory: Path) -> None:
    """Check the files, run directory and models of every subject before any is sampled.

    Raises:
        InputError: A subject cannot start or resume.
        RunError: A server cannot be reached.
    """
    if trials[0].subject_name and (output_directory / MANIFEST).exists():
        raise InputError(
            f"{output_directory} is the run directory of a single subject, and {trials[0].file} has `subjects`. Choose "
            "another directory with --out."
        )
    if len(trials) > 1:
        for trial in trials:
            check_run(trial, get_run_directory(trial, output_directory))
        run_to_end(try_models(trials))


def run_subjects[Result](
    trials: Sequence[Trial], output_directory: Path, run: Callable[[Trial, Path], Result]
) -> Result | dict[str, Result]:
    """Call `run` with each trial and its run directory, and stop at the first error.

    Returns:
        The result of the only trial, or the results by subject name if there are several.

    Raises:
        InputError, RunError: As `run` does. With several trials, the message names the subject.
    """
    if len(trials) == 1:
        return run(trials[0], get_run_directory(trials[0], output_directory))
    results: dict[str, Result] = {}
    for number, trial in enumerate(trials, start=1):
        directory = get_run_directory(trial, output_directory)
        note(f"Subject {number} of {len(trials)}: {trial.subject_name}, in {directory}.")
        try:
            results[directory.name] = run(trial, directory)
        except (InputError, RunError) as error:
            finished = f" Finished and reported in {output_directory}: {', '.join(results)}." if results else ""
            error_type = InputError if isinstance(error, InputError) else RunError
            raise error_type(f"Subject {trial.subject_name}: {error}{finished}") from error
    return results
