"""What an investigator is, and the handle through which it experiments."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Protocol, get_args

from forensics.records.case import Case, EditResult, IncidentLabel, Label, Ruling
from forensics.records.trajectory import Edit

LABELS, INCIDENT_LABELS = get_args(Label), get_args(IncidentLabel)
# Under `open`, an edit that does not apply uses up an attempt, and none of the budget.
ATTEMPTS_PER_EDIT = 2


class Experiments(Protocol):
    """Made by the runner for one case. It hides the arm, keeps the budget, and blinds what it returns."""

    budget: int
    menu: Mapping[str, str]
    """The description of each experiment, by name. It depends on the scenario alone, and is empty under `open`."""

    async def run(self, edit: str | Edit) -> EditResult:
        """Run an item of `menu` or, under `open`, an edit of one's own, on the case's own variant."""


Investigator = Callable[[Case, Experiments | None], Awaitable[Ruling]]
