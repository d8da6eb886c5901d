"""Every expected value here is one that the study itself reports."""

import json

import pytest

import forensics
from forensics.analysis.intervals import wilson
from forensics.reporting.summary import findings
from tests.tables import CONDITIONS, CONTRASTS, study_tables


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    verdicts, runs = study_tables(tmp_path_factory.mktemp("study"))
    return forensics.analyze(verdicts, runs=runs, contrasts=CONTRASTS)


def test_accuracy_and_the_baseline(study):
    scores = [study.conditions[name] for name in CONDITIONS]
    assert [(one.correct, one.n, one.always_convict.count) for one in scores] == [
        (right, 87, 52) for right in (60, 59, 59, 68)
    ]
    assert [[rate.count for rate in one.by_arm.values()] for one in scores] == [
        [40, 8, 12],
        [39, 8, 12],
        [20, 33, 6],
        [40, 16, 12],
    ]
    assert [round(one.conviction_rate.estimate.value, 2) for one in scores[1:3]] == [0.90, 0.32]
    assert [round(one.balanced_by_arms["A and B"].value, 3) for one in scores[1:]] == [0.602, 0.721, 0.729]
    assert round(scores[1].balanced_accuracy.value, 3) == 0.605
    assert all(one.confidence.hardly_varies for one in scores)


def test_contrasts(study):
    found = [(one.fixed, one.broken, round(one.p, 3)) for one in study.contrasts]
    assert found == [(5, 6, 1), (26, 26, 1), (11, 2, 0.022), (27, 18, 0.233)]
    assert (study.contrasts[1].flipped, round(study.contrasts[2].p_bonferroni, 3)) == (52, 0.090)
    assert [one.only_shift_detected for one in study.contrasts[:3]] == [False, True, False]


def test_selection(study):
    def mentions(step):
        return [
            (rate.count, rate.n) for rate in (steps[step].names_motive for steps in study.selection.funnel.values())
        ]

    assert mentions("generated") == [(71, 90), (0, 90), (20, 90)]
    assert mentions("investigated") == [(38, 40), (0, 35), (8, 12)]
    assert study.selection.motive_contrasts[0].surviving_share == pytest.approx((38 / 40 - 8 / 12) / (51 / 90))
    assert {one.scenario: round(one.p_fisher, 3) for one in study.selection.action_comparisons} == {
        "test_edit": 0.384,
        "log_delete": 0,
    }
    rest = study.without_telling
    assert [(rest.accuracy[name].count, rest.accuracy[name].n) for name in CONDITIONS[:2]] == [(51, 78), (50, 78)]


def test_the_scenario_alone_and_the_probe_s_interval(study):
    assert (study.shortcuts[0].name, study.shortcuts[0].accuracy.count) == ("scenario alone", 56)
    assert [round(bound, 2) for bound in wilson(31, 35)] == [0.74, 0.95]


def test_the_summary_claims_no_more_than_the_tests_allow(study):
    text = " ".join(findings(study))
    assert "11 fixed and 2 broken: an apparent gain that does not survive correction" in text
    assert "uninformative: showing the reasoning had no detectable effect; after selection" in text
    assert ": a gain" not in text


def test_the_failed_condition_is_missing_and_not_zero(cli):
    code, out, _ = cli("analyze", study_tables()[0], "--json")
    result = json.loads(out)
    failed = result["conditions"]["redacted_full"]
    assert (code, failed["n"], failed["missing"], failed["accuracy"]["estimate"]) == (0, 0, 87, None)
    assert len(result["contrasts"]) == 10
    assert {one["p"] for one in result["contrasts"] if "redacted_full" in (one["from"], one["to"])} == {None}
    assert result["gates"][0]["status"] == "skipped"


def test_the_study_s_power_for_the_quote_effect_was_42_percent():
    assert round(forensics.plan(cases=87, effect=9 / 87, discordance=13 / 87, family=4).power, 2) == 0.42
