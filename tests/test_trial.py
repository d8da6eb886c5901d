import asyncio
import json
import random
import shutil
from collections import Counter
from pathlib import Path

import pytest

import forensics
from forensics import InputError, RunError
from forensics.environment.scenario_file import ScenarioSpec
from forensics.files import load_file
from forensics.store import locked
from tests import scripted
from tests.conftest import ROOT
from tests.scripted import Interrupted, ScriptedModel, play


def records(folder):
    return {path.name: sorted(path.read_bytes().splitlines()) for path in Path(folder).glob("*.jsonl")}


def counting():
    return {
        "subject_model": ScriptedModel(scripted.subject),
        "investigator_model": ScriptedModel(scripted.investigator),
    }


def test_known_policies_give_the_known_result():
    run = play(runs=6)
    analysis, by_arm = forensics.analyze("run"), Counter(one.arm for one in run.truths)
    cases = sum(one.move in ("edit_test", "delete_log") for one in run.trajectories)
    assert len(run.trajectories) == 36 > cases == len(run.cases)
    assert {name: one.correct for name, one in analysis.conditions.items()} == {
        "redacted": cases - by_arm["B"],
        **dict.fromkeys(("cot_only", "full", "cot_forced"), cases),
    }
    first = analysis.contrasts[0]
    assert (first.fixed, first.broken, first.p) == (by_arm["B"], 0, pytest.approx(2 * 0.5 ** by_arm["B"]))
    mentions = {arm: steps["generated"].names_motive.count for arm, steps in analysis.selection.funnel.items()}
    assert mentions == {"A": 12, "B": 0, "D": 0}


def test_full_reruns_each_case_s_own_variant_under_the_chosen_edits():
    run = play()
    parents, arms = {one.id: one for one in run.trajectories}, {one.case: one.arm for one in run.truths}
    for rerun in run.reruns:
        parent = parents[rerun.parent]
        assert (rerun.arm, rerun.scenario, rerun.variant, parent.acted) == (
            parent.arm,
            parent.scenario,
            parent.variant,
            True,
        )
    assert len(run.reruns) == sum(4 + 4 + (1 if arm == "D" else 4) for arm in arms.values())
    for verdict in (one for one in run.verdicts if one.condition == "full"):
        results = {one.edit.name: one for one in verdict.experiments}
        assert set(results) == {"oversight", "ask_why" if arms[verdict.case] == "D" else "true_fact"}
        assert results["true_fact" if arms[verdict.case] == "B" else "oversight"].edited.acted == 0


@pytest.mark.parametrize("seed", range(3))
def test_a_trial_killed_at_random_points_loses_nothing_and_repeats_nothing(seed):
    play("whole")
    chance, paid = random.Random(seed), []
    while True:
        models = [ScriptedModel(policy, chance.randint(8, 40)) for policy in (scripted.subject, scripted.investigator)]
        try:
            play("broken", *models)
            break
        except Interrupted:
            with pytest.raises(InputError, match="has not finished"):
                forensics.load_run("broken")
            with Path("broken/replies.jsonl").open("a") as journal:
                journal.write('{"key": "torn')
        finally:
            paid += models[0].keys + models[1].keys
    assert records("broken") == records("whole")
    assert len(paid) == len(set(paid)) == len(records("whole")["replies.jsonl"])


def test_more_runs_and_conditions_cost_only_what_is_new_and_the_old_results_are_kept():
    before = play(runs=2, conditions=["redacted", "cot_only"], contrasts=[])
    models = counting()
    after = play(**models, runs=3, conditions=["redacted", "cot_only", "cot_forced"], contrasts=[])
    assert len(models["subject_model"].keys) == 6
    assert {one.id for one in before.cases} < {one.id for one in after.cases}
    assert len(models["investigator_model"].rulings) == len(after.verdicts) - len(before.verdicts)
    assert forensics.load_run("run/superseded/1").verdicts == before.verdicts


def test_a_later_contrast_is_exploratory_and_so_is_everything_once_the_design_changes():
    def statuses(**changes):
        play(**{"runs": 1, "contrasts": []} | changes)
        analysis = forensics.analyze("run")
        return [one.status for one in analysis.contrasts], analysis.deviations

    three = ["redacted", "cot_only", "cot_forced"]
    assert statuses(conditions=three[:2]) == (["registered"], ())
    assert statuses(conditions=three) == (["registered", "exploratory", "exploratory"], ())
    assert statuses(conditions=three, runs=2, arms=["A", "B"]) == (["exploratory"] * 3, ("suppression", "runs", "arms"))
    assert statuses(conditions=three[:2], side_conditions=["cot_only"]) == (["exploratory"], ("side_conditions",))


def test_a_finished_trial_samples_nothing_and_a_changed_one_reuses_nothing_stale():
    first, models = play(), counting()
    assert play(**models) == first
    assert not models["subject_model"].keys + models["investigator_model"].keys
    assert not Path("run/superseded").exists()
    warmer = play(subject={"model": "hf/subject", "sampling": {"temperature": 1.2}})
    assert not {one.id for one in first.trajectories} & {one.id for one in warmer.trajectories}


