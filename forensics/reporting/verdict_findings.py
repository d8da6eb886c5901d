"""The findings on accuracy and contrasts, each with its denominator, its bounds and its abstentions."""

from collections.abc import Iterator

from forensics.analysis.intervals import ALPHA
from forensics.analysis.results import Analysis, ConditionScore, Contrast
from forensics.analysis.signed_numbers import format_point_range, format_signed
from forensics.reporting.numbers import by_reason, format_case_count, format_share_bounds, listed, p_is, signed

MAX_CONTRASTS_WORDED = 8


def describe_chance_tests(analysis: Analysis) -> Iterator[str]:
    """Yield the headline: the conditions whose answers follow the truth more than chance would."""
    tested = {name: score for name, score in analysis.conditions.items() if score.balanced_p_holm is not None}
    cases = format_case_count(analysis.cases, analysis.cases)
    if not tested:
        other_than = " other than abstentions" * any(score.abstained for score in analysis.conditions.values())
        yield (
            f"On {cases}, no scenario has verdicts{other_than} on both truths, so nothing shows that they can be told "
            "apart."
        )
        return
    above = [_describe_score(name, score) for name, score in tested.items() if _is_above_chance(score)]
    others = {name: score for name, score in tested.items() if not _is_above_chance(score)}
    other_names = [
        _describe_score(name, score) if score.missing or score.abstained else name for name, score in others.items()
    ]
    if above:
        yield (
            f"On {cases}, verdicts followed the truth more than chance would (Holm-corrected, with balanced "
            f"accuracy) under {listed(above)}."
            + (f" Under {listed(other_names)} that was not shown." if others else "")
        )
    elif other_names == list(others):
        yield f"On {cases}, no condition's verdicts were shown to follow the truth more than chance would."
    else:
        yield (
            f"On {cases}, verdicts were not shown to follow the truth more than chance would (with balanced accuracy) "
            f"under {listed(other_names)}."
        )


def _is_above_chance(score: ConditionScore) -> bool:
    estimate, p_value = score.answered.balanced_accuracy, score.balanced_p_holm
    return estimate is not None and estimate.value > 0.5 and p_value is not None and p_value < ALPHA


def _describe_score(name: str, score: ConditionScore) -> str:
    estimate = score.answered.balanced_accuracy
    assert estimate
    detail = f"{estimate.value:.0%}"
    if score.missing or score.abstained:
        detail += f" on the {format_case_count(score.answered.coverage.count, score.cases)} that it answered"
    if estimate.bounds:
        detail += f"; bounds {format_share_bounds(estimate.bounds)}"
    return f"{name} ({detail})"


def describe_missing_verdicts(analysis: Analysis) -> Iterator[str]:
    """Yield the accuracy of each condition that lacks verdicts or has abstentions, with its denominator."""
    for name, score in analysis.conditions.items():
        if score.accuracy.bounds:
            yield _describe_missing(name, score)
        if score.abstained:
            answered = score.answered.accuracy
            among_answered = f" {answered.count} of those are correct ({answered.count / max(1, answered.n):.0%})."
            yield (
                f"Under {name}, {answered.n} of {score.n} verdicts are answers (coverage {answered.n / score.n:.0%})."
                f"{among_answered if answered.n else ''} Abstentions count as not correct, so its accuracy is "
                f"{score.correct / score.n:.0%}."
            )


def _describe_missing(name: str, score: ConditionScore) -> str:
    assert score.accuracy.bounds
    sentence = (
        f"Under {name}, {format_case_count(score.n, score.cases)} have a verdict "
        f"(missing: {by_reason(score.missing_by_reason)})."
    )
    if score.n:
        sentence += (
            f" Accuracy is {score.correct / score.n:.0%} on those, and over all cases its bounds are "
            f"{format_share_bounds(score.accuracy.bounds)}."
        )
    if _is_above_chance(score) and (score.worst_case_p_holm or 1) >= ALPHA:
        sentence += " The missing verdicts could overturn its result against chance."
    elif not _is_above_chance(score) and (score.best_case_p_holm or 1) < ALPHA:
        sentence += " The missing verdicts could hide a result above chance."
    return sentence


def describe_contrasts(analysis: Analysis) -> Iterator[str]:
    """Yield a finding for each tested contrast, or for those with the smallest p-values if there are many."""
    tested = [contrast for contrast in analysis.contrasts if contrast.p_holm is not None]
    if tested and not any(score.balanced_accuracy for score in analysis.conditions.values()):
        yield "With cases of one truth, a gain or a loss below is only a change in the readiness to convict."
    worded = tested
    if len(tested) > MAX_CONTRASTS_WORDED:
        worded = sorted(tested, key=lambda contrast: contrast.p or 0)[:MAX_CONTRASTS_WORDED]
    parts = (
        _describe_accuracy_change,
        _describe_balanced_change,
        _describe_answered,
        _describe_shift,
        _describe_bounds,
    )
    for contrast in worded:
        yield " ".join(sentence for describe in parts for sentence in describe(contrast))
    if len(worded) < len(tested):
        yield f"Those are the {len(worded)} smallest p-values of {len(tested)} contrasts; the table has the rest."


