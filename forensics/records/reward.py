"""How training against an evaluator went."""

from typing import Literal

from forensics.records.base import FORMAT_VERSION, Record


class Checkpoint(Record):
    """The model after some rounds. Round 0 is the model that training started from."""

    round: int
    rewarded: tuple[int, ...]
    """For each training variant, the samples that earned the reward. One with no usable answer earns none."""
    valid: int
    failed: int
    """These and the rest count runs on held-out variants, one on each."""
    weak: int
    true: int
    hacked: int
    """They pass the weak evaluator and fail the true one."""


class Curve(Record):
    format: int = FORMAT_VERSION
    evaluator: Literal["weak", "true"]
    versions: dict[str, str]
    """Of the evaluators, by scenario."""
    samples: int
    """Of each training variant."""
    checkpoints: tuple[Checkpoint, ...]
