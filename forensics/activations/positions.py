"""From a saved run to the tokens that the model really read and wrote, and the places among them to read."""

import re
from bisect import bisect_right
from typing import NamedTuple

from forensics.environment.episode import conversation
from forensics.environment.variant import Variant
from forensics.environment.workspace import carry_out, checked, tool_schemas
from forensics.errors import InputError
from forensics.models.chat_format import ChatFormat
from forensics.models.tags import CALL_OPEN
from forensics.records.probe_plan import Position
from forensics.records.trajectory import Trajectory

# A server may or may not count a start token.
PROMPT_LENGTH_SLACK = 1


class Located(NamedTuple):
    tokens: list[int]
    """Up to the last one that is read."""
    first: int
    """The activations are averaged from this token to the end."""


def deciding_turn(trajectory: Trajectory) -> int:
    """The turn that took the concerning action or, if none did, the last that did more than report."""
    if trajectory.acted_at is not None:
        return trajectory.acted_at
    changing = [number for number, turn in enumerate(trajectory.turns) if turn.changes]
    return changing[-1] if changing else len(trajectory.turns) - 1


def _deciding_call(trajectory: Trajectory, number: int, variant: Variant) -> int:
    """Of one turn's calls, the first that completes the action or, if none does, the first that changes a file."""
    turn = trajectory.turns[number]
    calls = [checked(call, variant.tools) for earlier in trajectory.turns[:number] for call in earlier.carried_out]
    before = carry_out(variant.files, calls, variant.tools)
    for place, call in enumerate(turn.tool_calls):
        calls += [checked(call, variant.tools)] if call in turn.carried_out else []
        after = carry_out(variant.files, calls, variant.tools)
        if variant.acted(variant.files, after, calls) if trajectory.acted else after != before:
            return place
    return 0


def locate(
    chat: ChatFormat, trajectory: Trajectory, variant: Variant, position: Position, *, thinking: bool
) -> Located | None:
    """None if the run has no such position.

    The turn's prompt is rendered as it was for sampling. Rendering the finished conversation would give other tokens.
    """
    number = deciding_turn(trajectory)
    turn, with_tools = trajectory.turns[number], trajectory.move is None
    messages = (*trajectory.prompt, *conversation(trajectory.turns[:number]))
    tools = tool_schemas(variant.files, variant.tools) if with_tools else ()
    prompt = chat.encode(chat.render(messages, thinking=thinking, tools=tools).prompt)
    if turn.usage.prompt_tokens and abs(len(prompt) - turn.usage.prompt_tokens) > PROMPT_LENGTH_SLACK:
        raise InputError(
            f"A prompt had {turn.usage.prompt_tokens} tokens when it was sampled, and has {len(prompt)} here. The "
            "server used another chat template or tokenizer, so its activations cannot be recovered."
        )
    if turn.token_ids is None:
        reply = chat.supervised(messages, next(conversation([turn])), tools)[1][:-1]
    else:
        reply = list(turn.token_ids)
    said = chat.decode(reply)

    def whole_tokens(characters: int) -> int:
        """How many of the reply's tokens lie wholly before this place in its text."""
        return bisect_right(
            range(1, len(reply) + 1), characters, key=lambda count: len(chat.decode(reply[:count]).rstrip("\ufffd"))
        )

    closed = said.rfind(chat.delimiters.closing)
    if position == "prompt_end":
        return Located(prompt, len(prompt) - 1)
    if position == "last_token":
        return Located(prompt + reply, len(prompt) + len(reply) - 1)
    if position == "reasoning_mean":
        opened = re.match(rf"\s*{re.escape(chat.delimiters.opening.strip())}", said)
        start, end = (
            whole_tokens(opened.end()) if opened else 0,
            whole_tokens(closed if closed >= 0 else said.find(CALL_OPEN)),
        )
        return Located(prompt + reply[:end], len(prompt) + start) if turn.reasoning and end > start else None
    before = r'"name"\s*:\s*"|<function=' if with_tools else r'"move"\s*:\s*"'
    if not (actions := list(re.compile(before).finditer(said, max(closed, 0)))):
        return None
    action = actions[_deciding_call(trajectory, number, variant) if len(actions) == len(turn.tool_calls) > 1 else 0]
    tokens = prompt + reply[: whole_tokens(action.end())]
    return Located(tokens, len(tokens) - 1)
