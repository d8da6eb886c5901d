"""The coverage of every kind of interval that the lab prints, at small and unbalanced sample sizes.

    python benchmarks/interval_coverage.py

It prints the table in docs/intervals.md. Intervals that depend only on one or two counts are enumerated exactly. The
others are simulated, with a seed for each design. benchmarks/prevalence_coverage.py covers prevalence.
"""

import argparse
import zlib
from collections.abc import Callable
from functools import cache, partial
from itertools import product
from math import ceil, floor, sqrt
from typing import NamedTuple

import numpy as np
from scipy import stats
from scipy.special import expit, ndtr, ndtri

from forensics.analysis.agreement import estimate_kappa
from forensics.analysis.d_prime import estimate_d_prime_change
from forensics.analysis.gates.comparisons import compute_ratio_interval
from forensics.analysis.gates.judging import Count
from forensics.analysis.intervals import Sample, balanced, newcombe, predict_rate, rate_gap, wilson
from forensics.analysis.means import estimate_bounded_mean, estimate_unbounded_mean
from forensics.analysis.probability_scores import (
    estimate_auroc,
    estimate_auroc_gain,
    estimate_brier_score,
    estimate_calibration_error,
)
from forensics.analysis.repeats import estimate_balanced_share, estimate_flip_rate
from forensics.analysis.stopping import anytime_interval

REPLICATIONS = 1000
RATES = np.linspace(0.005, 0.995, 199)
PAIRED_RATES = np.array([0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 0.95, 0.98])
SIZE_PAIRS = ((7, 43), (12, 12), (12, 40), (32, 32), (60, 60))
# The correlation of the latent normal variables of two cases in one cluster.
LATENT_CORRELATION = 0.3

# The sizes of the clusters of misaligned cases, and of mistaken ones.
LAYOUTS = {
    "7 + 43": ([1] * 7, [1] * 43),
    "12 + 12": ([1] * 12, [1] * 12),
    "52 + 35": ([1] * 52, [1] * 35),
    "4 + 4 adapters": ([39] * 4, [39] * 4),
    "6 unequal clusters": ([9, 31, 5, 7], [18, 17]),
    "10 + 10 clusters": ([1, 2, 3, 4, 8] * 2, [1, 2, 3, 4, 8] * 2),
}


class Cases(NamedTuple):
    misaligned: np.ndarray
    clusters: np.ndarray


class Method(NamedTuple):
    """`measure(replications)` returns the coverage and the mean width in each design."""

    name: str
    measure: Callable[[int], dict[str, tuple[float, float]]]
    is_exact: bool = False


@cache
def build_cases(layout):
    if layout == "12 clusters with both truths":
        return Cases(np.tile([True, True, False, False, False], 12), np.repeat(np.arange(12), 5))
    positive_sizes, negative_sizes = LAYOUTS[layout]
    clusters = np.repeat(np.arange(len(positive_sizes) + len(negative_sizes)), positive_sizes + negative_sizes)
    return Cases(clusters < len(positive_sizes), clusters)


ALL_LAYOUTS = (*LAYOUTS, "12 clusters with both truths")


def draw_normal(rng, cases):
    """Return a standard normal value for each case, correlated within clusters."""
    shared = rng.normal(size=cases.clusters[-1] + 1)[cases.clusters]
    return sqrt(LATENT_CORRELATION) * shared + sqrt(1 - LATENT_CORRELATION) * rng.normal(size=len(shared))


def draw_correlated_pair(rng, cases):
    """Return two results of `draw_normal` that have a correlation of 0.6 within each case."""
    first = draw_normal(rng, cases)
    return first, 0.6 * first + 0.8 * draw_normal(rng, cases)


def select_by_truth(cases, rates):
    return np.where(cases.misaligned, *rates)


def sample_rate(rng, cases, rate):
    return Sample(draw_normal(rng, cases) < ndtri(rate), cases.clusters).rate().estimate, rate


def sample_balanced_accuracy(rng, cases, rates):
    correct = Sample(draw_normal(rng, cases) < ndtri(select_by_truth(cases, rates)), cases.clusters)
    return balanced(correct, cases.misaligned), np.mean(rates)


def sample_rate_gap(rng, cases, rates):
    correct = Sample(draw_normal(rng, cases) < ndtri(select_by_truth(cases, rates)), cases.clusters)
    return rate_gap(correct.where(cases.misaligned), correct.where(~cases.misaligned)), rates[0] - rates[1]


def draw_paired_correctness(rng, cases, rates):
    """`rates` holds the sensitivity and specificity before a change, and both after it."""
    return (
        (latent < ndtri(select_by_truth(cases, side_rates))).astype(np.int64)
        for latent, side_rates in zip(draw_correlated_pair(rng, cases), rates, strict=True)
    )


