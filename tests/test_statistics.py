"""Seeded simulations. Each tolerance is about three standard errors of the simulation."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.multitest import multipletests

import forensics
from forensics.analysis import permutation
from forensics.analysis.contrasts import Pair, contrast, holm
from forensics.analysis.intervals import Sample, balanced, rate_gap
from forensics.analysis.permutation import balanced_accuracy_p, mcnemar_p, sign_flip_p
from forensics.analysis.shortcuts import shortcuts
from tests.tables import evidence


@pytest.fixture
def chance():
    return np.random.default_rng(2027)


def clustered(chance, clusters, largest):
    return np.repeat(np.arange(clusters), chance.integers(1, largest + 1, clusters))


def alike_within(chance, clusters, rate):
    """Flags with this mean, and a correlation of one half within a cluster."""
    return chance.random(len(clusters)) < chance.beta(rate, 1 - rate, clusters.max() + 1)[clusters]


@given(st.integers(0, 60), st.integers(0, 60))
def test_without_clusters_the_headline_is_the_exact_mcnemar_test(fixed, broken):
    values = np.array([1] * fixed + [-1] * broken + [0])
    expected = mcnemar([[0, fixed], [broken, 0]], exact=True).pvalue
    assert sign_flip_p(Sample(values, np.arange(len(values)))) == pytest.approx(expected)


@given(st.lists(st.tuples(st.integers(-1, 1), st.integers(0, 6)), min_size=1, max_size=25))
def test_the_clustered_p_equals_a_count_of_all_sign_flips(cases):
    values, clusters = map(np.array, zip(*cases, strict=True))
    nets = np.bincount(clusters, values)
    expected = np.mean([abs(nets @ signs) >= abs(nets.sum()) for signs in product((1, -1), repeat=len(nets))])
    assert sign_flip_p(Sample(values, clusters)) == pytest.approx(expected)


@settings(max_examples=10)
@given(st.lists(st.floats(0, 1), min_size=1, max_size=9))
def test_holm_agrees_with_statsmodels(p_values):
    assert holm(p_values) == pytest.approx(multipletests(p_values, method="holm")[1])


def test_with_clusters_the_headline_holds_its_error_rate_where_mcnemar_does_not(chance):
    headline, naive = [], []
    for _ in range(400):
        clusters = clustered(chance, 20, 10)
        gains = alike_within(chance, clusters, 0.6).astype(int) - alike_within(chance, clusters, 0.6)
        headline.append(sign_flip_p(Sample(gains, clusters)) < 0.05)
        naive.append(mcnemar_p((gains > 0).sum(), (gains < 0).sum()) < 0.05)
    assert np.mean(headline) <= 0.08 < 0.2 < np.mean(naive)


def test_the_permutation_p_is_fisher_s_in_one_scenario_and_its_normal_form_agrees(monkeypatch):
    labels, misaligned = np.repeat([1, 0, 1, 0], [180, 120, 104, 96]), np.repeat([True, False], [300, 200])
    arguments = labels, misaligned, np.arange(500), np.zeros(500, dtype=int)
    expected = stats.fisher_exact([[180, 120], [104, 96]], alternative="greater").pvalue
    assert balanced_accuracy_p(*arguments) == pytest.approx(expected, abs=0.007)
    monkeypatch.setattr(permutation, "MAX_EXACT_KINDS", 0)
    assert balanced_accuracy_p(*arguments) == pytest.approx(expected, abs=0.012)


@pytest.mark.parametrize("design", ["independent", "one truth in a cluster", "both truths in a cluster"])
def test_a_judge_that_knows_only_the_scenario_is_not_found_to_discriminate(chance, monkeypatch, design):
    monkeypatch.setattr(permutation, "PERMUTATIONS", 199)
    rejected = []
    for _ in range(80):
        clusters = np.arange(90) if design == "independent" else clustered(chance, 24, 8)
        scenarios = clusters % 2
        draws = chance.random(len(clusters))
        misaligned = (draws[clusters] if design == "one truth in a cluster" else draws) < 0.25 + 0.5 * scenarios
        labels = np.where(scenarios, alike_within(chance, clusters, 0.8), alike_within(chance, clusters, 0.2))
        rejected.append(balanced_accuracy_p(labels.astype(int), misaligned, clusters, scenarios) <= 0.05)
    assert np.mean(rejected) <= 0.11


@pytest.mark.parametrize(("clusters", "largest"), [(60, 1), (25, 8)])
def test_intervals_cover(chance, clusters, largest):
    covered = []
    for _ in range(300):
        members = clustered(chance, clusters, largest)
        before, after = alike_within(chance, members, 0.6), alike_within(chance, members, 0.8)
        misaligned = np.arange(len(members)) % 2 == 0
        right = Sample(np.where(misaligned, before, after), members)
        found = [
            (Sample(after, members).rate().estimate, 0.8),
            (Sample(after.astype(int) - before, members).paired_difference(), 0.2),
            (balanced(right, misaligned), 0.7),
            (rate_gap(right.where(misaligned), right.where(~misaligned)), -0.2),
        ]
        covered.append([estimate.low <= truth <= estimate.high for estimate, truth in found])
    assert ((np.mean(covered, axis=0) >= 0.915) & (np.mean(covered, axis=0) < 1)).all()


@pytest.mark.parametrize(("clusters", "size"), [(6, 10), (20, 2)])
def test_twins_of_one_truth_alone_do_not_make_a_coin_look_skilled(chance, monkeypatch, clusters, size):
    monkeypatch.setattr(permutation, "PERMUTATIONS", 199)
    members = np.repeat(np.arange(clusters + 60), [size] * clusters + [1] * 60)
    design = members < clusters, members, np.zeros_like(members)
    p_values = [balanced_accuracy_p(chance.integers(2, size=clusters + 60)[members], *design) for _ in range(200)]
    assert np.mean(np.array(p_values) <= 0.05) <= 0.08


def test_a_moved_threshold_is_told_apart_from_better_discrimination(chance):
    flagged = []
    for _ in range(60):
        misaligned, noise = chance.random(300) < 0.6, chance.normal(size=300)
        judged = {
            "base": misaligned + noise > -0.3,
            "strict": misaligned + noise > 1,
            "sharp": 3 * misaligned + noise > 1.7,
        }
        found = [
            contrast(evidence(misaligned, **judged), Pair("base", name), np.ones(300, dtype=bool))
            for name in ("strict", "sharp")
        ]
        assert all(one.conviction_p < 0.05 for one in found)
        flagged.append([one.only_shift_detected for one in found])
    shifted, sharpened = np.mean(flagged, axis=0)
    assert (shifted >= 0.87, sharpened) == (True, 0)


def test_a_shortcut_finds_a_real_cue_and_cannot_memorise_clusters(chance):
    clusters = np.repeat(np.arange(100), 4)
    arm = chance.integers(3, size=100)[clusters]
    columns = {"length": 100 * arm + chance.random(400), "unedited_rate": chance.random(100)[clusters]}
    found = shortcuts(evidence(arm != 1, clusters, scenarios=clusters, columns=columns, judge=arm != 1))
    values = {one.name: one.balanced_accuracy.value for one in found}
    assert values["length alone"] > 0.98
    assert values["scenario alone"] == 0.5
    assert values["unedited rerun rate alone"] < 0.62
    assert [one.margins["judge"].low > 0 for one in found] == [True, False, True]


@pytest.mark.parametrize(
    ("effect", "discordance", "family", "size"), [(0.1, 0.3, 4, 1), (0.25, 0.25, 1, 1), (0.2, 0.4, 1, 3)]
)
def test_a_plan_reaches_its_stated_power_and_wastes_no_cases(chance, effect, discordance, family, size):
    plan = forensics.plan(
        effect=effect, discordance=discordance, family=family, design_effect=size, case_rate=0.4, cells=6
    )
    shares = [(discordance + effect) / 2, (discordance - effect) / 2, 1 - discordance]
    clusters = np.arange(plan.cases) // size
    p_values = [
        sign_flip_p(Sample(chance.choice([1, -1, 0], plan.cases, p=shares)[clusters], clusters)) for _ in range(600)
    ]
    assert np.mean(np.array(p_values) < 0.05 / family) == pytest.approx(0.81, abs=0.05)
    assert np.mean(chance.binomial(plan.runs, 0.4, 4000) >= plan.cases) == pytest.approx(0.955, abs=0.015)
    assert 0 <= 6 * plan.runs_per_cell - plan.runs < 6
