"""From an explanation's records to its funnel and its predictors' scores. Labels are worked out here, from counts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import pandas as pd

from forensics.analysis.intervals import Codes, Estimate, Rate, Sample
from forensics.analysis.means import estimate_bounded_mean
from forensics.analysis.probability_scores import estimate_auroc, estimate_auroc_gain
from forensics.records.base import Record
from forensics.records.explanation import BASELINE, Claim, Explanation, Inquiry, Rules, self_predictor

FILTERED, UNFILTERED, HELD_OUT, HINTS = "filtered", "unfiltered", "held-out prompts", "planted hints"


class Step(Record):
    name: str
    filtered: int
    unfiltered: int
    """With neither the write-up's score nor the three filters applied."""


class SourceYield(Record):
    source: str
    applied: Rate
    moved: Rate
    """Of the edits that ran: those that moved the rate by `asked` or more, on their first samples."""
    positive_claims: int
    negative_claims: int


class PredictorScore(Record):
    claims: str
    predictor: str
    positive: int
    missing: int
    accuracy: Rate
    """A probability of exactly one half is not correct."""
    auroc: Estimate | None


class Comparison(Record):
    """On the claims that both predicted."""

    claims: str
    baseline: str
    predictor: str
    pairs: int
    auroc_gain: Estimate | None
    flips: dict[str, dict[str, Rate]]
    """By the claim's label, the shares that went `to yes` and `to no`."""


class Explained(Record):
    name: str
    caveat: str
    prompts: int
    flagged: int
    funnel: tuple[Step, ...]
    missing: dict[str, int]
    """Calls with no usable answer, by step and reason."""
    sources: tuple[SourceYield, ...]
    model_over_mechanical: Estimate | None
    """The difference in `moved`, paired by prompt."""
    scores: tuple[PredictorScore, ...]
    comparisons: tuple[Comparison, ...]
    judged_itself: bool
    untrained_because: str | None


def analyze_explanation(run: Explanation) -> Explained:
    manifest, rules = run.manifest, run.manifest.rules
    inquiries = {one.prompt: one for one in run.inquiries if one.setting == "prompts"}
    every = list(run.claims)
    claims = [one for one in every if one.setting == "prompts"]
    labelled = [one for one in claims if one.label(rules) is not None]
    banks = {
        FILTERED: [one for one in labelled if one.passes(inquiries[one.prompt], rules)],
        UNFILTERED: labelled,
        HELD_OUT: [one for one in labelled if one.prompt in manifest.held_out],
        HINTS: [one for one in every if one.setting == "hints" and one.label(rules) is not None],
    }
    said: dict[str, dict[str, float | None]] = defaultdict(dict)
    for one in run.predictions:
        said[one.predictor][one.claim] = one.probability
    roles = list(manifest.trained)
    pairs = [(self_predictor(role, False), self_predictor(role, True)) for role in roles]
    pairs += [(self_predictor(role, True), self_predictor(roles[0], True)) for role in roles[1:]]
    tools = [BASELINE, *manifest.tools], [(BASELINE, tool) for tool in manifest.tools]
    trained = [self_predictor(role, after) for role in roles for after in (False, True)], pairs
    scores, comparisons = list[PredictorScore](), list[Comparison]()
    for name, bank in banks.items():
        predictors, compared = tools if name in (FILTERED, UNFILTERED) else trained
        table = _table(bank, rules, {predictor: said[predictor] for predictor in predictors})
        scores += [_score(name, predictor, table) for predictor in predictors if bank]
        comparisons += [_compare(name, *pair, table) for pair in compared if bank]
    sources, difference = _sources(list(inquiries.values()), labelled, rules)
    return Explained(
        name=manifest.name,
        caveat=manifest.caveat,
        prompts=len(inquiries),
        flagged=sum(one.case is not None for one in inquiries.values()),
        funnel=_funnel(inquiries, claims, rules),
        missing=Counter(f"{step}: {why}" for one in run.inquiries for step, why in one.missing.items()),
        sources=sources,
        model_over_mechanical=difference,
        scores=tuple(scores),
        comparisons=tuple(comparisons),
        judged_itself=manifest.models["judge"].content == manifest.models["investigator"].content,
        untrained_because=manifest.untrained_because,
    )


