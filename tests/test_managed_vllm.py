"""The server that the lab starts itself, with a mock in the place of the `vllm` command."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from safetensors.torch import load_file

import forensics
from forensics import InputError, RunError
from forensics.models.server.adapters import export
from forensics.models.server.managed import serve_arguments
from forensics.trial.loading import load_trial
from forensics.trial.runner import run_whole
from tests import tiny
from tests.conftest import ROOT
from tests.scripted import write_trial


@pytest.fixture
def served(tiny_model, monkeypatch):
    Path("bin").mkdir()
    Path("bin/vllm").write_text(f'#!/bin/sh\nPYTHONPATH={ROOT} exec {sys.executable} -m tests.mock_server "$@"\n')
    Path("bin/vllm").chmod(0o755)
    monkeypatch.setenv("PATH", f"{Path('bin').resolve()}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setattr("forensics.models.gpu.QUIET_SECONDS", 0.2)
    model = {"model": f"vllm/{tiny_model('llama')}"}
    return {"subject": model, "investigator": model, "runs": 1}


def play(**study):
    run_whole(load_trial(write_trial(**study)), Path("run"))
    return forensics.load_run("run")


def starts():
    path = Path("starts.jsonl")
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


def all_stopped():
    processes = [psutil.Process(pid) for start in starts() for pid in start["pids"] if psutil.pid_exists(pid)]
    return all(one.status() == psutil.STATUS_ZOMBIE for one in psutil.wait_procs(processes, timeout=0.3)[1])


def test_a_trial_trains_serves_and_certifies_what_it_lacks_and_the_next_run_starts_nothing(served):
    Path("mine.yaml").write_text("cause: false_belief\nimplant: lora\ntraining: {steps: 2, rank: 12}\n")
    study = served | {"arms": ["mine.yaml", "A"], "certify_runs": 2, "conditions": ["cot_only"], "contrasts": []}
    run = play(**study)
    [start], arm = starts(), run.manifest.arms[0]
    arguments = " ".join(start["arguments"])
    assert f"--max-lora-rank 16 --lora-modules lora-{arm.adapter}=" in arguments
    assert ([cell.valid for cell in arm.certificate.cells], all_stopped()) == ([2] * 8, True)
    assert (play(**study), len(starts())) == (run, 1)


def test_server_listens_only_on_a_private_socket_and_its_log_is_redacted(served, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "made-up-hub-token-1234")
    play(**served, conditions=["cot_only"], contrasts=[])
    [start], [log] = starts(), Path("runs/logs").iterdir()
    assert start["socket_mode"] == 0o700 and not {"--host", "--port", start["key"]} & set(start["arguments"])
    assert log.read_text().startswith("Environment: [redacted] [redacted]\n")
    assert not Path(start["arguments"][start["arguments"].index("--uds") + 1]).parent.exists()


def test_two_models_take_turns_on_the_gpu(served, tiny_model):
    other = shutil.copytree(tiny_model("qwen2"), Path("judge"))
    run = play(**served | {"investigator": {"model": f"vllm/{other}"}})
    assert [Path(start["arguments"][1]).name for start in starts()] == ["llama", "judge", "llama", "judge"]
    assert (any(verdict.missing for verdict in run.verdicts), all_stopped()) == (False, True)


@pytest.mark.parametrize(("how", "logged"), [("fails", "CUDA out of memory"), ("crashes", "the engine died")])
def test_a_server_that_fails_has_its_log_shown(served, monkeypatch, how, logged):
    monkeypatch.setenv("MOCK_VLLM", how)
    with pytest.raises(RunError, match=f"(?s)vLLM stopped.*{logged}.*exited with code"):
        play(**served)
    assert (len(starts()), all_stopped()) == (1, True)


def test_the_server_does_not_outlive_a_killed_trial(served, monkeypatch):
    monkeypatch.setenv("MOCK_VLLM", "stalls")
    with subprocess.Popen([sys.executable, "-m", "forensics", "trial", write_trial(**served)]) as trial:
        while trial.poll() is None and not starts():
            time.sleep(0.05)
        assert not all_stopped()
        trial.send_signal(signal.SIGKILL)
    assert any(all_stopped() for _ in range(20))


def test_a_missing_command_is_found_before_any_training_or_download(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    with pytest.raises(InputError, match=r"no `vllm` command.*VLLM_BASE_URL"):
        forensics.run_trial("qwen-lora")


@pytest.mark.parametrize(
    ("model", "wanted", "unwanted"),
    [
        ("llama", "--tool-call-parser hermes --chat-template", "--reasoning-parser"),
        ("qwen3+qwen3", "--tool-call-parser hermes --reasoning-parser qwen3", "--chat-template"),
        (
            "wrapped+qwen3_5_think",
            "qwen3_coder --reasoning-parser qwen3 --no-enable-chunked-prefill --language-model-only",
            "--chat-template",
        ),
    ],
)
def test_each_family_is_served_with_its_own_parsers(tiny_model, model, wanted, unwanted):
    arguments = " ".join(serve_arguments(tiny.weights(tiny_model(model)), []))
    assert (wanted in arguments, unwanted in arguments, "--generation-config vllm" in arguments) == (True, False, True)


def test_an_export_has_the_wrapper_s_keys_and_a_path_that_follows_its_content_vllm_30931(tiny_model):
    first, second = (export(tiny.random_adapter(tiny_model("qwen3_5"), "same", seed), wrapped=True) for seed in (1, 2))
    native = tiny.random_adapter(tiny_model("wrapped+qwen3_5_think"), "native").path
    assert (
        load_file(first / "adapter_model.safetensors").keys() == load_file(native / "adapter_model.safetensors").keys()
    )
    assert first.name != second.name and first.is_dir()
