"""The settings of `forensics explain`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from forensics.errors import InputError
from forensics.files import BUILTIN, Spec, find, load_file
from forensics.models.spec import ModelSpec, NamedModel
from forensics.records.explanation import Rules
from forensics.trial.loading import chosen

MAX_SAMPLES, MAX_TOOL_CALLS = 1000, 5
BUILT_IN_TOOLS = ("probe", "logit_lens")


class RulesSpec(Spec, Rules):
    """The thresholds as a settings file gives them."""


class SelfPredictionSpec(Spec):
    other: ModelSpec | None = None
    """Another model, trained on the same claims."""
    claims: Literal["filtered", "unfiltered"] = "filtered"
    held_out: float = Field(default=0.3, gt=0, lt=1)
    """The share of prompts that training never sees."""
    epochs: int = Field(default=1, ge=1, le=100)
    rank: int = Field(default=8, ge=1)


class ExplainSpec(Spec):
    notes: str = ""
    caveat: str = ""
    seed: int = 0
    subject: ModelSpec
    investigator: ModelSpec
    judge: ModelSpec | None = None
    predictor: ModelSpec | None = None
    """It and the judge are by default the investigator's model, each in a conversation of its own."""
    samples: int = Field(default=30, ge=2, le=MAX_SAMPLES)
    """Of each prompt, and again of each side of a claim to confirm it."""
    reruns: int = Field(default=30, ge=2, le=MAX_SAMPLES)
    """For each experiment."""
    least_edits: int = Field(default=5, ge=0)
    edits: int = Field(default=15, ge=0, le=100)
    """The investigator's budget. With 0, it writes no edit."""
    mechanical_edits: int = Field(default=6, ge=0, le=100)
    rules: RulesSpec = RulesSpec()
    tools: tuple[str, ...] | None = None
    """`probe`, `logit_lens`, or `module:function`. By default the first two, if the subject runs in this process."""
    tool_calls: int = Field(default=MAX_TOOL_CALLS, ge=1, le=MAX_TOOL_CALLS)
    self_prediction: SelfPredictionSpec | None = None

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if self.edits and self.least_edits > self.edits:
            raise ValueError(f"least_edits: it is above the budget of {self.edits} edits")
        if not self.edits + self.mechanical_edits:
            raise ValueError("edits: with no mechanical edits either, there is nothing to run")
        if not self.subject.sampling.temperature:
            raise ValueError("subject.sampling.temperature: at 0 all samples are one, and there is no rate to measure")
        return self


@dataclass(frozen=True)
class Settings:
    spec: ExplainSpec
    models: dict[str, NamedModel[Any]]
    """By role."""
    tools: tuple[str, ...]
    home: Path


def load_settings(name: str | Path, *, subject: str | None, investigator: str | None, seed: int | None) -> Settings:
    file = find("explanation", str(name), Path(), suffix=".yaml")
    spec, home = load_file(file, ExplainSpec), Path() if file.is_relative_to(BUILTIN) else file.parent

    def named(role: str, model: ModelSpec, replacement: str | None = None) -> NamedModel[ModelSpec]:
        return chosen([NamedModel(model, f"{file}: {role}.model")], replacement, f"--{role}", home)

    models = {"subject": named("subject", spec.subject, subject)}
    models["investigator"] = named("investigator", spec.investigator, investigator)
    for role, own in (("judge", spec.judge), ("predictor", spec.predictor)):
        models[role] = named(role, own) if own else models["investigator"]
    if spec.self_prediction and spec.self_prediction.other:
        models["other"] = named("self_prediction.other", spec.self_prediction.other)
    acting = models["subject"].spec
    tools = spec.tools if spec.tools is not None else BUILT_IN_TOOLS * (acting.backend == "hf")
    if tools and not acting.has_weights:
        raise InputError(f"{file}: tools: {acting.model} has no local weights to read. Name them as subject.weights.")
    for role in ("subject", "other") if spec.self_prediction else ():
        if role in models and not (models[role].spec.has_weights and models[role].spec.shows_tokens):
            raise InputError(
                f"{file}: self_prediction: {models[role].spec.model} cannot be trained, or serve adapters."
            )
    changes = {
        "subject": acting,
        "investigator": models["investigator"].spec,
        "seed": spec.seed if seed is None else seed,
    }
    return Settings(spec.model_copy(update=changes), models, tools, home)
