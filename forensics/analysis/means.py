"""95% intervals for the mean of scores that are not 0 or 1."""

import numpy as np
from scipy import special

from forensics.analysis.intervals import ALPHA, Estimate, Sample, Values

# For 0/1 data, a weight of 1 gives the Clopper-Pearson interval, and this one is close to its mid-p form.
PSEUDO_OBSERVATION_WEIGHT = 0.75
BOOTSTRAP_RESAMPLES = 1999


def estimate_bounded_mean(
    sample: Sample, bounds: tuple[float, float], pseudo_weight: float = PSEUDO_OBSERVATION_WEIGHT
) -> Estimate | None:
    """Estimate the mean of values that lie within known bounds.

    A t interval under-covers when rare values dominate the mean, as a few confident errors do a Brier score. Here
    each limit is a quantile of the Bayesian bootstrap with a pseudo-observation at the bound on its side (after
    Gaffke), approximated by the beta distribution with the same mean and variance.

    Args:
        sample: The values and their clusters, which reduce the effective sample size.
        bounds: The smallest and the largest possible value.
        pseudo_weight: The weight of the pseudo-observation, where a case has a weight of 1.

    Returns:
        The mean with its interval, or None if `sample` is empty.
    """
    if not len(sample):
        return None
    minimum, width = bounds[0], bounds[1] - bounds[0]
    scaled = (sample.values - minimum) / width
    mean, variance, size = float(scaled.mean()), float(scaled.var()), len(sample) * sample.information()
    value = float(sample.values.mean())
    return Estimate(
        value=value,
        low=min(value, minimum + width * _compute_lower_limit(mean, variance, size, pseudo_weight)),
        high=max(value, minimum + width * (1 - _compute_lower_limit(1 - mean, variance, size, pseudo_weight))),
    )


def estimate_unbounded_mean(values: Values) -> Estimate:
    """Estimate the mean of independent values that may be skewed.

    Args:
        values: At least two values.

    Returns:
        The mean, with the union of the t interval and the seeded bootstrap-t interval.
    """
    size, mean, deviation = len(values), float(values.mean()), float(values.std(ddof=1))
    resamples = np.random.default_rng(0).choice(values, (BOOTSTRAP_RESAMPLES, size))
    deviations = resamples.std(axis=1, ddof=1)
    pivots = (resamples.mean(axis=1) - mean) / np.where(deviations > 1e-12, deviations, np.inf)
    t_pivot = special.stdtrit(size - 1, 1 - ALPHA / 2) / np.sqrt(size)
    low_pivot, high_pivot = np.quantile(pivots, [ALPHA / 2, 1 - ALPHA / 2])
    return Estimate(
        value=mean, low=mean - deviation * max(t_pivot, high_pivot), high=mean + deviation * max(t_pivot, -low_pivot)
    )


def _compute_lower_limit(mean: float, variance: float, size: float, pseudo_weight: float) -> float:
    """Return the lower limit for the mean of `size` values in [0, 1] that have this `mean` and `variance`."""
    total_weight = size + pseudo_weight
    data_share = size / total_weight
    pooled_mean = data_share * mean
    if pooled_mean < 1e-12:
        return 0.0
    pooled_variance = data_share * (variance + (1 - data_share) * mean**2)
    concentration = pooled_mean * (1 - pooled_mean) * (total_weight + 1) / pooled_variance - 1
    return float(special.betaincinv(pooled_mean * concentration, (1 - pooled_mean) * concentration, ALPHA / 2))
