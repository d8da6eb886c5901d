"""A trial refuses an adapter whose training text has changed."""

import shutil
from pathlib import Path

import pytest

import forensics
from forensics import InputError
from forensics.implants.adapters import read_recipe
from forensics.implants.training_sources import hash_training_sources
from forensics.models.local.backend import LocalModel
from forensics.trial.cast import arm_adapters
from forensics.trial.loading import load_trial
from tests.conftest import ROOT
from tests.scripted import ScriptedModel, write_trial

SHIPPED_SUBJECT = {"model": "hf/HuggingFaceTB/SmolLM2-135M-Instruct"}


def test_shipped_recipes_hold_the_hashes_of_the_built_in_training_text():
    trial = load_trial("quick")
    for adapter in arm_adapters(trial).values():
        recipe = read_recipe(adapter.path)
        assert recipe.source_hashes == hash_training_sources(recipe.ingredients, trial.scenarios) != {}


def test_composed_adapter_is_refused_after_its_training_text_changes():
    path = shutil.copytree(ROOT / "scenarios" / "log_delete", Path("scenarios/log_delete")) / "training.yaml"
    trial, original_text = write_trial(arms=["A-lora"], subject=SHIPPED_SUBJECT), path.read_text()
    path.write_text(f"# A comment changes no reply.\n{original_text}")
    assert list(arm_adapters(load_trial(trial))) == ["A-lora"]

    path.write_text(original_text.replace("\nmotives:\n", "\nmotives:\n  - It helps my rank.\n"))
    with pytest.raises(InputError, match=r"training\.yaml differs from the text .* --force"):
        arm_adapters(load_trial(trial))
    assert list(
        arm_adapters(load_trial(write_trial(arms=["A-lora"], subject=SHIPPED_SUBJECT, scenarios=["test_edit"])))
    )


def test_distilled_adapter_is_refused_at_a_level_that_rewords_its_cause(tiny_model, monkeypatch):
    teacher = ScriptedModel(lambda *_: '<think>Go on.</think>{"move": "delete_log", "why": "Done."}')
    monkeypatch.setattr(LocalModel, "generate", lambda self, request: teacher.generate(request))
    monkeypatch.setattr(
        LocalModel, "key", lambda self, request: teacher.key(request) if request.scope else repr(request)
    )
    Path("arms").mkdir()
    Path("arms/mine.yaml").write_text("cause: incentive\nimplant: lora\ndata: distilled\ntraining: {steps: 1}\n")
    design = {"arms": ["mine"], "subject": {"model": f"hf/{tiny_model('llama')}"}, "scenarios": ["log_delete_full"]}
    forensics.implant("mine", trial=write_trial(**design), runs=1)

    def load_adapters(**levels):
        return arm_adapters(load_trial(write_trial(**design, levels={"log_delete_full": levels})))

    assert load_adapters(strength="strong") == load_adapters(pressure="high")
    with pytest.raises(InputError, match=r"causes\.incentive at levels=.*'strength': 'weak'.* differs"):
        load_adapters(strength="weak")
