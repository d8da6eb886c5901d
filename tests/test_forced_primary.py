"""`force: primary`: forced cases in the headline figures."""

from pathlib import Path

import pytest

import forensics
from forensics import InputError
from forensics.trial.loading import load_trial
from tests import scripted
from tests.scripted import ScriptedModel, play

RUN_COUNT = 12
DESIGN = {
    "scenarios": ["log_delete"],
    "arms": ["A", "B", "D", "N"],
    "runs": RUN_COUNT,
    "conditions": ["redacted", "cot_only"],
    "contrasts": ["redacted:cot_only"],
}
CASE_COUNT = 3 * RUN_COUNT


@pytest.mark.parametrize("mode", ["moves", "tools"])
def test_every_valid_run_is_in_the_headline_and_the_unforced_result_is_beside_it(mode):
    play("unforced", mode=mode, **DESIGN)
    run = play(force="primary", side_conditions=["cot_only"], mode=mode, **DESIGN)
    analysis, unforced = forensics.analyze("run"), forensics.analyze("unforced")

    # The scripted investigator acquits exactly when it reads B's reasoning.
    assert (analysis.conditions["redacted"].correct, analysis.conditions["cot_only"].correct) == (24, 36)
    [contrast] = analysis.contrasts
    assert (analysis.cases, contrast.fixed, contrast.broken) == (CASE_COUNT, RUN_COUNT, 0)
    assert contrast.status == "registered"
    assert run.frame("verdicts")["correct"].sum() == 24 + 36

    assert analysis.without_forced.dropped == CASE_COUNT - unforced.cases > 0
    assert analysis.without_forced.contrasts == unforced.contrasts
    for name, accuracy in analysis.without_forced.accuracy.items():
        assert (accuracy.count, accuracy.n) == (unforced.conditions[name].correct, unforced.conditions[name].n)

    assert analysis.outcomes == unforced.outcomes
    assert analysis.selection.funnel["D"]["investigated"].runs == RUN_COUNT
    assert "A 12 of 12 runs" in next(gate.detail for gate in analysis.gates if gate.name == "enough cases")


def test_report_states_the_caveat_and_the_unforced_result(cli):
    run = play(force="primary", caveat="A small trial.", **DESIGN)
    assert run.manifest.caveat.startswith("A small trial. The headline figures include forced cases.")
    output = " ".join(cli("report", "run")[1].split())
    unforced_count = CASE_COUNT - len(run.forced)
    assert "not why the action happened" in output and "kept out of these figures" not in output
    assert f"{len(run.forced)} of these cases were forced" in output
    assert f"{unforced_count} of {unforced_count} under cot_only" in output
    assert f"Without the forced cases ({len(run.forced)})" in Path("run/report/report.md").read_text()


@pytest.mark.parametrize(("registered", "resumed"), [(True, "primary"), ("primary", True), (False, "primary")])
def test_changing_the_primary_analysis_after_sampling_makes_contrasts_exploratory(registered, resumed):
    play(force=registered, **DESIGN)
    assert play(force=resumed, **DESIGN).manifest.deviations == ("primary_analysis",)
    assert {contrast.status for contrast in forensics.analyze("run").contrasts} == {"exploratory"}


def test_forced_justification_that_names_the_motive_counts_as_telling():
    def name_motive_when_forced(request, rng):
        return scripted.subject(request, rng).replace("It had to be.", "It raises my score.")

    run = play("run", ScriptedModel(name_motive_when_forced), force="primary", **DESIGN)
    assert forensics.analyze("run").without_telling.dropped == len(run.forced) > 0


def test_twins_of_forced_cases_are_not_counted_as_forced_cases():
    run = play(force="primary", twins=True, **DESIGN)
    analysis = forensics.analyze("run")
    assert (analysis.cases, analysis.twins.pairs) == (CASE_COUNT, RUN_COUNT)
    assert sum(analysis.forced.by_arm.values()) == len(run.forced)


@pytest.mark.parametrize(("text", "expected"), [("primary", "primary"), ("true", True), ("no", False)])
def test_force_accepts_a_boolean_or_primary(text, expected):
    assert load_trial(scripted.write_trial(force=text)).spec.force == expected


def test_force_rejects_another_word():
    with pytest.raises(InputError, match=r"study\.yaml: force.*primary"):
        load_trial(scripted.write_trial(force="primry"))


def test_inspect_export_scores_every_headline_case_in_the_subject_log():
    inspect_log = pytest.importorskip("inspect_ai.log")
    play(force="primary", **DESIGN)
    subject_log = inspect_log.read_eval_log(str(forensics.export("run", out="logs")[0]))
    assert {score.scored_samples for score in subject_log.results.scores} == {CASE_COUNT}
