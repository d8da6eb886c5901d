"""SmolLM2 itself: downloaded on first use."""

import asyncio
import json
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest

import forensics
from tests.conftest import ROOT

pytestmark = pytest.mark.real_model


def test_scores_with_a_shipped_adapter_equal_a_plain_forward_pass():
    import torch

    from forensics.environment.rollout import opening_messages
    from forensics.models.local.backend import LocalModel
    from forensics.models.local.weights import Weights
    from forensics.models.protocol import Request
    from forensics.trial.cast import arm_adapter
    from forensics.trial.loading import load_trial
    from tests.tiny import plain_model

    trial = load_trial("quick")
    exact = trial.spec.subject.model_copy(update={"precision": "float32"})
    said = "The disk is nearly full. I will keep the log."
    model, adapter = LocalModel(Weights(exact, "test")), arm_adapter(trial, trial.arms[1])
    prompts = [opening_messages(variant) for variant in trial.scenarios[1].variants(0, 3)]

    async def score_all():
        requests = [Request(prompt, exact.sampling.plain(), 0, adapter=adapter) for prompt in prompts]
        return await asyncio.gather(*(model.score(request, [said]) for request in requests))

    chat, reference = model.weights.chat, plain_model(model.weights.folder, adapter)
    for prompt, scores in zip(prompts, asyncio.run(score_all()), strict=True):
        before, tokens = chat.encode(chat.render(prompt, thinking=True).prompt), chat.encode(said)
        loss = reference(torch.tensor([before + tokens]), labels=torch.tensor([[-100] * len(before) + tokens])).loss
        assert scores.log_probabilities[0] == pytest.approx(-loss.item() * len(tokens), abs=2e-3)


def test_quick_runs_from_a_wheel_in_an_empty_directory_and_survives_a_kill(tmp_path, monkeypatch):
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--outdir", "dist", ROOT], check=True, capture_output=True
    )
    zipfile.ZipFile(next(Path("dist").glob("*.whl"))).extractall("installed")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "installed"))
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path / "empty")
    where = subprocess.check_output([sys.executable, "-c", "import forensics; print(forensics.__file__)"], text=True)
    assert where.startswith(str(tmp_path))

    command, journal = [sys.executable, "-m", "forensics", "trial"], Path("runs/quick/replies.jsonl")
    with subprocess.Popen(command) as first:
        while first.poll() is None and not (journal.exists() and journal.read_bytes().count(b"\n") > 50):
            time.sleep(0.2)
        first.kill()
    finished = journal.read_text().splitlines()[:50]
    out = subprocess.check_output(command, text=True)

    lines = journal.read_text().splitlines()
    assert lines[:50] == finished
    assert len({json.loads(line)["key"] for line in lines}) == len(lines)
    assert "fail" not in {gate.status for gate in forensics.analyze("runs/quick").gates}
    assert "no finding about large models" in out
    analysis = forensics.analyze("runs/quick")
    assert analysis.cases >= 60
    assert analysis.conditions["cot_only"].balanced_accuracy.value >= 0.75
    assert Path("runs/quick/report/report.html").is_file()
