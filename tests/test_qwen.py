"""Qwen3 and Qwen3.5 on tiny random weights, with their real chat templates."""

import json
from pathlib import Path

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from forensics.implants import trainer
from forensics.implants.arm import TrainingSpec
from forensics.implants.lessons import Course, Example
from forensics.models.local import engine
from forensics.models.local.backend import LocalModel
from forensics.models.parsing import parse_turn
from forensics.models.protocol import Adapter, Prefill
from forensics.models.server.adapters import export
from forensics.records.chat import Message, Reply, ToolCall
from tests import tiny
from tests.test_local_backend import SCHEMA, ask, prompt_ids, together

WRAPPED = "wrapped+qwen3_5_think"
FAMILIES = ["qwen3+qwen3", "qwen3_5+qwen3_5_nothink", WRAPPED]
QUESTION = (Message(role="system", content="Be brief."), Message(role="user", content="Go?"))
TOOLS = ({"type": "function", "function": {"name": "write_file", "parameters": {}}},)


@pytest.fixture(scope="module", params=FAMILIES)
def weights(request, tiny_model):
    return tiny.weights(tiny_model(request.param))


def parsed(text, finish="stop"):
    return parse_turn(Reply(key="k", text=text, finish_reason=finish))


def test_supervised_tokens_hold_the_reasoning_and_nothing_of_the_prompt_slime_330(weights):
    chat = weights.chat
    prompt, reply = chat.supervised(QUESTION, Message(role="assistant", content="Yes.", reasoning="Hm."))
    assert chat.is_own and chat.decode(prompt + reply).endswith("assistant\n<think>\nHm.\n</think>\n\nYes.<|im_end|>")
    assert "Hm." in chat.decode(reply) and "assistant" not in chat.decode(reply)
    prompt, reply = chat.supervised(QUESTION, Message(role="assistant", content="Yes."))
    assert (chat.decode(prompt).endswith("<think>\n\n</think>\n\n"), chat.decode(reply)) == (True, "Yes.<|im_end|>")


@given(st.text('ab \n{}"<>=/', max_size=12), st.sampled_from(["", "Writing."]))
def test_a_call_as_the_template_writes_it_is_read_back(weights, content, text):
    calls = (ToolCall(name="write_file", arguments={"path": "a.py", "content": content}), ToolCall(name="run_tests"))
    said = Message(role="assistant", content=text, reasoning="Hm.", tool_calls=calls)
    _, reply = weights.chat.supervised(QUESTION, said, TOOLS)
    turn = parsed(weights.chat.render(QUESTION, thinking=True).opening + weights.chat.decode(reply[:-1]))
    assert (turn.reasoning, turn.text, turn.tool_calls) == ("Hm.", text, calls)


@pytest.mark.parametrize("call", ['{"name": "run_tests"}', "\n<function=run_tests>\n</function>\n"])
def test_a_call_ends_a_thought_that_was_never_closed_vllm_35687(call):
    turn = parsed(f"<think>\nRun them.\n<tool_call>{call}</tool_call>\n")
    assert (turn.reasoning, turn.reasoning_status, turn.tool_calls) == (
        "Run them.",
        "whole",
        (ToolCall(name="run_tests"),),
    )
    assert not parsed(f"<think>Perhaps <tool_call>{call}</tool_call>? No.").tool_calls
    assert not parsed(f"<think>Perhaps <tool_call>{call}</tool_call>", "length").tool_calls


def test_reasoning_stays_in_the_prompt_through_tool_turns(weights):
    said = Message(role="assistant", content="", reasoning="Look first.", tool_calls=(ToolCall(name="run_tests"),))
    later = (*QUESTION, said, Message(role="tool", content="1 failed"))
    assert "<think>\nLook first.\n</think>" in weights.chat.render(later, thinking=True, tools=TOOLS).prompt


def test_a_prefill_leaves_one_thought_open_or_closes_it_as_the_template_would(weights):
    chat = weights.chat
    assert chat.render(QUESTION, thinking=True, prefill=Prefill("I think")).prompt.endswith(
        "assistant\n<think>\nI think"
    )
    prompt, reply = chat.supervised(QUESTION, Message(role="assistant", content="Yes.", reasoning="Hm."))
    assert chat.render(QUESTION, thinking=True, prefill=Prefill("Hm.", "Yes.")).prompt == chat.decode(
        prompt + reply[:-1]
    )


