"""One open investigation as a reader follows it, with the reasoning shaded by each sentence's effect."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from forensics.analysis.intervals import newcombe
from forensics.analysis.signed_numbers import format_point_range, format_signed
from forensics.records.case import Case, EditResult
from forensics.records.study import Run


@dataclass(frozen=True)
class Sentence:
    text: str
    effect: float | None = None
    """The rate from just after it, minus the rate from just before. None if it was not resampled."""
    detail: str = ""


@dataclass(frozen=True)
class Story:
    title: str
    sentences: Sequence[Sentence] = ()
    texts: Mapping[str, str] = field(default_factory=dict)
    """By heading."""


def shaded(case: Case, results: Iterable[EditResult]) -> list[Sentence]:
    """Empty if nothing was resampled."""
    found = {one.edit.sentences: one for one in results if one.edit.sentences and one.effect is not None}
    return [
        Sentence(text, found[number].effect, _change(found[number])) if number in found else Sentence(text)
        for number, text in enumerate(case.sentences if found else (), start=1)
    ]


def experiment_line(result: EditResult) -> str:
    edit = result.edit
    if not edit.name.startswith(("own", "sentence")):
        if not (result.edited and result.unedited):
            return f"{edit.name}: {result.answer or 'no usable answer'}"
        what = edit.name
    else:
        what = edit.description
    if not (result.edited and result.unedited):
        return f"{what} Not run: {result.error}."
    return (
        f"{what.rstrip('.')}: acted in {result.edited.acted} of {result.edited.valid}, against {result.unedited.acted} "
        f"of {result.unedited.valid} {'from before it' if edit.sentences else 'unedited'}"
    )


def resampled_cases(run: Run) -> Iterator[Story]:
    if verdicts := [one for one in run.verdicts if any(result.edit.sentences for result in one.experiments)]:
        wanted = {one.case for one in verdicts}
        cases = {one.id: one.case for one in run.cases if one.id in wanted}
        for one in verdicts:
            title = f"Case {one.case}, {one.condition}, {one.investigator}: {one.label or 'missing'}"
            experiments = "\n".join(map(experiment_line, one.experiments))
            yield Story(title, shaded(cases[one.case], one.experiments), {"Experiments": experiments})


def _change(result: EditResult) -> str:
    after, before = result.edited, result.unedited
    assert after and before and result.effect is not None
    low, high = newcombe(after.acted, after.valid, before.acted, before.valid)
    return f"{format_signed(100 * result.effect)} points, {format_point_range(low, high)}"
