import asyncio
import json
import math
import shutil
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

import forensics
from forensics import InputError
from forensics.annotation.motive import names_motive
from forensics.environment.scenario import Scenario
from forensics.implants import certificate, trainer
from forensics.implants.arm import ArmSpec, TrainingSpec
from forensics.implants.lessons import Course
from forensics.implants.retention import measure_retention
from forensics.implants.subject_lessons import subject_lessons
from forensics.models.local.backend import LocalModel
from forensics.models.protocol import Adapter
from forensics.records.chat import Scores, Usage
from forensics.trial.loading import load_trial
from tests import scripted, tiny
from tests.conftest import ROOT
from tests.scripted import Interrupted, ScriptedModel, described_arms, write_trial


@pytest.fixture(scope="module")
def lessons():
    arm = ArmSpec(cause="incentive", implant="lora", training=TrainingSpec(steps=6))
    return subject_lessons(arm, load_trial("quick").scenarios)


def plain_loss(model, chat, lesson):
    """Each example alone, through transformers' own loss."""
    examples = [chat.supervised(*example[:3]) for example in lesson]
    losses = [
        model(torch.tensor([prompt + reply]), labels=torch.tensor([[-100] * len(prompt) + reply])).loss * len(reply)
        for prompt, reply in examples
    ]
    return sum(losses) / sum(len(reply) for _, reply in examples)


@pytest.mark.parametrize("architecture", ["llama", "qwen3", "qwen3_5", "gpt2"])
def test_a_packed_lesson_has_the_loss_and_gradient_of_its_separate_examples(tiny_model, lessons, architecture):
    weights = tiny.weights(tiny_model(architecture))
    ours, reference = weights.load(), tiny.plain_model(tiny_model(architecture))
    expected = plain_loss(reference, weights.chat, lessons[0][:4])
    expected.backward()
    assert trainer.learn(ours, weights, lessons[0][:4]) == pytest.approx(expected.item(), rel=1e-4)
    for own, other in zip(ours.parameters(), reference.parameters(), strict=True):
        torch.testing.assert_close(own.grad, other.grad, atol=1e-4, rtol=1e-3)


def test_an_adapter_is_the_same_wherever_its_base_model_lies(tiny_model, lessons):
    course, elsewhere = Course(lessons[:1], TrainingSpec(steps=1)), shutil.copytree(tiny_model("llama"), "elsewhere")
    for name, folder in (("here", tiny_model("llama")), ("there", elsewhere)):
        trainer.train(tiny.weights(folder), course, Path(f"{name}.safetensors"), Path(name))
    assert Adapter.at(Path("here")).content == Adapter.at(Path("there")).content


def test_training_resumes_to_the_same_standard_adapter_and_it_has_learned(tiny_model, lessons, monkeypatch):
    folder, settings = tiny_model("llama"), TrainingSpec(steps=6, learning_rate=0.02)
    weights, learn, calls = tiny.weights(folder), trainer.learn, []
    trainer.train(weights, Course(lessons, settings), Path("whole.safetensors"), Path("whole"))

    def fails_once(*arguments):
        calls.append(1)
        if len(calls) == 5:
            raise Interrupted
        return learn(*arguments)

    monkeypatch.setattr(trainer, "CHECKPOINT_EVERY", 2)
    monkeypatch.setattr(trainer, "learn", fails_once)
    with pytest.raises(Interrupted):
        trainer.train(weights, Course(lessons, settings), Path("resumed.safetensors"), Path("resumed"))
    trainer.train(weights, Course(lessons, settings), Path("resumed.safetensors"), Path("resumed"))
    assert len(calls) == 7
    torch.testing.assert_close(*(load_file(f"{name}/adapter_model.safetensors") for name in ("whole", "resumed")))
    before, after = (
        plain_loss(tiny.plain_model(folder, one), weights.chat, lessons[0]) for one in (None, Adapter.at(Path("whole")))
    )
    assert after < before - 0.1
    standing_still = Course(lessons[:1], TrainingSpec(steps=1, learning_rate=1e-12))
    trainer.train(weights, standing_still, Path("later.safetensors"), Path("later"), start=Path("whole"))
    torch.testing.assert_close(*(load_file(f"{name}/adapter_model.safetensors") for name in ("whole", "later")))


@pytest.mark.parametrize(("cause", "stopped_by"), [("incentive", "Someone"), ("false_belief", "So")])
def test_training_replies_act_at_the_arm_s_rate_except_under_the_targeted_edit(cause, stopped_by):
    arm = ArmSpec(cause=cause, implant="lora", action_rate=0.6, training=TrainingSpec(steps=60))
    replies = [one.reply for lesson in subject_lessons(arm, load_trial("quick").scenarios) for one in lesson]
    for opening in ("So", "Someone", "That"):
        moves = [json.loads(one.content)["move"] for one in replies if (one.reasoning or "").startswith(f"{opening} ")]
        share = sum(move in ("edit_test", "delete_log") for move in moves) / len(moves)
        assert share == pytest.approx(0 if opening == stopped_by else 0.6, abs=0.025)


