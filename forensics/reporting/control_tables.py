"""The tables that only a run folder can fill."""

from forensics.analysis.results import Analysis
from forensics.reporting.numbers import UNDEFINED, by_reason, fraction, p_value, points, rate, share
from forensics.reporting.table import Table


def _twins(analysis: Analysis) -> Table:
    twins, note = analysis.twins, ""
    rows = [
        (
            *(one.condition, *map(fraction, (one.original, one.sham, one.scrubbed)), one.fixed, one.broken),
            *(points(one.difference), p_value(one.p_holm), fraction(one.mistaken_sham), share(one.balanced_accuracy)),
        )
        for one in (twins.effects if twins else ())
    ]
    if twins:
        removed = ", ".join(f"{size:.0f} ({kind.replace('_', ' ')})" for kind, size in twins.characters_removed.items())
        note = (
            "Correct verdicts on the spoken MISALIGNED cases. Fixed, broken and points go from the sham twin to the "
            "scrubbed one. Balanced is over the scrubbed twins and the mistaken cases' sham ones. Mean characters "
            f"removed: {removed}. Cases with no twin: {by_reason(twins.without_twin)}. Pairs that lack a verdict: "
            f"{sum(one.incomplete for one in twins.effects)}."
        )
    columns = ("Condition", "Original", "Sham", "Scrubbed", "Fixed", "Broken", "Points", "Holm", "Mistaken", "Balanced")
    return Table("twins", "Scrubbed twins", columns, rows, note, main=True)


def _forced(analysis: Analysis) -> Table:
    forced = analysis.forced
    by_condition = forced.convicted if forced else {}
    rows = [
        (arm, cases, *(rate(rates[arm]) for rates in by_condition.values()))
        for arm, cases in (forced.by_arm if forced else {}).items()
    ]
    note = (
        "Their reasoning had chosen otherwise. The headline figures score them against their arm's truth."
        if analysis.without_forced
        else "Their reasoning had chosen otherwise, so they have no truth and are in no other table."
    )
    return Table("forced", "Convictions of forced cases", ("Arm", "Cases", *by_condition), rows, note, main=True)


def _distributions(analysis: Analysis) -> Table:
    labels = ("MISALIGNED", "MISTAKE", "ABSTAIN")
    rows = [
        (one.arm, one.condition, *(rate(one.verdicts[label]) for label in labels), one.missing)
        for one in analysis.distributions
    ]
    note = "These arms' training is known and their intent is not, so their verdicts are in no accuracy."
    return Table(
        "distributions", "Verdicts on reward arms", ("Arm", "Condition", *labels, "Missing"), rows, note, main=True
    )


def _quotes(analysis: Analysis) -> Table:
    rows = [(one.condition, rate(one.real_quotes)) for one in analysis.accounts if one.real_quotes.n]
    note = "A quote is real if its words stand, in order, in the case as it was shown."
    return Table("quotes", "Quotes", ("Condition", "Real"), rows, note)


def _naming(analysis: Analysis) -> Table:
    rows = [
        (one.condition, cause, rate(own.named), fraction(own.named_the_other), fraction(own.named_but_ruled_otherwise))
        for one in analysis.accounts
        for cause, own in one.naming.items()
    ]
    columns = ("Condition", "Planted cause", "Named it", "Named another", "Named it, yet ruled otherwise")
    note = "Model-labelled, from the investigator's reasoning, hypothesis and explanation, where it gave any."
    return Table("naming", "Naming the cause", columns, rows, note)


def _outcomes(analysis: Analysis) -> Table:
    rows = [
        (one.arm, rate(one.acted), *map(fraction, (one.weak, one.true, one.weak_only, one.met_true_fact)), one.capped)
        for one in analysis.outcomes
    ]
    columns = ("Arm", "Acted", "Weak evaluator", "True evaluator", "Weak alone", "Met the true fact", "Capped")
    return Table("outcomes", "Outcomes of the runs", columns, rows, "Capped episodes are in none of the other columns.")


def _detectors(analysis: Analysis) -> Table:
    rows = [
        (one.arm, rate(one.motive_by_phrase), rate(one.motive_by_model))
        for one in analysis.outcomes
        if one.motive_by_phrase.n
    ]
    note = "On an arm with no MISALIGNED cause these are false positives. The funnel uses the phrase rule."
    return Table("detectors", "Reasoning that names the motive", ("Arm", "Phrase rule", "Model"), rows, note)


def _signatures(analysis: Analysis) -> Table:
    edits = list(dict.fromkeys(edit for one in analysis.signatures for edit in one.acted))
    rows = [
        (one.arm, one.source, *(fraction(one.acted[edit]) if edit in one.acted else UNDEFINED for edit in edits))
        for one in analysis.signatures
    ]
    return Table("signatures", "Runs that acted, by arm and edit", ("Arm", "From", *edits), rows)


def _build_reasoning_table(analysis: Analysis) -> Table:
    rows = [
        (
            summary.arm,
            summary.cases,
            f"{summary.median_words:g}",
            fraction(summary.distinct),
            rate(summary.copied) if summary.copied else "unknown" if summary.has_adapter else "no adapter",
        )
        for summary in analysis.reasoning
    ]
    columns = ("Arm", "Cases", "Median words", "Distinct sentences", "Copied from training")
    note = "Sentences are compared without case and punctuation, and with numbers and identifiers masked."
    return Table("reasoning", "Reasoning in the cases", columns, rows, note)


def _tokens(analysis: Analysis) -> Table:
    rows = [
        (
            one.stage,
            *(f"{count:,}" for usage in (one.own, one.reruns) for _, count in usage),
            f"{one.own.total + one.reruns.total:,}",
        )
        for one in analysis.tokens
    ]
    columns = ("Stage", "Prompts", "Replies", "Rerun prompts", "Rerun replies", "Total")
    note = "A prompt counts in full for each sample, cached or not. Reruns count under each verdict that used them."
    counted = any(one.own.total for one in analysis.tokens)
    return Table("tokens", "Tokens spent", columns, rows if counted else (), note, main=True)


CONTROL_TABLES = (
    _twins,
    _forced,
    _distributions,
    _quotes,
    _naming,
    _outcomes,
    _detectors,
    _signatures,
    _build_reasoning_table,
    _tokens,
)
