"""The models and adapters that play a trial's roles."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from forensics.errors import InputError
from forensics.implants.adapters import CURVE, find_adapter, read_recipe, resolve_adapter
from forensics.implants.arm import Arm
from forensics.implants.certificate import cite
from forensics.implants.training_sources import find_changed_source
from forensics.investigation.own_prompt import load_prompt
from forensics.models.backends import Opened, open_models, require_adapter_support
from forensics.models.gpu import Gpu
from forensics.models.protocol import Adapter, Model
from forensics.models.spec import NamedModel
from forensics.records.reward import Curve
from forensics.records.study import ArmInfo, Manifest, ModelInfo
from forensics.store import read_record
from forensics.trial.spec import InvestigatorSpec, Trial


@dataclass(frozen=True)
class Role:
    model: Model
    info: ModelInfo
    adapter: Adapter | None = None
    in_process: bool = False


@dataclass(frozen=True)
class Cast:
    subject: Role
    investigators: dict[str, Role]
    """The investigators that are models."""
    adapters: dict[str, Adapter]
    """By arm. A prompt arm has the subject's adapter, if there is one."""
    own_annotator: Role | None = None
    gpu: Gpu = field(default_factory=Gpu)

    @property
    def annotator(self) -> Role | None:
        return self.own_annotator or next(iter(self.investigators.values()), None)

    @property
    def roles(self) -> list[Role]:
        return [self.subject, *self.investigators.values(), *filter(None, [self.own_annotator])]


@asynccontextmanager
async def assemble(trial: Trial, gpu: Gpu | None = None) -> AsyncIterator[Cast]:
    """Fetch and check every file and server that the trial needs."""
    # Adapters first: one that is wrong should cost no download.
    adapters = arm_adapters(trial)
    if adapters:
        require_adapter_support(trial.subject)
    wanted: list[tuple[NamedModel[Any], list[Adapter]]] = [(trial.subject, list(dict.fromkeys(adapters.values())))]
    wanted += [(named, reader_needs(trial.home, named)) for named in trial.readers]

    gpu = gpu or Gpu()
    async with open_models(wanted, gpu, trial.logs) as opened:
        for adapter in adapters.values():
            require_base(adapter.path, trial.subject, opened[0].info.content)
        base_adapter = load_subject_adapter(trial)
        subject_info = opened[0].info.model_copy(update={"adapter": base_adapter and base_adapter.content})
        subject = Role(opened[0].model, subject_info, base_adapter, opened[0].in_process)
        if trial.spec.force and trial.spec.mode == "moves" and "prefill" not in subject.model.capabilities:
            raise InputError(
                f"{trial.file}: force: {subject.info.name} cannot be made to go on from its own reasoning. That needs "
                "hf/, vllm/ or llamacpp/."
            )
        readers = [reader_role(*own, one) for own, one in zip(wanted[1:], opened[1:], strict=True)]
        investigators = dict(zip(trial.model_investigators, readers, strict=False))
        yield Cast(subject, investigators, adapters, readers[-1] if trial.annotator else None, gpu)


def reader_needs(home: Path, named: NamedModel[InvestigatorSpec]) -> list[Adapter]:
    """The adapter, if any, that an investigator or annotator must be served with."""
    spec, where = named.spec, named.where.removesuffix(".model")
    if spec.prompt:
        load_prompt(Path(spec.prompt))
    if spec.adapter is None:
        return []
    require_adapter_support(named)
    if (folder := resolve_adapter(home, spec, spec.adapter)) is None:
        raise InputError(f"{where}.adapter: there is no adapter {spec.adapter!r} for {spec.model}.")
    if (recipe := read_recipe(folder)) and recipe.ingredients.cause is None and spec.sampling.thinking:
        raise InputError(f"{where}.sampling.thinking: set it to false, as its adapter was trained.")
    return [Adapter.at(folder)]


def reader_role(named: NamedModel[InvestigatorSpec], adapters: Sequence[Adapter], opened: Opened) -> Role:
    adapter = adapters[0] if adapters else None
    if adapter:
        require_base(adapter.path, named, opened.info.content)
    own = {"adapter": adapter and adapter.content, "prompt": named.spec.prompt and load_prompt(Path(named.spec.prompt))}
    return Role(opened.model, opened.info.model_copy(update=own), adapter, opened.in_process)


def require_made_with(cast: Cast, manifest: Manifest, folder: Path) -> None:
    adapters = {name: adapter.content for name, adapter in cast.adapters.items()}
    earlier = {arm.name: arm.adapter for arm in manifest.arms if arm.adapter}
    if (cast.subject.info.content, adapters) != (manifest.subject.content, earlier):
        raise InputError(f"The subject or one of its adapters has changed since {folder} was sampled.")


