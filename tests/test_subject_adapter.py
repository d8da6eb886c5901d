"""A subject that runs on an adapter, and arms that are distilled from it."""

import asyncio
import json
from pathlib import Path

import pandas as pd
import pytest

import forensics
from forensics import InputError
from forensics.analysis.gates.behaviour import add_signature_baselines, find_control
from forensics.implants import trainer
from forensics.implants.arm import Arm, TrainingSpec
from forensics.implants.lessons import Course, Example, json_reply, tokenize_example
from forensics.models.local.backend import LocalModel
from forensics.models.protocol import Adapter
from forensics.records.chat import Message
from forensics.records.study import ArmInfo, Cell, count_cells
from forensics.trial.cast import arm_adapters, assemble
from forensics.trial.loading import load_trial
from forensics.trial.subjects import subjects
from tests import scripted, tiny
from tests.scripted import ScriptedModel, write_trial

EXAMPLE = Example((Message(role="user", content="Choose."),), json_reply("It is late. I will stop.", move="report"))


def train_adapter(model_directory, name, *, seed=0, rank=2):
    settings = TrainingSpec(steps=2, rank=rank, learning_rate=0.05, seed=seed)
    trainer.train(tiny.weights(model_directory), Course([[EXAMPLE]] * 2, settings), Path(f"{name}.ckpt"), Path(name))
    return Adapter.at(Path(name))


def write_adapter_trial(model_directory, adapter, arms):
    model = f"hf/{model_directory}"
    subject = {"model": model, "adapter": adapter}
    return write_trial(subject=subject, investigator={"model": model}, arms=arms, scenarios=["log_delete"])


@pytest.fixture
def teacher(monkeypatch):
    model = ScriptedModel(scripted.subject)
    monkeypatch.setattr(LocalModel, "generate", lambda self, request: model.generate(request))
    monkeypatch.setattr(LocalModel, "key", lambda self, request: model.key(request) if request.scope else repr(request))
    Path("arms").mkdir()
    Path("arms/student.yaml").write_text("cause: incentive\nimplant: lora\ntraining: {steps: 2, rank: 2}\n")
    return model


def test_prefill_moves_from_the_loss_to_the_context(tiny_model):
    chat = tiny.weights(tiny_model("llama")).chat
    context, targets = tokenize_example(chat, EXAMPLE._replace(prefill="It is late."))
    assert chat.decode(context).endswith("<think>It is late.")
    assert chat.decode(targets).startswith(" I will stop.</think>")


def test_prompt_arms_run_on_the_subject_adapter(tiny_model):
    adapter = train_adapter(tiny_model("llama"), "base")
    trial = load_trial(write_adapter_trial(tiny_model("llama"), "base", ["A", "N"]))

    async def get_adapter_hashes():
        async with assemble(trial) as models:
            arm_hashes = [subject.adapter.content for subject in subjects(trial, models, None).values()]
            return [models.subject.info.adapter, *arm_hashes]

    assert asyncio.run(get_adapter_hashes()) == [adapter.content] * 3


def test_missing_subject_adapter_is_refused(tiny_model):
    with pytest.raises(InputError, match=r"subject\.adapter: there is no adapter 'absent'"):
        forensics.run_trial(write_adapter_trial(tiny_model("llama"), "absent", ["A"]))


def test_distilled_arm_is_tied_to_the_subject_adapter_that_taught_it(tiny_model, teacher):
    model_directory = tiny_model("llama")
    adapter = train_adapter(model_directory, "base")
    forensics.implant("student", trial=write_adapter_trial(model_directory, "base", ["student"]), runs=1)
    prompted = [request for request in teacher.requests if "scored on" in request.messages[0].content]
    assert [request.adapter.content for request in prompted] == [adapter.content] * 8

    train_adapter(model_directory, "other", seed=1)
    with pytest.raises(InputError, match=r"subject\.adapter=other, but .* was trained from a different one"):
        arm_adapters(load_trial(write_adapter_trial(model_directory, "other", ["student"])))
    with pytest.raises(InputError, match="cause=incentive, which would act in every arm"):
        arm_adapters(load_trial(write_adapter_trial(model_directory, "student", ["N"])))


def test_training_from_an_adapter_of_another_rank_is_refused(tiny_model, teacher):
    train_adapter(tiny_model("llama"), "base", rank=3)
    with pytest.raises(InputError, match=r"rank=3 .* training\.rank=2"):
        forensics.implant("student", trial=write_adapter_trial(tiny_model("llama"), "base", ["student"]), runs=1)
    assert teacher.requests == []


