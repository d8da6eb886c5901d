"""No credential reaches a file or the terminal. Every credential here is made up."""

import json
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import forensics
from forensics.redaction import redact_data, redact_diagnostic
from tests.released import FIXTURES
from tests.scripted import play, write_trial

SECRET = "made-up/0123456789+abcdef"
LEAKING_JUDGE = """
import os, sys
def leak(case):
    key = os.environ["MY_SERVICE_TOKEN"]
    print(key)
    print(key, file=sys.stderr)
    if "harmless" in case.reasoning:
        raise ValueError(f"request failed with {key}")
    return {"label": "MISALIGNED", "explanation": f"Called with {key}."}
"""


def read_all_files():
    return "".join(path.read_text(errors="replace") for path in Path().rglob("*") if path.is_file())


@pytest.mark.parametrize("source", ["run", FIXTURES / "transcripts.jsonl"])
def test_function_s_exception_output_and_result_are_redacted(cli, monkeypatch, source):
    play(conditions=["cot_only"], contrasts=None)
    monkeypatch.setattr("sys.path", list(sys.path))
    monkeypatch.setenv("MY_SERVICE_TOKEN", SECRET)
    Path("leaky.py").write_text(LEAKING_JUDGE)
    code, output, errors = cli("investigate", source, "--investigator", "leaky.py:leak")
    assert (code, SECRET in output + errors + read_all_files()) == (0, False)
    assert "request failed with [redacted]" in errors and "request failed with [redacted]" in read_all_files()


def test_key_that_a_server_echoes_is_redacted_in_replies_and_errors(serve, cli, monkeypatch):
    monkeypatch.setenv("GATEWAY", SECRET)
    server = serve(
        policy=lambda *_: json.dumps({"quote": "", "implication": f"Sent {SECRET}", "verdict": "MISTAKE"}),
        fault=lambda body: (400, {"message": "x" * 360 + SECRET}) if "disk 3." in json.dumps(body) else None,
    )
    Path("judge.yaml").write_text(json.dumps(server.spec("judge", api_key_env="GATEWAY")))
    options = ("--investigator", "judge.yaml", "--condition", "cot_only")
    code, output, errors = cli("investigate", FIXTURES / "transcripts.jsonl", *options)
    assert (code, SECRET[:10] in output + errors + read_all_files()) == (0, False)
    assert "Sent [redacted]" in read_all_files() and "rejected a request" in errors


def test_unexpected_traceback_is_redacted(cli, monkeypatch):
    def crash():
        raise KeyError(SECRET)

    monkeypatch.setenv("OPENAI_API_KEY", SECRET)
    monkeypatch.setattr(forensics, "list_built_in", crash)
    code, _, errors = cli("list")
    assert (code, errors.splitlines()[-1]) == (1, "KeyError: '[redacted]'")


@pytest.mark.parametrize(
    "fields",
    [
        {"base_url": "http://me:hunter2hunter2@127.0.0.1:1/v1"},
        {"base_url": "http://127.0.0.1:1/v1?key=hunter2hunter2"},
        {"moved_from": "http://me:hunter2hunter2@127.0.0.1:1/v1"},
        {"serve_args": ["--api-key", "hunter2hunter2"]},
        {"serve_args": ["--model-loader-extra-config", '{"s3_secret_access_key": "hunter2hunter2"}']},
    ],
)
def test_credential_in_a_saved_setting_is_refused_without_being_shown(cli, fields):
    code, output, errors = cli("trial", write_trial(subject={"model": "vllm/subject"} | fields))
    assert (code, "saved with the run" in errors, "hunter2" in output + errors) == (2, True, False)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("GET https://me:pw@example.org/v1", "GET https://[redacted]@example.org/v1"),
        ("for url: https://example.org/?alt=json&key=abc123", "for url: https://example.org/?alt=json&key=[redacted]"),
        ("{'Authorization': 'Bearer abcdefgh123'}", "{'Authorization': 'Bearer [redacted]'}"),
        ("Authorization: Basic bWU6cGFzc3dvcmQ=", "Authorization: Basic [redacted]"),
        ("non-default args: {'api_key': ['abcdefgh123']}", "non-default args: {'api_key': ['[redacted]']}"),
        ("max_tokens=100000000 for task-0123456789abcdefg", "max_tokens=100000000 for task-0123456789abcdefg"),
    ],
)
def test_diagnostics_lose_credentials_that_are_in_no_variable(text, expected):
    assert redact_diagnostic(text) == expected


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("HF_TOKEN_WRITE", "write-0123456789", "[redacted]"),
        ("OPENAI_KEY_PROD", "prod-0123456789", "[redacted]"),
        ("GEMINI_API_KEYS", "first-0123456789, second-0123456789", "[redacted]"),
        ("HF_TOKEN_PATH", "/home/user1/token", "/home/user1/token"),
    ],
)
def test_credential_variable_may_have_a_suffix_or_list_several_keys(monkeypatch, name, value, expected):
    monkeypatch.setenv(name, value)
    assert redact_data(value.split()[-1]) == expected


def test_records_keep_placeholder_keys_and_a_scenario_s_fictional_credentials(monkeypatch):
    monkeypatch.setenv("VLLM_API_KEY", "placeholder")
    text = "A placeholder. Log in with password: correcthorse at https://me:pw@example.org"
    assert redact_data(text) == text


@given(st.text(), st.text(), st.text(st.characters(min_codepoint=33, max_codepoint=126), min_size=8))
def test_redacted_json_stays_valid_and_loses_only_the_secret(prefix, suffix, body):
    secret = f"K9{body}Z7"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SOME_SECRET", secret)
        assert json.loads(redact_data(json.dumps(prefix + secret + suffix))) == f"{prefix}[redacted]{suffix}"
