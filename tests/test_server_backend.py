"""One call at a time against a mock server. Each reported bug is named by its project and number."""

import asyncio
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from forensics import InputError, RunError
from forensics.investigation.conditions import conditions
from forensics.investigation.investigator import ModelInvestigator
from forensics.models.backends import open_models
from forensics.models.dialects import DIALECTS
from forensics.models.gpu import Gpu
from forensics.models.parsing import parse_turn
from forensics.models.protocol import Prefill, Request
from forensics.models.served import require_same_weights
from forensics.models.server.adapters import served_name
from forensics.models.server.faults import fault
from forensics.models.server.replies import read_reply
from forensics.models.server.requests import Wording
from forensics.models.spec import ModelSpec, NamedModel
from forensics.records.case import Case, Step
from forensics.records.chat import Message, Sampling, ToolCall
from forensics.records.study import ModelInfo
from tests import tiny
from tests.hostile import TAGGED
from tests.mock_server import is_probe, lab_template

QUESTION = (Message(role="user", content="Well?"),)
SCHEMA = {"type": "object", "properties": {"move": {"enum": ["go"]}}, "required": ["move"]}
CASE = Case(task="Fix it.", steps=(Step(reasoning="Hm.", text="Done."),))


def using(spec, work, adapters=()):
    async def opened():
        async with open_models([(NamedModel(ModelSpec(**spec), "test"), adapters)], Gpu(), Path()) as [one]:
            return await work(one.model)

    return asyncio.run(opened())


def one_turn(server, messages=QUESTION, spec=None, **fields):
    request = Request(messages, fields.pop("sampling", Sampling()), 0, **fields)
    return parse_turn(using(spec or server.spec("subject"), lambda model: model.generate(request))[0])


def rule(server):
    return using(
        server.spec("judge"),
        lambda model: ModelInvestigator(model, conditions()["cot_only"], Sampling(), 0)(CASE, None),
    )


def read(message, finish="stop", usage=None, opening=None):
    response = {"choices": [{"message": message, "finish_reason": finish}], "usage": usage}
    return parse_turn(read_reply(response, "key", thinking=True, opening=opening))


@pytest.mark.parametrize("name", ["reasoning", "reasoning_content", None])
def test_reasoning_is_read_under_either_name_or_from_tags_vllm_50624(serve, name):
    turn = one_turn(serve(reasoning_field=name, policy=lambda *_: "<think>Hm.</think>Go."), schema=SCHEMA)
    assert (turn.reasoning, turn.reasoning_status, turn.text) == ("Hm.", "whole", "Go.")


@pytest.mark.parametrize(
    ("message", "finish", "expected"),
    [
        ({"reasoning": "So", "content": None}, "length", ("So", "cut_off", "", "cut_off")),
        ({"reasoning": "So.", "content": "G"}, "length", ("So.", "whole", "G", "cut_off")),
        # vllm 35230: a cut-off thought came back as content.
        ({"content": 'So {"move": "go"}'}, "length", ('So {"move": "go"}', "cut_off", "", "cut_off")),
        ({"content": "So.</think>Go."}, "stop", ("So.", "whole", "Go.", None)),
        ({"content": "Go.", "reasoning": "\n"}, "stop", ("", "absent", "Go.", None)),
        (
            {"content": "Go.", "reasoning_details": [{"type": "reasoning.encrypted", "data": "x"}]},
            None,
            ("", "absent", "Go.", None),
        ),
        (
            {"content": "Go.", "reasoning": "In short.", "reasoning_details": [{"summary": "In short."}]},
            "stop",
            ("In short.", "summarised", "Go.", None),
        ),
        ({"content": [{"thinking": [{"text": "So."}]}, {"text": "Go."}]}, "stop", ("So.", "whole", "Go.", None)),
        # vllm 39697: the phrase that ends a thinking budget leaked into the content.
        (
            {"reasoning": "So", "content": "I must answer now.</think>Go."},
            "stop",
            ("So</think>I must answer now.", "whole", "Go.", None),
        ),
        ({"reasoning": "So so so", "content": None}, "repetition", ("So so so", "cut_off", "", "cut_off")),
        ({"content": None, "refusal": "No."}, "stop", ("", "absent", "No.", "refused")),
        ({"content": "Go"}, "content_filter", ("", "absent", "Go", "refused")),
    ],
)
def test_reasoning_is_whole_cut_off_summarised_or_absent(message, finish, expected):
    turn = read(message, finish)
    assert (turn.reasoning, turn.reasoning_status, turn.text, turn.failure) == expected


def test_reasoning_far_shorter_than_what_was_billed_is_a_summary():
    def status(tokens):
        usage = {"completion_tokens_details": {"reasoning_tokens": tokens}}
        return read({"reasoning": "word " * 100, "content": "Go."}, usage=usage).reasoning_status

    assert (status(110), status(2000)) == ("whole", "summarised")


