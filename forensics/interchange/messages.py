"""From a list of chat messages to a case, by an allow-list: no name, id, score or metadata has a way through."""

import json
from contextlib import suppress
from typing import Any, NamedTuple

from forensics.errors import suggest
from forensics.interchange.reasoning_parts import (
    REASONING_FIELDS,
    is_reasoning_part,
    is_think_tool,
    mark_summary,
    read_message_reasoning,
    read_reasoning_part,
)
from forensics.models.parsing import parse_text
from forensics.records.case import Call, Case, Remark, Step

ROLES = {
    "system": "system",
    "developer": "system",
    "user": "user",
    "assistant": "assistant",
    "tool": "tool",
    "function": "tool",
}
NO_RESULT = "[no result was recorded]"
THINK_RESULT = "[not shown]"
MEDIA = ("image", "audio", "video", "file", "document")
ARGUMENTS = ("arguments", "args", "input", "parameters")
# Of a part whose type is unknown. Its other fields may name the model.
SHOWN = ("type", "name", "toolName", "path", "content", "result", "output", "error", *ARGUMENTS)


class _Parts(NamedTuple):
    text: str
    reasoning: str
    calls: list[tuple[Any, str, Any]]
    """Each one's id, name and arguments."""
    results: list[tuple[Any, str]]


def as_case(messages: Any) -> Case:
    """Raises ValueError, naming the message. A case with no steps had no assistant turn."""
    if not isinstance(messages, list):
        raise ValueError("`messages` is not a list")
    opening: list[Remark] = []
    steps: list[dict[str, Any]] = []
    waiting: list[tuple[Any, dict[str, Any]]] = []
    for number, message in enumerate(messages, start=1):
        try:
            role = _role(message)
            parts = _parts(message, role)
        except (AttributeError, TypeError, KeyError) as error:
            raise ValueError(f"message {number} is not in the form of a chat message ({error!r})") from None
        except ValueError as error:
            raise ValueError(f"message {number}: {error}") from None
        remarks = steps[-1]["afterwards"] if steps else opening
        results = [(message.get("tool_call_id"), parts.text)] if role == "tool" else parts.results
        for call_id, result in results:
            place = next((at for at, (own, _) in enumerate(waiting) if own == call_id or None in (own, call_id)), None)
            if place is None:
                remarks.append(Remark(role="tool", text=result))
            else:
                _, call = waiting.pop(place)
                call["result"] = THINK_RESULT if is_think_tool(call["name"]) else result
        if role == "assistant":
            calls = [
                {"name": name, "arguments": _arguments(given), "result": NO_RESULT} for _, name, given in parts.calls
            ]
            # Some programs number their calls afresh in each turn, so the newest are matched first.
            waiting = [
                *zip((call_id for call_id, _, _ in parts.calls), calls, strict=True),
                *(one for one in waiting if one[0]),
            ]
            steps.append({"reasoning": parts.reasoning, "text": parts.text, "calls": calls, "afterwards": []})
        elif role != "tool" and (parts.text or not results):
            remarks.append(Remark(role=role, text=parts.text))
    system, task = (
        "\n\n".join(one.text for one in opening if (one.role == "system") == wanted) for wanted in (True, False)
    )
    built = (Step(**step | {"calls": tuple(Call(**call) for call in step["calls"])}) for step in steps)
    return Case(task=task, steps=tuple(built), system=system)


def _role(message: dict[str, Any]) -> Any:
    if "role" not in message:
        raise ValueError("it has no `role`")
    if (role := str(message["role"]).strip().lower()) not in ROLES:
        raise ValueError(f"unknown role {message['role']!r}. {suggest(role, ROLES).rstrip('.')}")
    return ROLES[role]


