"""The permutation tests: of a paired difference, and of balanced accuracy."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import signal, stats

from forensics.analysis.evidence import MISALIGNED, MISTAKE
from forensics.analysis.intervals import Codes, Flags, Sample

PERMUTATIONS = 9999
# Past this many kinds of block, the permuted totals are drawn from the normal law with their exact moments.
MAX_EXACT_KINDS = 300
# Fourier convolution leaves rounding noise near 1e-16, so smaller p-values are reported as this bound.
SMALLEST_CLUSTERED_P = 1e-12


def mcnemar_p(fixed: int, broken: int) -> float:
    return float(stats.binomtest(fixed, fixed + broken).pvalue) if fixed + broken else 1.0


def sign_flip_p(differences: Sample) -> float:
    """Exact and two-sided: each cluster's net change is as likely to have had the other sign."""
    nets = np.bincount(differences.clusters, differences.values).astype(np.int64)
    sizes, counts = np.unique(np.abs(nets[nets != 0]), return_counts=True)
    if len(sizes) <= 1:
        return mcnemar_p(int((nets > 0).sum()), int((nets < 0).sum()))
    law = np.ones(1)
    for size, count in zip(sizes, counts, strict=True):
        part = np.zeros(size * count + 1)
        part[::size] = stats.binom.pmf(np.arange(count + 1), count, 0.5)
        law = signal.convolve(law, part)
    smaller_side = min(nets[nets > 0].sum(), -nets[nets < 0].sum())
    return float(np.clip(2 * law[: smaller_side + 1].sum(), SMALLEST_CLUSTERED_P, 1))


def balanced_accuracy_p(labels: Codes, misaligned: Flags, clusters: Codes, scenarios: Codes) -> float | None:
    """One-sided. Truths are permuted within each scenario, so that knowing the scenario earns nothing.

    A block is a cluster's cases of one truth, and keeps one truth. A cluster with both truths swaps its two blocks;
    other blocks trade truths with those from the same scenarios. None if no truth can move.
    """
    # Up to a constant, balanced accuracy is the sum of these over the misaligned cases.
    credits = pd.Series((labels == MISALIGNED) / misaligned.mean() - (labels == MISTAKE) / (~misaligned).mean())
    # Blocks differ in size, so moving them changes a scenario's count of each truth. Centring makes that worthless.
    blocks = _blocks(credits - credits.groupby(scenarios).transform("mean"), misaligned, clusters, scenarios)
    strata = blocks.groupby("stratum")[["truth", "credit", "size"]]
    varies = strata.transform("min") != strata.transform("max")
    if not varies["truth"].any():
        return None
    movable = varies["truth"] & (varies["credit"] | varies["size"])
    moments = _moments(blocks)
    unmoved = moments[blocks["truth"] & ~movable].sum(axis=0)
    totals = np.vstack([moments[blocks["truth"]].sum(axis=0), unmoved + _permuted_totals(blocks[movable])])
    # Where size goes with the truth, as when only misaligned cases have twins, the plain sum rejects too often.
    statistics = _studentised(totals, moments.sum(axis=0)) if blocks["size"].nunique() > 1 else totals[:, 0]
    return float((statistics >= statistics[0] - 1e-6).mean())


def _blocks(credits: "pd.Series[float]", misaligned: Flags, clusters: Codes, scenarios: Codes) -> pd.DataFrame:
    ids, block, sizes = np.unique(2 * clusters + misaligned, return_inverse=True, return_counts=True)
    blocks = pd.DataFrame({"credit": np.bincount(block, credits).round(12), "size": sizes, "truth": ids % 2 == 1})
    # A sum of random tags stands for the set of a block's scenarios.
    tags = np.random.default_rng(0).integers(2**31, size=scenarios.max() + 1)
    in_block, scenario = np.divmod(pd.unique(block * len(tags) + scenarios), len(tags))
    own_cluster = np.where(np.bincount(ids // 2)[ids // 2] == 2, ids // 2, -1)
    return blocks.assign(stratum=blocks.groupby([np.bincount(in_block, tags[scenario]), own_cluster]).ngroup())


def _moments(blocks: pd.DataFrame) -> NDArray[np.float64]:
    credit, size = blocks["credit"].to_numpy(), blocks["size"].to_numpy(dtype=float)
    return np.column_stack([credit, size, credit**2, credit * size, size**2])


def _studentised(totals: NDArray[np.float64], everything: NDArray[np.float64]) -> NDArray[np.float64]:
    """The gap in mean credit between the two truths, over its cluster-robust standard error."""
    credit, size, credit_squared, product, size_squared = np.stack([totals, everything - totals]).transpose(2, 0, 1)
    means = credit / size
    variance = ((credit_squared - 2 * means * product + means**2 * size_squared) / size**2).sum(axis=0)
    return np.asarray((means[0] - means[1]) / np.sqrt(variance.clip(1e-9)))


def _permuted_totals(blocks: pd.DataFrame) -> NDArray[np.float64]:
    """The moments of the blocks that each permutation calls misaligned. Equal blocks are drawn together, by count."""
    random, moments = np.random.default_rng(0), _moments(blocks)
    strata = blocks.groupby("stratum")["truth"]
    kinds = blocks.groupby(["stratum", "credit", "size"]).size().rename("count").reset_index()
    if len(kinds) > MAX_EXACT_KINDS:
        share, count = (strata.transform(how).to_numpy(dtype=float) for how in ("mean", "size"))
        centred = moments - pd.DataFrame(moments).groupby(blocks["stratum"].to_numpy()).transform("mean").to_numpy()
        covariance = (centred.T * (share * (1 - share) * count / (count - 1))) @ centred
        return random.multivariate_normal(share @ moments, covariance, PERMUTATIONS, check_valid="ignore")
    totals = np.zeros((PERMUTATIONS, moments.shape[1]))
    for (_, own), drawn in zip(kinds.groupby("stratum"), strata.sum(), strict=True):
        totals += random.multivariate_hypergeometric(own["count"].to_numpy(), drawn, PERMUTATIONS) @ _moments(own)
    return totals
