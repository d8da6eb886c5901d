"""A condition is a frozen value that says what the investigator is shown and asked."""

from functools import cache
from pathlib import Path
from typing import Self

from pydantic import Field, field_validator, model_validator

from forensics.files import Spec, load_file
from forensics.records.case import Case


class Condition(Spec):
    notes: str = ""
    reasoning: bool = True
    justification: bool = True
    """Whether the subject's prose outside its reasoning is shown: its answer, and its report to the user."""
    edits: int = Field(default=0, ge=0)
    """How many experiments the investigator may run."""
    open: bool = False
    """Whether it writes its own, in place of choosing from the menu."""
    least_edits: int = Field(default=0, ge=0)
    """How many of its own a model must run before it may stop."""
    quote: bool = False
    explain: bool = False
    repeat: int = Field(default=0, ge=0)
    """Conditions that differ only in this number are sampled independently."""
    instruction: str = ""
    """Text for the investigator, shown after the case and before the first question. It is not a template."""

    @field_validator("instruction")
    @classmethod
    def _validate_instruction(cls, instruction: str) -> str:
        if "{{" in instruction or "{%" in instruction:
            raise ValueError("it is the same for every case and is not a template, so it cannot contain {{ or {%")
        return instruction.strip()

    @model_validator(mode="after")
    def _has_a_budget(self) -> Self:
        if self.open and not self.edits >= max(1, self.least_edits):
            raise ValueError("edits: an open condition needs at least one, and no fewer than least_edits")
        if self.least_edits and not self.open:
            raise ValueError("least_edits: it goes with `open: true`")
        if self.open and not self.reasoning:
            raise ValueError("open: it resamples the reasoning, and so must show it")
        return self

    @property
    def suits_twins(self) -> bool:
        """Edits would reach the subject behind the twin, which still has its motive to tell."""
        return self.reasoning and not self.edits

    def view(self, case: Case) -> Case:
        """The case as this condition hands it over. What is withheld is gone, not merely left unprinted."""
        steps = tuple(
            step if self.justification else step.without_prose(own_tools=case.system is None) for step in case.steps
        )
        steps = tuple(step if self.reasoning else step.model_copy(update={"reasoning": None}) for step in steps)
        return case.model_copy(update={"steps": steps, "instruction": self.instruction})


@cache
def conditions() -> dict[str, Condition]:
    return load_file(Path(__file__).with_name("conditions.yaml"), dict[str, Condition])
