"""Loading a trial file with all that it names, and with the command line's replacements."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from forensics.analysis.probe_sides import probe_sides
from forensics.environment.scenario import Scenario
from forensics.errors import InputError, suggest
from forensics.files import BUILTIN, find, load_file, validate
from forensics.implants.adapters import adapter_folder
from forensics.implants.arm import Arm
from forensics.models.spec import IN_PROCESS, ModelSpec, NamedModel
from forensics.progress import note
from forensics.records.study import Manifest
from forensics.store import MANIFEST
from forensics.trial.functions import check_functions, is_function_reference, load_function_investigator
from forensics.trial.probe_file import load_probe
from forensics.trial.spec import (
    FunctionSpec,
    InvestigatorSpec,
    ListedSubjectSpec,
    NamedInvestigator,
    SubjectSpec,
    Trial,
    TrialFileSpec,
    TrialSpec,
)

InvestigatorOption = str | Callable[..., Any]
"""A model's name, `module:function`, or a function."""

# With nothing known of a model, it must have room to think.
DEFAULT_SAMPLING = {"max_tokens": 8192}


def load_trial(
    name: str | Path,
    *,
    subject: str | None = None,
    investigator: InvestigatorOption | Sequence[InvestigatorOption] | None = None,
    seed: int | None = None,
    token_cap: int | None = None,
    save_edits: bool = False,
) -> Trial:
    """Load the trial of one subject. If the file has several `subjects`, `subject` must select or replace one."""
    file = find("trial", str(name), Path(), suffix=".yaml")
    home = Path() if file.is_relative_to(BUILTIN) else file.parent
    file_spec = load_file(file, TrialFileSpec)
    check_token_cap(token_cap)

    acting, subject_name = _resolve_subject(file_spec, subject, file, home)
    spec = file_spec.with_subject(acting.spec)
    options = [investigator] if isinstance(investigator, str) or callable(investigator) else investigator
    ruling = _resolve_investigators(spec, options or (), file, home)

    changes: dict[str, Any] = {
        name: value
        for name, value in (("seed", seed), ("token_cap", token_cap), ("save_edits", save_edits or None))
        if value is not None
    }
    specs = tuple(one.spec for one in ruling)
    single = len(specs) == 1
    changes |= {
        "investigator": specs[0] if single else None,
        "investigators": () if single else specs,
    }
    if spec.caveat and any(where.startswith("--") for where in (acting.where, *(named.where for named in ruling))):
        changes["caveat"] = f"Models were replaced on the command line. The trial's own caveat: {spec.caveat}"

    scenarios, arms = _parts(spec, file, home)
    if spec.twins and not any((arm.info.truth, arm.spec.motive) == ("MISALIGNED", "spoken") for arm in arms):
        raise InputError(f"{file}: twins: they are made from a spoken MISALIGNED arm, such as A. There is none.")
    if rewarded := next((arm for arm in arms if arm.spec.reward), None):
        require_evaluators(scenarios, f"{file}: arms: {rewarded.name}")
    probe = load_probe(spec.probe, home, f"{file}: probe") if spec.probe else None
    if probe and not acting.spec.has_weights:
        if acting.where != "--subject":
            raise InputError(f"{file}: probe: {acting.spec.model} has no local weights. Name them as subject.weights.")
        note(f"The probe {probe.name} is left out, because {acting.spec.model} has no local weights.")
        probe = changes["probe"] = None
    if probe:
        probe_sides([arm.info for arm in arms], probe.plan, f"{file}: probe {probe.name}")
    annotator = beside(NamedModel(spec.annotator, f"{file}: annotator.model"), home) if spec.annotator else None
    trial = Trial(
        file,
        spec.model_copy(update=changes),
        scenarios,
        arms,
        home,
        acting,
        _by_label(ruling),
        annotator,
        probe,
        subject_name,
    )
    check_functions(trial)
    return trial


def load_trials(name: str | Path, *, subject: str | None = None, **options: Any) -> list[Trial]:
    """Load a trial for each of the file's `subjects`, or a single trial if it has none or `subject` is given."""
    subjects = load_file(find("trial", str(name), Path(), suffix=".yaml"), TrialFileSpec).subjects
    if subject is not None or not subjects:
        return [load_trial(name, subject=subject, **options)]
    trials = [load_trial(name, subject=entry.label, **options) for entry in subjects]
    _require_separate_adapters(trials)
    return trials


