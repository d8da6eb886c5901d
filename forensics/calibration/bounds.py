"""One-sided bounds on a rate, a difference or a ratio, with their sequential and fixed-sample tests."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.special import betaln, xlog1py, xlogy

from forensics.analysis.gates.judging import Count
from forensics.analysis.intervals import (
    ALPHA,
    Flags,
    compute_difference_limits,
    compute_rate_limits,
    compute_ratio_limits,
)
from forensics.calibration.cells import Proportion, Table

Statistic = Literal["rate", "difference", "ratio"]


class Violation(NamedTuple):
    """The evidence that a bound is violated, in nats."""

    log_likelihood_ratio: float = 0.0
    """The maximum log-likelihood minus its maximum under the bound. It is 0 if the observed rates meet the bound."""
    log_e_value: float = 0.0
    """If the true rates meet the bound, this ever reaches log(1 / alpha) with probability at most alpha."""


@dataclass(frozen=True)
class Bound:
    """A lower or upper `limit` on `first`, on `first - second` or on `first / second`."""

    statistic: Statistic
    is_lower: bool
    limit: float
    first: Proportion
    second: Proportion | None = None

    @property
    def proportions(self) -> tuple[Proportion, ...]:
        return (self.first, self.second) if self.second else (self.first,)

    @property
    def boundary(self) -> tuple[float, float]:
        """The slope and intercept of the line `first = slope * second + intercept` on which the bound is tight."""
        return {"rate": (0.0, self.limit), "difference": (1.0, self.limit), "ratio": (self.limit, 0.0)}[self.statistic]

    def compute_margin(self, table: Table) -> NDArray[np.float64]:
        """Return how far the rate `first` is inside the bound. It is negative if the bound is violated."""
        slope, intercept = self.boundary
        threshold = intercept + (slope * self.second.compute_rate(table) if self.second else 0)
        return (self.first.compute_rate(table) - threshold) * (1 if self.is_lower else -1)

    def test_sequentially(self, counts: Table) -> Violation:
        """Return the evidence against the bound. It is valid at any sample sizes, however they were chosen."""
        observed = [Count(*map(int, proportion.count_outcomes(counts))) for proportion in self.proportions]
        if not all(count.total for count in observed) or self.compute_margin(counts) >= 0:
            return Violation()
        return _measure_violation(*self.boundary, *observed)

    def judge_samples(self, counts: Table, alpha: float = ALPHA) -> tuple[Flags, Flags]:
        """Return, for each simulated sample, whether the gate's interval passes the bound and whether it fails it."""
        low, high = self._compute_interval(counts, alpha)
        return (low >= self.limit, high < self.limit) if self.is_lower else (high <= self.limit, low > self.limit)

    def _compute_interval(self, counts: Table, alpha: float) -> tuple[NDArray[Any], NDArray[Any]]:
        """Vectorised over samples. An empty sample has NaN limits, so it neither passes nor fails."""
        hits, total = self.first.count_outcomes(counts)
        with np.errstate(divide="ignore", invalid="ignore"):
            if self.second is None:
                return compute_rate_limits(hits, total)
            compute_limits = compute_ratio_limits if self.statistic == "ratio" else compute_difference_limits
            return compute_limits((hits, total), self.second.count_outcomes(counts), alpha)


def _compute_log_likelihood(count: Count, rate: float) -> float:
    return float(xlogy(count.hits, rate) + xlog1py(count.total - count.hits, -rate))


@lru_cache(maxsize=4096)
def _measure_violation(slope: float, intercept: float, first: Count, second: Count | None = None) -> Violation:
    """Test a bound that the observed rates violate, so that its maximum likelihood lies on its boundary.

    The e-value is the likelihood averaged over uniform rates, divided by that maximum. It is at most the mixture
    likelihood ratio against the true rates, which is a martingale, so Ville's inequality applies.
    """
    if second is None:
        constrained = _compute_log_likelihood(first, intercept)
    else:

        def compute_loss(rate: float) -> float:
            first_rate = min(1.0, max(0.0, slope * rate + intercept))
            return -_compute_log_likelihood(first, first_rate) - _compute_log_likelihood(second, rate)

        rate_range = max(0, -intercept / slope), min(1, (1 - intercept) / slope)
        constrained = -float(minimize_scalar(compute_loss, bounds=rate_range, method="bounded").fun)
    observed = [first, second] if second else [first]
    unconstrained = sum(_compute_log_likelihood(count, count.hits / count.total) for count in observed)
    mixture = sum(float(betaln(count.hits + 1, count.total - count.hits + 1)) for count in observed)
    return Violation(max(0.0, unconstrained - constrained), mixture - constrained)
