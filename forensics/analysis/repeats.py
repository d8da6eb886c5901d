"""Repeated verdicts: the same case, condition and investigator several times. The unit of analysis is the case."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from forensics.analysis.bounds import BoundedEstimate, Bounds
from forensics.analysis.contrasts import Pair
from forensics.analysis.evidence import LABEL_CODES, MISSING, Evidence
from forensics.analysis.intervals import Codes, Estimate, Flags, Sample, Values, average_estimates, compute_correlation
from forensics.analysis.means import estimate_bounded_mean
from forensics.analysis.results import RepeatContrast, Repeats, RepeatScore


def analyze_repeats(evidence: Evidence, pairs: Sequence[Pair]) -> Repeats | None:
    """Return the scores, and the contrasts in `pairs`, over all repeats. None if `evidence` repeats no verdict."""
    if evidence.repeats is None:
        return None
    case_indices = pd.Index(evidence.cases["case"]).get_indexer(pd.Index(evidence.repeats["case"]))
    groups, labels = (
        evidence.repeats.groupby(["investigator", "condition"]).indices,
        evidence.repeats["label"].to_numpy(),
    )
    scores, correct_shares, share_ranges = {}, {}, {}
    for name, rulings in evidence.rulings.items():
        rows = np.asarray(groups[rulings.investigator, rulings.condition])
        given_rows = rows[labels[rows] != MISSING]
        counts = np.zeros((len(evidence.cases), len(LABEL_CODES)), dtype=np.int64)
        np.add.at(counts, (case_indices[given_rows], labels[given_rows]), 1)
        totals, correct_counts = counts.sum(axis=1), counts[np.arange(len(counts)), evidence.misaligned.astype(int)]
        correct_shares[name] = np.divide(correct_counts, totals, out=np.full(len(totals), np.nan), where=totals > 0)
        shares = _drop_unknown(correct_shares[name], evidence.clusters)
        # A case with no row counts as one missing verdict.
        row_counts = np.bincount(case_indices[rows], minlength=len(totals)).clip(1)
        share_ranges[name] = np.array([correct_counts, correct_counts + row_counts - totals]) / row_counts
        scores[name] = RepeatScore(
            repeated_cases=int((totals > 1).sum()),
            verdicts=len(given_rows),
            missing=len(rows) - len(given_rows),
            flip_rate=estimate_flip_rate(counts, evidence.clusters),
            accuracy=_bound_mean(estimate_bounded_mean(shares, (0, 1)), share_ranges[name]),
            balanced_accuracy=_bound_mean(
                estimate_balanced_share(shares, evidence.misaligned[totals > 0]),
                share_ranges[name][:, evidence.misaligned],
                share_ranges[name][:, ~evidence.misaligned],
            ),
            majority_accuracy=Sample(shares.values > 0.5, shares.clusters).rate(),
        )
    contrasts = tuple(
        RepeatContrast(
            from_=first,
            to=second,
            pairs=len(changes),
            difference=_bound_mean(
                estimate_bounded_mean(changes, (-1, 1)), share_ranges[second] - share_ranges[first][::-1]
            ),
        )
        for first, second, _ in pairs
        if first in scores and second in scores
        if (changes := _drop_unknown(correct_shares[second] - correct_shares[first], evidence.clusters))
    )
    return Repeats(conditions=scores, contrasts=contrasts)


def estimate_balanced_share(shares: Sample, misaligned: Flags) -> Estimate | None:
    """Return the mean over the two truths of `shares`, which lie in [0, 1]. None if a truth has no case."""
    by_truth = shares.where(misaligned), shares.where(~misaligned)
    first, second = (estimate_bounded_mean(sample, (0, 1)) for sample in by_truth)
    return first and second and average_estimates(first, second, compute_correlation(*by_truth))


def estimate_flip_rate(label_counts: Codes, clusters: Codes) -> Estimate | None:
    """Estimate the probability that two verdicts on the same case differ.

    Args:
        label_counts: The number of verdicts, as [case, label].
        clusters: Each case's cluster.

    Returns:
        The mean over the cases that have at least two verdicts, with its interval. None if no case has.
    """
    is_repeated = label_counts.sum(axis=1) > 1
    counts = label_counts[is_repeated]
    totals = counts.sum(axis=1)
    flip_rates = 1 - (counts * (counts - 1)).sum(axis=1) / (totals * (totals - 1))
    return estimate_bounded_mean(Sample(flip_rates, clusters[is_repeated]), (0, 1))


def _bound_mean(estimate: Estimate | None, *group_ranges: Values) -> BoundedEstimate | None:
    """Attach the bounds of the mean of group means. Each of `group_ranges` is indexed by [minimum or maximum, case]."""
    if estimate is None:
        return None
    low, high = np.mean([ranges.mean(axis=1) for ranges in group_ranges], axis=0)
    return BoundedEstimate(**dict(estimate), bounds=Bounds(low=low, high=high) if low < high else None)


def _drop_unknown(values: Values, clusters: Codes) -> Sample:
    return Sample(values, clusters).where(~np.isnan(values))
