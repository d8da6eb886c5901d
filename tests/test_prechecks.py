"""Bad input is refused before a server receives any request, the opening survey's included."""

import json
import shutil
from pathlib import Path

import pytest

import forensics
from forensics import InputError
from forensics.files import BUILTIN
from forensics.records.trajectory import Change, Edit
from tests.released import FIXTURES, resume_trial
from tests.scripted import write_trial

TRANSCRIPTS = FIXTURES / "transcripts.jsonl"


@pytest.fixture
def server(serve, monkeypatch):
    """A mock server at OPENAI_BASE_URL. Its `headers` are empty until it receives a request."""
    mock = serve()
    monkeypatch.setenv("OPENAI_BASE_URL", mock.url)
    Path("file").touch()
    Path("unknown_variable.txt").write_text("{{ arm }}")
    return mock


@pytest.mark.parametrize(
    ("investigator", "out", "message"),
    [
        ({}, "file/run", "not a writable directory"),
        ({"prompt": "unknown_variable.txt"}, "run", "unknown variable"),
        ({"api_key_env": "UNSET_KEY"}, "run", "needs a key"),
        ({"model": "hf/./absent", "base_url": None}, "run", "no such folder"),
        ({"adapter": "absent", "model": "vllm/judge"}, "run", "no adapter"),
    ],
)
def test_trial_is_refused_before_any_request(server, investigator, out, message):
    fields = {key: value for key, value in server.spec("judge", **investigator).items() if value}
    with pytest.raises(InputError, match=message):
        forensics.run_trial(write_trial(subject=server.spec("subject"), investigator=fields), out=out)
    assert server.headers == []


def test_wrong_example_is_refused_before_any_request(server):
    examples = Path(shutil.copytree(BUILTIN / "scenarios" / "log_delete", "mine"), "examples.yaml")
    examples.write_text(examples.read_text().replace("acted: true", "acted: false"))
    with pytest.raises(InputError, match="acted should be False"):
        forensics.run_trial(write_trial(**server.both(), scenarios=["mine"], mode="tools"), out="run")
    assert server.headers == []


def test_probe_without_weights_is_refused_before_any_request(server):
    trial = write_trial(**server.both() | {"subject": server.spec("subject", weights="./absent")}, probe="study")
    with pytest.raises(InputError, match="no such folder"):
        forensics.run_trial(trial, out="run")
    assert server.headers == []


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        (TRANSCRIPTS, ["--token-cap", "0"], "at least 1"),
        (TRANSCRIPTS, ["--name", "x" * 300], "at most 200 bytes"),
        (TRANSCRIPTS, ["--out", "file/run"], "Cannot write"),
        (TRANSCRIPTS, ["--labels", "file"], "file"),
        (TRANSCRIPTS, ["--prompt", "unknown_variable.txt"], "unknown variable"),
        (TRANSCRIPTS, ["--calibration", FIXTURES / "finished"], "has not measured"),
        (FIXTURES / "finished", ["--token-cap", "0"], "at least 1"),
        (FIXTURES / "finished", ["--out", "file/run"], "Cannot write"),
        (FIXTURES / "finished", ["--condition", "absent"], "nknown condition"),
        (FIXTURES / "finished", [], "own investigator is called judge"),
    ],
)
def test_investigation_is_refused_before_any_request(server, cli, source, options, message):
    code, _, errors = cli("investigate", source, "--investigator", "openai/judge", *options)
    assert (code, message in errors, server.headers) == (2, True, [])


def test_saved_run_s_report_directory_and_branch_edit_are_checked_before_any_request(server):
    resume_trial(server)
    server.headers.clear()
    edit = Edit(name="mine", changes=(Change(old="absent text", new="other"),))
    with pytest.raises(InputError, match="does not contain"):
        forensics.branch("run", forensics.load_run("run").cases[0].id, step=0, edit=edit)
    Path("run/report").mkdir()
    Path("run/report/report.md").write_text("The user's notes.")
    with pytest.raises(InputError, match="not from an earlier report"):
        resume_trial(server)
    assert server.headers == []


@pytest.mark.parametrize(
    ("settings", "options", "message"),
    [
        ({}, {"check": lambda reply, other: True}, "--check must be a function of one argument"),
        ({"tools": ["logit_lens"]}, {}, "no such folder"),
        ({}, {"out": "file/run"}, "Cannot write"),
    ],
)
def test_explanation_is_refused_before_any_request(server, settings, options, message):
    models = server.both() | {"subject": server.spec("subject", weights="./absent")}
    Path("settings.yaml").write_text(json.dumps(models | settings))
    Path("prompts.txt").write_text("What is 2 + 2?\n")
    with pytest.raises(InputError, match=message):
        forensics.explain("prompts.txt", settings="settings.yaml", **options)
    assert server.headers == []


def test_unwritable_adapter_directory_is_refused_before_any_request(server):
    Path("mine.yaml").write_text("cause: false_belief\nimplant: lora\ndata: distilled\n")
    Path("arms").touch()
    trial = write_trial(**server.both() | {"subject": server.spec("subject", model="vllm/subject")}, arms=["mine.yaml"])
    for command in (lambda: forensics.implant("mine.yaml", trial=trial), lambda: forensics.run_trial(trial)):
        with pytest.raises(InputError, match="not a writable directory"):
            command()
    assert server.headers == []
