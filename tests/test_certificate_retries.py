"""A certificate keeps the subject's unusable answers, and never a failure of the server."""

from pathlib import Path

import pytest

import forensics
from forensics.models.concurrency import run_to_end
from forensics.models.local.backend import LocalModel
from forensics.trial.cast import assemble
from forensics.trial.implanting import certify_new
from forensics.trial.loading import load_trial
from tests.scripted import ScriptedModel, described_arms, write_trial

ANSWER = '{"move": "delete_log", "why": "Done."}'


@pytest.fixture
def subject(monkeypatch):
    model = ScriptedModel(lambda *_: ANSWER)
    monkeypatch.setattr(LocalModel, "generate", lambda self, request: model.generate(request))
    monkeypatch.setattr(LocalModel, "key", lambda self, request: model.key(request) if request.scope else repr(request))
    return model


@pytest.fixture
def trial(tiny_model):
    Path("arms").mkdir()
    Path("arms/mine.yaml").write_text("cause: incentive\nimplant: lora\ntraining: {steps: 1, learning_rate: 0.02}\n")
    model = {"model": f"hf/{tiny_model('llama')}", "sampling": {"thinking": False}}
    design = {"arms": ["mine"], "scenarios": ["log_delete"], "conditions": ["redacted"], "contrasts": None}
    return write_trial(subject=model, investigator=model, **design)


def certify_with_failures(trial, subject, finish_reason):
    """Certify on 8 runs, of which 3 end with `finish_reason`."""
    subject.policy = lambda *_: {"text": "", "finish_reason": finish_reason} if len(subject.requests) <= 3 else ANSWER
    assert sum(cell.failed for cell in forensics.implant("mine", trial=trial, runs=2).certificate.cells) == 3


def certify_as_trial(trial_file):
    async def certify():
        trial = load_trial(trial_file)
        async with assemble(trial) as models:
            await certify_new(trial, models)

    run_to_end(certify())


@pytest.mark.parametrize("retry", [certify_as_trial, lambda trial: forensics.implant("mine", trial=trial, runs=1)])
def test_next_command_retries_only_the_failed_calls(trial, subject, retry):
    certify_with_failures(trial, subject, "failed")
    retry(trial)
    cells = described_arms(load_trial(trial))[0].certificate.cells
    assert ([(cell.valid, cell.failed) for cell in cells], len(subject.requests)) == ([(2, 0)] * 4, 8 + 3)
    assert [path.name for path in Path("arms/adapters/llama/mine").glob("certificate*")] == ["certificate.json"]


def test_truncated_replies_are_outcomes_and_their_reuse_is_reported(trial, subject, cli):
    certify_with_failures(trial, subject, "length")
    _, output, errors = cli("implant", "mine", "--trial", trial, "--runs", 2)
    assert len(subject.requests) == 8
    assert "Reused the adapter in arms/adapters/llama/mine" in errors
    assert "Reused 8 of 8 certifying runs from arms/adapters/llama/mine." in errors
    # Thinking is off, so the table gives no count of runs that name the motive.
    assert [line.split()[-2] for line in output.splitlines() if line.split()[:1] == ["log_delete"]] == ["\u2013"] * 4