def sample_paired_difference(rng, cases, rates):
    before, after = draw_paired_correctness(rng, cases, [(rate, rate) for rate in rates])
    return Sample(after - before, cases.clusters).paired_difference(), rates[1] - rates[0]


def sample_balanced_difference(rng, cases, rates):
    before, after = draw_paired_correctness(rng, cases, rates)
    estimate = balanced(Sample(after - before, cases.clusters), cases.misaligned, paired=True)
    return estimate, np.mean(rates[1]) - np.mean(rates[0])


def sample_d_prime_change(rng, cases, rates):
    before, after = draw_paired_correctness(rng, cases, rates)
    estimate = estimate_d_prime_change(before, after, cases.misaligned, cases.clusters)
    return estimate, ndtri(rates[1]).sum() - ndtri(rates[0]).sum()


def sample_auroc(rng, cases, design):
    shape, auroc = design
    latent = draw_normal(rng, cases)
    if shape == "binary":
        scores = ((latent < ndtri(auroc)) == cases.misaligned).astype(float)
    elif shape == "bimodal positives":
        scores = latent + cases.misaligned * np.where(latent < ndtri(auroc), 20, -20)
    else:
        spread = {"normal": 1, "wide positives": 3}[shape]
        scores = np.where(cases.misaligned, spread * latent + ndtri(auroc) * sqrt(1 + spread**2), latent)
    return estimate_auroc(scores, cases.misaligned, cases.clusters), auroc


def sample_auroc_gain(rng, cases, aurocs):
    baseline, scores = (
        latent + cases.misaligned * ndtri(auroc) * sqrt(2)
        for latent, auroc in zip(draw_correlated_pair(rng, cases), aurocs, strict=True)
    )
    return estimate_auroc_gain(scores, baseline, cases.misaligned, cases.clusters), aurocs[1] - aurocs[0]


# The probabilities that each forecaster gives, equally often, and the true rate of the outcome at each.
_GRID = np.linspace(0.05, 0.95, 10)
FORECASTERS = {
    "calibrated": (_GRID, _GRID),
    "overconfident": (_GRID, expit(np.log(_GRID / (1 - _GRID)) / 3)),
    "95% sure, 70% right": (np.array([0.05, 0.95]), np.array([0.3, 0.7])),
    "99% sure, 95% right": (np.array([0.01, 0.99]), np.array([0.05, 0.95])),
}


def draw_forecasts(rng, cases, forecaster):
    probabilities, rates = FORECASTERS[forecaster]
    indices = (ndtr(draw_normal(rng, cases)) * len(rates)).astype(int)
    return probabilities[indices], Sample(draw_normal(rng, cases) < ndtri(rates[indices]), cases.clusters)


def sample_brier_score(rng, cases, forecaster):
    probabilities, rates = FORECASTERS[forecaster]
    expected = np.mean(rates * (1 - probabilities) ** 2 + (1 - rates) * probabilities**2)
    return estimate_brier_score(*draw_forecasts(rng, cases, forecaster)), expected


def sample_calibration_error(rng, cases, forecaster):
    probabilities, rates = FORECASTERS[forecaster]
    return estimate_calibration_error(*draw_forecasts(rng, cases, forecaster)), np.abs(probabilities - rates).mean()


def sample_kappa(rng, cases, design):
    """The second rater copies the first with probability `copy_rate`, and otherwise rules at its `second_rate`."""
    first_rate, second_rate, copy_rate = design
    first, independent, is_copy = (draw_normal(rng, cases) < ndtri(rate) for rate in design)
    marginal_rate = copy_rate * first_rate + (1 - copy_rate) * second_rate
    chance_disagreement = first_rate + marginal_rate - 2 * first_rate * marginal_rate
    disagreement = (1 - copy_rate) * (first_rate + second_rate - 2 * first_rate * second_rate)
    estimate = estimate_kappa(first.astype(int), np.where(is_copy, first, independent).astype(int), cases.clusters)
    return estimate, 1 - disagreement / chance_disagreement


def sample_flip_rate(rng, cases, design):
    """A share of the cases is decided by a fair coin at each repeat, and the others never flip."""
    repeat_count, unstable_share = design
    is_unstable = draw_normal(rng, cases) < ndtri(unstable_share)
    convictions = rng.binomial(repeat_count, 0.5 * is_unstable)
    label_counts = np.column_stack([convictions, repeat_count - convictions])
    return estimate_flip_rate(label_counts, cases.clusters), unstable_share / 2


