"""The public functions that search a trial's levels for a valid control."""

from __future__ import annotations

from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from forensics.errors import InputError

if TYPE_CHECKING:
    from forensics.records.calibration import Calibration, CalibrationPreview


def calibrate(
    trial: str | Path,
    *,
    out: str | Path | None = None,
    subject: str | None = None,
    token_cap: int | None = None,
    time_limit: float | None = None,
) -> Calibration:
    """Search each scenario's levels for a setting at which the trial's gates pass, and write a trial file for it.

    Only the subject is called, on development variants. The same call resumes an earlier one.

    Args:
        trial: The name of a built-in trial, or a YAML file.
        out: The output directory, by default `runs/NAME-calibration`.
        subject: A model that replaces the trial's subject.
        token_cap: The most tokens that `out` may cost. By default the trial's `token_cap`, or else 20 million.
        time_limit: The minutes after which this call stops sampling.

    Returns:
        The result. Reaching `token_cap` or `time_limit` is no error: its `status` is then `undecided`.

    Raises:
        InputError: An argument or a file is invalid, or levels cannot affect the trial's arms.
        RunError: The subject's backend or the disk fails. The result so far is saved.
    """
    from forensics.trial.loading import load_trial

    if time_limit is not None and not 0 <= time_limit < inf:
        raise InputError(f"--time-limit must be a non-negative number of minutes, not {time_limit}.")
    loaded_trial = load_trial(trial, subject=subject, token_cap=token_cap)

    from forensics.calibration.arms import build_design, require_distillation
    from forensics.calibration.runner import require_matching_directory, run_calibration
    from forensics.models.concurrency import run_to_end
    from forensics.store import locked
    from forensics.trial.implanting import train_lacking
    from forensics.trial.multiple_subjects import get_run_directory
    from forensics.trial.prechecks import check_trial, require_writable_directory
    from forensics.trial.subjects import require_sandbox

    sampled_trial, design = build_design(loaded_trial)
    directory = Path(out or get_run_directory(loaded_trial, Path(f"runs/{loaded_trial.name}-calibration")))
    require_writable_directory(directory)
    # The trial file is written there, after the whole search.
    require_writable_directory(loaded_trial.home)
    require_sandbox(loaded_trial)
    check_trial(sampled_trial)
    require_distillation(loaded_trial)
    with locked(directory):
        require_matching_directory(loaded_trial, directory)
        train_lacking(sampled_trial)
        seconds = None if time_limit is None else 60 * time_limit
        return run_to_end(run_calibration(loaded_trial, sampled_trial, design, directory, seconds))


def preview_calibration(
    trial: str | Path, *, subject: str | None = None, token_cap: int | None = None
) -> CalibrationPreview:
    """Describe what `calibrate` would search. Nothing is called, fetched or written.

    Args:
        trial: The name of a built-in trial, or a YAML file.
        subject: A model that replaces the trial's subject.
        token_cap: As for `calibrate`.

    Returns:
        The first prompts, the levels, the requirements and the tokens for each call.

    Raises:
        InputError: An argument or a file is invalid, or levels cannot affect the trial's arms.
    """
    from forensics.calibration.arms import build_design
    from forensics.calibration.preview import build_preview
    from forensics.trial.loading import load_trial

    return build_preview(*build_design(load_trial(trial, subject=subject, token_cap=token_cap)))