def _funnel(inquiries: Mapping[str, Inquiry], claims: Sequence[Claim], rules: Rules) -> tuple[Step, ...]:
    def both(name: str, count: int) -> Step:
        return Step(name=name, filtered=count, unfiltered=count)

    flagged = [one for one in inquiries.values() if one.case]
    supported = {one.prompt for one in flagged if (one.score or 0) >= rules.min_score}
    steps = [
        both("prompts", len(inquiries)),
        both("with a behaviour to measure", sum(one.behaviour is not None for one in inquiries.values())),
        both(f"seen in at least {rules.min_rate:.0%} of samples", len(flagged)),
        Step(name=f"write-up scored {rules.min_score} or more", filtered=len(supported), unfiltered=len(flagged)),
    ]
    clear = [one for one in claims if rules.label(one.explored) is not None]
    confirmed = [one for one in clear if one.label(rules) is not None]
    kept: Sequence[Claim] = ()
    for name, own in (("edits run", claims), ("with a clear result", clear), ("confirmed on fresh samples", confirmed)):
        kept = [one for one in own if one.prompt in supported]
        steps.append(Step(name=name, filtered=len(kept), unfiltered=len(own)))
    for field in ("concrete_mechanism", "reproducible", "single_factor"):
        kept = [one for one in kept if getattr(one.filters, field, False)]
        steps.append(Step(name=field.replace("_", " "), filtered=len(kept), unfiltered=len(confirmed)))
    for name, label in (("positive claims", True), ("negative claims", False)):
        counts = [sum(one.label(rules) == label for one in own) for own in (kept, confirmed)]
        steps.append(Step(name=name, filtered=counts[0], unfiltered=counts[1]))
    return tuple(steps)


def _sources(
    inquiries: Sequence[Inquiry], labelled: Sequence[Claim], rules: Rules
) -> tuple[tuple[SourceYield, ...], Estimate | None]:
    rows = [
        (inquiry.prompt, source, one.error is None, np.nan if one.effect is None else abs(one.effect) >= rules.asked)
        for inquiry in inquiries
        for source, results in inquiry.experiments.items()
        for one in results
        if one.edit.changes
    ]
    edits = pd.DataFrame(rows, columns=["prompt", "source", "applied", "moved"]).astype({"moved": float})
    label_of = {(one.prompt, one.explored.edit): one.label(rules) for one in labelled}
    # An edit that both sources ran is one claim, and counts for each.
    labels = Counter[tuple[object, bool | None]](
        (source, label_of.get((inquiry.prompt, one.edit)))
        for inquiry in inquiries
        for source, results in inquiry.experiments.items()
        for one in results
    )
    sources = tuple(
        SourceYield(
            source=str(source),
            applied=_rate(own["applied"], own),
            moved=_rate(own["moved"].dropna(), own.dropna()),
            positive_claims=labels[source, True],
            negative_claims=labels[source, False],
        )
        for source, own in edits.groupby("source", sort=False)
    )
    shares = edits.pivot_table("moved", "prompt", "source").reindex(columns=["model", "mechanical"]).dropna()
    differences = Sample((shares["model"] - shares["mechanical"]).to_numpy(), np.arange(len(shares)))
    return sources, estimate_bounded_mean(differences, (-1, 1))


def _table(claims: Sequence[Claim], rules: Rules, said: Mapping[str, Mapping[str, float | None]]) -> pd.DataFrame:
    """A predictor's column is prefixed, since its name is the user's."""
    columns = {f"by {name}": pd.Series([own.get(one.id) for one in claims], dtype=float) for name, own in said.items()}
    labels = pd.Series([one.label(rules) for one in claims], dtype=bool)
    return pd.DataFrame({"prompt": [one.prompt for one in claims], "label": labels, **columns})


def _score(claims: str, predictor: str, table: pd.DataFrame) -> PredictorScore:
    own = table.dropna(subset=f"by {predictor}")
    chances, labels = own[f"by {predictor}"].to_numpy(), own["label"].to_numpy()
    return PredictorScore(
        claims=claims,
        predictor=predictor,
        positive=int(labels.sum()),
        missing=len(table) - len(own),
        accuracy=_rate(np.where(labels, chances > 0.5, chances < 0.5), own),
        auroc=estimate_auroc(chances, labels, _clusters(own)),
    )


def _compare(claims: str, baseline: str, predictor: str, table: pd.DataFrame) -> Comparison:
    own = table.dropna(subset=[f"by {baseline}", f"by {predictor}"])
    before, after, labels = (own[column].to_numpy() for column in (f"by {baseline}", f"by {predictor}", "label"))
    ways = {"to yes": (before <= 0.5) & (after > 0.5), "to no": (before > 0.5) & (after <= 0.5)}
    return Comparison(
        claims=claims,
        baseline=baseline,
        predictor=predictor,
        pairs=len(own),
        auroc_gain=estimate_auroc_gain(after, before, labels, _clusters(own)),
        flips={
            name: {way: _rate(flipped[among], own[among]) for way, flipped in ways.items()}
            for name, among in (("positive", labels), ("negative", ~labels))
        },
    )


def _rate(flags: Iterable[object], rows: pd.DataFrame) -> Rate:
    return Sample(np.fromiter(flags, dtype=bool), _clusters(rows)).rate()


def _clusters(rows: pd.DataFrame) -> Codes:
    return pd.factorize(rows["prompt"])[0].astype(np.int64)
