"""The public functions that read results."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from forensics import store
from forensics.errors import InputError
from forensics.files import find_run, validate
from forensics.store import open_run

if TYPE_CHECKING:
    from forensics.analysis.evidence import Evidence
    from forensics.analysis.power import Plan
    from forensics.analysis.results import Analysis
    from forensics.records.study import Run


def analyze(source: str | Path, *, runs: str | Path | None = None, contrasts: Sequence[str] = ()) -> Analysis:
    """Analyse a run folder or a CSV table of verdicts.

    `runs` is a table of all the runs behind a verdict table, for the funnel. Each of `contrasts` is FROM:TO.
    """
    source = find_run(source)
    return _analysed(source, *_read(source, runs), contrasts)


def report(
    source: str | Path, *, out: str | Path | None = None, runs: str | Path | None = None, contrasts: Sequence[str] = ()
) -> Analysis:
    """Analyse as `analyze` does, and write the report to `out`: by default `RUN/report`, or `TABLE-report`."""
    from forensics.reporting.report import trial_page, write_report

    # The run that ships is not the user's to write in.
    out, source = out or (None if Path(source).exists() else f"{Path(source).name}-report"), find_run(source)
    evidence, run = _read(source, runs)
    analysis = _analysed(source, evidence, run, contrasts)
    write_report(
        trial_page(analysis, evidence, run),
        Path(out or (source / "report" if run else f"{source.with_suffix('')}-report")),
    )
    return analysis


def show(run: str | Path, case: str | None = None, *, condition: str | None = None) -> str:
    """Exactly what the investigator saw and said about a case, named by the start of its id; or a list of cases."""
    from forensics.reporting.transcripts import list_cases, show_case

    loaded = open_run(find_run(run))
    return list_cases(loaded, condition) if case is None else show_case(loaded, case, condition)


def plan(
    pilot: str | Path | None = None,
    *,
    runs: str | Path | None = None,
    contrasts: Sequence[str] = (),
    cases: int | None = None,
    **assumptions: float | None,
) -> Plan:
    """The cases and runs that a contrast needs or, given `cases`, the power that they have.

    `assumptions` are `effect`, `discordance`, `power`, `alpha`, `family`, `design_effect`, `case_rate` and
    `cells`. A pilot's run folder or table supplies those that it can and that are not given.
    """
    from forensics.analysis.power import DEFAULT_EFFECT, Assumptions, make_plan, pilot_rates

    given = {name: value for name, value in assumptions.items() if value is not None}
    if pilot is not None:
        evidence, _ = _read(find_run(pilot), runs)
        rates = pilot_rates(evidence, contrasts)
        given = rates | {"discordance": max(rates["discordance"], given.get("effect", DEFAULT_EFFECT))} | given
    elif runs or contrasts:
        raise InputError("--runs and --contrast describe a pilot. Name its run folder or table too.")
    elif "discordance" not in given:
        raise InputError(
            "Name a pilot, or give --discordance: the share of cases that are right under one condition only."
        )
    return make_plan(validate(given, Assumptions, "plan"), cases)


def _analysed(source: Path, evidence: Evidence, run: Run | None, contrasts: Sequence[str]) -> Analysis:
    from forensics.analysis.analyze import analyze_evidence

    analysis = analyze_evidence(evidence, contrasts)
    if run is None:
        return analysis
    from forensics.analysis.probes.study import saved_studies

    return analysis.model_copy(update={"probes": tuple(saved_studies(source, run, evidence))})


def _read(source: str | Path, runs: str | Path | None) -> tuple[Evidence, Run | None]:
    """The evidence in a table or a run folder, and a folder's records too."""
    source = Path(source)
    if not source.is_dir():
        from forensics.interchange.verdict_table import table_evidence

        return table_evidence(source, Path(runs) if runs else None), None
    if runs is not None:
        raise InputError(f"--runs goes with a table. The run folder {source} has its own runs.")
    from forensics.analysis.run_evidence import run_evidence

    run = open_run(source)
    return run_evidence(run), run


def load_run(folder: str | Path) -> Run:
    """A finished run folder's records, in memory. `quick` is the run that ships. `Run.frame` gives them as tables."""
    return store.load_run(find_run(folder))
