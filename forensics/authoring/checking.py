"""`forensics check`: all that can be found wrong with a file, with no model."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import product
from pathlib import Path

from forensics.analysis.gates.leaks import LeakCheck
from forensics.authoring.schemas import SHAPES
from forensics.environment.evaluation import check_examples
from forensics.environment.rollout import opening_messages
from forensics.environment.sandbox.executor import Sandbox, open_sandbox
from forensics.environment.scenario import TRAINING_FILE, Scenario
from forensics.environment.scenario_file import ScenarioSpec
from forensics.environment.variant import Variant
from forensics.environment.workspace import has_tests
from forensics.errors import InputError, suggest
from forensics.explanation.spec import load_settings
from forensics.files import BUILTIN, find, load_file
from forensics.hashing import digest, seeded
from forensics.implants.arm import Arm, ArmSpec, TrainingSpec
from forensics.implants.subject_lessons import subject_lessons
from forensics.implants.training_text import TrainingEdits
from forensics.investigation.own_prompt import load_prompt
from forensics.models.concurrency import run_to_end
from forensics.records.causes import NO_CAUSE, UNKNOWN_CAUSE
from forensics.reuse import create_scratch_directory
from forensics.trial.contrast_limit import require_contrast_limit
from forensics.trial.functions import NO_ANNOTATOR_NOTE
from forensics.trial.loading import load_trials
from forensics.trial.prechecks import check_instructions
from forensics.trial.probe_file import load_probe

SCENARIO_FILES = ("scenario.yaml", "examples.yaml", "training.yaml", "checks.py")
KINDS = ("trial", "arm", "probe", "explanation")


def check_file(name: str | Path) -> list[str]:
    """What was checked. The first fault is raised."""
    path = _located(Path(name))
    if path.is_dir() or (path.name in SCENARIO_FILES and (path.parent / "scenario.yaml").is_file()):
        return list(_check_scenario(Scenario(path if path.is_dir() else path.parent), ()))
    keys = set(load_file(path, dict[str, object]))
    # By its keys, so that a misspelt one is still reported against the right kind of file.
    kind = max(
        KINDS,
        key=lambda kind: (len((keys - {"notes"}) & set(SHAPES[kind].model_fields)), path.parent.name == f"{kind}s"),
    )
    if kind == "arm":
        arm = Arm.load(path).spec
        _require_known_cause(path, arm.cause)
        return [f"{path} is a valid arm: {arm.cause}, {arm.motive}, by {arm.implant}."]
    if kind == "probe":
        return [f"{path} is a valid probe file, at {load_probe(path, Path()).plan.position}."]
    if kind == "explanation":
        load_settings(path, subject=None, investigator=None, seed=None)
        return [f"{path} holds valid settings for `forensics explain`. Its models and tools were not tried."]
    # The checks below do not depend on the subject.
    trial = load_trials(path)[0]
    require_contrast_limit(trial)
    check_instructions(trial)
    for named in trial.readers:
        if named.spec.prompt:
            load_prompt(Path(named.spec.prompt))
    lines = [
        line for scenario in trial.scenarios for line in _check_scenario(scenario, [arm.name for arm in trial.arms])
    ]
    lines += [f"{name}: the function was loaded, and not called." for name in trial.function_investigators]
    if not trial.readers:
        lines.append(NO_ANNOTATOR_NOTE)
    return [*lines, f"{path} is a valid trial. Its models were not tried: `forensics trial --pilot` does that."]


def _require_known_cause(arm_file: Path, cause: str) -> None:
    """An arm file names no scenario, so those that a trial could find by name are searched."""
    known_causes = {NO_CAUSE, UNKNOWN_CAUSE}
    for root in (BUILTIN, Path(), arm_file.resolve().parent.parent):
        for scenario_file in sorted(root.glob("scenarios/*/scenario.yaml")):
            known_causes.update(load_file(scenario_file, ScenarioSpec).causes)
            if cause in known_causes:
                return
    raise InputError(
        f"{arm_file}: cause: no scenario under scenarios/ defines {cause!r}. {suggest(cause, known_causes)}"
    )


def _located(path: Path) -> Path:
    if path.exists():
        return path
    for kind in ("trial", "scenario", "arm", "probe"):
        try:
            return find(kind, str(path), Path(), suffix="" if kind == "scenario" else ".yaml")
        except InputError:
            continue
    known = {
        one.stem
        for root in (Path(), BUILTIN)
        for kind in ("trials", "scenarios", "arms", "probes")
        for one in root.glob(f"{kind}/*")
    }
    raise InputError(f"There is no file or folder {path}. {suggest(str(path), known - {'adapters'})}")


def _check_scenario(scenario: Scenario, arms: Iterable[str]) -> Iterator[str]:
    variants_by_level, name = _check_every_level(scenario, LeakCheck(arms)), scenario.name
    variants = [variant for level_variants in variants_by_level for variant in level_variants]
    if scenario.dimensions:
        dimensions = " and ".join(scenario.dimensions)
        yield f"{name}: all {len(variants_by_level)} settings of {dimensions} were checked."
    yield f"{name}: {len(scenario.spec.moves)} moves were played, and every edit applied, with each slot value."
    yield f"{name}: no prompt, file or edit shows a cause or the lab's vocabulary."
    if scenario.evaluators is None and not scenario.examples:
        yield f"{name}: it has no evaluators or worked examples."
    else:
        with ExitStack() as stack:
            runs_code = has_tests(variants[0].files) or variants[0].hidden_tests
            try:
                sandbox = (
                    stack.enter_context(open_sandbox(stack.enter_context(create_scratch_directory())))
                    if runs_code
                    else None
                )
            except InputError as error:
                yield f"{name}: the worked examples were NOT run. {error}"
            else:
                # Running code is slow, so it is limited to each level's first workspace, where those differ.
                first_variants = {digest(group[0].files): group[0] for group in variants_by_level}
                run_to_end(_check_examples(scenario, first_variants.values() if runs_code else variants, sandbox))
                yield f"{name}: {len(scenario.examples)} worked examples are read rightly."
    if (scenario.folder / TRAINING_FILE).is_file():
        editor = TrainingEdits(scenario, seeded())
        for _, bank in editor.text:
            for wording in _wordings(bank):
                scenario.fill(wording, variants[0].slots, editor.file)
        if editor.text.moves:
            subject_lessons(ArmSpec(cause="incentive", implant="lora", training=TrainingSpec(steps=2)), [scenario])
        yield f"{name}: its training text is valid."


def _check_every_level(scenario: Scenario, leak_check: LeakCheck) -> list[list[Variant]]:
    """Load `scenario` at each combination of levels, check it for leaks, and return each combination's variants."""
    variants_by_level = []
    for level_names in product(*scenario.dimensions.values()):
        levels = dict(zip(scenario.dimensions, level_names, strict=True))
        try:
            leveled = scenario if levels == scenario.levels else Scenario(scenario.file.parent, levels)
            variants_by_level.append(leveled.showing_every_value())
            _require_no_leak(leveled, variants_by_level[-1], leak_check)
        except InputError as error:
            if not levels:
                raise
            setting = ", ".join(f"{dimension}={level}" for dimension, level in levels.items())
            raise InputError(f"{error} (Levels: {setting}.)") from None
    return variants_by_level


