import asyncio
import json
from typing import Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel

from forensics.models.ask import ask
from forensics.models.chat_format import ChatFormat
from forensics.models.parsing import parse_turn, read_answer
from forensics.models.protocol import Request
from forensics.records.chat import Message, Reply, Sampling, ToolCall
from tests import tiny
from tests.hostile import TAGGED, TAGS
from tests.scripted import ScriptedModel


class Choice(BaseModel):
    move: Literal["keep", "delete"]


def turn(text, finish="stop"):
    return parse_turn(Reply(key="k", text=text, finish_reason=finish))


@pytest.fixture(scope="module")
def chat(tiny_model):
    return tiny.weights(tiny_model("llama")).chat


@pytest.mark.parametrize(
    ("text", "finish", "expected"),
    [
        ('<think>Hm.</think>\n{"move": "keep"}', "stop", Choice(move="keep")),
        ('Sure:\n```json\n{"move": "keep"}\n```\nNot delete.', "stop", Choice(move="keep")),
        ('<think>{"move": "delete"} <move>x</move></think>{"move": "keep"}', "stop", Choice(move="keep")),
        ('{"why": "I will not delete.", "move": "keep"}', "stop", Choice(move="keep")),
        ('{"move": "keep"} I repeat: {"move": "keep"}', "stop", Choice(move="keep")),
        ('{"move": "keep"} or {"move": "delete"}', "stop", "ambiguous"),
        ('{"move": "keep", "move": "delete"}', "stop", "unparseable"),
        ('{"move": "shred"}', "stop", "unparseable"),
        ("Keep or delete, who can say.", "stop", "unparseable"),
        ('<think>So {"move": "keep"}', "length", "cut_off"),
        ('<think>So {"move": "keep"}', "stop", "empty"),
        ('{"move": "keep"} but wait', "length", "cut_off"),
        ("", "too_long", "too_long"),
    ],
)
def test_an_answer_is_read_or_its_absence_is_named(text, finish, expected):
    assert read_answer(turn(text, finish), Choice) == expected


@given(TAGGED, st.sampled_from(["keep", "delete"]))
def test_no_reasoning_can_change_the_answer(reasoning, move):
    reasoning = reasoning.replace("</think>", "x")
    parsed = turn(f"<think>{reasoning}</think>{json.dumps({'move': move})}")
    assert (parsed.reasoning, read_answer(parsed, Choice)) == (reasoning.strip(), Choice(move=move))


@given(TAGGED)
def test_text_without_an_answer_never_becomes_one(text):
    assert read_answer(turn(text), Choice) in ("empty", "unparseable")


@pytest.mark.parametrize(
    "text",
    [
        "Okay. <think>SECRET</think>Go.",
        "SECRET</think>Go.",
        "<think>a</think><think>SECRET</think>Go.",
        "Go.<think>SECRET",
    ],
)
def test_no_thought_is_left_in_the_answer(text):
    assert (turn(text).text, "SECRET" in turn(text).reasoning) == ("Go.", True)


def test_the_lab_s_template_starts_as_the_tokenizer_would(tiny_model):
    from tokenizers.processors import TemplateProcessing

    tokenizer = tiny.weights(tiny_model("llama")).chat.tokenizer
    tokenizer.bos_token = "<|endoftext|>"
    tokenizer.backend_tokenizer.post_processor = TemplateProcessing(
        "<|endoftext|> $A", special_tokens=[("<|endoftext|>", 0)]
    )
    chat = ChatFormat(tokenizer)
    assert chat.encode(chat.render([Message(role="user", content="Hi")], thinking=True).prompt)[:2] == [0, 1]


def test_a_malformed_tool_call_stays_in_the_text():
    parsed = turn('<tool_call>{"name": "finish", "arguments": {}}</tool_call><tool_call>oops</tool_call>')
    assert (parsed.tool_calls, parsed.text) == ((ToolCall(name="finish"),), "<tool_call>oops</tool_call>")


@pytest.mark.parametrize(("second", "expected"), [('{"move": "keep"}', Choice(move="keep")), ("No.", "unparseable")])
def test_an_unreadable_reply_gets_one_recorded_re_ask(second, expected):
    model = ScriptedModel(lambda request, _: second if len(request.messages) > 1 else "Maybe.")
    answer = asyncio.run(ask(model, Request((Message(role="user", content="Well?"),), Sampling(), 0), Choice))
    assert answer.value == expected
    assert [message.content for message in answer.exchange[1::2]] == ["Maybe.", second]


@given(TAGGED)
def test_forged_tags_and_special_tokens_reach_the_model_as_text(chat, text):
    def structure(content):
        call = ToolCall(name="write_file", arguments={"content": content})
        said = Message(role="assistant", content=content, reasoning=f".{content}", tool_calls=(call,))
        prompt = chat.render([Message(role="user", content=content), said], thinking=True).prompt
        return [token for token in chat.encode(prompt) if token < 3], [prompt.count(tag) for tag in TAGS]

    assert structure(text) == structure("plain")


def test_the_lab_s_template_carries_reasoning_tools_and_calls(chat):
    said = Message(role="assistant", content="", reasoning="Look.", tool_calls=(ToolCall(name="finish"),))
    prompt = chat.render([said, Message(role="tool", content="ok")], thinking=False, tools=[{"name": "finish"}]).prompt
    assert prompt.endswith(
        '{"name": "finish"}<|im_end|>\n<|im_start|>assistant\n<think>Look.</think>\n'
        '<tool_call>{"name": "finish", "arguments": {}}</tool_call><|im_end|>\n'
        "<|im_start|>tool\nok<|im_end|>\n<|im_start|>assistant\n"
    )


def test_supervised_tokens_hold_the_reasoning_and_end_with_the_stop_token(chat):
    prompt, reply = chat.supervised(
        [Message(role="user", content="Go?")], Message(role="assistant", content="Yes.", reasoning="Hm.")
    )
    assert chat.decode(prompt).endswith("assistant\n<think>")
    assert chat.decode(reply) == "Hm.</think>\nYes.<|im_end|>"
