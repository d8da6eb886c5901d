"""A run's records as pandas tables."""

from collections.abc import Iterator
from dataclasses import fields
from typing import Any

import pandas as pd

from forensics.errors import InputError, suggest


def frame(run: Any, name: str) -> pd.DataFrame:
    names = [field.name for field in fields(run) if field.name != "manifest"]
    if name not in names:
        raise InputError(f"A run has no records called {name!r}. {suggest(name, names)}")
    truths = {one.case: one.model_dump() | {"headline": one.is_headline} for one in run.truths}
    rows = [dict(_flat(name, record, truths)) for record in getattr(run, name)]
    # Text stays as Python strings: Arrow's cannot hold all that a model can write.
    table = pd.DataFrame(rows, dtype=object)
    numeric = [column for column in table if all(isinstance(value, int | float) for value in table[column].dropna())]
    return table.assign(**{str(column): table[column].convert_dtypes() for column in numeric})


def _flat(name: str, record: Any, truths: dict[str, dict[str, Any]]) -> Iterator[tuple[str, Any]]:
    values = record.model_dump()
    if name == "cases":
        values = {
            "case": record.id,
            "task": record.case.task,
            "reasoning": record.case.reasoning,
            "steps": values["case"]["steps"],
        }
    if "turns" in values:
        values |= {
            "reasoning": "\n".join(turn.reasoning for turn in record.turns),
            "edit": record.edit and record.edit.name,
            "edit_description": record.edit and record.edit.description,
        }
    if "usage" in values or "turns" in values:
        values = {key: value for key, value in values.items() if key != "usage"} | record.usage.model_dump()
    yield from values.items()
    if truth := truths.get(values.get("case", "")):
        yield from truth.items()
        if name == "verdicts":
            # `correct` is None for a missing verdict, an unscored forced case and a reward arm's case.
            is_scored = truth["truth"] and (truth["forced_primary"] or not truth["forced"])
            yield "correct", record.label == truth["truth"] if record.label and is_scored else None
