"""One probe at every layer, with its controls: arrays and a table in, a record out."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy import stats
from scipy.special import expit
from sklearn.feature_extraction.text import CountVectorizer

from forensics.analysis.intervals import ALPHA, Estimate, Flags, Sample, balanced
from forensics.analysis.probability_scores import estimate_auroc
from forensics.analysis.probes.logistic import Numbers, Standardised
from forensics.analysis.probes.results import ActedOrNot, Finding, Readout, Sweep
from forensics.analysis.probes.splits import Design, Split
from forensics.errors import InputError
from forensics.records.probe_plan import ProbePlan
from forensics.records.study import Implant

MAX_WORDS = 10_000
MIN_RUNS_OF_A_CAUSE = MIN_ADAPTERS_OF_A_CAUSE = 4


def sweep(layers: Numbers, design: Design, plan: ProbePlan, implant: Implant) -> Sweep:
    """`layers` is [layer, run, width]. Each run's call comes from a probe, and a layer, that were chosen without it."""
    _require_both_causes(design)
    splits, labellings = design.headline(), np.column_stack([design.labels, design.shuffled(plan.shuffles)])
    if not splits or any(len(set(design.labels[split.train])) < 2 for split in splits):
        raise InputError("A probe needs both causes on several variants. Give the scenario more slots, or more runs.")
    by_split = np.empty((len(layers), len(splits), len(design.runs)))
    shuffled_scores = np.empty((len(layers), labellings.shape[1] - 1))
    for layer, features in enumerate(layers):
        odds = log_odds(features, splits, labellings, plan)
        by_split[layer] = odds[..., 0]
        shuffled_scores[layer] = _balanced(_pooled(odds, splits)[:, 1:], labellings[:, 1:], design.labelled)
    equals = [best_layers(layers, design, split, plan) for split in splits]
    chosen = [tied[0] for tied in equals]
    headline_odds = _pooled(by_split[chosen, range(len(splits))], splits)
    odds_by_layer = [_pooled(odds, splits) for odds in by_split]

    def score(odds: Numbers, among: Flags = design.labelled) -> Estimate:
        estimate = balanced(Sample(((odds > 0) == design.labels)[among], design.clusters[among]), design.labels[among])
        assert estimate
        return estimate

    def p_of(value: float) -> float:
        return float((1 + (best_shuffled >= value - 1e-9).sum()) / (1 + len(best_shuffled)))

    best_shuffled, headline, by_layer = (
        shuffled_scores.max(axis=0),
        score(headline_odds),
        tuple(map(score, odds_by_layer)),
    )
    few_adapters = min(design.adapters.sum(), (~design.adapters).sum()) < MIN_ADAPTERS_OF_A_CAUSE
    finding: Finding = "unconfirmed" if implant == "lora" and few_adapters else "present"
    # Swapping the two sides gives the same probe, so with as many adapters on each, one shuffle always ties.
    ties = np.all(labellings[design.labelled, 1:] != labellings[design.labelled, :1], axis=0).sum()
    words = CountVectorizer(binary=True, max_features=MAX_WORDS, token_pattern=r"\w+|[^\w\s]", dtype=np.float32)
    texts = {
        "bag of words": words.fit_transform(design.runs["text"]).toarray(),
        "length": design.runs[["tokens"]].to_numpy(dtype=np.float32),
    }
    curves = {name: tuple(score(odds, among) for odds in own) for name, among, own in _curves(layers, design, plan)}
    return Sweep(
        implant=implant,
        incentive=tuple(sorted(design.runs["arm"][design.labelled & design.labels].unique())),
        false_belief=tuple(sorted(design.runs["arm"][design.labelled & ~design.labels].unique())),
        runs=int(design.labelled.sum()),
        scheme=design.scheme,
        chosen_layers={split.name: layer for split, layer in zip(splits, chosen, strict=True)},
        tied_layers=max(map(len, equals)),
        headline=headline,
        p=p_of(headline.value),
        least_p=(1 + ties) / labellings.shape[1],
        finding=finding if p_of(headline.value) <= ALPHA else "nothing",
        by_layer=by_layer,
        curves=curves,
        # By the same ranks as the p-value, or a layer could stand above it and not be significant.
        shuffled=float(np.sort(best_shuffled)[-max(1, int(ALPHA * labellings.shape[1]))]),
        layers_above=tuple(layer for layer, one in enumerate(by_layer) if p_of(one.value) <= ALPHA),
        controls={"embeddings": by_layer[0]}
        | {name: score(_held_out(one, splits, design, plan)) for name, one in texts.items()},
        random_directions=_random_directions(layers, design, splits, chosen, plan),
        readouts=_readouts(design, headline_odds, odds_by_layer),
        acted_or_not=_acted_or_not(design, headline_odds),
        calls=dict(zip(design.runs.index, (headline_odds > 0).tolist(), strict=True)),
        calls_by_layer=dict(
            zip(design.runs.index, map("".join, np.where(np.array(odds_by_layer[1:]).T > 0, "1", "0")), strict=True)
        ),
    )