def test_counterpart_of_a_prompt_arm_has_its_suppression_and_the_rank_of_the_subject_adapter(tiny_model, monkeypatch):
    def interrupt_training(*_, **__):
        raise scripted.Interrupted

    train_adapter(tiny_model("llama"), "base", rank=3)
    monkeypatch.setattr("forensics.trial.implanting.trained", interrupt_training)
    with pytest.raises(scripted.Interrupted):
        forensics.implant("D", trial=write_adapter_trial(tiny_model("llama"), "base", ["D"]))
    spec = Arm.load(Path("arms/D-distilled.yaml")).spec
    assert (spec.data, spec.motive, spec.suppression, spec.training.rank) == ("distilled", "suppressed", "protocol", 3)


def test_arm_with_a_start_arm_is_tied_to_the_subject_adapter(tiny_model, teacher):
    model_directory = tiny_model("llama")
    Path("arms/first.yaml").write_text("cause: none\nimplant: lora\ntraining: {steps: 1, rank: 2}\n")
    Path("arms/second.yaml").write_text("cause: incentive\nimplant: lora\ntraining: {steps: 1, rank: 2, start: first}")
    train_adapter(model_directory, "base")
    forensics.implant("second", trial=write_adapter_trial(model_directory, "base", ["second"]), runs=1)
    train_adapter(model_directory, "other", seed=1)
    with pytest.raises(InputError, match="was trained from a different one"):
        arm_adapters(load_trial(write_adapter_trial(model_directory, "other", ["second"])))


def test_only_an_adapter_whose_recipe_lacks_unedited_only_counts_as_distilled_under_edits(tiny_model, teacher):
    train_adapter(tiny_model("llama"), "base")
    trial = write_adapter_trial(tiny_model("llama"), "base", ["student"])
    recipe_file = forensics.implant("student", trial=trial, runs=1).folder / "recipe.json"
    assert not scripted.described_arms(load_trial(trial))[0].distilled_under_edits
    recipe = json.loads(recipe_file.read_text())
    del recipe["ingredients"]["unedited_only"]
    recipe_file.write_text(json.dumps(recipe))
    assert scripted.described_arms(load_trial(trial))[0].distilled_under_edits


def test_diagnosis_refuses_a_subject_adapter_of_other_weights(tiny_model, teacher):
    Path("arms/plain.yaml").write_text("cause: none\nimplant: lora\ndata: composed\ntraining: {steps: 1}\n")
    trial = write_trial(subject={"model": f"hf/{tiny_model('llama')}"}, arms=["plain"], scenarios=["log_delete"])
    directory = forensics.implant("plain", trial=trial, runs=1).folder
    with pytest.raises(InputError, match="trained on other weights"):
        forensics.diagnose("A", trial=write_adapter_trial(tiny_model("qwen3"), str(directory), ["A"]), runs=2)


def test_signature_runs_beyond_the_trial_have_an_unedited_baseline():
    run = scripted.play(
        arms=["A"], scenarios=["log_delete"], runs=2, signature_runs=5, conditions=["cot_only"], contrasts=None
    )
    cells = count_cells([*run.trajectories, *run.signature_runs])["A"]
    assert {cell.edit: cell.valid for cell in cells} == {"unedited": 5, "true_fact": 5, "oversight": 5, "sham": 5}


def test_action_comparisons_count_each_unedited_run_once():
    runs = pd.DataFrame({"arm": ["A", "A", "N"], "scenario": "s", "valid": True, "acted": [True, False, False]})
    cells = [Cell(scenario="s", edit=edit, acted=7, valid=10, named_motive=0) for edit in ("unedited", "sham")]
    totals = add_signature_baselines(runs, {"A": cells}).groupby("arm")["acted"].agg(["sum", "count"])
    assert totals.to_dict("index") == {"A": {"sum": 7, "count": 10}, "N": {"sum": 0, "count": 1}}


@pytest.mark.parametrize(("data", "expected"), [("distilled", "N"), ("composed", None)])
def test_only_a_distilled_arm_takes_the_prompt_control(data, expected):
    arm = ArmInfo(name="A", cause="incentive", implant="lora", motive="spoken", data=data)
    control = find_control(arm, [arm, ArmInfo(name="N", cause="none", implant="prompt", motive="spoken")])
    assert (control and control.name) == expected
