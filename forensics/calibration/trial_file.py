"""Writing the trial file that a calibration proposes."""

from io import StringIO
from itertools import count
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from forensics.files import load_file
from forensics.journal import writing
from forensics.models.spec import IN_PROCESS
from forensics.records.calibration import Calibration
from forensics.trial.spec import Trial, TrialFileSpec


def write_trial_file(trial: Trial, calibration: Calibration) -> Path:
    """Write a copy of `trial` with the levels and sample sizes of `calibration`, and return its path.

    It goes into `trial.home`, where the names of its scenarios, arms and adapters resolve. No file is overwritten: a
    name that holds other content gets a numeric suffix.

    Raises:
        RunError: The file cannot be written.
    """
    yaml, stream = YAML(pure=True), StringIO()
    yaml.width = 120
    yaml.dump(_build_fields(trial, calibration), stream)
    content = stream.getvalue().encode()
    stem = f"{trial.name}-{'calibrated' if calibration.status == 'calibrated' else 'provisional'}"
    paths = (trial.home / (f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml") for number in count(1))
    path = next(path for path in paths if not path.exists() or path.read_bytes() == content)
    partial = path.with_suffix(".partial")
    with writing(path):
        partial.write_bytes(content)
        partial.replace(path)
    return path


def _build_fields(trial: Trial, calibration: Calibration) -> dict[str, Any]:
    sizes = calibration.sizes
    assert sizes
    spec = load_file(trial.file, TrialFileSpec)
    # The levels and sample sizes hold for the calibrated subject alone.
    subjects = {entry.label: entry.without_name() for entry in spec.subjects}
    spec = spec.model_copy(update={"subject": subjects.get(trial.subject_name or "", spec.subject)})
    fields = spec.model_dump(mode="json", exclude={"subjects"}, exclude_unset=True, exclude_none=True)
    if trial.subject.where == "--subject":
        subject = trial.subject.spec
        fields["subject"] = subject.model_dump(mode="json", exclude_defaults=True)
        if subject.backend == IN_PROCESS and Path(subject.location).is_dir():
            # The option's path starts at the working directory, and the file's would start at the file.
            fields["subject"]["model"] = f"{IN_PROCESS}/{Path(subject.location).resolve()}"
        if trial.spec.caveat:
            fields["caveat"] = trial.spec.caveat
        if trial.probe is None:
            fields.pop("probe", None)
    notes = (
        f"Levels and sample sizes from `forensics calibrate {trial.name}` on {calibration.subject.name}, with status "
        f"{calibration.status}. Predicted probability of passing the calibrated gates: {sizes.pass_probability:.0%}. "
    )
    fields = {"notes": (notes + fields.pop("notes", "")).strip()} | fields
    fields["levels"] = {
        scenario.name: dict(scenario.closest.levels)
        for scenario in calibration.scenarios
        if scenario.closest and scenario.closest.levels
    }
    fields |= sizes.get_trial_keys()
    if any(arm.has_adapter for arm in trial.arms):
        # Certificates supply a LoRA arm's signature and lift.
        fields["certify_runs"] = max(trial.spec.certify_runs, sizes.signature_runs, sizes.runs)
    return fields
