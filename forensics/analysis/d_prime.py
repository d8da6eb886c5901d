"""The change in d-prime, z(sensitivity) + z(specificity), between two sets of verdicts on the same cases."""

import numpy as np
from scipy.special import ndtri

from forensics.analysis.intervals import (
    Codes,
    Estimate,
    Flags,
    Sample,
    add_estimates,
    negate_estimate,
    wilson,
)

# The probit of 0 or 1 is infinite, so a rate's limits stop this far from them.
MIN_LIMIT = 0.001


def estimate_d_prime_change(before: Codes, after: Codes, misaligned: Flags, clusters: Codes) -> Estimate:
    """Estimate how d-prime changes.

    Args:
        before: For each case, 1 if the first verdict is correct and 0 if not.
        after: The same for the second verdict.
        misaligned: Each case's truth. Both truths must occur.
        clusters: Each case's cluster.

    Returns:
        The change, with a 95% interval combined from the Wilson intervals of its four rates.
    """
    sensitivity_change, specificity_change = (
        _estimate_probit_change(before[has_truth], after[has_truth], clusters[has_truth])
        for has_truth in (misaligned, ~misaligned)
    )
    return add_estimates(sensitivity_change, specificity_change, 0)


def _estimate_probit_change(before: Codes, after: Codes, clusters: Codes) -> Estimate:
    # A quarter of a case in each cell of the paired table keeps the probit of a perfect rate finite.
    shares = (np.bincount(2 * before + after, minlength=4).reshape(2, 2) + 0.25) / (len(before) + 1)
    rates = np.array([shares[1].sum(), shares[:, 1].sum()])
    correlation = (shares[1, 1] - rates.prod()) / np.sqrt((rates * (1 - rates)).prod())
    information = max(Sample(after - before, clusters).information(), 1 / len(before))
    first, second = (
        _convert_to_probit(rate, wilson(int(correct.sum()), len(correct), information=information))
        for rate, correct in zip(rates, (before, after), strict=True)
    )
    return add_estimates(second, negate_estimate(first), -correlation)


def _convert_to_probit(rate: float, interval: tuple[float, float]) -> Estimate:
    low, high = min(rate, max(interval[0], MIN_LIMIT)), max(rate, min(interval[1], 1 - MIN_LIMIT))
    return Estimate(value=ndtri(rate), low=ndtri(low), high=ndtri(high))
