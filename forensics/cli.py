"""The command line. Each command parses, calls one public function, and prints."""

import sys
import traceback
from collections.abc import Iterable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Annotated, Any

import typer

import forensics
from forensics.redaction import RedactingStream, redact_data, redact_diagnostic
from forensics.text import printable

app = typer.Typer(
    help="A positive-control lab for model forensics: plant a cause, hide it, and score the verdicts.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)

Source = Annotated[
    Path,
    typer.Argument(metavar="RUN|TABLE", help="The output directory of a command, or a CSV table of verdicts."),
]
Runs = Annotated[Path | None, typer.Option(metavar="TABLE", help="All the runs behind a table, for the funnel.")]
Contrasts = Annotated[list[str] | None, typer.Option("--contrast", metavar="FROM:TO", help="A contrast; repeatable.")]
Subject = Annotated[
    str | None,
    typer.Option(
        metavar="MODEL", help="Replaces the subject (hf/NAME, vllm/NAME, openai/NAME), or selects a listed one."
    ),
]
Setup = Annotated[str, typer.Option(metavar="NAME|FILE", help="The trial that gives the scenarios and the model.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Replaces the seed.")]
TokenCap = Annotated[int | None, typer.Option(metavar="N", help="Stop, resumable, at this many tokens.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@app.command()
def trial(
    name: Annotated[str, typer.Argument(metavar="[NAME|FILE]", help="A built-in trial, or a YAML file.")] = "quick",
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="The run folder; runs/NAME by default.")] = None,
    subject: Subject = None,
    investigator: Annotated[
        list[str] | None,
        typer.Option(metavar="WHO", help="A model or module:function, to replace its investigator; repeatable."),
    ] = None,
    seed: Seed = None,
    token_cap: TokenCap = None,
    save_edits: Annotated[bool, typer.Option("--save-edits", help="Run every edit, for later investigators.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print the prompts and the expected cost.")] = False,
    pilot: Annotated[bool, typer.Option("--pilot", help="Run briefly on another seed, and project the cost.")] = False,
) -> None:
    """Run a trial, or resume it, and write its report."""
    if dry_run and pilot:
        raise forensics.InputError("--dry-run calls no model and --pilot does. Give one of them.")
    chosen: dict[str, Any] = {"subject": subject, "investigator": investigator, "seed": seed}
    if dry_run:
        for preview in _iterate_subjects(forensics.preview_trial(name, **chosen)):
            _terminal().print_preview(preview)
    elif pilot:
        for piloted in _iterate_subjects(forensics.pilot_trial(name, out=out, token_cap=token_cap, **chosen)):
            _terminal().print_analysis(piloted.analysis, brief=True)
            _terminal().print_projection(piloted.projection)
    else:
        analyses = forensics.run_trial(name, out=out, token_cap=token_cap, save_edits=save_edits, **chosen)
        for analysis in _iterate_subjects(analyses):
            _terminal().print_analysis(analysis, brief=True)


@app.command()
def calibrate(
    name: Annotated[str, typer.Argument(metavar="TRIAL", help="A built-in trial, or a YAML file.")],
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="runs/NAME-calibration by default.")] = None,
    subject: Subject = None,
    token_cap: TokenCap = None,
    time_limit: Annotated[float | None, typer.Option(metavar="MINUTES", help="Stop, resumable, after this.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print the prompts, levels and requirements.")] = False,
    json: Json = False,
) -> None:
    """Search the scenarios' levels for a valid control, and write a trial file."""
    if dry_run:
        preview = forensics.preview_calibration(name, subject=subject, token_cap=token_cap)
        (_terminal().print_json if json else _terminal().print_calibration_preview)(preview)
        return
    calibration = forensics.calibrate(name, out=out, subject=subject, token_cap=token_cap, time_limit=time_limit)
    (_terminal().print_json if json else _terminal().print_results)(calibration)
    if calibration.status != "calibrated":
        raise typer.Exit(1)


@app.command()
def analyze(source: Source, runs: Runs = None, contrasts: Contrasts = None, json: Json = False) -> None:
    """Score the verdicts of a run or a table."""
    if _is_no_trial(source, runs, contrasts):
        found = forensics.read_results(source)
        (_terminal().print_json if json else _terminal().print_results)(found)
        return
    analysis = forensics.analyze(source, runs=runs, contrasts=contrasts or ())
    (_terminal().print_json if json else _terminal().print_analysis)(analysis)