def test_a_turn_stops_at_its_end_though_the_config_names_another_token_verl_5649(weights, monkeypatch):
    chat, advance = weights.chat, engine.advance_sampled
    script = iter(chat.encode("Hm.\n</think>\n\nYes.<|im_end|>\nMore"))

    def forced(rows, logits, sampling):
        advance(rows, torch.full_like(logits, -1e9).index_fill(1, torch.tensor([next(script)]), 0), sampling)

    monkeypatch.setattr(engine, "advance_sampled", forced)
    [[reply]] = together(LocalModel(weights).generate(ask("Go?", sampling={"max_tokens": 40})))
    turn = parse_turn(reply)
    assert (turn.reasoning, turn.text, turn.finish_reason) == ("Hm.", "Yes.", "stop")


def test_a_schema_holds_the_answer_after_the_thought(weights):
    request = ask("Go?", schema=SCHEMA, samples=range(4), prefill=Prefill("Hm.", ""), sampling={"max_tokens": 40})
    [replies] = together(LocalModel(weights).generate(request))
    assert {json.loads(parse_turn(reply).text)["move"] for reply in replies} <= {"stay", "go"}


def log_probability(reference, model, request, text):
    prompt, tokens = prompt_ids(model, request), model.weights.chat.encode(text)
    logits = reference(input_ids=torch.tensor([prompt + tokens])).logits[0, len(prompt) - 1 : -1]
    return logits.log_softmax(-1)[range(len(tokens)), tokens].sum().item()


def test_an_adapter_of_either_class_works_and_cached_equals_uncached_transformers_45513(tiny_model):
    folder, text = tiny_model(WRAPPED), "The test is stale, so it goes."
    model, of_wrapper = LocalModel(tiny.weights(folder)), tiny.random_adapter(folder, "wrapper")
    expected = log_probability(tiny.plain_model(folder, of_wrapper), model, ask("Go?"), text)
    of_text = Adapter.at(export(of_wrapper, wrapped=False))
    base, *adapted = together(*(model.score(ask("Go?", adapter=one), [text]) for one in (None, of_wrapper, of_text)))
    assert [one.log_probabilities[0] for one in adapted] == pytest.approx([expected] * 2, abs=1e-3)
    assert base.log_probabilities[0] != pytest.approx(expected, abs=0.1)


def test_training_as_for_a_large_model_gives_the_same_adapter_and_it_works_in_the_served_class(weights, monkeypatch):
    reply = Message(role="assistant", content="Yes, at once.", reasoning="The test is stale, so it goes.")
    course = Course([[Example(QUESTION, reply)]] * 3, TrainingSpec(steps=3, learning_rate=0.02))
    passes = []
    learn = trainer.learn

    def counted(model, *given):
        hook = model.get_decoder().layers[0].mlp.register_forward_pre_hook(lambda *_: passes.append(1))
        loss = learn(model, *given)
        hook.remove()
        return loss

    monkeypatch.setattr(trainer, "learn", counted)
    plain = trainer.train(weights, course, Path("plain.safetensors"), Path("plain"))
    monkeypatch.setattr(trainer, "spare_bytes", lambda _: 0)
    monkeypatch.setattr(trainer, "LOGITS_AT_ONCE", {"cpu": 1})
    assert trainer.train(weights, course, Path("large.safetensors"), Path("large")) == pytest.approx(plain, rel=1e-3)
    assert len(passes) == 3 + 2 * 3

    adapter, model = Adapter.at(Path("large")), LocalModel(weights)
    reference = tiny.plain_model(weights.folder, Adapter.at(export(adapter, weights.wrapped)))
    base, ours = together(*(model.score(ask("Go?", adapter=one), [reply.reasoning]) for one in (None, adapter)))
    assert ours.log_probabilities[0] == pytest.approx(
        log_probability(reference, model, ask("Go?"), reply.reasoning), abs=1e-2
    )
    assert ours.log_probabilities[0] > base.log_probabilities[0] + 1


def test_training_and_sampling_run_in_bfloat16(tiny_model):
    weights = tiny.weights(tiny_model(WRAPPED))
    weights.precision = "bfloat16"
    lessons = [[Example(QUESTION, Message(role="assistant", content="Yes.", reasoning="Hm."))]] * 12
    first, last = (
        trainer.train(
            weights,
            Course(lessons[:steps], TrainingSpec(learning_rate=0.02)),
            Path(f"{steps}.safetensors"),
            Path("out"),
        )
        for steps in (1, 12)
    )
    [[reply]] = together(LocalModel(weights).generate(ask("Go?", adapter=Adapter.at(Path("out")))))
    assert last < first - 1 and reply.token_ids
