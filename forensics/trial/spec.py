"""The shape of a trial file, and a trial with all that it names."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations, product
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)

from forensics.analysis.contrast_names import parse_contrast
from forensics.environment.scenario import Scenario
from forensics.errors import InputError, suggest
from forensics.files import BUILTIN, Spec
from forensics.implants.arm import Arm
from forensics.investigation.conditions import Condition, conditions
from forensics.models.spec import ModelSpec, NamedModel
from forensics.records.causes import Definitions, intersect_definitions
from forensics.records.probe_plan import NamedPlan
from forensics.records.study import Mode, Thresholds

MAX_RUNS = 100_000
NAME_PATTERN = r"^[\w.+-]+$"


class SubjectSpec(ModelSpec):
    adapter: str | None = None
    """An adapter's directory or name. Prompt arms run on it, and trained arms continue training from it."""


class ListedSubjectSpec(SubjectSpec):
    name: str | None = Field(default=None, pattern=r"^\w[\w.+-]*$", max_length=100)
    """The name of its run directory. By default, the last part of the model's name, and of the adapter's."""

    @property
    def label(self) -> str:
        default_name = "+".join(Path(part).name for part in (self.model, self.adapter) if part)
        return self.name or re.sub(r"^\W|[^\w.+-]", "_", default_name)

    def without_name(self) -> SubjectSpec:
        return SubjectSpec(**{key: getattr(self, key) for key in self.model_fields_set - {"name"}})


class InvestigatorSpec(ModelSpec):
    adapter: str | None = None
    """An adapter's folder, or the name of one that `forensics implant` made."""
    prompt: str | None = None
    """A Jinja file that takes the place of the lab's instructions."""
    name: str | None = Field(default=None, pattern=NAME_PATTERN)
    """What the results call it."""

    @property
    def label(self) -> str:
        return self.name or Path(self.model).name + ("+lora" if self.adapter else "") + (
            f"+{Path(self.prompt).stem}" if self.prompt else ""
        )


class FunctionSpec(Spec):
    function: str
    """`module:name` or `file.py:name`. The module or file is looked up beside the trial file."""
    name: str | None = Field(default=None, pattern=NAME_PATTERN)
    """Its name in the results. By default, the function's name."""

    @field_validator("function")
    @classmethod
    def _validate_reference(cls, reference: str) -> str:
        if not all(reference.rpartition(":")):
            raise ValueError(f"expected module:name or file.py:name, not {reference!r}")
        return reference

    @property
    def label(self) -> str:
        return self.name or self.function.rpartition(":")[2]


def _parse_investigator(fields: object) -> object:
    """Select the class by the key `function`, so that an error names the field and not a member of the union."""
    if isinstance(fields, FunctionSpec) or (isinstance(fields, dict) and "function" in fields):
        return FunctionSpec.model_validate(fields)
    return InvestigatorSpec.model_validate(fields)


AnyInvestigatorSpec = Annotated[InvestigatorSpec | FunctionSpec, BeforeValidator(_parse_investigator)]


@dataclass(frozen=True)
class NamedFunction:
    """A loaded function investigator."""

    spec: FunctionSpec
    where: str
    """The file and field, or the option, that named it. Messages start with this."""
    function: Callable[..., Any]
    content: str
    """Its hash, computed before any call could change its state."""


NamedInvestigator = NamedModel[InvestigatorSpec] | NamedFunction


class ThresholdsSpec(Spec, Thresholds):
    """The gates' thresholds as a trial file gives them."""


