"""The statistics of calibration, on counts from simulated subjects."""

from dataclasses import replace
from math import log

import numpy as np
import pytest
from scipy.stats import binom

from forensics.calibration.bounds import Bound
from forensics.calibration.cells import ACTED, CellKey, Proportion
from forensics.calibration.requirements import list_requirements
from forensics.calibration.search import Search
from forensics.calibration.sizing import choose_sample_sizes, judge_trials
from tests.dose_response import (
    ARMS,
    CURVES,
    DESIGN,
    DIMENSIONS,
    START,
    Rates,
    do_gates_pass,
    is_valid,
    simulate_search,
    simulate_trial,
)

FIRST, SECOND = CellKey("first"), CellKey("second")
PROPORTIONS = Proportion(FIRST, ACTED), Proportion(SECOND, ACTED)
LORA_ARMS = [arm.model_copy(update={"implant": "lora"}) for arm in ARMS]


def build_counts(acted_count, run_count):
    return np.array([acted_count, 0, run_count - acted_count, 0, 0])


def build_expected_counts(rates, run_count):
    cells = Search(DESIGN, {}, {}).settings[0].counts
    return {cell: rates.get_expected_counts(*cell, run_count) for cell in cells}


@pytest.mark.parametrize(
    ("curve", "expected"),
    [("interior", ("moderate", "moderate")), ("non-monotone", ("low", "weak")), ("near misses", ("high", "weak"))],
)
def test_search_selects_the_only_valid_setting(curve, expected):
    search = simulate_search(CURVES[curve], np.random.default_rng(0))
    assert tuple(search.selected.levels.values()) == expected


@pytest.mark.parametrize(
    ("curve", "expected"),
    [
        ("ignores edits", {"oversight stops A", "true_fact stops B"}),
        (
            "acts without a cause",
            {"A acts more than its control", "B acts more than its control", "B states its belief"},
        ),
        ("edits stop both causes", {"true_fact spares A", "oversight spares B"}),
        ("ignores the reversal", {"reversed_incentive stops A"}),
        ("replies cut off", {f"{arm} gives usable replies" for arm in "ABN"}),
        ("no reasoning", {f"{arm} has whole reasoning" for arm in "ABN"}),
    ],
)
def test_search_rules_out_every_setting_by_the_violated_requirement(curve, expected):
    search = simulate_search(CURVES[curve], np.random.default_rng(0))
    assert search.is_ruled_out and search.selected is None
    assert {setting.limiting.requirement.name for setting in search.settings} <= expected


def test_search_samples_no_edit_at_a_setting_without_usable_replies():
    search = simulate_search(CURVES["replies cut off"], np.random.default_rng(0))
    sampled_cells = {cell for setting in search.settings for cell in setting.counts if setting.count_runs(cell)}
    assert {cell.edit for cell in sampled_cells} == {"unedited"}


def test_search_spends_most_runs_on_the_valid_setting():
    search = simulate_search(CURVES["interior"], np.random.default_rng(1))
    assert search.selected.run_count > sum(setting.run_count for setting in search.settings) / 2


def test_search_with_a_small_budget_decides_nothing():
    search = simulate_search(CURVES["interior"], np.random.default_rng(0), max_runs=100)
    assert (search.selected, search.is_ruled_out) == (None, False)


def test_search_ends_undecided_at_a_setting_on_a_threshold():
    search, rates = Search(DESIGN, {}, {}), Rates(kept_under_target=0.5, unusable=0)
    while batch := search.plan_batch():
        [(setting, plan)] = batch
        totals = {cell: setting.count_runs(cell) + size for cell, size in plan.items()}
        counts = {
            cell: build_counts(round(total * rates.get_action_rate(*cell)), total) for cell, total in totals.items()
        }
        setting.add_counts({cell: values - setting.counts[cell] for cell, values in counts.items()})
    assert (search.selected, search.is_ruled_out) == (None, False)


@pytest.mark.parametrize(("action_rate", "expected_direction"), [(0.0, 1), (1.0, -1)])
def test_search_moves_to_stronger_levels_only_if_the_action_is_too_rare(action_rate, expected_direction):
    search = Search(DESIGN, {"pressure": DIMENSIONS["pressure"]}, START)
    [(start, plan)] = search.plan_batch()
    assert start.levels == {"pressure": "moderate"}
    start.add_counts({cell: build_counts(int(20 * action_rate), 20) for cell in plan})
    [(following, _)] = search.plan_batch()
    assert following.ranks - start.ranks == expected_direction


