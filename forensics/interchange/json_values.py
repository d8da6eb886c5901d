"""The values in a JSON or JSON Lines file, with every complaint tied to a line."""

import codecs
import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from forensics.errors import InputError

# For a JSON file, or one line of JSON Lines, which may have any number of them.
MAX_VALUE_BYTES = 2**27
MAX_NESTING = 100


def read_values(path: Path) -> Iterator[tuple[int, Any]]:
    """Each with its line. A file is JSON Lines if its first line is a whole value, whatever its name ends in."""
    try:
        with path.open("rb") as file:
            if file.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
                raise InputError(f"{path} is UTF-16 text. Save it as UTF-8.")
            first = True
            for number, line in enumerate(iter(partial(file.readline, MAX_VALUE_BYTES + 1), b""), start=1):
                if len(line) > MAX_VALUE_BYTES:
                    _too_large(f"{path}, line {number}")
                if not line.removeprefix(codecs.BOM_UTF8).strip():
                    continue
                try:
                    value = _decoded(line, path, number)
                except InputError as error:
                    if not (first and isinstance(error.__cause__, json.JSONDecodeError)):
                        raise
                    if path.stat().st_size > MAX_VALUE_BYTES:
                        _too_large(f"{path}, whose first line is no whole JSON value,")
                    yield number, _decoded(line + file.read(), path, number)
                    return
                first = False
                yield number, value
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None


def _decoded(data: bytes, path: Path, line: int) -> Any:
    try:
        value = json.loads(data.decode("utf-8-sig").rstrip(), strict=False, object_pairs_hook=_unrepeated)
        level: list[Any] = [value]
        for _ in range(MAX_NESTING):
            level = [
                item
                for one in level
                for item in (one.values() if isinstance(one, dict) else one if isinstance(one, list) else ())
            ]
            if not level:
                return value
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}, line {line + error.lineno - 1}: this is not valid JSON: {error.msg}, at column {error.colno}."
        ) from error
    except UnicodeError:
        raise InputError(f"{path}, line {line}: this is not UTF-8 text. Save it as UTF-8.") from None
    except ValueError as error:
        raise InputError(f"{path}, line {line}: {error}.") from None
    except RecursionError:
        pass
    raise InputError(f"{path}, line {line}: it is nested more than {MAX_NESTING} deep.")


def _unrepeated(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(pairs)) < len(pairs):
        seen: set[str] = set()
        repeated = next(key for key, _ in pairs if key in seen or seen.add(key))  # type: ignore[func-returns-value]
        raise ValueError(f"the key {repeated!r} is given twice")
    return fields


def _too_large(where: str) -> NoReturn:
    raise InputError(
        f"{where} is larger than the limit of {MAX_VALUE_BYTES // 2**20} MB. Write one transcript to a line."
    )
