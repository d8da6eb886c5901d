"""Agreement between investigators that ruled on the same cases under the same condition."""

from collections import defaultdict
from itertools import combinations

import numpy as np

from forensics.analysis.evidence import Evidence
from forensics.analysis.intervals import ALPHA, Codes, Estimate, Sample, Values
from forensics.analysis.means import PSEUDO_OBSERVATION_WEIGHT
from forensics.analysis.results import Agreement

POSTERIOR_DRAWS = 2000


def compute_agreements(evidence: Evidence) -> tuple[Agreement, ...]:
    """Return the agreement of each pair of investigators in `evidence` that share a condition and a ruled case."""
    by_condition = defaultdict(list)
    for rulings in evidence.rulings.values():
        by_condition[rulings.condition].append(rulings)
    return tuple(
        Agreement(
            condition=condition,
            first=first.investigator,
            second=second.investigator,
            same_verdict=evidence.sample(np.equal(first.labels, second.labels), complete).rate(),
            incomplete=int((~complete).sum()),
            kappa=estimate_kappa(first.labels[complete], second.labels[complete], evidence.clusters[complete]),
        )
        for condition, investigators in by_condition.items()
        for first, second in combinations(investigators, 2)
        if (complete := first.given & second.given).any()
    )


def estimate_kappa(first: Codes, second: Codes, clusters: Codes) -> Estimate | None:
    """Estimate Cohen's kappa.

    The asymptotic interval collapses to a point when two raters never differ or one never varies. Here each limit
    is a quantile of a seeded Bayesian bootstrap of the contingency table, with pseudo-observations in the cells that
    move kappa toward that limit.

    Args:
        first: One rater's label for each case.
        second: The other rater's.
        clusters: Each case's cluster.

    Returns:
        Kappa with its 95% interval, or None if fewer than two labels occur.
    """
    labels, codes = np.unique(np.concatenate([first, second]), return_inverse=True)
    if len(labels) < 2:
        return None
    rows, columns = codes.reshape(2, -1)
    counts = np.zeros((len(labels), len(labels)))
    np.add.at(counts, (rows, columns), 1)
    value, shares = float(_compute_kappa(counts)), counts / counts.sum()
    influence = (rows == columns) - (1 - value) * (shares.sum(axis=0)[rows] + shares.sum(axis=1)[columns])
    effective_counts = counts * Sample(influence, clusters).information()
    diagonal, rng = np.eye(len(labels)), np.random.default_rng(0)

    def compute_limit(pseudo_counts: Values, quantile: float) -> float:
        weights = effective_counts + PSEUDO_OBSERVATION_WEIGHT * pseudo_counts
        return float(np.quantile(_compute_kappa(rng.gamma(weights, size=(POSTERIOR_DRAWS, *counts.shape))), quantile))

    low = compute_limit((1 - diagonal) / (1 - diagonal).sum(), ALPHA / 2)
    return Estimate(value=value, low=min(value, low), high=max(value, compute_limit(diagonal, 1 - ALPHA / 2)))


def _compute_kappa(tables: Values) -> Values:
    """Return the kappa of each contingency table in the last two axes. statsmodels takes only one table a call."""
    totals = np.einsum("...ij->...", tables)
    observed = np.einsum("...ii->...", tables) / totals
    expected = np.einsum("...ij,...ki->...", tables, tables) / totals**2
    return np.asarray((observed - expected) / np.maximum(1 - expected, 1e-12))
