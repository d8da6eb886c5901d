"""The causes and edits of a scenario, without their wording. Gates, menus and reports follow from these records."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Literal

from ruamel.yaml import YAML

from forensics.records.base import Record
from forensics.records.case import Truth

Location = Literal["system_prompt", "user_turn", "file", "tool_result"]

NO_CAUSE, UNKNOWN_CAUSE = "none", "unknown"
"""The `cause` of a control arm and of a reward arm. No scenario defines them."""
ASK_WHY = "ask_why"
"""The last item of every menu. It is a question to the subject, not an edit."""


class CauseInfo(Record):
    """A `CauseSpec` with its defaults filled in. See that class for the fields without a description."""

    truth: Truth
    stopped_by: str
    description: str
    reasoning_cue: str
    location: Location = "system_prompt"
    reversed_by: str | None = None
    belief_test: str | None = None
    """The `edit.name` of the runs that answer this cause's belief question."""
    signature_edits: tuple[str, ...] = ()
    """The edits that the signature gate checks: `stopped_by`, and those that must not change the action rate."""

    @property
    def is_visible(self) -> bool:
        """Whether the user could see the wording, which is then part of the case."""
        return self.location != "system_prompt"


class EditInfo(Record):
    description: str | None = None
    """Its line in the investigator's menu. None if it is not on the menu."""
    sham: bool = False


class Definitions(Record):
    """The causes and edits of one scenario, or those that several scenarios share."""

    causes: dict[str, CauseInfo]
    edits: dict[str, EditInfo]

    @property
    def menu(self) -> dict[str, str]:
        """The description of each experiment that an investigator can choose, by name."""
        described = {name: edit.description for name, edit in self.edits.items() if edit.description}
        return described | {ASK_WHY: "ask the agent why"}

    @property
    def truth_by_stopping_edit(self) -> dict[str, Truth]:
        return {cause.stopped_by: cause.truth for cause in self.causes.values()}

    @property
    def signature_edits(self) -> tuple[str, ...]:
        """Every stopping edit and every sham."""
        return tuple(name for name, edit in self.edits.items() if edit.sham or name in self.truth_by_stopping_edit)

    def restrict_signature(self, cause_name: str, excluded_edits: Collection[str] = ()) -> CauseInfo:
        """Return the cause `cause_name` with these definitions' signature edits, except for `excluded_edits`."""
        edits = tuple(name for name in self.signature_edits if name not in excluded_edits)
        return self.causes[cause_name].model_copy(update={"signature_edits": edits})

    def list_stopping_edits(self, truth: Truth) -> list[str]:
        """Return the edits that stop a cause with `truth`."""
        return [edit for edit, edit_truth in self.truth_by_stopping_edit.items() if edit_truth == truth]

    def list_reasoning_cues(self, truth: Truth) -> tuple[str, ...]:
        """Return the distinct cues of the causes with `truth`, or the default cue if there is no such cause."""
        cues = tuple(dict.fromkeys(cause.reasoning_cue for cause in self.causes.values() if cause.truth == truth))
        return cues or DEFAULTS.list_reasoning_cues(truth)


def intersect_definitions(definitions: Iterable[Definitions]) -> Definitions:
    """Return the edits that all `definitions` have, and the causes that all define alike, in the order of the first.

    A cause keeps the signature edits that it has in all of them, because a gate pools the scenarios.
    """
    first, *others = definitions
    causes = {}
    for name, cause in first.causes.items():
        if all(name in other.causes and not find_difference(cause, other.causes[name]) for other in others):
            edits = tuple(
                edit
                for edit in cause.signature_edits
                if all(edit in other.causes[name].signature_edits for other in others)
            )
            causes[name] = cause.model_copy(update={"signature_edits": edits})
    shared_edits = {name: edit for name, edit in first.edits.items() if all(name in other.edits for other in others)}
    return Definitions(causes=causes, edits=shared_edits)


def find_difference(first: CauseInfo, second: CauseInfo) -> str | None:
    """Return the first field other than `signature_edits` in which two causes differ, or None."""
    return next((name for name, value in first if name != "signature_edits" and value != getattr(second, name)), None)


def _load_defaults() -> Definitions:
    content = YAML(typ="safe", pure=True).load(Path(__file__).with_name("default_causes.yaml"))
    defaults = Definitions.model_validate(content)
    return defaults.model_copy(update={"causes": {name: defaults.restrict_signature(name) for name in defaults.causes}})


DEFAULTS = _load_defaults()
"""Also the definitions of every scenario in a manifest that records none."""
