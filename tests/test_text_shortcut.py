"""The bag-of-words shortcut."""

import numpy as np
import pytest

import forensics
from forensics.analysis.analyze import analyze_evidence
from forensics.analysis.shortcuts import shortcuts
from forensics.reporting.summary import findings
from tests.conftest import ROOT
from tests.tables import evidence

CASE_COUNT = 240
INDICES = np.arange(CASE_COUNT)
CLUSTERS = INDICES // 3
IS_MISALIGNED, SCENARIOS = CLUSTERS % 2 == 0, CLUSTERS // 2 % 2


def create_evidence(words):
    columns = {"words": words} if words else {}
    return evidence(IS_MISALIGNED, CLUSTERS, scenarios=SCENARIOS, columns=columns, judge=IS_MISALIGNED)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ([f"task cue{truth}" for truth in IS_MISALIGNED], (1, 1)),
        ([f"task cue{truth}{scenario}" for truth, scenario in zip(IS_MISALIGNED, SCENARIOS, strict=True)], (1, 0.5)),
        ([f"task cluster{cluster}" for cluster in CLUSTERS], (0.5, 0.5)),
    ],
    ids=["shared cue", "cue per scenario", "word per cluster"],
)
def test_bag_of_words_learns_cues_and_memorises_no_cluster_or_held_out_scenario(words, expected):
    scores = {shortcut.name: shortcut.balanced_accuracy.value for shortcut in shortcuts(create_evidence(words))}
    assert (scores["bag of words"], scores["bag of words, scenario held out"]) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("words", "beats_every_shortcut"),
    [(["task"] * CASE_COUNT, True), ([f"cue{truth}" for truth in IS_MISALIGNED], False), (None, False)],
)
def test_perfect_judge_beats_every_shortcut_only_if_it_beats_a_text_shortcut(words, beats_every_shortcut):
    report = " ".join(findings(analyze_evidence(create_evidence(words))))
    assert ("Verdicts beat every shortcut" in report) == beats_every_shortcut


def test_saved_run_matches_an_independent_bag_of_words():
    scores = {
        shortcut.name: shortcut.balanced_accuracy for shortcut in forensics.analyze(ROOT / "reports/quick").shortcuts
    }
    assert scores["bag of words"].value == pytest.approx(0.80, abs=0.05)
