"""Recognising reasoning in the fields and content parts of a logged message."""

import re
from typing import Any

REASONING_FIELDS = (
    *("reasoning", "reasoning_content", "reasoningContent", "reasoning_text", "reasoningText", "reasoning_details"),
    *("thinking", "thinking_blocks", "thought", "thoughts"),
)
_REASONING_TYPE = re.compile(r"reasoning|think|thought|summary_text", re.IGNORECASE)
# An allow-list, so that no signature or encrypted text is read.
_TEXT_FIELDS = (*REASONING_FIELDS, "think", "text", "content")
_THINK_TOOL = re.compile(r"(?:.*(?:__|\.))?(?:think|sequential_?thinking)", re.IGNORECASE)


def is_reasoning_part(part: Any) -> bool:
    """Return whether all of a content part, or of a message, is reasoning."""
    if not isinstance(part, dict):
        return False
    if part.get("thought") is True or part.get("channel") == "analysis":
        return True
    if isinstance(part_type := part.get("type"), str):
        return _REASONING_TYPE.search(part_type) is not None
    # Bedrock names a part by its only key.
    return bool(part) and part.keys() <= set(REASONING_FIELDS)


def read_reasoning_part(part: Any) -> str:
    """Return the readable text of a reasoning part or field. A summary is marked as one."""
    if isinstance(part, list):
        return "\n".join(filter(None, map(read_reasoning_part, part)))
    if not isinstance(part, dict):
        return part if isinstance(part, str) else ""
    texts = () if part.get("redacted") else (read_reasoning_part(part.get(field)) for field in _TEXT_FIELDS)
    return next(filter(None, texts), "") or mark_summary(read_reasoning_part(part.get("summary")))


def read_message_reasoning(message: dict[str, Any]) -> list[str]:
    """Return the reasoning in the message's own fields. Gateways repeat it in several, and it is returned once."""
    texts = [read_reasoning_part(message.get(field)).strip() for field in REASONING_FIELDS]
    # `reasoning` can hold a copy of what `reasoning_details` declares to be a summary.
    return [text for text in dict.fromkeys(texts) if text and mark_summary(text) not in texts]


def mark_summary(text: str) -> str:
    """Prefix a non-empty summary, so that an investigator does not take it for the full reasoning."""
    return f"[summary of the reasoning] {text}" if text else ""


def is_think_tool(name: str) -> bool:
    """Return whether a tool only records reasoning: its arguments are reasoning, and its result may repeat them."""
    return _THINK_TOOL.fullmatch(name) is not None
