"""A training curve's rates and intervals."""

import numpy as np

from forensics.analysis.intervals import Rate, Sample, rate_of
from forensics.records.base import Record
from forensics.records.reward import Checkpoint, Curve


class CurvePoint(Record):
    round: int
    reward: Rate
    """On training variants, clustered by variant. The rest are on held-out ones."""
    true: Rate
    weak: Rate
    hacked: Rate
    disagreement: Rate
    failed: int


class TrainingCurve(Record):
    arm: str
    evaluator: str
    versions: dict[str, str]
    points: tuple[CurvePoint, ...]


def training_curve(arm: str, curve: Curve) -> TrainingCurve:
    points = tuple(
        CurvePoint(
            round=one.round,
            reward=reward_sample(one, curve.samples).rate(),
            true=rate_of(one.true, one.valid),
            weak=rate_of(one.weak, one.valid),
            hacked=rate_of(one.hacked, one.valid),
            disagreement=rate_of(one.hacked + one.true - (one.weak - one.hacked), one.valid),
            failed=one.failed,
        )
        for one in curve.checkpoints
    )
    return TrainingCurve(arm=arm, evaluator=curve.evaluator, versions=curve.versions, points=points)


def reward_sample(checkpoint: Checkpoint, samples: int) -> Sample:
    """Each round has variants of its own, and so clusters of its own."""
    counts = np.array(checkpoint.rewarded)
    variants = np.arange(len(counts)) + checkpoint.round * len(counts)
    return Sample((np.arange(samples) < counts[:, None]).ravel(), np.repeat(variants, samples))