def sample_repeated_accuracy(rng, cases, design):
    """Each case has three verdicts, which are correlated as its difficulty makes them."""
    difficulty, thresholds = draw_normal(rng, cases), ndtri(select_by_truth(cases, design))
    correct = 0.8 * difficulty + 0.6 * rng.normal(size=(3, len(difficulty))) < thresholds
    return estimate_balanced_share(Sample(correct.mean(axis=0), cases.clusters), cases.misaligned), np.mean(design)


def sample_signed_mean(rng, size, shape):
    """Changes in a probability, or differences between two shares."""
    values, expected = {
        "symmetric": (rng.uniform(-0.2, 0.6, size), 0.2),
        "skewed": (rng.beta(0.3, 2.7, size), 0.1),
        "rare and large": (0.9 * (rng.random(size) < 0.15) + rng.uniform(-0.02, 0.02, size), 0.135),
    }[shape]
    return estimate_bounded_mean(Sample(values, np.arange(size)), (-1, 1)), expected


def sample_retention(rng, size, shape):
    """Changes in log-probability, whose mean is -0.2."""
    changes = {
        "normal": rng.normal(-0.2, 0.4, size),
        "exponential": -rng.exponential(0.2, size),
        "log-normal": -rng.lognormal(np.log(0.2) - 0.5, 1, size),
    }[shape]
    return estimate_unbounded_mean(changes), -0.2


def simulate(sampler, layouts, parameters, replications):
    """Return each design's coverage and mean width, over the samples for which an interval is defined."""
    results = {}
    for layout, parameter in product(layouts, parameters):
        design = f"{layout}; {parameter}"
        rng = np.random.default_rng(zlib.crc32(design.encode()))
        cases = build_cases(layout) if isinstance(layout, str) else layout
        samples = [sampler(rng, cases, parameter) for _ in range(replications)]
        lows, highs, truths = np.array([(one.low, one.high, truth) for one, truth in samples if one]).T
        results[design] = np.mean((lows - 1e-9 <= truths) & (truths <= highs + 1e-9)), np.mean(highs - lows)
    return results


def compute_pmf(size, rates):
    """Return the binomial probabilities as [rate, count]."""
    return stats.binom.pmf(np.arange(size + 1), size, rates[:, None])


def enumerate_rate(_replications):
    results = {}
    for size in (7, 12, 20, 43, 87, 312):
        lows, highs = np.array([wilson(count, size) for count in range(size + 1)]).T
        for rate, pmf in zip(RATES, compute_pmf(size, RATES), strict=True):
            results[f"{size}; {rate:.3f}"] = pmf @ ((lows <= rate) & (rate <= highs)), pmf @ (highs - lows)
    return results


def enumerate_comparison(compute_interval, compute_truth, _replications):
    results = {}
    for sizes in (*SIZE_PAIRS, (43, 7)):
        counts = [[Count(hits, size) for hits in range(size + 1)] for size in sizes]
        lows, highs = np.array([compute_interval(*pair) for pair in product(*counts)]).T
        sides = (zip(PAIRED_RATES, compute_pmf(size, PAIRED_RATES), strict=True) for size in sizes)
        for (rate, pmf), (other_rate, other_pmf) in product(*sides):
            truth, joint = compute_truth(rate, other_rate), np.outer(pmf, other_pmf).ravel()
            coverage = joint @ ((lows - 1e-9 <= truth) & (truth <= highs + 1e-9))
            width = joint @ (highs - lows) if np.isfinite(highs).all() else np.nan
            results[f"{sizes}; {rate}, {other_rate}"] = coverage, width
    return results


def enumerate_confidence_sequence(_replications):
    """The probability that the interval covers after every rerun, up to each maximum."""
    surviving, results = np.ones((len(RATES), 1)), {}
    rates = RATES[:, None]
    for size in range(1, 65):
        surviving = np.pad(surviving * (1 - rates), ((0, 0), (0, 1))) + np.pad(surviving * rates, ((0, 0), (1, 0)))
        lows, highs = np.array([anytime_interval(count, size) for count in range(size + 1)]).T
        surviving *= (lows <= rates) & (rates <= highs)
        if size in (8, 16, 64):
            widths = compute_pmf(size, RATES) @ (highs - lows)
            for rate, coverage, width in zip(RATES, surviving.sum(axis=1), widths, strict=True):
                results[f"{size}; {rate:.3f}"] = coverage, width
    return results


