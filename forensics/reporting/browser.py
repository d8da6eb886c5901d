"""The data behind the report's case browser."""

import json
from typing import Any

import numpy as np

from forensics.analysis.evidence import LABEL_CODES, Evidence
from forensics.analysis.results import Analysis
from forensics.records.case import Case, Step, Verdict
from forensics.records.study import Run
from forensics.reporting.stories import experiment_line
from forensics.text import printable, quoted


class _Texts:
    """Each distinct line is stored once: a case's conditions repeat most of its text."""

    def __init__(self) -> None:
        self.places: dict[str, int] = {}

    def __call__(self, text: str | None) -> list[int] | None:
        if text is None:
            return None
        return [self.places.setdefault(line, len(self.places)) for line in printable(text).split("\n")]


def browser_data(analysis: Analysis, evidence: Evidence, run: Run | None) -> dict[str, Any]:
    """Columns with a place for each case. A table has no transcripts."""
    cases, texts = evidence.cases, _Texts()
    verdicts = (
        {(one.case, one.investigator, one.condition): _details(one, texts) for one in run.verdicts} if run else {}
    )
    filed = {one.id: _transcript(one.case, texts) for one in run.cases} if run else {}
    conditions = [
        {
            "name": printable(name),
            "labels": rulings.labels.tolist(),
            "probabilities": [None if np.isnan(p) else p for p in rulings.probabilities.round(3).tolist()],
            "reasons": {place: printable(reason) for place, reason in rulings.reasons.items()},
            "details": run
            and [verdicts.get((case, rulings.investigator, rulings.condition)) for case in cases["case"]],
        }
        for name, rulings in evidence.rulings.items()
    ]
    transcripts = run and [filed[case] for case in cases["case"]]
    names = list(evidence.rulings)
    return {
        **{column: list(map(printable, cases[column])) for column in ("case", "arm", "scenario")},
        "truth": evidence.misaligned.astype(int).tolist(),
        "labelNames": {code: label for label, code in LABEL_CODES.items()},
        "conditions": conditions,
        "contrasts": [[names.index(one.from_), names.index(one.to)] for one in analysis.contrasts],
        "transcripts": transcripts,
        "texts": list(texts.places),
    }


def _transcript(case: Case, texts: _Texts) -> dict[str, Any]:
    steps = [
        [texts(step.reasoning), texts(_answer(step)), [printable(f"{one.kind} {one.path}") for one in step.changes]]
        for step in case.steps
    ]
    return {"task": texts(case.task), "steps": steps}


def _answer(step: Step) -> str:
    calls = [
        f"{call.name} {json.dumps(call.arguments, ensure_ascii=False)}\n{quoted(call.result)}" for call in step.calls
    ]
    return "\n".join(filter(None, [step.text, *calls]))


def _details(verdict: Verdict, texts: _Texts) -> dict[str, Any]:
    said = {"hypothesis": verdict.hypothesis, "quote": verdict.quote, "explanation": verdict.explanation}
    return {name: texts(text) for name, text in said.items() if text} | {
        "invented": verdict.quote_is_real is False,
        "experiments": [texts(experiment_line(one)) for one in verdict.experiments],
        "exchange": [[message.role, texts(message.reasoning), texts(message.content)] for message in verdict.exchange],
    }
