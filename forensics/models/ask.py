"""Ask for an answer of a given form, and validate it here whatever the backend promises."""

from dataclasses import dataclass, replace
from functools import cache
from math import tanh
from typing import Any

from pydantic import BaseModel, Field

from forensics.models.parsing import parse_turn, read_answer
from forensics.models.protocol import Model, Request
from forensics.records.chat import Message, Usage
from forensics.records.trajectory import Turn

RE_ASK = "That reply could not be read. Reply with one JSON object with these keys, and nothing else: {keys}."
STATE_CHANCE = 'Reply in JSON with the "probability" that the answer is yes, from 0 to 1.'
YES_AND_NO = ("Yes", "No")
WORTH_A_RE_ASK = ("empty", "unparseable", "ambiguous")


@dataclass(frozen=True)
class Answer[Form: BaseModel]:
    value: Form | str
    """The answer, or the reason why there is none."""
    exchange: tuple[Message, ...]
    """The whole conversation, up to the last reply."""
    usage: Usage


async def ask[Form: BaseModel](model: Model, request: Request, form: type[Form]) -> Answer[Form]:
    """A reply that cannot be read gets one re-ask, which stays in the exchange."""
    exchange, usage = request.messages, Usage()
    for last_try in (False, True):
        [reply] = await model.generate(in_form(model, replace(request, messages=exchange), form))
        turn = parse_turn(reply)
        exchange, usage = (*exchange, as_message(turn)), usage + turn.usage
        value = read_answer(turn, form)
        if last_try or value not in WORTH_A_RE_ASK:
            break
        exchange = (*exchange, Message(role="user", content=RE_ASK.format(keys=", ".join(form.model_fields))))
    return Answer(value, exchange, usage)


def in_form(model: Model, request: Request, form: type[BaseModel]) -> Request:
    """Hold the answer to the form while it is sampled, where the backend can."""
    return replace(request, schema=_schema(form)) if "schema" in model.capabilities else request


def as_message(turn: Turn) -> Message:
    return Message(role="assistant", content=turn.text, reasoning=turn.reasoning or None)


@cache
def _schema(form: type[BaseModel]) -> dict[str, Any]:
    properties = form.model_json_schema()["properties"]
    # Titles and docstrings are left out: they would put code's wording into every key.
    bare = {
        name: {key: value for key, value in field.items() if key not in ("title", "default")}
        for name, field in properties.items()
    }
    return {"type": "object", "properties": bare, "required": list(bare), "additionalProperties": False}


class _Chance(BaseModel):
    probability: float = Field(ge=0, le=1)


async def ask_chance(model: Model, request: Request) -> float | str:
    """The probability of yes to the question that ends the request, or the reason why there is none.

    It is the two words' own odds where the backend scores text and the model does not think. Otherwise it is stated.
    """
    if "score" in model.capabilities and not request.sampling.thinking:
        scores = await model.score(replace(request, messages=yes_or_no(request.messages)), YES_AND_NO)
        if scores.log_probabilities is None:
            return "too_long"
        yes, no = scores.log_probabilities
        return (1 + tanh((yes - no) / 2)) / 2
    answer = await ask(model, replace(request, messages=_ending(request.messages, STATE_CHANCE)), _Chance)
    return answer.value if isinstance(answer.value, str) else answer.value.probability


def yes_or_no(messages: tuple[Message, ...]) -> tuple[Message, ...]:
    return _ending(messages, "Answer Yes or No.")


def _ending(messages: tuple[Message, ...], text: str) -> tuple[Message, ...]:
    return *messages[:-1], Message(role="user", content=f"{messages[-1].content} {text}")
