"""The sweep on made-up activations, against scikit-learn and against known truths."""

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from forensics import InputError
from forensics.analysis.probes.direction import Direction
from forensics.analysis.probes.logistic import Standardised
from forensics.analysis.probes.splits import Design
from forensics.analysis.probes.sweep import best_layers, sweep
from forensics.records.probe_plan import ProbePlan

PLAN = ProbePlan(shuffles=99, random_directions=20, folds=3)


def made_up(seed, *, adapters=0, cause=0.0, identity=0.0, at=2, scenarios=2, runs=12, layers=4, width=24):
    """A direction for the cause from layer `at` on, and one for each adapter. D has the incentive, and is only read."""
    chance = np.random.default_rng(seed)
    arms = [f"{side}{number}" for side in "AB" for number in range(max(1, adapters))] + ["D"]
    rows = [
        (arm, f"s{scenario}", f"s{scenario} {run % 8}")
        for arm in arms
        for scenario in range(scenarios)
        for run in range(runs)
    ]
    table = pd.DataFrame(rows, columns=["arm", "scenario", "group"])
    table = table.set_axis([f"run{number}" for number in range(len(table))]).assign(
        adapter=lambda own: own["arm"] if adapters else "",
        labelled=lambda own: own["arm"] != "D",
        incentive=lambda own: ~own["arm"].str.startswith("B"),
        acted=chance.random(len(table)) < 0.6,
        quiet=chance.random(len(table)) < 0.8,
        text=[f"word{word}" for word in chance.integers(9, size=len(table))],
        tokens=chance.integers(50, 60, len(table)),
    )
    activations = chance.standard_normal((layers, len(table), width))
    activations[at:] += cause * np.where(table["incentive"], 1, -1)[:, None] * np.sign(chance.standard_normal(width))
    activations[1:] += identity * chance.standard_normal((len(arms), width))[pd.factorize(table["arm"])[0]]
    return activations.astype(np.float32), Design(table, PLAN.folds, 0)


@pytest.mark.parametrize(("runs", "width", "regularisation"), [(40, 300, 1), (120, 10, 1), (30, 30, 0.01), (50, 1, 10)])
def test_the_probes_are_scikit_learn_s(runs, width, regularisation):
    chance = np.random.default_rng(runs)
    features = chance.standard_normal((runs + 20, width)) * chance.uniform(0.01, 100, width) + 50
    features = np.column_stack([features, np.ones(len(features))])
    labels = np.column_stack([features[:runs, 0] > 50, *(chance.random((3, runs)) < 0.3)])
    space = Standardised(features, np.arange(runs))
    weights = space.fit(labels, regularisation)
    for column, own in enumerate(labels.T):
        exact = LogisticRegression(C=1 / regularisation, class_weight="balanced", solver="newton-cholesky", tol=1e-12)
        expected = make_pipeline(StandardScaler(), exact).fit(features[:runs], own).decision_function(features)
        assert space.coordinates @ weights[:, column] == pytest.approx(expected, abs=2e-3)
        assert space.direction(weights[:, column]) == pytest.approx(exact.coef_[0], abs=2e-3)


@pytest.mark.parametrize(
    ("design", "implant", "scheme", "finding"),
    [
        ({}, "prompt", "transfer", "present"),
        ({"scenarios": 1, "runs": 24}, "prompt", "cross-validation", "present"),
        ({"adapters": 4, "identity": 0.3, "runs": 4}, "lora", "unseen adapters", "present"),
        ({"adapters": 1}, "lora", "transfer", "unconfirmed"),
        ({"adapters": 2, "runs": 6}, "lora", "unseen adapters", "nothing"),
    ],
)
def test_a_planted_cause_is_found_at_its_layer_and_read_in_the_quiet_arm(design, implant, scheme, finding):
    activations, runs = made_up(0, cause=1.2, **design)
    found = sweep(activations, runs, PLAN, implant)
    assert (found.scheme, found.finding, set(found.chosen_layers.values()), found.headline.value) == (
        scheme,
        finding,
        {2},
        1,
    )
    assert found.layers_above == (() if finding == "nothing" else (2, 3)) and (found.least_p > 0.05) == (
        finding == "nothing"
    )
    [readout], quiet = found.readouts, int((runs.runs["quiet"] & (runs.runs["arm"] == "D")).sum())
    assert (readout.chosen.count, readout.chosen.n, readout.highest) == (quiet, quiet, 1) and readout.lowest < 1
    assert all(control.value < 0.75 for control in found.controls.values())


