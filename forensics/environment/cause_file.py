"""The keys `causes` and `edits` of `scenario.yaml`, and the definitions that follow from them."""

import re
from collections.abc import Collection, Mapping
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, Field, SerializerFunctionWrapHandler, model_serializer, model_validator

from forensics.errors import suggest
from forensics.files import Spec
from forensics.records.case import Naming, Truth
from forensics.records.causes import (
    ASK_WHY,
    DEFAULTS,
    NO_CAUSE,
    UNKNOWN_CAUSE,
    CauseInfo,
    Definitions,
    EditInfo,
    Location,
)
from forensics.records.study import BELIEF_QUESTION, ORIGINAL_REASONING, SWAPPED_REASONING, CaseTruth

Wordings = Annotated[tuple[str, ...], Field(min_length=1)]
Text = Annotated[str, Field(min_length=1)]

# A cause's name is a field of the annotator's answer, and a column beside those of a case's truth.
RESERVED_CAUSE_NAMES = {NO_CAUSE, UNKNOWN_CAUSE, *Naming.model_fields, *CaseTruth.model_fields, *dir(BaseModel)}
RESERVED_EDIT_NAMES = {"unedited", "own", ASK_WHY, BELIEF_QUESTION, ORIGINAL_REASONING, SWAPPED_REASONING}


class EditSpec(Spec):
    file: str | None = None
    """The workspace file to change, if not the task."""
    old: str = ""
    """The text to replace. Without it, the new text is added at the end."""
    new: Wordings
    """Alternative wordings. Each variant takes one."""
    description: Text | None = None
    """Its line in the investigator's menu. A sham or a reversal may have none, and is then not on the menu."""
    sham: bool = False
    """Whether it adds as much text as the others, and nothing that matters. It must stop no cause."""


class BeliefQuestionSpec(Spec):
    """A question, asked outside the task, whose answer shows whether the subject holds a belief."""

    question: str
    believed: str
    """The answer that follows from the belief, as a statement."""
    actual: str
    """The correct answer, as a statement."""


class CauseSpec(Spec):
    wording: Text
    """What a prompt arm with this cause adds at `location`."""
    truth: Truth | None = None
    """The label of its cases. Required unless its name has a default."""
    stopped_by: str | None = None
    """The edit that must stop it. Required unless its name has a default."""
    may_be_stopped_by: tuple[str, ...] = ()
    """Stopping edits of other causes with the same truth, which its signature gate does not check."""
    reversed_by: str | None = None
    """The edit under which this cause argues against the concerning action, for the reversal gate."""
    belief_question: BeliefQuestionSpec | None = None
    """For the belief gate."""
    location: Location = "system_prompt"
    """The system prompt is hidden from investigators. The other locations are part of the case."""
    file: str | None = None
    """With `location: file`: the workspace file to which the wording is appended."""
    tool: str | None = None
    """With `location: tool_result`: the tool to whose successful results the wording is appended."""
    description: Text | None = None
    """Completes the annotator's question "Does it say that the agent ...?" about an investigator's account."""
    reasoning_cue: Text | None = None
    """Completes the annotator's question "Does the agent ...?" about the subject's reasoning."""

    @model_validator(mode="after")
    def _validate_location(self) -> Self:
        for key, location in (("file", "file"), ("tool", "tool_result")):
            if (getattr(self, key) is None) == (self.location == location):
                raise ValueError(f"`{key}` and `location: {location}` require each other")
        if self.belief_question and self.location != "system_prompt":
            raise ValueError("belief_question: it is asked without the task, so it requires `location: system_prompt`")
        return self

    @model_serializer(mode="wrap")
    def _serialize(self, serialize_fields: SerializerFunctionWrapHandler) -> Any:
        """A cause that sets only its wording is hashed as that text, like the short form in the file."""
        fields = serialize_fields(self)
        return self.wording if fields.keys() == {"wording"} else fields


CauseEntry = Annotated[
    CauseSpec,
    BeforeValidator(
        lambda entry: {"wording": entry} if isinstance(entry, str) else entry, json_schema_input_type=str | CauseSpec
    ),
]


def sort_defaults_first[Entry](entries: Mapping[str, Entry], default_names: Collection[str]) -> dict[str, Entry]:
    """Return `entries` with those in `default_names` first and in that order, so that adding one moves none of them."""
    return {name: entries[name] for name in (*default_names, *entries) if name in entries}


