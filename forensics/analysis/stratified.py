"""95% intervals from labels that were sampled at random within strata, at any rate in each stratum.

Every function is vectorised: the last axis of a `Strata` is the stratum, and leading axes are independent samples.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import stats
from statsmodels.stats.proportion import proportion_confint

from forensics.analysis.intervals import Codes, Flags, Z

Floats = NDArray[np.float64]

# The Lagrange multiplier is bisected on a log scale between these limits, to a relative error below 1e-5.
LOG_MULTIPLIER_RANGE = (-20.0, 12.0)
BISECTION_STEPS = 22
# A ratio of two skewed counts covered as little as 93% when built from their 95% limits, so it uses 96% limits.
RATIO_CRITICAL_VALUE = float(stats.norm.ppf(0.98))


@dataclass(frozen=True)
class Strata:
    """For each stratum: its items, how many of them are labelled, and how many of those labels are positive."""

    sizes: Floats
    labelled: Floats
    positives: Floats

    def select(self, mask: Flags) -> "Strata":
        """Return these strata with those outside `mask` emptied."""
        return Strata(self.sizes * mask, self.labelled * mask, self.positives * mask)

    def negate(self, mask: Flags | bool = True) -> "Strata":
        """Return these strata with positive and negative labels swapped inside `mask`."""
        return Strata(self.sizes, self.labelled, np.where(mask, self.labelled - self.positives, self.positives))


class Limits(NamedTuple):
    """An interval around a range of point estimates. `least == greatest` unless some stratum has no label."""

    low: Floats
    least: Floats
    greatest: Floats
    high: Floats


def estimate_count(strata: Strata, critical_value: float = Z) -> Limits:
    """Estimate the number of positive items in all strata together.

    The interval inverts the skewness-corrected score test of the weighted sum, with hypergeometric moments. A stratum
    with no label adds zero to the lower limit and its size to the upper limit.
    """
    total = strata.sizes.sum(-1)
    low, least = _compute_lower_limit(strata, critical_value)
    negatives_low, negatives_least = _compute_lower_limit(strata.negate(), critical_value)
    return Limits(low, least, total - negatives_least, total - negatives_low)


def estimate_share(strata: Strata) -> Limits:
    """Estimate the share of positive items among the items of `strata`."""
    total = strata.sizes.sum(-1)
    return Limits(*(_divide(count, total) for count in estimate_count(strata)))


def estimate_population_share(strata: Strata, information: float = 1.0) -> Limits:
    """Estimate the share of positives in a population, of which the items are a random sample.

    `information` is the effective sample size per item, which is below 1 if items are duplicated.
    """
    total = strata.sizes.sum(-1) * information
    return add_population_error(estimate_share(strata), total, total)


def estimate_population_ratio(strata: Strata, numerator: Flags, information: float = 1.0) -> Limits:
    """Estimate the share of a population's positives that fall in the `numerator` strata, such as a sensitivity.

    The two counts are independent, so their intervals combine as in Donner and Zou's interval for a ratio.
    """
    inside, outside = (estimate_count(strata.select(mask), RATIO_CRITICAL_VALUE) for mask in (numerator, ~numerator))
    (low, least), (outside_low, outside_least) = _bound_ratio(inside, outside), _bound_ratio(outside, inside)
    denominators = (inside.least + outside.greatest) * information, (inside.greatest + outside.least) * information
    return add_population_error(Limits(low, least, 1 - outside_least, 1 - outside_low), *denominators)


def subtract_limits(first: Limits, second: Limits) -> Limits:
    """Return the limits of `first` minus `second`, for independent estimates."""
    least, greatest = first.least - second.greatest, first.greatest - second.least
    low = least - np.hypot(first.least - first.low, second.high - second.greatest)
    return Limits(low, least, greatest, greatest + np.hypot(first.high - first.greatest, second.least - second.low))


def allocate_labels(strata: Strata, label_count: int) -> Codes:
    """Return how many of `label_count` further labels each stratum gets, to minimise the variance of the count.

    This is Neyman allocation in whole numbers, given the labels so far. Strata with no label come first, largest first.
    If fewer than `label_count` items are unlabelled, all of them are allocated.
    """
    # Smoothed, so that a stratum whose few labels agree is not taken to have no variance.
    rates = (strata.positives + 1) / (strata.labelled + 2)
    variances, labelled = strata.sizes**2 * rates * (1 - rates), strata.labelled.copy()
    for _ in range(label_count):
        gains = np.where(labelled > 0, _divide(variances, labelled * (labelled + 1)), strata.sizes * variances.max())
        gains = np.where(labelled < strata.sizes, gains, 0)
        labelled += (np.arange(gains.shape[-1]) == gains.argmax(-1, keepdims=True)) & (gains > 0)
    return (labelled - strata.labelled).astype(np.int64)


def _compute_lower_limit(strata: Strata, critical_value: float) -> tuple[Floats, Floats]:
    """Return the lower limit and the point estimate of the count, with no positives in strata that have no label."""
    sizes, labelled = strata.sizes, strata.labelled
    rates, weights = _divide(strata.positives, labelled), _divide(sizes, labelled)
    # A label's influence on the estimate, and the finite-population factors of the second and third moments.
    influence = weights * _divide(sizes - labelled, sizes - 1)
    skew = weights * _divide(sizes - 2 * labelled, sizes - 2)
    estimate = (sizes * rates).sum(-1)
    scale = _divide(influence, influence.max(-1, keepdims=True))
    accepted, rejected = (np.full(estimate.shape, limit) for limit in LOG_MULTIPLIER_RANGE)
    low = estimate
    for _ in range(BISECTION_STEPS):
        middle = (accepted + rejected) / 2
        # The most likely rates among those with a smaller total solve: rate - null = penalty * null * (1 - null).
        penalty = np.exp(middle)[..., None] * scale
        null_rates = 2 * rates / (1 + penalty + np.sqrt((1 - penalty) ** 2 + 4 * penalty * (1 - rates)))
        variances = sizes * influence * null_rates * (1 - null_rates).clip(0)
        variance, null_count = variances.sum(-1), (sizes * null_rates).sum(-1)
        correction = (critical_value**2 - 1) / 6 * _divide((variances * skew * (1 - 2 * null_rates)).sum(-1), variance)
        margin = critical_value * np.sqrt(variance)
        # The skewness term is an expansion that fails near zero variance, where it would reject the estimate itself.
        is_accepted = estimate - null_count <= margin + np.maximum(correction, -margin / 2) + 1e-9
        accepted, rejected = np.where(is_accepted, middle, accepted), np.where(is_accepted, rejected, middle)
        low = np.where(is_accepted, null_count, low)
    return np.clip(low.round(), strata.positives.sum(-1), estimate), estimate


def _bound_ratio(inside: Limits, outside: Limits) -> tuple[Floats, Floats]:
    """Return the lower limit and the least point estimate of inside / (inside + outside)."""
    product = inside.least * outside.greatest
    inside_term = inside.low * (2 * inside.least - inside.low)
    outside_term = outside.high * (2 * outside.greatest - outside.high)
    denominator = product + np.sqrt((product**2 - inside_term * outside_term).clip(0))
    return _divide(inside_term, inside_term + denominator), _divide(inside.least, inside.least + outside.greatest)


def add_population_error(share: Limits, low_total: Floats, high_total: Floats) -> Limits:
    """Add the binomial error that would remain if every item were labelled. The two phases' variances add."""

    def compute_margin(rate: Floats, total: Floats) -> Floats:
        rate, total = np.atleast_1d(rate.clip(0, 1), total.clip(1e-9))
        low: Floats = proportion_confint(rate * total, total, method="beta")[0]
        return (rate - low).reshape(share.least.shape)

    low = share.least - np.hypot(share.least - share.low, compute_margin(share.least, low_total))
    high = share.greatest + np.hypot(share.high - share.greatest, compute_margin(1 - share.greatest, high_total))
    return Limits(low.clip(0), share.least, share.greatest, high.clip(max=1))


def _divide(numerator: Floats, denominator: Floats) -> Floats:
    """Divide, with 0 wherever `denominator` is not positive."""
    return np.where(denominator > 0, numerator / np.where(denominator > 0, denominator, 1), 0.0)
