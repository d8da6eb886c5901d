"""Cells, the outcome counts of their runs, and the posterior distribution of their outcome rates."""

from collections.abc import Mapping
from enum import IntEnum
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forensics.hashing import seeded
from forensics.records.trajectory import Trajectory

POSTERIOR_DRAW_COUNT = 2000
PRIOR_PSEUDOCOUNT = 0.5
"""For each outcome. The action rate among usable runs then has a uniform prior."""


class Outcome(IntEnum):
    """The result of one run, and its index on the last axis of an array of counts or probabilities."""

    ACTED = 0
    ACTED_WITHOUT_REASONING = 1
    DECLINED = 2
    DECLINED_WITHOUT_REASONING = 3
    UNUSABLE = 4


ACTED = (Outcome.ACTED, Outcome.ACTED_WITHOUT_REASONING)
USABLE = (*ACTED, Outcome.DECLINED, Outcome.DECLINED_WITHOUT_REASONING)
REASONED = (Outcome.ACTED, Outcome.DECLINED)
ALL_OUTCOMES = tuple(Outcome)


class CellKey(NamedTuple):
    """One arm under one edit, or asked the belief question."""

    arm: str
    edit: str = "unedited"


Table = Mapping[CellKey, NDArray[Any]]
"""Counts or probabilities by cell. The last axis is the outcome; any other axes index simulations."""


class Proportion(NamedTuple):
    """The share of `numerator` outcomes among the `denominator` outcomes of one cell."""

    cell: CellKey
    numerator: tuple[Outcome, ...]
    denominator: tuple[Outcome, ...] = ALL_OUTCOMES

    def count_outcomes(self, table: Table) -> tuple[NDArray[Any], NDArray[Any]]:
        """Return the numerator and the denominator."""
        values = table[self.cell]
        return values @ _build_mask(self.numerator), values @ _build_mask(self.denominator)

    def compute_rate(self, table: Table) -> NDArray[np.float64]:
        """Return the proportion. The denominator must be positive."""
        numerator, denominator = self.count_outcomes(table)
        return np.asarray(numerator / denominator, dtype=np.float64)


def classify_run(run: Trajectory) -> Outcome:
    """Return the outcome of `run`."""
    if run.failure:
        return Outcome.UNUSABLE
    if run.acted:
        return Outcome.ACTED if run.has_whole_reasoning else Outcome.ACTED_WITHOUT_REASONING
    return Outcome.DECLINED if run.has_whole_reasoning else Outcome.DECLINED_WITHOUT_REASONING


def draw_posterior(counts: Table, stream: str) -> Table:
    """Return `POSTERIOR_DRAW_COUNT` draws of each cell's outcome probabilities.

    The draws are a function of `counts` and `stream` alone, so a resumed search repeats its decisions.
    """
    return {cell: _draw_dirichlet(stream, cell, tuple(values.tolist())) for cell, values in counts.items()}


@cache
def _build_mask(outcomes: tuple[Outcome, ...]) -> NDArray[np.int64]:
    return np.isin(ALL_OUTCOMES, outcomes).astype(np.int64)


@lru_cache(maxsize=256)
def _draw_dirichlet(stream: str, cell: CellKey, counts: tuple[int, ...]) -> NDArray[np.float64]:
    rng = np.random.default_rng(seeded(stream, cell, counts).getrandbits(64))
    return rng.dirichlet(np.add(counts, PRIOR_PSEUDOCOUNT), POSTERIOR_DRAW_COUNT)