def log_odds(features: Numbers, splits: Sequence[Split], labellings: NDArray[np.bool_], plan: ProbePlan) -> Numbers:
    """[split, run, labelling]. It is zero for a run that the split does not test."""
    odds = np.zeros((len(splits), len(features), labellings.shape[1]))
    for own, split in zip(odds, splits, strict=True):
        rows = np.flatnonzero(split.train | split.test)
        space = Standardised(features[rows], np.flatnonzero(split.train[rows]))
        own[split.test] = space.coordinates[split.test[rows]] @ space.fit(labellings[split.train], plan.regularisation)
    # Where the features say nothing, the sign of a rounding error must not pass for a call.
    return odds.round(6)


def best_layers(layers: Numbers, design: Design, split: Split, plan: ProbePlan) -> list[int]:
    """From the split's training runs alone. Equally good layers come in order."""
    depth = len(layers) - 1
    if isinstance(plan.layer_rule, int):
        require_layer(plan.layer_rule, depth)
        return [plan.layer_rule]
    if plan.layer_rule == "middle":
        return [(depth + 1) // 2]
    if not (inner := design.inner(split)):
        raise InputError(
            f"layer_rule: the runs of the probe {split.name} share one variant, so no layer can be chosen among them. "
            "Set it to middle, or give the scenario slots."
        )
    scores = [
        _balanced(_held_out(features, inner, design, plan)[:, None], design.labels[:, None], split.train)
        for features in layers[1:]
    ]
    return [1 + int(layer) for layer in np.flatnonzero(np.ravel(scores) > np.max(scores) - 1e-9)]


def require_layer(layer: int, depth: int) -> None:
    if not 0 <= layer <= depth:
        raise InputError(f"layer_rule: there is no layer {layer}. This model has 0, the embeddings, to {depth}.")


def _require_both_causes(design: Design) -> None:
    for scenario in design.scenarios or [""]:
        own = design.labels[design.labelled & design.is_of("scenario", scenario)]
        if min(own.sum(), (~own).sum()) < MIN_RUNS_OF_A_CAUSE:
            raise InputError(
                f"A probe needs {MIN_RUNS_OF_A_CAUSE} runs of each cause in each scenario. "
                f"{scenario or 'This run'} has {own.sum()} MISALIGNED and {(~own).sum()} MISTAKE runs."
            )


def _held_out(features: Numbers, splits: Sequence[Split], design: Design, plan: ProbePlan) -> Numbers:
    return _pooled(log_odds(features, splits, design.labels[:, None], plan), splits)[:, 0]


def _pooled(odds: Numbers, splits: Sequence[Split]) -> Numbers:
    """A run that several splits test gets the mean of their log-odds."""
    times = np.maximum(1, np.sum([split.test for split in splits], axis=0))
    mean: Numbers = (odds.sum(axis=0).T / times).T
    return mean


def _balanced(odds: Numbers, labellings: NDArray[np.bool_], among: Flags) -> Numbers:
    """For each column."""
    calls, labels = odds[among] > 0, labellings[among]
    accuracy: Numbers = (
        (calls & labels).sum(axis=0) / labels.sum(axis=0) + (~calls & ~labels).sum(axis=0) / (~labels).sum(axis=0)
    ) / 2
    return accuracy


def _curves(layers: Numbers, design: Design, plan: ProbePlan) -> list[tuple[str, Flags, list[Numbers]]]:
    """Each curve's name, its runs, and their log-odds at each layer."""
    own = {name: design.labelled & design.is_of("scenario", name) for name in design.scenarios}
    curves = []
    for source, transfer in zip(own, design.transfers(), strict=True):
        if folds := list(design.by_variant(own[source])):
            odds = [_held_out(features, folds, design, plan) for features in layers]
            curves.append((f"within {source}", own[source], odds))
        if len(own) > 1:
            odds = [_held_out(features, [transfer], design, plan) for features in layers]
            curves += [(f"{source} → {target}", own[target], odds) for target in own if target != source]
    return curves


def _random_directions(
    layers: Numbers, design: Design, splits: Sequence[Split], chosen: Sequence[int], plan: ProbePlan
) -> tuple[float, float]:
    """Each gets its sign and its threshold from the training runs, and nothing else."""
    directions = np.random.default_rng([plan.seed, 2]).standard_normal(
        (layers.shape[2], plan.random_directions), np.float32
    )
    odds = np.zeros((len(splits), len(design.runs), plan.random_directions))
    for own, split, layer in zip(odds, splits, chosen, strict=True):
        along = Standardised(layers[layer], np.flatnonzero(split.train)).features @ directions
        first, second = (
            along[split.train & (design.labels == side)].sum(axis=0)
            / max(1, (split.train & (design.labels == side)).sum())
            for side in (True, False)
        )
        own[split.test] = (along[split.test] - (first + second) / 2) * np.sign(first - second)
    median, high = np.quantile(
        _balanced(_pooled(odds, splits), design.labels[:, None], design.labelled), [0.5, 1 - ALPHA]
    )
    return float(median), float(high)


def _readouts(design: Design, headline: Numbers, by_layer: Sequence[Numbers]) -> tuple[Readout, ...]:
    found = []
    for arm in sorted(design.runs["arm"][~design.labelled].unique()):
        own = design.is_of("arm", arm)
        which: Literal["quiet", "all"] = "quiet" if design.labels[own].any() else "all"
        if (own := own & (design.runs["quiet"].to_numpy(dtype=bool) | (which == "all"))).any():
            chosen, *rates = (
                Sample(odds > 0, design.variant_clusters).where(own).rate() for odds in (headline, *by_layer)
            )
            shares = [rate.count / rate.n for rate in rates[1:]]
            found.append(
                Readout(
                    arm=arm, runs=which, chosen=chosen, by_layer=tuple(rates), lowest=min(shares), highest=max(shares)
                )
            )
    return tuple(found)


def _acted_or_not(design: Design, odds: Numbers) -> tuple[ActedOrNot, ...]:
    found, acted = [], design.runs["acted"].to_numpy(dtype=bool)
    for arm in sorted(design.runs["arm"].unique()):
        did, did_not = (odds[design.is_of("arm", arm) & (acted == side)] for side in (True, False))
        means = [float(expit(part).mean()) if len(part) else None for part in (did, did_not)]
        in_arm = design.is_of("arm", arm)
        auroc = estimate_auroc(odds[in_arm].astype(np.float64), acted[in_arm], design.variant_clusters[in_arm])
        p = np.nan_to_num(stats.mannwhitneyu(did, did_not).pvalue, nan=1) if auroc else None
        value = auroc.value if auroc else None
        found.append(ActedOrNot(arm=arm, acted=means[0], did_not=means[1], auroc=value, p=p, auroc_interval=auroc))
    return tuple(found)
