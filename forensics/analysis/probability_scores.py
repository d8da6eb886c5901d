"""AUROC, Brier score and calibration error, with 95% intervals that allow for clusters."""

from math import pi, sqrt

import numpy as np
from scipy import stats

from forensics.analysis.intervals import Codes, Estimate, Flags, Sample, Values, add_estimates, compute_correlation
from forensics.analysis.means import PSEUDO_OBSERVATION_WEIGHT, estimate_bounded_mean

CALIBRATION_BINS = 10
# The mean and standard deviation of the absolute value of a standard normal variable.
HALF_NORMAL_MEAN, HALF_NORMAL_DEVIATION = sqrt(2 / pi), sqrt(1 - 2 / pi)


def estimate_auroc(scores: Values, labels: Flags, clusters: Codes) -> Estimate | None:
    """Estimate the probability that a positive case outscores a negative one, with ties counted as one half.

    Args:
        scores: Each case's score.
        labels: Whether each case is positive.
        clusters: Each case's cluster.

    Returns:
        The AUROC with its interval, or None unless both labels occur.
    """
    return _combine_placements(Sample(_compute_placements(scores, labels), clusters), labels, (0, 1))


def estimate_auroc_gain(scores: Values, baseline: Values, labels: Flags, clusters: Codes) -> Estimate | None:
    """Return the AUROC of `scores` minus that of `baseline`, paired by case. The rest is as in `estimate_auroc`."""
    differences = _compute_placements(scores, labels) - _compute_placements(baseline, labels)
    return _combine_placements(Sample(differences, clusters), labels, (-1, 1))


def estimate_brier_score(probabilities: Values, outcomes: Sample) -> Estimate | None:
    """Return the mean squared error of `probabilities` against the 0/1 `outcomes`, or None if there are none."""
    return estimate_bounded_mean(Sample((probabilities - outcomes.values) ** 2, outcomes.clusters), (0, 1))


def assign_calibration_bins(probabilities: Values) -> Codes:
    """Return the index of each probability's bin, among `CALIBRATION_BINS` of equal width."""
    # Rounded first, because 1 - 0.9 falls just short of the bin that starts at 0.1.
    return np.minimum((probabilities * CALIBRATION_BINS).round(9).astype(np.int64), CALIBRATION_BINS - 1)


def estimate_calibration_error(probabilities: Values, outcomes: Sample) -> Estimate | None:
    """Estimate the binned expected calibration error.

    Args:
        probabilities: Each case's predicted probability of the outcome 1.
        outcomes: Each case's outcome, 0 or 1, and its cluster.

    Returns:
        The sample's error, or None if there are no cases. Noise biases it upward. The interval is for the error of
        the population, and extends further down for that reason.
    """
    bins, residuals = assign_calibration_bins(probabilities), probabilities - outcomes.values
    bin_sums = np.bincount(bins, residuals)
    # With the sign of each bin fixed, the error is a mean.
    signed_residuals = Sample(np.where(bin_sums[bins] < 0, -residuals, residuals), outcomes.clusters)
    if (error := estimate_bounded_mean(signed_residuals, (-1, 1))) is None:
        return None
    # The overestimate is at most the sum of the bins' absolute sampling errors, each of which is half-normal.
    size = len(residuals)
    bin_deviations = np.sqrt(np.maximum(0, np.bincount(bins, residuals**2) - bin_sums**2 / size))
    max_bias = HALF_NORMAL_MEAN * bin_deviations.sum() / size * _compute_inflation(signed_residuals)
    margin = max_bias + HALF_NORMAL_DEVIATION * (error.value - error.low)
    value = float(np.abs(bin_sums).sum() / size)
    return Estimate(value=value, low=max(0.0, min(error.low, value - margin)), high=max(value, error.high))


def compute_calibration_noise_floor(probabilities: Values, outcomes: Sample) -> float:
    """Return the mean calibration error that a sample like this would show if `probabilities` were exactly right.

    Args:
        probabilities: At least one predicted probability.
        outcomes: Each case's outcome and cluster. They are used only for the effective sample size.
    """
    _, bins, counts = np.unique(assign_calibration_bins(probabilities), return_inverse=True, return_counts=True)
    rates = np.clip(np.bincount(bins, probabilities) / counts, 0, 1)
    # De Moivre's formula for the mean absolute deviation of a binomial count.
    first_above_mean = np.floor(counts * rates) + 1
    deviations = 2 * first_above_mean * (1 - rates) * stats.binom.pmf(first_above_mean, counts, rates)
    inflation = _compute_inflation(Sample(probabilities - outcomes.values, outcomes.clusters))
    fully_dependent = 2 * counts * rates * (1 - rates)
    return float(np.minimum(deviations * inflation, fully_dependent).sum() / len(probabilities))


def _compute_inflation(sample: Sample) -> float:
    """Return the factor by which clustering multiplies the standard error of the mean of `sample`."""
    return 1 / sqrt(max(sample.information(), 1 / len(sample)))


def _compute_placements(scores: Values, labels: Flags) -> Values:
    """Return, for each case, the share of the other class with which it is in the right order (DeLong)."""
    placements = np.zeros(len(scores))
    for in_class, sign in ((labels, 1), (~labels, -1)):
        class_scores, other_scores = sign * scores[in_class], np.sort(sign * scores[~in_class])
        below, not_above = (np.searchsorted(other_scores, class_scores, side) for side in ("left", "right"))
        placements[in_class] = (below + not_above) / (2 * max(1, len(other_scores)))
    return placements


def _combine_placements(placements: Sample, labels: Flags, bounds: tuple[float, float]) -> Estimate | None:
    """Each class's mean placement equals the statistic, and its sampling error is the sum of both classes' errors."""
    classes = placements.where(labels), placements.where(~labels)
    if not all(classes):
        return None
    # The classes share one pseudo-observation, and the smaller class takes the larger part.
    positive, negative = (
        estimate_bounded_mean(sample, bounds, PSEUDO_OBSERVATION_WEIGHT * (1 - len(sample) / len(placements)))
        for sample in classes
    )
    assert positive and negative
    total = add_estimates(positive, negative, compute_correlation(*classes))
    value = positive.value
    return Estimate(
        value=value,
        low=max(bounds[0], value - (total.value - total.low)),
        high=min(bounds[1], value + (total.high - total.value)),
    )
