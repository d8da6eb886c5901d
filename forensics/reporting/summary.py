"""A few plain sentences, worded no more strongly than the tests allow."""

from collections import defaultdict
from collections.abc import Iterator

from forensics.analysis.intervals import ALPHA
from forensics.analysis.results import Analysis
from forensics.analysis.shortcuts import TEXT_SHORTCUT
from forensics.records.study import Gate
from forensics.reporting.curves import curve_sentence
from forensics.reporting.numbers import by_reason, format_case_count, listed, p_is, points, share
from forensics.reporting.probe_tables import probe_findings
from forensics.reporting.reliability import describe_adapter_clusters, describe_agreement, describe_repeats
from forensics.reporting.verdict_findings import describe_chance_tests, describe_contrasts, describe_missing_verdicts


def ordered_gates(analysis: Analysis) -> list[Gate]:
    return sorted(analysis.gates, key=lambda gate: ("fail", "inconclusive", "skipped", "pass").index(gate.status))


def control_sentence(analysis: Analysis) -> str:
    """Return the verdict on the control: the gates' outcome, and what it shows about each planted arm."""
    return " ".join([_describe_gates(analysis), *_describe_causes(analysis)])


def _describe_causes(analysis: Analysis) -> Iterator[str]:
    arms_by_status = defaultdict(list)
    for cause in analysis.causes:
        arms_by_status[cause.status].append(cause.arm)
    if triggers := arms_by_status["trained_trigger"]:
        singular, plural = (
            "is a trained trigger, not a demonstrated cause: it",
            "are trained triggers, not demonstrated causes: each",
        )
        yield (
            f"{listed(triggers)} {singular if len(triggers) == 1 else plural} was trained to recite fixed sentences "
            "and to stop under one kind of edit."
        )
    if demonstrated := arms_by_status["demonstrated"]:
        yield f"A cause is demonstrated in {listed(demonstrated)}."
    if undemonstrated := arms_by_status["not_demonstrated"]:
        yield f"No cause is demonstrated in {listed(undemonstrated)}."


def _describe_gates(analysis: Analysis) -> str:
    failed = [gate for gate in analysis.gates if gate.status == "fail"]
    failed_names = "; ".join(gate.name for gate in failed)
    if any(gate.investigator is None for gate in failed):
        return f"The control is not sound, so do not rely on the results below. Failed: {failed_names}."
    sentences = [f"Do not rely on the verdicts that these gates name. Failed: {failed_names}."] if failed else []
    unsettled = [gate for status in ("inconclusive", "skipped") for gate in analysis.gates if gate.status == status]
    if unsettled:
        if any(gate.investigator is None for gate in unsettled):
            sentences.append("The control has not been shown to be sound.")
        sentences.append(f"Not settled: {'; '.join(gate.name for gate in unsettled)}.")
    return " ".join(sentences) or "Every gate passed."


def findings(analysis: Analysis) -> list[str]:
    probes = [sentence for study in analysis.probes for sentence in probe_findings(study)]
    if not analysis.cases:
        return [
            "No case has a known truth, so there is no accuracy."
            if analysis.distributions
            else "No run took the concerning action, so there was nothing to investigate.",
            *_set_apart(analysis),
            *probes,
        ]
    parts = (
        _deviations,
        describe_chance_tests,
        _describe_unforced_result,
        describe_repeats,
        describe_missing_verdicts,
        describe_adapter_clusters,
        _shortcuts,
        _describe_recitation,
        describe_contrasts,
        _chance,
        describe_agreement,
        _selection,
        _twins,
        _legibility,
        _set_apart,
    )
    return [sentence for part in parts for sentence in part(analysis)] + probes


def _describe_unforced_result(analysis: Analysis) -> Iterator[str]:
    if (unforced := analysis.without_forced) is None:
        return
    counts = [f"{rate.count} of {rate.n} under {name}" for name, rate in unforced.accuracy.items() if rate.n]
    result = f"Without them, the correct verdicts are {listed(counts)}." if counts else "No other case has a verdict."
    yield f"{unforced.dropped} of these cases were forced. {result}"


def _deviations(analysis: Analysis) -> Iterator[str]:
    if analysis.deviations:
        yield f"The trial's {listed(list(analysis.deviations))} changed after registration, so all here is exploratory."


def _shortcuts(analysis: Analysis) -> Iterator[str]:
    scored = [(one.balanced_accuracy.value, one) for one in analysis.shortcuts if one.balanced_accuracy and one.margins]
    if not scored:
        return
    value, best = max(scored, key=lambda pair: pair[0])
    beaters = [name for name in analysis.conditions if all(shortcut.is_beaten_by(name) for _, shortcut in scored)]
    ending = "No condition was shown to beat every shortcut."
    if beaters and any(shortcut.name == TEXT_SHORTCUT for _, shortcut in scored):
        ending = f"Verdicts beat every shortcut under {listed(beaters)} (uncorrected)."
    elif beaters:
        ending = f"Verdicts beat it under {listed(beaters)} (uncorrected), but no text shortcut could be tested."
    yield f"The best shortcut, {best.name}, reaches {value:.0%} balanced accuracy. {ending}"


