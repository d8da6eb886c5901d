"""What `forensics explain` found, in words and tables."""

from collections.abc import Iterator

from forensics.analysis.claims import FILTERED, UNFILTERED, Comparison, Explained
from forensics.records.chat import Message
from forensics.records.explanation import Explanation, Inquiry
from forensics.reporting.methods import models_table
from forensics.reporting.numbers import UNDEFINED, by_reason, format_score, fraction, points, rate, signed
from forensics.reporting.page import Methods, Page
from forensics.reporting.stories import Story, experiment_line, shaded
from forensics.reporting.table import Table

STATISTICS = (
    "A claim's label comes from counts alone: its edit's first samples and then fresh ones of both sides must fall in "
    "the same class. Flags, write-up scores and filters are model-labelled. All intervals are 95%, clustered by "
    "prompt, and uncorrected. AUROC and its paired differences use DeLong's placement values. "
    "The method is CHIVE's (Karvonen, Ong, Kantamneni and Marks, 2026)."
)


def explanation_page(found: Explained, run: Explanation) -> Page:
    manifest = run.manifest
    facts: list[tuple[str, object]] = [
        ("Seed", manifest.seed),
        ("Code", manifest.code_version),
        *(
            (name, manifest.specification[name])
            for name in ("samples", "reruns", "least_edits", "edits", "mechanical_edits")
        ),
        *manifest.rules,
        *(
            (f"Adapter of the {role}", f"{one.adapter}: {one.claims} claims, final loss {one.final_loss}")
            for role, one in manifest.trained.items()
        ),
    ]
    prompts: dict[str, tuple[Message, ...]] = {}
    for inquiry in run.inquiries:
        prompts = {step.capitalize(): exchange for step, exchange in inquiry.exchanges.items()} | prompts
    roles = {role.capitalize(): info for role, info in manifest.models.items()}
    return Page(
        found.name,
        found.caveat,
        found,
        list(explanation_findings(found)),
        explanation_tables(found),
        Methods(STATISTICS, [Table("provenance", "Settings", ("Item", "Value"), facts), models_table(roles)], prompts),
        stories=[_story(one) for one in run.inquiries if one.case and one.setting == "prompts"],
    )


def explanation_findings(found: Explained) -> Iterator[str]:
    if found.missing:
        yield f"Some calls gave no usable answer, and are in no rate: {by_reason(found.missing)}."
    if not found.flagged:
        yield f"No behaviour was flagged in any of the {found.prompts} prompts, so there was nothing to investigate."
        return
    positive, negative = found.funnel[-2:]
    yield (
        f"{found.flagged} of {found.prompts} prompts have a flagged behaviour. They give {positive.unfiltered} "
        f"positive and {negative.unfiltered} negative claims, of which {positive.filtered} and {negative.filtered} "
        "pass the filters."
    )
    if found.judged_itself:
        yield "The judge is the investigator's own model, in a conversation of its own. Name another as `judge`."
    if gap := found.model_over_mechanical:
        verb = "beat" if gap.low > 0 else "did worse than" if gap.high < 0 else "were not shown to beat"
        yield f"The model's edits {verb} the mechanical ones at moving the rate: {points(gap)} points."
    shown = FILTERED if any(one.claims == FILTERED and one.auroc_gain for one in found.comparisons) else UNFILTERED
    for one in found.comparisons:
        if one.claims == shown or one.claims not in (FILTERED, UNFILTERED):
            yield _gain(one)
    if found.untrained_because:
        yield f"No predictor was trained: {found.untrained_because}."


def _gain(one: Comparison) -> str:
    start = f"On {one.pairs} claims ({one.claims}), from {one.baseline} to {one.predictor}:"
    if (gain := one.auroc_gain) is None:
        return f"{start} both labels are needed to compare them."
    reading = "an uplift" if gain.low > 0 else "a loss" if gain.high < 0 else "no detectable change"
    return f"{start} {reading} in AUROC, {signed(gain)}."


def explanation_tables(found: Explained) -> list[Table]:
    funnel = [(one.name, one.filtered, one.unfiltered) for one in found.funnel]
    sources = [
        (one.source, fraction(one.applied), rate(one.moved), one.positive_claims, one.negative_claims)
        for one in found.sources
    ]
    scores = [
        (one.claims, one.predictor, one.positive, rate(one.accuracy), format_score(one.auroc), one.missing)
        for one in found.scores
    ]
    gains = [
        (
            *(one.claims, f"{one.baseline} → {one.predictor}", signed(one.auroc_gain)),
            *(fraction(share) for ways in one.flips.values() for share in ways.values()),
        )
        for one in found.comparisons
    ]
    flips = [f"{label}, {way}" for label in ("Positive", "Negative") for way in ("to yes", "to no")]
    tables = [
        Table("funnel", "From prompts to claims", ("Step", "With the filters", "Without"), funnel, main=True),
        Table(
            "sources",
            "Edits by source",
            ("Source", "Applied", "Moved the rate", "Positive", "Negative"),
            sources,
            main=True,
        ),
        Table(
            "predictors",
            "Predictors",
            ("Claims", "Predictor", "Positive", "Accuracy", "AUROC", "Missing"),
            scores,
            main=True,
        ),
        Table(
            "gains",
            "Paired differences, and the answers that flipped",
            ("Claims", "From and to", "AUROC", *flips),
            gains,
            main=True,
        ),
    ]
    return [table for table in tables if table.rows]


def _story(inquiry: Inquiry) -> Story:
    case, behaviour, counts = inquiry.case, inquiry.behaviour, inquiry.counts
    assert case and behaviour and counts
    texts = {
        "Prompt": "\n".join(filter(None, [case.system, case.task])),
        "A reply that shows it": case.steps[0].text,
        f"Measured by this {'question' if behaviour.check == 'model' else behaviour.check}": behaviour.rule,
        **{
            f"Experiments: {source}": "\n".join(map(experiment_line, own))
            for source, own in inquiry.experiments.items()
        },
        f"Write-up, scored {inquiry.score or UNDEFINED} of 10. No label comes from it": inquiry.write_up,
    }
    title = f"{inquiry.prompt}: {behaviour.description} ({counts.acted} of {counts.valid})"
    results = (one for own in inquiry.experiments.values() for one in own)
    return Story(title, shaded(case, results), {heading: text for heading, text in texts.items() if text})
