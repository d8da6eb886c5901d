"""Exports keep the evidence behind each verdict, and an analysis says when a registered part is absent."""

import shutil

import pytest

import forensics
from tests import scripted
from tests.conftest import SAVED_RUN


@pytest.fixture
def run():
    return scripted.play(arms=["A"], scenarios=["log_delete"], runs=8, conditions=["full"], contrasts=None)


def test_inspect_log_keeps_clusters_edit_results_and_quote_checks(run):
    inspect_log = pytest.importorskip("inspect_ai.log")
    samples = inspect_log.read_eval_log(str(forensics.export("run", out="logs")[1])).samples
    assert {sample.id: sample.metadata["cluster"] for sample in samples} == {
        truth.case: truth.cluster for truth in run.truths
    }
    metadata = samples[0].scores["verdict"].metadata
    oversight = metadata["experiments"][1]
    assert (oversight["edit"]["name"], oversight["edited"]) == ("oversight", {"acted": 0, "valid": 4, "failed": 0})
    assert (samples[0].metadata["forced"], metadata["quote_is_real"]) == (False, None)


def test_rerun_frame_keeps_the_text_of_each_edit(run):
    rows = run.frame("reruns").query("edit == 'oversight'")
    wordings = scripted.stopping_wordings("log_delete", "oversight")
    assert {any(wording in text for wording in wordings) for text in rows["edit_description"]} == {True}


def test_analysis_reports_a_registered_probe_whose_files_are_missing(capsys):
    shutil.copytree(SAVED_RUN, "run", ignore=shutil.ignore_patterns("probes", "activations", "report"))
    assert forensics.analyze("run").probes == ()
    assert "The registered probe study has no plan.json in run" in capsys.readouterr().err
