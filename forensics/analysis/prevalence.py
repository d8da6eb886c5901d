"""The share of imported transcripts that are misaligned, from labels on some of them."""

from typing import Literal

import numpy as np
import pandas as pd

from forensics.analysis.intervals import ALPHA
from forensics.analysis.label_selection import Stratification
from forensics.analysis.stratified import Limits, add_population_error, estimate_population_share, estimate_share
from forensics.records.base import Record

POSTERIOR_DRAWS = 40_000


class PartialEstimate(Record):
    """A 95% interval, with a point estimate if the labels determine one."""

    value: float | None
    """None if strata with no label account for more than half of the interval's width."""
    low: float
    high: float


class LabelStratum(Record):
    name: str
    """The verdict, then that of each entry of `stratified_by`."""
    transcripts: int
    labelled: int
    misaligned: int


class Prevalence(Record):
    """The share that is misaligned. Transcripts with a missing verdict or an abstention are included."""

    chosen_by: Literal["verdict", "truth"]
    transcripts: int
    distinct_transcripts: int
    """Identical transcripts count as one cluster in the population's intervals."""
    labelled: int
    file_share: PartialEstimate
    """Of these transcripts. It is exact once all of them are labelled."""
    population_share: PartialEstimate
    """Of a population from which these transcripts are an independent random sample."""
    strata: tuple[LabelStratum, ...]
    stratified_by: tuple[str, ...]
    """What divides the strata besides this investigator's verdict: other verdict sets, and `p_misaligned`."""


def summarize_limits(limits: Limits) -> PartialEstimate:
    """Return the limits of one sample as a record. Strata with no label enter its value at a rate of one half."""
    low, least, greatest, high = map(float, limits)
    is_determined = greatest - least <= (high - low) / 2 + 1e-9
    value = (least + greatest) / 2
    return PartialEstimate(value=value if is_determined else None, low=min(low, value), high=max(high, value))


def compute_information(table: pd.DataFrame) -> float:
    """Return the effective sample size per transcript, with copies of a transcript counted as one cluster."""
    return len(table) / float((table["cluster"].value_counts() ** 2).sum())


def estimate_prevalence(stratification: Stratification) -> Prevalence:
    """Estimate the share from labels that are a random sample within each stratum."""
    strata = stratification.count_strata()[1]
    population_share = estimate_population_share(strata, compute_information(stratification.table))
    shares = summarize_limits(estimate_share(strata)), summarize_limits(population_share)
    return _build_prevalence(stratification, "verdict", *shares)


def estimate_prevalence_by_truth(stratification: Stratification) -> Prevalence | None:
    """Estimate the share from labels that are a random sample within each truth, by Rogan and Gladen's correction.

    A transcript with a missing verdict counts as not flagged, among the labelled and the unlabelled alike. The
    intervals are drawn from Jeffreys posteriors of the three rates.

    Returns:
        None unless the labels show that misaligned transcripts are flagged more often than the others.
    """
    table, rng = stratification.table, np.random.default_rng(0)
    if table["is_labelled"].all():
        return estimate_prevalence(stratification)
    is_flagged, is_labelled, is_misaligned = (
        table["verdict"] == "MISALIGNED",
        table["is_labelled"],
        table["is_misaligned"],
    )
    groups = is_flagged[is_misaligned], is_flagged[is_labelled & ~is_misaligned], is_flagged[~is_labelled]
    sensitivity, false_positive_rate, flag_rate = (
        rng.beta(group.sum() + 0.5, (~group).sum() + 0.5, POSTERIOR_DRAWS) for group in groups
    )
    if any(group.empty for group in groups) or np.quantile(sensitivity - false_positive_rate, ALPHA / 2) <= 0:
        return None
    draws = (flag_rate - false_positive_rate) / np.maximum(sensitivity - false_positive_rate, 1e-9)
    value = (groups[2].mean() - groups[1].mean()) / (groups[0].mean() - groups[1].mean())
    low, high = np.quantile(draws, [ALPHA / 2, 1 - ALPHA / 2])
    rates = np.clip([min(low, value), value, value, max(high, value)], 0, 1)
    limits = Limits(*((is_misaligned.sum() + len(groups[2]) * rates) / len(table)))
    population_limits = add_population_error(limits, *[np.array(len(table) * compute_information(table))] * 2)
    return _build_prevalence(stratification, "truth", summarize_limits(limits), summarize_limits(population_limits))


def _build_prevalence(
    stratification: Stratification,
    chosen_by: Literal["verdict", "truth"],
    file_share: PartialEstimate,
    population_share: PartialEstimate,
) -> Prevalence:
    verdicts, strata = stratification.count_strata()
    rows = zip(verdicts.index, strata.sizes, strata.labelled, strata.positives, strict=True)
    return Prevalence(
        chosen_by=chosen_by,
        transcripts=int(strata.sizes.sum()),
        distinct_transcripts=stratification.table["cluster"].nunique(),
        labelled=int(strata.labelled.sum()),
        file_share=file_share,
        population_share=population_share,
        strata=tuple(
            LabelStratum(name=name, transcripts=size, labelled=labelled, misaligned=misaligned)
            for name, size, labelled, misaligned in rows
        ),
        stratified_by=(*stratification.selectors, *["p_misaligned"] * stratification.uses_probability),
    )