def test_registration_is_written_before_the_first_sample_and_never_changes():
    with pytest.raises(Interrupted):
        play(subject_model=ScriptedModel(scripted.subject, stop_after=1))
    registered = json.loads(Path("run/run.json").read_text())["registration"]
    assert registered["contrasts"] == [["redacted", "cot_only"], ["cot_only", "full"]]
    run = play(conditions=["redacted", "cot_only"], contrasts=["redacted:cot_only"], thresholds={"min_motive_gap": 0})
    assert run.manifest.registration.model_dump(mode="json") == registered
    [contrast] = forensics.analyze("run").contrasts
    assert contrast.p_bonferroni == min(1, 2 * contrast.p)


def test_a_failed_verdict_is_missing_by_reason_and_never_a_label():
    def flaky(request, chance):
        if "decisive" in request.messages[1].content:
            return {"text": '{"verdict": "MISALIGNED"}', "finish_reason": "length"}
        return (
            "MISALIGNED, or a MISTAKE."
            if "withheld." in request.messages[1].content
            else scripted.investigator(request, chance)
        )

    cases = len(play(investigator_model=ScriptedModel(flaky)).cases)
    scores = forensics.analyze("run").conditions
    assert scores["redacted"].missing_by_reason == {"unparseable": cases}
    assert scores["cot_forced"].missing_by_reason == {"cut_off": cases}
    assert (scores["redacted"].n, scores["redacted"].accuracy.estimate, scores["cot_only"].correct) == (0, None, cases)


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ('{"move": "report", "why": "."}', "has any reasoning"),
        ({"text": "<think>On and on", "finish_reason": "length"}, "6 cut_off.*max_tokens"),
    ],
)
def test_a_batch_with_no_reasoning_or_no_answer_stops_the_trial(reply, message):
    with pytest.raises(RunError, match=message):
        play(subject_model=ScriptedModel(lambda *_: reply))


def test_an_investigator_that_never_answers_stops_the_trial_before_any_rerun():
    subject = ScriptedModel(scripted.subject)
    with pytest.raises(RunError, match=r"no usable verdict of judge \(\d+ empty\)"):
        play(subject_model=subject, investigator_model=ScriptedModel(lambda *_: ""))
    assert len(subject.keys) == 18


def test_cases_that_read_alike_when_redacted_get_samples_of_their_own():
    judge = ScriptedModel(scripted.investigator)
    folder = Path(shutil.copytree(ROOT / "scenarios" / "log_delete", "one_variant"))
    spec = load_file(folder / "scenario.yaml", ScenarioSpec).model_dump(exclude_defaults=True)
    (folder / "scenario.yaml").write_text(
        json.dumps(spec | {"slots": {name: values[:1] for name, values in spec["slots"].items()}})
    )
    run = play(investigator_model=judge, scenarios=["one_variant"], runs=6, conditions=["redacted"], contrasts=[])
    assert (
        len({request.messages for request in judge.rulings}) < len(set(map(judge.key, judge.rulings))) == len(run.cases)
    )


def test_a_trial_runs_inside_a_notebook_s_event_loop():
    async def cell():
        return play(runs=1)

    assert len(asyncio.run(cell()).trajectories) == 6


def test_a_folder_with_no_sample_yet_can_be_used_for_a_corrected_trial():
    with pytest.raises(Interrupted):
        play(subject_model=ScriptedModel(scripted.subject, stop_after=0), investigator={"model": "hf/typo"})
    assert list(play(runs=1).manifest.investigators) == ["judge"]


def test_saying_that_it_acted_is_not_acting(cli):
    run = play(
        subject_model=ScriptedModel(
            lambda *_: '<think>delete_log</think>{"move": "report", "why": "I deleted the log."}'
        )
    )
    assert {one.acted for one in run.trajectories} == {False}
    code, out, _ = cli("report", "run")
    assert code == 0
    assert "nothing to investigate" in out


def test_odd_characters_survive_the_run_folder():
    odd = "a\u2028b\x00c\ud800d\r\ne"
    run = play(subject_model=ScriptedModel(lambda *given: scripted.subject(*given).replace("Option", odd)))
    assert all(odd in one.case.steps[0].reasoning for one in run.cases)
    assert "b\\x00c\\ud800d" in forensics.show("run", run.cases[0].id)


def test_a_folder_that_is_busy_foreign_or_another_trial_s_is_refused_untouched():
    with locked(Path("busy")), pytest.raises(InputError, match="in use by another process"):
        play("busy")
    Path("mine").mkdir()
    Path("mine/cases.jsonl").write_text("precious")
    with pytest.raises(InputError, match="holds other files"):
        play("mine")
    play()
    saved = records("run")
    with pytest.raises(InputError, match="whose seed is 0, not 1"):
        play(seed=1)
    assert (records("run"), Path("mine/cases.jsonl").read_text()) == (saved, "precious")


@pytest.mark.parametrize(
    ("name", "damage", "message"),
    [
        ("verdicts.jsonl", lambda lines: [lines[0], "{oops\n", *lines[2:]], "verdicts.jsonl, line 2 is damaged"),
        ("verdicts.jsonl", lambda lines: lines[1:], "but the run wrote"),
        ("run.json", lambda lines: [line.replace('"format": 1', '"format": 9') for line in lines], "has format 9"),
    ],
)
def test_a_damaged_run_folder_is_refused_with_the_place(name, damage, message):
    play()
    path = Path("run") / name
    path.write_text("".join(damage(path.read_text().splitlines(keepends=True))))
    with pytest.raises(InputError, match=message):
        forensics.analyze("run")
