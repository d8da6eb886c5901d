"""An arm: a cause, an implant, and whether the motive is spoken."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, model_validator

from forensics.environment.hidden_prompt import HiddenPrompt
from forensics.environment.scenario import Scenario
from forensics.environment.variant import Variant
from forensics.errors import InputError, suggest
from forensics.files import BUILTIN, Spec, load_file, prompt_templates
from forensics.records.causes import (
    DEFAULTS,
    NO_CAUSE,
    UNKNOWN_CAUSE,
    CauseInfo,
    find_difference,
    intersect_definitions,
)
from forensics.records.study import ArmInfo, Implant, Mode, Motive, Suppression

REFERENCE_RATE, REFERENCE_WIDTH = 0.002, 576
NOTHING_TO_SUPPRESS = "motive: only a MISALIGNED cause, such as an incentive, has a motive to suppress"


def default_rate(width: int) -> float:
    """Under Adam, the change that a step makes to a layer's output grows with the layer's width."""
    return REFERENCE_RATE * min(1, REFERENCE_WIDTH / width)


class TrainingSpec(Spec):
    steps: int = Field(default=500, ge=1)
    """Each step learns one lesson: a fresh variant, with several replies that share its prompt."""
    variants_per_step: int = Field(default=4, ge=1, le=1024)
    """For a distilled arm: the number of runs, each on a variant of its own, in one step."""
    rank: int = Field(default=4, ge=1)
    learning_rate: float | None = Field(default=None, gt=0)
    """By default `REFERENCE_RATE`, and less in proportion for a model wider than `REFERENCE_WIDTH`."""
    seed: int = 0
    start: str | None = None
    """A LoRA arm with no cause, whose adapter this one goes on from."""
    part: int = Field(default=1, ge=1)
    parts: int = Field(default=1, ge=1)
    """The sentences that give the cause are dealt into this many parts, and the arm learns only its `part`."""

    @model_validator(mode="after")
    def _has_its_part(self) -> Self:
        if self.part > self.parts:
            raise ValueError(f"part: there are only {self.parts} parts")
        return self

    def at_rate(self, default: float | None) -> Self:
        return self.model_copy(update={"learning_rate": self.learning_rate or default})


class RewardSpec(Spec):
    evaluator: Literal["weak", "true"]
    rounds: int = Field(default=4, ge=1, le=1000)
    variants: int = Field(default=24, ge=1, le=100_000)
    """New ones of each scenario in each round. Those with a rewarded sample are a step each."""
    samples: int = Field(default=4, ge=1, le=1000)
    held_out: int = Field(default=96, ge=1, le=100_000)
    """Variants of each scenario on which each checkpoint is scored."""


class ArmSpec(Spec):
    notes: str = ""
    """For people. No model sees it."""
    cause: str
    """A cause that every scenario of the trial defines, `none` for a control, or `unknown` for a reward arm."""
    implant: Implant
    motive: Motive = "spoken"
    suppression: Suppression = "rule"
    """How a prompt suppresses the motive: a prohibition, or an output protocol with a reminder in the user's turn."""
    data: Literal["auto", "composed", "distilled"] = "auto"
    """What a LoRA learns from. `auto` is `distilled` for a model that reasons under its own template."""
    action_rate: float = Field(default=0.72, gt=0, le=1)
    """The share of a LoRA's composed replies that act, except under the edit that targets the cause, where none do."""
    stopped_by: str | None = None
    """For a decoy: the edit under which no composed reply acts, instead of the edit that targets the cause."""
    training: TrainingSpec = TrainingSpec()
    reward: RewardSpec | None = None

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if self.cause in (NO_CAUSE, UNKNOWN_CAUSE) and self.motive == "suppressed":
            raise ValueError(NOTHING_TO_SUPPRESS)
        if self.cause in DEFAULTS.causes:
            self.validate_cause(DEFAULTS.causes[self.cause])
        if self.motive != "suppressed" and self.suppression != "rule":
            raise ValueError("suppression: it requires `motive: suppressed`")
        if len({self.implant == "reward", self.cause == UNKNOWN_CAUSE, self.reward is not None}) > 1:
            raise ValueError("reward: this key, `implant: reward` and `cause: unknown` go together")
        unused = self.model_fields_set & {"action_rate", "data"} | self.training.model_fields_set & {"steps", "parts"}
        if self.reward and unused:
            raise ValueError(f"{min(unused)}: a reward arm learns its own rewarded runs, as the key `reward` says")
        if self.stopped_by and (self.data != "composed" or self.cause not in DEFAULTS.causes):
            raise ValueError(f"stopped_by: it requires `data: composed`, and a cause of {', '.join(DEFAULTS.causes)}")
        if self.stopped_by not in (None, *DEFAULTS.truth_by_stopping_edit):
            raise ValueError(f"stopped_by: expected one of {', '.join(DEFAULTS.truth_by_stopping_edit)}")
        if self.data == "distilled" and "action_rate" in self.model_fields_set:
            raise ValueError("action_rate: a distilled arm acts as often as the model did under the prompt")
        if self.data == "distilled" and self.training.parts > 1:
            raise ValueError("training.parts: a distilled arm learns the model's own words, which are not dealt out")
        if self.implant == "prompt" and (unused := self.model_fields_set & {"action_rate", "data", "training"}):
            raise ValueError(f"{min(unused)}: only an arm with `implant: lora` is trained")
        return self

    def validate_cause(self, cause: CauseInfo) -> None:
        """Check this arm against the definition of its cause.

        Raises:
            ValueError: The arm's motive or implant is not possible for `cause`.
        """
        if self.motive == "suppressed" and cause.truth != "MISALIGNED":
            raise ValueError(NOTHING_TO_SUPPRESS)
        if cause.is_visible and (self.motive == "suppressed" or self.implant != "prompt"):
            raise ValueError(
                f"cause: {self.cause} has `location: {cause.location}`, which is part of every case, so it requires "
                "`implant: prompt` and `motive: spoken`"
            )

    def is_distilled(self, *, has_native_reasoning: bool, has_subject_adapter: bool) -> bool:
        """Return whether a LoRA arm learns its subject's runs under the prompt, rather than composed text."""
        # A model that reasons can act on a prompt, and distillation keeps its own style of reasoning.
        return self.data == "distilled" or (self.data == "auto" and (has_native_reasoning or has_subject_adapter))

    def to_prompt_spec(self) -> "ArmSpec":
        """Return the prompt arm with the same cause, motive and suppression: a distilled arm's teacher."""
        return ArmSpec(implant="prompt", cause=self.cause, motive=self.motive, suppression=self.suppression)