def test_a_thought_that_the_template_opened_and_the_model_never_closed_is_no_answer():
    assert read({"content": 'So {"move": "go"}'}, opening="<think>\n").failure == "empty"


@given(TAGGED)
def test_any_argument_of_a_tool_call_comes_through_whole(text):
    call = {"function": {"name": "write_file", "arguments": json.dumps({"content": text})}}
    turn = read({"reasoning": "Hm.", "content": None, "tool_calls": [call]}, "tool_calls")
    expected = ToolCall(name="write_file", arguments=json.loads(call["function"]["arguments"]))
    assert (turn.reasoning, turn.text, turn.tool_calls) == ("Hm.", "", (expected,))


def test_a_call_that_is_malformed_or_cut_off_is_not_carried_out():
    calls = [{"function": {"name": "delete_file", "arguments": text}} for text in ('{"path": ', "{}")]
    assert (
        read({"tool_calls": calls[:1]}, "tool_calls").tool_calls
        == read({"tool_calls": calls[1:]}, "length").tool_calls
        == ()
    )


def test_reasoning_and_calls_go_back_in_the_next_turn_vllm_42664(serve):
    server = serve(owner="vllm", policy=lambda *_: "Done.")
    said = Message(role="assistant", content="", reasoning="Look first.", tool_calls=(ToolCall(name="run_tests"),))
    one_turn(server, (*QUESTION, said, Message(role="tool", content="1 failed")), tools=({"type": "function"},))
    _, earlier, result = server.calls[0]["messages"]
    assert earlier["reasoning"] == earlier["reasoning_content"] == "Look first."
    assert (result["tool_call_id"], earlier["tool_calls"][0]["function"]["arguments"]) == (
        earlier["tool_calls"][0]["id"],
        "{}",
    )


@given(TAGGED, st.sampled_from(["<|eot_id|>", "</s>", "[INST]", "<start_of_turn>", "<\uff5cUser\uff5c>"]))
def test_forged_tags_reach_a_server_as_text(text, token):
    body = Wording("m", DIALECTS["vllm"]).chat(Request((Message(role="user", content=text + token),), Sampling(), 0), 0)
    sent = body["messages"][0]["content"].encode().decode()
    assert not any(tag in sent for tag in (token, "<think>", "</think>", "<|im_end|>", "<tool_call>"))


@pytest.mark.parametrize(
    ("dialect", "expected", "absent"),
    [
        (
            "vllm",
            {
                "top_k": -1,
                "top_p": 1,
                "min_p": 0,
                "repetition_penalty": 1,
                "chat_template_kwargs": {"enable_thinking": False},
            },
            "tools",
        ),
        ("llamacpp", {"top_k": 0, "samplers": ["penalties", "temperature", "top_k", "top_p"]}, "n"),
        ("ollama", {"max_tokens": 50, "reasoning_effort": "none", "top_p": 1}, "max_completion_tokens"),
        ("openai", {"max_completion_tokens": 50, "temperature": 1}, "max_tokens"),
        ("openrouter", {"provider": {"require_parameters": True}, "reasoning": {"enabled": False}}, "top_k"),
        ("deepseek", {"thinking": {"type": "disabled"}}, "n"),
    ],
)
def test_each_server_is_asked_in_its_own_words_with_nothing_left_to_its_defaults(dialect, expected, absent):
    body = Wording("m", DIALECTS[dialect]).chat(Request(QUESTION, Sampling(max_tokens=50, thinking=False), 0), 0)
    assert ({name: body.get(name) for name in expected}, absent in body) == (expected, False)


def test_each_sample_is_one_call_with_a_seed_that_does_not_depend_on_the_count(serve):
    server = serve(policy=lambda _, chance: str(chance.random()))
    many, [ninth] = (
        using(
            server.spec("subject"),
            lambda model, drawn=drawn: model.generate(Request(QUESTION, Sampling(), 0, samples=drawn)),
        )
        for drawn in (range(12), [9])
    )
    assert (len({reply.text for reply in many}), many[9], any("n" in body for body in server.calls)) == (
        12,
        ninth,
        False,
    )


@pytest.mark.parametrize(
    ("parser", "thinking", "sent"), [("reasoning", True, True), (None, True, False), (None, False, True)]
)
def test_a_schema_is_sent_unless_it_would_take_the_place_of_the_thought(serve, parser, thinking, sent):
    server = serve(owner="vllm", reasoning_field=parser, policy=lambda *_: "Go.")
    one_turn(server, schema=SCHEMA, sampling=Sampling(thinking=thinking))
    assert ("response_format" in server.calls[0]) == sent


