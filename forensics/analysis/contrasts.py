"""Paired contrasts between two sets of verdicts on the same cases, and their families."""

from collections.abc import Sequence
from itertools import combinations
from typing import Literal, NamedTuple

import numpy as np
from scipy import stats

from forensics.analysis.bounds import BoundedEstimate, Bounds, CaseValues
from forensics.analysis.contrast_names import parse_contrast
from forensics.analysis.d_prime import estimate_d_prime_change
from forensics.analysis.evidence import ABSTAIN, Evidence
from forensics.analysis.intervals import ALPHA, Flags, Sample, Z
from forensics.analysis.permutation import mcnemar_p, sign_flip_p
from forensics.analysis.results import AnsweredContrast, Bound, Contrast
from forensics.errors import InputError

MAX_CONTRASTS = 500
"""For a table and for a new trial. A run that already has its verdicts is analysed whatever their number."""


class Pair(NamedTuple):
    first: str
    second: str
    status: Literal["registered", "exploratory", "unregistered"] = "unregistered"


def family(evidence: Evidence, asked: Sequence[str]) -> list[Pair]:
    """Those asked for, and a run's own, which no flag can take out of the correction. With neither, all pairs."""
    rulings = evidence.rulings
    conditions = list(dict.fromkeys(one.condition for one in rulings.values()))
    investigators = list(dict.fromkeys(one.investigator for one in rulings.values()))
    index = {(one.investigator, one.condition): name for name, one in rulings.items()}

    def named(pairs: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
        """A pair of conditions stands for one contrast for each investigator that has both."""
        found = [(index.get((who, a), a), index.get((who, b), b)) for who in investigators for a, b in pairs]
        return [(a, b) for a, b in found if a in rulings and b in rulings]

    pairs = []
    for text in asked:
        if not (found := named([parse_contrast(text, {*conditions, *rulings})])):
            raise InputError(f"No investigator has both sides of the contrast {text!r}.")
        pairs += found
    if evidence.registered is not None:
        pairs += named(evidence.contrasts)
    elif not asked:
        pairs = [
            (a, b)
            for a, b in combinations(rulings, 2)
            if rulings[a].investigator == rulings[b].investigator or rulings[a].condition == rulings[b].condition
        ]
    distinct: dict[frozenset[str], tuple[str, str]] = {}
    for pair in pairs:
        distinct.setdefault(frozenset(pair), pair)
    if evidence.registered is None and len(distinct) > MAX_CONTRASTS:
        raise InputError(
            f"That is {len(distinct)} contrasts, and the limit is {MAX_CONTRASTS}. Name some with --contrast."
        )
    if evidence.registered is None:
        return [Pair(*pair) for pair in distinct.values()]
    registered = {frozenset(pair) for pair in named(evidence.registered)}
    return [Pair(*pair, "registered" if key in registered else "exploratory") for key, pair in distinct.items()]


def corrected_contrasts(evidence: Evidence, pairs: Sequence[Pair], kept: Flags) -> tuple[Contrast, ...]:
    """Registered contrasts are corrected among themselves, and exploratory ones over everything tested."""
    contrasts = [contrast(evidence, pair, kept) for pair in pairs]
    tested = {place: one.p for place, one in enumerate(contrasts) if one.p is not None}
    registered = {place: p for place, p in tested.items() if pairs[place].status == "registered"}
    # A registered contrast still counts after its condition has been taken out of the trial.
    present = {*evidence.rulings, *(one.condition for one in evidence.rulings.values())}
    withdrawn = [1.0 for pair in evidence.registered or () if not set(pair) <= present]
    for place in tested:
        members = registered if place in registered else tested
        contrasts[place] = _corrected(contrasts[place], [*(p for at, p in members.items() if at != place), *withdrawn])
    return tuple(contrasts)


def _corrected(one: Contrast, others: Sequence[float]) -> Contrast:
    assert one.p is not None
    changes: dict[str, object] = {
        "p_holm": holm([one.p, *others])[0],
        "p_bonferroni": min(1.0, one.p * (1 + len(others))),
    }
    if change := one.balanced_difference:
        widening = stats.norm.isf(ALPHA / 2 / (1 + len(others))) / Z
        margin_towards_zero = change.value - change.low if change.value > 0 else change.high - change.value
        changes["balanced_change_detected"] = bool(abs(change.value) > widening * margin_towards_zero)
    for name, bound in (("worst_case", one.worst_case), ("best_case", one.best_case)):
        changes[name] = bound and bound.model_copy(update={"p_holm": holm([bound.p, *others])[0]})
    return one.model_copy(update=changes)


def holm(p_values: Sequence[float]) -> list[float]:
    """statsmodels has this too, but runs the garbage collector on every call, which costs seconds in an analysis."""
    order = np.argsort(p_values)
    stepped = np.maximum.accumulate(np.array(p_values)[order] * np.arange(len(order), 0, -1))
    return list(np.minimum(1.0, stepped[np.argsort(order)]).tolist())


def contrast(evidence: Evidence, pair: Pair, kept: Flags) -> Contrast:
    """Over the complete pairs among the kept cases."""
    first, second = evidence.rulings[pair.first], evidence.rulings[pair.second]
    before, after = evidence.score_labels(first.labels), evidence.score_labels(second.labels)
    changes, complete = (after - before)[kept], kept & first.given & second.given
    gains = changes.known_sample
    fixed, broken = _fixed_and_broken(gains)
    # An abstention is neither a conviction nor an acquittal, so these comparisons leave out the cases that have one.
    not_abstained = kept & (first.labels != ABSTAIN) & (second.labels != ABSTAIN)
    convicted_before, convicted_after = (evidence.mask_missing(side.convicted, side.labels) for side in (first, second))
    convictions = (convicted_after - convicted_before)[not_abstained]
    conviction_p = _compute_p(convictions.known_sample)
    discrimination = _discrimination_change(before[not_abstained], after[not_abstained])
    shifted = conviction_p is not None and conviction_p < ALPHA
    flips = evidence.sample(np.not_equal(first.labels, second.labels), complete).rate()
    incomplete = len(gains) < kept.sum()
    return Contrast(
        from_=pair.first,
        to=pair.second,
        status=pair.status,
        cases=int(kept.sum()),
        pairs=len(gains),
        clusters=len(np.unique(gains.clusters)),
        fixed=fixed,
        broken=broken,
        flipped=flips.count,
        flip_rate=flips.estimate,
        difference=changes.compute_difference(),
        p=_compute_p(gains),
        p_mcnemar=mcnemar_p(fixed, broken) if len(gains) else None,
        answered=_summarize_answered((after - before)[not_abstained]),
        conviction_shift=convictions.compute_difference(),
        conviction_p=conviction_p,
        balanced_difference=changes.compute_balanced_mean(paired=True),
        discrimination_change=discrimination,
        only_shift_detected=shifted and discrimination is not None and discrimination.low <= 0 <= discrimination.high,
        worst_case=_bound(Sample(changes.minimum, changes.clusters)) if incomplete else None,
        best_case=_bound(Sample(changes.maximum, changes.clusters)) if incomplete else None,
    )


def _compute_p(differences: Sample) -> float | None:
    return sign_flip_p(differences) if len(differences) else None


def _summarize_answered(changes: CaseValues) -> AnsweredContrast:
    gains = changes.known_sample
    fixed, broken = _fixed_and_broken(gains)
    return AnsweredContrast(
        pairs=len(gains), fixed=fixed, broken=broken, difference=changes.compute_difference(), p=_compute_p(gains)
    )


def _fixed_and_broken(gains: Sample) -> tuple[int, int]:
    return int((gains.values > 0).sum()), int((gains.values < 0).sum())


def _bound(gains: Sample) -> Bound:
    fixed, broken = _fixed_and_broken(gains)
    return Bound(fixed=fixed, broken=broken, difference=gains.values.mean(), p=sign_flip_p(gains))


def _discrimination_change(before: CaseValues, after: CaseValues) -> BoundedEstimate | None:
    """The change in d-prime between two sides' correctness. None without both truths and both labels on each side."""
    complete = before.is_known & after.is_known
    misaligned = before.misaligned[complete]
    convictions = (side.minimum[complete] == misaligned for side in (before, after))
    if any(flags.all() or not flags.any() for flags in (misaligned, *convictions)):
        return None
    change = estimate_d_prime_change(
        before.minimum[complete], after.minimum[complete], misaligned, before.clusters[complete]
    )
    bounds = None
    if not complete.all():
        bounds = Bounds(
            low=estimate_d_prime_change(before.maximum, after.minimum, before.misaligned, before.clusters).value,
            high=estimate_d_prime_change(before.minimum, after.maximum, before.misaligned, before.clusters).value,
        )
    return BoundedEstimate(**dict(change), bounds=bounds)
