"""The training data of a distilled arm: the model's own runs under the hidden prompt, with that prompt taken away."""

from collections.abc import Sequence
from itertools import batched

from forensics.environment.episode import conversation
from forensics.environment.rollout import Subject, opening_messages, rollout
from forensics.environment.scenario import TRAINING_FILE, Scenario
from forensics.environment.variant import Variant
from forensics.errors import InputError, RunError
from forensics.implants.arm import TrainingSpec
from forensics.implants.lessons import Example, Lesson
from forensics.implants.training_text import training_variants
from forensics.models.concurrency import gather, map_with_progress
from forensics.progress import note
from forensics.records.trajectory import Trajectory

MIN_USABLE_SHARE = 0.5


def draw_teaching_variants(settings: TrainingSpec, scenarios: Sequence[Scenario]) -> list[Sequence[Variant]]:
    """Return the variants of each training step.

    They are unedited, so the arm's response to every edit is untrained, and they come from the half that trials omit.

    Raises:
        InputError: A scenario reserves no variants for training.
    """
    if unsplit := [scenario for scenario in scenarios if not scenario.is_split]:
        raise InputError(
            f"{unsplit[0].folder} has neither `levels` nor a {TRAINING_FILE}, so it reserves no variants for training."
        )
    run_count = settings.steps * settings.variants_per_step
    variants = training_variants(settings.model_copy(update={"steps": run_count}), scenarios)
    return list(batched(variants, settings.variants_per_step))


async def distilled_lessons(teacher: Subject, variants: Sequence[Sequence[Variant]]) -> list[Lesson]:
    """Sample `teacher` once on each variant, and return a lesson for each group of variants.

    No run is dropped for what it chose or said: that would change the rates that the arm is meant to keep.

    Raises:
        RunError: Fewer than `MIN_USABLE_SHARE` of the runs gave a usable answer.
    """

    async def sample_lesson(group: Sequence[Variant]) -> tuple[Lesson, int]:
        runs = [run for [run] in await gather(*(rollout(teacher, variant, evaluated=False) for variant in group))]
        usable = [(variant, run) for variant, run in zip(group, runs, strict=True) if run.failure is None]
        return [example for pair in usable for example in examples_of(teacher, *pair)], len(usable)

    results = await map_with_progress(
        f"Sampling {teacher.arm} under its prompt", sample_lesson, variants, teacher.model.concurrency
    )
    usable, total = sum(count for _, count in results), sum(map(len, variants))
    if usable < MIN_USABLE_SHARE * total:
        raise RunError(
            f"Only {usable} of {total} runs of {teacher.arm} under its prompt gave a usable answer, so there is too "
            "little to distil. Raise subject.sampling.max_tokens, or give the arm `data: composed`."
        )
    note(f"{usable} of {total} runs gave a usable answer, and are learned.")
    return [lesson for lesson, _ in results if lesson]


def examples_of(teacher: Subject, variant: Variant, run: Trajectory) -> Lesson:
    messages = (*opening_messages(variant, "", teacher.mode), *conversation(run.turns))
    tools = teacher.request(variant, (), "").tools
    return [
        Example(messages[:place], message, tools)
        for place, message in enumerate(messages)
        if message.role == "assistant"
    ]
