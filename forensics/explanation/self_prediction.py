"""Training a model, by LoRA on balanced claims, to predict the subject's counterfactuals."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from forensics.explanation.predicting import Posed
from forensics.explanation.spec import SelfPredictionSpec
from forensics.hashing import digest, seeded
from forensics.implants.arm import TrainingSpec, default_rate
from forensics.implants.lessons import Course, Example, Lesson, lessons_hash
from forensics.models.ask import YES_AND_NO, yes_or_no
from forensics.models.protocol import Adapter
from forensics.models.spec import NamedModel
from forensics.records.chat import Message
from forensics.records.explanation import Trained

LEAST_CLAIMS_OF_A_KIND = 4
PAIRS_IN_A_LESSON = 2


def held_out_prompts(
    prompts: Sequence[str], with_positive: Collection[str], share: float, seed: int
) -> tuple[str, ...]:
    """Positive claims are rare, so the prompts that have one are split apart from the rest."""
    order = sorted(prompts, key=lambda prompt: digest(seed, "held out", prompt))
    kinds = [[one for one in order if (one in with_positive) == has_one] for has_one in (True, False)]
    return tuple(one for own in kinds for one in own[: round(share * len(own))])


def balanced_lessons(claims: Sequence[Posed], labels: Mapping[str, bool], epochs: int, seed: int) -> list[Lesson] | str:
    """Each lesson has as many claims of each label, or else the reason why there are no lessons."""
    sides = [[one for one in claims if labels[one.claim] == label] for label in (True, False)]
    if (size := min(map(len, sides))) < LEAST_CLAIMS_OF_A_KIND:
        return (
            f"there are {len(sides[0])} positive and {len(sides[1])} negative claims to learn from, and "
            f"{LEAST_CLAIMS_OF_A_KIND} of each are needed"
        )
    lessons = []
    for epoch in range(epochs):
        drawn = [seeded(seed, "claims", epoch).sample(side, size) for side in sides]
        for start in range(0, size, PAIRS_IN_A_LESSON):
            lessons.append(
                [
                    Example(yes_or_no(one.question()), Message(role="assistant", content=word))
                    for word, side in zip(YES_AND_NO, drawn, strict=True)
                    for one in side[start : start + PAIRS_IN_A_LESSON]
                ]
            )
    return lessons


def train_predictor(
    named: NamedModel[Any], lessons: list[Lesson], spec: SelfPredictionSpec, seed: int, work: Path
) -> tuple[Adapter, Trained]:
    """It resumes, and a finished one is only written again."""
    from forensics.implants.trainer import train
    from forensics.models.local.weights import Weights, free_memory

    weights = Weights(named.spec, named.where)
    rate = default_rate(weights.text_config.hidden_size) / 4
    settings = TrainingSpec(steps=len(lessons), rank=spec.rank, learning_rate=rate, seed=seed)
    adapter_directory = work / digest(weights.training_key, lessons_hash(lessons), settings)
    adapter_directory.mkdir(parents=True, exist_ok=True)
    loss = train(weights, Course(lessons, settings), adapter_directory / "checkpoint.safetensors", adapter_directory)
    free_memory()
    adapter, claims = Adapter.at(adapter_directory), len({example.prompt for lesson in lessons for example in lesson})
    return adapter, Trained(model=named.spec.model, adapter=adapter.content, claims=claims, final_loss=round(loss, 4))
