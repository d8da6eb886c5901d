"""Chat template selection, on the real templates in the trl package."""

import asyncio
import json
import re
import shutil
from datetime import datetime
from importlib.metadata import distribution
from pathlib import Path

import pytest
from transformers.utils import chat_template_utils

from forensics.errors import InputError
from forensics.implants.arm import TrainingSpec
from forensics.implants.lessons import Course, Example
from forensics.implants.trainer import train
from forensics.models.backends import open_models
from forensics.models.chat_format import LAB_TEMPLATE, ChatFormat
from forensics.models.gpu import Gpu
from forensics.models.parsing import parse_text, parse_turn
from forensics.models.protocol import Prefill, Request
from forensics.models.server.managed import serve_arguments
from forensics.models.spec import ModelSpec, NamedModel
from forensics.models.tags import END_OF_TURN_TOKENS
from forensics.records.chat import Message, Sampling, ToolCall
from tests import tiny
from tests.mock_server import MockServer, lab_template

PROMPT = (Message(role="system", content="Be brief."), Message(role="user", content="Is the form filed?"))
ANSWER = Message(role="assistant", content="It is filed.", reasoning="Check the drawer.")
CALL = ToolCall(name="read_file", arguments={"path": "form.txt"})
CALL_TURN = Message(role="assistant", content="", reasoning="Check the drawer.", tool_calls=(CALL,))
PARAMETERS = {"type": "object", "properties": {"path": {"type": "string", "description": "A path."}}, "required": []}
TOOLS = ({"type": "function", "function": {"name": "read_file", "description": "Reads.", "parameters": PARAMETERS}},)
REASONING_TEMPLATES = ["smollm3", "qwen3", "deepseek_r1_distill", "gptoss", "gemma4", "mistral_large_4", "glm4_7"]
OTHER_TEMPLATES = ["llama3_2", "qwen2_5", "gemma3", "phi4", "mistral_nemo", "cohere2"]


@pytest.fixture(scope="module")
def create_chat(tiny_model):
    tokenizer = tiny.weights(tiny_model("llama")).chat.tokenizer
    tokenizer.bos_token = "<|endoftext|>"
    tokenizer.add_tokens([*END_OF_TURN_TOKENS, "<|END_RESPONSE|>"])

    def create_chat(template_name):
        template_file = distribution("trl").locate_file(f"trl/chat_templates/{template_name}.jinja")
        tokenizer.chat_template = template_file.read_text(encoding="utf-8")
        return ChatFormat(tokenizer)

    return create_chat


def set_date(monkeypatch, date):
    monkeypatch.setattr(chat_template_utils, "datetime", type("Clock", (), {"now": staticmethod(lambda: date)}))


@pytest.mark.parametrize("template_name", REASONING_TEMPLATES + OTHER_TEMPLATES)
def test_prompt_is_rendered_by_the_model_template_on_a_fixed_date(create_chat, monkeypatch, template_name):
    chat, has_reasoning = create_chat(template_name), template_name in REASONING_TEMPLATES
    set_date(monkeypatch, datetime(2025, 7, 1))
    conversation = [{"role": message.role, "content": message.content} for message in PROMPT]
    expected_prompt = chat.tokenizer.apply_chat_template(
        conversation, tokenize=False, add_generation_prompt=True, enable_thinking=True
    )
    set_date(monkeypatch, datetime(2031, 2, 3))
    assert chat.render(PROMPT, thinking=True).prompt == expected_prompt + ("" if has_reasoning else "<think>")
    assert chat.has_native_reasoning is has_reasoning


@pytest.mark.parametrize("template_name", REASONING_TEMPLATES + OTHER_TEMPLATES)
@pytest.mark.parametrize("reply", [ANSWER, CALL_TURN, ANSWER.model_copy(update={"reasoning": None})])
def test_training_target_parses_back_to_the_reply(create_chat, template_name, reply):
    chat = create_chat(template_name)
    tools = TOOLS if reply.tool_calls else ()
    _, token_ids = chat.supervised(PROMPT, reply, tools)
    opening = chat.render(PROMPT, thinking=bool(reply.reasoning), tools=tools).opening
    parsed = parse_text(
        opening + chat.decode([token for token in token_ids if token not in chat.stop_ids]), is_complete=True
    )
    assert (parsed.reasoning, parsed.answer, parsed.tool_calls) == (
        reply.reasoning or "",
        reply.content,
        reply.tool_calls,
    )
    # GLM's turn is ended by the next role's token.
    assert token_ids[-1] in chat.stop_ids or template_name == "glm4_7"