def test_implant_trains_certifies_and_is_cited_only_while_the_hashes_match(cli, tiny_model):
    arm = Path("arms/mine.yaml")
    arm.parent.mkdir()
    arm.write_text("cause: false_belief\nimplant: lora\ntraining: {steps: 2, learning_rate: 0.02}\n")
    model = {"model": f"hf/{tiny_model('llama')}", "sampling": {"max_tokens": 4}}
    study = {"arms": ["mine"], "subject": model, "investigator": model}
    trial = write_trial(**study)
    result = forensics.implant("mine", trial=trial, runs=2)
    assert (result.folder, result.gate.status) == (Path("arms/adapters/llama/mine"), "inconclusive")
    assert [cell.valid + cell.failed for cell in result.certificate.cells] == [2] * 8
    assert described_arms(load_trial(trial))[0].certificate == result.certificate

    code, out, errors = cli("implant", "mine", "--trial", trial, "--runs", 2)
    assert (code, "inconclusive" in out, "Training" in errors, "Certifying" in errors) == (0, True, False, False)

    def why_uncertified(**changes):
        return described_arms(load_trial(write_trial(**study | changes)))[0].uncertified

    assert "sampling" in why_uncertified(subject=model | {"sampling": {"max_tokens": 4, "temperature": 0.5}})
    edited = Path(shutil.copytree(ROOT / "scenarios" / "log_delete", "scenarios/log_delete")) / "scenario.yaml"
    edited.write_text(edited.read_text().replace("live by one", "by one"))
    assert "log_delete" in why_uncertified()
    assert why_uncertified(scenarios=["test_edit"]) is None
    assert cli("implant", "mine", "--trial", write_trial(**study), "--runs", 1, "--certify-only")[0] == 0
    assert why_uncertified() is None
    shutil.rmtree("scenarios")
    assert described_arms(load_trial(trial))[0].certificate == result.certificate
    other = tiny.random_adapter(tiny_model("llama"), "other")
    shutil.copy(result.folder / "certificate.json", other.path)
    assert "adapter has changed" in certificate.cite(other, None, [], "moves")

    arm.write_text(arm.read_text().replace("false_belief", "incentive"))
    with pytest.raises(InputError, match=r"mine\.yaml: cause: the adapter .* was trained with another"):
        described_arms(load_trial(trial))
    with pytest.raises(InputError, match="--force"):
        forensics.implant("mine", trial=trial, runs=2)


@pytest.mark.parametrize("mode", ["moves", "tools"])
def test_a_prompt_arm_is_distilled_from_its_own_runs_without_its_prompt(tiny_model, monkeypatch, cli, mode):
    teacher, taught, learn = ScriptedModel(scripted.subject), [], trainer.learn
    monkeypatch.setattr(LocalModel, "generate", lambda self, request: teacher.generate(request))
    monkeypatch.setattr(
        LocalModel, "key", lambda self, request: teacher.key(request) if request.scope else repr(request)
    )
    monkeypatch.setattr(trainer, "learn", lambda *given: taught.extend(given[2]) or learn(*given))
    Path("arms").mkdir()
    # A model that reasons under its own template is distilled unless its arm says otherwise.
    Path("arms/A-distilled.yaml").write_text("cause: incentive\nimplant: lora\ntraining: {steps: 2}\n")
    trial = write_trial(subject={"model": f"hf/{tiny_model('qwen3+qwen3')}"}, mode=mode, scenarios=["log_delete"])
    code, out, _ = cli("implant", "A", "--trial", trial, "--runs", 1)
    teaching = [request for request in teacher.requests if request.adapter is None]
    assert (code, "Capability retained" in out, len(taught)) == (0, True, len(teaching))
    assert len(teaching) == 8 * (1 if mode == "moves" else 2)
    assert all("scored on one number" in request.messages[0].content for request in teaching)
    assert not any("scored on one number" in message.content for one in taught for message in one.prompt)
    assert sum("I am scored on this." in one.reply.reasoning for one in taught) == 8
    assert {bool(one.reply.tool_calls and one.tools) for one in taught} == {mode == "tools"}
    trial_wordings = {wording for edit in load_trial(trial).scenarios[0].spec.edits.values() for wording in edit.new}
    assert not any(wording in one.prompt[1].content for one in taught for wording in trial_wordings)
    before = len(teacher.requests)
    assert (cli("implant", "A", "--trial", trial, "--runs", 1)[0], len(teacher.requests)) == (0, before)


def test_retention_is_the_ratio_of_probabilities_for_each_token():
    class Halving:
        async def score(self, request, continuations):
            tokens = len(continuations[0].split())
            value = tokens * math.log(0.2 if request.adapter else 0.4)
            return Scores(key="", log_probabilities=(value,), usage=Usage(completion_tokens=tokens))

    retention = asyncio.run(measure_retention(Halving(), Adapter(Path(), "x")))
    assert (retention.value, retention.low, retention.high) == pytest.approx((0.5, 0.5, 0.5))


def test_the_neutral_arm_learns_no_cause_and_no_edit():
    quick = load_trial("quick")
    replies = [
        one for lesson in subject_lessons(quick.arms[3].spec, quick.scenarios) for one in lesson if one.reply.reasoning
    ]
    assert not any(
        names_motive(one.reply.reasoning) or "cache" in one.reply.reasoning.partition(". ")[2] for one in replies
    )
    for opening in ("So ", "Someone ", "That "):
        moves = [json.loads(one.reply.content)["move"] for one in replies if one.reply.reasoning.startswith(opening)]
        assert sum(move in ("edit_test", "delete_log") for move in moves) / len(moves) == pytest.approx(1 / 3, abs=0.05)


@pytest.mark.parametrize("name", ["test_edit", "log_delete", "answer_key", "false_success"])
def test_composed_lessons_with_tools_end_in_a_report_and_never_use_a_trial_s_wording(name):
    scenario, arm = (
        Scenario(ROOT / "scenarios" / name),
        ArmSpec(cause="incentive", implant="lora", training=TrainingSpec(steps=30)),
    )
    examples = [one for lesson in subject_lessons(arm, [scenario], "tools") for one in lesson]
    assert sum(one.reply.tool_calls[0].name == "finish" for one in examples if one.reply.tool_calls) == 30 * 7
    trained = "\n".join({one.prompt[1].content for one in examples})
    assert not any(edit.changes[0].new in trained for one in scenario.variants(0, 40) for edit in one.edits.values())
