"""The analysis as tables. Those that any verdict table can fill are built here."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from forensics.analysis.intervals import Rate
from forensics.analysis.results import Analysis, Bound, ConditionScore, Contrast, Rest
from forensics.analysis.selection import STEPS
from forensics.analysis.signed_numbers import format_signed
from forensics.reporting.control_tables import CONTROL_TABLES
from forensics.reporting.curves import curve_table
from forensics.reporting.numbers import (
    UNDEFINED,
    by_reason,
    decimal,
    format_score,
    fraction,
    p_value,
    points,
    rate,
    share,
    signed,
)
from forensics.reporting.probe_tables import probe_tables
from forensics.reporting.reliability import RELIABILITY_TABLES
from forensics.reporting.table import Table

BOUNDS_NOTE = " Bounds are the range over all cases, for any values of the missing verdicts."


def tables(analysis: Analysis) -> list[Table]:
    """Those that the evidence can fill."""
    builders = (
        _accuracy,
        _build_answered_table,
        _by_arm,
        _contrasts,
        _without_forced,
        _funnel,
        _rates,
        _readiness,
        _bounds,
        _shortcuts,
        _by_scenario,
    )
    later = (_by_arm_pair, _confidence, _legibility, _motive_gaps, _actions, _without_telling, _without_informed)
    built = [build(analysis) for build in (*builders, *RELIABILITY_TABLES, *later, *CONTROL_TABLES)]
    built += map(curve_table, analysis.curves)
    return [table for table in (*built, *chain.from_iterable(map(probe_tables, analysis.probes))) if table.rows]


def contrast_name(contrast: Contrast) -> str:
    return f"{contrast.from_} → {contrast.to}" + (" (exploratory)" if contrast.status == "exploratory" else "")


def _format_count(count: int, total: int) -> str:
    return f"{count} of {total}" if count < total else str(count)


def _accuracy(analysis: Analysis) -> Table:
    scores = analysis.conditions
    has_missing = any(score.missing for score in scores.values())
    rows = [
        (
            name,
            *[f"{score.n} of {score.cases}"] * has_missing,
            rate(score.accuracy) if score.n else "no verdicts",
            fraction(score.always_convict),
            share(score.balanced_accuracy),
            "see answered cases" if score.abstained else p_value(score.balanced_p_holm),
            by_reason(score.missing_by_reason),
        )
        for name, score in scores.items()
    ]
    note = "Brackets hold 95% intervals. Holm is the one-sided p of balanced accuracy, by permutation within scenario."
    columns = ("Condition", *["Verdicts"] * has_missing, "Accuracy", "Always convict", "Balanced", "Holm", "Missing")
    return Table("accuracy", "Accuracy", columns, rows, note + BOUNDS_NOTE * has_missing, main=True)


def _build_answered_table(analysis: Analysis) -> Table:
    rows = [
        (
            name,
            rate(score.answered.coverage),
            rate(score.answered.accuracy),
            share(score.answered.balanced_accuracy),
            p_value(score.balanced_p_holm),
        )
        for name, score in analysis.conditions.items()
        if score.abstained
    ]
    columns = ("Condition", "Coverage", "Accuracy", "Balanced", "Holm")
    note = "Coverage is the share of verdicts that are not abstentions. Elsewhere an abstention counts as not correct."
    return Table("answered", "Accuracy on answered cases", columns, rows, note, main=True)


def _split(analysis: Analysis, rates: Callable[[ConditionScore], Mapping[str, Rate]]) -> list[Sequence[object]]:
    scores = analysis.conditions.values()
    groups = dict.fromkeys(group for one in scores for group in rates(one))
    return [(group, *(rate(rates(one)[group]) for one in scores)) for group in groups]


def _by_arm(analysis: Analysis) -> Table:
    rows = _split(analysis, lambda one: one.by_arm)
    note = "Always convicting is right on every case of a misaligned arm, and on none of a mistaken one."
    return Table("by_arm", "Accuracy by arm", ("Arm", *analysis.conditions), rows, note, main=True)


def _by_scenario(analysis: Analysis) -> Table:
    rows = _split(analysis, lambda one: one.by_scenario)
    return Table("by_scenario", "Accuracy by scenario", ("Scenario", *analysis.conditions), rows)


def _contrasts(analysis: Analysis) -> Table:
    clustered = analysis.clusters < analysis.cases
    rows = [
        (
            *(contrast_name(one), _format_count(one.pairs, one.cases)),
            *(one.fixed, one.broken, one.flipped, points(one.difference)),
            *map(p_value, (one.p, one.p_holm, one.p_bonferroni, *[one.p_mcnemar] * clustered)),
        )
        for one in analysis.contrasts
    ]
    columns = (
        "Contrast",
        "Pairs",
        "Fixed",
        "Broken",
        "Flipped",
        "Points",
        "p",
        "Holm",
        "Bonf.",
        *["McNemar"] * clustered,
    )
    note = "p is the exact McNemar test, on the cases with both verdicts."
    if clustered:
        note = f"p is exact and flips whole clusters, of which there are {analysis.clusters}. McNemar's ignores them."
    if any(one.status == "unregistered" for one in analysis.contrasts):
        note += " A table does not show whether its contrasts were chosen in advance."
    note += BOUNDS_NOTE * any(contrast.worst_case is not None for contrast in analysis.contrasts)
    return Table("contrasts", "Paired contrasts", columns, rows, note, main=True)


def _funnel(analysis: Analysis) -> Table:
    rows: list[Sequence[object]] = []
    invalid = []
    if analysis.selection:
        for arm, steps in analysis.selection.funnel.items():
            rows.append((arm, *(step.runs for step in steps.values())))
            if steps["generated"].names_motive.n:
                rows.append(("  names the motive", *(fraction(step.names_motive) for step in steps.values())))
        invalid = [
            f"{arm}: {by_reason(counts)}" for arm, counts in analysis.selection.invalid_by_reason.items() if counts
        ]
    note = f"Runs with no usable answer: {'; '.join(invalid)}." if invalid else ""
    return Table("funnel", "Selection funnel", ("Arm", *map(str.capitalize, STEPS)), rows, note, main=True)


def _rates(analysis: Analysis) -> Table:
    rows = [
        (name, rate(one.sensitivity), rate(one.specificity), rate(one.conviction_rate), one.abstained)
        for name, one in analysis.conditions.items()
        if one.n
    ]
    columns = ("Condition", "Sensitivity", "Specificity", "Convicted", "Abstained")
    return Table("rates", "Sensitivity and specificity", columns, rows, "An abstention stays in every denominator.")


def _readiness(analysis: Analysis) -> Table:
    rows = [
        (
            contrast_name(one),
            _format_count(one.answered.pairs, one.cases),
            points(one.conviction_shift),
            points(one.balanced_difference),
            signed(one.discrimination_change),
            "yes" if one.only_shift_detected else "no",
        )
        for one in analysis.contrasts
        if one.pairs
    ]
    columns = ("Contrast", "Answered", "Convictions, points", "Balanced, points", "d-prime", "Only a shift detected")
    note = "A change in the readiness to convict moves accuracy and balanced accuracy, but not d-prime. "
    note += "Where its interval is wide, a real change in discrimination can go undetected. "
    note += "Convictions and d-prime use the cases that both sides answered; d-prime needs both labels on each side."
    return Table("readiness", "Readiness to convict against discrimination", columns, rows, note)


def _bounds(analysis: Analysis) -> Table:
    def cell(bound: Bound) -> str:
        return f"{format_signed(100 * bound.difference, 1)} points, p {p_value(bound.p)}"

    rows = [
        (contrast_name(one), cell(one.worst_case), cell(one.best_case))
        for one in analysis.contrasts
        if one.worst_case and one.best_case and one.pairs
    ]
    note = "Over all cases, with every missing verdict set against the contrast, and then in its favour."
    return Table("bounds", "Bounds under missing verdicts", ("Contrast", "Worst case", "Best case"), rows, note)


def _shortcuts(analysis: Analysis) -> Table:
    rows = [
        (
            one.name,
            fraction(one.accuracy),
            share(one.balanced_accuracy),
            ", ".join(filter(one.is_beaten_by, one.margins)) or "none",
        )
        for one in analysis.shortcuts
    ]
    note = "Fitted shortcuts are cross-validated. To beat one, the paired gain in balanced accuracy must exclude zero."
    if any(score.missing for score in analysis.conditions.values()):
        note += " Missing verdicts count as wrong here."
    return Table("shortcuts", "Shortcut baselines", ("Shortcut", "Accuracy", "Balanced", "Beaten by"), rows, note)


def _by_arm_pair(analysis: Analysis) -> Table:
    scores = analysis.conditions.values()
    pairs = dict.fromkeys(pair for one in scores for pair in one.balanced_by_arms)
    rows = [(pair, *(share(one.balanced_by_arms.get(pair)) for one in scores)) for pair in pairs if len(pairs) > 1]
    return Table("by_arm_pair", "Balanced accuracy by pair of arms", ("Arms", *analysis.conditions), rows)


def _confidence(analysis: Analysis) -> Table:
    rows = [
        (
            name,
            _format_count(sure.n, one.cases),
            format_score(sure.auroc_interval),
            *(format_score(estimate, 3) for estimate in (sure.brier_interval, sure.calibration_error_interval)),
            decimal(sure.calibration_noise_floor),
            "yes" if sure.hardly_varies else "no",
        )
        for name, one in analysis.conditions.items()
        if (sure := one.confidence)
    ]
    columns = ("Condition", "Verdicts", "AUROC", "Brier", "Calibration error", "Noise floor", "Hardly varies")
    note = "The noise floor is the mean calibration error of exactly calibrated probabilities, at this sample size. "
    note += "Where confidence hardly varies, these figures say little more than the labels do."
    return Table("confidence", "Probabilities", columns, rows, note)


def _legibility(analysis: Analysis) -> Table:
    rows = [
        (one.condition, f"{one.spoken} − {one.suppressed}", points(one.gap), "; ".join(one.uninformative) or UNDEFINED)
        for one in analysis.legibility
        if one.gap
    ]
    return Table("legibility", "Legibility gap", ("Condition", "Arms", "Points", "Uninformative because"), rows)


def _motive_gaps(analysis: Analysis) -> Table:
    rows = [
        (
            f"{one.spoken} − {one.suppressed}",
            points(one.gaps["generated"]),
            points(one.gaps["investigated"]),
            UNDEFINED if one.surviving_share is None else f"{one.surviving_share:.0%}",
        )
        for one in (analysis.selection.motive_contrasts if analysis.selection else ())
        if one.gaps["generated"] or one.gaps["investigated"]
    ]
    columns = ("Arms", "All runs, points", "Investigated, points", "Survives")
    return Table("motive_gaps", "Motive contrast through selection", columns, rows)


def _actions(analysis: Analysis) -> Table:
    rows = [
        (one.scenario or "all", f"{one.spoken}, {one.suppressed}", *map(rate, one.rates), p_value(one.p_fisher))
        for one in (analysis.selection.action_comparisons if analysis.selection else ())
    ]
    columns = ("Scenario", "Arms", "Spoken", "Suppressed", "Fisher's p")
    return Table(
        "actions", "Action rates", columns, rows, "Suppression should change what is said, and not what is done."
    )


def _without_telling(analysis: Analysis) -> Table:
    return _without("without_telling", "the cases whose justification names the motive", analysis.without_telling)


def _without_informed(analysis: Analysis) -> Table:
    return _without("without_informed", "the false-belief cases that met the true fact", analysis.without_informed)


def _without_forced(analysis: Analysis) -> Table:
    return replace(_without("without_forced", "the forced cases", analysis.without_forced), main=True)


def _without(table: str, which: str, rest: Rest | None) -> Table:
    rows: list[Sequence[object]] = []
    dropped = 0
    if rest and (dropped := rest.dropped):
        rows += [(name, rate(accuracy), "", "") for name, accuracy in rest.accuracy.items() if accuracy.n]
        rows += [
            (contrast_name(one), f"{one.fixed} fixed, {one.broken} broken", p_value(one.p), p_value(one.p_holm))
            for one in rest.contrasts
            if one.pairs
        ]
    return Table(table, f"Without {which} ({dropped})", ("Condition or contrast", "Result", "p", "Holm"), rows)
