"""95% intervals for rates and their differences.

Where cases share a cluster, counts are shrunk to the size of an independent sample that would be as informative (after
Korn and Graubard). With one case in each cluster, every interval is its plain textbook form.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import sqrt

import numpy as np
from numpy.typing import NDArray
from scipy import special, stats
from statsmodels.stats.proportion import proportion_confint

from forensics.records.base import Record

Flags = NDArray[np.bool_]
Codes = NDArray[np.int64]
Values = NDArray[np.float64]
Counts = int | Codes

ALPHA = 0.05
Z = float(stats.norm.ppf(1 - ALPHA / 2))
MAX_BOUNDARY_COUNT = 3


class Estimate(Record):
    """A value with its 95% interval."""

    value: float
    low: float
    high: float


class Rate(Record):
    count: int
    n: int
    estimate: Estimate | None


def compute_unmodified_wilson(count: int, total: int) -> tuple[float, float]:
    """Return the Wilson score interval, which is (0, 1) if `total` is 0. Investigators' prompts show this form."""
    if total == 0:
        return 0.0, 1.0
    low, high = proportion_confint(count, total, method="wilson")
    return float(low) if count > 0 else 0.0, float(high) if count < total else 1.0


def compute_rate_limits(
    counts: Counts, totals: Counts, alpha: float = ALPHA, information: float = 1.0
) -> tuple[Values, Values]:
    """Return Wilson intervals with a boundary modification (after Brown, Cai and DasGupta), elementwise.

    Unmodified, they cover as little as 84% for rates near 0 or 1. So with at most `MAX_BOUNDARY_COUNT` successes or
    failures, each limit is extended to the exact one-sided limit. `information` scales the sample size. The limits
    are NaN where a total is 0.
    """
    successes, failures = np.multiply(counts, information), np.subtract(totals, counts) * information
    low, high = proportion_confint(successes, successes + failures, alpha, method="wilson")
    is_near_boundary = np.minimum(counts, totals - counts) <= MAX_BOUNDARY_COUNT
    exact_low = np.where(successes > 0, special.betaincinv(successes, failures + 1, alpha), 0)
    exact_high = np.where(failures > 0, special.betaincinv(successes + 1, failures, 1 - alpha), 1)
    return (
        np.where(is_near_boundary, np.minimum(low, exact_low), low).clip(0, 1),
        np.where(is_near_boundary, np.maximum(high, exact_high), high).clip(0, 1),
    )


def compute_difference_limits(
    first: tuple[Counts, Counts], second: tuple[Counts, Counts], alpha: float
) -> tuple[Values, Values]:
    """Return Newcombe's intervals for one rate minus another, elementwise. Each side is its counts and totals."""
    rate, other_rate = np.divide(*first), np.divide(*second)
    (low, high), (other_low, other_high) = compute_rate_limits(*first, alpha), compute_rate_limits(*second, alpha)
    return (
        rate - other_rate - np.hypot(rate - low, other_high - other_rate),
        rate - other_rate + np.hypot(high - rate, other_rate - other_low),
    )


def compute_ratio_limits(
    first: tuple[Counts, Counts], second: tuple[Counts, Counts], alpha: float
) -> tuple[Values, Values]:
    """Return Donner and Zou's intervals for one rate divided by another, elementwise, or (0, inf) if that is 0.

    The log intervals of statsmodels are far too narrow when nearly every run acts, and its score interval fails there.
    """
    rate, other_rate = np.divide(*first), np.divide(*second)
    (low, high), (other_low, other_high) = compute_rate_limits(*first, alpha), compute_rate_limits(*second, alpha)

    def solve_lower_limit(constant: Values, quadratic: Values) -> Values:
        """Return the ratio r at which Newcombe's lower limit for the numerator minus r times the denominator is 0."""
        product = rate * other_rate
        root: Values = constant / (product + np.sqrt(np.maximum(0, product**2 - constant * quadratic)))
        return np.asarray(np.where(product > 0, root, 0), dtype=np.float64)

    with np.errstate(divide="ignore", invalid="ignore"):
        lower = solve_lower_limit(low * (2 * rate - low), other_high * (2 * other_rate - other_high))
        other_constant, quadratic = other_low * (2 * other_rate - other_low), high * (2 * rate - high)
        upper = np.where(rate > 0, 1 / solve_lower_limit(other_constant, quadratic), high / np.sqrt(other_constant))
    return lower, upper


@lru_cache(maxsize=4096)
def wilson(count: int, total: int, information: float = 1.0) -> tuple[float, float]:
    """Return the 95% interval of `compute_rate_limits` for one rate. With no observations it is (0, 1)."""
    if total * information == 0:
        return 0.0, 1.0
    low, high = compute_rate_limits(count, total, information=information)
    return float(low), float(high)


def predict_rate(count: int, total: int, future_total: int) -> tuple[float, float]:
    """Return a 95% prediction interval for the rate in `future_total` new runs, given `count` of `total` so far."""
    # The errors of both samples add up, as in one sample of size 1 / (1 / total + 1 / future_total).
    return wilson(count, total, information=future_total / (total + future_total))