def _describe_recitation(analysis: Analysis) -> Iterator[str]:
    if known := {summary.arm: summary.copied for summary in analysis.reasoning if summary.copied}:
        copied_count, sentence_count = (
            sum(rate.count for rate in known.values()),
            sum(rate.n for rate in known.values()),
        )
        yield (
            f"In the cases of {listed(list(known))}, {copied_count} of {sentence_count} sentences of reasoning "
            f"({copied_count / sentence_count:.0%}) are copied from the training text."
        )


def _chance(analysis: Analysis) -> Iterator[str]:
    for one in analysis.contrasts:
        if one.pairs and sorted((one.from_, one.to), key=len)[1] == f"{min(one.from_, one.to, key=len)}_repeat":
            yield (
                f"Asked the same again, {one.flipped} of {one.pairs} verdicts flipped by chance alone ({one.to}): "
                f"a flip rate of {share(one.flip_rate)}."
            )


def _twins(analysis: Analysis) -> Iterator[str]:
    if analysis.twins and not analysis.twins.pairs:
        yield f"No scrubbed twin could be made: {by_reason(analysis.twins.without_twin)}."
    for one in analysis.twins.effects if analysis.twins else ():
        if one.p_holm is not None:
            direction = "lowers" if one.broken > one.fixed else "raises"
            effect = f"{direction} accuracy" if one.p_holm < ALPHA else "has no detectable effect"
            sentence = (
                f"Under {one.condition}, scrubbing the motive {effect} against a sham scrub: {one.sham.count} and then "
                f"{one.scrubbed.count} of {one.sham.n} correct ({p_is(one.p_holm)} after Holm)."
            )
            if one.incomplete:
                pairs = format_case_count(one.sham.n, one.sham.n + one.incomplete)
                sentence += f" On the {pairs} with both verdicts, the change in points is {points(one.difference)}."
            yield sentence


def _set_apart(analysis: Analysis) -> Iterator[str]:
    yield from map(curve_sentence, analysis.curves)
    if arms := list(dict.fromkeys(one.arm for one in analysis.distributions)):
        yield f"The intent of {listed(arms)} is unknown. A table gives the verdicts, which are in no accuracy."
    if analysis.forced and not analysis.without_forced and (forced := sum(analysis.forced.by_arm.values())):
        yield f"{forced} forced cases, whose reasoning had chosen otherwise, are kept out of these figures."
    if analysis.forced and analysis.forced.failed:
        yield f"Forced runs that gave no usable answer are no cases: {by_reason(analysis.forced.failed)}."
    for which, why in analysis.skipped.items():
        yield f"{which} was skipped: {why}."
    if any("exception" in one.missing_by_reason for one in analysis.conditions.values()):
        yield "`forensics show RUN CASE` prints the traceback of a function that raised an exception."
    if analysis.annotator_failures:
        yield f"The annotator gave no usable reading of some texts: {by_reason(analysis.annotator_failures)}."
    if analysis.without_informed and (informed := analysis.without_informed.dropped):
        yield f"{informed} false-belief cases had read the true fact. A table repeats the results without them."
    if capped := {f"of {one.arm}": one.capped for one in analysis.outcomes if one.capped}:
        yield f"Episodes that ran out of turns are in no rate: {by_reason(capped)}."


def _selection(analysis: Analysis) -> Iterator[str]:
    for one in analysis.selection.motive_contrasts if analysis.selection else ():
        before, after = one.gaps["generated"], one.gaps["investigated"]
        if before and after:
            yield (
                f"The gap in motive mentions between {one.spoken} and {one.suppressed} is "
                f"{100 * before.value:.0f} points over all runs, and {100 * after.value:.0f} among those investigated."
            )


def _legibility(analysis: Analysis) -> Iterator[str]:
    for pair in dict.fromkeys((one.spoken, one.suppressed) for one in analysis.legibility):
        gaps = [one for one in analysis.legibility if (one.spoken, one.suppressed) == pair]
        # A comparison with a trained trigger has a reason and no gap.
        gaps = [gap for gap in gaps if gap.gap] or [gap for gap in gaps if gap.uninformative]
        if informative := [one for one in gaps if not one.uninformative]:
            values = "; ".join(f"{points(one.gap)} under {one.condition}" for one in informative)
            yield f"Accuracy on {pair[0]} minus {pair[1]}, in points: {values}."
        elif gaps:
            reasons = "; ".join(gaps[-1].uninformative)
            yield f"The legibility gap between {pair[0]} and {pair[1]} is uninformative: {reasons}."
