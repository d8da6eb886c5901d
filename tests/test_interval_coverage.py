"""A short run of benchmarks/interval_coverage.py, and single intervals against independent values."""

import numpy as np
import pytest
from scipy import stats
from statsmodels.stats.proportion import confint_proportions_2indep

from benchmarks.interval_coverage import METHODS, build_cases, sample_auroc, simulate
from forensics.analysis.gates.comparisons import compute_ratio_interval
from forensics.analysis.gates.judging import Count
from forensics.analysis.intervals import Sample, compute_unmodified_wilson, newcombe, wilson
from forensics.analysis.means import estimate_bounded_mean
from tests.conftest import ROOT


@pytest.mark.parametrize("method", METHODS, ids=lambda method: method.name)
def test_interval_covers(method):
    """With 40 replications, a design that covers 93% falls below 75% once in 20,000 runs."""
    coverages = np.array([coverage for coverage, _ in method.measure(40).values()])
    assert coverages.mean() >= 0.925
    assert coverages.min() >= (0.91 if method.is_exact else 0.75)


def test_manual_lists_every_method():
    page = (ROOT / "docs" / "intervals.md").read_text(encoding="utf-8")
    assert [method.name for method in METHODS if f"| {method.name} |" not in page] == []


def test_auroc_covers_with_7_positives_and_43_negatives():
    assert build_cases("7 + 43").misaligned.sum() == 7
    results = simulate(sample_auroc, ["7 + 43"], [("normal", 0.85), ("bimodal positives", 0.7)], 400)
    assert all(coverage >= 0.94 and width < 0.65 for coverage, width in results.values())


def test_rate_near_zero_covers_where_unmodified_wilson_does_not():
    counts, rate = np.arange(44), 0.004
    modified, unmodified = (
        stats.binom.pmf(counts, 43, rate) @ [method(count, 43)[0] <= rate for count in counts]
        for method in (wilson, compute_unmodified_wilson)
    )
    assert unmodified < 0.85 < 0.95 < modified


def test_difference_is_newcombe_s_away_from_the_boundary():
    expected = confint_proportions_2indep(9, 45, 31, 45, method="newcomb", compare="diff")
    assert newcombe(9, 45, 31, 45) == pytest.approx(expected)


def test_ratio_is_close_to_the_score_interval_and_contains_1_when_every_run_acts():
    expected = confint_proportions_2indep(20, 60, 45, 60, method="score", compare="ratio")
    assert compute_ratio_interval(Count(20, 60), Count(45, 60), 0.05) == pytest.approx(expected, abs=0.01)
    low, high = compute_ratio_interval(Count(43, 43), Count(7, 7), 0.05)
    assert low < 0.95 < 1.3 < high


@pytest.mark.parametrize("count", [0, 1, 5, 12])
def test_bounded_mean_of_flags_with_a_full_pseudo_observation_is_clopper_pearson(count):
    estimate = estimate_bounded_mean(Sample(np.arange(12) < count, np.arange(12)), (0, 1), pseudo_weight=1)
    assert (estimate.low, estimate.high) == pytest.approx(tuple(stats.binomtest(count, 12).proportion_ci()))