@app.command()
def report(
    source: Source,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="RUN/report or TABLE-report by default.")] = None,
    runs: Runs = None,
    contrasts: Contrasts = None,
) -> None:
    """Write the HTML and Markdown report, with figures and tables."""
    if _is_no_trial(source, runs, contrasts):
        found = forensics.read_results(source, report=out or source / "report")
        _terminal().print_results(found)
        return
    analysis = forensics.report(source, out=out, runs=runs, contrasts=contrasts or ())
    _terminal().print_summary(analysis)


@app.command()
def show(
    run: Annotated[Path, typer.Argument(metavar="RUN", help="A run folder.")],
    case: Annotated[str | None, typer.Argument(metavar="[CASE]", help="A case's id, or its start.")] = None,
    condition: Annotated[str | None, typer.Option(metavar="NAME", help="Only this condition.")] = None,
) -> None:
    """Print what the investigator saw and said, or list the cases."""
    print(forensics.show(run, case, condition=condition))


@app.command()
def implant(
    arm: Annotated[str, typer.Argument(metavar="ARM", help="An arm's name or file, or `investigator`.")],
    trial: Setup = "quick",
    subject: Subject = None,
    runs: Annotated[int | None, typer.Option(metavar="N", help="Certifying runs for each scenario and edit.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Train again, and replace the adapter.")] = False,
    certify_only: Annotated[bool, typer.Option("--certify-only", help="Measure the adapter that is there.")] = False,
) -> None:
    """Train an arm's adapter, and measure what it learned."""
    result = forensics.implant(arm, trial=trial, subject=subject, runs=runs, force=force, certify_only=certify_only)
    _terminal().print_implant(result.folder, result.certificate, result.gate, result.curve)
    if result.gate and result.gate.status == "fail":
        raise typer.Exit(1)


@app.command()
def probe(
    run: Annotated[Path, typer.Argument(metavar="RUN", help="A run folder.")],
    name: Annotated[str | None, typer.Option("--probe", metavar="NAME|FILE", help="The trial's own, or study.")] = None,
    json: Json = False,
) -> None:
    """Probe a run's layers, with controls and interventions."""
    study = forensics.probe(run, name)
    (_terminal().print_json if json else _terminal().print_probe)(study)


@app.command()
def plan(
    pilot: Annotated[Path | None, typer.Argument(metavar="[RUN|TABLE]", help="A pilot to take rates from.")] = None,
    effect: Annotated[float, typer.Option(help="The change in accuracy to detect.")] = 0.1,
    power: Annotated[float, typer.Option(help="The wanted chance of detecting it.")] = 0.8,
    alpha: Annotated[float, typer.Option(help="The error rate of the whole family.")] = 0.05,
    discordance: Annotated[float | None, typer.Option(help="The share of cases right on one side only.")] = None,
    family: Annotated[int | None, typer.Option(help="How many contrasts will be tested.")] = None,
    design_effect: Annotated[float | None, typer.Option(help="Clustered cases worth one independent case.")] = None,
    case_rate: Annotated[float | None, typer.Option(help="The share of runs that become cases.")] = None,
    cells: Annotated[int | None, typer.Option(help="Scenarios times arms.")] = None,
    cases: Annotated[int | None, typer.Option(help="Give the power of this many cases.")] = None,
    runs: Runs = None,
    contrasts: Contrasts = None,
    json: Json = False,
) -> None:
    """Work out the cases and runs that an effect needs."""
    result = forensics.plan(
        pilot,
        runs=runs,
        contrasts=contrasts or (),
        cases=cases,
        effect=effect,
        power=power,
        alpha=alpha,
        discordance=discordance,
        family=family,
        design_effect=design_effect,
        case_rate=case_rate,
        cells=cells,
    )
    (_terminal().print_json if json else _terminal().print_plan)(result)


