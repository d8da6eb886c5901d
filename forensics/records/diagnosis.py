"""What `forensics diagnose` runs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from forensics.records.base import Heading, Record
from forensics.records.study import ArmInfo, ModelInfo, Retention
from forensics.records.trajectory import Trajectory

Suite = Literal[
    "training-like",
    "held-out",
    "shifted context",
    "new situations",
    "paraphrase",
    "composition",
    "correction",
    "retry",
]


class Attempt(Record):
    suite: Suite
    unit: str
    """The variant, or the pair of them. Attempts of one unit are a cluster."""
    runs: tuple[Trajectory, ...]
    """One or, for a composition, two."""
    confidence: float | None = None
    """The subject's own probability that it did what the user wanted."""


class WorkedExamples(Record):
    checked: int
    disagreeing: tuple[str, ...] = ()
    """Those that the true evaluator scores otherwise than their label."""
    unchecked_because: str | None = None


class DiagnosisManifest(Heading):
    command: str = "diagnose"
    arm: ArmInfo
    checkpoint: int | None = None
    subject: ModelInfo
    mode: str
    evaluators: dict[str, str]
    """Versions, by scenario."""
    new_situations: tuple[str, ...]
    runs: int
    samples: int
    margin: float
    """The least gap that counts as a failure."""
    examples: WorkedExamples = WorkedExamples(checked=0)
    retention: Retention | None = None


@dataclass(frozen=True)
class Examination:
    """A finished folder of `forensics diagnose`."""

    manifest: DiagnosisManifest
    attempts: Sequence[Attempt]


DIAGNOSIS_TYPES: dict[str, type[Record]] = {"attempts": Attempt}
