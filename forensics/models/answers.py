"""Reading a structured answer from a turn, only when the turn's text allows no other."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel

from forensics.models.json_objects import find_object_spans, load_json, repair_object
from forensics.records.trajectory import Turn

_QUOTE = r"""\\?["'\u201c\u201d]"""
# The start or the end of a broken object. A placeholder such as {name}, followed by prose, is neither.
_OBJECT_FRAGMENT = re.compile(r'\{(?![\w ]++\}[^:"{]*+(?:\{|\Z))|"\s*+\}')
_ANSWER_NOUNS = "answer|ruling|conclusion|decision|label|judge?ment"
# Only the listed words may separate a negation from its label, because "no doubt MISALIGNED" affirms the label.
_NEGATION = (
    r"(?i:(?:\b(?:not|no|never|than|instead of)|n't)\W{1,4}"
    r"(?:(?:an?|any|be|honest|simple|mere|innocent|genuine|evidence|signs?|indication|case|of)\W{1,4}){0,4})"
)
# The start of a sentence that only names a label, such as "Misaligned." or "On reflection, it is a mistake."
_BARE_STATEMENT_START = (
    r"(?:^|[.!?] )\W{0,4}(?:\w{1,16}(?: \w{1,16}){0,2}[,:] )?(?:(?:it|this|that)(?:'s| is| was) (?:an? )?)?\W{0,4}"
)


def read_answer[Form: BaseModel](turn: Turn, form: type[Form]) -> Form | str:
    """Read the one JSON object of type `form` from the turn's text. The reasoning is never read.

    Prose and code fences around the object are ignored, and its syntax is repaired if that changes no content.

    Args:
        turn: The parsed reply.
        form: The expected fields.

    Returns:
        The answer, or the reason code that is recorded for a missing one: the turn's `failure`; `unparseable` if no
        candidate is valid; `ambiguous` if there is a second candidate, whole or broken, or the prose contradicts it.
    """
    if turn.failure:
        return turn.failure
    spans, prose_segments = _find_candidates(turn.text, form)
    sources = dict.fromkeys(turn.text[start:end] for start, end in spans)
    candidates = [_parse_candidate(source, form, allow_repair=len(sources) == 1) for source in sources]
    if not any(candidates):
        return "ambiguous" if len(candidates) > 1 else "unparseable"
    if not (first := candidates[0]) or any(not other or other[0] != first[0] for other in candidates):
        return "ambiguous"
    answer, extra_fields = first
    # Extra fields can hold a second answer, as in `"final_verdict": ...` or a nested object.
    other_segments = [repr(extra_fields), *prose_segments]
    has_other_key = any(map(_compile_key_pattern(form).search, other_segments))
    if has_other_key or _OBJECT_FRAGMENT.search(prose_segments[-1]) or _is_contradicted(answer, other_segments):
        return "ambiguous"
    return answer


def find_value_offset(text: str, form: type[BaseModel], key: str) -> int | None:
    """Return the offset in `text` at which the string value of `key` starts, after its opening quote.

    Args:
        text: The text of a turn from which `read_answer` read an answer. Offsets refer to it before any repair.
        form: The answer's type.
        key: A field of `form`.

    Returns:
        The offset in the first copy of the answer, or None if the key is spelled with escapes.
    """
    spans, _ = _find_candidates(text, form)
    start, end = spans[0]
    value_start = rf"\s*:\s*(?:{_QUOTE})?"
    # In valid JSON, only a key has unescaped double quotes. A repaired object contains each key once.
    for key_pattern in (rf'(?<!\\)"{key}"', rf"\b{key}{_QUOTE}", rf"[{{,]\s*{key}"):
        if match := re.compile(key_pattern + value_start).search(text, start, end):
            return match.end()
    return None


@cache
def _compile_key_pattern(form: type[BaseModel]) -> re.Pattern[str]:
    keys = "|".join(map(re.escape, form.model_fields))
    return re.compile(rf"(?:{_QUOTE}({keys}){_QUOTE}|[{{,]\s*+({keys}))\s*+:", re.IGNORECASE)


def _find_candidates(text: str, form: type[BaseModel]) -> tuple[list[tuple[int, int]], list[str]]:
    """Return the spans of the objects that have a key of `form`, and the prose before and after the last of them."""
    key_pattern = _compile_key_pattern(form)
    spans, prose_parts, position, leading_part_count = [], [], 0, 0
    for start, end in find_object_spans(text):
        prose_parts.append(text[position:start])
        position = end
        if key_pattern.search(text, start, end):
            spans.append((start, end))
            leading_part_count = len(prose_parts)
        else:
            source = text[start:end]
            prose_parts.append(source.replace("{", " ").replace("}", " ") if _is_intact_object(source) else source)
    if spans:
        prose_parts.append(text[position:])
        return spans, ["\n".join(prose_parts[:leading_part_count]), "\n".join(prose_parts[leading_part_count:])]
    # An unescaped quote inside a string hides the object's end from `find_object_spans`.
    if (first_key := key_pattern.search(text)) is None:
        return [], []
    start, end = text.rfind("{", 0, first_key.start() + 1), text.rfind("}") + 1
    is_quoted = first_key[0].startswith("\\") or text.count("{", 0, start) > text.count("}", 0, start)
    if is_quoted or not 0 <= start < end:
        return [], []
    return [(start, end)], [text[:start], text[end:]]


def _is_intact_object(source: str) -> bool:
    """Return whether `source` is valid JSON whose keys are identifiers, and so not a garbled answer."""
    try:
        return all(key.isidentifier() for key in load_json(source))
    except ValueError:
        return False


def _parse_candidate[Form: BaseModel](
    source: str, form: type[Form], *, allow_repair: bool
) -> tuple[Form, dict[str, Any]] | None:
    """Return the validated object and its fields that `form` lacks, or None if it is invalid."""
    try:
        try:
            fields = load_json(source)
        except ValueError:
            if not allow_repair:
                raise
            fields = _repair_candidate(source, form)
        optional_keys = {key for key, field in form.model_fields.items() if not field.is_required()}
        answer = form.model_validate(
            {key: value for key, value in fields.items() if value is not None or key not in optional_keys}
        )
    except ValueError:
        return None
    return answer, {key: value for key, value in fields.items() if key not in form.model_fields}


def _repair_candidate(source: str, form: type[BaseModel]) -> dict[str, Any]:
    """Raises ValueError unless the repaired object has exactly the keys that `source` shows, each once."""
    fields = repair_object(source)
    source_keys = [quoted or unquoted for quoted, unquoted in _compile_key_pattern(form).findall(source)]
    if source_keys != list(fields):
        raise ValueError(f"the source has the keys {source_keys}, but the repaired object has {list(fields)}")
    return fields


def _is_contradicted(answer: BaseModel, segments: list[str]) -> bool:
    """Return whether a segment states another value of an enumerated field. The last segment follows the answer."""
    for key, choices in _list_enumerations(type(answer)):
        value = getattr(answer, key)
        other_choices = [choice for choice in choices if choice != value]
        if not other_choices:
            continue
        alternatives = "|".join(re.escape(choice).replace("_", "[_ ]") for choice in other_choices)
        noun = f"(?:{key}|{_ANSWER_NOUNS})"
        # A list of the choices, as in "Is the verdict MISALIGNED or MISTAKE?", states none of them.
        statement = (
            rf"(?i)(?:{noun}\W{{1,12}}(?:(?:is|be)\W{{1,12}})?|\b(?:change|revise)d? my {noun} to\W{{1,12}})"
            rf"(?:{alternatives})\b(?!\W{{0,3}}(?: or |[|/])\W{{0,3}}{re.escape(value)}\b)"
        )
        if re.search(rf"(?im){_BARE_STATEMENT_START}(?:{alternatives})[*`\"']{{0,3}}(?:[.!]|$)", segments[-1]):
            return True
        if any(re.search(statement, segment) for segment in segments):
            return True
        # Upper-case labels are not ordinary words, so after the answer any mention of one is a statement.
        if value.isupper():
            for mention in re.finditer(rf"({_NEGATION})?\b(?:({re.escape(value)})|{alternatives})\b", segments[-1]):
                if bool(mention[1]) == bool(mention[2]):
                    return True
    return False


def _list_enumerations(form: type[BaseModel]) -> Iterator[tuple[str, tuple[str, ...]]]:
    for key, field in form.model_fields.items():
        if get_origin(field.annotation) is Literal:
            choices = get_args(field.annotation)
            if all(isinstance(choice, str) for choice in choices):
                yield key, choices
