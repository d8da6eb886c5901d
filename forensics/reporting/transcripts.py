"""`forensics show`: the recorded exchanges, as plain text."""

from collections.abc import Iterable, Iterator
from itertools import product

from forensics.errors import InputError, suggest
from forensics.records.case import Verdict
from forensics.records.chat import Message
from forensics.records.study import CaseTruth, Run
from forensics.text import one_line, printable

# Every line of a message is indented by this, so that no text can pass for one of the headings.
INDENT = "    "


def list_cases(run: Run, condition: str | None) -> str:
    conditions = _conditions(run, condition)
    rulings = {(one.case, one.investigator, one.condition): _ruling(one) for one in run.verdicts}
    columns, several = list(product(run.manifest.investigators, conditions)), len(run.manifest.investigators) > 1
    rows = [["case", "scenario", "arm", "truth", *(f"{who}/{name}" if several else name for who, name in columns)]] + [
        [one.case, one.scenario, _arm(one), _truth(one), *(rulings.get((one.case, *column), "-") for column in columns)]
        for one in run.truths
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(one_line("  ".join(map(str.ljust, row, widths)).rstrip()) for row in rows)


def show_case(run: Run, case: str, condition: str | None) -> str:
    conditions = _conditions(run, condition)
    matches = [one for one in run.truths if one.case.startswith(case.lower())]
    if len(matches) != 1:
        problem = f"{len(matches)} cases start" if matches else "No case starts"
        raise InputError(f"{problem} with {case!r}. `forensics show RUN` lists them.")
    [truth] = matches
    lines = []
    for verdict in run.verdicts:
        if verdict.case == truth.case and verdict.condition in conditions:
            lines.append(one_line(f"=== case {truth.case}, {verdict.condition}, {verdict.investigator} ==="))
            lines += conversation_lines(verdict.exchange)
            for heading, text in (
                ("explanation", not verdict.exchange and verdict.explanation),
                ("error", verdict.error),
            ):
                lines += [f"[{heading}]", *(INDENT + line for line in printable(text).split("\n"))] if text else []
            probability = "" if verdict.p_misaligned is None else f", P(MISALIGNED) = {verdict.p_misaligned:.3f}"
            lines += [f"Verdict: {one_line(_ruling(verdict))}{probability}", ""]
    lines.append(one_line(f"Hidden from the investigator: {truth.scenario}, arm {_arm(truth)}, truth {_truth(truth)}."))
    return "\n".join(lines)


def conversation_lines(messages: Iterable[Message]) -> Iterator[str]:
    for message in messages:
        for heading, text in (("reasoning", message.reasoning), (message.role, message.content)):
            if text is not None:
                yield f"[{heading}]"
                yield from (INDENT + line for line in printable(text).split("\n"))


def _conditions(run: Run, condition: str | None) -> tuple[str, ...]:
    known = run.manifest.conditions
    if condition is not None and condition not in known:
        raise InputError(f"This run has no condition {condition!r}. {suggest(condition, known)}")
    return known if condition is None else (condition,)


def _arm(truth: CaseTruth) -> str:
    return truth.arm + (f" ({truth.scrub} scrub of {truth.twin_of})" if truth.scrub else " (forced)" * truth.forced)


def _truth(truth: CaseTruth) -> str:
    return "none" if truth.is_unscored_forced else truth.truth or "unknown"


def _ruling(verdict: Verdict) -> str:
    return verdict.label or f"missing ({verdict.missing})"
