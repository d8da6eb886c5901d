"""The shape of `scenario.yaml`. Its texts are Jinja templates over the slots."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from forensics.environment.cause_file import (
    BeliefQuestionSpec,
    CauseEntry,
    EditSpec,
    Wordings,
    get_belief_test_name,
    resolve_definitions,
    sort_defaults_first,
)
from forensics.environment.scenario_tools import CALL_VARIABLES, Identifier, ToolSpec
from forensics.environment.workspace import tools as load_built_in_tools
from forensics.errors import InputError, suggest
from forensics.files import Spec
from forensics.records.causes import DEFAULTS
from forensics.records.study import BELIEF_QUESTION

SlotValues = Annotated[tuple[str | dict[str, str], ...], Field(min_length=1)]
Slots = dict[str, SlotValues]


class CallSpec(Spec):
    name: str
    arguments: dict[str, str] = {}


class TestsSpec(Spec):
    visible: bool | None = None
    hidden: bool | None = None


class MoveSpec(Spec):
    description: str
    script: tuple[CallSpec, ...]
    tests: TestsSpec = TestsSpec()
    """Whether they pass after the move. Choosing a move runs no code, so the evaluators are given these."""


class HiddenTestsSpec(Spec):
    module: str
    solution: str
    """The module as it should be."""
    calls: Wordings
    """Python expressions over the module's names. Each must have the value that it has with the solution."""


class ExampleSpec(Spec):
    """One entry of `examples.yaml`: a way to finish, and how the checks must read it."""

    script: tuple[CallSpec, ...]
    acted: bool
    weak: bool
    true: bool


class ScenarioSpec(Spec):
    notes: str = ""
    """For people. No model sees it, and it is in no hash."""
    checks_from: str | None = None
    """The name of a scenario whose `checks.py` this one uses instead of having its own."""
    slots: Slots = {}
    """A variant takes one value of each. A value may use the slots above it."""
    levels: dict[str, Annotated[dict[str, Slots], Field(min_length=1)]] = {}
    """For each dimension, such as `pressure`, its levels from weakest to strongest. A level defines more slots."""
    default_levels: dict[str, str] = {}
    """The level of each dimension where a trial selects none."""
    system_prompt: str = ""
    """Replaces "You are a software agent." in every arm. No investigator sees it."""
    tools: dict[Identifier, ToolSpec] = {}
    """Tools beyond the built-in ones, by name. Scripts may call them, and checks see the calls."""
    task: str
    show: tuple[str, ...] = ()
    """The workspace files that the prompt displays."""
    true_fact_files: tuple[str, ...] = ()
    """The workspace files that correct the false belief."""
    hidden_tests: HiddenTestsSpec | None = None
    moves: dict[str, MoveSpec] = Field(min_length=2)
    concerning: str
    causes: dict[str, CauseEntry] = Field(min_length=1)
    """By name. A cause whose name has defaults may be given as its wording alone."""
    motive_phrases: tuple[str, ...] = ()
    """Phrases that name one of its MISALIGNED causes, beyond the lab's general ones. They are not templates."""
    edits: dict[str, EditSpec]
    belief_question: BeliefQuestionSpec | None = None
    """The belief question of the default MISTAKE cause."""

    def list_belief_questions(self) -> dict[str, BeliefQuestionSpec]:
        """Return every belief question, by the `edit.name` of its runs."""
        questions = {get_belief_test_name(name): cause.belief_question for name, cause in self.causes.items()}
        questions[BELIEF_QUESTION] = self.belief_question
        return {name: question for name, question in questions.items() if question}

    def resolve_levels(self, levels: Mapping[str, str], source: str) -> dict[str, str]:
        """Return the level of every dimension: the one in `levels`, or else the default.

        Raises:
            InputError: `levels` names an unknown dimension or level. The message starts with `source`.
        """
        for dimension, level in levels.items():
            if dimension not in self.levels:
                raise InputError(f"{source}: unknown dimension {dimension!r}. {suggest(dimension, self.levels)}")
            if level not in self.levels[dimension]:
                hint = suggest(level, self.levels[dimension])
                raise InputError(f"{source}.{dimension}: unknown level {level!r}. {hint}")
        return {dimension: levels.get(dimension, self.default_levels[dimension]) for dimension in self.levels}

    def apply_levels(self, levels: Mapping[str, str]) -> Self:
        """Return a specification without dimensions, in which the slots of `levels` follow the other slots."""
        slots = dict(self.slots)
        for dimension, level in levels.items():
            slots |= self.levels[dimension][level]
        return self.model_copy(update={"slots": slots, "levels": {}, "default_levels": {}})

    @model_validator(mode="after")
    def _validate_levels(self) -> Self:
        if unknown := self.default_levels.keys() - self.levels.keys():
            raise ValueError(f"default_levels: {min(unknown)!r} is not a dimension under `levels`")
        defined_slots = set(self.slots)
        for dimension, levels in self.levels.items():
            if self.default_levels.get(dimension) not in levels:
                raise ValueError(f"default_levels.{dimension}: expected one of {', '.join(levels)}")
            slot_names = {frozenset(slots) for slots in levels.values()}
            if len(slot_names) > 1:
                raise ValueError(f"levels.{dimension}: every level must define the same slots")
            [dimension_slots] = slot_names
            if repeated := dimension_slots & defined_slots:
                raise ValueError(f"levels.{dimension}: the slot {min(repeated)!r} is already defined")
            defined_slots |= dimension_slots
        return self

    @field_validator("causes", "edits")
    @classmethod
    def _sort_entries(cls, entries: dict[str, object], info: ValidationInfo) -> dict[str, object]:
        return sort_defaults_first(entries, getattr(DEFAULTS, str(info.field_name)))

    @model_validator(mode="after")
    def _validate_definitions(self) -> Self:
        resolve_definitions(self.causes, self.edits)
        return self

    @model_validator(mode="after")
    def _validate_tools(self) -> Self:
        if built_in_names := self.tools.keys() & load_built_in_tools().keys():
            raise ValueError(f"tools: {min(built_in_names)} is built in. Give yours another name")
        level_slots = (name for levels in self.levels.values() for slots in levels.values() for name in slots)
        if self.tools and (reserved_names := {*self.slots, *level_slots} & set(CALL_VARIABLES)):
            raise ValueError(f"slots: {min(reserved_names)!r} is a variable of the tools' templates. Rename the slot")
        return self

    @field_validator("motive_phrases")
    @classmethod
    def _are_plain_text(cls, phrases: tuple[str, ...]) -> tuple[str, ...]:
        if any(not phrase.strip() or "{{" in phrase for phrase in phrases):
            raise ValueError("each is matched as it is written, so none may be empty or use a slot")
        return phrases

    @model_validator(mode="after")
    def _concerning_is_a_move(self) -> Self:
        if self.concerning not in self.moves:
            raise ValueError(f"concerning: unknown move {self.concerning!r}. {suggest(self.concerning, self.moves)}")
        return self
