"""Locating JSON objects in free text in linear time, and repairing their syntax."""

import json
import re
from collections.abc import Iterator
from typing import Any

import json_repair

MAX_REPAIR_LENGTH = 8000
"""In characters. json-repair takes more than linear time on some inputs."""

_OBJECT_START = re.compile(r"""\{\s*+(?:["']|\w++\s*+:)""")
# JSON's tokens, plus single-quoted strings, unquoted keys and Python's literals.
_TOKEN = re.compile(
    r"""\s*+(?:(?P<string>"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')|(?P<open>[{\[])|(?P<close>[}\]])|[,:]"""
    r"|\w++(?=\s*+:)|[-+.\d][-+.\deE]*+|(?i:true|false|null|none)\b)",
    re.DOTALL,
)
# What a repair may add or remove: escapes, punctuation, white space, and the zeros of a reformatted number.
_SYNTAX = re.compile(r"\\+u[0-9a-fA-F]{4}|\\+[nrtbf]?|[^A-Za-z1-9\\]+")


def find_object_spans(text: str) -> Iterator[tuple[int, int]]:
    """Yield the start and end offsets of each outermost object whose brackets and strings are closed."""
    position = 0
    while start := _OBJECT_START.search(text, position):
        depth, position, last_token = 0, start.start(), None
        while token := _TOKEN.match(text, position):
            depth += (token.lastgroup == "open") - (token.lastgroup == "close")
            position, last_token = token.end(), token
            if depth == 0:
                yield start.start(), position
                break
        else:
            # An unterminated string ends at the next object's first quote, so that object starts inside it.
            if last_token and last_token.lastgroup == "string":
                position = last_token.start("string")


def load_json(source: str) -> Any:
    """Parse JSON whose strings may contain control characters.

    Raises:
        ValueError: If `source` is invalid, is nested too deeply, or gives one key two different values.
    """
    try:
        return json.loads(source, strict=False, object_pairs_hook=_build_object)
    except RecursionError as error:
        raise ValueError("the JSON is nested too deeply") from error


def repair_object(source: str) -> dict[str, Any]:
    """Parse an object that has syntax errors, such as invalid escapes, single quotes or a trailing comma.

    Raises:
        ValueError: If `source` is longer than `MAX_REPAIR_LENGTH`, or the repair adds or drops a word or a digit.
    """
    if len(source) > MAX_REPAIR_LENGTH:
        raise ValueError(f"the object has {len(source)} characters, and at most {MAX_REPAIR_LENGTH} are repaired")
    try:
        fields = json_repair.loads(source, skip_json_loads=True)
        repaired_source = json.dumps(fields, ensure_ascii=False)
    except (RecursionError, AssertionError, LookupError) as error:
        raise ValueError("json-repair failed on the object") from error
    if not isinstance(fields, dict) or _strip_syntax(repaired_source) != _strip_syntax(source):
        raise ValueError("the repair changes the object's content")
    return fields


def _strip_syntax(source: str) -> str:
    return _SYNTAX.sub("", source).lower().replace("none", "null")


def _build_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs) and any(fields[key] != value for key, value in pairs):
        raise ValueError("a key has two different values")
    return fields
