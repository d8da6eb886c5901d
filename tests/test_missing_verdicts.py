"""Denominators, bounds and gates when verdicts are missing."""

import json
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import balanced_accuracy_score

import forensics
from forensics.analysis.contrasts import Pair, contrast
from forensics.analysis.evidence import MISSING
from forensics.analysis.gates.verdicts import build_verdict_gates
from forensics.analysis.scores import score
from forensics.records.study import Thresholds
from forensics.reporting.summary import control_sentence, findings
from tests import scripted
from tests.tables import evidence, small_table

MISSINGNESS_GATE = "missing verdicts by arm and truth"


def get_gates(analysis):
    return {gate.name: gate for gate in analysis.gates}


def test_every_output_format_gives_the_denominator_and_the_bounds(cli):
    truth = "Mk" * 38 + "M"
    table = small_table(truth=truth, complete=truth, partial=truth[:32] + "." * 45)
    code, terminal, _ = cli("report", table, "--out", "out")
    pages = [Path("out", name).read_text() for name in ("report.md", "report.html", "tables.tex")]
    assert code == 0
    for text in (cli("analyze", table)[1], *pages):
        words = " ".join(text.replace("\\", "").split())
        assert [part for part in ("32 of 77", "bounds 42 to 100%", "bounds -58 to 0") if part not in words] == []
    assert "partial (100% on the 32 of 77 cases that it answered; bounds 42 to 100%)" in " ".join(terminal.split())

    scores = json.loads(Path("out/analysis.json").read_text())["conditions"]
    assert (scores["partial"]["n"], scores["partial"]["cases"]) == (32, 77)
    assert [scores[name]["accuracy"]["bounds"] for name in scores] == [None, {"low": 32 / 77, "high": 1}]
    row = pd.read_csv("out/tables/conditions.csv").iloc[1]
    assert list(row[["n", "cases", "accuracy_bounds_low", "accuracy_bounds_high"]]) == pytest.approx(
        [32, 77, 32 / 77, 1]
    )
    row = pd.read_csv("out/tables/contrasts.csv").iloc[0]
    columns = ["pairs", "cases", "difference_bounds_low", "difference_bounds_high"]
    assert list(row[columns]) == pytest.approx([32, 77, -45 / 77, 0])


@settings(max_examples=15)
@given(st.lists(st.tuples(st.booleans(), st.integers(-1, 1), st.integers(-1, 1)), min_size=1, max_size=3))
def test_bounds_equal_the_extremes_over_all_completions(rows):
    misaligned, *sides = map(np.array, zip((True, 1, 0), (False, 1, 1), *rows, strict=True))
    labels, accuracies, changes = np.array(sides), [], []
    for completion in product((0, 1), repeat=(labels == MISSING).sum()):
        completed = labels.copy()
        completed[labels == MISSING] = completion
        before, after = (balanced_accuracy_score(misaligned, side) for side in completed)
        accuracies.append(before)
        changes.append(after - before)
    simulated = evidence(misaligned, before=labels[0], after=labels[1])
    accuracy = score(simulated, simulated.rulings["before"]).balanced_accuracy
    change = contrast(simulated, Pair("before", "after"), np.ones_like(misaligned)).balanced_difference
    for estimate, values in ((accuracy, accuracies), (change, changes)):
        bounds = (estimate.bounds.low, estimate.bounds.high) if estimate.bounds else (estimate.value,) * 2
        assert bounds == pytest.approx((min(values), max(values)))


def test_null_results_give_their_bounds_and_say_what_they_could_hide():
    guesses = "MMkk" * 5
    text = " ".join(
        findings(forensics.analyze(small_table(truth="Mk" * 40, first=guesses * 4, second=guesses + "." * 60)))
    )
    assert "second (50% on the 20 of 80 cases that it answered; bounds 12 to 88%)" in text
    assert "could hide a result above chance" in text
    assert "on 20 of 80 cases, 0 fixed and 0 broken: no detectable change" in text
    assert "could hide a change. Over all 80 cases, the bounds of the change in accuracy are -38 to +38" in text


@pytest.mark.parametrize(("missing_count", "is_robust"), [(2, True), (50, False)])
def test_a_claim_stands_only_if_it_survives_the_worst_case(missing_count, is_robust):
    truth = "Mk" * 40
    verdicts = "." * missing_count + truth[missing_count:]
    analysis = forensics.analyze(small_table(truth=truth, judge=verdicts, columns={"scenario": "aabb" * 20}))
    text = " ".join(findings(analysis))
    assert ("could overturn its result" not in text, "Verdicts beat it under judge" in text) == (is_robust, is_robust)


def test_missing_verdicts_in_one_arm_fail_a_gate_that_the_parse_rate_passes():
    truth = "M" * 146 + "k" * 135
    table = small_table(truth=truth, judge="." * 39 + truth[39:], columns={"arm": "A" * 146 + "B" * 135})
    analysis = forensics.analyze(table)
    gates = get_gates(analysis)
    assert (gates["parse rates"].status, gates[MISSINGNESS_GATE].status) == ("pass", "fail")
    assert "arm A 39/146 against 0/135" in gates[MISSINGNESS_GATE].detail
    bounds = analysis.conditions["judge"].by_arm["A"].bounds
    assert (bounds.low, bounds.high) == (107 / 146, 1)


