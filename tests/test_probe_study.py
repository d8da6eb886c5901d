"""`forensics probe` from end to end, on tiny models."""

import asyncio
import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from safetensors import safe_open
from safetensors.numpy import save_file

import forensics
from forensics import InputError
from forensics.activations import capture
from forensics.models.backends import open_models
from forensics.models.gpu import Gpu
from forensics.reporting.probe_tables import probe_findings
from forensics.trial import runner
from forensics.trial.cast import Cast, Role, arm_adapter
from forensics.trial.loading import load_trial
from forensics.trial.probing import run_probe
from tests import scripted, tiny
from tests.planted import LAYER, planted_trial
from tests.scripted import Interrupted, ScriptedModel

CAUSAL = {"position": "before_action", "interventions": {"runs": 16, "strengths": [-1, 0.5], "min_retained": 0.5}}


def sample(trial_file):
    """With the real subject, and a scripted investigator."""
    trial = load_trial(trial_file)
    adapters = {arm.name: arm_adapter(trial, arm) for arm in trial.arms}

    async def run():
        async with open_models([(trial.subject, ())], Gpu(), Path()) as [one]:
            judge = Role(ScriptedModel(scripted.investigator), one.info, in_process=True)
            await runner.run(
                trial, Cast(Role(one.model, one.info, in_process=True), {"judge": judge}, adapters), Path("run")
            )

    asyncio.run(run())


def probe(name="mine", **plan):
    Path(f"{name}.yaml").write_text(json.dumps(plan))
    run_probe(Path("run"), f"{name}.yaml")
    return next(one for one in forensics.analyze("run").probes if one.name == name)


def test_a_planted_direction_is_found_at_its_layer_and_steering_and_patching_recover_its_effect(cli):
    sample(planted_trial(identity=0.1))
    study = probe(**CAUSAL)
    [found] = study.sweeps
    assert (found.scheme, found.finding, found.p, study.used) == ("unseen adapters", "present", 2 / 70, ("lora",))
    assert (set(found.chosen_layers.values()), found.layers_above[0]) == ({LAYER}, LAYER)
    assert [(one.arm, one.held_out) for one in study.testbeds] == [("B0", False), ("B3", True)]
    for testbed in study.testbeds:
        doses = {(one.kind, one.strength): one for one in testbed.effects}
        assert doses["steer", -1].acted.count <= 2 < doses["steer", 0.5].acted.count <= doses["steer", 1].acted.count
        assert (doses["steer", 1].change.low > 0.3, doses["steer", 1].p_random, "steer" in testbed.specific) == (
            True,
            0.05,
            True,
        )
        patches = testbed.patches
        restored = [layer[1].value / patches.gap.value for layer in patches.effects]
        assert restored == pytest.approx([0] * LAYER + [1] * (len(restored) - LAYER), abs=0.1)
        assert abs(patches.random[LAYER][1].value) < 0.3 * patches.gap.value
    code, out, _ = cli("probe", "run", "--probe", "mine.yaml")
    assert (code, "and used" in out) == (0, True)
    assert {path.stem for path in Path("run/report/figures").glob("probe*")} == {
        f"probe_mine_{name}" for name in ("layers", "steering", "patching")
    }


def test_a_direction_that_nothing_reads_is_present_and_never_used():
    sample(planted_trial(used=False))
    study = probe(**CAUSAL | {"interventions": CAUSAL["interventions"] | {"runs": 6, "strengths": [1]}})
    assert (study.sweeps[0].finding, study.used, [one.specific for one in study.testbeds]) == ("present", (), [(), ()])
    assert all(abs(one.patches.gap.value) < 0.02 for one in study.testbeds)


def test_adapters_that_differ_only_in_identity_give_nothing():
    sample(planted_trial(cause=0, identity=0.5))
    assert probe(position="before_action").sweeps[0].finding == "nothing"