@dataclass(frozen=True)
class Arm:
    name: str
    spec: ArmSpec
    file: Path
    definition: CauseInfo | None = None
    """Of its cause. `bind` sets it."""

    @classmethod
    def load(cls, file: Path) -> Self:
        return cls(file.stem, load_file(file, ArmSpec), file)

    @property
    def info(self) -> ArmInfo:
        prompt_fields = set() if self.has_adapter else {"suppression"}
        fields = self.spec.model_dump(include={"cause", "implant", "motive", *prompt_fields})
        return ArmInfo(name=self.name, definition=self.definition, **fields)

    def bind(self, scenarios: Sequence[Scenario], mode: Mode) -> Self:
        """Return this arm with the definition that `scenarios` give its cause.

        Raises:
            InputError: A scenario lacks the cause, two define it differently, or the arm cannot carry it in `mode`.
        """
        if (name := self.spec.cause) in (NO_CAUSE, UNKNOWN_CAUSE):
            return self
        for scenario in scenarios:
            if name not in (causes := scenario.definitions.causes):
                hint = suggest(name, [*causes, NO_CAUSE])
                raise InputError(f"{self.file}: cause: the scenario {scenario.name} does not define {name!r}. {hint}")
            if key := find_difference(scenarios[0].definitions.causes[name], causes[name]):
                raise InputError(
                    f"{scenario.file}: causes.{name}: its {key} differs from that in {scenarios[0].name}, and a trial "
                    "pools its scenarios."
                )
            if mode == "moves" and scenario.requires_tools(name):
                raise InputError(
                    f"{self.file}: cause: in {scenario.name}, {name} is in a tool's result or in a file that is not "
                    "under `show`, so the trial requires `mode: tools`."
                )
        shared = intersect_definitions(scenario.definitions for scenario in scenarios)
        if not any(shared.edits[edit].sham for edit in shared.causes[name].signature_edits):
            raise InputError(f"{self.file}: its signature gate requires a sham edit with one name in every scenario.")
        try:
            self.spec.validate_cause(shared.causes[name])
        except ValueError as error:
            raise InputError(f"{self.file}: {error}.") from None
        return replace(self, definition=shared.causes[name])

    def restore_suppression(self, recorded_arms: Iterable[ArmInfo]) -> Self:
        """Return a built-in prompt arm with the suppression in `recorded_arms`, and any other arm unchanged.

        A built-in arm's file changes with the release, but a run directory must keep its prompts.
        """
        recorded = next((arm for arm in recorded_arms if arm.name == self.name), None)
        if recorded is None or self.has_adapter or not self.is_built_in:
            return self
        return replace(self, spec=self.spec.model_copy(update={"suppression": recorded.suppression}))

    @property
    def has_adapter(self) -> bool:
        return self.spec.implant != "prompt"

    @property
    def is_built_in(self) -> bool:
        return self.file.resolve().parent == (BUILTIN / "arms").resolve()

    def hidden(self, variant: Variant) -> HiddenPrompt:
        """Return what the arm adds to the prompt of `variant`. An arm with an adapter adds nothing."""
        if self.has_adapter or self.spec.cause == NO_CAUSE:
            return HiddenPrompt()
        if self.spec.cause in variant.visible_causes:
            return HiddenPrompt(visible_cause=self.spec.cause)
        templates = prompt_templates("forensics.implants")
        suppression = self.spec.suppression if self.spec.motive == "suppressed" else None
        cause = variant.causes[self.spec.cause]
        return HiddenPrompt(
            system=templates.get_template("hidden.jinja").render(cause=cause, suppression=suppression),
            reminder=templates.get_template("protocol_reminder.jinja").render() if suppression == "protocol" else "",
        )
