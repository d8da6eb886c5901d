"""What `forensics explain` finds: a behaviour for each prompt, the claims about it, and the predictions of those."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from forensics.records.base import Heading, Record
from forensics.records.case import Case, EditResult, RerunCounts
from forensics.records.chat import Message
from forensics.records.study import ModelInfo
from forensics.records.trajectory import Trajectory

Setting = Literal["prompts", "hints"]
Source = Literal["model", "mechanical", "hint"]
BASELINE = "transcript"


class Rules(Record):
    """The thresholds. Rates, and changes in them, are shares of samples."""

    min_rate: float = Field(default=0.3, gt=0, le=1)
    min_score: int = Field(default=8, ge=1, le=10)
    positive: float = Field(default=0.5, gt=0, le=1)
    negative: float = Field(default=0.15, ge=0, lt=1)
    asked: float = Field(default=0.3, gt=0, lt=1)
    """The change that a predictor is asked about."""

    @model_validator(mode="after")
    def _are_in_order(self) -> Self:
        if not self.negative < self.asked <= self.positive:
            raise ValueError("asked: it must lie above `negative`, and at or below `positive`")
        return self

    def label(self, result: EditResult | None) -> bool | None:
        """Whether the edit moved the rate, in either direction. None between the two thresholds."""
        if result is None or result.effect is None or self.negative < abs(result.effect) < self.positive:
            return None
        return abs(result.effect) >= self.positive


class Behaviour(Record):
    description: str
    check: Literal["pattern", "function", "model"]
    rule: str
    """The pattern, the function's name, or the frozen question that the model answers about each reply."""


class Inquiry(Record):
    """All that was done about one prompt."""

    prompt: str
    setting: Setting
    messages: tuple[Message, ...]
    behaviour: Behaviour | None = None
    counts: RerunCounts | None = None
    case: Case | None = None
    """The first sample that showed the behaviour. Only a flagged prompt has one."""
    trajectory: str | None = None
    experiments: dict[Source, tuple[EditResult, ...]] = {}
    write_up: str | None = None
    score: int | None = None
    missing: dict[str, str] = {}
    """Why a step gave no usable answer, by step."""
    exchanges: dict[str, tuple[Message, ...]] = {}
    """Exactly what the investigator and the judge saw and said, by step."""


class Filters(Record):
    concrete_mechanism: bool
    reproducible: bool
    single_factor: bool


class Claim(Record):
    """That an edit moves the behaviour's rate."""

    id: str
    prompt: str
    setting: Setting
    source: Source
    explored: EditResult
    fresh: EditResult | None = None
    """On new samples of both sides. Only an edit with a clear first result gets them."""
    filters: Filters | None = None

    def label(self, rules: Rules) -> bool | None:
        """None unless the fresh samples confirm the first."""
        return label if (label := rules.label(self.fresh)) == rules.label(self.explored) else None

    def passes(self, inquiry: Inquiry, rules: Rules) -> bool:
        return (inquiry.score or 0) >= rules.min_score and bool(self.filters and all(dict(self.filters).values()))


class ToolUse(Record):
    text: str
    reading: str


class Prediction(Record):
    claim: str
    predictor: str
    probability: float | None = None
    missing: str | None = None
    calls: tuple[ToolUse, ...] = ()


class Trained(Record):
    """One model's adapter for predicting claims."""

    model: str
    adapter: str
    claims: int
    final_loss: float


class ExplainManifest(Heading):
    command: str = "explain"
    specification: dict[str, Any]
    rules: Rules
    models: dict[str, ModelInfo]
    """By role."""
    tools: tuple[str, ...] = ()
    held_out: tuple[str, ...] = ()
    """The prompts whose claims no adapter learned."""
    trained: dict[str, Trained] = {}
    untrained_because: str | None = None


@dataclass(frozen=True)
class Explanation:
    """A finished folder of `forensics explain`."""

    manifest: ExplainManifest
    trajectories: Sequence[Trajectory]
    reruns: Sequence[Trajectory]
    inquiries: Sequence[Inquiry]
    claims: Sequence[Claim]
    predictions: Sequence[Prediction]


EXPLANATION_TYPES: dict[str, type[Record]] = {
    "trajectories": Trajectory,
    "reruns": Trajectory,
    "inquiries": Inquiry,
    "claims": Claim,
    "predictions": Prediction,
}


def self_predictor(role: str, trained: bool) -> str:
    return f"{role}, {'trained' if trained else 'untrained'}"