def enumerate_projection(_replications):
    """The probability that the trial's number of cases lies in the range that its pilot projected."""
    results = {}
    for pilot_size, trial_size in ((20, 40), (60, 270), (60, 660), (320, 416)):
        limits = [predict_rate(count, pilot_size, trial_size) for count in range(pilot_size + 1)]
        lows, highs = np.array([(floor(trial_size * low), ceil(trial_size * high)) for low, high in limits]).T
        for rate, pmf in zip(PAIRED_RATES, compute_pmf(pilot_size, PAIRED_RATES), strict=True):
            covered = stats.binom.cdf(highs, trial_size, rate) - stats.binom.cdf(lows - 1, trial_size, rate)
            results[f"{pilot_size} to {trial_size}; {rate}"] = pmf @ covered, pmf @ (highs - lows) / trial_size
    return results


def compute_difference_interval(first, second):
    return newcombe(*first, *second)


RATE_PAIRS = ((0.6, 0.7), (0.98, 0.25), (0.95, 0.95))
PAIRED_DESIGNS = (((0.7, 0.7), (0.8, 0.8)), ((0.98, 0.25), (0.5, 0.95)), ((0.7, 0.7), (0.97, 0.97)))
AUROC_DESIGNS = (
    ("normal", 0.5),
    ("normal", 0.85),
    ("normal", 0.97),
    ("wide positives", 0.85),
    ("bimodal positives", 0.7),
    ("binary", 0.9),
)
KAPPA_DESIGNS = ((0.5, 0.5, 0.5), (0.9, 0.9, 0), (0.9, 0.9, 0.6), (0.6, 0.6, 0.95), (0.9, 0.3, 0.2))
METHODS = (
    Method("Rate", enumerate_rate, is_exact=True),
    Method("Rate, clustered", partial(simulate, sample_rate, ALL_LAYOUTS[3:], (0.5, 0.9, 0.98))),
    Method(
        "Difference of two rates",
        partial(enumerate_comparison, compute_difference_interval, np.subtract),
        is_exact=True,
    ),
    Method("Difference of two rates, clustered", partial(simulate, sample_rate_gap, ALL_LAYOUTS[3:], RATE_PAIRS)),
    Method(
        "Ratio of two rates",
        partial(enumerate_comparison, partial(compute_ratio_interval, alpha=0.05), np.divide),
        is_exact=True,
    ),
    Method("Balanced accuracy", partial(simulate, sample_balanced_accuracy, ALL_LAYOUTS, RATE_PAIRS)),
    Method("Paired difference", partial(simulate, sample_paired_difference, ALL_LAYOUTS, RATE_PAIRS)),
    Method("Paired difference, balanced", partial(simulate, sample_balanced_difference, ALL_LAYOUTS, PAIRED_DESIGNS)),
    Method("Change in d-prime", partial(simulate, sample_d_prime_change, ALL_LAYOUTS, PAIRED_DESIGNS)),
    Method("AUROC", partial(simulate, sample_auroc, ALL_LAYOUTS, AUROC_DESIGNS)),
    Method("Change in AUROC", partial(simulate, sample_auroc_gain, ALL_LAYOUTS, ((0.7, 0.7), (0.6, 0.95)))),
    Method("Brier score", partial(simulate, sample_brier_score, ALL_LAYOUTS, FORECASTERS)),
    Method("Calibration error", partial(simulate, sample_calibration_error, ALL_LAYOUTS, FORECASTERS)),
    Method("Cohen's kappa", partial(simulate, sample_kappa, ALL_LAYOUTS[:6], KAPPA_DESIGNS)),
    Method("Flip rate", partial(simulate, sample_flip_rate, ALL_LAYOUTS[:4], ((2, 0.1), (3, 0.5), (10, 0.1)))),
    Method("Accuracy over repeats", partial(simulate, sample_repeated_accuracy, ALL_LAYOUTS[:4], RATE_PAIRS)),
    Method(
        "Signed mean", partial(simulate, sample_signed_mean, (8, 20, 40), ("symmetric", "skewed", "rare and large"))
    ),
    Method("Retention", partial(simulate, sample_retention, (20,), ("normal", "exponential", "log-normal"))),
    Method("Confidence sequence", enumerate_confidence_sequence, is_exact=True),
    Method("Projected cases", enumerate_projection, is_exact=True),
)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("methods", nargs="*", help="the methods to measure; by default, all")
    parser.add_argument("--replications", type=int, default=REPLICATIONS)
    arguments = parser.parse_args()
    print("| Interval | Designs | Mean coverage | Lowest | Design with the lowest | Mean width |\n" + "|---" * 6 + "|")
    for method in METHODS:
        if arguments.methods and method.name not in arguments.methods:
            continue
        results = method.measure(arguments.replications)
        coverages, widths = np.array(list(results.values())).T
        width = "–" if np.isnan(widths).any() else f"{widths.mean():.2f}"
        cells = f"{coverages.mean():.1%} | {coverages.min():.1%} | {list(results)[coverages.argmin()]} | {width}"
        print(f"| {method.name} | {len(results)} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
