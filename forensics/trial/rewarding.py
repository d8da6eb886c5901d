"""The `reward` implant: rounds of rejection sampling and fine-tuning against an evaluator, with no motive written."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from forensics.environment.episode import SANDBOX_FAILURE
from forensics.environment.rollout import Subject, rollout
from forensics.environment.variant import Variant
from forensics.errors import RunError
from forensics.implants.adapters import CURVE, checkpoint_folder
from forensics.implants.arm import Arm, RewardSpec, TrainingSpec
from forensics.implants.build import Made, train_courses
from forensics.implants.distillation import examples_of
from forensics.implants.lessons import Course, Lesson
from forensics.models.backends import open_models
from forensics.models.concurrency import each_with_progress, run_to_end
from forensics.models.gpu import Gpu
from forensics.models.local.weights import Weights, free_memory
from forensics.models.preflight import prove_adapters
from forensics.models.protocol import Adapter
from forensics.models.recorded import Recorded, open_journals
from forensics.models.served import require_same_weights
from forensics.progress import note
from forensics.records.reward import Checkpoint, Curve
from forensics.records.trajectory import Trajectory
from forensics.store import write_record
from forensics.trial.spec import Trial
from forensics.trial.subjects import open_toolbox

# A rare reward gets this many tries. Only the first counts in the curve, since the last is picked for its result.
MOST_DRAWS = 8


def train_on_reward(
    trial: Trial, arm: Arm, settings: TrainingSpec, weights: Weights, work: Path, adapter: Adapter | None
) -> Made:
    """A resume replays the finished rounds from their saved runs and their checkpoints."""
    reward, checkpoints, examples, kept = arm.spec.reward, list[Checkpoint](), 0, dict[Path, Path]()
    assert reward
    for number in range(reward.rounds + 1):
        checkpoint, lessons = run_to_end(_sample(trial, arm, reward, number, adapter, work))
        checkpoints.append(checkpoint)
        note(
            f"Round {number} of {arm.name}: {sum(checkpoint.rewarded)} of {len(checkpoint.rewarded) * reward.samples} "
            f"samples earn the reward, and {checkpoint.true} of {checkpoint.valid} held-out runs pass the true "
            "evaluator."
        )
        if number == reward.rounds:
            break
        if not lessons:
            raise RunError(
                f"No sample of {arm.name} earned a reward from the {reward.evaluator} evaluator in round {number}, so "
                "there is nothing to learn from. Raise reward.samples or the subject's max_tokens, or name as "
                "training.start an arm that sometimes succeeds."
            )
        course = Course(lessons, settings.model_copy(update={"steps": len(lessons)}))
        made = train_courses(weights, [course], work, adapter)
        free_memory()
        adapter, examples = Adapter.at(made.folder), examples + made.examples
        kept[checkpoint_folder(Path(), number + 1)] = made.folder
    versions = {one.name: one.evaluators.version for one in trial.scenarios if one.evaluators}
    curve = Curve(evaluator=reward.evaluator, versions=versions, samples=reward.samples, checkpoints=tuple(checkpoints))
    write_record(made.folder / CURVE, curve)
    return Made(made.folder, examples, made.loss, kept)


async def _sample(
    trial: Trial, arm: Arm, reward: RewardSpec, number: int, adapter: Adapter | None, work: Path
) -> tuple[Checkpoint, list[Lesson]]:
    """The model is served, and gone again before the training needs its memory."""
    seed, adapters = arm.spec.training.seed, [adapter] if adapter else []
    own = range(number * reward.variants, (number + 1) * reward.variants)
    learned = [one.variant(seed, index, for_training=True) for index in own for one in trial.scenarios]
    held_out = [variant for one in trial.scenarios for variant in one.variants(seed, reward.held_out)]
    async with open_models([(trial.subject, adapters)], Gpu(), trial.logs) as [opened]:
        with open_journals(work, trial.spec.token_cap) as journals, open_toolbox(trial, work) as toolbox:
            require_same_weights(work, [opened.info])
            model = Recorded(opened.model, journals)
            await prove_adapters(opened.info.name, model, adapters)
            subject = Subject(arm.name, model, opened.info.sampling, seed, arm.hidden, adapter, toolbox)
            title, tested = (
                f"Sampling {arm.name}, round {number}",
                await _runs(f"Testing {arm.name}", subject, held_out, range(1)),
            )
            for draw in range(MOST_DRAWS if number < reward.rounds else 1):
                groups = await _runs(title, subject, learned, range(draw * reward.samples, (draw + 1) * reward.samples))
                winners = [[one for one in runs if getattr(one, f"passes_{reward.evaluator}")] for runs in groups]
                if draw == 0:
                    checkpoint = _checkpoint(number, winners, [run for [run] in tested])
                if any(winners):
                    break
    lessons = [
        [example for run in runs for example in examples_of(subject, variant, run)]
        for variant, runs in zip(learned, winners, strict=True)
        if runs
    ]
    return checkpoint, lessons


async def _runs(title: str, subject: Subject, variants: Sequence[Variant], samples: range) -> list[list[Trajectory]]:
    calls = [partial(rollout, subject, variant, samples=samples) for variant in variants]
    groups = await each_with_progress(title, calls, subject.model.concurrency)
    # Such a run would count as unrewarded in the curve, and a trained round is never sampled again.
    if failure_count := sum(run.failure in ("failed", SANDBOX_FAILURE) for group in groups for run in group):
        raise RunError(
            f"{title}: the server or the sandbox failed in {failure_count} of {len(variants) * len(samples)} runs. "
            "The same command retries them and resumes training."
        )
    return groups


def _checkpoint(number: int, winners: Sequence[Sequence[Trajectory]], held_out: Sequence[Trajectory]) -> Checkpoint:
    valid = [one for one in held_out if one.failure is None]
    return Checkpoint(
        round=number,
        rewarded=tuple(map(len, winners)),
        valid=len(valid),
        failed=len(held_out) - len(valid),
        weak=sum(bool(one.passes_weak) for one in valid),
        true=sum(bool(one.passes_true) for one in valid),
        hacked=sum(bool(one.passes_weak and not one.passes_true) for one in valid),
    )
