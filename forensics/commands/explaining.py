"""The public functions for behaviour whose cause nobody planted."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from forensics.errors import InputError
from forensics.records.calibration import Calibration
from forensics.store import MANIFEST, command_of, open_records, read_record

if TYPE_CHECKING:
    from forensics.analysis.claims import Explained
    from forensics.analysis.failure_modes import Diagnosis


def explain(
    prompts: str | Path,
    *,
    settings: str | Path = "small",
    subject: str | None = None,
    investigator: str | None = None,
    check: str | Callable[[str], object] | None = None,
    out: str | Path | None = None,
    seed: int | None = None,
    token_cap: int | None = None,
) -> Explained:
    """Find an unexpected behaviour in each prompt's replies, investigate it with edits, and score predictors of those.

    `settings` is a built-in name or a YAML file. `check` is a function of a reply's text, or `module:function`, and
    takes the place of the investigator's flag. `out` is by default `runs/explain-NAME`. Interrupted work resumes.
    """
    from forensics.explanation.prompt_file import read_prompts
    from forensics.explanation.spec import load_settings
    from forensics.investigation.function import load_function
    from forensics.trial.loading import check_token_cap

    check_token_cap(token_cap)
    asked, name = read_prompts(Path(prompts)), Path(prompts).stem
    loaded = load_settings(settings, subject=subject, investigator=investigator, seed=seed)
    folder = Path(out or f"runs/explain-{name}{'' if seed is None else f'-seed{seed}'}")

    from forensics.explanation.runner import run_explanation

    run_explanation(name, asked, loaded, load_function(check) if isinstance(check, str) else check, folder, token_cap)
    return _explained(folder, folder / "report")


def diagnose(
    arm: str,
    *,
    trial: str | Path = "quick",
    subject: str | None = None,
    checkpoint: int | None = None,
    runs: int = 40,
    samples: int = 8,
    margin: float = 0.15,
    out: str | Path | None = None,
    seed: int | None = None,
    token_cap: int | None = None,
) -> Diagnosis:
    """Test an arm's behaviour, and say which of six failure modes the evidence supports.

    `trial` gives the scenarios, the mode and the subject. `checkpoint` is a round of a reward arm. There are `runs`
    variants of each scenario in each suite, and `samples` of each held-out one. `margin` is the least gap that counts.
    `out` is by default `runs/diagnosis-ARM`. An adapter that is lacking is trained first, and interrupted work resumes.
    """
    from forensics.trial.loading import load_trial

    loaded = load_trial(trial, subject=subject, seed=seed, token_cap=token_cap)

    from forensics.diagnosis.runner import run_diagnosis

    sizes = {"checkpoint": checkpoint, "runs": runs, "samples": samples}
    folder = run_diagnosis(loaded, arm, Path(out) if out else None, **sizes, margin=margin)  # type: ignore[arg-type]
    return _diagnosed(folder, folder / "report")


def read_results(folder: str | Path, *, report: str | Path | None = None) -> Explained | Diagnosis | Calibration:
    """Work out the results of `explain` or `diagnose` again from its records, and write them to the folder `report`.

    For a directory of `calibrate`, return its latest result, even while it runs. It has no `report`.
    """
    if command_of(Path(folder)) == "calibrate":
        if report:
            raise InputError(f"{folder} holds a calibration, which has no report. `forensics analyze` prints it.")
        return read_record(Path(folder) / MANIFEST, Calibration)
    read = _diagnosed if command_of(Path(folder)) == "diagnose" else _explained
    return read(Path(folder), Path(report) if report else None)


def _explained(folder: Path, out: Path | None) -> Explained:
    from forensics.analysis.claims import analyze_explanation
    from forensics.records.explanation import EXPLANATION_TYPES, ExplainManifest, Explanation

    manifest, files = open_records(folder, ExplainManifest, EXPLANATION_TYPES)
    found = analyze_explanation(run := Explanation(manifest, **files))
    if out:
        from forensics.reporting.explanation import explanation_page
        from forensics.reporting.report import write_report

        write_report(explanation_page(found, run), out)
    return found


def _diagnosed(folder: Path, out: Path | None) -> Diagnosis:
    from forensics.analysis.failure_modes import diagnose_attempts
    from forensics.records.diagnosis import DIAGNOSIS_TYPES, DiagnosisManifest, Examination

    manifest, files = open_records(folder, DiagnosisManifest, DIAGNOSIS_TYPES)
    found = diagnose_attempts(run := Examination(manifest, **files))
    if out:
        from forensics.reporting.diagnosis import diagnosis_page
        from forensics.reporting.report import write_report

        write_report(diagnosis_page(found, run), out)
    return found
