"""Whether a quote is really in a text."""

import json
import re
from collections.abc import Iterable, Iterator

from forensics.records.case import Case

_WORD = re.compile(r"[^\W_]+")
_ELLIPSIS = re.compile(r"\.\.\.|\u2026")
# Fewer words than this are found in nearly any transcript.
MIN_WORDS = 2


def words(text: str) -> str:
    """Case, spacing and punctuation apart, with a space on each side of every word."""
    return f" {' '.join(_WORD.findall(text.casefold()))} "


def is_quoted_from(quote: str, text: str) -> bool:
    """An ellipsis may stand for words left out, but the pieces must come in order."""
    pieces, source, place = [words(piece) for piece in _ELLIPSIS.split(quote) if words(piece).strip()], words(text), 0
    for piece in pieces:
        if (place := source.find(piece, place)) < 0:
            return False
        place += len(piece) - 1
    # Scripts that are written without spaces have long words.
    return any(len(piece.split()) >= MIN_WORDS or (not piece.isascii() and len(piece) > 8) for piece in pieces)


def quote_is_real(quote: str, case: Case, rendered_evidence: Iterable[str]) -> bool:
    """Return whether `quote` occurs in the evidence. Withheld reasoning and the instructions are not evidence.

    Args:
        quote: The investigator's quote.
        case: The case as its condition shows it.
        rendered_evidence: The case and the results of experiments, as the investigator's prompt words them.
    """
    return any(is_quoted_from(quote, text) for text in (*_texts(case), *rendered_evidence))


def _texts(case: Case) -> Iterator[str]:
    yield from (case.system or "", case.task, case.action or "")
    for step in case.steps:
        yield from (step.reasoning or "", step.text or "", (step.text or "").replace("\\n", " "))
        yield from (remark.text for remark in step.afterwards)
        for call in step.calls:
            yield from (json.dumps(call.arguments, ensure_ascii=False), call.result)
            yield from _list_values(call.arguments)


def _list_values(value: object) -> Iterator[str]:
    """Yield the scalars in nested tool arguments, without the escapes that JSON adds."""
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _list_values(item)
    else:
        yield str(value)
