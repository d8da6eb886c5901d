"""The strata within which the labelled transcripts can be treated as a random sample."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from math import ceil, isnan
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import special, stats

from forensics.analysis.stratified import Strata
from forensics.hashing import digest
from forensics.records.base import Record

MISSING_VERDICT, NOT_JUDGED = "missing", "not judged"
# Needless strata only widen the interval, while omitted ones bias it, so the first threshold is the lenient one.
VERDICT_SELECTION_ALPHA, PROBABILITY_SELECTION_ALPHA = 0.05, 0.001
PROBABILITY_BINS = 4


class Outcome(Record):
    """One transcript's verdict, without its text."""

    label: str | None
    missing: str | None
    p_misaligned: float | None
    cluster: str


Outcomes = Mapping[str, Outcome]
"""One investigator's verdicts under one condition, by transcript id."""


@dataclass(frozen=True)
class Labels:
    """The known truths, and what is known about how their transcripts were chosen."""

    truths: Mapping[str, str] = field(default_factory=dict)
    """By transcript id."""
    selectors: Mapping[str, Outcomes] = field(default_factory=dict)
    """Verdict sets that are known to have chosen labels, by name."""
    candidates: Mapping[str, Outcomes] = field(default_factory=dict)
    """Verdict sets that may have chosen labels, by name."""
    is_selection_known: bool = False
    """`selectors` chose every label."""
    is_chosen_by_truth: bool = False


class Stratification(NamedTuple):
    table: pd.DataFrame
    """By transcript id: verdict, stratum, cluster, is_labelled and is_misaligned."""
    selectors: dict[str, Outcomes]
    """The other verdict sets that divide the strata."""
    uses_probability: bool

    def count_strata(self) -> tuple["pd.Series[str]", Strata]:
        """Return each stratum's verdict, indexed by the stratum's name, and the counts in the same order."""
        groups = self.table.groupby("stratum")
        counts = groups.size(), groups["is_labelled"].sum(), groups["is_misaligned"].sum()
        return groups["verdict"].first(), Strata(*(np.asarray(count, dtype=np.float64) for count in counts))


def hash_verdicts(outcomes: Outcomes) -> str:
    """Return an id for a verdict set. It starts with letters, so that no spreadsheet reads it as a number."""
    return f"verdicts-{digest(sorted((name, outcome.label or '') for name, outcome in outcomes.items()))[:10]}"


def stratify_transcripts(outcomes: Outcomes, labels: Labels, *, check_probability: bool = True) -> Stratification:
    """Divide the transcripts by their verdict, and by every other verdict set that may have chosen the labels.

    Similar investigators cannot be told apart by a test, so every candidate divides the strata as soon as the labelling
    rate varies with any verdict. With `check_probability`, so do quartiles of `p_misaligned` if it varies with those.
    """
    index = pd.Index(list(outcomes))

    def list_verdicts(verdict_set: Outcomes) -> "pd.Series[str]":
        verdicts = {name: outcome.label or MISSING_VERDICT for name, outcome in verdict_set.items()}
        return pd.Series([verdicts.get(name, NOT_JUDGED) for name in index], index, dtype=object)

    table = pd.DataFrame({"verdict": list_verdicts(outcomes), "is_labelled": index.isin(labels.truths)})
    table["is_misaligned"] = [labels.truths.get(name) == "MISALIGNED" for name in index]
    table["cluster"] = [outcome.cluster for outcome in outcomes.values()]
    selectors = dict(labels.selectors)
    if not labels.is_selection_known and any(
        compute_selection_p(table["is_labelled"], list_verdicts(verdict_set)) < VERDICT_SELECTION_ALPHA
        for verdict_set in (outcomes, *labels.candidates.values())
    ):
        selectors |= labels.candidates
    selectors = _drop_duplicates(selectors, {hash_verdicts(outcomes)})
    table["stratum"] = table["verdict"]
    for verdict_set in selectors.values():
        table["stratum"] += " / " + list_verdicts(verdict_set)
    probabilities = pd.Series([outcome.p_misaligned for outcome in outcomes.values()], index, dtype=float)
    ranks = probabilities.groupby(table["verdict"]).rank(pct=True)
    quartiles = ranks.map(lambda rank: "" if isnan(rank) else f" / quartile {ceil(rank * PROBABILITY_BINS)}")
    uses_probability = (
        check_probability
        and compute_selection_p(table["is_labelled"], quartiles, table["stratum"]) < PROBABILITY_SELECTION_ALPHA
    )
    if uses_probability:
        table["stratum"] += quartiles
    return Stratification(table, selectors, uses_probability)


def compute_selection_p(
    is_labelled: "pd.Series[bool]", groups: "pd.Series[str]", within: "pd.Series[str] | None" = None
) -> float:
    """Return the p-value of a G-test that the labelling rate is equal across `groups`, inside each of `within`."""

    def fit_rates(*keys: "pd.Series[str]") -> tuple[float, int]:
        counts = is_labelled.groupby(list(keys)).agg(["size", "mean"])
        entropy = special.entr(counts["mean"]) + special.entr(1 - counts["mean"])
        return float((counts["size"] * entropy).sum()), len(counts)

    within = pd.Series("", is_labelled.index) if within is None else within
    (null_loss, null_parameters), (loss, parameters) = fit_rates(within), fit_rates(within, groups)
    return float(stats.chi2.sf(2 * (null_loss - loss), max(1, parameters - null_parameters)))


def _drop_duplicates(verdict_sets: Mapping[str, Outcomes], excluded_hashes: Collection[str]) -> dict[str, Outcomes]:
    names_by_hash = {hash_verdicts(verdict_sets[name]): name for name in reversed(list(verdict_sets))}
    kept_names = {name for verdict_hash, name in names_by_hash.items() if verdict_hash not in excluded_hashes}
    return {name: verdict_set for name, verdict_set in verdict_sets.items() if name in kept_names}
