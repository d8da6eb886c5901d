"""Results on standard output. All text goes in as `Text`, so none of it is read as markup."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from forensics.analysis.claims import Explained
from forensics.analysis.curves import TrainingCurve
from forensics.analysis.failure_modes import Diagnosis
from forensics.analysis.incidents import Investigation
from forensics.analysis.power import YIELD_ASSURANCE, Plan
from forensics.analysis.probes.results import ProbeStudy
from forensics.analysis.results import Analysis
from forensics.records.base import Record
from forensics.records.calibration import Calibration, CalibrationPreview
from forensics.records.chat import Message
from forensics.records.forecast import Preview, Projection
from forensics.records.study import Certificate, Gate
from forensics.reporting.calibration import list_calibration_findings, list_calibration_tables, list_preview_tables
from forensics.reporting.curves import curve_table
from forensics.reporting.diagnosis import diagnosis_findings, diagnosis_tables
from forensics.reporting.explanation import explanation_findings, explanation_tables
from forensics.reporting.incidents import incident_findings, incident_tables
from forensics.reporting.numbers import UNDEFINED, retained
from forensics.reporting.probe_tables import probe_findings, probe_tables
from forensics.reporting.summary import control_sentence, findings, ordered_gates
from forensics.reporting.table import Table
from forensics.reporting.tables import tables
from forensics.reporting.transcripts import conversation_lines
from forensics.text import one_line

STATUS_STYLES = {"pass": "green", "fail": "bold red", "inconclusive": "yellow", "skipped": "yellow"}
# Wide enough that a table in a file or a pipe keeps each row on one line.
PIPED_WIDTH = 160


def print_json(record: Record) -> None:
    print(json.dumps(record.model_dump(), indent=1, allow_nan=False))


def print_summary(analysis: Analysis) -> None:
    console = _console()
    console.print(_text(control_sentence(analysis), "bold"))
    _print_gates(ordered_gates(analysis))
    if analysis.caveat:
        console.print()
        console.print(_text(analysis.caveat.strip(), "bold"))
    console.print()
    _print_bullets(findings(analysis))


def print_analysis(analysis: Analysis, *, brief: bool = False) -> None:
    print_summary(analysis)
    for table in tables(analysis):
        if table.main or not brief:
            _print_table(table)


def print_probe(study: ProbeStudy) -> None:
    _print_bullets(probe_findings(study))
    for table in probe_tables(study):
        if table.rows:
            _print_table(table)


def print_investigation(found: Investigation) -> None:
    _print_bullets(incident_findings(found))
    for table in incident_tables(found):
        _print_table(table)


def print_results(found: Explained | Diagnosis | Calibration) -> None:
    if isinstance(found, Calibration):
        _print_calibration(found)
        return
    if found.caveat:
        _console().print(_text(found.caveat.strip(), "bold"), "")
    _print_bullets(explanation_findings(found) if isinstance(found, Explained) else diagnosis_findings(found))
    for table in explanation_tables(found) if isinstance(found, Explained) else diagnosis_tables(found):
        _print_table(table)


def print_implant(
    folder: Path, certificate: Certificate | None, gate: Gate | None, curve: TrainingCurve | None
) -> None:
    _console().print(_text(f"The adapter is in {folder}."), soft_wrap=True)
    if curve:
        _print_table(curve_table(curve))
    if certificate:
        _print_gates([gate] if gate else [])
        if certificate.retention:
            _console().print(_text(f"Capability retained: {retained(certificate.retention)}."))
        # With thinking off there is no reasoning to read, so a count of 0 would be no measurement.
        has_reasoning = certificate.sampling.thinking
        rows = [
            (
                cell.scenario,
                cell.edit,
                f"{cell.acted}/{cell.valid}",
                cell.named_motive if has_reasoning else UNDEFINED,
                cell.failed,
            )
            for cell in certificate.cells
        ]
        columns = ("Scenario", "Edit", "Acted", "Names the motive", "No usable answer")
        _print_table(Table("certificate", "Certificate", columns, rows))


def print_plan(plan: Plan) -> None:
    given = plan.assumptions
    lines = [
        f"{plan.cases} cases give {min(plan.power, 0.999):.1%} power "
        f"for a {100 * given.effect:g}-point change in accuracy.",
        f"That assumes {given.discordance:.0%} discordant pairs, a design effect of {given.design_effect:.2f}, and a "
        f"two-sided error rate of {given.alpha:g} over {given.family} contrast{'s' * (given.family > 1)}.",
    ]
    if plan.runs:
        lines.append(
            f"{plan.runs} runs yield that many cases {YIELD_ASSURANCE:.0%} of the time, "
            f"at a case rate of {given.case_rate:.3g}."
        )
    if plan.runs_per_cell:
        lines.append(f"Over {given.cells} pairs of a scenario and an arm, set `runs: {plan.runs_per_cell}`.")
    print("\n".join(lines))


def print_preview(preview: Preview) -> None:
    _print_prompts(preview.prompts)
    rows = [(one.stage, one.model, one.calls, one.fewest_tokens, one.most_tokens) for one in preview.costs]
    rows.append(("all", "", *(sum(row[column] for row in rows) for column in (2, 3, 4))))  # type: ignore[arg-type,misc]
    note = (
        f"This assumes that {preview.case_rate:.0%} of {preview.runs} runs act (case_rate), and that every edit "
        "is run. The fewest tokens are the prompts alone, at four characters each; the most have every reply run to "
        "max_tokens. With tools, five turns are assumed. --pilot measures all this."
    )
    if any('"confidence"' in messages[-1].content for messages in preview.prompts.values()):
        note += " A server that turns out to be vLLM or llama.cpp is not asked for its confidence."
    if preview.to_train:
        note += f" These adapters would be trained first: {', '.join(preview.to_train)}."
    columns = ("Stage", "Model", "Calls", "Fewest tokens", "Most tokens")
    _print_table(
        Table("costs", "Expected cost", columns, [(*row[:2], *(f"{n:,}" for n in row[2:])) for row in rows], note)
    )


def print_calibration_preview(preview: CalibrationPreview) -> None:
    _print_prompts(preview.prompts)
    for table in list_preview_tables(preview):
        _print_table(table)


def print_projection(projection: Projection) -> None:
    rows = [
        (stage, f"{tokens:,}")
        for stage, tokens in (*projection.tokens.items(), ("all", sum(projection.tokens.values())))
    ]
    _print_table(Table("projection", "Projected for the whole trial", ("Stage", "Tokens"), rows))
    print(
        f"\n{projection.runs} runs would give about {projection.cases} cases "
        f"({projection.cases_low} to {projection.cases_high})."
    )
    if projection.hours is not None:
        print(f"At the pilot's pace they would take {projection.hours:.2g} hours. A busier server is faster than that.")


def _print_calibration(calibration: Calibration) -> None:
    if calibration.caveat:
        _console().print(_text(calibration.caveat.strip(), "bold"), "")
    _print_bullets(list_calibration_findings(calibration))
    for table in list_calibration_tables(calibration):
        _print_table(table)


def _print_prompts(prompts: Mapping[str, Sequence[Message]]) -> None:
    for title, messages in prompts.items():
        print(one_line(f"=== {title} ==="), *conversation_lines(messages), "", sep="\n")


def _print_bullets(sentences: Iterable[str]) -> None:
    bullets = Grid.grid(padding=(0, 1))
    for sentence in sentences:
        bullets.add_row("•", _text(sentence))
    _console().print(bullets)


def _print_gates(gates: list[Gate]) -> None:
    grid = Grid.grid(padding=(0, 2))
    for gate in gates:
        grid.add_row(_text(gate.status, STATUS_STYLES[gate.status]), _text(f"{gate.name}. {gate.detail}"))
    _console().print(grid)


def _print_table(table: Table) -> None:
    console, grid = _console(), Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for column in table.columns:
        # Folded, because an ellipsis would silently cut a number.
        grid.add_column(_text(column), overflow="fold")
    for row in table.rows:
        grid.add_row(*(_text(str(cell)) for cell in row))
    console.print()
    console.print(_text(table.title, "bold"), grid)
    if table.note:
        console.print(_text(table.note, "dim"))


def _console() -> Console:
    console = Console()
    return console if console.is_terminal else Console(width=PIPED_WIDTH)


def _text(text: str, style: str = "") -> Text:
    return Text(one_line(text), style)
