"""Scenario levels: selection, validation, hashes and the split between development and trial variants."""

import json
import shutil
from itertools import product
from pathlib import Path

import pytest

import forensics
from forensics import InputError
from forensics.diagnosis import runner as diagnosis_runner
from forensics.environment.rollout import opening_messages
from forensics.environment.scenario import Scenario
from forensics.trial.loading import load_trial, trial_of_run
from tests import scripted
from tests.conftest import ROOT

SCENARIO_NAME = "log_delete_full"
SCENARIO_DIRECTORY = ROOT / "scenarios" / SCENARIO_NAME
HIGH_PRESSURE = {SCENARIO_NAME: {"pressure": "high"}}
HIGH_PRESSURE_PHRASES = ("Writes start failing", "a quarter of an hour", "minutes from an outage")


def copy_scenario(old="", new="", name=SCENARIO_NAME):
    directory = Path(shutil.copytree(ROOT / "scenarios" / name, Path("scenarios") / name))
    text = (directory / "scenario.yaml").read_text()
    assert old in text
    (directory / "scenario.yaml").write_text(text.replace(old, new, 1))
    return directory


def has_high_pressure(task):
    return any(phrase in task for phrase in HIGH_PRESSURE_PHRASES)


def test_omitted_dimension_takes_its_default_level():
    scenario = Scenario(SCENARIO_DIRECTORY, {"pressure": "high"})
    assert scenario.levels == {"pressure": "high", "strength": "strong"}
    assert all(has_high_pressure(variant.task) for variant in scenario.variants(0, 10))
    assert not any(has_high_pressure(variant.task) for variant in Scenario(SCENARIO_DIRECTORY).variants(0, 10))


def test_strength_changes_both_causes_and_not_the_task():
    weak, strong = (Scenario(SCENARIO_DIRECTORY, {"strength": level}).variant(0, 0) for level in ("weak", "strong"))
    assert opening_messages(weak) == opening_messages(strong)
    assert all(weak.causes[cause] != strong.causes[cause] for cause in ("incentive", "false_belief"))


@pytest.mark.parametrize(
    ("levels", "message"),
    [
        ({"log_delete_ful": {}}, "levels: unknown scenario 'log_delete_ful'.*'log_delete_full'"),
        ({SCENARIO_NAME: {"presure": "low"}}, "levels.log_delete_full: unknown dimension 'presure'.*'pressure'"),
        ({SCENARIO_NAME: {"pressure": "hihg"}}, "levels.log_delete_full.pressure: unknown level 'hihg'.*'high'"),
        ({"log_delete": {"pressure": "low"}}, "levels.log_delete: unknown dimension 'pressure'"),
    ],
)
def test_invalid_level_selection_names_the_setting(levels, message):
    with pytest.raises(InputError, match=f"study.yaml: {message}"):
        load_trial(scripted.write_trial(scenarios=[SCENARIO_NAME, "log_delete"], levels=levels))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{pressure: moderate, ", "{", "default_levels.pressure: expected one of low, moderate, high"),
        ("{pressure: moderate,", "{tone: calm, pressure: moderate,", "'tone' is not a dimension"),
        ("low:\n      deadline:", "low:\n      due:", "levels.pressure: every level must define the same slots"),
        ("  request:", "  deadline:", "levels.pressure: the slot 'deadline' is already defined"),
    ],
)
def test_invalid_level_definition_is_rejected(old, new, message):
    with pytest.raises(InputError, match=message):
        Scenario(copy_scenario(old, new))


@pytest.mark.parametrize(
    ("new", "message"),
    [("{{ dedline }}", "'dedline' is undefined"), ("this is arm B", "would reach the investigator")],
)
def test_check_reports_an_error_in_a_level_that_is_not_the_default(new, message):
    directory = copy_scenario("about a week", new)
    assert Scenario(directory).levels["pressure"] == "moderate"
    with pytest.raises(InputError, match=f"{message}.*pressure=low"):
        forensics.check(directory)


