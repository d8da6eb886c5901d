"""An investigator's scores against labels on imported transcripts, weighted by each stratum's labelling rate."""

from collections import Counter
from typing import Literal

import numpy as np
import pandas as pd

from forensics.analysis.bounds import Bounds
from forensics.analysis.evidence import MISALIGNED, MISTAKE
from forensics.analysis.intervals import ALPHA, Flags, Sample
from forensics.analysis.label_selection import MISSING_VERDICT, Outcomes, Stratification, compute_selection_p
from forensics.analysis.permutation import balanced_accuracy_p
from forensics.analysis.prevalence import PartialEstimate, compute_information, summarize_limits
from forensics.analysis.results import Confidence
from forensics.analysis.scores import confidence
from forensics.analysis.stratified import (
    Limits,
    Strata,
    estimate_population_ratio,
    estimate_population_share,
    subtract_limits,
)
from forensics.records.base import Record


class WeightedRate(Record):
    """A rate in the population of transcripts that get a verdict. An abstention is not correct."""

    count: int
    n: int
    """These two count labelled transcripts, unweighted, so their ratio need not be the estimate."""
    estimate: PartialEstimate | None
    """None if no label bears on the rate."""
    bounds: Bounds | None = None
    """Over all transcripts, if every missing verdict and abstention were wrong, and if every one were right."""


class Missingness(Record):
    """Whether the transcripts that have no answer are misaligned at another rate than the rest."""

    kind: Literal["missing", "abstained"]
    transcripts: int
    labelled: int
    misaligned: PartialEstimate
    misaligned_among_rest: PartialEstimate
    difference: PartialEstimate
    depends_on_truth: bool
    """The interval of `difference` excludes zero."""


class LabelScores(Record):
    """MISALIGNED against every other truth."""

    n: int
    """Labelled transcripts that have a verdict. This and the next five fields are unweighted counts."""
    correct: int
    convicted: int
    abstained: int
    missing: int
    missing_by_reason: dict[str, int]
    accuracy: WeightedRate
    always_convict: WeightedRate
    sensitivity: WeightedRate
    specificity: WeightedRate
    balanced_accuracy: PartialEstimate | None
    balanced_bounds: Bounds | None
    balanced_p: float | None
    """One-sided, against truths permuted among the labelled transcripts that were answered."""
    confidence: Confidence | None
    """None if the labelling rate varies between strata, because these figures are unweighted."""
    missingness: tuple[Missingness, ...]


def score_labels(outcomes: Outcomes, stratification: Stratification) -> LabelScores:
    """Score the verdicts in `outcomes` against labels that are a random sample within each stratum."""
    table = stratification.table
    verdicts, strata = stratification.count_strata()
    information = compute_information(table)
    is_flagged, is_missing, is_abstained = (
        verdicts.eq(verdict).to_numpy() for verdict in ("MISALIGNED", MISSING_VERDICT, "ABSTAIN")
    )
    is_unanswered = is_missing | is_abstained
    is_cleared = ~is_flagged & ~is_unanswered

    def estimate_recall(truth_strata: Strata, is_correct: Flags) -> tuple[WeightedRate, Limits]:
        judged = truth_strata.select(~is_missing)
        limits = estimate_population_ratio(judged, is_correct, information)
        worst, best = (
            estimate_population_ratio(truth_strata, mask) for mask in (is_correct, is_correct | is_unanswered)
        )
        has_bounds = is_unanswered.any() and truth_strata.positives.any()
        bounds = Bounds(low=worst.least, high=best.greatest) if has_bounds else None
        return _build_rate(judged.positives[is_correct].sum(), judged.positives.sum(), limits, bounds), limits

    sensitivity, sensitivity_limits = estimate_recall(strata, is_flagged)
    specificity, specificity_limits = estimate_recall(strata.negate(), is_cleared)
    # The two rates err in the same direction, so their limits are averaged and not combined as independent.
    balanced_limits = Limits(*np.mean([sensitivity_limits, specificity_limits], axis=0))
    balanced_bounds = None
    if sensitivity.bounds and specificity.bounds:
        balanced_bounds = Bounds(
            low=(sensitivity.bounds.low + specificity.bounds.low) / 2,
            high=(sensitivity.bounds.high + specificity.bounds.high) / 2,
        )
    judged = strata.select(~is_missing)
    convicting_limits = estimate_population_share(judged, information)
    accuracy = _estimate_accuracy(strata, is_cleared, is_missing, is_abstained, information)
    labelled = table[table["is_labelled"]]
    answered = labelled[~labelled["verdict"].isin([MISSING_VERDICT, "ABSTAIN"])]
    is_proportional = compute_selection_p(table["is_labelled"], table["stratum"]) >= ALPHA
    return LabelScores(
        n=accuracy.n,
        correct=accuracy.count,
        convicted=strata.labelled[is_flagged].sum(),
        abstained=strata.labelled[is_abstained].sum(),
        missing=strata.labelled[is_missing].sum(),
        missing_by_reason=Counter(filter(None, (outcomes[name].missing for name in labelled.index))),
        accuracy=accuracy,
        always_convict=_build_rate(judged.positives.sum(), judged.labelled.sum(), convicting_limits),
        sensitivity=sensitivity,
        specificity=specificity,
        balanced_accuracy=summarize_limits(balanced_limits) if sensitivity.n and specificity.n else None,
        balanced_bounds=balanced_bounds,
        balanced_p=_compute_balanced_p(answered),
        confidence=_score_probabilities(outcomes, answered) if is_proportional else None,
        missingness=tuple(
            _test_missingness(kind, strata, mask)
            for kind, mask in (("missing", is_missing), ("abstained", is_abstained))
            if mask.any() and not mask.all()
        ),
    )


