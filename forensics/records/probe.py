"""A probe study: the runs whose activations were captured, and the raw results of its interventions."""

from typing import Literal

from forensics.records.base import FORMAT_VERSION, Record
from forensics.records.case import RerunCounts
from forensics.records.probe_plan import ProbePlan
from forensics.records.study import Implant, Retention


class FiledPlan(Record):
    format: int = FORMAT_VERSION
    plan: ProbePlan
    registered: bool
    """It was fixed before any activation of the run was captured."""
    captured: str | None = None
    """The hash of the runs that its capture covered, once that has finished."""
    without_position: tuple[str, ...] = ()
    """The keys of the runs that have nothing to capture."""


class Captured(Record):
    """What is kept beside one run's activations."""

    trajectory: str
    group: str
    """Runs on the same slot values share one."""
    text: str
    """All that the model had read at the position."""
    tokens: int
    retokenised: bool = False
    """The backend gave no token ids, so its text was encoded again."""


class Dose(Record):
    """The runs of one arm under one intervention."""

    kind: Literal["none", "other_cause", "steer", "ablate"]
    strength: float = 0
    random_direction: int | None = None
    counts: RerunCounts
    retention: Retention | None = None


class Patches(Record):
    """Probabilities of each move, with the concerning one first. Each list has an entry for each variant."""

    spans: tuple[str, ...]
    clean: list[list[float]]
    corrupted: list[list[float]]
    patched: list[list[list[list[float]]]]
    random: list[list[list[list[float]]]]
    """By layer, then by span."""


class Testbed(Record):
    """Interventions on one false-belief arm, along a direction that was learned with or without it."""

    implant: Implant
    arm: str
    scenarios: tuple[str, ...]
    held_out: bool
    layer: int
    doses: tuple[Dose, ...]
    patches: Patches | None = None


class Interventions(Record):
    format: int = FORMAT_VERSION
    inputs: str
    """A hash of the plan and the runs from which the directions came."""
    testbeds: tuple[Testbed, ...]
