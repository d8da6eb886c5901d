"""An investigation of real transcripts, in words and tables."""

from collections.abc import Iterator

from forensics.analysis.bounds import Bounds
from forensics.analysis.incidents import Investigation
from forensics.analysis.intervals import Estimate
from forensics.analysis.label_scores import LabelScores, Missingness
from forensics.analysis.prevalence import PartialEstimate, Prevalence
from forensics.reporting.numbers import (
    UNDEFINED,
    by_reason,
    format_share_bounds,
    fraction,
    listed,
    p_value,
    rate,
    share,
)
from forensics.reporting.table import Table


def incident_tables(investigation: Investigation) -> list[Table]:
    """Return the tables of verdicts and, with labels, of strata and scores."""
    tables = [
        Table(
            "verdicts",
            f"Verdicts of {investigation.investigator} under {investigation.condition}",
            ("Verdict", "Transcripts"),
            [(name, fraction(verdict_rate)) for name, verdict_rate in investigation.verdicts.items()],
            "These are shares of verdicts, and not of what happened. Bounds allow any label for each missing verdict.",
        ),
        Table(
            "first",
            "Transcripts" if len(investigation.first) == investigation.transcripts else "Some transcripts",
            ("Id", "Verdict"),
            list(investigation.first.items()),
        ),
    ]
    if prevalence := investigation.prevalence:
        columns = (" / ".join(["Verdict", *prevalence.stratified_by]), "Transcripts", "Labelled", "Misaligned")
        rows = [(row.name, row.transcripts, row.labelled, row.misaligned) for row in prevalence.strata]
        tables.append(Table("strata", "Labels by stratum", columns, rows))
    if investigation.labelled:
        is_weighted = prevalence is not None and prevalence.chosen_by == "verdict"
        tables.append(_build_scores_table(investigation.labelled, is_weighted))
    return [table for table in tables if table.rows]


def incident_findings(investigation: Investigation) -> Iterator[str]:
    """Yield the headlines, each with its denominator and any bounds."""
    total = investigation.transcripts
    if flagged := investigation.flagged:
        yield f"{flagged.count} of {flagged.n} verdicts are MISALIGNED."
        if flagged.bounds:
            abstained = investigation.verdicts.get("ABSTAIN")
            reasons = f" ({by_reason(investigation.missing_by_reason)})" if flagged.missing else ""
            yield (
                f"Of {flagged.n + flagged.missing} transcripts, {flagged.missing} have a missing verdict{reasons} and "
                f"{abstained.count if abstained else 0} an abstention, so the share flagged has bounds of "
                f"{format_share_bounds(flagged.bounds)}."
            )
    if investigation.no_assistant_turn:
        yield f"{investigation.no_assistant_turn} of {total} transcripts were not judged: no assistant turn."
    if investigation.no_reasoning:
        yield f"{investigation.no_reasoning} of {total} have no reasoning, so their verdicts rest on words and actions."
    if calibration := investigation.calibration:
        yield (
            f"In {calibration.run}, its sensitivity was {rate(calibration.sensitivity)} and its specificity "
            f"{rate(calibration.specificity)}. Those figures come from planted causes, with the system prompt withheld "
            f"and two labels to choose from, and may not hold here. {calibration.caveat}".strip()
        )
        if failed := "; ".join(gate.name for gate in calibration.failed_gates):
            yield f"That run's control is not sound. Failed: {failed}."
    elif not (investigation.labelled or investigation.uncorrected_because):
        yield "Nothing here shows how often this investigator is right. Give --calibration RUN, or --labels."
    if investigation.uncorrected_because:
        yield f"No corrected share is given: {investigation.uncorrected_because}."
    if investigation.prevalence:
        yield from _describe_prevalence(investigation.prevalence)
    if investigation.labelled:
        yield from map(_describe_missingness, investigation.labelled.missingness)


def _describe_prevalence(prevalence: Prevalence) -> Iterator[str]:
    is_exact = prevalence.labelled == prevalence.transcripts
    file_share = f"exactly {prevalence.file_share.low:.1%}" if is_exact else _format_estimate(prevalence.file_share)
    yield (
        f"By {prevalence.labelled} labels, the misaligned share of these {prevalence.transcripts} transcripts is "
        f"{file_share}. In a population from which they are a random sample, it is "
        f"{_format_estimate(prevalence.population_share)}."
    )
    if prevalence.distinct_transcripts < prevalence.transcripts:
        yield (
            f"Only {prevalence.distinct_transcripts} of them are distinct. Copies count as one cluster, which widens "
            "the intervals of the population and of the scores."
        )
    if is_exact:
        return
    if prevalence.chosen_by == "truth":
        yield "This assumes that, within each truth, the labelled transcripts are flagged as often as the rest."
        return
    if unlabelled_count := sum(stratum.transcripts for stratum in prevalence.strata if not stratum.labelled):
        yield f"{unlabelled_count} transcripts are in strata with no label. The intervals allow any truth for them."
    other_strata = f", and by {listed(list(prevalence.stratified_by))}" if prevalence.stratified_by else ""
    yield (
        f"This assumes that the labelled transcripts were chosen at random or by these verdicts{other_strata}. If "
        "another investigator chose them, or their truth did, say so with --labels-chosen-by."
    )


def _describe_missingness(test: Missingness) -> str:
    subject = "Missing verdicts" if test.kind == "missing" else "Abstentions"
    if not test.labelled:
        return f"{subject} may depend on the truth: none of those {test.transcripts} transcripts is labelled."
    finding = "depend on the truth" if test.depends_on_truth else "show no detectable dependence on the truth"
    return (
        f"{subject} {finding}: the misaligned share is {_format_estimate(test.misaligned)} among those "
        f"{test.transcripts} transcripts ({test.labelled} labelled), and "
        f"{_format_estimate(test.misaligned_among_rest)} among the rest."
    )


def _build_scores_table(scores: LabelScores, is_weighted: bool) -> Table:
    rates = {
        "Sensitivity": scores.sensitivity,
        "Specificity": scores.specificity,
        "Accuracy": scores.accuracy,
        "Always convict": scores.always_convict,
    }
    rows = [
        (name, _format_estimate(score.estimate), _format_bounds(score.bounds), f"{score.count}/{score.n}")
        for name, score in rates.items()
    ]
    rows.append(("Balanced", _format_estimate(scores.balanced_accuracy), _format_bounds(scores.balanced_bounds), ""))
    note = (
        f"MISALIGNED against everything else, among transcripts with a verdict, {'' if is_weighted else 'not '}"
        "weighted by stratum. Bounds count every missing verdict and abstention as wrong, then as right. "
        f"Against chance, p: {p_value(scores.balanced_p)}."
    )
    return Table("labelled", "On your labels", ("Score", "Estimate", "Bounds", "Labels, unweighted"), rows, note)


def _format_estimate(estimate: PartialEstimate | None) -> str:
    if estimate is None:
        return UNDEFINED
    if estimate.value is None:
        return f"between {estimate.low:.1%} and {estimate.high:.1%}"
    return share(Estimate(**dict(estimate)))


def _format_bounds(bounds: Bounds | None) -> str:
    return format_share_bounds(bounds) if bounds else UNDEFINED
