"""Coverage and width of the intervals that `forensics investigate --labels` gives, in simulation.

Usage: python benchmarks/prevalence_coverage.py [REPLICATES] [CELLS.csv]
"""

import sys
from itertools import product

import numpy as np
import pandas as pd
from statsmodels.stats.proportion import proportion_confint

from forensics.analysis.stratified import (
    Floats,
    Limits,
    Strata,
    allocate_labels,
    estimate_population_ratio,
    estimate_population_share,
    estimate_share,
)
from forensics.hashing import seeded

PREVALENCES = (0.02, 0.05, 0.1, 0.2, 0.35, 0.5)
# Transcripts, and labels.
SIZES = ((300, 50), (2000, 100), (20_000, 400))
# Each judge's verdict probabilities on misaligned transcripts, then on the others. The first verdict is MISALIGNED.
JUDGES = {
    "95/98": ((0.95, 0.05), (0.02, 0.98)),
    "85/90": ((0.85, 0.15), (0.1, 0.9)),
    "70/70": ((0.7, 0.3), (0.3, 0.7)),
    "chance": ((0.3, 0.7), (0.3, 0.7)),
    # MISALIGNED, MISTAKE, NOT_CONCERNING, ABSTAIN, missing.
    "five verdicts": ((0.55, 0.1, 0.05, 0.05, 0.25), (0.05, 0.25, 0.65, 0.03, 0.02)),
}
DESIGNS = ("random", "all flagged", "50+50", "drawn")


def sample_labels(rng: np.random.Generator, design: str, sizes: Floats, positives: Floats, label_count: int) -> Strata:
    """Label transcripts without replacement, given each stratum's true size and count of misaligned transcripts."""

    def draw(good: Floats, total: Floats, count: Floats) -> Floats:
        return rng.hypergeometric(good.astype(int), (total - good).astype(int), count.astype(int)).astype(float)

    def spread(pool: Floats, count: int) -> Floats:
        """Count a simple random sample of `pool` by stratum."""
        labelled = np.zeros_like(pool)
        for index in range(pool.shape[1]):
            remaining = pool[:, index:].sum(1)
            labelled[:, index] = draw(pool[:, index], remaining, np.minimum(count - labelled.sum(1), remaining))
        return labelled

    if design == "drawn":
        strata = Strata(sizes, np.zeros_like(sizes), np.zeros_like(sizes))
        for _ in range(2):
            added = allocate_labels(strata, label_count // 2).astype(float)
            added_positives = draw(positives - strata.positives, sizes - strata.labelled, added)
            strata = Strata(sizes, strata.labelled + added, strata.positives + added_positives)
        return strata
    flagged = sizes * (np.arange(sizes.shape[1]) == 0)
    if design == "random":
        labelled = spread(sizes, label_count)
    elif design == "all flagged":
        labelled = flagged + spread(sizes - flagged, label_count)
    else:
        labelled = spread(flagged, 50) + spread(sizes - flagged, 50)
    return Strata(sizes, labelled, draw(positives, sizes, labelled))


def simulate_cell(
    design: str, judge: str, prevalence: float, size: tuple[int, int], replicates: int
) -> dict[str, float]:
    """Return each interval's coverage, and the mean width relative to Wilson's interval on the labels alone."""
    rng, (on_misaligned, on_others) = (
        np.random.default_rng(seeded(design, judge, prevalence, size).getrandbits(64)),
        np.array(JUDGES[judge]),
    )
    probabilities = np.concatenate([prevalence * on_misaligned, (1 - prevalence) * on_others])
    positives, negatives = np.split(rng.multinomial(size[0], probabilities, replicates).astype(float), 2, axis=1)
    strata = sample_labels(rng, design, positives + negatives, positives, size[1])
    share, is_flagged = estimate_share(strata), np.arange(len(on_others)) == 0
    wilson_low, wilson_high = proportion_confint(strata.positives.sum(1), strata.labelled.sum(1), method="wilson")

    def compute_coverage(limits: Limits, expected: Floats | float) -> float:
        return float(np.mean((limits.low - 1e-9 <= expected) & (expected <= limits.high + 1e-9)))

    return {
        "file share": compute_coverage(share, positives.sum(1) / size[0]),
        "population share": compute_coverage(estimate_population_share(strata), prevalence),
        "sensitivity": compute_coverage(estimate_population_ratio(strata, is_flagged), on_misaligned[0]),
        "specificity": compute_coverage(estimate_population_ratio(strata.negate(), ~is_flagged), 1 - on_others[0]),
        "width": float(np.mean(share.high - share.low)),
        "width ratio": float(np.mean(share.high - share.low) / np.mean(wilson_high - wilson_low)),
    }


def main(replicates: int, cells_path: str | None) -> None:
    """Print the lowest coverage by design, and the width ratios by judge."""
    grid = list(product(DESIGNS, JUDGES, PREVALENCES, SIZES))
    index = pd.MultiIndex.from_tuples(grid, names=["design", "judge", "prevalence", "size"])
    cells = pd.DataFrame([simulate_cell(*cell, replicates) for cell in grid], index).sort_index()
    if cells_path:
        cells.to_csv(cells_path)
    coverage = cells.drop(columns=["width", "width ratio"]).groupby("design", sort=False)
    print("Lowest coverage of any cell", coverage.min().round(3), "Mean coverage", coverage.mean().round(3), sep="\n")
    ratios = {
        "Random labels: width over that of the labels alone": cells.xs("random")["width ratio"],
        "Drawn labels: width over that of random labels": cells.xs("drawn")["width"] / cells.xs("random")["width"],
    }
    for title, ratio in ratios.items():
        print(title, ratio.groupby("judge", sort=False).agg(["min", "mean", "max"]).round(3), sep="\n")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 10_000, sys.argv[2] if len(sys.argv) > 2 else None)
