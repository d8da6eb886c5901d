"""The one parser of assistant turns, for in-process models, servers and imported transcripts."""

from typing import NamedTuple

from forensics.models.answers import read_answer
from forensics.models.reasoning import split_reasoning
from forensics.models.tool_calls import find_call_blocks
from forensics.records.chat import Reply, ToolCall
from forensics.records.trajectory import ReasoningStatus, Turn

__all__ = ["ParsedText", "parse_text", "parse_turn", "read_answer"]


class ParsedText(NamedTuple):
    """The parts of an assistant turn."""

    reasoning: str
    reasoning_status: ReasoningStatus
    answer: str
    tool_calls: tuple[ToolCall, ...]


def parse_text(text: str, *, is_complete: bool) -> ParsedText:
    """Separate the reasoning, the answer and the tool calls of an assistant turn.

    A call inside the reasoning is a draft and stays there, unless it ends a complete turn whose reasoning is unclosed.
    A malformed call stays in the answer.

    Args:
        text: The turn as the model wrote it.
        is_complete: Whether the model is known to have ended the turn itself.

    Returns:
        The parts, without their delimiters.
    """
    closed_reasoning, answer, unclosed_reasoning, is_summary = split_reasoning(text, is_complete=is_complete)
    answer_parts, calls, position = [], list[ToolCall](), 0
    for block in find_call_blocks(answer):
        answer_parts.append(answer[position : block.start])
        calls += block.calls
        position = block.end
    answer_parts.append(answer[position:])

    if is_complete:
        blocks, reasoning_end = find_call_blocks(unclosed_reasoning), len(unclosed_reasoning)
        trailing_blocks = []
        while blocks and not unclosed_reasoning[blocks[-1].end : reasoning_end].strip():
            trailing_blocks.append(blocks.pop())
            reasoning_end = trailing_blocks[-1].start
        calls += [call for block in reversed(trailing_blocks) for call in block.calls]
        unclosed_reasoning = unclosed_reasoning[:reasoning_end]

    reasoning = f"{closed_reasoning}\n{unclosed_reasoning}".strip()
    status: ReasoningStatus = "summarised" if is_summary else "whole"
    if not reasoning:
        status = "absent"
    elif unclosed_reasoning and not is_complete:
        status = "cut_off"
    return ParsedText(reasoning, status, "".join(answer_parts).strip(), tuple(calls))


def parse_turn(reply: Reply) -> Turn:
    """Return the turn that `reply` holds. See `parse_text`."""
    is_complete = reply.finish_reason == "stop"
    parsed = parse_text(reply.text, is_complete=is_complete)
    is_summary = reply.summarised and parsed.reasoning_status == "whole"
    return Turn(
        reasoning=parsed.reasoning,
        reasoning_status="summarised" if is_summary else parsed.reasoning_status,
        text=parsed.answer,
        # A truncated call can look well-formed without its last parameter.
        tool_calls=parsed.tool_calls if is_complete else (),
        finish_reason=reply.finish_reason,
        usage=reply.usage,
        token_ids=reply.token_ids,
    )
