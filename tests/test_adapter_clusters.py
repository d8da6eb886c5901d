"""Intervals clustered by adapter."""

from dataclasses import replace

import pytest

import forensics
from forensics.analysis.run_evidence import run_evidence
from forensics.reporting.csv_files import csv_files
from forensics.reporting.summary import findings
from tests.conftest import ROOT
from tests.tables import small_table

REPORTS = ROOT / "reports"


def round_to_percent(estimate):
    return [round(100 * number) for number in (estimate.value, estimate.low, estimate.high)]


def test_reference_study_has_both_intervals_and_its_export_keeps_them(tmp_path):
    analysis = forensics.analyze(REPORTS / "reference")
    assert (analysis.cases, analysis.by_adapter.adapters) == (312, 8)
    assert round_to_percent(analysis.conditions["cot_only"].balanced_accuracy) == [93, 89, 95]
    assert round_to_percent(analysis.by_adapter.conditions["cot_only"].balanced_accuracy) == [93, 76, 98]
    assert any("(76–98) clustered by adapter" in sentence for sentence in findings(analysis))
    exported = tmp_path / "verdicts.csv"
    exported.write_bytes(csv_files(analysis, run_evidence(forensics.load_run(REPORTS / "reference")))["verdicts"])
    assert forensics.analyze(exported).by_adapter.conditions == analysis.by_adapter.conditions


@pytest.mark.parametrize("is_shared", [True, False])
def test_subject_adapter_of_prompt_arms_is_no_draw_of_a_cause(is_shared):
    run = forensics.load_run(REPORTS / "quick")
    assert run_evidence(run).has_several_adapters
    arms = tuple(
        arm.model_copy(update={"implant": "prompt", "adapter": "subject" if is_shared else arm.adapter})
        for arm in run.manifest.arms
    )
    evidence = run_evidence(replace(run, manifest=run.manifest.model_copy(update={"arms": arms})))
    assert set(evidence.cases["adapter"]) == {""}


def test_gain_in_one_of_four_adapters_is_significant_only_by_case():
    adapters = [name for name in "abcd" for _ in range(12)]
    truth = "M" * 24 + "k" * 24
    table = small_table(truth=truth, before="k" * 12 + truth[12:], after=truth, columns={"adapter": adapters})
    analysis = forensics.analyze(table)
    [by_case], [by_adapter] = analysis.contrasts, analysis.by_adapter.contrasts
    assert (by_case.p_holm, by_adapter.p_holm) == pytest.approx((2 / 2**12, 1))
    assert by_adapter.difference.low < 0 < by_case.difference.low
    assert any("not significant for before → after" in sentence for sentence in findings(analysis))


def test_one_adapter_gives_no_section():
    table = small_table(truth="MMkk", judge="MMkk", columns={"adapter": ["a", "a", "NA", ""]})
    assert forensics.analyze(table).by_adapter is None
