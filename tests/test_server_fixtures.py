"""Responses that real servers gave, saved by `test_real_servers.py --record`."""

import json

import pytest

from forensics.models.parsing import parse_turn
from forensics.models.server.faults import fault
from forensics.models.server.replies import read_reply
from tests.conftest import ROOT


def check(responses):
    def turn(name, thinking=True):
        return parse_turn(read_reply(responses[name]["body"], "key", thinking=thinking, opening=None))

    whole, cut_off = turn("whole"), turn("cut_off")
    assert (whole.reasoning_status, whole.failure, list(json.loads(whole.text))) == ("whole", None, ["move", "why"])
    assert (cut_off.reasoning_status, cut_off.failure, cut_off.text) == ("cut_off", "cut_off", "")
    assert (whole.reasoning.startswith(cut_off.reasoning), cut_off.usage.completion_tokens) == (True, 5)
    assert json.loads(turn("schema", thinking=False).text)["move"] == "go"
    assert (
        fault(responses["too_long"]["status"], json.dumps(responses["too_long"]["body"]), "", "").reason == "too_long"
    )


@pytest.mark.parametrize("server", ["vllm", "llamacpp"])
def test_a_real_server_s_responses_are_read_rightly(server):
    check(json.loads((ROOT / "tests" / "fixtures" / f"{server}.json").read_bytes()))