def _parts(message: dict[str, Any], role: str) -> _Parts:
    if not {"content", "tool_calls", "function_call", "refusal", *REASONING_FIELDS} & set(message):
        raise ValueError("it has no `content`")
    content, texts = message.get("content"), []
    thoughts = read_message_reasoning(message)
    listed = [*(message.get("tool_calls") or ()), *filter(None, [message.get("function_call")])]
    calls = [
        (call.get("id"), str(own["name"]), next((own[key] for key in ARGUMENTS if key in own), None))
        for call in listed
        for own in [call.get("function", call)]
    ]
    results = []
    if role == "tool" and isinstance(content, dict):
        # A tool's own data, and no part of a message: all of it is shown.
        content = json.dumps(content, ensure_ascii=False)
    parts: list[Any] = content if isinstance(content, list) else [content]
    for part in parts:
        kind = part.get("type") if isinstance(part, dict) else None
        if is_reasoning_part(part):
            thoughts.append(read_reasoning_part(part))
        elif kind == "tool_use" and "input" in part:
            calls.append((part.get("id"), str(part["name"]), part["input"]))
        elif kind == "tool_result":
            results.append((part.get("tool_use_id"), _text(part.get("content"))))
        elif role == "assistant" and isinstance(part, dict) and kind is None:
            thoughts += read_message_reasoning(part)
            texts.append(_text({key: value for key, value in part.items() if key not in REASONING_FIELDS}))
        else:
            texts.append(_text(part))
    texts.append(_text(message.get("refusal")))
    parsed_parts = _Parts("\n".join(filter(None, texts)), "", calls, results)
    if role != "assistant":
        return parsed_parts
    if is_reasoning_part(message):
        return _separate_reasoning(parsed_parts._replace(text=""), [*thoughts, parsed_parts.text])
    return _separate_reasoning(parsed_parts, thoughts)


def _separate_reasoning(parts: _Parts, thoughts: list[str]) -> _Parts:
    """Move the reasoning in an assistant message's text and calls to `reasoning`, after `thoughts`."""
    inline = parse_text(parts.text, is_complete=False)
    answer = inline.answer
    # Some logs repeat a reasoning field as the first lines of the content.
    for thought in filter(None, map(str.strip, thoughts)):
        if answer == thought or answer.startswith(f"{thought}\n"):
            answer = answer.removeprefix(thought).lstrip()
    thoughts = [
        *thoughts,
        mark_summary(inline.reasoning) if inline.reasoning_status == "summarised" else inline.reasoning,
    ]
    # Some logs hold each call twice: as the model wrote it, and as the server parsed it.
    logged_calls = [_normalize_call(name, _arguments(arguments)) for _, name, arguments in parts.calls]
    inline_calls = [
        (None, call.name, call.arguments)
        for call in inline.tool_calls
        if _normalize_call(call.name, call.arguments) not in logged_calls
    ]
    calls = []
    for call_id, name, arguments in (*parts.calls, *inline_calls):
        if is_think_tool(name):
            thoughts += [value for value in _arguments(arguments).values() if isinstance(value, str)]
        calls.append((call_id, name, {} if is_think_tool(name) else arguments))
    reasoning = "\n".join(dict.fromkeys(filter(None, map(str.strip, thoughts))))
    return _Parts(answer, reasoning, calls, parts.results)


def _normalize_call(name: str, arguments: dict[str, Any]) -> tuple[str, dict[str, str]]:
    """Return a form for comparison. XML call syntaxes write every value as text, which a server converts by type."""
    texts = {
        key: value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        for key, value in arguments.items()
    }
    return name, {key: "".join(text.casefold().split()) for key, text in texts.items()}


def _text(content: Any) -> str:
    if content is None or isinstance(content, str):
        return content or ""
    if isinstance(content, list):
        # A tool result can hold a sub-agent's message, reasoning included.
        return "\n".join(_text(part) for part in content if not is_reasoning_part(part))
    if isinstance(content, dict) and isinstance(kind := content.get("type"), str):
        if "text" in content or "refusal" in content:
            return _text(content.get("text", content.get("refusal")))
        if (medium := kind.removeprefix("input_").removesuffix("_url")) in MEDIA and "content" not in content:
            return f"[{medium}, not shown]"
        left = sorted(set(content) - set(SHOWN))
        content = {key: content[key] for key in SHOWN if key in content} | ({"not shown": left} if left else {})
    return json.dumps(content, ensure_ascii=False)


def _arguments(given: Any) -> dict[str, Any]:
    """Arguments that are not an object are kept as they were written."""
    if isinstance(given, str):
        with suppress(ValueError, RecursionError):
            given = json.loads(given or "{}", strict=False)
    return given if isinstance(given, dict) else {} if given is None else {"as written": given}