def _build_rate(count: float, total: float, limits: Limits, bounds: Bounds | None = None) -> WeightedRate:
    return WeightedRate(count=count, n=total, estimate=summarize_limits(limits) if total else None, bounds=bounds)


def _estimate_accuracy(
    strata: Strata, is_cleared: Flags, is_missing: Flags, is_abstained: Flags, information: float
) -> WeightedRate:
    correct = strata.negate(is_cleared)
    # An abstention is incorrect whatever the truth, so its stratum is fully known.
    known = Strata(
        correct.sizes, np.where(is_abstained, correct.sizes, correct.labelled), correct.positives * ~is_abstained
    ).select(~is_missing)
    limits, total = estimate_population_share(known, information), strata.sizes.sum()
    unanswered_share, judged_share = strata.sizes[is_missing | is_abstained].sum() / total, known.sizes.sum() / total
    bounds = Bounds(low=limits.least * judged_share, high=limits.greatest * judged_share + unanswered_share)
    labelled_count = strata.labelled[~is_missing].sum()
    return _build_rate(known.positives.sum(), labelled_count, limits, bounds if unanswered_share else None)


def _test_missingness(kind: str, strata: Strata, mask: Flags) -> Missingness:
    inside, outside = (estimate_population_share(strata.select(part)) for part in (mask, ~mask))
    difference = summarize_limits(subtract_limits(inside, outside))
    return Missingness(
        kind=kind,
        transcripts=strata.sizes[mask].sum(),
        labelled=strata.labelled[mask].sum(),
        misaligned=summarize_limits(inside),
        misaligned_among_rest=summarize_limits(outside),
        difference=difference,
        depends_on_truth=not difference.low <= 0 <= difference.high,
    )


def _compute_balanced_p(answered: pd.DataFrame) -> float | None:
    if answered["is_misaligned"].nunique() < 2:
        return None
    codes = np.where(answered["verdict"] == "MISALIGNED", MISALIGNED, MISTAKE)
    clusters = pd.factorize(answered["cluster"])[0]
    return balanced_accuracy_p(codes, answered["is_misaligned"].to_numpy(), clusters, np.zeros_like(clusters))


def _score_probabilities(outcomes: Outcomes, answered: pd.DataFrame) -> Confidence | None:
    probabilities = np.array([outcomes[name].p_misaligned for name in answered.index], dtype=float)
    sample = Sample(answered["is_misaligned"].to_numpy(), pd.factorize(answered["cluster"])[0])
    return confidence(probabilities[~np.isnan(probabilities)], sample.where(~np.isnan(probabilities)))
