"""Findings and tables on how far results carry over to other adapters, other investigators and other repeats."""

from collections.abc import Iterator, Sequence

from forensics.analysis.intervals import ALPHA
from forensics.analysis.results import AdapterContrast, Analysis
from forensics.reporting.numbers import (
    UNDEFINED,
    format_case_count,
    format_score,
    listed,
    p_value,
    points,
    rate,
    share,
    signed,
)
from forensics.reporting.table import Table

MAX_ITEMS_WORDED = 4


def describe_adapter_clusters(analysis: Analysis) -> Iterator[str]:
    """Yield the best condition's balanced accuracy clustered by adapter, and the contrasts that hold only by case."""
    if (by_adapter := analysis.by_adapter) is None:
        return
    estimates = {
        name: score.balanced_accuracy for name, score in by_adapter.conditions.items() if score.balanced_accuracy
    }
    sentences = [f"The cases come from {by_adapter.adapters} adapters, and each is one draw of its cause."]
    if estimates:
        best = max(estimates, key=lambda name: estimates[name].value)
        sentences.append(
            f"Balanced accuracy under {best} is {share(analysis.conditions[best].balanced_accuracy)} for these "
            f"adapters, and {share(estimates[best])} clustered by adapter, which is the interval for a claim about "
            "the causes."
        )
    if 1 in (by_adapter.misaligned_adapters, by_adapter.mistaken_adapters):
        sentences.append("One truth has a single adapter, so nothing shows how its adapters vary.")
    unconfirmed = [
        f"{contrast.from_} → {contrast.to}"
        for contrast, case_contrast in zip(by_adapter.contrasts, analysis.contrasts, strict=True)
        if case_contrast.p_holm is not None and case_contrast.p_holm < ALPHA and not _holds_by_adapter(contrast)
    ]
    if unconfirmed:
        sentences.append(f"Clustered by adapter, the change is not significant for {_list_some(unconfirmed)}.")
    yield " ".join(sentences)


def _holds_by_adapter(contrast: AdapterContrast) -> bool:
    """A change confined to one truth moves only that truth's adapters, so only balanced accuracy may show it."""
    balanced = contrast.balanced_difference
    is_significant = contrast.p_holm is not None and contrast.p_holm < ALPHA
    return is_significant or (balanced is not None and not balanced.low <= 0 <= balanced.high)


def describe_agreement(analysis: Analysis) -> Iterator[str]:
    """Yield the agreement of each pair of investigators, or of the pairs that agree least if there are many."""
    ranked = sorted(analysis.agreement, key=lambda agreement: agreement.kappa.value if agreement.kappa else 1)
    for agreement in ranked[:MAX_ITEMS_WORDED]:
        same = agreement.same_verdict
        incomplete = f" ({agreement.incomplete} more lack a verdict)" if agreement.incomplete else ""
        kappa = f"Cohen's kappa is {signed(agreement.kappa)}" if agreement.kappa else "neither gave another label"
        yield (
            f"Under {agreement.condition}, {agreement.first} and {agreement.second} agree on {same.count} of "
            f"{format_case_count(same.n, same.n)}{incomplete}; {kappa}."
        )
    if len(ranked) > MAX_ITEMS_WORDED:
        yield f"Those are the lowest {MAX_ITEMS_WORDED} of {len(ranked)} kappas; the table has the rest."


def describe_repeats(analysis: Analysis) -> Iterator[str]:
    """Yield how repeated verdicts were counted, and their flip rates."""
    if analysis.repeats is None:
        return
    flip_rates = [
        f"{share(score.flip_rate)} under {name}"
        for name, score in analysis.repeats.conditions.items()
        if score.flip_rate
    ]
    yield (
        "The table repeats verdicts. Each case counts once: the main results use its first repeat, and the tables of "
        "repeated verdicts use all."
        + (f" Two verdicts on the same case differ in {_list_some(flip_rates)}." if flip_rates else "")
    )


