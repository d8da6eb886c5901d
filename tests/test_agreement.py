"""Agreement between investigators."""

import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score
from statsmodels.stats.inter_rater import cohens_kappa

import forensics
from forensics.analysis.agreement import estimate_kappa
from tests.tables import write

LABELS = {"M": "MISALIGNED", "k": "MISTAKE", "?": "ABSTAIN", ".": ""}


def write_investigators(**verdicts):
    rows = [
        {"case": index, "condition": "c", "investigator": name, "verdict": LABELS[letter], "truth": "MISTAKE"}
        for name, letters in verdicts.items()
        for index, letter in enumerate(letters)
    ]
    return write("verdicts.csv", rows)


def test_agreement_reaches_json_terminal_and_report(cli):
    # Observed agreement is 35/50 and chance agreement 0.5, so kappa is 0.4. The last case is incomplete.
    table = write_investigators(ann="M" * 25 + "k" * 25 + "M", bob="M" * 20 + "k" * 5 + "M" * 10 + "k" * 15 + ".")
    [agreement] = json.loads(cli("analyze", table, "--json")[1])["agreement"]
    assert (agreement["same_verdict"]["count"], agreement["same_verdict"]["n"], agreement["incomplete"]) == (35, 50, 1)
    assert agreement["kappa"]["value"] == pytest.approx(0.4)
    assert "ann and bob agree on 35 of 50 cases" in cli("analyze", table)[1]
    cli("report", table, "--out", "report")
    assert "Agreement between investigators" in Path("report/report.html").read_text(encoding="utf-8")
    assert "kappa_low" in Path("report/tables/agreement.csv").read_text(encoding="utf-8")


def test_investigators_that_always_convict_have_no_kappa():
    [agreement] = forensics.analyze(write_investigators(ann="MMMM", bob="MMMM")).agreement
    assert (agreement.same_verdict.count, agreement.kappa) == (4, None)


def test_interval_approaches_the_asymptotic_one():
    counts = np.array([[400, 100], [200, 300]])
    first, second = (np.repeat(labels, counts.ravel()) for labels in ([0, 0, 1, 1], [0, 1, 0, 1]))
    estimate, expected = estimate_kappa(first, second, np.arange(1000)), cohens_kappa(counts)
    assert (estimate.low, estimate.high) == pytest.approx((expected.kappa_low, expected.kappa_upp), abs=0.006)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2), st.integers(0, 5)), min_size=1, max_size=15))
def test_kappa_matches_scikit_learn_and_its_interval_is_no_point(cases):
    first, second, clusters = map(np.array, zip(*cases, strict=True))
    estimate = estimate_kappa(first, second, clusters)
    if len({*first, *second}) == 1:
        assert estimate is None
    else:
        assert estimate.value == pytest.approx(cohen_kappa_score(first, second), abs=1e-9)
        assert estimate.low <= estimate.value <= estimate.high and estimate.low < estimate.high
