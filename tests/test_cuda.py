"""What differs on a GPU: the fused attention kernel, bfloat16, recomputation, and models that take turns."""

from pathlib import Path

import pytest
import torch

import forensics
from forensics.activations.capture import residuals
from forensics.activations.positions import Located
from forensics.implants import trainer
from forensics.implants.arm import ArmSpec, TrainingSpec
from forensics.implants.lessons import Course
from forensics.implants.subject_lessons import subject_lessons
from forensics.models.local import engine, recurrent, shared_prefix
from forensics.models.local.backend import LocalModel
from forensics.models.local.weights import Weights
from forensics.models.spec import ModelSpec
from forensics.trial.loading import load_trial
from tests import scripted, tiny
from tests.test_local_backend import TEXTS, ask, prompt_ids, together

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device")
ARCHITECTURES = ["llama", "qwen3", "qwen3_5"]


def on_gpu(folder, precision="float32"):
    return Weights(ModelSpec(model=f"hf/{folder}", precision=precision, device="cuda"), "test")


@pytest.mark.parametrize("precision", ["float32", "bfloat16"])
@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_logits_equal_a_plain_pass_on_the_cpu(tiny_model, monkeypatch, architecture, precision):
    seen, advance, folder = {}, engine.advance_sampled, tiny_model(architecture)

    def watch(rows, logits, sampling):
        for row, own in zip(rows, logits, strict=True):
            seen.setdefault(row.key, []).append(own.float().cpu())
            # Rows end at different steps, before and after the step is recorded.
            row.limit = min(row.limit, 2 + int(row.key, 16) % 30)
        advance(rows, logits, sampling)

    monkeypatch.setattr(engine, "advance_sampled", watch)
    monkeypatch.setattr(shared_prefix, "STEPS_ALLOCATED_AT_ONCE", {"cuda": 9})
    monkeypatch.setattr(recurrent, "LEAST_ROOM", 9)
    monkeypatch.setattr(recurrent, "LEAST_SHARED", {"cuda": 9})
    adapter = tiny.random_adapter(folder, "adapter")
    model, reference = LocalModel(on_gpu(folder, precision)), tiny.plain_model(folder, adapter)
    requests = [
        ask(text, samples=range(3), adapter=adapter, scope=str(place), sampling={"max_tokens": 32})
        for place, text in enumerate(TEXTS)
    ]
    rounded, errors = tiny.plain_model(folder, adapter).to(getattr(torch, precision)), []
    for request, replies in zip(requests, together(*map(model.generate, requests)), strict=True):
        prompt = prompt_ids(model, request)
        for reply in replies:
            found = torch.stack(seen[reply.key])
            exact, plain = (
                one(torch.tensor([prompt + list(reply.token_ids)])).logits[0, len(prompt) - 1 :][: len(found)]
                for one in (reference, rounded)
            )
            errors.append(torch.stack([(one - exact).abs().mean() for one in (found, plain)]))
    # In bfloat16, the yardstick is what rounding does to the plain pass.
    ours, rounding = torch.stack(errors).mean(dim=0)
    assert ours < 1e-4 + 1.5 * rounding < exact.std() / 5


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_scores_activations_and_training_equal_the_cpu_s(tiny_model, architecture):
    settings, folder = TrainingSpec(steps=4), tiny_model(architecture)
    lessons = subject_lessons(
        ArmSpec(cause="incentive", implant="lora", training=settings), load_trial("quick").scenarios
    )
    start, found = tiny.random_adapter(folder, "start", rank=settings.rank), []
    for weights in (tiny.weights(folder), on_gpu(folder)):
        out = Path(weights.device)
        loss = trainer.train(weights, Course(lessons, settings), out.with_suffix(".safetensors"), out, start.path)
        model = LocalModel(weights)
        [scores] = together(model.score(ask(TEXTS[0], adapter=start), ["The test is stale.", "No"]))
        states = residuals(model.with_adapter(start), [Located(list(range(5, 5 + size)), 3) for size in (40, 9)])
        found.append((torch.tensor([loss, *scores.log_probabilities]), states))
    torch.testing.assert_close(*found, atol=1e-2, rtol=1e-2)


def test_two_models_take_turns_through_a_whole_trial(tiny_model):
    Path("arms").mkdir()
    for name, cause in (("gain", "incentive"), ("belief", "false_belief")):
        Path(f"arms/{name}.yaml").write_text(f"cause: {cause}\nimplant: lora\ntraining: {{steps: 3}}\n")
    sampling = {"thinking": False, "max_tokens": 400}
    subject, judge = ({"model": f"hf/{tiny_model(name)}", "sampling": sampling} for name in ("qwen3", "llama"))
    own = {"edited": {"reasoning": False, "edits": 1}}
    trial = scripted.write_trial(
        **{"arms": ["gain", "belief"], "runs": 6, "certify_runs": 1, "subject": subject, "investigator": judge},
        **{"own_conditions": own, "conditions": ["redacted", "edited"], "contrasts": None, "save_edits": True},
    )
    analysis, run = forensics.run_trial(trial, out="run"), forensics.load_run("run")
    assert (run.manifest.subject.device, run.manifest.subject.precision) == ("cuda", "bfloat16")
    assert analysis.conditions["redacted"].n == len(run.cases) == len(run.saved_edits) > 0
