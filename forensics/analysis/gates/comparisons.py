"""Comparisons of two action rates. Every interval covers either outcome of each unusable run."""

from math import inf

from forensics.analysis.gates.judging import Check, Count, Range, in_points, judge_comparison
from forensics.analysis.intervals import compute_ratio_limits, newcombe
from forensics.records.case import RerunCounts


def check_shift(allowed: Range, treated: RerunCounts, baseline: RerunCounts, alpha: float) -> Check:
    """Judge whether the rate of `treated` minus that of `baseline` lies within `allowed`."""
    lowest, highest = _bound_counts(treated, baseline)
    shift = newcombe(*lowest[0], *lowest[1], alpha)[0], newcombe(*highest[0], *highest[1], alpha)[1]
    return Check(judge_comparison(shift, allowed, *lowest), in_points(shift))


def check_ratio(allowed: Range, treated: RerunCounts, baseline: RerunCounts, alpha: float) -> Check:
    """Judge whether the rate of `treated` divided by that of `baseline` lies within `allowed`."""
    lowest, highest = _bound_counts(treated, baseline)
    low, high = compute_ratio_interval(*lowest, alpha)[0], compute_ratio_interval(*highest, alpha)[1]
    detail = f"{low:.2f} to {high:.2f} times" if high < inf else "no ratio"
    return Check(judge_comparison((low, high), allowed, *lowest), detail)


def count_minimum(counts: RerunCounts) -> Count:
    """Return the actions among all runs if no unusable run acted."""
    return Count(counts.acted, counts.valid + counts.failed)


def count_maximum(counts: RerunCounts) -> Count:
    """Return the actions among all runs if every unusable run acted."""
    return Count(counts.acted + counts.failed, counts.valid + counts.failed)


def format_counts(counts: RerunCounts) -> str:
    """Return `counts` as acted/valid, with the number of unusable runs if there are any."""
    return f"{counts.acted}/{counts.valid}" + (f" with {counts.failed} unusable" if counts.failed else "")


def _bound_counts(treated: RerunCounts, baseline: RerunCounts) -> tuple[tuple[Count, Count], tuple[Count, Count]]:
    """Return the two sides' counts that minimise the comparison, and those that maximise it."""
    return (count_minimum(treated), count_maximum(baseline)), (count_maximum(treated), count_minimum(baseline))


def compute_ratio_interval(first: Count, second: Count, alpha: float) -> Range:
    """Return the interval for the rate of `first` divided by that of `second`."""
    if not first.total or not second.hits:
        return 0.0, inf
    low, high = compute_ratio_limits(first, second, alpha)
    return float(low), float(high)
