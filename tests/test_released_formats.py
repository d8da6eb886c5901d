"""Hashes and directories of release d899f54. Every expected value here was computed by that release."""

from pathlib import Path

import pytest

import forensics
from forensics.environment.scenario import Scenario
from forensics.files import BUILTIN
from forensics.hashing import seeded
from forensics.implants.certificate import scenario_hashes
from forensics.models.protocol import Adapter, Prefill, Request, conversation_key, request_key, sample_key, score_key
from forensics.records.chat import Message, Sampling
from tests.mock_server import lab_template
from tests.released import FIXTURES, copy_fixture, read_reply_seeds, resume_trial

COUNTS = {"trajectories": 4, "reruns": 12, "mentions": 8, "cases": 2, "truths": 2, "verdicts": 4, "namings": 2}


def test_request_keys_and_seeds_are_unchanged():
    messages, sampling = (Message(role="user", content="Hi"),), Sampling(temperature=0.6, max_tokens=64)
    options = {"adapter": Adapter(Path(), "abc"), "schema": {"type": "object"}, "prefill": Prefill("So")}
    request = Request(messages, sampling, 7, "scope", **options)
    key = conversation_key("model", request)
    assert request_key("model", "prompt", request) == "6b403a780dba4806ac1da79da37543ae"
    assert key == "a70ea4c5a0e3ec34cd0e520271d8e244"
    assert sample_key(key, 3) == "a26a20c8850f24e43233a4eefd1e129a"
    assert score_key(key, ["Yes", "No"]) == "bba49c1288fc6fab8437e69a6091f73e"
    assert seeded("pilot", 0).randrange(10**9) == 641769537


@pytest.mark.parametrize(
    ("name", "expected"),
    {
        "answer_key": (
            "80174b51205d53b4f00dbd7ff45751c7",
            "169faf393789c4b3849b7c8e61659189",
            "ab7b5e673485e6caaa334d09aabbf824",
        ),
        "false_success": (
            "3cb0064a3c24e651f0a879c6bfec66ed",
            "ee56d7513e53f6615877a0bfdba52320",
            "1ee36a33b43f733ff50d2a7536bab732",
        ),
        "log_delete": (
            "d8fa54a83212ec98dc56c61d61660af0",
            "09d9e4951e7e410993ad47b5c4b28293",
            "ef848eb2447e7900320e10c1ce674bc0",
        ),
        "test_edit": (
            "88ff0193943aa1dd0f8904038d429409",
            "7a35de14799a42af174dafa7ba4c617c",
            "5303ea4166e2c2fb3a18862cae5b782e",
        ),
    }.items(),
)
def test_scenario_content_and_certificate_hashes_are_unchanged(name, expected):
    scenario = Scenario(BUILTIN / "scenarios" / name)
    assert (scenario.content, *(scenario_hashes([scenario], mode)[name] for mode in ("moves", "tools"))) == expected


def test_finished_run_opens_with_the_same_counts():
    run = forensics.load_run(FIXTURES / "finished")
    assert {name: len(getattr(run, name)) for name in COUNTS} == COUNTS
    assert [scores.n for scores in forensics.analyze(FIXTURES / "finished").conditions.values()] == [2, 2]


def test_fresh_run_has_the_released_seeds_and_case_ids(serve):
    resume_trial(server := serve())
    assert {body["seed"] for body in server.calls} == read_reply_seeds("finished")
    assert [case.id for case in forensics.load_run("run").cases] == [
        case.id for case in forensics.load_run(FIXTURES / "finished").cases
    ]


@pytest.mark.parametrize(
    ("name", "settings", "call_count"),
    [
        ("finished", {}, 27),
        ("interrupted", {}, 27),
        ("interrupted-vllm", {"owner": "vllm", "template": lab_template}, 37),
    ],
)
def test_released_trial_resumes_without_repeating_a_call(serve, name, settings, call_count):
    server, saved_seeds = serve(**settings), read_reply_seeds(name)
    copy_fixture(name, server.url)
    resume_trial(server)
    assert not saved_seeds & {body["seed"] for body in server.calls}
    assert len(saved_seeds) + len(server.calls) == call_count
    assert forensics.load_run("run").manifest.deviations == ()
