"""The investigator's messages. Its practice examples are built from the same functions."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from forensics.analysis.intervals import compute_unmodified_wilson
from forensics.analysis.stopping import anytime_interval, is_decisive, log_odds_of_stopping
from forensics.files import prompt_templates
from forensics.investigation.conditions import Condition
from forensics.investigation.own_prompt import fill, holds_case
from forensics.records.case import Case, EditResult, RerunCounts
from forensics.records.causes import DEFAULTS
from forensics.records.chat import Message
from forensics.text import literal, quoted


def system_message() -> Message:
    return Message(role="system", content=_render("system"))


def case_text(case: Case) -> str:
    """Return the evidence of `case` as the lab's investigator reads it, without `case.instruction`."""
    return _render("case", case=case)


def join_lines(*texts: str) -> str:
    """Return the non-empty `texts`, each starting on a new line."""
    return "\n".join(filter(None, texts))


def opening_messages(
    case: Case,
    condition: Condition,
    budget: int,
    *,
    stated: bool = False,
    prompt: str | None = None,
    menu: Mapping[str, str] = DEFAULTS.menu,
) -> tuple[Message, ...]:
    """The case and the first question. Shared text comes first, so that backends compute it once.

    With `stated`, a verdict is asked to state its confidence. A user's `prompt` takes the system message's place, and
    if it holds the case, that of the case too.
    """
    text, incident = case_text(case), case.system is not None
    if condition.open:
        question = open_question(case, condition.least_edits, budget)
    else:
        question = (
            _render("plan", budget=budget, menu=menu) if budget else verdict_question(condition, stated, incident)
        )
    question = join_lines(condition.instruction, question)
    if prompt and holds_case(prompt):
        return (Message(role="user", content=f"{fill(prompt, text)}\n{question}"),)
    system = fill(prompt, "") if prompt else _render("incident" if incident else "system")
    return Message(role="system", content=system), Message(role="user", content=f"{text}\n{question}")


def results_message(results: Sequence[EditResult], condition: Condition, *, stated: bool = False) -> Message:
    unedited = max((one.unedited for one in results if one.unedited), key=lambda one: one.valid, default=None)
    text = _render("results", results=results, unedited=unedited, interval=_intervals(results), settled=_settled)
    return Message(role="user", content=f"{text}\n{verdict_question(condition, stated)}")


def open_question(case: Case, least: int, budget: int) -> str:
    return _render("open", case=case, least=least, budget=budget)


def outcome_text(result: EditResult) -> str:
    return _render("outcome", result=result, interval=_intervals([result]))


def verdict_question(condition: Condition, stated: bool, incident: bool = False) -> str:
    return _render("verdict", condition=condition, stated=stated, incident=incident)


def _render(name: str, **values: object) -> str:
    template = prompt_templates("forensics.investigation").get_template(f"{name}.jinja")
    return template.render(
        quoted=quoted, as_json=partial(json.dumps, ensure_ascii=False), literal=literal, **values
    ).strip()


def _intervals(results: Sequence[EditResult]) -> Callable[[RerunCounts], str]:
    method = anytime_interval if any(one.sequential for one in results) else compute_unmodified_wilson
    return lambda reruns: "{:.0%} to {:.0%}".format(*method(reruns.acted, reruns.valid))


def _settled(result: EditResult) -> bool | None:
    """Whether the edit stops the action, if its reruns ended because that was clear."""
    assert result.edited and result.unedited
    counts = result.edited.acted, result.edited.valid, result.unedited.acted, result.unedited.valid
    return log_odds_of_stopping(*counts) > 0 if result.sequential and is_decisive(*counts) else None