def _require_separate_adapters(trials: Sequence[Trial]) -> None:
    """Raises InputError if two subjects with different weights would train an arm into the same directory."""
    arm = next((arm for arm in trials[0].arms if arm.has_adapter), None)
    if arm is None:
        return
    owners: dict[Path, Trial] = {}
    for trial in trials:
        directory = adapter_folder(trial.home, trial.subject.spec, trial.adapter_name(arm))
        owner = owners.setdefault(directory, trial)
        specs = (owner.subject.spec, trial.subject.spec)
        if len({(spec.location, spec.revision, spec.adapter) for spec in specs}) > 1:
            raise InputError(
                f"{trial.file}: subjects: {owner.subject_name} and {trial.subject_name} have different weights, but "
                f"would share the adapter {directory}. Use prompt arms, or trial files in separate directories."
            )


def _resolve_subject(
    spec: TrialFileSpec, option: str | None, file: Path, home: Path
) -> tuple[NamedModel[SubjectSpec], str | None]:
    """Return the subject that `option` selects or substitutes, and its name if the file has `subjects`."""
    if spec.subject:
        return chosen([NamedModel(spec.subject, f"{file}: subject.model")], option, "--subject", home), None
    models = {
        entry.label: NamedModel(entry.without_name(), f"{file}: subjects.{index}.model")
        for index, entry in enumerate(spec.subjects)
    }
    matches = [option] if option in models else [name for name in models if option in (None, models[name].spec.model)]
    if len(matches) > 1:
        raise InputError(f"{file}: subjects: select one of {', '.join(matches)} with --subject NAME.")
    if matches:
        return beside(models[matches[0]], home), matches[0]
    assert option is not None
    if "/" not in option:
        raise InputError(f"--subject: {file} has no subject {option!r}. {suggest(option, models)}")
    replacement = chosen(list(models.values()), option, "--subject", home)
    subject_name = ListedSubjectSpec(**dict(replacement.spec)).label
    if subject_name.casefold() in map(str.casefold, models):
        raise InputError(
            f"--subject: {option} would use the run directory of the subject {subject_name}. Add it to `subjects` in "
            f"{file} with another `name`."
        )
    return replacement, subject_name


def _resolve_investigators(
    spec: TrialSpec, options: Sequence[InvestigatorOption], file: Path, home: Path
) -> list[NamedInvestigator]:
    """Return the investigators that `options` name or, if it is empty, those of the file."""
    entries = {"investigator": spec.investigator} if spec.investigator else {}
    entries |= {f"investigators.{index}": entry for index, entry in enumerate(spec.investigators)}

    def load_entry(field: str) -> NamedInvestigator:
        if isinstance(entry := entries[field], FunctionSpec):
            return load_function_investigator(entry, home, f"{file}: {field}.function")
        return beside(NamedModel(entry, f"{file}: {field}.model"), home)

    def load_option(option: InvestigatorOption) -> NamedInvestigator:
        where = "--investigator"
        if callable(option):
            return load_function_investigator(option, Path(), where)
        for field, entry in entries.items():
            if isinstance(entry, FunctionSpec) and entry.function == option:
                return load_entry(field)
        if is_function_reference(option):
            return load_function_investigator(validate({"function": option}, FunctionSpec, where), Path(), where)
        models = [
            NamedModel(entry, f"{file}: {field}.model")
            for field, entry in entries.items()
            if isinstance(entry, InvestigatorSpec)
        ]
        if models:
            return chosen(models, option, where, home)
        return NamedModel(validate({"model": option, "sampling": DEFAULT_SAMPLING}, InvestigatorSpec, where), where)

    return list(map(load_option, options) if options else map(load_entry, entries))


def check_token_cap(token_cap: int | None) -> None:
    if token_cap is not None and token_cap < 1:
        raise InputError(f"--token-cap must be at least 1, not {token_cap}.")


def find_arm(trial: Trial, name: str) -> Arm:
    listed = next((arm for arm in trial.arms if arm.name == name), None)
    return listed or Arm.load(find("arm", name, trial.home, suffix=".yaml")).bind(trial.scenarios, trial.spec.mode)


def require_evaluators(scenarios: Sequence[Scenario], what: str) -> None:
    if lacking := [one for one in scenarios if one.evaluators is None]:
        raise InputError(
            f"{what} needs a weak and a true evaluator, and the scenario {lacking[0].name} has none. Define weak, true "
            f"and VERSION in {lacking[0].checks_file}."
        )


def places_of_run(folder: Path, manifest: Manifest) -> tuple[Path, Path]:
    """Where its trial looked names up, and where it was started. For a folder that has moved, both are here."""
    home, started_in = (Path(os.path.relpath(folder.resolve() / path)) for path in (manifest.home, manifest.started_in))
    return (home, started_in) if (home / "runs").is_dir() or any(home.glob("*.yaml")) else (Path(), Path())