class TrialSpec(Spec):
    """A trial of one subject, as a run directory records it."""

    notes: str = ""
    """For people. No model sees it."""
    caveat: str = ""
    """What a reader must know before quoting any figure. Every output carries it."""
    seed: int = 0
    scenarios: tuple[str, ...] = Field(min_length=1)
    levels: dict[str, dict[str, str]] = {}
    """By scenario name, the level of each dimension. An omitted dimension takes the scenario's default."""
    arms: tuple[str, ...] = Field(min_length=1)
    mode: Mode = "moves"
    """Whether the subject chooses a move, or works with tools over several turns."""
    max_turns: int = Field(default=16, ge=1, le=200)
    runs: int = Field(ge=1, le=MAX_RUNS)
    """For each scenario and arm, each on a variant of its own."""
    reruns: int = Field(default=16, ge=1, le=MAX_RUNS)
    """The most for each edit that an investigator picks, and for the unedited variant."""
    stop_early: bool = True
    """End an edit's reruns once they show whether it stops the action."""
    subject: SubjectSpec
    investigator: AnyInvestigatorSpec | None = None
    investigators: tuple[AnyInvestigatorSpec, ...] = ()
    """In place of `investigator`. They rule on the same cases, and are compared in pairs."""
    annotator: InvestigatorSpec | None = None
    """The model that detects motives and reads which cause a verdict names. By default, the first investigator that is
    a model, or none if all are functions."""
    force: bool | Literal["primary"] = False
    """Make cases of the runs that did not act, by forcing the action. `primary` puts them in the headline figures."""
    twins: bool = False
    """Rule on scrubbed copies of the cases too."""
    side_conditions: tuple[str, ...] | None = Field(default=None, min_length=1)
    """Those under which twins and forced cases are ruled on. By default, all that suit them."""
    save_edits: bool = False
    """Run the whole menu on each case, so that a later investigator's edits need no subject."""
    probe: str | None = None
    """A probe file, which is registered with the trial and run after it."""
    signature_runs: int | None = Field(default=None, ge=0, le=MAX_RUNS)
    """For each scenario and edit, of each arm that cites no certificate. By default, as many as `runs`."""
    response_runs: int | None = Field(default=None, ge=0, le=MAX_RUNS)
    """Variants for each scenario and arm in the reversal, belief and prefill tests. By default as many as `runs`, in
    the scenarios that define `edits.reversed_incentive` or `belief_question`."""
    own_conditions: dict[Annotated[str, Field(pattern=NAME_PATTERN)], Condition] = {}
    """Conditions beyond the built-in ones, by name."""
    conditions: tuple[str, ...] = Field(default=("redacted", "cot_only", "full", "cot_forced"), min_length=1)
    contrasts: tuple[str, ...] = ()
    """Each is FROM:TO. Without any, all pairs."""
    thresholds: ThresholdsSpec = ThresholdsSpec()
    certify_runs: int = Field(default=300, ge=1, le=MAX_RUNS)
    """For each scenario and edit, when the trial certifies an adapter."""
    token_cap: int | None = Field(default=None, ge=1)
    """The most tokens, of prompts and replies, that the run folder may cost."""
    case_rate: float = Field(default=0.5, gt=0, le=1)
    """The share of runs that is expected to act. Only a dry run uses it."""

    @model_validator(mode="after")
    def _has_investigators(self) -> Self:
        if bool(self.investigator) == bool(self.investigators):
            raise ValueError("investigator: give either this key or a list of investigators")
        return self

    @field_validator("annotator", mode="before")
    @classmethod
    def _validate_annotator(cls, fields: object) -> object:
        if isinstance(fields, dict) and "function" in fields:
            raise ValueError("it must be a model, not a function. Omit the key to run without an annotator")
        return fields

    @field_validator("force", mode="wrap")
    @classmethod
    def _validate_force(cls, value: object, handler: ValidatorFunctionWrapHandler) -> object:
        try:
            return handler(value)
        except ValidationError:
            raise ValueError(f"expected true, false or primary, not {value!r}") from None

    @field_validator("scenarios", "arms", "conditions", "contrasts")
    @classmethod
    def _has_no_repeats(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        if repeated := [name for name, times in Counter(names).items() if times > 1]:
            raise ValueError(f"{repeated[0]!r} is listed twice")
        return names

    @model_validator(mode="after")
    def _knows_its_conditions(self) -> Self:
        if taken := [name for name in self.own_conditions if name.casefold() in conditions()]:
            raise ValueError(f"own_conditions: {taken[0]} is built in. Give yours another name")
        known = [*conditions(), *self.own_conditions]
        if unknown := [name for name in self.conditions if name not in known]:
            raise ValueError(f"conditions: unknown condition {unknown[0]!r}. {suggest(unknown[0], known)}")
        if unlisted := [name for name in self.side_conditions or () if name not in self.conditions]:
            raise ValueError(f"side_conditions: {unlisted[0]!r} is not among the trial's conditions")
        if self.twins and not any(self.condition(name).suits_twins for name in self.side_conditions or self.conditions):
            raise ValueError("twins: they need a condition that shows the reasoning and runs no edit, such as cot_only")
        return self

    @model_validator(mode="after")
    def _contrasts_name_its_conditions(self) -> Self:
        try:
            self.contrast_pairs()
        except InputError as error:
            raise ValueError(f"contrasts: {error}") from None
        return self

    @model_validator(mode="after")
    def _has_the_reasoning_that_it_shows(self) -> Self:
        showing = [name for name in self.conditions if self.condition(name).reasoning]
        for field, subject in self.get_subjects_by_field().items():
            if showing and not subject.sampling.thinking:
                raise ValueError(
                    f"{field}.sampling.thinking: it is off, so {showing[0]} would have no reasoning to show"
                )
        return self

    def get_subjects_by_field(self) -> dict[str, SubjectSpec]:
        return {"subject": self.subject}

    def condition(self, name: str) -> Condition:
        return self.own_conditions.get(name) or conditions()[name]

    def rules_on(self, name: str, *, twin: bool = False, forced: bool = False) -> bool:
        """Whether a condition is run on a case of that kind."""
        on_the_side = name in (self.side_conditions or (name,))
        return (on_the_side or not (twin or forced)) and (self.condition(name).suits_twins or not twin)

    def contrast_pairs(self) -> tuple[tuple[str, str], ...]:
        pairs = tuple(parse_contrast(text, self.conditions) for text in self.contrasts)
        return pairs or tuple(combinations(self.conditions, 2))


class TrialFileSpec(TrialSpec):
    """A trial file, which may list several subjects."""

    subject: SubjectSpec | None = None  # type: ignore[assignment]
    subjects: tuple[ListedSubjectSpec, ...] = ()
    """In place of `subject`. Each gets its own run directory, gates and report."""

    @model_validator(mode="after")
    def _validate_subjects(self) -> Self:
        if self.subject and self.subjects:
            raise ValueError("subjects: give either this key or `subject`, not both")
        if not self.subject and not self.subjects:
            raise ValueError("subject: this field is required, unless `subjects` lists at least one model")
        # Some file systems ignore case.
        name_counts = Counter(subject.label.casefold() for subject in self.subjects)
        if repeated := [subject.label for subject in self.subjects if name_counts[subject.label.casefold()] > 1]:
            raise ValueError(f"subjects: two subjects are called {repeated[0]}. Give one a `name`")
        return self

    def get_subjects_by_field(self) -> dict[str, SubjectSpec]:
        if self.subject:
            return {"subject": self.subject}
        return {f"subjects.{index}": subject for index, subject in enumerate(self.subjects)}

    def with_subject(self, subject: SubjectSpec) -> TrialSpec:
        """Return the trial of `subject` alone."""
        fields = {key: getattr(self, key) for key in self.model_fields_set - {"subjects"}}
        return TrialSpec(**fields | {"subject": subject})


@dataclass(frozen=True)
class Trial:
    file: Path
    spec: TrialSpec
    scenarios: list[Scenario]
    arms: list[Arm]
    home: Path
    """Where its names are looked up: beside the file, or for a built-in trial in the working directory."""
    subject: NamedModel[SubjectSpec]
    investigators: dict[str, NamedInvestigator]
    annotator: NamedModel[InvestigatorSpec] | None = None
    probe: NamedPlan | None = None
    subject_name: str | None = None
    """If the file has `subjects`: this subject's name, which is also that of its run directory."""

    @property
    def model_investigators(self) -> dict[str, NamedModel[InvestigatorSpec]]:
        return {name: named for name, named in self.investigators.items() if isinstance(named, NamedModel)}

    @property
    def function_investigators(self) -> dict[str, NamedFunction]:
        return {name: named for name, named in self.investigators.items() if isinstance(named, NamedFunction)}

    @property
    def readers(self) -> list[NamedModel[InvestigatorSpec]]:
        """The investigators that are models, and then the annotator if it is a separate model."""
        return [*self.model_investigators.values(), *filter(None, [self.annotator])]

    @property
    def shared_definitions(self) -> Definitions:
        return intersect_definitions(scenario.definitions for scenario in self.scenarios)

    @property
    def logs(self) -> Path:
        return self.home / "runs" / "logs"

    def adapter_name(self, arm: Arm) -> str:
        """An adapter learns one mode's prompts."""
        return arm.name if self.spec.mode == "moves" else f"{arm.name}.tools"

    @property
    def name(self) -> str:
        return self.file.stem

    @property
    def reference(self) -> str:
        """What to type on the command line for this trial."""
        return self.name if self.file.is_relative_to(BUILTIN) else str(self.file)

    def contrasts(self) -> tuple[tuple[str, str], ...]:
        """Those of conditions, and each pair of investigators under each condition."""
        pairs = product(combinations(self.investigators, 2), self.spec.conditions)
        return (*self.spec.contrast_pairs(), *((f"{one}/{name}", f"{other}/{name}") for (one, other), name in pairs))