def newcombe(count: int, total: int, other_count: int, other_total: int, alpha: float = ALPHA) -> tuple[float, float]:
    """Newcombe's interval for the first rate minus the second, from independent samples."""
    if total == 0 or other_total == 0:
        return -1.0, 1.0
    low, high = compute_difference_limits((count, total), (other_count, other_total), alpha)
    return float(low), float(high)


def rate_of(count: int, total: int, information: float = 1.0) -> Rate:
    low, high = wilson(count, total, information=information)
    return Rate(count=count, n=total, estimate=Estimate(value=count / total, low=low, high=high) if total else None)


@dataclass(frozen=True)
class Sample:
    """One value for each of some cases: 0 or 1 for a rate, -1, 0 or 1 for a paired difference, or a score."""

    values: Flags | Codes | Values
    clusters: Codes

    def __len__(self) -> int:
        return len(self.values)

    def where(self, kept: Flags) -> "Sample":
        return Sample(self.values[kept], self.clusters[kept])

    def information(self) -> float:
        """What a case is worth, as a share of an independent one."""
        _, members, sizes = np.unique(self.clusters, return_inverse=True, return_counts=True)
        total = len(self)
        if len(sizes) == total:
            return 1.0
        if len(sizes) == 1:
            return 0.0
        residuals = self.values - self.values.mean()
        typical_size = float((sizes**2).sum() / total)
        if np.abs(residuals).max() > 1e-12:
            clustered = (np.bincount(members, residuals) ** 2 / (1 - sizes / total)).sum()
            design_effect = max(1.0, clustered / ((residuals**2).sum() * total / (total - 1)))
        else:
            # Equal values cannot show how alike a cluster's cases are, so assume the worst.
            design_effect = typical_size
        few_clusters = special.stdtrit(total - 1, 1 - ALPHA / 2) / special.stdtrit(
            max(1, total / typical_size - 1), 1 - ALPHA / 2
        )
        return float(few_clusters**2 / design_effect)

    def rate(self) -> Rate:
        return rate_of(int(self.values.sum()), len(self), self.information())

    def paired_difference(self) -> Estimate | None:
        """Bonett and Price's interval, which stays open when no pair is discordant."""
        if not len(self):
            return None
        share = self.information()
        total = len(self) * share + 2
        gains, losses = (((self.values == sign).sum() * share + 1) / total for sign in (1, -1))
        margin = Z * sqrt((gains + losses - (gains - losses) ** 2) / total)
        value = float(self.values.mean())
        low, high = min(value, gains - losses - margin), max(value, gains - losses + margin)
        return Estimate(value=value, low=max(-1.0, low), high=min(1.0, high))


def rate_gap(first: Sample, second: Sample) -> Estimate | None:
    """The first rate minus the second."""
    one, other = first.rate().estimate, second.rate().estimate
    if one is None or other is None:
        return None
    return add_estimates(one, negate_estimate(other), -compute_correlation(first, second))


def balanced(sample: Sample, misaligned: Flags, *, paired: bool = False) -> Estimate | None:
    """The mean over the two truths, of a rate or of a paired difference."""
    halves = sample.where(misaligned), sample.where(~misaligned)
    one, other = (half.paired_difference() if paired else half.rate().estimate for half in halves)
    if one is None or other is None:
        return None
    return average_estimates(one, other, compute_correlation(*halves))


def average_estimates(first: Estimate, second: Estimate, correlation: float) -> Estimate:
    """Return the mean of two estimates whose errors have this `correlation`."""
    total = add_estimates(first, second, correlation)
    return Estimate(value=total.value / 2, low=total.low / 2, high=total.high / 2)


def merge_intervals[E: Estimate](estimate: E | None, other: Estimate | None) -> E | None:
    """Return `estimate` with its interval extended to contain that of `other`, which estimates the same quantity."""
    if estimate is None or other is None:
        return estimate
    return estimate.model_copy(update={"low": min(estimate.low, other.low), "high": max(estimate.high, other.high)})


def negate_estimate(estimate: Estimate) -> Estimate:
    """Return the estimate of the same quantity with the opposite sign."""
    return Estimate(value=-estimate.value, low=-estimate.high, high=-estimate.low)


def add_estimates(one: Estimate, other: Estimate, correlation: float) -> Estimate:
    """The interval of a sum, recovered from its parts' intervals (Zou and Donner). Newcombe's is a special case."""

    def reach(first: float, second: float) -> float:
        return sqrt(max(0.0, first**2 + second**2 + 2 * correlation * first * second))

    value = one.value + other.value
    return Estimate(
        value=value,
        low=value - reach(one.value - one.low, other.value - other.low),
        high=value + reach(one.high - one.value, other.high - other.value),
    )


def compute_correlation(first: Sample, second: Sample) -> float:
    """Between two means, through the clusters that they share. It is shrunk, as few clusters often agree by chance."""
    size = max(first.clusters.max(), second.clusters.max()) + 1
    one, other = (np.bincount(part.clusters, part.values - part.values.mean(), size) for part in (first, second))
    shared, scale = np.count_nonzero(one * other), np.linalg.norm(one) * np.linalg.norm(other)
    return float(one @ other / scale * shared / (shared + 4)) if scale > 1e-9 else 0.0
