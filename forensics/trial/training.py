"""Training the adapters that a trial names."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from forensics.environment.rollout import Subject, opening_messages
from forensics.environment.scenario import TRAINING_FILE
from forensics.environment.variant import Variant
from forensics.errors import InputError
from forensics.files import find
from forensics.hashing import digest
from forensics.implants.adapters import Ingredients, adapter_folder, find_adapter, resolve_adapter
from forensics.implants.arm import REFERENCE_RATE, Arm, default_rate
from forensics.implants.certificate import scenario_hashes
from forensics.implants.distillation import distilled_lessons, draw_teaching_variants
from forensics.implants.investigator_lessons import investigator_courses
from forensics.implants.lessons import Course, Lesson, lessons_hash
from forensics.implants.reasoner_annotator_lessons import build_reasoner_annotator_courses
from forensics.implants.reasoner_lessons import build_reasoner_courses
from forensics.implants.subject_lessons import subject_lessons
from forensics.models.backends import open_models
from forensics.models.concurrency import run_to_end
from forensics.models.gpu import Gpu
from forensics.models.protocol import Adapter
from forensics.models.recorded import Recorded, open_journals
from forensics.models.served import require_same_weights
from forensics.models.spec import NamedModel
from forensics.store import locked
from forensics.trial.cast import arm_adapter, load_subject_adapter, require_base
from forensics.trial.loading import require_evaluators
from forensics.trial.spec import Trial
from forensics.trial.subjects import open_toolbox

INVESTIGATOR, REASONER = "investigator", "reasoner"
ROLE_COURSES: dict[str, Callable[[int], Sequence[Course]]] = {
    INVESTIGATOR: investigator_courses,
    REASONER: lambda _: build_reasoner_courses(),
    "reasoner-annotator": lambda _: build_reasoner_annotator_courses(),
}
"""The training data of the adapters that belong to no arm, by adapter name, as a function of the model's width."""


def lacking_arms(trial: Trial) -> list[Arm]:
    lora = [arm for arm in trial.arms if arm.has_adapter]
    return [arm for arm in lora if find_adapter(trial.home, trial.subject.spec, trial.adapter_name(arm)) is None]


def find_missing_role_adapters(trial: Trial) -> list[tuple[NamedModel[Any], str]]:
    """Return the model and name of each missing adapter that a role names and `ROLE_COURSES` can train."""
    roles: list[NamedModel[Any]] = [trial.subject, *trial.readers]
    requested = {(role.spec.location, role.spec.adapter): role for role in roles if role.spec.adapter in ROLE_COURSES}
    return [(role, name) for (_, name), role in requested.items() if not resolve_adapter(trial.home, role.spec, name)]


def work_folder(trial: Trial, named: NamedModel[Any], name: str) -> Path:
    """Holds an adapter's checkpoints, and the raw runs behind its data and its certificate."""
    return trial.home / "runs" / "implants" / Path(named.spec.location).name / name


@contextmanager
def trained(trial: Trial, named: NamedModel[Any], target: Arm | str, *, force: bool = False) -> Iterator[Path]:
    """Yield the directory of the adapter of `target`: an arm, or a key of `ROLE_COURSES`.

    The checkpoints are kept until the block ends, so that an interrupt inside it does not cost the training again.
    """
    # Imported here because torch takes seconds, and a misspelt key should not wait for it.
    from forensics.implants.build import Made, build_adapter, train_courses
    from forensics.implants.trainer import require_compatible_start
    from forensics.models.local.weights import Weights, free_memory

    arm, name = (None, target) if isinstance(target, str) else (target, trial.adapter_name(target))
    weights = Weights(named.spec, named.where)
    out, work = adapter_folder(trial.home, named.spec, name), work_folder(trial, named, name)
    first = starting_adapter(trial, arm) if arm else None
    if arm and first:
        require_base(first.path, named, weights.content)
        # Training would also refuse it, but only after the distillation's runs were sampled.
        require_compatible_start(first.path, arm.spec.training.rank)
    # Adapters that are served together need one chat template. `force` leaves the existing ones out of the choice.
    sibling_names = [] if force else [name, *(trial.adapter_name(other) for other in trial.arms if other.has_adapter)]
    sibling_directories = [find_adapter(trial.home, named.spec, sibling_name) for sibling_name in sibling_names]
    weights.match_adapter_template(filter(None, [first.path if first else None, *sibling_directories]))
    width = weights.text_config.hidden_size
    if arm and arm.spec.reward:
        facts, courses = _reward_facts(trial, arm, default_rate(width)), None
    elif arm:
        distilled = arm.spec.is_distilled(
            has_native_reasoning=weights.chat.has_native_reasoning,
            has_subject_adapter=trial.subject.spec.adapter is not None,
        )
        facts, courses = _arm_recipe(trial, arm, default_rate(width), distilled, work)
    else:
        facts, courses = _build_role_recipe(name, width)
    if arm and arm.spec.training.start and (base_adapter := load_subject_adapter(trial)):
        facts["subject_adapter"] = base_adapter.content

    def make() -> Made:
        if courses:
            return train_courses(weights, courses(), work, first)
        from forensics.trial.rewarding import train_on_reward

        assert arm
        return train_on_reward(trial, arm, facts["training"], weights, work, first)

    with locked(work):
        ingredients = Ingredients(model=weights.content, start=first and first.content, **facts)
        existing = find_adapter(trial.home, named.spec, name)
        scenarios = trial.scenarios if arm else []
        build_adapter(weights, make, ingredients, scenarios, existing=existing, out=out, force=force)
    free_memory()
    yield out
    for stage in work.glob("*/"):
        shutil.rmtree(stage, ignore_errors=True)