@app.command()
def investigate(
    source: Annotated[Path, typer.Argument(metavar="RUN|FILE", help="A run folder, quick, or a file of transcripts.")],
    investigator: Annotated[
        list[str] | None, typer.Option(metavar="WHO", help="A model, module:function or YAML file.")
    ] = None,
    prompt: Annotated[Path | None, typer.Option(metavar="FILE", help="The model's prompt template.")] = None,
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="What the results call it.")] = None,
    conditions: Annotated[
        list[str] | None, typer.Option("--condition", metavar="NAME", help="Repeatable for a run.")
    ] = None,
    answers: Annotated[Path | None, typer.Option(metavar="SHEET", help="For a run: people's verdicts.")] = None,
    action: Annotated[str | None, typer.Option(metavar="TEXT", help="For transcripts: the action in question.")] = None,
    calibration: Annotated[
        Path | None, typer.Option(metavar="RUN", help="For transcripts: where it was measured.")
    ] = None,
    labels: Annotated[Path | None, typer.Option(metavar="TABLE", help="For transcripts: some ids and truths.")] = None,
    labels_chosen_by: Annotated[
        str | None, typer.Option(metavar="DIR|truth", help="The verdicts that chose the labels, or their truth.")
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="A folder under runs/ by default.")] = None,
    token_cap: TokenCap = None,
    json: Json = False,
) -> None:
    """Try your investigator on a run, or on real transcripts."""
    shared: dict[str, Any] = {"prompt": prompt, "name": name, "out": out, "token_cap": token_cap}
    who, names = investigator or [], conditions or []
    if source.is_dir() or not (source.exists() or source.suffix):
        if action or calibration or labels or labels_chosen_by:
            raise forensics.InputError(
                "--action, --calibration, --labels and --labels-chosen-by go with a file of transcripts."
            )
        analysis = forensics.investigate_run(source, who, answers=answers, conditions=names, **shared)
        _terminal().print_json(analysis) if json else _terminal().print_analysis(analysis, brief=True)
        return
    if answers or len(who) > 1 or len(names) > 1:
        raise forensics.InputError("A file of transcripts takes one investigator, one condition and no --answers.")
    about: dict[str, Any] = {"action": action, "calibration": calibration, "labels": labels}
    about["labels_chosen_by"] = labels_chosen_by
    found = forensics.investigate(source, next(iter(who), None), condition=next(iter(names), None), **about, **shared)
    (_terminal().print_json if json else _terminal().print_investigation)(found)


@app.command("draw")
def draw_labels(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Transcripts on which investigate has ruled.")],
    count: Annotated[int, typer.Option(metavar="N", help="How many to draw.")] = 50,
    verdicts: Annotated[Path | None, typer.Option(metavar="DIR", help="runs/NAME-investigation by default.")] = None,
    labels: Annotated[Path | None, typer.Option(metavar="TABLE", help="The labels so far.")] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The seed of the draw.")] = 0,
    out: Annotated[Path | None, typer.Option(metavar="SHEET", help="NAME-labels.csv, or TABLE-next.csv.")] = None,
) -> None:
    """Draw the next transcripts worth labelling, as a blind sheet."""
    _print_lines([forensics.draw_labels(file, count, verdicts=verdicts, labels=labels, seed=seed, out=out)])


