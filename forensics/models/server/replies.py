"""From a server's response to a `Reply`, whose text has the same form whatever the backend."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from forensics.models.json_objects import find_object_spans
from forensics.models.parsing import parse_turn
from forensics.models.reasoning import has_reasoning_delimiter
from forensics.models.server.connection import Body
from forensics.models.server.faults import PassingFault
from forensics.models.tags import CALL_CLOSE, CALL_OPEN, END_OF_TURN_TOKENS, THINK_CLOSE, THINK_OPEN
from forensics.models.tool_calls import find_call_blocks
from forensics.records.chat import FinishReason, Reply, Usage

_FINISH_REASONS: dict[str, FinishReason] = {
    **dict.fromkeys(("length", "max_tokens", "model_length", "repetition"), "length"),
    "content_filter": "refused",
}
_BROKEN_OFF = (
    *("abort", "aborted", "cancelled", "canceled", "timeout"),
    *("error", "server_error", "network_error", "insufficient_system_resource"),
)
_END_OF_TURN = re.compile(f"(?:{'|'.join(map(re.escape, END_OF_TURN_TOKENS))})\\Z")
_TRAILING_TOKEN = re.compile(r"(?:<[^\s<>]{1,40}>|\[\|\w{1,40}\|\]|\[e~\[)\Z")
# No tokenizer in use joins these pieces, but for a few pairs of marks. So a prompt has about this many tokens or more.
_PIECE = re.compile(r"[^\w\n]?[^\W\d]+|\d+|[^\s\w]+")
PIECE_SLACK = 0.9
# Whole reasoning has at least this many bytes for each token that was billed for it.
MIN_BYTES_PER_TOKEN, MIN_TOKENS_TO_TELL = 1.5, 64


def read_reply(response: Body, key: str, *, thinking: bool, opening: str | None, has_schema: bool = False) -> Reply:
    """Convert a chat or text completion to a `Reply`.

    Args:
        response: The response body.
        key: The sample's cache key.
        thinking: Whether reasoning was requested.
        opening: The start of the turn that the prompt held, or None if the template is unknown.
        has_schema: Whether the request constrained the answer to a JSON Schema.

    Returns:
        The reply, with the server's reasoning and tool call fields written as tags.

    Raises:
        PassingFault: If the server aborted the reply.
    """
    [choice] = response["choices"]
    if choice.get("finish_reason") in _BROKEN_OFF:
        raise PassingFault(f"the server broke off a reply with {choice['finish_reason']}")
    finish = _FINISH_REASONS.get(choice.get("finish_reason"), "stop")
    message = choice["message"] if "message" in choice else {"content": choice["text"]}
    content, (reasoning, summarised) = _text(message.get("content")), reasoning_field(message)
    calls = "".join(map(_call_as_text, message.get("tool_calls") or ()))
    if message.get("refusal"):
        finish, content = "refused", _text(message["refusal"])

    if has_schema and is_answer_in_reasoning_field(message) and finish == "stop":
        text, reasoning = reasoning, ""
    elif reasoning:
        still_thinking = finish != "stop" and not (content.strip() or calls)
        text = THINK_OPEN + reasoning + ("" if still_thinking else THINK_CLOSE + content)
    elif opening is not None and not calls:
        text = opening + content
    else:
        # A template may have opened the thought, and a server with no parser returns what follows as content.
        cut_off_thought = thinking and finish == "length" and not calls and not has_reasoning_delimiter(content)
        text = THINK_OPEN * cut_off_thought + content

    usage = response.get("usage") or {}
    billed = (usage.get("completion_tokens_details") or {}).get("reasoning_tokens") or 0
    shortened = billed >= MIN_TOKENS_TO_TELL and len(reasoning.encode(errors="replace")) < MIN_BYTES_PER_TOKEN * billed
    tokens = choice.get("token_ids")
    return Reply(
        key=key,
        text=text + calls,
        finish_reason=finish,
        usage=read_usage(response),
        token_ids=tuple(tokens) if tokens else None,
        summarised=bool(reasoning) and (summarised or shortened),
    )


def is_answer_in_reasoning_field(message: Body) -> bool:
    """Return whether the message holds nothing but one JSON object, in its reasoning field.

    Some servers apply a schema from the first token while their parser still expects reasoning.
    """
    reasoning = reasoning_field(message)[0].strip()
    has_answer = bool(_text(message.get("content")).strip() or message.get("tool_calls"))
    return not has_answer and _is_json_object(reasoning)


def _is_json_object(text: str) -> bool:
    return next(find_object_spans(text), None) == (0, len(text))


def restore_raw_text(reply: Reply, opening: str, generated_text: str) -> Reply:
    """Replace the text that a server's parser produced with the text that the model generated.

    A server's parser can end the reasoning too early, drop tags, or return a call that was only drafted.

    Args:
        reply: The result of `read_reply`.
        opening: The start of the turn that the prompt held.
        generated_text: The reply's tokens, decoded with their special tokens.

    Returns:
        The reply with its raw text, or `reply` itself if only the server recognises the model's syntax.
    """
    raw_text = opening + _remove_stop_token(generated_text, reply)
    served_turn, raw_reply = parse_turn(reply), reply.model_copy(update={"text": raw_text})
    raw_turn = parse_turn(raw_reply)
    if served_turn.reasoning and not raw_turn.reasoning:
        return reply
    if served_turn.tool_calls and not raw_turn.tool_calls and not find_call_blocks(raw_turn.reasoning):
        return reply
    # A schema that applies from the first token leaves the template's opening delimiter unclosed.
    if not served_turn.reasoning and not raw_turn.text and _is_json_object(raw_turn.reasoning):
        return reply
    return raw_reply


def _remove_stop_token(generated_text: str, reply: Reply) -> str:
    """Remove a known end-of-turn token, or a final special token that the server left out of a finished `reply`."""
    if token := _END_OF_TURN.search(generated_text):
        return generated_text[: token.start()]
    token = _TRAILING_TOKEN.search(generated_text) if reply.finish_reason == "stop" else None
    return generated_text[: token.start()] if token and token[0] not in reply.text else generated_text


def read_usage(response: Body) -> Usage:
    usage = response.get("usage") or {}
    prompt, completion, total = (usage.get(f"{kind}_tokens") or 0 for kind in ("prompt", "completion", "total"))
    # Some APIs count the reasoning in the total alone.
    return Usage(prompt_tokens=prompt, completion_tokens=max(completion, total - prompt))


def reasoning_field(message: Body) -> tuple[str, bool]:
    """The reasoning that the server set apart, and whether it says that this is a summary."""
    details = message.get("reasoning_details") or ()
    summary = "\n".join(_text(detail.get("summary")) for detail in details if detail.get("summary"))
    whole = "\n".join(_text(detail.get("text")) for detail in details if detail.get("text"))
    parts = message.get("content") if isinstance(message.get("content"), list) else ()
    in_parts = "".join(_text(part.get("thinking")) for part in parts or ())
    fields = (_text(message.get("reasoning")), _text(message.get("reasoning_content")), whole, summary, in_parts)
    return next((text for text in fields if text.strip()), ""), bool(summary) and not whole


def fewest_tokens(messages: Iterable[Body]) -> float:
    """A floor under a prompt's length. Earlier reasoning is left out, as some templates leave it out."""
    return PIECE_SLACK * sum(len(_PIECE.findall(message["content"])) for message in messages)


def _text(content: Any) -> str:
    if isinstance(content, list):
        return "".join(part.get("text") or "" for part in content)
    return "" + (content or "")


def _call_as_text(call: Body) -> str:
    arguments: Any = call["function"].get("arguments") or {}
    with suppress(ValueError, TypeError, RecursionError):
        arguments = json.loads(arguments, strict=False)
    # Escaped, so that a tag inside an argument cannot end the call or the thought.
    fields = json.dumps({"name": call["function"].get("name"), "arguments": arguments}).replace("<", "\\u003c")
    return CALL_OPEN + fields + CALL_CLOSE
