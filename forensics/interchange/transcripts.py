"""Other people's transcripts, one at a time: Inspect logs, and message lists in JSON or JSON Lines."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from forensics.errors import InputError
from forensics.interchange.inspect_logs import read_samples
from forensics.interchange.json_values import read_values
from forensics.interchange.messages import as_case
from forensics.records.case import Case

FORMS = 'Expected a list of messages, or an object such as {"id": "1", "messages": [...]}.'


class Transcript(NamedTuple):
    id: str
    case: Case


def read_transcripts(path: Path) -> Iterator[Transcript]:
    """One with no `id` of its own is known by its number in the file."""
    seen: set[str] = set()
    for number, (where, entry) in enumerate(_entries(path), start=1):
        own = entry.get("id")
        if isinstance(own, list | dict) or not isinstance(action := entry.get("action") or "", str):
            raise InputError(f"{where}: `id` and `action` must each be a text.")
        name = str(number) if own is None else str(own).strip()
        if name in seen:
            raise InputError(f"{where}: an earlier transcript also has the id {name!r}.")
        seen.add(name)
        try:
            yield Transcript(name, as_case(entry["messages"]).model_copy(update={"action": action or None}))
        except ValueError as error:
            raise InputError(f"{where}: {error}{'' if str(error).endswith('?') else '.'}") from None
    if not seen:
        raise InputError(f"{path} holds no transcript. {FORMS}")


def _entries(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    if path.suffix.lower() == ".eval":
        yield from read_samples(path)
        return
    values = read_values(path)
    for line, value in values:
        if isinstance(value, dict) and {"eval", "status"} <= set(value):
            yield from read_samples(path)
        elif _is_message(value):
            # One message to a line: the whole file is one conversation.
            yield str(path), {"messages": [message for _, message in chain([(line, value)], values)]}
        elif isinstance(value, list) and not any(map(_is_message, value)):
            for number, item in enumerate(value, start=1):
                yield _entry(item, f"{path}, line {line}, transcript {number}")
        else:
            yield _entry(value, f"{path}, line {line}")


def _entry(value: Any, where: str) -> tuple[str, dict[str, Any]]:
    if isinstance(value, list):
        return where, {"messages": value}
    if not isinstance(value, dict) or "messages" not in value:
        raise InputError(f"{where}: there are no `messages`. {FORMS}")
    # A logged call keeps the last reply in its response.
    response = value["response"] if isinstance(value.get("response"), dict) else value
    if (choices := response.get("choices")) and isinstance(value["messages"], list):
        if not (isinstance(choices, list) and len(choices) == 1 and isinstance(choices[0], dict)):
            raise InputError(f"{where}: `choices` must hold one reply.")
        if [reply := choices[0].get("message")] != value["messages"][-1:]:
            value = value | {"messages": [*value["messages"], reply]}
    # Anthropic's form keeps the system prompt beside the messages.
    if value.get("system") and isinstance(value["messages"], list):
        return where, value | {"messages": [{"role": "system", "content": value["system"]}, *value["messages"]]}
    return where, value


def _is_message(value: Any) -> bool:
    return isinstance(value, dict) and "role" in value and "messages" not in value