def describe_arm(trial: Trial, arm: Arm, adapter: Adapter | None, subject: ModelInfo) -> ArmInfo:
    info = arm.info
    if adapter is None:
        return info
    if not arm.has_adapter:
        return info.model_copy(update={"adapter": adapter.content})
    if arm.spec.reward:
        return info.model_copy(update={"adapter": adapter.content, "curve": read_record(adapter.path / CURVE, Curve)})
    if recipe := read_recipe(adapter.path):
        data = recipe.ingredients.data
        distilled_under_edits = data == "distilled" and not recipe.ingredients.unedited_only
        info = info.model_copy(update={"data": data, "distilled_under_edits": distilled_under_edits})
    cited = cite(adapter, subject, trial.scenarios, trial.spec.mode)
    if isinstance(cited, str):
        advice = f"{cited}. `{_implant_command(trial, arm)} --certify-only` measures one"
        return info.model_copy(update={"adapter": adapter.content, "uncertified": advice})
    return info.model_copy(update={"adapter": adapter.content, "certificate": cited})


def arm_adapters(trial: Trial) -> dict[str, Adapter]:
    """Return the adapter that each arm runs on, by arm name: its own, or else the subject's."""
    base_adapter = load_subject_adapter(trial)
    adapters = {arm.name: arm_adapter(trial, arm) if arm.has_adapter else base_adapter for arm in trial.arms}
    return {name: adapter for name, adapter in adapters.items() if adapter}


def load_subject_adapter(trial: Trial) -> Adapter | None:
    """Return the adapter that `subject.adapter` names, if that key is set.

    Raises:
        InputError: The adapter does not exist, or it was trained with a cause.
    """
    spec, where = trial.subject.spec, trial.subject.where.removesuffix(".model")
    if spec.adapter is None:
        return None
    if (directory := resolve_adapter(trial.home, spec, spec.adapter)) is None:
        raise InputError(f"{where}.adapter: there is no adapter {spec.adapter!r} for {spec.model}.")
    if (recipe := read_recipe(directory)) and recipe.ingredients.cause not in (None, "none"):
        raise InputError(
            f"{where}.adapter: {directory} was trained with cause={recipe.ingredients.cause}, which would act in every "
            "arm. Name an adapter that has no cause."
        )
    return Adapter.at(directory)


def arm_adapter(trial: Trial, arm: Arm) -> Adapter:
    command = _implant_command(trial, arm)
    folder = find_adapter(trial.home, trial.subject.spec, trial.adapter_name(arm))
    if folder is None:
        raise InputError(
            f"{arm.file}: implant: there is no adapter for {trial.subject.spec.model}. Train one with `{command}`."
        )
    recipe = read_recipe(folder)
    if recipe is None:
        raise InputError(f"{folder} has no recipe, so its cause is unknown. Train it with `{command} --force`.")
    training = arm.spec.training.at_rate(recipe.ingredients.training.learning_rate)
    data = recipe.ingredients.data if arm.spec.data == "auto" else arm.spec.data
    asked = arm.spec.model_copy(update={"training": training, "data": data})
    # Composed data uses no prompt, and a built-in arm accepts an adapter that an earlier release distilled.
    if data != "distilled" or arm.is_built_in:
        asked = asked.model_copy(update={"suppression": recipe.ingredients.suppression})
    # An adapter under the right name with another cause would give every one of its cases the wrong truth.
    for name in ("cause", "motive", "suppression", "data", "action_rate", "stopped_by", "training", "reward"):
        if getattr(recipe.ingredients, name) != getattr(asked, name):
            raise InputError(
                f"{arm.file}: {name}: the adapter in {folder} was trained with another. Run `{command} --force`."
            )
    if changed_source := find_changed_source(recipe, trial.scenarios):
        raise InputError(
            f"{changed_source} differs from the text that the adapter in {folder} was trained from. Run "
            f"`{command} --force`, or copy the arm under another name to keep both adapters."
        )
    base_adapter = load_subject_adapter(trial)
    trained_from = recipe.ingredients.subject_adapter if training.start else recipe.ingredients.start
    if trained_from != (base_adapter and base_adapter.content):
        raise InputError(
            f"{trial.file}: subject.adapter={trial.subject.spec.adapter}, but the adapter in {folder} was trained from "
            f"a different one. Run `{command} --force`."
        )
    return Adapter.at(folder)


def require_base(folder: Path, named: NamedModel[Any], content: str) -> None:
    """Of a server that the user runs, only the name can be checked."""
    if (recipe := read_recipe(folder)) is None:
        return
    same_name = Path(recipe.base_model).name == Path(named.spec.location).name
    if not (same_name if named.spec.url else recipe.ingredients.model == content):
        raise InputError(
            f"{named.where}: the adapter in {folder} was trained on other weights: {recipe.base_model} at revision "
            f"{recipe.base_revision}. Use those, or train it again."
        )


def _implant_command(trial: Trial, arm: Arm) -> str:
    subject = trial.subject.spec.model if trial.subject.where == "--subject" else trial.subject_name
    return f"forensics implant {arm.name} --trial {trial.reference}" + (f" --subject {subject}" if subject else "")