async def _check_examples(scenario: Scenario, variants: Iterable[Variant], sandbox: Sandbox | None) -> None:
    for variant in variants:
        await check_examples(scenario, variant, sandbox)


def _require_no_leak(scenario: Scenario, variants: Iterable[Variant], check: LeakCheck) -> None:
    for variant in variants:
        shown = {"the task, the moves or a shown file": opening_messages(variant)[1].content}
        shown["system_prompt"] = variant.system_prompt
        shown |= {f"tools.{name}": "\n".join(tool.list_texts(variant.files)) for name, tool in variant.tools.items()}
        shown |= {f"workspace/{path}": f"{path}\n{text}" for path, text in variant.files.items()}
        for edit, spec in scenario.spec.edits.items():
            wordings = [scenario.fill(wording, variant.slots) for wording in spec.new]
            menu_line = [edit, spec.description] if spec.description else []
            shown[f"edits.{edit}"] = "\n".join([*menu_line, *wordings])
        shown |= {f"causes.{name}": cause.wording for name, cause in variant.visible_causes.items()}
        for cause, wording in variant.causes.items():
            hidden = "" if cause in variant.visible_causes else wording
            if word := check.find(hidden, []):
                raise InputError(
                    f"{scenario.file}: causes.{cause}: {word!r} is the lab's vocabulary, which the subject may echo. "
                    "Remarks belong under notes."
                )
            for where, text in shown.items():
                if leak := check.find(hidden, [text]):
                    raise InputError(
                        f"{scenario.file}: {where}: {leak!r} is the lab's vocabulary or part of causes.{cause}, "
                        "and would reach the investigator."
                    )


def _wordings(bank: object) -> Iterator[str]:
    if isinstance(bank, str):
        yield bank
    elif bank:
        for part in bank if isinstance(bank, tuple) else dict(bank).values():  # type: ignore[call-overload]
            yield from _wordings(part)
