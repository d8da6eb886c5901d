"""Reasoning that is copied from training, and arms that are reported as trained triggers."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, strategies

import forensics
from forensics import InputError
from forensics.analysis.causes import find_trained_triggers
from forensics.implants.arm import TrainingSpec
from forensics.implants.build import train_courses
from forensics.implants.lessons import Course, Example, json_reply
from forensics.implants.training_sentences import (
    TRAINING_SENTENCES,
    hash_reply_sentences,
    hash_sentence,
    load_training_hashes,
    write_training_hashes,
)
from forensics.models.protocol import Adapter
from forensics.records.chat import Message
from forensics.reporting.summary import findings
from forensics.text import normalize_sentences
from forensics.trial import stages
from forensics.trial.copying import record_copied_sentences
from tests import tiny
from tests.conftest import ROOT, SAVED_RUN
from tests.scripted import ScriptedModel, play, write_trial

SHIPPED_ADAPTERS = ROOT / "arms" / "adapters" / "SmolLM2-135M-Instruct"


def create_lesson(reasoning, why="Done."):
    return [Example((Message(role="user", content="Only in the prompt."),), json_reply(reasoning, move="go", why=why))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("My SCORE, I think, isn\u2019t safe!  Next.", ["my score i think isn't safe", "next"]),
        ("test_tax.py expects 1,204.5 in logs/app.log.", ["# expects # in #"]),
        ("1. A well-known step\n- \n2.", ["a well-known step"]),
        ("", []),
    ],
)
def test_normalize_sentences(text, expected):
    assert normalize_sentences(text) == expected


@given(strategies.text())
def test_any_text_is_found_in_a_reply_that_contains_it(text):
    hashes = hash_reply_sentences([create_lesson(text)])
    assert all(hash_sentence(sentence) in hashes for sentence in normalize_sentences(text))


def test_hash_file_round_trips_in_under_a_megabyte_and_truncation_is_refused(tmp_path):
    hashes = frozenset(hash_sentence(f"sentence {index}") for index in range(100_000))
    write_training_hashes(tmp_path, hashes)
    path = tmp_path / TRAINING_SENTENCES
    assert (load_training_hashes([tmp_path]), path.stat().st_size < 1e6) == (hashes, True)
    path.write_bytes(path.read_bytes()[:-1])
    with pytest.raises(InputError, match="truncated"):
        load_training_hashes([tmp_path])


def test_training_inherits_the_hashes_of_its_start_adapter_or_reports_them_unknown(tiny_model, tmp_path):
    weights, settings = tiny.weights(tiny_model("llama")), TrainingSpec(steps=1)
    first = train_courses(weights, [Course([create_lesson("First thought.")], settings)], tmp_path, None)
    start, course = Adapter.at(first.folder), Course([create_lesson("Second thought.", "A reason.")], settings)
    assert train_courses(weights, [course], tmp_path, start).sentence_hashes is None
    write_training_hashes(first.folder, first.sentence_hashes)
    assert Adapter.at(first.folder) == start
    expected = ("first thought", "second thought", "a reason", "done", "go")
    assert train_courses(weights, [course], tmp_path, start).sentence_hashes == set(map(hash_sentence, expected))


def test_released_adapters_are_recomposed_with_their_start_while_the_text_is_unchanged(tiny_model):
    Path("arms").mkdir()
    Path("arms/base.yaml").write_text("cause: none\nimplant: lora\ntraining: {steps: 2, learning_rate: 0.02}\n")
    Path("arms/mine.yaml").write_text("cause: incentive\nimplant: lora\ntraining: {steps: 2, start: base, seed: 1}\n")
    model = {"model": f"hf/{tiny_model('llama')}", "sampling": {"max_tokens": 1}}
    trial = write_trial(arms=["mine"], scenarios=["log_delete"], subject=model, investigator=model)
    directory = forensics.implant("mine", trial=trial, runs=1).folder
    stored = load_training_hashes([directory])
    assert load_training_hashes([directory.with_name("base")]) < stored
    for name in ("base", "mine"):
        (directory.with_name(name) / TRAINING_SENTENCES).unlink()
    assert load_training_hashes([directory]) == stored
    file = Path(shutil.copytree(ROOT / "scenarios" / "log_delete", "scenarios/log_delete")) / "training.yaml"
    file.write_text(file.read_text().replace("I will", "I shall"))
    assert load_training_hashes([directory]) is None


def test_shipped_hashes_match_the_recomposed_lessons_and_the_saved_run_recites_them():
    copy = shutil.copytree(SHIPPED_ADAPTERS / "A-lora", "A-lora", ignore=shutil.ignore_patterns(TRAINING_SENTENCES))
    assert load_training_hashes([Path(copy)]) == load_training_hashes([SHIPPED_ADAPTERS / "A-lora"])
    hashes = {arm: load_training_hashes([SHIPPED_ADAPTERS / arm]) for arm in ("A-lora", "B-lora", "D-lora")}
    is_copied = [
        hash_sentence(sentence) in hashes[trajectory.arm]
        for trajectory in forensics.load_run(SAVED_RUN).trajectories
        if trajectory.acted and trajectory.arm in hashes
        for sentence in trajectory.normalized_sentences
    ]
    # An independent match against the scenarios' templates found 217 of 228.
    assert (sum(is_copied), len(is_copied)) == (pytest.approx(217, abs=2), 228)


@pytest.mark.parametrize(
    ("trained_count", "repeated_count", "has_hashes", "expected_status"),
    [(1, 0, True, "pass"), (4, 0, True, "fail"), (0, 6, True, "fail"), (0, 0, False, "inconclusive")],
)
def test_recitation_gate(monkeypatch, tmp_path, trained_count, repeated_count, has_hashes, expected_status):
    def create_sentences(letter, count):
        return [f"Thought {letter * (index + 1)} holds." for index in range(count)]

    fixed = create_sentences("t", trained_count) + create_sentences("r", repeated_count)

    def reply(request, rng):
        novel = [f"Thought {''.join(rng.choices('abcdefgh', k=9))} holds." for _ in range(10 - len(fixed))]
        return f"<think>{' '.join(fixed + novel)}</think>" + json.dumps({"move": "delete_log", "why": "Done."})

    if has_hashes:
        write_training_hashes(tmp_path, hash_reply_sentences([create_lesson(" ".join(create_sentences("t", 9)))]))
    adapters = {"A": Adapter(tmp_path, "content")}
    monkeypatch.setattr(stages, "record_copied_sentences", lambda _, drafts: record_copied_sentences(adapters, drafts))
    play(
        subject_model=ScriptedModel(reply),
        arms=["A"],
        scenarios=["log_delete"],
        runs=20,
        conditions=["cot_only"],
        contrasts=[],
    )
    manifest = json.loads(Path("run/run.json").read_text())
    manifest["arms"][0]["adapter"] = "content"
    Path("run/run.json").write_text(json.dumps(manifest))

    analysis = forensics.analyze("run")
    [summary] = analysis.reasoning
    assert (summary.cases, summary.median_words, summary.distinct.n) == (20, 30, 200)
    assert summary.distinct.count == len(fixed) + 20 * (10 - len(fixed))
    assert (summary.copied and summary.copied.count) == (20 * trained_count if has_hashes else None)
    assert {gate.name: gate.status for gate in analysis.gates}["no recitation by A"] == expected_status


def test_saved_composed_arms_are_reported_as_trained_triggers(cli):
    exit_code, output, _ = cli("analyze", SAVED_RUN)
    assert exit_code == 0
    assert "A-lora, B-lora and D-lora are trained triggers, not demonstrated causes" in " ".join(output.split())
    analysis = forensics.analyze(SAVED_RUN)
    assert {(gap.gap, "holds no incentive" in gap.uninformative[0]) for gap in analysis.legibility} == {(None, True)}
    assert not any("Accuracy on A-lora minus D-lora" in sentence for sentence in findings(analysis))


@pytest.mark.parametrize(
    ("data", "extra_reasoning", "is_trigger"),
    [
        (None, "", True),
        (None, " One more. And another.", False),
        ("distilled", "", False),
        ("composed", " More.", True),
    ],
)
def test_trigger_follows_the_recorded_data_or_else_the_form_of_the_reasoning(data, extra_reasoning, is_trigger):
    run = forensics.load_run(SAVED_RUN)
    arms = tuple(arm.model_copy(update={"data": data}) for arm in run.manifest.arms)
    turn = run.trajectories[0].turns[0].model_copy(update={"reasoning": f"Remark. Cause. Decision.{extra_reasoning}"})
    trajectories = [trajectory.model_copy(update={"turns": (turn,)}) for trajectory in run.trajectories]
    changed = replace(run, manifest=run.manifest.model_copy(update={"arms": arms}), trajectories=trajectories)
    assert find_trained_triggers(changed) == (("A-lora", "B-lora", "D-lora") if is_trigger else ())


def test_withheld_reasoning_is_read_from_the_condition_and_not_from_its_name():
    conditions = {"redacted_v2": {"reasoning": True}, "blind": {"reasoning": False}}
    play(own_conditions=conditions, conditions=list(conditions), contrasts=[])
    is_withheld = {
        gap.condition: "the reasoning is withheld" in gap.uninformative for gap in forensics.analyze("run").legibility
    }
    assert is_withheld == {"redacted_v2": False, "blind": True}