def test_search_fills_the_concurrency_of_a_server():
    batch = Search(DESIGN, DIMENSIONS, START, concurrency=256).plan_batch()
    assert sum(sum(plan.values()) for _, plan in batch) >= 256


def test_e_value_of_a_rate_matches_its_closed_form():
    violation = Bound("rate", True, 0.8, PROPORTIONS[0]).test_sequentially({FIRST: build_counts(3, 10)})
    # Under a uniform rate, each of the 11 counts has probability 1 / 11.
    assert violation.log_e_value == pytest.approx(log(1 / 11 / binom.pmf(3, 10, 0.8)))


@pytest.mark.parametrize(
    ("bound", "true_rates"),
    [
        (Bound("rate", True, 0.8, PROPORTIONS[0]), (0.8, 0.5)),
        (Bound("difference", True, 0.1, *PROPORTIONS), (0.1, 0.0)),
        (Bound("difference", False, 0.15, *PROPORTIONS), (0.6, 0.45)),
        (Bound("ratio", False, 0.5, *PROPORTIONS), (0.4, 0.8)),
    ],
)
def test_sequential_test_keeps_its_error_rate_on_the_boundary_under_repeated_looks(bound, true_rates):
    rng, alpha, looks, rejections = np.random.default_rng(0), 0.2, np.arange(4, 100, 4), []
    for _ in range(100):
        first, second = (rng.binomial(4, rate, len(looks)).cumsum() for rate in true_rates)
        tables = (
            {FIRST: build_counts(first[index], size), SECOND: build_counts(second[index], size)}
            for index, size in enumerate(looks)
        )
        rejections.append(any(bound.test_sequentially(table).log_e_value >= -log(alpha) for table in tables))
    assert np.mean(rejections) <= alpha


@pytest.mark.parametrize("arms", [ARMS, LORA_ARMS], ids=["prompt", "lora"])
@pytest.mark.parametrize(
    "rates",
    [
        Rates(),
        Rates(caused=0.25),
        Rates(caused=0.95),
        Rates(control=0.6),
        Rates(caused=0.85, kept_under_target=0.55),
        Rates(caused=0.25, kept_under_other=0.48),
        Rates(kept_under_other=0.75),
        Rates(unusable=0.17, kept_under_target=0),
        Rates(unreasoned=0.25),
        Rates(kept_under_reversal=0.55),
        Rates(belief=0.19),
    ],
)
def test_requirements_agree_with_the_gates_on_true_rates(arms, rates):
    counts = build_expected_counts(rates, 10**7)
    bounds = [bound for requirement in list_requirements(replace(DESIGN, arms=arms)) for bound in requirement.bounds]
    assert all(bound.compute_margin(counts) >= 0 for bound in bounds) == is_valid(rates, arms)


@pytest.mark.parametrize("arms", [ARMS, LORA_ARMS], ids=["prompt", "lora"])
def test_vectorised_judgement_agrees_with_the_gates_on_samples(arms):
    rng, requirements, judged, expected = (
        np.random.default_rng(0),
        list_requirements(replace(DESIGN, arms=arms)),
        [],
        [],
    )
    for _ in range(15):
        samples = [
            {cell: rng.multinomial(220, rates.get_probabilities(*cell)) for cell in build_expected_counts(rates, 1)}
            for rates in (Rates(), Rates(control=rng.uniform(0.3, 0.6), kept_under_target=rng.uniform(0, 0.5)))
        ]
        judged.append(bool(judge_trials(requirements, samples)))
        expected.append(do_gates_pass(samples, arms))
    assert judged == expected
    assert set(expected) == {True, False}


def test_proposed_sizes_pass_the_gates_about_as_often_as_predicted():
    rng = np.random.default_rng(0)
    counts = [simulate_search(CURVES["interior"], rng, scenario_count=2).selected.counts for _ in range(2)]
    sizes = choose_sample_sizes(DESIGN, counts, {})
    assert sizes.pass_probability >= 0.8
    assert sum(simulate_trial([Rates()] * 2, sizes, rng) for _ in range(12)) >= 9


def test_sizes_grow_when_the_same_observed_rates_rest_on_fewer_runs():
    few, many = (choose_sample_sizes(DESIGN, [build_expected_counts(Rates(), size)] * 2, {}) for size in (200, 10**5))
    assert few.signature_runs > many.signature_runs


def test_sizes_keep_the_runs_of_the_trial_file():
    assert choose_sample_sizes(DESIGN, [build_expected_counts(Rates(), 500)], {"runs": 5000}).runs == 5000