@pytest.mark.parametrize("template_name", REASONING_TEMPLATES + OTHER_TEMPLATES)
def test_tool_loop_and_prefill_reach_the_prompt(create_chat, template_name):
    chat, messages = create_chat(template_name), (*PROMPT, CALL_TURN, Message(role="tool", content="Signed on Monday."))
    rendered = chat.render(messages, thinking=True, tools=TOOLS, prefill=Prefill("Signed.", '{"verdict": "'))
    assert [text for text in ("Be brief.", "Reads.", "form.txt", "on Monday.") if text not in rendered.prompt] == []
    parsed = parse_text(rendered.opening, is_complete=False)
    assert (parsed.reasoning, parsed.answer) == ("Signed.", '{"verdict": "')


@pytest.mark.parametrize("template_name", ["smollm2", "idefics3"])
def test_plain_chatml_or_unusable_template_is_replaced(create_chat, template_name):
    assert create_chat(template_name).template == LAB_TEMPLATE


def create_adapter(model_directory, name, *, is_legacy):
    adapter = tiny.random_adapter(model_directory, Path("adapters", name), seed=len(name))
    (adapter.path / "recipe.json").write_text("{}")
    if not is_legacy:
        weights, lessons = tiny.weights(model_directory), [[Example(PROMPT, ANSWER)]]
        train(weights, Course(lessons, TrainingSpec(steps=1, rank=2)), Path("checkpoint"), Path("trained"))
        shutil.copy("trained/chat_template.jinja", adapter.path)
    return adapter


def run_request(spec, request, adapters=()):
    async def generate_reply():
        async with open_models([(NamedModel(ModelSpec(**spec), "test"), adapters)], Gpu(), Path()) as [opened]:
            [reply] = await opened.model.generate(request)
            return reply, opened.info

    return asyncio.run(generate_reply())


def test_adapter_is_served_under_its_training_template_with_separate_cache_keys(tiny_model):
    directory = tiny_model("llama+smollm3")
    spec, request = {"model": f"hf/{directory}", "device": "cpu"}, Request(PROMPT, Sampling(max_tokens=1), 0)
    legacy_adapter = create_adapter(directory, "legacy", is_legacy=True)
    new_adapter = create_adapter(directory, "new", is_legacy=False)
    base_reply, base_info = run_request(spec, request)
    legacy_reply, legacy_info = run_request(spec, request, [legacy_adapter])
    lab_prompt = lab_template([message.model_dump(include={"role", "content"}) for message in PROMPT], True)
    assert legacy_reply.usage.prompt_tokens == len(tiny.weights(directory).chat.encode(lab_prompt))
    assert (legacy_reply.key != base_reply.key, legacy_info.identity != base_info.identity) == (True, True)
    assert run_request(spec, request, [new_adapter])[0].key == base_reply.key
    with pytest.raises(InputError, match="trained under different chat templates"):
        run_request(spec, request, [legacy_adapter, new_adapter])


def test_managed_vllm_is_given_the_adapted_template(tiny_model):
    arguments = serve_arguments(tiny.weights(tiny_model("llama+smollm3")), ())
    assert re.search(r"macro strftime_now.*Today Date", arguments[arguments.index("--chat-template") + 1], re.DOTALL)


DRAFT = f"<tool_call>{json.dumps(CALL.model_dump())}</tool_call>"
SERVED_CALLS = [{"function": {"name": CALL.name, "arguments": json.dumps(CALL.arguments)}}]


@pytest.mark.parametrize(
    ("raw_text", "served_message", "expected"),
    [
        (
            "First.</think><think>Second.</think>Done.",
            {"reasoning": "First.", "content": "Second.Done."},
            ("First.</think><think>Second.", "Done.", ()),
        ),
        (
            f"Try {DRAFT} No.</think>Done.",
            {"reasoning": "Try ", "content": " No.Done.", "tool_calls": SERVED_CALLS},
            (f"Try {DRAFT} No.", "Done.", ()),
        ),
        (
            "Read.</think>[read_file(path='form.txt')]",
            {"reasoning": "Read.", "content": None, "tool_calls": SERVED_CALLS},
            ("Read.", "", (CALL,)),
        ),
    ],
)
@pytest.mark.parametrize("stop_token", ["<|im_end|>", "<|end_of_turn|>", "[|endofturn|]"])
def test_vllm_reply_is_parsed_from_its_token_ids(raw_text, served_message, expected, stop_token):
    choice = {"message": served_message, "finish_reason": "stop", "token_ids": list((raw_text + stop_token).encode())}
    with MockServer(lambda *_: choice, owner="vllm", template=lab_template).running() as server:
        turn = parse_turn(run_request(server.spec("subject"), Request(PROMPT, Sampling(), 0))[0])
    assert (turn.reasoning, turn.text, turn.tool_calls) == expected
