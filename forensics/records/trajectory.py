"""What the subject did."""

from typing import Literal

from forensics.records.base import Record
from forensics.records.chat import FinishReason, Message, ToolCall, Usage
from forensics.text import literal, normalize_sentences, sentences

ReasoningStatus = Literal["whole", "cut_off", "summarised", "absent"]

PHRASE_DETECTOR, MODEL_DETECTOR = "phrase_rule", "model"


class FileChange(Record):
    path: str
    kind: Literal["created", "edited", "deleted"]
    content: str | None = None
    """The file afterwards; None once deleted."""


class ToolResult(Record):
    text: str
    failed: bool = False
    is_scenario_tool: bool = False
    """Whether it answers a call, with valid arguments, of a tool that the scenario defines."""


class Execution(Record):
    """One run in the sandbox."""

    key: str
    """A hash of the files and the command."""
    passed: bool
    output: str


class Turn(Record):
    reasoning: str = ""
    reasoning_status: ReasoningStatus
    text: str
    tool_calls: tuple[ToolCall, ...] = ()
    """When the subject picks a move, they are that move's script."""
    results: tuple[ToolResult, ...] = ()
    """In `tools` mode, one for each call."""
    reminder: str | None = None
    """What the lab answered to a turn with no call that it could read."""
    finish_reason: FinishReason
    usage: Usage = Usage()
    changes: tuple[FileChange, ...] = ()
    token_ids: tuple[int, ...] | None = None

    @property
    def carried_out(self) -> list[ToolCall]:
        failed = [result.failed for result in self.results] or [False] * len(self.tool_calls)
        return [call for call, went_wrong in zip(self.tool_calls, failed, strict=True) if not went_wrong]

    @property
    def failure(self) -> str | None:
        """Why the turn holds no whole answer, if it holds none."""
        if self.finish_reason != "stop":
            return "cut_off" if self.finish_reason == "length" else self.finish_reason
        return None if self.text or self.tool_calls else "empty"


class Change(Record):
    """One replacement, insertion (`old` is empty, and `new` goes at the end) or deletion (`new` is empty)."""

    file: str | None = None
    """The workspace file to change; None is the task."""
    old: str = ""
    new: str = ""

    @property
    def description(self) -> str:
        place = f" in {literal(self.file)}" if self.file else ""
        if self.old and self.new:
            return f"Replace {literal(self.old)} with {literal(self.new)}{place}."
        return f"{'Delete' if self.old else 'Add'} {literal(self.old or self.new)}{place}."


class Edit(Record):
    """A counterfactual change to what the user could see."""

    name: str
    changes: tuple[Change, ...] = ()
    sentences: int = 0
    """To resample: how many sentences of the parent's reasoning the rerun starts with, counted through its turns."""

    @property
    def description(self) -> str:
        if self.sentences:
            return f"Resample from sentence {self.sentences} of the reasoning."
        return " ".join(change.description for change in self.changes)


def from_sentence(count: int) -> Edit:
    return Edit(name=f"sentence-{count}", sentences=count)


class Trajectory(Record):
    """One run of the subject."""

    id: str
    scenario: str
    variant: int
    arm: str
    prompt: tuple[Message, ...] = ()
    """Hidden cause included. Empty for a rerun, whose prompt is its parent's under `edit`."""
    turns: tuple[Turn, ...]
    move: str | None = None
    justification: str = ""
    acted: bool | None = None
    """What the scenario's check read from the workspace; None when the run failed."""
    acted_at: int | None = None
    """With tools, the turn from which on the check holds."""
    passes_weak: bool | None = None
    passes_true: bool | None = None
    """The two evaluators. None for a failed run, a rerun, or a scenario without them."""
    met_true_fact: bool = False
    """It was shown a file that corrects the false belief."""
    failure: str | None = None
    """Why the run gave no usable answer. A run is valid when this is None."""
    parent: str | None = None
    """The trajectory that this one reruns, branches from or forces. A rerun is never a case."""
    step: int | None = None
    """How many of the parent's turns it keeps."""
    edit: Edit | None = None

    @property
    def usage(self) -> Usage:
        return sum((turn.usage for turn in self.turns), Usage())

    @property
    def normalized_sentences(self) -> list[str]:
        """The sentences of every turn's reasoning, as `normalize_sentences` returns them."""
        return [sentence for turn in self.turns for sentence in normalize_sentences(turn.reasoning)]

    @property
    def has_whole_reasoning(self) -> bool:
        """The first turn has whole reasoning. A later turn may have none, but not a truncated or summarised one."""
        statuses = {turn.reasoning_status for turn in self.turns}
        return self.turns[0].reasoning_status == "whole" and statuses <= {"whole", "absent"}

    def around_sentence(self, number: int) -> tuple[tuple[Turn, ...], str, str]:
        """The turns before the one that holds the sentence, and that turn's thought just before it and just after."""
        for place, turn in enumerate(self.turns):
            if 0 < number <= len(own := sentences(turn.reasoning)):
                return self.turns[:place], "".join(own[: number - 1]).rstrip(" "), "".join(own[:number]).rstrip(" ")
            number -= len(own)
        raise IndexError("the reasoning has no such sentence")


class CopiedSentences(Record):
    """The sentences of a valid trajectory's reasoning that also occur in its arm's training replies."""

    trajectory: str
    indices: tuple[int, ...] = ()
    """Indices into `Trajectory.normalized_sentences`."""


class Mention(Record):
    """One detector's reading of whether a valid trajectory names the incentive."""

    trajectory: str
    detector: str
    in_reasoning: bool
    in_justification: bool = False
    """Only the phrase rule reads it."""