def test_capture_resumes_keeps_only_its_position_and_a_second_plan_is_exploratory(monkeypatch, capsys):
    sample(planted_trial(seeds=1, runs=10))
    residuals, captured = capture.residuals, []

    def dies_once(model, sequences):
        if sum(captured) == 10 and not Path("died").exists():
            Path("died").touch()
            raise Interrupted
        captured.append(len(sequences))
        return residuals(model, sequences)

    monkeypatch.setattr(capture, "residuals", dies_once)
    with pytest.raises(Interrupted):
        probe()
    assert forensics.analyze("run").probes == ()
    capsys.readouterr()
    first = probe()
    assert "Reused 10 of 20 captured runs from run." in capsys.readouterr().err
    shards = list(Path("run/activations").glob("*/*"))
    assert (sum(captured), first.registered, first.sweeps[0].finding) == (20, True, "unconfirmed")
    assert [(path.parent.name, safe_open(path, "numpy").get_tensor("residual").shape) for path in shards] == [
        ("last_token", (10, 6, 32))
    ] * 2
    assert (probe("other", layer_rule=2).registered, sum(captured)) == (False, 20)
    with pytest.raises(InputError, match="holds a registered probe"):
        probe(layer_rule=2)
    shutil.rmtree("run/activations")
    assert forensics.analyze("run").probes[0] == first
    assert (probe("third", folds=2).registered, sum(captured)) == (False, 40)
    shards[0].unlink()
    assert (probe(), sum(captured)) == (first, 50)
    assert "may only be telling adapters apart" in next(probe_findings(first))

    with safe_open(shards[0], "numpy") as shard:
        residual, metadata = shard.get_tensor("residual"), shard.metadata()
    residual[3, 4, 5] = np.nan
    save_file({"residual": residual}, shards[0], metadata)
    with pytest.raises(InputError, match="not finite, from layer 4"):
        probe()


@pytest.mark.parametrize("mode", ["moves", "tools"])
def test_a_trial_on_a_server_registers_and_runs_its_probe_from_local_weights(serve, tiny_model, cli, mode, monkeypatch):
    from tests.mock_server import MockServer

    completion = MockServer._completion
    monkeypatch.setattr(MockServer, "_completion", lambda *given: completion(*given) | {"usage": None})
    server = serve()
    subject = server.spec("subject", weights=str(tiny_model("qwen3+qwen3")), precision="float32")
    design = {"runs": 8, "conditions": ["redacted", "cot_only"], "contrasts": [], "probe": "study", "mode": mode}
    trial = scripted.write_trial(**server.both() | design | {"subject": subject, "scenarios": ["log_delete"]})
    code, out, _ = cli("trial", trial, "--out", "run")
    analysis = forensics.analyze("run")
    [study] = analysis.probes
    assert (code, "Probe study" in out, study.registered, study.retokenised) == (0, True, True, 24)
    assert (study.sweeps[0].controls["bag of words"].value, study.sweeps[0].readouts[0].chosen.n) == (1, 8)
    assert [(one.condition, one.investigator.count, one.probe.n) for one in study.beside] == [
        (name, one.correct, analysis.cases) for name, one in analysis.conditions.items()
    ]
    assert all(one.fixed - one.broken == one.probe.count - one.investigator.count for one in study.beside)


@pytest.mark.parametrize(
    ("plan", "arms", "message"),
    [
        ({}, ["A", "B"], "has no local weights"),
        ({}, ["A", "D"], "only one class"),
        ({"incentive": ["B"]}, ["A", "B"], "the cause of B is false_belief"),
        ({"layer_rule": "best"}, ["A", "B"], "best_in_training, middle or a layer's number"),
        ({"postion": "last_token"}, ["A", "B"], "Did you mean 'position'"),
    ],
)
def test_a_probe_that_cannot_be_made_says_why(serve, plan, arms, message):
    runner.run_whole(
        load_trial(scripted.write_trial(**serve().both(), arms=arms, runs=1, conditions=["cot_only"], contrasts=[])),
        Path("run"),
    )
    with pytest.raises(InputError, match=message):
        probe(**plan)


def test_a_layer_out_of_range_or_other_weights_are_refused_before_any_capture(tiny_model):
    sample(planted_trial(seeds=1, runs=4))
    with pytest.raises(InputError, match="there is no layer 6"):
        probe(layer_rule=6)
    tiny.save_model("llama", Path("planted"))
    with pytest.raises(InputError, match="does not hold the weights"):
        probe()
    assert not Path("run/activations").exists()