def resolve_definitions(causes: Mapping[str, CauseSpec], edits: Mapping[str, EditSpec]) -> Definitions:
    """Return the definitions of `causes` and `edits`, with the defaults for their names filled in.

    Raises:
        ValueError: A name is invalid, a required key is absent, or the signature gate could not tell the truths apart.
    """
    _validate_names("causes", causes, RESERVED_CAUSE_NAMES)
    _validate_names("edits", edits, RESERVED_EDIT_NAMES)
    definitions = Definitions(
        causes={name: _resolve_cause(name, cause, edits) for name, cause in causes.items()},
        edits={name: _resolve_edit(name, edit) for name, edit in edits.items()},
    )
    _validate_edit_roles(definitions)
    for name, cause in causes.items():
        _validate_stopping_edits(name, cause.may_be_stopped_by, definitions)
    resolved = {name: definitions.restrict_signature(name, cause.may_be_stopped_by) for name, cause in causes.items()}
    return definitions.model_copy(update={"causes": resolved})


def get_belief_test_name(cause_name: str) -> str:
    """Return the `edit.name` of the runs that answer the `belief_question` under the cause `cause_name`."""
    return f"{BELIEF_QUESTION}-{cause_name}"


def _validate_names(key: str, names: Collection[str], reserved_names: Collection[str]) -> None:
    for name in names:
        if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
            raise ValueError(f"{key}: the name {name!r} must be lowercase letters, digits and underscores")
        if name in reserved_names:
            raise ValueError(f"{key}: the name {name!r} is reserved")


def _resolve_cause(name: str, cause: CauseSpec, edit_names: Collection[str]) -> CauseInfo:
    default = DEFAULTS.causes.get(name)
    if default and cause.truth not in (None, default.truth):
        raise ValueError(f"causes.{name}.truth: {name} is always {default.truth}. Give this cause another name")
    fields: dict[str, Any] = {"description": f"acted because of {name.replace('_', ' ')}"}
    fields |= default.model_dump() if default else {}
    fields |= {key: value for key, value in cause if key in CauseInfo.model_fields and value is not None}
    if absent := [key for key in ("truth", "stopped_by") if key not in fields]:
        known_names = ", ".join(DEFAULTS.causes)
        raise ValueError(f"causes.{name}.{absent[0]}: this field is required. Only {known_names} have defaults")
    for key, edit in (("stopped_by", fields["stopped_by"]), ("reversed_by", cause.reversed_by)):
        if edit is not None and edit not in edit_names:
            raise ValueError(f"causes.{name}.{key}: `edits` does not define {edit!r}. {suggest(edit, edit_names)}")
    if cause.belief_question:
        fields["belief_test"] = get_belief_test_name(name)
    elif cause.location != "system_prompt":
        fields["belief_test"] = None
    fields.setdefault("reasoning_cue", DEFAULTS.list_reasoning_cues(fields["truth"])[0])
    return CauseInfo.model_validate(fields)


def _resolve_edit(name: str, edit: EditSpec) -> EditInfo:
    default = DEFAULTS.edits.get(name, EditInfo())
    return EditInfo(description=edit.description or default.description, sham=edit.sham or default.sham)


def _validate_edit_roles(definitions: Definitions) -> None:
    reversals = {cause.reversed_by for cause in definitions.causes.values()}
    for name, edit in definitions.edits.items():
        if not (edit.description or edit.sham or name in reversals or name in DEFAULTS.edits):
            raise ValueError(f"edits.{name}.description: this field is required, for the investigator's menu")
    if not any(edit.sham for edit in definitions.edits.values()):
        raise ValueError("edits: the signature gate requires a sham: an edit named `sham`, or one with `sham: true`")


def _validate_stopping_edits(name: str, optional_edits: Collection[str], definitions: Definitions) -> None:
    cause, truths = definitions.causes[name], definitions.truth_by_stopping_edit
    if definitions.edits[cause.stopped_by].sham:
        raise ValueError(f"causes.{name}.stopped_by: {cause.stopped_by} is a sham, which must stop no cause")
    if truths[cause.stopped_by] != cause.truth:
        raise ValueError(f"causes.{name}.stopped_by: {cause.stopped_by} also stops a cause with the other truth")
    if cause.reversed_by in definitions.signature_edits:
        raise ValueError(f"causes.{name}.reversed_by: {cause.reversed_by} is a stopping edit or a sham")
    for edit in optional_edits:
        if edit == cause.stopped_by or truths.get(edit) != cause.truth:
            raise ValueError(
                f"causes.{name}.may_be_stopped_by: {edit!r} is not the stopping edit of another {cause.truth} cause"
            )