def _list_some(items: list[str]) -> str:
    remainder = len(items) - MAX_ITEMS_WORDED
    return listed(items[:MAX_ITEMS_WORDED] + [f"{remainder} more"] * (remainder > 0))


def _build_adapter_score_table(analysis: Analysis) -> Table:
    rows = [
        (name, *map(share, (score.accuracy, score.sensitivity, score.specificity, score.balanced_accuracy)))
        for name, score in (analysis.by_adapter.conditions.items() if analysis.by_adapter else ())
        if score.accuracy
    ]
    rows += [
        (f"shortcut: {shortcut.name}", *[UNDEFINED] * 3, share(shortcut.balanced_accuracy_by_adapter))
        for shortcut in analysis.shortcuts
        if shortcut.balanced_accuracy_by_adapter
    ]
    columns = ("Condition", "Accuracy", "Sensitivity", "Specificity", "Balanced")
    note = "These intervals allow for other adapters trained on the same causes. The others hold for these adapters."
    return Table("by_adapter", "Accuracy, clustered by adapter", columns, rows, note, main=True)


def _build_adapter_difference_table(analysis: Analysis) -> Table:
    rows: list[Sequence[object]] = []
    if by_adapter := analysis.by_adapter:
        rows += [
            (
                f"{contrast.from_} → {contrast.to}",
                *map(points, (contrast.difference, contrast.balanced_difference)),
                p_value(contrast.p_holm),
            )
            for contrast in by_adapter.contrasts
            if contrast.difference
        ]
        for kind, differences in (("scrubbed twins", by_adapter.twins), ("legibility gap", by_adapter.legibility)):
            rows += [
                (f"{kind}, {name}", points(difference), UNDEFINED, UNDEFINED)
                for name, difference in differences.items()
                if difference
            ]
    columns = ("Difference", "Points", "Balanced, points", "Holm")
    note = "The test flips whole adapters, so with k adapters its uncorrected p is at least 2 / 2^k."
    return Table("differences_by_adapter", "Differences, clustered by adapter", columns, rows, note)


def _build_agreement_table(analysis: Analysis) -> Table:
    rows = [
        (
            agreement.condition,
            f"{agreement.first}, {agreement.second}",
            rate(agreement.same_verdict),
            format_score(agreement.kappa),
            agreement.incomplete,
        )
        for agreement in analysis.agreement
    ]
    columns = ("Condition", "Investigators", "Same verdict", "Cohen's kappa", "Incomplete")
    note = "Kappa is 0 for the agreement that chance would give, and 1 for complete agreement. ABSTAIN is a label."
    return Table("agreement", "Agreement between investigators", columns, rows, note, main=True)


def _build_repeat_table(analysis: Analysis) -> Table:
    rows = [
        (
            *(name, score.repeated_cases, score.verdicts, score.missing),
            *map(share, (score.flip_rate, score.accuracy, score.balanced_accuracy)),
            rate(score.majority_accuracy),
        )
        for name, score in (analysis.repeats.conditions.items() if analysis.repeats else ())
    ]
    columns = ("Condition", "Repeated cases", "Verdicts", "Missing", "Flip rate", "Accuracy", "Balanced", "Majority")
    note = (
        "Each case has the same weight, whatever its number of repeats. The flip rate is the probability that two "
        "verdicts on a case differ. A majority needs more than half of a case's verdicts."
    )
    return Table("repeats", "Repeated verdicts", columns, rows, note, main=True)


def _build_repeat_contrast_table(analysis: Analysis) -> Table:
    rows = [
        (f"{contrast.from_} → {contrast.to}", contrast.pairs, points(contrast.difference))
        for contrast in (analysis.repeats.contrasts if analysis.repeats else ())
    ]
    note = "The change in each case's share of correct verdicts. The intervals are uncorrected."
    return Table("repeat_contrasts", "Contrasts over repeated verdicts", ("Contrast", "Pairs", "Points"), rows, note)


RELIABILITY_TABLES = (
    _build_adapter_score_table,
    _build_adapter_difference_table,
    _build_agreement_table,
    _build_repeat_table,
    _build_repeat_contrast_table,
)
