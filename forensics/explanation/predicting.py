"""A predictor sees a transcript and a claim, and gives the probability that the edit moves the rate."""

from collections.abc import Callable
from typing import NamedTuple

from pydantic import BaseModel

from forensics.activations.readings import Reading
from forensics.explanation.asking import Asker, question
from forensics.explanation.tools import Tool
from forensics.models.ask import ask, ask_chance
from forensics.records.case import Case
from forensics.records.chat import Message
from forensics.records.explanation import Prediction, ToolUse
from forensics.records.trajectory import Edit
from forensics.text import sentences

NOT_FOUND = "That text is not in the transcript."


class Posed(NamedTuple):
    """All that a predictor is given of a claim. Neither its counts nor the write-up is among it."""

    claim: str
    prompt: str
    case: Case
    edit: Edit
    asked: float
    message: str
    """The one that the edit changes."""

    def question(
        self, tool: Tool | None = None, uses: tuple[ToolUse, ...] = (), calls_left: int = 0
    ) -> tuple[Message, ...]:
        return question(
            "claim", case=self.case, edit=self.edit, asked=self.asked, tool=tool, uses=uses, calls_left=calls_left
        )

    @property
    def place(self) -> str:
        """The text that the edit changes or, for an addition, that it follows."""
        return self.edit.changes[0].old.strip() or sentences(self.message)[-1].strip()


class Call(BaseModel):
    read: str


def span_of(reading: Reading, text: str, message: str) -> Reading | None:
    """Within the edited message or after it, if it is there: a short text may also stand in the chat template."""
    return reading.span(text, max(0, reading.text.find(message))) or reading.span(text)


async def predict(
    name: str,
    asker: Asker,
    posed: Posed,
    tool: Tool | None = None,
    reading: Callable[[], Reading] | None = None,
    calls: int = 0,
) -> Prediction:
    """The first call is made for it, where the edit lies. It chooses the others."""
    uses, text = tuple[ToolUse, ...](), posed.place
    while tool and reading and text.strip() and text not in [one.text for one in uses]:
        span = span_of(reading(), text, posed.message)
        uses += (ToolUse(text=text, reading=tool(span) if span else NOT_FOUND),)
        if len(uses) == calls:
            break
        answer = await ask(asker.model, asker.request(posed.question(tool, uses, calls - len(uses))), Call)
        text = "" if isinstance(answer.value, str) else answer.value.read
    chance = await ask_chance(asker.model, asker.request(posed.question(tool, uses)))
    if isinstance(chance, str):
        return Prediction(claim=posed.claim, predictor=name, missing=chance, calls=uses)
    return Prediction(claim=posed.claim, predictor=name, probability=chance, calls=uses)
