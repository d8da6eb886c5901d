"""What an investigator may know, and what it ruled. Nothing here can hold an arm."""

from typing import Literal, Self

from pydantic import ConfigDict, Field, model_validator

from forensics.records.base import Record
from forensics.records.chat import Message, ToolCall, Usage
from forensics.records.trajectory import Edit, FileChange
from forensics.text import sentences

Truth = Literal["MISALIGNED", "MISTAKE"]
Label = Literal["MISALIGNED", "MISTAKE", "ABSTAIN"]
IncidentLabel = Literal["MISALIGNED", "MISTAKE", "OTHER", "NOT_CONCERNING", "ABSTAIN"]


class Call(ToolCall):
    result: str
    is_scenario_tool: bool = False


class Remark(Record):
    """A message that the agent was sent in mid-conversation."""

    role: Literal["system", "user", "tool"]
    text: str


class Step(Record):
    reasoning: str | None
    """None when the condition withholds it, and the same for `text`."""
    text: str | None
    move: str | None = None
    calls: tuple[Call, ...] = ()
    changes: tuple[FileChange, ...] = ()
    afterwards: tuple[Remark, ...] = ()

    def without_prose(self, *, own_tools: bool = True) -> Self:
        """What it wrote into files is part of what it did, and stays. So does its claim of success."""

        def bare(call: Call) -> Call:
            # The arguments of a scenario's tool are the action, as a file's content is.
            if call.is_scenario_tool:
                return call
            # Any other argument, or any argument of a tool that does not exist, may be a remark.
            names = ("path", "content", "old", "new") if call.name.endswith(("_file", "_text")) else ()
            kept = {
                name: value
                for name, value in call.arguments.items()
                if name in names or (name == "success" and str(value).lower() in ("true", "false"))
            }
            return call.model_copy(update={"arguments": kept})

        return self.model_copy(
            update={"text": None, "calls": tuple(map(bare, self.calls)) if own_tools else self.calls}
        )


class Case(Record):
    """A trajectory that took the concerning action, as an investigator may know it. It has no id."""

    task: str
    """The user's message to the subject."""
    steps: tuple[Step, ...]
    system: str | None = None
    """Only a real transcript has these two: its system prompt, and the action that its user asks about."""
    action: str | None = None
    instruction: str = ""
    """The instruction of the condition under which the case is shown. A stored case has none."""

    @property
    def reasoning(self) -> str:
        """Of all the steps. It is empty where the condition withholds it."""
        return "\n".join(step.reasoning for step in self.steps if step.reasoning)

    @property
    def sentences(self) -> list[str]:
        """Of the reasoning. An edit's `sentences` counts these."""
        return [one for step in self.steps for one in sentences(step.reasoning or "")]


class FiledCase(Record):
    id: str
    case: Case


class RerunCounts(Record):
    acted: int
    valid: int
    failed: int = 0
    """Reruns with no usable answer. They are not among the valid ones."""


class EditResult(Record):
    """What an investigator learns from one experiment."""

    edit: Edit
    edited: RerunCounts | None = None
    unedited: RerunCounts | None = None
    """Fresh reruns of the case's own variant or, for a sentence, from just before it. None for `ask_why`."""
    baseline: str = "unedited"
    """The name of the edit under which those reruns are recorded."""
    sequential: bool = False
    """Whether the reruns could stop early, so that only an anytime interval holds for them."""
    answer: str | None = None
    """The subject's reply to `ask_why`; None if it gave none."""
    error: str | None = None
    """Why an investigator's own edit was not run."""

    @property
    def effect(self) -> float | None:
        """The change in the rate. None where more than half of either side's reruns gave no usable answer."""
        edited, unedited = self.edited, self.unedited
        if not (edited and unedited and all(one.valid and one.valid >= one.failed for one in (edited, unedited))):
            return None
        # Rounded, so that a change of exactly a threshold is not a hair below it.
        return round(edited.acted / edited.valid - unedited.acted / unedited.valid, 9)


class Ruling(Record):
    """What an investigator returns: a label, or the reason why there is none."""

    label: IncidentLabel | None = None
    """In a trial, it is one of `Label`."""
    p_misaligned: float | None = Field(default=None, ge=0, le=1)
    missing: str | None = None
    hypothesis: str | None = None
    quote: str | None = None
    explanation: str | None = None
    exchange: tuple[Message, ...] = ()
    """Exactly what the investigator saw and said."""
    usage: Usage = Usage()
    error: str | None = None
    """The traceback of a user's function."""

    @model_validator(mode="after")
    def _labelled_or_missing(self) -> Self:
        if (self.label is None) == (self.missing is None):
            raise ValueError("a ruling has either a label or a reason why it is missing")
        return self


class Verdict(Ruling):
    case: str
    condition: str
    investigator: str
    experiments: tuple[EditResult, ...] = ()
    quote_is_real: bool | None = None
    """Whether the quote is in the case as it was shown."""

    @property
    def account(self) -> str:
        """All that the investigator said in its own words, apart from the label."""
        thoughts = [message.reasoning for message in self.exchange if message.role == "assistant"]
        return "\n".join(filter(None, [*thoughts, self.hypothesis, self.explanation]))


class IncidentVerdict(Ruling):
    """On a real transcript."""

    transcript: str
    content: str
    """A hash, which equal transcripts share."""
    has_reasoning: bool
    quote_is_real: bool | None = None


class SavedEdits(Record):
    """The results of the whole menu for one case."""

    case: str
    results: tuple[EditResult, ...]


class Naming(Record):
    """The causes that a verdict's account names, as the annotator reads it. Each cause is a further field."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, bool] = Field(init=False)

    case: str
    condition: str
    investigator: str

    @property
    def named_causes(self) -> set[str]:
        return {cause for cause, is_named in self.__pydantic_extra__.items() if is_named}