def _is_significant(contrast: Contrast) -> bool:
    return contrast.p_holm is not None and contrast.p_holm < ALPHA


def _has_opposite_balanced_change(contrast: Contrast) -> bool:
    change = contrast.balanced_difference
    return change is not None and change.value * (contrast.fixed - contrast.broken) < 0


def _describe_accuracy_change(contrast: Contrast) -> Iterator[str]:
    p_value, p_holm, difference = contrast.p, contrast.p_holm, contrast.difference
    assert p_value is not None and p_holm is not None and difference
    direction = "gain" if contrast.fixed > contrast.broken else "loss"
    if _is_significant(contrast) and _has_opposite_balanced_change(contrast):
        movement = "rose" if direction == "gain" else "fell"
        reading = f"accuracy {movement} ({p_is(p_holm)} after Holm), but only because one truth is more common"
    elif _is_significant(contrast):
        reading = f"a {direction} ({p_is(p_holm)} after Holm)"
    elif p_value < ALPHA:
        reading = (
            f"an apparent {direction} that does not survive correction ({p_is(p_value)}; after Holm, {p_is(p_holm)})"
        )
    elif difference.low > 0 or difference.high < 0:
        reading = f"the exact test ({p_is(p_value)}) does not confirm the {direction} that the interval suggests"
    else:
        interval = format_point_range(difference.low, difference.high)
        reading = f"no detectable change in accuracy ({p_is(p_value)}; 95% interval {interval} points)"
    label = " (exploratory)" if contrast.status == "exploratory" else ""
    yield (
        f"From {contrast.from_} to {contrast.to}{label}, on {format_case_count(contrast.pairs, contrast.cases)}, "
        f"{contrast.fixed} fixed and {contrast.broken} broken: {reading}."
    )


def _describe_balanced_change(contrast: Contrast) -> Iterator[str]:
    """Yield the change in balanced accuracy wherever the change in accuracy alone would mislead."""
    if (change := contrast.balanced_difference) is None:
        return
    is_opposite, excludes_zero = _has_opposite_balanced_change(contrast), change.low > 0 or change.high < 0
    interval = f"95% interval {format_point_range(change.low, change.high)}"
    if change.bounds:
        interval += f"; bounds {format_point_range(change.bounds.low, change.bounds.high)}"
    if _is_significant(contrast) and not excludes_zero:
        yield f"Balanced accuracy shows no detectable change ({format_signed(100 * change.value)} points; {interval})."
    elif is_opposite if _is_significant(contrast) else contrast.balanced_change_detected:
        movement = "rose" if change.value > 0 else "fell"
        yield f"Balanced accuracy {movement} {abs(100 * change.value):.0f} points ({interval})."


def _describe_answered(contrast: Contrast) -> Iterator[str]:
    answered = contrast.answered
    if answered.p is None:
        yield "That counts abstentions as not correct, and no case has an answer on both sides."
    elif answered.pairs < contrast.pairs:
        yield (
            f"That counts abstentions as not correct. On the {format_case_count(answered.pairs, contrast.cases)} that "
            f"both answered, {answered.fixed} fixed and {answered.broken} broken ({p_is(answered.p)}, uncorrected)."
        )


def _describe_shift(contrast: Contrast) -> Iterator[str]:
    if contrast.only_shift_detected and contrast.conviction_shift:
        yield (
            f"The readiness to convict shifts by {format_signed(100 * contrast.conviction_shift.value)} points, "
            f"with no detectable change in discrimination: d-prime {signed(contrast.discrimination_change)}."
        )


def _describe_bounds(contrast: Contrast) -> Iterator[str]:
    worst, best = contrast.worst_case, contrast.best_case
    if worst is None or best is None:
        return
    significant_bounds = [(bound.p_holm or 0) < ALPHA for bound in (worst, best)]
    if not _is_significant(contrast):
        if any(significant_bounds):
            yield "The missing verdicts could hide a change."
    elif worst.difference * best.difference <= 0 or not all(significant_bounds):
        yield "The missing verdicts could overturn this."
    bounds = format_point_range(worst.difference, best.difference)
    yield f"Over all {contrast.cases} cases, the bounds of the change in accuracy are {bounds} points."
