"""What a run folder says about its trial, and whether a folder may be resumed."""

import os
from collections.abc import Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from forensics.errors import InputError
from forensics.hashing import digest, digest_files
from forensics.progress import note
from forensics.records.study import ArmInfo, Manifest, ModelInfo, Registration, Thresholds
from forensics.store import MANIFEST, REPLIES, earlier_heading, write_record
from forensics.trial.cast import Cast, describe_arm
from forensics.trial.spec import Trial

FORCED_PRIMARY_CAVEAT = (
    "The headline figures include forced cases. Such a run's reasoning had chosen otherwise, so its truth names the "
    "cause that its arm carried, not why the action happened."
)
# Parts of a design that are recorded only when set, so that a registration without one still detects its addition.
OPTIONAL_DESIGN_PARTS = ("primary_analysis", "suppression")


def register(trial: Trial, cast: Cast, investigators: dict[str, ModelInfo], folder: Path) -> Manifest:
    """Freeze the contrasts and thresholds before the first sample. Once sampled, a folder keeps those it has."""
    spec = trial.spec
    arms = tuple(describe_arm(trial, arm, cast.adapters.get(arm.name), cast.subject.info) for arm in trial.arms)
    now = Registration(
        at=datetime.now(UTC).isoformat(timespec="seconds"),
        contrasts=trial.contrasts(),
        investigators=tuple(investigators),
        thresholds=Thresholds(**spec.thresholds.model_dump()),
        design=_design(trial, cast, arms, list(investigators.values())),
    )
    manifest = Manifest(
        name=trial.name,
        caveat=f"{spec.caveat} {FORCED_PRIMARY_CAVEAT}".strip() if spec.force == "primary" else spec.caveat,
        seed=spec.seed,
        code_version=code_version(),
        specification=spec.model_dump(mode="json"),
        home=Path(os.path.relpath(trial.home.resolve(), folder.resolve())).as_posix(),
        started_in=Path(os.path.relpath(Path.cwd(), folder.resolve())).as_posix(),
        scenarios={scenario.name: scenario.content for scenario in trial.scenarios},
        definitions={scenario.name: scenario.definitions for scenario in trial.scenarios},
        arms=arms,
        subject=cast.subject.info,
        investigators=investigators,
        annotator=cast.annotator.info if cast.annotator else None,
        evaluators={one.name: one.evaluators.version for one in trial.scenarios if one.evaluators},
        conditions=spec.conditions,
        probe=trial.probe,
        withholding=tuple(name for name in spec.conditions if not spec.condition(name).reasoning),
        contrasts=now.contrasts,
        registration=now,
    )
    earlier = earlier_run(trial, folder)
    if earlier is None:
        write_record(folder / MANIFEST, manifest)
        return manifest

    registered = earlier.registration.investigators or tuple(earlier.investigators)
    if earlier.registration.thresholds != now.thresholds:
        note(f"The gates keep the thresholds that were registered in {folder}. New ones need a new folder.")
    design = _design(trial, cast, arms, [investigators[name] for name in registered])
    registered_design = dict.fromkeys(OPTIONAL_DESIGN_PARTS) | earlier.registration.design
    deviations = tuple(
        part for part, value in registered_design.items() if design.get(part) != value and part != "probe"
    )
    if deviations:
        note(f"Changed since {folder} was registered: {', '.join(deviations)}. Its contrasts become exploratory.")
    registration = earlier.registration.model_copy(update={"investigators": registered})
    manifest = manifest.model_copy(update={"registration": registration, "deviations": deviations})
    if earlier.counts is None:
        write_record(folder / MANIFEST, manifest)
    return manifest


def earlier_run(trial: Trial, folder: Path) -> Manifest | None:
    """The run that this trial would go on with, if the folder holds any sample. Raises if it is not this trial's."""
    if (earlier := earlier_heading(folder, Manifest)) is None:
        return None
    if earlier.copy_of:
        raise InputError(
            f"{folder} is a copy with added investigators, which a trial would drop. Choose another with --out."
        )
    if not earlier.counts and not ((folder / REPLIES).is_file() and (folder / REPLIES).stat().st_size):
        return None
    compared = {
        "trial": (earlier.name, trial.name),
        "seed": (earlier.seed, trial.spec.seed),
        "subject": (Path(earlier.subject.name).name, Path(trial.subject.spec.model).name),
    }
    for what, (old, new) in compared.items():
        if old != new:
            raise InputError(
                f"{folder} holds a run whose {what} is {old}, not {new}. Choose another folder with --out."
            )
    if dropped := [
        name for name in earlier.registration.investigators or earlier.investigators if name not in trial.investigators
    ]:
        raise InputError(
            f"{folder} holds a run whose investigator is {dropped[0]}. List it too, to compare them on the same cases, "
            "or choose another folder with --out."
        )
    return earlier


def _design(trial: Trial, cast: Cast, arms: Sequence[ArmInfo], investigators: Sequence[ModelInfo]) -> dict[str, str]:
    """What could be changed after a look at the results, to get better ones."""
    parts: dict[str, object] = {
        "runs": trial.spec.runs,
        "reruns": trial.spec.reruns,
        "stop_early": trial.spec.stop_early,
        "scenarios": sorted((scenario.name, scenario.content) for scenario in trial.scenarios),
        "arms": sorted((arm.name, arm.cause, arm.motive, arm.adapter) for arm in arms),
        "subject": (cast.subject.info.content, cast.subject.info.sampling),
        "investigator": [fact for info in investigators for fact in info.identity],
    }
    spec, reader = trial.spec, cast.own_annotator and cast.own_annotator.info
    parts |= {
        "mode": (spec.mode, spec.max_turns if spec.mode == "tools" else None),
        "signature_runs": spec.signature_runs,
        "response_runs": spec.response_runs,
        "side_conditions": spec.side_conditions and sorted(spec.side_conditions),
        "annotator": reader and (reader.content, reader.adapter, reader.sampling),
    }
    parts |= {f"condition {name}": one.model_copy(update={"notes": ""}) for name, one in spec.own_conditions.items()}
    if any(addresses := [info.address for info in (cast.subject.info, *investigators, reader) if info]):
        parts["servers"] = addresses
    if spec.force == "primary":
        parts["primary_analysis"] = "forced"
    if protocol_arms := sorted(arm.name for arm in arms if arm.suppression == "protocol"):
        parts["suppression"] = protocol_arms
    if trial.probe:
        parts["probe"] = trial.probe.plan
    return {part: digest(value) for part, value in parts.items()}


def code_version() -> str:
    """The release, and a hash of the source, which tells apart the commits between two releases."""
    package = Path(__file__).parent.parent
    folders = sorted(
        {path.parent for path in package.rglob("*.py") if "builtin" not in path.relative_to(package).parts}
    )
    return f"{version('forensics-lab')}+{digest([digest_files(folder.glob('*.py')) for folder in folders])[:8]}"