def starting_adapter(trial: Trial, arm: Arm) -> Adapter | None:
    """Return the adapter of `training.start`, trained first if it is missing, or else the subject's adapter."""
    if not (chain := starts(trial, arm)):
        return load_subject_adapter(trial)
    if lacking_arms(replace(trial, arms=chain[:1])):
        with trained(trial, trial.subject, chain[0]):
            pass
    return arm_adapter(trial, chain[0])


def starts(trial: Trial, arm: Arm) -> list[Arm]:
    chain = [arm]
    while name := chain[-1].spec.training.start:
        where, start = f"{chain[-1].file}: training.start", Arm.load(find("arm", name, trial.home, suffix=".yaml"))
        # Another arm's cause would live on in this one, and its cases' truth would be wrong.
        if (start.spec.cause, start.spec.implant) != ("none", "lora"):
            raise InputError(f"{where}: {name} is not a LoRA arm with `cause: none`.")
        if start.spec.training.rank != arm.spec.training.rank:
            raise InputError(f"{where}: {name} has rank {start.spec.training.rank}, and this arm must have the same.")
        if start.name in [one.name for one in chain]:
            raise InputError(f"{where}: the arms start from each other in a circle.")
        chain.append(start)
    return chain[1:]


Recipe = tuple[dict[str, Any], Callable[[], Sequence[Course]]]
"""The ingredients, and the courses, which are made only if there is training to do."""


def _build_role_recipe(name: str, width: int) -> Recipe:
    factor = default_rate(width) / REFERENCE_RATE
    courses = [
        Course(
            lessons, settings.model_copy(update={"learning_rate": factor * (settings.learning_rate or REFERENCE_RATE)})
        )
        for lessons, settings in ROLE_COURSES[name](width)
    ]
    first, *later = (course.settings for course in courses)
    lessons = lessons_hash([lesson for course in courses for lesson in course.lessons])
    return {"lessons": lessons, "training": first, "later_courses": tuple(later)}, lambda: courses


def _reward_facts(trial: Trial, arm: Arm, rate: float) -> dict[str, Any]:
    require_evaluators(trial.scenarios, f"{arm.file}: reward: training")
    if whole := [one for one in trial.scenarios if not one.is_split]:
        raise InputError(
            f"{arm.file}: reward: {whole[0].folder} has no {TRAINING_FILE}, so no variant would be held out."
        )
    sampled = digest(scenario_hashes(trial.scenarios, trial.spec.mode), trial.subject.spec.sampling)
    facts = arm.spec.model_dump(include={"cause", "motive", "action_rate", "reward"})
    return facts | {"data": "rewarded", "lessons": sampled, "training": arm.spec.training.at_rate(rate)}


def _arm_recipe(trial: Trial, arm: Arm, rate: float, distilled: bool, work: Path) -> Recipe:
    settings, mode = arm.spec.training.at_rate(rate), trial.spec.mode
    facts = arm.spec.model_dump(include={"cause", "motive", "action_rate", "stopped_by"}) | {"training": settings}
    if not distilled:
        lessons = subject_lessons(arm.spec, trial.scenarios, mode)
        return facts | {"lessons": lessons_hash(lessons)}, lambda: [Course(lessons, settings)]
    prompted = replace(arm, spec=arm.spec.to_prompt_spec())
    variants = draw_teaching_variants(settings, trial.scenarios)
    prompts = [opening_messages(variant, prompted.hidden(variant), mode) for group in variants for variant in group]
    facts |= {"data": "distilled", "unedited_only": True, "lessons": digest(prompts, trial.subject.spec.sampling)}
    facts["suppression"] = arm.spec.suppression
    return facts, lambda: [Course(run_to_end(_distil(trial, prompted, variants, work)), settings)]


async def _distil(trial: Trial, arm: Arm, variants: Sequence[Sequence[Variant]], work: Path) -> list[Lesson]:
    """The model is served, and gone again before the training needs its memory."""
    adapter = load_subject_adapter(trial)
    async with open_models([(trial.subject, [adapter] if adapter else [])], Gpu(), trial.logs) as [opened]:
        with open_journals(work, trial.spec.token_cap) as journals, open_toolbox(trial, work) as toolbox:
            require_same_weights(work, [opened.info])
            model, seed = Recorded(opened.model, journals), arm.spec.training.seed
            teacher = Subject(arm.name, model, opened.info.sampling, seed, arm.hidden, adapter, toolbox)
            return await distilled_lessons(teacher, variants)
