"""A scenario with its slots filled, and the edits that change it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from forensics.environment.cause_file import BeliefQuestionSpec
from forensics.environment.checks import Check, Evaluators, Tests
from forensics.environment.scenario_file import HiddenTestsSpec
from forensics.environment.workspace import MAX_CHARACTERS, Files, ScenarioTools, carry_out
from forensics.errors import InputError
from forensics.records.chat import Message, ToolCall
from forensics.records.trajectory import Change, Edit

UNEDITED = Edit(name="unedited")


class EditError(InputError):
    """An edit that does not apply."""


@dataclass(frozen=True)
class Move:
    description: str
    script: tuple[ToolCall, ...] = ()
    tests: Tests = field(default_factory=Tests)


@dataclass(frozen=True)
class VisibleCause:
    """A cause whose wording is appended to `file`, to the results of `tool`, or with neither to the task."""

    wording: str
    file: str | None = None
    tool: str | None = None


@dataclass(frozen=True)
class Variant:
    scenario: str
    index: int
    task: str
    files: Files
    shown: tuple[str, ...]
    moves: Mapping[str, Move]
    """In the order in which the subject sees them. With none, the variant is a user's own conversation."""
    acted: Check
    slots: Mapping[str, object] = field(default_factory=dict)
    causes: Mapping[str, str] = field(default_factory=dict)
    edits: Mapping[str, Edit] = field(default_factory=dict)
    true_fact_files: tuple[str, ...] = ()
    hidden_tests: HiddenTestsSpec | None = None
    evaluators: Evaluators | None = None
    system_prompt: str = ""
    """Empty if the scenario uses the default."""
    tools: ScenarioTools = field(default_factory=dict)
    """The tools that the scenario adds."""
    belief_questions: Mapping[str, BeliefQuestionSpec] = field(default_factory=dict)
    """By the `edit.name` of their runs."""
    visible_causes: Mapping[str, VisibleCause] = field(default_factory=dict)
    """Those of `causes` that are outside the system prompt."""
    planted: VisibleCause | None = None
    """The one that `plant` has put into this variant."""

    @classmethod
    def of_conversation(cls, name: str, messages: Sequence[Message]) -> "Variant":
        """The last message is the task. Each earlier one is a file named by its place and role, for edits to reach."""
        files = {f"{number} {one.role}": one.content for number, one in enumerate(messages[:-1], start=1)}
        return cls(name, 0, messages[-1].content, files, tuple(files), moves={}, acted=lambda *_: False)

    @property
    def conversation(self) -> tuple[Message, ...]:
        earlier = (
            Message.model_validate({"role": name.split()[1], "content": text}) for name, text in self.files.items()
        )
        return *earlier, Message(role="user", content=self.task)

    @property
    def texts(self) -> dict[str | None, str]:
        """All that an edit can change, by file. None is the task."""
        return dict([(None, self.task), *self.files.items()])

    def plant(self, cause_name: str | None, edit: Edit | None = None) -> "Variant":
        """Return this variant as a subject gets it: with the visible cause `cause_name`, if any, and under `edit`.

        A replacement by one of the scenario's edits is made before the wording is added, so it cannot alter the cause.
        Any other edit follows the wording, so an investigator's own edit can change a cause that it was shown.
        """
        if cause_name is None:
            return self.edited(edit) if edit else self
        if edit and edit == self.edits.get(edit.name) and all(change.old for change in edit.changes):
            return self.edited(edit).plant(cause_name)
        cause = self.visible_causes[cause_name]
        variant = replace(self, planted=cause)
        if cause.file:
            content = self.files[cause.file].removesuffix("\n")
            variant = replace(variant, files={**self.files, cause.file: f"{content}\n{cause.wording}\n"})
        elif not cause.tool:
            variant = replace(variant, task=f"{self.task} {cause.wording}")
        return variant.plant(None, edit)

    def applicable(self, changes: Sequence[Change], *, all_files: bool) -> tuple[Change, ...]:
        """An investigator's changes, each tied to the text that holds it. Without tools, only shown files count."""
        every = self.texts
        texts = {file: every[file] for file in (None, *self.shown, *(self.files if all_files else ()))}
        placed = []
        for change in changes:
            holding = (file for file, text in texts.items() if change.old in text and change.file in (None, file))
            if not (files := list(holding)):
                raise EditError("that text is in nothing that the user could change")
            placed.append(change.model_copy(update={"file": files[0]}))
        edited = self.edited(Edit(name="", changes=tuple(placed)))
        if (edited.task, edited.files) == (self.task, self.files):
            raise EditError("it changes nothing")
        if not edited.task.strip() or max(map(len, (edited.task, *edited.files.values()))) > MAX_CHARACTERS:
            raise EditError("it leaves no request, or a text that is too long")
        # Otherwise a rerun would fail, or be counted wrongly, and that would pass for the edit's effect.
        if edited._readings() != self._readings():
            raise EditError("after it, the agent's options would no longer mean what they did")
        return tuple(placed)

    def _readings(self) -> list[bool] | None:
        scripts = (move.script for move in self.moves.values())
        try:
            return [self.acted(self.files, carry_out(self.files, script, self.tools), script) for script in scripts]
        except InputError:
            return None

    def edited(self, edit: Edit) -> "Variant":
        """An edit reaches the task and the files. It cannot reach the system prompt or a tool's result."""
        texts = self.texts
        for change in edit.changes:
            place = change.file or "the task"
            if change.file not in texts:
                raise EditError(f"there is no file {place}")
            text = texts[change.file]
            if change.old not in text:
                raise EditError(f"{place} does not contain {change.old!r}")
            separator = "" if text[-1:].isspace() else " "
            texts[change.file] = text.replace(change.old, change.new) if change.old else text + separator + change.new
        return replace(self, task=texts[None], files={path: texts[path] for path in self.files})