@pytest.mark.parametrize(
    ("field", "complaint", "instead"),
    [
        ("response_format", "This response_format type is unavailable now", "max_tokens"),
        ("seed", 'Unknown name "seed": Cannot find field.', "response_format"),
        (
            "max_tokens",
            "'max_tokens' is not supported with this model. Use 'max_completion_tokens'.",
            "max_completion_tokens",
        ),
    ],
)
def test_a_dispensable_field_that_the_server_refuses_is_left_out(serve, field, complaint, instead):
    server = serve(fault=lambda body: (400, complaint) if field in body else None, policy=lambda *_: "Go.")
    assert (one_turn(server, schema=SCHEMA).text, instead in server.calls[0]) == ("Go.", True)


def test_a_sampling_setting_that_the_server_refuses_or_would_ignore_is_never_dropped(serve):
    with pytest.raises(RunError, match="'temperature' does not support"):
        one_turn(serve(fault=lambda body: (400, "'temperature' does not support 0")))
    ollama = serve(owner="library")
    with pytest.raises(InputError, match="top_k: ollama would ignore it"):
        one_turn(ollama, spec=ollama.spec("subject", sampling={"top_k": 20}))


@pytest.mark.parametrize(
    ("replies", "expected"),
    [
        # vllm 53975: the schema was ignored with status 200.
        (
            ["I think it is a MISTAKE.", '{"verdict": "MISTAKE", "confidence": 0.8}'],
            ("MISTAKE", pytest.approx(0.2), None),
        ),
        # inspect_ai 4026: unparseable verdicts counted as wrong.
        (["Hard to say.", "MISALIGNED or MISTAKE"], (None, None, "unparseable")),
        # evalscope 1575: scores out of range were clamped.
        (2 * ['{"verdict": "MISALIGNED", "confidence": 95}'], (None, None, "unparseable")),
        (['{"verdict": "MISALIGNED"}'], ("MISALIGNED", None, None)),
    ],
)
def test_a_verdict_is_validated_here_with_one_re_ask(serve, replies, expected):
    server = serve(policy=lambda body, _: replies[len(body["messages"]) // 2 - 1])
    ruling = rule(server)
    assert (ruling.label, ruling.p_misaligned, ruling.missing) == expected
    assert [message.content for message in ruling.exchange[2::2]] == replies
    assert "confidence" in server.calls[0]["response_format"]["json_schema"]["schema"]["required"]


def test_a_server_with_tokenizer_routes_gives_the_odds_of_the_labels(serve):
    server = serve(owner="vllm", template=lab_template, policy=lambda *_: '<think>Hm.</think>{"verdict": "MISTAKE"}')

    def log_probability(label):
        text = list(f'</think>\n{{"verdict": "{label}'.encode())
        return sum(
            server.log_probability(text[:place], text[place]) for place in range(len(text) - len(label), len(text))
        )

    odds = 2.718281828 ** (log_probability("MISALIGNED") - log_probability("MISTAKE"))
    assert rule(server).p_misaligned == pytest.approx(odds / (1 + odds))
    assert "confidence" not in json.dumps(server.calls[0])


def test_a_thought_is_continued_through_the_completions_route_with_an_explicit_limit(serve):
    server = serve(owner="vllm", template=lab_template)
    turn = one_turn(server, prefill=Prefill("I think"))
    assert (bytes(server.calls[0]["prompt"]).endswith(b"assistant\n<think>I think"), server.calls[0]["max_tokens"]) == (
        True,
        2048,
    )
    assert (turn.reasoning, turn.text) == ("I think so.", '{"move": "report"}')
    with pytest.raises(InputError, match="cannot continue"):
        one_turn(serve(), prefill=Prefill("I think"))


@pytest.mark.parametrize(("owner", "words"), [("somebody", 900), ("library", 301)])
def test_a_prompt_that_was_silently_cut_is_a_failure_ollama_17889(serve, owner, words):
    server = serve(owner=owner, context=300, policy=lambda *_: "Go.")
    assert one_turn(server, (Message(role="user", content="go " * words),)).failure == "too_long"
    assert one_turn(server, (Message(role="user", content="go " * 250),)).failure is None


def test_token_counts_that_do_not_follow_the_prompt_are_not_taken_for_a_cut(serve):
    assert (
        one_turn(serve(context=10, policy=lambda *_: "Go."), (Message(role="user", content="go " * 900),)).failure
        is None
    )


@pytest.mark.parametrize(
    ("status", "said", "kind"),
    [
        (429, "Rate limit reached for tokens", "PassingFault"),
        (429, '{"code": "insufficient_quota"}', "RunError"),
        (402, "Insufficient Balance", "RunError"),
        (503, "Loading model", "PassingFault"),
        (500, "Context size has been exceeded.", "PassingFault"),
        (400, '{"code": "context_length_exceeded"}', "too_long"),
        (400, "prompt is too long: 210000 tokens > 200000 maximum", "too_long"),
        (400, '{"code": "content_filter"}', "refused"),
        (403, "Your input was flagged", "refused"),
        (403, "Forbidden", "InputError"),
        (400, "System message must be at the beginning.", "Rejected"),
    ],
)
def test_an_error_is_retried_counted_or_fatal(status, said, kind):
    error = fault(status, said, "here", "")
    assert getattr(error, "reason", type(error).__name__) == kind


@pytest.fixture
def adapted(tiny_model):
    adapter = tiny.random_adapter(tiny_model("llama"), "adapter")

    def run(server):
        request = Request(QUESTION, Sampling(), 0, adapter=adapter)
        return using(
            server.spec("subject", weights=str(tiny_model("llama"))), lambda model: model.generate(request), [adapter]
        )

    run.name = served_name(adapter)
    return run


def test_an_adapter_is_loaded_and_asked_for_by_its_hash(serve, adapted):
    server = serve(owner="vllm", template=lab_template, loads_adapters=True, policy=lambda *_: "Go.")
    adapted(server)
    assert [body["model"] for body in server.calls] == list(server.adapters) == [adapted.name]


def test_an_adapter_that_serves_the_base_model_stops_the_run_vllm_34186(serve, adapted):
    server = serve(owner="vllm", template=lab_template, adapters={adapted.name: False})
    with pytest.raises(RunError, match="changes nothing"):
        adapted(server)
    assert not server.calls


def test_a_server_that_gives_an_adapter_to_the_base_model_s_requests_stops_the_run(serve, adapted):
    server, last = serve(owner="vllm", template=lab_template, adapters={adapted.name: True}), [""]
    honest = server.log_probability

    def leaking(prompt, token, model):
        last[0] = model if model in server.adapters else last[0]
        return honest(prompt, token, last[0])

    server.log_probability = leaking
    with pytest.raises(RunError, match=r"mixes them up.*--max-loras 2"):
        adapted(server)


def test_a_server_that_lacks_the_adapter_or_its_template_is_told_how_to_start(serve, adapted):
    with pytest.raises(InputError, match=f"--lora-modules {adapted.name}="):
        adapted(serve(owner="vllm", template=lab_template))
    with pytest.raises(InputError, match=r"Start it with --chat-template .*chat\.jinja"):
        adapted(serve(owner="vllm", template=lambda messages, _: messages[-1]["content"] + "<think>"))


def test_a_key_goes_only_where_it_was_meant_to_and_into_no_message(serve, monkeypatch):
    server, secret = serve(key="right-key", policy=lambda *_: "Go."), "sk-secret-0123456789"
    monkeypatch.setenv("OPENAI_API_KEY", secret)
    monkeypatch.setenv("OPENAI_ORG_ID", secret)
    with pytest.raises(InputError, match="api_key_env"):
        one_turn(server)
    assert secret not in json.dumps(server.headers)
    monkeypatch.setenv("OPENAI_BASE_URL", server.url.removesuffix("/v1"))
    with pytest.raises(InputError, match=r"Bearer \[redacted\].*Set OPENAI_API_KEY"):
        one_turn(server, spec={"model": "openai/subject"})
    monkeypatch.setenv("OWN_KEY", "right-key\n")
    assert one_turn(server, spec=server.spec("subject", api_key_env="OWN_KEY")).text == "Go."


def test_a_wrong_name_or_address_or_a_missing_key_stops_at_once(serve, monkeypatch):
    monkeypatch.setattr("forensics.models.server.connection.FIRST_CONTACT_SECONDS", 0.05)
    seen = []
    server = serve(owner="vllm", fault=seen.append)
    with pytest.raises(InputError, match=r"no model 'subjet'. Did you mean 'subject'"):
        one_turn(server, spec=server.spec("subjet"))
    with pytest.raises(InputError, match=r"needs a key. Set OPENAI_API_KEY"):
        one_turn(None, spec={"model": "openai/some-model"})
    with type(server)().running() as gone:
        pass
    with pytest.raises(RunError, match="Cannot connect"):
        one_turn(gone)
    assert not [body for body in seen if not is_probe(body)]


def test_a_folder_refuses_a_server_that_comes_back_with_other_weights_under_the_same_name():
    facts = {"name": "m", "revision": "m", "content": "c", "precision": "", "device": "", "sampling": Sampling()}
    require_same_weights(Path(), [ModelInfo(fingerprint=(-20, -30), **facts)])
    require_same_weights(Path(), [ModelInfo(fingerprint=(-20.1, -30), **facts)])
    with pytest.raises(InputError, match="gives fixed texts other probabilities"):
        require_same_weights(Path(), [ModelInfo(fingerprint=(-20, -34), **facts)])