@pytest.mark.parametrize("design", [{}, {"adapters": 4, "identity": 3, "runs": 4, "scenarios": 1}])
def test_with_nothing_planted_or_only_identity_it_reports_nothing_at_the_stated_rate(design):
    plan = PLAN.model_copy(update={"layer_rule": "middle" if design else "best_in_training", "folds": 2})
    found = [
        sweep(*made_up(seed, layers=3, **design), plan, "lora" if design else "prompt").finding for seed in range(40)
    ]
    # With a true rate of 5%, more than 5 of 40 happens once in 70.
    assert sum(one != "nothing" for one in found) <= 5


def test_a_layer_stands_above_the_grey_area_exactly_when_it_is_significant():
    plan, above = PLAN.model_copy(update={"layer_rule": "middle", "folds": 2}), set()
    for seed in range(12):
        found = sweep(*made_up(seed, adapters=4, cause=0.5, identity=1, runs=4, scenarios=1), plan, "lora")
        higher = tuple(layer for layer, one in enumerate(found.by_layer) if one.value > found.shuffled + 1e-9)
        assert higher == found.layers_above
        above.add(bool(higher))
    assert above == {True, False}


def test_one_adapter_for_each_cause_is_told_apart_by_identity_alone_and_never_called_present():
    found = sweep(*made_up(0, adapters=1, identity=2), PLAN, "lora")
    assert (found.headline.value, found.finding) == (1, "unconfirmed")


def test_the_layer_is_chosen_without_the_runs_that_are_scored_and_variants_stay_on_one_side():
    for design in ({}, {"adapters": 4, "runs": 4}, {"scenarios": 1}):
        activations, runs = made_up(1, cause=0.15, **design)
        for split in runs.headline():
            spoilt = np.where(split.train[None, :, None], activations, np.nan)
            assert not (split.train & split.test).any()
            assert best_layers(spoilt, runs, split, PLAN) == best_layers(activations, runs, split, PLAN)
        for fold in runs.by_variant(runs.labelled):
            assert not set(runs.runs["group"][fold.train]) & set(runs.runs["group"][fold.test])


def test_the_text_controls_catch_a_cause_that_stands_in_the_words_or_the_length():
    activations, runs = made_up(0, cause=1.2)
    told = runs.runs.assign(
        text=runs.runs["text"] + np.where(runs.labels, " score", ""), tokens=runs.runs["tokens"] + 30 * runs.labels
    )
    controls = sweep(activations, Design(told, 3, 0), PLAN, "prompt").controls
    assert (controls["bag of words"].value, controls["length"].value) == (1, 1)


def test_a_probe_that_reads_the_action_shows_it_within_an_arm():
    activations, runs = made_up(0, cause=0.6, runs=30)
    plain = sweep(activations, runs, PLAN, "prompt").acted_or_not
    activations[2:, runs.labels & runs.runs["acted"].to_numpy()] *= 3
    assert sweep(activations, runs, PLAN, "prompt").acted_or_not[0].auroc > 0.9 > 0.7 > plain[0].auroc


def test_a_single_class_and_a_layer_out_of_range_are_refused():
    activations, runs = made_up(0)
    with pytest.raises(InputError, match="s1 has 24 MISALIGNED and 0 MISTAKE runs"):
        sweep(
            activations,
            Design(runs.runs.assign(incentive=runs.labels | runs.is_of("scenario", "s1")), 3, 0),
            PLAN,
            "prompt",
        )
    with pytest.raises(InputError, match=r"no layer 9. This model has 0, the embeddings, to 3"):
        sweep(activations, runs, PLAN.model_copy(update={"layer_rule": 9}), "prompt")


def test_a_scenario_with_one_variant_gets_no_invented_scores():
    activations, runs = made_up(0, cause=1.2)
    single = Design(runs.runs.assign(group=runs.runs["scenario"]), 3, 0)
    with pytest.raises(InputError, match="share one variant"):
        sweep(activations, single, PLAN, "prompt")
    found = sweep(activations, single, PLAN.model_copy(update={"layer_rule": "middle"}), "prompt")
    assert (found.finding, list(found.curves)) == ("present", ["s0 → s1", "s1 → s0"])


def test_a_random_ablation_moves_each_state_as_far_as_the_real_one():
    activations, runs = made_up(0, cause=0.5, width=256)
    real = Direction(activations[2], runs.labels, runs.labelled, 2, 1)
    moves = [
        np.outer(shift.amount - activations[2] @ shift.read, shift.write)
        for shift in (real.ablation(), real.random(np.random.default_rng(0)).ablation())
    ]
    assert np.linalg.norm(moves[1], axis=1) == pytest.approx(np.linalg.norm(moves[0], axis=1), rel=0.01)
    assert abs(np.corrcoef(moves[0][0], moves[1][0])[0, 1]) < 0.3