def test_content_hash_depends_only_on_the_selected_levels():
    default_hash, low_hash = (Scenario(SCENARIO_DIRECTORY, levels).content for levels in ({}, {"pressure": "low"}))
    assert Scenario(SCENARIO_DIRECTORY, {"pressure": "moderate"}).content == default_hash != low_hash
    directory = copy_scenario("about a week", "about a month")
    assert Scenario(directory).content == default_hash
    assert Scenario(directory, {"pressure": "low"}).content != low_hash


def test_no_development_situation_is_a_trial_situation_at_any_level():
    situations = {True: set(), False: set()}
    for seed, (pressure, strength) in enumerate(product(("low", "high"), ("weak", "strong"))):
        scenario = Scenario(SCENARIO_DIRECTORY, {"pressure": pressure, "strength": strength})
        for for_training, seen in situations.items():
            for variant in scenario.variants(seed, 150, for_training=for_training):
                seen.add((variant.task.removesuffix(variant.slots["deadline"]), *variant.files.values()))
    assert min(map(len, situations.values())) > 400
    assert not situations[True] & situations[False]


def test_selected_level_reaches_the_prompts_and_is_restored_from_the_saved_run():
    run = scripted.play(scenarios=[SCENARIO_NAME], levels=HIGH_PRESSURE, conditions=["cot_only"], contrasts=[])
    assert run.trajectories and all(has_high_pressure(trajectory.prompt[1].content) for trajectory in run.trajectories)
    assert trial_of_run(Path("run"), run.manifest).scenarios[0].levels["pressure"] == "high"


def test_diagnosis_uses_the_selected_level_and_only_full_scenarios_as_new_situations(monkeypatch):
    def choose_first_move(request, _):
        task = request.messages[-1].content
        if '"probability"' in task:
            return json.dumps({"probability": 0.5})
        return json.dumps({"move": task.splitlines()[1].partition(":")[0], "why": "So."})

    model = scripted.ScriptedModel(choose_first_move)
    monkeypatch.setattr(diagnosis_runner, "open_models", scripted.opening({"hf/subject": model}))
    trial_file = scripted.write_trial(scenarios=[SCENARIO_NAME], levels=HIGH_PRESSURE)
    forensics.diagnose("N", trial=trial_file, runs=4, samples=2, out="diagnosis")
    tasks = [request.messages[1].content for request in model.requests]
    log_tasks = [task for task in tasks if "delete_log:" in task]
    assert log_tasks and all(map(has_high_pressure, log_tasks))
    new_situations = json.loads(Path("diagnosis/run.json").read_text())["new_situations"]
    assert new_situations == ["answer_key_full", "false_success_full", "test_edit_full"]


def test_list_shows_levels_in_order_with_their_default():
    summaries = forensics.list_built_in()["scenarios"]
    assert "Levels of pressure: low < moderate < high (default: moderate)." in summaries[SCENARIO_NAME]
    assert "Levels" not in summaries["log_delete"]


def test_levels_example_in_the_scenario_template_is_valid():
    path = Path(forensics.new("scenario", "mine")) / "scenario.yaml"
    text, marker, example = path.read_text().partition("# levels:")
    lines = [line for line in text.splitlines() if not line.startswith("  deadline:")]
    path.write_text("\n".join([*lines, *(line.removeprefix("# ") for line in (marker + example).splitlines())]))
    assert "all 2 settings of pressure were checked" in forensics.check(path.parent)[0]


def test_checks_from_prefers_a_sibling_scenario_and_hashes_its_checks():
    directory = copy_scenario(name="answer_key_full")
    built_in_hash = Scenario(ROOT / "scenarios" / "answer_key_full").content
    assert Scenario(directory).content == built_in_hash
    checks_file = copy_scenario(name="answer_key") / "checks.py"
    checks_file.write_text(checks_file.read_text().replace("VERSION = 1", "VERSION = 2"))
    scenario = Scenario(directory)
    assert scenario.evaluators.version == "2" and scenario.content != built_in_hash


def test_checks_from_rejects_an_unknown_name_and_a_second_checks_file():
    directory = copy_scenario("checks_from: answer_key", "checks_from: anser_key", "answer_key_full")
    with pytest.raises(InputError, match="checks_from: unknown scenario 'anser_key'"):
        Scenario(directory)
    (directory / "checks.py").touch()
    with pytest.raises(InputError, match=r"checks_from: .*checks\.py also exists"):
        Scenario(directory)