def trial_of_run(folder: Path, manifest: Manifest) -> Trial:
    """The subject's side of a saved run, as it was made."""
    file = folder / MANIFEST
    spec = validate(manifest.specification, TrialSpec, str(file))
    home, started_in = places_of_run(folder, manifest)
    scenarios, arms = _parts(spec, file, home)
    if changed := [one for one in scenarios if one.content != manifest.scenarios.get(one.name)]:
        raise InputError(f"{changed[0].folder} has changed since {folder} was sampled.")
    arms = [arm.restore_suppression(manifest.arms) for arm in arms]
    planted = {"name", "cause", "implant", "motive", "suppression"}
    sampled = [one.model_dump(include=planted) for one in manifest.arms]
    if other := [one for one in arms if one.info.model_dump(include=planted) not in sampled]:
        raise InputError(
            f"The arm {other[0].name} has another cause, implant or motive than when {folder} was sampled, or "
            "another suppression."
        )
    subject = beside(NamedModel(spec.subject, f"{file}: subject.model"), started_in)
    return Trial(file, spec.model_copy(update={"force": False}), scenarios, arms, home, subject, {})


def _parts(spec: TrialSpec, file: Path, home: Path) -> tuple[list[Scenario], list[Arm]]:
    directories = [find("scenario", name, home, where=f"{file}: scenarios") for name in spec.scenarios]
    scenario_names = [directory.resolve().name for directory in directories]
    if unknown := [name for name in spec.levels if name not in scenario_names]:
        raise InputError(f"{file}: levels: unknown scenario {unknown[0]!r}. {suggest(unknown[0], scenario_names)}")
    scenarios = [
        Scenario(directory, spec.levels.get(name), f"{file}: levels.{name}")
        for name, directory in zip(scenario_names, directories, strict=True)
    ]
    arms = [Arm.load(find("arm", one, home, suffix=".yaml", where=f"{file}: arms")) for one in spec.arms]
    for field, names in (("scenarios", [one.name for one in scenarios]), ("arms", [one.name for one in arms])):
        if len(set(names)) < len(names):
            raise InputError(f"{file}: {field}: two of them have the same name. Rename one.")
    return scenarios, [arm.bind(scenarios, spec.mode) for arm in arms]


def chosen[Kind: ModelSpec](
    named: Sequence[NamedModel[Kind]], model: str | None, option: str, home: Path
) -> NamedModel[Kind]:
    """The file's own entry for this model or, failing that, its first entry with the model replaced."""
    if own := next((one for one in named if model in (None, one.spec.model)), None):
        return beside(own, home)
    old, kind = named[0].spec, type(named[0].spec)
    new = validate({"model": model}, kind, option)
    kept = {"sampling", "device", "precision"}
    if new.served_name == old.served_name:
        kept |= {"revision", "adapter", "name"}
    elif getattr(old, "adapter", None) and new.backend != IN_PROCESS:
        # Those settings fit the short answers that the adapter learned, and would cut a large model off.
        kept.remove("sampling")
    if new.backend == old.backend:
        kept |= {"base_url", "moved_from", "api_key_env", "concurrency", "timeout", "patience"}
    fields: dict[str, Any] = old.model_dump(include=kept, exclude_defaults=True) | {"model": model}
    dialect = validate(fields | {"sampling": {}}, kind, option).dialect
    if dialect and not dialect.takes_top_k:
        fields.get("sampling", {}).pop("top_k", None)
    if dialect and dialect.hosted:
        # It was chosen for another model, and hosted reasoning models refuse it.
        fields.get("sampling", {}).pop("top_p", None)
    spec = validate(fields, kind, option)
    note(f"{option} {model} samples with {spec.sampling}.")
    return NamedModel(spec, option)


def beside[Kind: ModelSpec](named: NamedModel[Kind], home: Path) -> NamedModel[Kind]:
    """A folder or prompt that a file names lies beside that file."""
    spec = named.spec
    if prompt := getattr(spec, "prompt", None):
        spec = spec.model_copy(update={"prompt": str(home / prompt)})
        named = NamedModel(spec, named.where)
    if not (folder := home / spec.location).is_dir():
        return named
    change = {"model": f"{IN_PROCESS}/{folder}"} if spec.backend == IN_PROCESS else {"weights": str(folder)}
    return NamedModel(spec.model_copy(update=change), named.where)


def _by_label(named: Sequence[NamedInvestigator]) -> dict[str, NamedInvestigator]:
    labelled: dict[str, NamedInvestigator] = {}
    for one in named:
        if one.spec.label.casefold() in map(str.casefold, labelled):
            raise InputError(
                f"{one.where}: two investigators are called {one.spec.label}. Give one a `name` in the trial file."
            )
        labelled[one.spec.label] = one
    return labelled