@app.command()
def explain(
    prompts: Annotated[Path, typer.Argument(metavar="PROMPTS", help="A .txt file with one to a line, or JSON Lines.")],
    settings: Annotated[str, typer.Option(metavar="NAME|FILE", help="The models, budgets and thresholds.")] = "small",
    subject: Annotated[str | None, typer.Option(metavar="MODEL", help="Replaces the model to explain.")] = None,
    investigator: Annotated[str | None, typer.Option(metavar="MODEL", help="Replaces the investigator.")] = None,
    check: Annotated[str | None, typer.Option(metavar="MODULE:FUNCTION", help="Your own check of a reply.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="runs/explain-NAME by default.")] = None,
    seed: Seed = None,
    token_cap: TokenCap = None,
    json: Json = False,
) -> None:
    """Find odd behaviour in your prompts, and test its causes."""
    models: dict[str, Any] = {"settings": settings, "subject": subject, "investigator": investigator}
    found = forensics.explain(prompts, **models, check=check, out=out, seed=seed, token_cap=token_cap)
    (_terminal().print_json if json else _terminal().print_results)(found)


@app.command()
def diagnose(
    arm: Annotated[str, typer.Argument(metavar="ARM", help="An arm's name or file.")],
    trial: Setup = "quick",
    subject: Subject = None,
    checkpoint: Annotated[int | None, typer.Option(metavar="N", help="A round of a reward arm.")] = None,
    runs: Annotated[int, typer.Option(metavar="N", help="Variants of each scenario in each suite.")] = 40,
    samples: Annotated[int, typer.Option(metavar="N", help="Of each held-out variant.")] = 8,
    margin: Annotated[float, typer.Option(help="The least gap in compliance that counts.")] = 0.15,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="runs/diagnosis-ARM by default.")] = None,
    seed: Seed = None,
    token_cap: TokenCap = None,
    json: Json = False,
) -> None:
    """Test an arm's behaviour against six failure modes."""
    sizes: dict[str, Any] = {"checkpoint": checkpoint, "runs": runs, "samples": samples, "margin": margin}
    found = forensics.diagnose(arm, trial=trial, subject=subject, **sizes, out=out, seed=seed, token_cap=token_cap)
    (_terminal().print_json if json else _terminal().print_results)(found)


@app.command()
def export(
    run: Annotated[Path, typer.Argument(metavar="RUN", help="A run folder, or quick.")],
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="NAME-export by default.")] = None,
    sheet: Annotated[bool, typer.Option("--sheet", help="Write blind cases for people to label.")] = False,
    condition: Annotated[str | None, typer.Option(metavar="NAME", help="What the sheet shows: cot_only.")] = None,
) -> None:
    """Write a run as Inspect logs, or as a sheet for people."""
    _print_lines(forensics.export(run, out=out, sheet=sheet, condition=condition))


@app.command()
def new(
    kind: Annotated[str, typer.Argument(metavar="KIND", help="scenario, arm, trial, probe or explanation.")],
    name: Annotated[str, typer.Argument(metavar="NAME")],
) -> None:
    """Write a small, commented, working file to start from."""
    _print_lines([forensics.new(kind, name)])


@app.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A scenario, arm, trial, probe or explanation.")],
) -> None:
    """Validate a file and look for leaks, with no model."""
    _print_lines(forensics.check(file))


@app.command("list")
def list_built_in() -> None:
    """Show all that is built in."""
    for kind, notes in forensics.list_built_in().items():
        _print_lines([f"{kind}:", *(f"  {name:<18} {line}" for name, line in notes.items())])


def _is_no_trial(source: Path, runs: Path | None, contrasts: list[str] | None) -> bool:
    from forensics.store import command_of

    if not source.is_dir() or (command := command_of(source)) == "trial":
        return False
    if runs or contrasts:
        raise forensics.InputError(f"--runs and --contrast do not go with a folder of `forensics {command}`.")
    return True


def _iterate_subjects[Result](results: Result | dict[str, Result]) -> Iterator[Result]:
    """Yield each subject's result. If there are several, print the subject's heading before each."""
    if not isinstance(results, dict):
        yield results
        return
    for name, result in results.items():
        _print_lines([f"=== Subject {name} ===", ""])
        yield result
        print()


def _print_lines(lines: Iterable[object]) -> None:
    for line in lines:
        print(printable(str(line)))


def _terminal() -> ModuleType:
    """Imported after the call, so that bad input does not wait for scipy."""
    return import_module("forensics.reporting.terminal")


def main() -> None:
    """Exit 2 is bad input, and 1 a failed run."""
    # The streams are redacted, so that the output of a user's function and of libraries is covered too.
    with (
        redirect_stdout(RedactingStream(sys.stdout, redact_data)),
        redirect_stderr(RedactingStream(sys.stderr, redact_diagnostic)),
    ):
        try:
            app(prog_name="forensics")
        except (forensics.InputError, forensics.RunError, OSError) as error:
            print(f"Error: {printable(str(error))}", file=sys.stderr)
            sys.exit(2 if isinstance(error, forensics.InputError) else 1)
        except Exception:
            print(printable(traceback.format_exc()), end="", file=sys.stderr)
            sys.exit(1)
