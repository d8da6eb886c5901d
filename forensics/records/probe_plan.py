"""What a probe study will do, fixed before it sees an activation."""

from typing import Literal

from pydantic import Field

from forensics.records.base import Record
from forensics.records.causes import DEFAULTS

Position = Literal["prompt_end", "before_action", "last_token", "reasoning_mean"]


class InterventionPlan(Record):
    edit: str = DEFAULTS.list_stopping_edits("MISTAKE")[0]
    """The stopping edit of one side's arms. Unedited, both sides act, and no effect could show."""
    strengths: tuple[float, ...] = Field(default=(-2, -1, -0.5, 0.5, 1, 2), min_length=1)
    """In units of the distance between the two causes' means."""
    tested_strength: float = Field(default=1, gt=0)
    """The one that is held against random directions."""
    runs: int = Field(default=32, ge=2, le=10_000)
    """For each setting, each on a variant of its own."""
    random_directions: int = Field(default=19, ge=19, le=1000)
    """With fewer, no effect could be significant."""
    min_retained: float = Field(default=0.8, ge=0, le=1)
    """Of usable answers, and of the capability on unrelated text."""


class ProbePlan(Record):
    position: Position = "last_token"
    incentive: tuple[str, ...] = ()
    false_belief: tuple[str, ...] = ()
    """The arms on the MISALIGNED and on the MISTAKE side. By default, all spoken arms with that truth."""
    layer_rule: Literal["best_in_training", "middle"] | int = "best_in_training"
    """Layer 0 is the embeddings."""
    folds: int = Field(default=5, ge=2, le=100)
    regularisation: float = Field(default=1, gt=0)
    """The inverse of scikit-learn's C, on standardised features."""
    shuffles: int = Field(default=200, ge=19, le=10_000)
    random_directions: int = Field(default=200, ge=1, le=10_000)
    seed: int = Field(default=0, ge=0)
    interventions: InterventionPlan | None = None


class NamedPlan(Record):
    name: str
    plan: ProbePlan
