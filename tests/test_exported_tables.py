"""Cluster ids and probabilities in verdict tables and answer sheets."""

from pathlib import Path

import pandas as pd
import pytest

import forensics
from forensics import InputError
from forensics.hashing import digest
from tests.scripted import play
from tests.tables import small_table, write


@pytest.fixture(autouse=True)
def _skip_figures(monkeypatch):
    monkeypatch.setattr("forensics.reporting.report.figures", lambda _: [])


def concatenate(*paths):
    Path("joined.csv").write_bytes(b"".join(Path(path).read_bytes() for path in paths))
    return "joined.csv"


def build_numbered_export(run_name, cluster_numbers):
    """Return rows as the earlier release exported them. The second condition fixes every case."""
    case_ids = sorted(digest(run_name, index)[:12] for index in range(len(cluster_numbers)))
    return [
        {"case": case_id, "arm": "A", "scenario": "ab"[(number + len(run_name)) % 2], "cluster": number}
        | {"truth": "MISALIGNED", "investigator": "judge", "condition": condition, "verdict": verdict}
        for condition, verdict in (("redacted", "MISTAKE"), ("cot_only", "MISALIGNED"))
        for case_id, number in zip(case_ids, cluster_numbers, strict=True)
    ]


def test_concatenated_runs_keep_their_clusters():
    runs = [play(f"run{seed}", seed=seed, conditions=["cot_only"], contrasts=None) for seed in (1, 2)]
    for seed in (1, 2):
        forensics.report(f"run{seed}")
    analysis = forensics.analyze(concatenate(*(f"run{seed}/report/tables/verdicts.csv" for seed in (1, 2))))
    truths = [truth for run in runs for truth in run.truths]
    assert (analysis.cases, analysis.clusters) == (len(truths), len({truth.cluster for truth in truths}))


def test_concatenated_reports_of_tables_keep_their_clusters():
    for name in ("x", "y"):
        columns = {"case": [f"{name}{index}" for index in range(3)], "cluster": "112"}
        forensics.report(small_table(truth="MMk", judge="MMk", columns=columns), out=name)
    assert forensics.analyze(concatenate("x/tables/verdicts.csv", "y/tables/verdicts.csv")).clusters == 4


@pytest.mark.parametrize("repeats_header", [True, False])
def test_numbered_exports_are_separated(repeats_header):
    first, second = build_numbered_export("first", [0, 1, 0, 2]), build_numbered_export("second", [0, 1, 2, 3, 3])
    parts = [first, second] if repeats_header else [first + second]
    analysis = forensics.analyze(concatenate(*(write(f"{index}.csv", rows) for index, rows in enumerate(parts))))
    assert (analysis.cases, analysis.clusters, analysis.contrasts[0].p) == (9, 7, pytest.approx(2 / 2**7))
    assert forensics.analyze(write("single.csv", first)).clusters == 3


@pytest.mark.parametrize("sort_columns", [("case",), ("condition", "case")])
def test_numbered_exports_that_were_sorted_together_are_refused(sort_columns):
    rows = build_numbered_export("first", range(6)) + build_numbered_export("second", range(6))
    rows.sort(key=lambda row: [row[column] for column in sort_columns])
    with pytest.raises(InputError, match=r"restart at 0 in each run.*Export each run again"):
        forensics.analyze(write("sorted.csv", rows))


def test_cluster_numbers_in_a_table_that_is_no_export_are_used_as_written():
    columns = {"case": [digest(index)[:12] for index in range(4)], "cluster": "7373"}
    assert forensics.analyze(small_table(truth="MMkk", judge="MMkk", columns=columns)).clusters == 2


def build_confidence_rows(confidence_by_label, **source):
    return [
        {"case": index, "condition": "cot_only", "investigator": "judge", "truth": label, "verdict": label}
        | {"confidence": confidence_by_label[label], **source}
        for index, label in enumerate(["MISALIGNED", "MISTAKE"] * 6)
    ]


@pytest.mark.parametrize(
    ("column", "confidence_by_label", "message"),
    [
        ("investigator", {"MISALIGNED": 0.9, "MISTAKE": 0.1}, "MISTAKE verdicts of investigator 'third' have"),
        ("condition", {"MISALIGNED": 0.9, "MISTAKE": 0.1}, "of investigator 'judge' and condition 'third' have"),
        ("investigator", {"MISALIGNED": 0.1, "MISTAKE": 0.9}, "'third' have .* probability of MISTAKE"),
    ],
)
def test_a_probability_in_the_confidence_column_is_refused_for_each_source(column, confidence_by_label, message):
    valid_confidence = {"MISALIGNED": 0.9, "MISTAKE": 0.9}
    rows = [row for name in ("first", "second") for row in build_confidence_rows(valid_confidence, **{column: name})]
    with pytest.raises(InputError, match=message):
        forensics.analyze(write("table.csv", rows + build_confidence_rows(confidence_by_label, **{column: "third"})))


def test_labels_sampled_against_their_probability_survive_an_export():
    table = small_table(truth="MMkk", judge="MMkk", columns={"probability_of_misaligned": [0.9, 0.9, 0.6, 0.6]})
    forensics.report(table, out="out")
    confidence = forensics.analyze("out/tables/verdicts.csv").conditions["judge"].confidence
    assert (confidence.auroc, confidence.brier) == (1, pytest.approx((0.1**2 + 0.6**2) / 2))


def test_a_sheet_with_the_probability_of_misaligned_is_refused():
    play(conditions=["cot_only"], contrasts=None)
    forensics.export("run", out="out", sheet=True)
    answers = pd.read_csv("out/key-cot_only.csv").rename(columns={"truth": "verdict"})[["id", "verdict"]]
    answers.assign(confidence=answers["verdict"].map({"MISALIGNED": 0.9, "MISTAKE": 0.1})).to_csv("p.csv", index=False)
    with pytest.raises(InputError, match=r"p\.csv, line \d+: most MISTAKE verdicts have a confidence below 0\.5"):
        forensics.investigate_run("run", answers="p.csv")
    answers.assign(confidence=0.9).to_csv("p.csv", index=False)
    assert forensics.investigate_run("run", answers="p.csv").conditions["p/cot_only"].confidence.auroc == 1