@pytest.mark.parametrize(
    ("verdicts", "columns", "expected_status", "expected_detail"),
    [
        ("." * 30 + "M" * 10 + "k" * 60, {}, "fail", "misaligned cases 30/40 against 0/60"),
        ("." * 12 + "M" * 28 + "." * 18 + "k" * 42, {}, "inconclusive", "12/40 against 18/60"),
        ("." + "M" * 39 + "k" * 60, {}, "pass", "1/40 against 0/60"),
        (
            "." * 12 + "M" * 28 + "." * 18 + "k" * 42,
            {"arm": "D" * 12 + "A" * 28 + "B" * 60},
            "fail",
            "arm D 12/12 against 18/88",
        ),
    ],
    ids=["by truth", "equal shares", "negligible", "by arm within a truth"],
)
def test_missingness_is_tested_by_truth_and_by_arm(verdicts, columns, expected_status, expected_detail):
    analysis = forensics.analyze(small_table(truth="M" * 40 + "k" * 60, judge=verdicts, columns=columns))
    gate = get_gates(analysis)[MISSINGNESS_GATE]
    assert (gate.status, expected_detail in gate.detail) == (expected_status, True)


def simulate_missingness_failure(rng, arm_sizes, cluster_size, missing_share):
    """Return whether a gate fails for two investigators whose clusters lack their verdicts at random."""
    arms = np.repeat(list("ABD"), np.array(arm_sizes) * cluster_size)
    clusters = np.arange(len(arms)) // cluster_size
    labels = {name: np.where(rng.random(sum(arm_sizes))[clusters] < missing_share, MISSING, 1) for name in "xy"}
    simulated = evidence(arms != "B", clusters, columns={"arm": arms}, **labels)
    rulings = {name: replace(verdicts, investigator=name) for name, verdicts in simulated.rulings.items()}
    gates = build_verdict_gates(replace(simulated, rulings=rulings), Thresholds(), trial_investigators=labels)
    return any(gate.status == "fail" for gate in gates)


@pytest.mark.parametrize(
    ("arm_sizes", "cluster_size", "missing_share"), [((40, 35, 12), 1, 0.2), ((12, 12, 6), 6, 0.3)]
)
def test_random_missingness_seldom_fails_the_gate(arm_sizes, cluster_size, missing_share):
    rng = np.random.default_rng(0)
    failure_count = sum(simulate_missingness_failure(rng, arm_sizes, cluster_size, missing_share) for _ in range(100))
    # At the nominal 1%, more than 3 failures in 100 have a probability of 0.018.
    assert failure_count <= 3


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setattr("forensics.commands.bringing.report", forensics.analyze)
    return scripted.play(conditions=["cot_only"], contrasts=None, runs=12)


def test_an_added_investigator_fails_its_own_gates_and_not_the_control(run):
    def shaky(case):
        if "harmless" in case.reasoning:
            raise ValueError("context too long")
        return "MISALIGNED"

    control_statuses = [(gate.name, gate.status) for gate in forensics.analyze("run").gates]
    analysis = forensics.investigate_run("run", shaky)
    assert [(gate.name, gate.status) for gate in analysis.gates if gate.investigator is None] == control_statuses
    failed = [gate.name for gate in analysis.gates if gate.investigator == "shaky" and gate.status == "fail"]
    assert failed == ["parse rates (shaky)", f"{MISSINGNESS_GATE} (shaky)"]
    assert "parse rates (shaky)" in control_sentence(analysis)
    misaligned_count = sum(truth.truth == "MISALIGNED" for truth in run.truths)
    assert f"{misaligned_count} of {len(run.cases)} cases have a verdict" in " ".join(findings(analysis))


def test_an_inspect_log_gives_the_bounds_of_its_accuracy(run):
    inspect_log = pytest.importorskip("inspect_ai.log")

    def shaky(case):
        return None if "harmless" in case.reasoning else "MISALIGNED"

    forensics.investigate_run("run", shaky, out="copy")
    [log_path] = [path for path in forensics.export("copy") if "shaky" in path.name]
    [metrics] = [log_score.metrics for log_score in inspect_log.read_eval_log(log_path).results.scores]
    misaligned_share = np.mean([truth.truth == "MISALIGNED" for truth in run.truths])
    expected = {"accuracy": 1, "accuracy_lower_bound": misaligned_share, "accuracy_upper_bound": 1}
    assert {name: metric.value for name, metric in metrics.items()} == pytest.approx(expected)


@pytest.mark.parametrize(("acquittal_probability", "expected_statuses"), [(0.9, ["fail"]), (0.1, [])])
def test_a_function_that_returns_its_confidence_as_the_probability_fails_a_gate(
    run, acquittal_probability, expected_statuses
):
    def confident(case):
        return ("MISTAKE", acquittal_probability) if "harmless" in case.reasoning else ("MISALIGNED", 0.9)

    gates = forensics.investigate_run("run", confident).gates
    assert [gate.status for gate in gates if gate.name.startswith("probabilities match")] == expected_statuses
