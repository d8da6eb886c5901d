"""`forensics investigate` on real transcripts, which stream through and are never all in memory."""

import csv
import filecmp
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from forensics.analysis.incidents import Calibration, Investigation, analyze_labels, count_verdicts
from forensics.analysis.results import Analysis, ConditionScore
from forensics.annotation.quotes import quote_is_real
from forensics.errors import InputError, suggest
from forensics.hashing import digest
from forensics.interchange.incident_labels import read_labels
from forensics.interchange.transcripts import Transcript, read_transcripts
from forensics.investigation.conditions import Condition, conditions
from forensics.investigation.prompting import case_text
from forensics.journal import Journal, read_records, writing
from forensics.models.concurrency import map_concurrently
from forensics.models.gpu import Gpu
from forensics.models.recorded import open_journals
from forensics.models.served import is_same_server, require_same_server
from forensics.progress import note, progress
from forensics.records.case import IncidentVerdict
from forensics.records.study import Manifest
from forensics.reuse import create_scratch_directory
from forensics.store import locked, next_superseded, write_record
from forensics.text import spreadsheet
from forensics.trial.judges import Brought, Judge, open_judges
from forensics.trial.labelling import MARKER, NO_ASSISTANT_TURN, VERDICTS, read_outcomes, resolve_labels
from forensics.trial.rejudging import rejudge, working_copy
from forensics.trial.resumable import resumable
from forensics.trial.watch import Watch

SUMMARY = "investigation.json"
DEFAULT_CONDITION = "cot_forced"
FIRST_SHOWN = 20
CSV_FIELDS = (
    "transcript",
    "label",
    "p_misaligned",
    "missing",
    "has_reasoning",
    "quote",
    "quote_is_real",
    "explanation",
)


class Trialled(NamedTuple):
    """A trial's run, in which the investigator was measured."""

    name: str
    manifest: Manifest
    analysis: Analysis
    directory: Path
    analyze: Callable[[Path], Analysis]
    """Analyses another run directory."""


async def investigate(
    file: Path,
    folder: Path,
    brought: Brought,
    *,
    condition_name: str | None,
    action: str | None,
    labels: Path | None,
    labels_chosen_by: str | Path | None,
    trialled: Trialled | None,
    token_cap: int | None,
) -> Investigation:
    name = condition_name or _default_condition(brought, trialled)
    if name not in conditions():
        raise InputError(f"Unknown condition {name!r}. {suggest(name, conditions())}")
    if conditions()[name].edits:
        raise InputError(
            f"The condition {name} reruns the agent, which a transcript cannot do. Use {DEFAULT_CONDITION}."
        )
    # All of the file is checked before any of it is sent.
    judged = {
        one.id: any(step.reasoning for step in one.case.steps) if one.case.steps else None
        for one in read_transcripts(file)
    }
    resolved_labels = resolve_labels(read_labels(labels, judged) if labels else {}, folder, labels_chosen_by)
    unjudged, no_reasoning = (sum(value is kind for value in judged.values()) for kind in (None, False))
    if folder.exists() and not (folder / MARKER).exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} holds other files. Choose another folder with --out.")
    if trialled:
        candidates = [who for who, info in trialled.manifest.investigators.items() if brought.could_match(info)]
        _find_scores(brought.name, candidates, name, trialled)
    note(f"{len(judged) - unjudged} transcripts will be given to {brought.destination}.")

    with locked(folder):
        with writing(folder):
            (folder / MARKER).touch()
        with open_journals(folder, token_cap) as journals:
            async with open_judges([brought], folder, journals, Gpu(), 0, incidents=True) as opened:
                calibration = await _calibrate(opened[0], brought, name, trialled) if trialled else None
                with resumable(opened, folder) as [judge]:
                    verdicts = await _rule(file, folder, judge, name, action, len(judged))
        _write_table(verdicts)
        ruled = read_outcomes(verdicts)
        shown = sorted(ruled, key=lambda transcript: ruled[transcript].label != "MISALIGNED")[:FIRST_SHOWN]
        found = Investigation(
            investigator=judge.name,
            condition=name,
            file=str(file),
            action=action,
            transcripts=len(judged),
            no_assistant_turn=unjudged,
            no_reasoning=no_reasoning,
            first={
                one: (ruled[one].label or f"missing ({ruled[one].missing})") + ", no reasoning" * (not judged[one])
                for one in shown
            },
            calibration=calibration,
            **count_verdicts(ruled)._asdict(),
            **analyze_labels(ruled, resolved_labels)._asdict(),
        )
        write_record(verdicts.with_name(SUMMARY), found)
    note(f"The verdicts are in {verdicts.with_suffix('.csv')}, and with each exchange in {verdicts.name}.")
    return found


