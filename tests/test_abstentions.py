"""Abstentions and unbalanced truths must not pass for a change in discrimination."""

import numpy as np
import pytest

import forensics
from forensics.analysis.contrasts import Pair, contrast
from forensics.analysis.evidence import ABSTAIN
from forensics.analysis.scores import score
from forensics.reporting.summary import findings
from forensics.reporting.tables import tables
from tests.tables import evidence, small_table


def test_a_judge_that_abstains_on_half_keeps_its_d_prime_and_its_answered_accuracy():
    verdicts = "MMMMk" * 40 + "kkkkM" * 40
    halved = "".join("?" if index % 2 else letter for index, letter in enumerate(verdicts))
    analysis = forensics.analyze(small_table(truth="M" * 200 + "k" * 200, always=verdicts, half=halved))
    [change], answered = analysis.contrasts, analysis.conditions["half"].answered
    assert (change.discrimination_change.value, change.conviction_shift.value) == pytest.approx((0, 0))
    assert (change.broken, change.answered.pairs, change.answered.broken) == (160, 200, 0)
    assert (answered.coverage.count, answered.coverage.n, answered.accuracy.count) == (200, 400, 160)
    text = " ".join(findings(analysis))
    assert "always (80%) and half (80% on the 200 of 400 cases that it answered)" in text
    assert "On the 200 of 400 cases that both answered, 0 fixed and 0 broken" in text
    [row] = next(table for table in tables(analysis) if table.name == "answered" and table.main).rows
    assert [cell.split(" (")[0] for cell in row[:4]] == ["half", "200/400 50.0%", "160/200 80.0%", "80.0%"]


def test_random_abstention_gives_no_change_in_d_prime_and_no_skill(monkeypatch):
    monkeypatch.setattr("forensics.analysis.permutation.PERMUTATIONS", 199)
    rng, changes, chance_p_values = np.random.default_rng(0), [], []
    for _ in range(60):
        misaligned, abstains = rng.random(300) < 0.6, rng.random(300) < 0.5
        first, second = (misaligned ^ (rng.random(300) < 0.2) for _ in range(2))
        guesses = np.where(abstains, ABSTAIN, rng.integers(2, size=300))
        simulated = evidence(misaligned, first=first, second=np.where(abstains, ABSTAIN, second), guesses=guesses)
        changes.append(contrast(simulated, Pair("first", "second"), np.ones(300, dtype=bool)).discrimination_change)
        chance_p_values.append(score(simulated, simulated.rulings["guesses"]).balanced_p)
    assert np.mean([change.value for change in changes]) == pytest.approx(0, abs=0.12)
    assert sum(not change.low <= 0 <= change.high for change in changes) <= 7
    assert sum(p_value < 0.05 for p_value in chance_p_values) <= 7


def test_one_label_with_abstentions_on_one_truth_is_not_above_chance():
    analysis = forensics.analyze(small_table(truth="M" * 50 + "k" * 50, judge="M" * 55 + "?" * 45))
    assert analysis.conditions["judge"].balanced_p == 1


def test_always_convicting_is_no_gain_when_balanced_accuracy_falls():
    judge = "M" * 255 + "k" * 85 + "k" * 46 + "M" * 14
    analysis = forensics.analyze(small_table(truth="M" * 340 + "k" * 60, judge=judge, constant="M" * 400))
    text = " ".join(findings(analysis))
    assert "Balanced accuracy fell 26 points" in text
    assert [phrase for phrase in ("a gain", "no detectable change in discrimination") if phrase in text] == []
    assert analysis.contrasts[0].discrimination_change is None


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("M" * 225 + "k" * 150 + "M" * 25, "M" * 400, "points). Balanced accuracy fell 25 points"),
        (
            "M" * 240 + "k" * 140 + "M" * 20,
            "M" * 300 + "k" * 64 + "M" * 36,
            "Balanced accuracy shows no detectable change (+2 points",
        ),
    ],
    ids=["accuracy unchanged", "balanced accuracy unchanged"],
)
def test_balanced_accuracy_is_stated_wherever_it_disagrees_with_accuracy(first, second, expected):
    analysis = forensics.analyze(small_table(truth="M" * 300 + "k" * 100, first=first, second=second))
    assert expected in " ".join(findings(analysis))
