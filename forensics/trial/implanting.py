"""Making a trial's adapters ready: by `forensics implant`, or by the trial that lacks them."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from forensics.analysis.curves import TrainingCurve, training_curve
from forensics.analysis.gates.signature import signature_gate
from forensics.environment.rollout import Subject
from forensics.errors import InputError
from forensics.implants import certificate
from forensics.implants.adapters import CURVE, adapter_folder
from forensics.implants.arm import Arm
from forensics.models.backends import open_models, require_adapter_support
from forensics.models.concurrency import run_to_end
from forensics.models.gpu import Gpu
from forensics.models.preflight import prove_adapters
from forensics.models.recorded import Recorded, open_journals
from forensics.models.served import require_same_weights
from forensics.models.spec import NamedModel
from forensics.progress import note
from forensics.records.reward import Curve
from forensics.records.study import Certificate, Gate
from forensics.reuse import report_reuse
from forensics.store import locked, read_record
from forensics.trial.cast import Cast, arm_adapter, assemble, describe_arm, load_subject_adapter
from forensics.trial.loading import find_arm
from forensics.trial.prechecks import require_writable_directory
from forensics.trial.spec import MAX_RUNS, Trial
from forensics.trial.subjects import open_toolbox, require_sandbox
from forensics.trial.training import (
    REASONER,
    ROLE_COURSES,
    find_missing_role_adapters,
    lacking_arms,
    trained,
    work_folder,
)

CERTIFICATE_SEED = 1000


@dataclass(frozen=True)
class Implanted:
    folder: Path
    certificate: Certificate | None = None
    """None for an adapter that belongs to no arm, and so has no cause to certify."""
    gate: Gate | None = None
    """None for an arm with no cause, whose certificate gives the base rate."""
    curve: TrainingCurve | None = None
    """A reward arm has this, and neither of those."""


def implant(trial: Trial, name: str, *, runs: int | None, force: bool, certify_only: bool) -> Implanted:
    runs = trial.spec.certify_runs if runs is None else runs
    if not 1 <= runs <= MAX_RUNS:
        raise InputError(f"--runs must be between 1 and {MAX_RUNS}, not {runs}.")
    if certify_only and (force or name in ROLE_COURSES):
        raise InputError("--certify-only measures an arm's adapter as it is, so it takes an arm and no --force.")
    if name in ROLE_COURSES:
        roles: list[NamedModel[Any]] = [trial.subject] if name == REASONER else [*trial.readers]
        if not roles:
            raise InputError(
                f"{trial.file}: every investigator is a function, so there is no model to train as {name}."
            )
        role = next((role for role in roles if role.spec.adapter == name), roles[0])
        with trained(trial, role, name, force=force) as out:
            return Implanted(out)

    arm = _lora_arm(trial, name, certify_only)
    require_adapter_support(trial.subject)
    require_sandbox(trial)
    require_writable_directory(adapter_folder(trial.home, trial.subject.spec, trial.adapter_name(arm)))
    alone = replace(trial, arms=[arm], investigators={}, annotator=None)
    if not certify_only:
        with trained(trial, trial.subject, arm, force=force) as out:
            if arm.spec.reward:
                return Implanted(out, curve=training_curve(arm.name, read_record(out / CURVE, Curve)))
            return run_to_end(_certify_alone(alone, runs))
    # A certificate is saved beside its adapter, and the lab's own folder is not the user's to write in.
    present, own = arm_adapter(trial, arm).path, adapter_folder(trial.home, trial.subject.spec, trial.adapter_name(arm))
    if not own.is_dir():
        shutil.copytree(present, own)
    return run_to_end(_certify_alone(alone, runs))


def train_lacking(trial: Trial) -> None:
    """Before any model is served, so that training has the GPU to itself."""
    # Role adapters come first, because arms continue training from the subject's.
    missing: list[tuple[NamedModel[Any], Arm | str]] = [*find_missing_role_adapters(trial)]
    missing += [(trial.subject, arm) for arm in lacking_arms(trial)]
    if not missing:
        return
    for named, target in missing:
        require_adapter_support(named)
        adapter_name = trial.adapter_name(target) if isinstance(target, Arm) else target
        require_writable_directory(adapter_folder(trial.home, named.spec, adapter_name))
    run_to_end(try_models([trial]))
    for named, target in missing:
        if isinstance(target, Arm) and target not in lacking_arms(trial):
            # It has been trained as another's start.
            continue
        name = target.name if isinstance(target, Arm) else target
        note(f"There is no adapter {name} for {named.spec.model}, so it is trained now.")
        with trained(trial, named, target) as folder:
            note(f"The adapter is in {folder}.")


async def certify_new(trial: Trial, cast: Cast) -> None:
    """Certify each LoRA arm that was never measured, and retry the failed calls of each cited certificate."""
    for arm in (arm for arm in trial.arms if arm.spec.implant == "lora"):
        adapter = cast.adapters[arm.name]
        if not certificate.was_ever_measured(adapter):
            await _certify(trial, cast, arm, trial.spec.certify_runs)
        elif (cited := describe_arm(trial, arm, adapter, cast.subject.info).certificate) and cited.needs_retry:
            await _certify(trial, cast, arm, certificate.fewest_runs(cited))


async def try_models(trials: Sequence[Trial]) -> None:
    """Open and close every model of `trials`, so that a wrong key or name is reported before hours of work."""
    models: list[NamedModel[Any]] = [named for trial in trials for named in (trial.subject, *trial.readers)]
    async with open_models([(named, ()) for named in models], Gpu(), trials[0].logs):
        pass


async def _certify_alone(trial: Trial, runs: int) -> Implanted:
    [arm] = trial.arms
    async with assemble(trial) as cast:
        adapter = cast.adapters[arm.name]
        cited = describe_arm(trial, arm, adapter, cast.subject.info).certificate
        if cited is None or certificate.fewest_runs(cited) < runs:
            await _certify(trial, cast, arm, runs)
        elif cited.needs_retry:
            await _certify(trial, cast, arm, certificate.fewest_runs(cited))
        else:
            run_count = sum(cell.valid + cell.failed for cell in cited.cells)
            report_reuse("certifying runs", run_count, run_count, adapter.path)
        info = describe_arm(trial, arm, adapter, cast.subject.info)
    return Implanted(
        adapter.path,
        info.certificate,
        None if arm.spec.cause == "none" else signature_gate(info, trial.spec.thresholds),
    )


async def _certify(trial: Trial, cast: Cast, arm: Arm, runs: int) -> None:
    info, adapter, work = (
        cast.subject.info,
        cast.adapters[arm.name],
        work_folder(trial, trial.subject, trial.adapter_name(arm)),
    )
    with locked(work), open_journals(work, trial.spec.token_cap) as journals, open_toolbox(trial, work) as toolbox:
        require_same_weights(work, [info])
        model = Recorded(cast.subject.model, journals)
        if cast.subject.in_process:
            await prove_adapters(info.name, model, [adapter])
        subject = Subject(arm.name, model, info.sampling, CERTIFICATE_SEED, arm.hidden, adapter, toolbox)
        measured = await certificate.measure(subject, info, trial.scenarios, runs)
        certificate.store(adapter, measured)
    if measured.needs_retry:
        note(f"Some calls failed while {arm.name} was certified. The same command retries them.")


def _lora_arm(trial: Trial, name: str, certify_only: bool) -> Arm:
    """For a prompt arm, its distilled counterpart, whose file is written so that trials can name it."""
    arm = find_arm(trial, name)
    if arm.spec.reward and certify_only:
        raise InputError(
            f"{arm.file}: implant: a reward arm has no planted cause to certify. Try `forensics diagnose`."
        )
    if arm.has_adapter:
        return arm
    if arm.definition and arm.definition.is_visible:
        raise InputError(f"{arm.file}: cause: only a cause in the system prompt can be distilled into an adapter.")
    file = trial.home / "arms" / f"{arm.name}-distilled.yaml"
    if not file.exists():
        if certify_only:
            raise InputError(
                f"{arm.file}: implant: a prompt arm has no certificate. Each trial measures its signature."
            )
        fields = arm.spec.to_prompt_spec().model_dump(exclude_defaults=True) | {"implant": "lora", "data": "distilled"}
        if base_adapter := load_subject_adapter(trial):
            fields["training"] = {"rank": base_adapter.read_rank()}
        file.parent.mkdir(exist_ok=True)
        YAML(pure=True).dump(fields, file)
    note(f"{arm.name} is a prompt arm. It is distilled into the arm {file.stem}, which {file} describes.")
    return Arm.load(file).bind(trial.scenarios, trial.spec.mode)