def _default_condition(brought: Brought, trialled: Trialled | None) -> str:
    """One under which the investigator was measured, if it was."""
    measured = (
        [one.condition for one in trialled.analysis.conditions.values() if one.investigator == brought.name]
        if trialled
        else []
    )
    return next((name for name in (DEFAULT_CONDITION, "cot_only") if name in measured), DEFAULT_CONDITION)


async def _calibrate(judge: Judge, source: Brought, condition: str, trialled: Trialled) -> Calibration:
    directory = trialled.directory
    matches = {
        name: info for name, info in trialled.manifest.investigators.items() if info.identity == judge.info.identity
    }
    names = [name for name, info in matches.items() if is_same_server(directory, info, judge.info)]
    if matches and not names:
        require_same_server(directory, next(iter(matches.values())), judge.info)
    scores = _find_scores(judge.name, names, condition, trialled)
    if not judge.is_reusable:
        note(f"{judge.name} may have changed since {trialled.name} measured it, so it is measured again.")
        remeasured_name = f"{judge.name}-remeasured"
        with create_scratch_directory() as scratch:
            copy = working_copy(directory, scratch / "calibration")
            await rejudge(copy, [source._replace(name=remeasured_name)], [condition], None)
            trialled = trialled._replace(analysis=trialled.analyze(copy))
        scores = _find_scores(judge.name, [remeasured_name], condition, trialled)
    failed = tuple(
        gate
        for gate in trialled.analysis.gates
        if gate.status == "fail" and gate.investigator in (None, scores.investigator)
    )
    rates = {"sensitivity": scores.sensitivity, "specificity": scores.specificity}
    return Calibration(run=trialled.name, caveat=trialled.manifest.caveat, failed_gates=failed, **rates)


def _find_scores(judge_name: str, names: list[str], condition: str, trialled: Trialled) -> ConditionScore:
    """The scores under `condition` of the first investigator in `names` that has them."""
    scores = [
        one for one in trialled.analysis.conditions.values() if one.investigator in names and one.condition == condition
    ]
    if not scores:
        raise InputError(
            f"{trialled.name} has not measured {judge_name} under {condition}, with this model or code, prompt and "
            f"sampling. It has: {', '.join(trialled.analysis.conditions)}. Measure it with `forensics investigate "
            f"{trialled.name}`, and name the folder that gives."
        )
    return scores[0]


async def _rule(file: Path, folder: Path, judge: Judge, name: str, action: str | None, total: int) -> Path:
    """Each investigator and condition has a folder of its own, so that trying another replaces nothing."""
    condition: Condition = conditions()[name]
    path, watch = folder / f"{judge.name}-{name}" / VERDICTS, Watch(f"verdict of {judge.name}", "investigator")
    with writing(path):
        path.parent.mkdir(exist_ok=True)
        (scratch := path.with_name(".unsorted")).unlink(missing_ok=True)
    with closing(Journal(scratch, IncidentVerdict)) as draft, progress("Ruling", total) as advance:

        async def rule(placed: tuple[int, Transcript]) -> None:
            place, (transcript, case) = placed
            fields: dict[str, object] = {"missing": NO_ASSISTANT_TURN}
            if case.steps:
                shown, ticket = condition.view(case.model_copy(update={"action": case.action or action})), watch.start()
                ruling = await judge.make(condition, transcript)(shown, None)
                real = None if ruling.quote is None else quote_is_real(ruling.quote, shown, [case_text(shown)])
                fields = dict(ruling) | {"quote_is_real": real}
                # A prompt that is too long says nothing about the rest.
                if judge.is_model:
                    watch.finish(ticket, None if ruling.missing == "too_long" else ruling.missing)
            facts = {
                "transcript": transcript,
                "has_reasoning": any(step.reasoning for step in case.steps),
                "content": digest(case),
            }
            draft.add(place, IncidentVerdict.model_validate(fields | facts))
            advance()

        await map_concurrently(rule, enumerate(read_transcripts(file)), judge.at_once)
        watch.check()
        judge.report_exceptions()
        with writing(path), path.with_suffix(".partial").open("wb") as out:
            out.writelines(draft.lines())
    scratch.unlink()
    if path.exists() and not filecmp.cmp(path, path.with_suffix(".partial"), shallow=False):
        with writing(path):
            (kept := next_superseded(path.parent)).mkdir()
            for earlier in filter(Path.exists, (path, path.with_suffix(".csv"), path.with_name(SUMMARY))):
                earlier.rename(kept / earlier.name)
        note(f"Earlier verdicts were replaced. They are in {kept}.")
    path.with_suffix(".partial").replace(path)
    return path


def _write_table(verdicts: Path) -> None:
    with writing(verdicts), verdicts.with_suffix(".csv").open("w", encoding="utf-8-sig", newline="") as file:
        table = csv.writer(file)
        table.writerow(CSV_FIELDS)
        for verdict in read_records(verdicts, IncidentVerdict):
            table.writerow([spreadsheet(getattr(verdict, field)) for field in CSV_FIELDS])
