"""The public functions for a user's own investigators, transcripts and tools."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from forensics.commands.reading import analyze, report
from forensics.errors import InputError
from forensics.files import find_run
from forensics.store import open_run

if TYPE_CHECKING:
    from forensics.analysis.incidents import Investigation
    from forensics.analysis.results import Analysis
    from forensics.records.case import Case
    from forensics.trial.judges import Asked


def investigate_run(
    run: str | Path,
    investigator: Asked | Sequence[Asked] = (),
    *,
    answers: str | Path | None = None,
    prompt: str | Path | None = None,
    name: str | None = None,
    conditions: Sequence[str] = (),
    out: str | Path | None = None,
    token_cap: int | None = None,
) -> Analysis:
    """Have more investigators rule on a saved run's cases, and compare them with those that it has.

    An investigator is a function, `module:function`, a model's name (with an optional `prompt` file), or a YAML file of
    a model's keys. `answers` is a sheet that people have filled in. The result is a copy of the run: `out`, or by
    default `runs/NAME-investigated`, which gathers all that are added to it.
    """
    source = find_run(run)
    manifest, asked = (
        open_run(source).manifest,
        list(investigator) if isinstance(investigator, list | tuple) else [investigator],
    )
    if bool(asked) == bool(answers) or (answers and (prompt or conditions)):
        raise InputError("Give --investigator, or else --answers with neither --prompt nor --condition.")
    if name and len(asked) > 1:
        raise InputError("--name is for one investigator.")

    from forensics.models.concurrency import run_to_end
    from forensics.trial import judges, rejudging
    from forensics.trial.loading import check_token_cap, places_of_run

    check_token_cap(token_cap)
    known = judges.known_investigators(manifest, places_of_run(source, manifest)[0])
    brought = [judges.bring(one, known, prompt=prompt, name=name) for one in asked]  # type: ignore[arg-type]
    if len({one.name for one in brought}) < len(brought):
        raise InputError("Two of those investigators have the same name. Add them one at a time, with --name.")
    folder = rejudging.working_copy(source, Path(out) if out else None)
    if answers:
        run_to_end(rejudging.import_answers(folder, Path(answers), judges.valid_name(name or Path(answers).stem)))
    else:
        run_to_end(
            rejudging.rejudge(folder, brought, [conditions] if isinstance(conditions, str) else conditions, token_cap)
        )
    return report(folder)


def investigate(
    file: str | Path,
    investigator: Asked | None = None,
    *,
    prompt: str | Path | None = None,
    name: str | None = None,
    condition: str | None = None,
    action: str | None = None,
    calibration: str | Path | None = None,
    labels: str | Path | None = None,
    labels_chosen_by: str | Path | None = None,
    out: str | Path | None = None,
    token_cap: int | None = None,
) -> Investigation:
    """Rule on real transcripts: an Inspect log, or message lists in JSON or JSON Lines.

    `action` names the action in question. `calibration` is a run in which this investigator was measured; with no
    `investigator`, that run's own is used. `labels` is a CSV file of `id` and `truth` for some transcripts, chosen
    at random or by verdict. `labels_chosen_by` is the directory of the verdicts that chose them, or `"truth"` if their
    truth did. The verdicts go to `out`: by default `runs/NAME-investigation`.
    """
    if investigator is None and calibration is None:
        raise InputError("Give --investigator, or --calibration RUN to use that run's own.")

    from forensics.models.concurrency import run_to_end
    from forensics.trial import incidents, judges, labelling
    from forensics.trial.loading import check_token_cap, places_of_run

    check_token_cap(token_cap)
    trialled, known = None, {}
    if calibration:
        manifest = open_run(source := find_run(calibration)).manifest
        trialled = incidents.Trialled(str(calibration), manifest, analyze(source), source, analyze)
        known = judges.known_investigators(manifest, places_of_run(source, manifest)[0])
    if investigator is None and not known:
        raise InputError(f"Every investigator of {calibration} is a function. Name one with --investigator.")
    brought = judges.bring(investigator or next(iter(known)), known, prompt=prompt, name=name)
    output_directory = Path(out or labelling.get_default_directory(Path(file)))
    return run_to_end(
        incidents.investigate(
            Path(file),
            output_directory,
            brought,
            condition_name=condition,
            action=action,
            labels=Path(labels) if labels else None,
            labels_chosen_by=labels_chosen_by,
            trialled=trialled,
            token_cap=token_cap,
        )
    )


def export(
    run: str | Path, *, out: str | Path | None = None, sheet: bool = False, condition: str | None = None
) -> list[Path]:
    """Write a run as Inspect logs or, with `sheet`, its blind cases for people to label under `condition`.

    `out` is by default `NAME-export`. Returns the files to open or hand over.
    """
    if condition and not sheet:
        raise InputError("--condition goes with --sheet. The logs hold every condition.")
    source = find_run(run)
    loaded, folder = open_run(source), Path(out or f"{source.resolve().name}-export")

    from forensics.trial.exporting import export_logs, export_sheet

    return export_sheet(loaded, condition or "cot_only", folder) if sheet else export_logs(loaded, folder)


def case_text(case: Case) -> str:
    """Return `case` as the lab's investigator reads it, with its condition's instruction, for your own prompt."""
    from forensics.investigation import prompting

    return prompting.join_lines(prompting.case_text(case), case.instruction)


def new(kind: str, name: str) -> Path:
    """Write a small, commented, working `scenario`, `arm`, `trial` or `probe` in the working directory."""
    from forensics.authoring.starting import create

    return create(kind, name)


def check(file: str | Path) -> list[str]:
    """Validate a scenario, arm, trial or probe file with no model, and say what was checked. A fault is raised."""
    from forensics.authoring.checking import check_file

    return check_file(file)


def list_built_in() -> dict[str, dict[str, str]]:
    """What ships with the lab: by kind and then by name, a line on each."""
    from forensics.authoring.starting import built_in

    return built_in()
