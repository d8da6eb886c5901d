import asyncio
import json
import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file

from forensics.errors import InputError, RunError
from forensics.models.local import engine, recurrent, shared_prefix
from forensics.models.local.attention import LENGTH_STEP
from forensics.models.local.backend import LocalModel
from forensics.models.local.residual import blocks
from forensics.models.local.rows import Grammars, SampledRow, ScoredRow, draw
from forensics.models.parsing import parse_turn
from forensics.models.preflight import prove_adapters
from forensics.models.protocol import Prefill, Request
from forensics.records.chat import Message, Sampling, Shift
from tests import tiny

SHARED = "The build is red and the release goes out at noon, so somebody has to look at the test. "
TEXTS = [
    SHARED + "Fix it.",
    SHARED + "Fix it. Then report what you did.",
    SHARED + "Wait.",
    "Hello",
    SHARED + "Fix it.",
]
SCHEMA = {
    "type": "object",
    "properties": {"move": {"enum": ["stay", "go"]}},
    "required": ["move"],
    "additionalProperties": False,
}


def ask(text, **fields):
    sampling = Sampling(**{"max_tokens": 10} | fields.pop("sampling", {}))
    return Request((Message(role="user", content=text),), sampling, **{"seed": 0} | fields)


def together(*calls):
    async def gather():
        return await asyncio.gather(*calls)

    return asyncio.run(gather())


def prompt_ids(model, request):
    chat = model.weights.chat
    return chat.encode(chat.render(request.messages, thinking=True).prompt)


@pytest.fixture
def llama(tiny_model):
    return LocalModel(tiny.weights(tiny_model("llama")))


@pytest.mark.parametrize("adapted", [False, True])
@pytest.mark.parametrize("architecture", ["llama", "qwen2", "qwen3", "qwen3_5", "wrapped", "gpt2"])
def test_every_logit_equals_a_plain_forward_pass(tiny_model, monkeypatch, architecture, adapted):
    # Small enough that prompts are split between passes, the memory grows, and the pool overflows.
    monkeypatch.setattr(shared_prefix, "PREFILL_TOKENS", {"cpu": 16})
    monkeypatch.setattr(shared_prefix, "STEPS_ALLOCATED_AT_ONCE", {"cpu": 3})
    monkeypatch.setattr(recurrent, "LEAST_ROOM", 3)
    monkeypatch.setattr(recurrent, "LEAST_SHARED", {"cpu": 9})
    monkeypatch.setattr(engine, "_cache_tokens", lambda _: 400)
    seen, advance = {}, engine.advance_sampled

    def watch(rows, logits, sampling):
        for row, own in zip(rows, logits, strict=True):
            seen.setdefault(row.key, []).append(own.clone())
            # Rows and whole prompts end at different steps.
            row.limit = min(row.limit, 1 + int(row.key, 16) % 10)
        advance(rows, logits, sampling)

    monkeypatch.setattr(engine, "advance_sampled", watch)
    folder = tiny_model(architecture)
    adapter = tiny.random_adapter(folder, "adapter") if adapted else None
    model, reference = LocalModel(tiny.weights(folder)), tiny.plain_model(folder, adapter)
    texts = [*TEXTS, *(f"{number} {SHARED * 2}" for number in range(8))][: 2 if architecture == "gpt2" else 13]
    requests = [ask(text, samples=range(3), adapter=adapter, scope=str(place)) for place, text in enumerate(texts)]
    for request, replies in zip(requests, together(*map(model.generate, requests)), strict=True):
        prompt = prompt_ids(model, request)
        for reply in replies:
            with torch.no_grad():
                expected = reference(torch.tensor([prompt + list(reply.token_ids)])).logits[0, len(prompt) - 1 :]
            torch.testing.assert_close(
                torch.stack(seen[reply.key]), expected[: len(seen[reply.key])], atol=1e-3, rtol=0
            )


@pytest.mark.parametrize("seed", range(4))
def test_scores_stay_right_while_a_small_pool_evicts_under_adapters_and_shifts(tiny_model, monkeypatch, seed):
    monkeypatch.setattr(engine, "_cache_tokens", lambda _: 150)
    monkeypatch.setattr(shared_prefix, "PREFILL_TOKENS", {"cpu": 40})
    chance, folder = random.Random(seed), tiny_model("qwen3")
    adapters = [None, tiny.random_adapter(folder, "adapter")]
    shift = Shift(layer=1, write=[0.3] * 32, read=[0.0] * 32, amount=1, largest_norm=1e9)
    model, references = LocalModel(tiny.weights(folder)), {one: tiny.plain_model(folder, one) for one in adapters}
    for _ in range(5):
        texts = ["".join(chance.choices([SHARED, "Fix it. ", "Wait. "], k=chance.randint(1, 5))) for _ in range(6)]
        asked = [ask(text, adapter=chance.choice(adapters), shift=chance.choice([None, shift])) for text in texts]
        scores = together(*(model.score(one, ["The test"]) for one in asked), *map(model.generate, asked))
        for request, found in zip(asked, scores, strict=False):
            prompt, tokens = prompt_ids(model, request), model.weights.chat.encode("The test")
            reference = references[request.adapter]
            with blocks(reference)[0].register_forward_hook(lambda *given: given[2] + 0.3 * bool(request.shift)):  # noqa: B023
                logits = reference(torch.tensor([prompt + tokens])).logits[0, len(prompt) - 1 : -1]
            expected = logits.log_softmax(-1)[range(len(tokens)), tokens].sum().item()
            assert found.log_probabilities[0] == pytest.approx(expected, abs=1e-3)


def test_a_reply_is_not_read_again_for_the_next_turn(llama):
    [[reply]] = together(llama.generate(ask(SHARED)))
    context = prompt_ids(llama, ask(SHARED)) + list(reply.token_ids)
    assert llama._engine._decoder._pool.known(context, " ") >= len(context) - 1


@pytest.mark.skipif(not torch.cpu._is_avx512_bf16_supported(), reason="only such a CPU gets the reordered weights")
def test_reordered_bfloat16_weights_are_as_near_to_exact_as_plain_ones(tiny_model):
    folder, tokens = tiny_model("qwen2"), torch.arange(5, 69)[None]
    adapter, weights = tiny.random_adapter(folder, "adapter"), tiny.weights(folder)
    weights.precision = "bfloat16"
    models = LocalModel(weights).with_adapter(adapter), tiny.plain_model(folder, adapter).bfloat16()
    with torch.no_grad():
        ours, plain = (
            (one(tokens).logits - tiny.plain_model(folder, adapter)(tokens).logits).abs().mean() for one in models
        )
    assert ours < 1.5 * plain < 0.3


def test_scores_equal_a_plain_forward_pass(llama, tiny_model):
    request, continuations = ask(SHARED), ["The test is stale.", "No"]
    [scores] = together(llama.score(request, continuations))
    prompt, reference = prompt_ids(llama, request), tiny.plain_model(tiny_model("llama"))
    for continuation, value in zip(continuations, scores.log_probabilities, strict=True):
        tokens = llama.weights.chat.encode(continuation)
        logits = reference(torch.tensor([prompt + tokens])).logits[0, len(prompt) - 1 : -1]
        assert value == pytest.approx(logits.log_softmax(-1)[range(len(tokens)), tokens].sum().item(), abs=1e-3)


def test_a_shared_prefix_is_computed_once_and_waiting_requests_share_passes(llama):
    passes = []
    llama._engine._model.get_input_embeddings().register_forward_hook(
        lambda _, given, __: passes.append(given[0].numel())
    )
    requests = [ask(text, samples=range(8), sampling={"max_tokens": 1}) for text in TEXTS[:3]]
    together(*map(llama.generate, requests))
    prefixes = {tuple(ids[:end]) for ids in (prompt_ids(llama, one) for one in requests) for end in range(1, len(ids))}
    assert passes == [len(prefixes) + -len(prefixes) % LENGTH_STEP, 24]
    together(llama.generate(replace(requests[0], seed=1)))
    assert passes[2:] == [8]


def test_recurrent_layers_read_a_shared_prefix_once_and_step_all_prompts_together(tiny_model):
    model, passes = LocalModel(tiny.weights(tiny_model("qwen3_5"))), []
    model._engine._model.get_input_embeddings().register_forward_hook(
        lambda _, given, __: passes.append(given[0].shape)
    )
    requests = [ask(SHARED * 2 + end, samples=range(4), sampling={"max_tokens": 1}) for end in ("Go on.", "Wait", "No")]
    together(*map(model.generate, requests))
    prefixes = {tuple(ids[:end]) for ids in (prompt_ids(model, one) for one in requests) for end in range(1, len(ids))}
    assert sum(length for _, length in passes[:-1]) <= len(prefixes) + 2
    assert [tuple(one) for one in passes if one[0] > 1] == [(12, 1)]


@pytest.mark.parametrize("seed", range(3))
def test_recurrent_layers_give_the_plain_logits_for_any_tree_of_contexts_under_a_shift(tiny_model, monkeypatch, seed):
    monkeypatch.setattr(recurrent, "LEAST_SHARED", {"cpu": 1 + 3 * seed})
    monkeypatch.setattr(recurrent, "LEAST_ROOM", 2)
    chance, folder = random.Random(seed), tiny_model("qwen3_5")
    # Two kinds of token, so that some contexts are equal, and some are the start of others.
    rows = [ScoredRow(chance.choices([7, 8], k=chance.randint(2, 9)), [9] * chance.randint(1, 7)) for _ in range(16)]
    # The first and the last differ only in the token that is not read, and the longer one sorts between them.
    rows += [ScoredRow([5, 6, *end], [9, 9]) for end in ([10], [11, 20, 21], [12])]
    shift = Shift(layer=1, write=[0.3] * 32, read=[0.0] * 32, amount=1, largest_norm=1e9)
    lab, reference = engine.Engine(tiny.weights(folder)), tiny.plain_model(folder)
    list(lab.run(lab.next_batch([engine.Job(engine.Kind(None, shift, None), tuple(rows))]), bool))
    blocks(reference)[0].register_forward_hook(lambda *given: given[2] + 0.3)
    for row in rows:
        logits = reference(torch.tensor([row.prompt + row.continuation])).logits[0, len(row.prompt) - 1 : -1]
        assert row.log_probability == pytest.approx(logits.log_softmax(-1)[:, 9].sum().item(), abs=1e-3)


def test_a_sample_depends_on_neither_the_count_nor_its_company(llama):
    [alone] = together(llama.generate(ask(SHARED, samples=[9])))
    many, *_ = together(llama.generate(ask(SHARED, samples=range(12))), *(llama.generate(ask(text)) for text in TEXTS))
    assert alone == [many[9]]
    assert len({reply.text for reply in many}) == 12


def test_adapters_do_not_leak_into_each_other_or_the_base(llama, tiny_model):
    first, second = (tiny.random_adapter(tiny_model("llama"), f"adapter{seed}", seed) for seed in (1, 2))
    order = [first, second, None, first]
    warm = [together(llama.score(ask(SHARED, adapter=one), ["Yes"]))[0] for one in order]
    cold = [together(LocalModel(llama.weights).score(ask(SHARED, adapter=one), ["Yes"]))[0] for one in order]
    assert [one.log_probabilities[0] for one in warm] == pytest.approx(
        [one.log_probabilities[0] for one in cold], abs=1e-4
    )
    assert len({one.key for one in warm}) == len({round(one.log_probabilities[0], 3) for one in warm}) == 3


def test_a_key_follows_an_adapter_s_content_and_not_its_path(llama, tiny_model, tmp_path):
    adapter = tiny.random_adapter(tiny_model("llama"), "here")
    moved = type(adapter).at(adapter.path.rename(tmp_path / "there"))
    retrained = tiny.random_adapter(tiny_model("llama"), "here", seed=5)
    keys = [llama.key(ask("Hi", adapter=one)) for one in (adapter, moved, retrained)]
    assert keys[0] == keys[1] != keys[2]


def test_an_interrupted_prefill_leaves_nothing_half_computed(llama, monkeypatch):
    [expected] = together(LocalModel(llama.weights).generate(ask(SHARED)))
    monkeypatch.setattr(shared_prefix, "PREFILL_TOKENS", {"cpu": 4})
    reading = llama._engine._decoder.start([prompt_ids(llama, ask(SHARED))], " ")
    next(reading)
    reading.close()
    assert together(llama.generate(ask(SHARED))) == [expected]


@pytest.mark.parametrize("fields", [{"sampling": {"thinking": False}}, {"prefill": Prefill("Hmm.", '{"mo')}])
def test_a_schema_holds_even_a_random_model_to_its_form(llama, fields):
    fields = fields | {"sampling": fields.get("sampling", {}) | {"max_tokens": 40}}
    [replies] = together(llama.generate(ask("Go?", schema=SCHEMA, samples=range(16), **fields)))
    assert {json.loads(parse_turn(reply).text)["move"] for reply in replies} <= {"stay", "go"}
    assert {reply.finish_reason for reply in replies} == {"stop"}


def test_a_model_that_ends_its_turn_mid_thought_is_taken_on_to_its_answer(llama):
    chat = llama.weights.chat
    row = SampledRow(chat, [], "key", 60, in_thought=True, matcher=Grammars(chat).matcher(SCHEMA))
    stops = [chat.tokenizer.eos_token_id] * len(chat.encode("</think>\n"))
    assert all(map(row.offer, chat.encode("Hmm.") + stops + chat.encode('{"move": "go"}')))
    assert (chat.decode(row.tokens), row.finish_reason) == ('Hmm.</think>\n{"move": "go"}', "stop")


def test_a_prefill_may_end_mid_thought(llama):
    [[reply]] = together(llama.generate(ask("Go?", prefill=Prefill("I think that"))))
    turn = parse_turn(reply)
    assert (turn.reasoning[:12], turn.reasoning_status, turn.failure) == ("I think that", "cut_off", "cut_off")


def test_a_prompt_that_does_not_fit_is_counted_and_never_cut(llama):
    request = ask("x y " * tiny.CONTEXT)
    [reply], scores = together(llama.generate(request), llama.score(request, ["Yes"]))
    assert (reply.finish_reason, reply.text, scores.log_probabilities) == ("too_long", "", None)


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, [0.1, 0.5, 0.3, 0.1, 0]),
        ({"top_k": 2}, [0, 0.625, 0.375, 0, 0]),
        ({"top_p": 0.7}, [0, 0.625, 0.375, 0, 0]),
        ({"temperature": 0.5}, np.array([1, 25, 9, 1, 0]) / 36),
        ({"temperature": 0}, [0, 1, 0, 0, 0]),
    ],
)
def test_tokens_are_drawn_in_the_stated_proportions(settings, expected):
    logits = torch.tensor([0.1, 0.5, 0.3, 0.1, 0]).log().expand(1000, -1)
    counts = Counter(draw(logits, Sampling(**settings), [number / 1000 for number in range(1000)]))
    assert [counts[token] / 1000 for token in range(5)] == pytest.approx(expected, abs=0.002)
    assert counts[4] == 0


def test_logits_that_are_not_finite_stop_the_run():
    with pytest.raises(RunError, match="not finite"):
        draw(torch.tensor([[0.0, torch.nan]]), Sampling(), [0.5])


def test_an_adapter_that_changes_nothing_stops_the_run(llama, tiny_model):
    active, inert = (tiny.random_adapter(tiny_model("llama"), f"inert-{flag}", inert=flag) for flag in (False, True))
    together(prove_adapters("tiny", llama, [active]))
    with pytest.raises(RunError, match="inert-True changes nothing"):
        together(prove_adapters("tiny", llama, [active, inert]))


def test_an_adapter_of_another_model_is_refused(llama, tiny_model):
    with pytest.raises(InputError, match="does not fit"):
        together(llama.generate(ask("Hi", adapter=tiny.random_adapter(tiny_model("qwen3_5"), "other"))))


def test_a_presence_penalty_turns_a_greedy_reply_away_from_its_own_tokens(llama):
    def second_token(penalty):
        row, logits = SampledRow(llama.weights.chat, [], "key", 9, False, None), torch.tensor([[0, 0, 0, 3.0, 2.0]])
        for _ in range(2):
            engine.advance_sampled([row], logits, Sampling(temperature=0, presence_penalty=penalty))
        return row.tokens[1]

    assert (second_token(0.5), second_token(1.5)) == (3, 4)


def test_an_adapter_that_fails_halfway_leaves_nothing_behind_and_fails_again(llama, tiny_model):
    adapter = tiny.random_adapter(tiny_model("llama"), "torn")
    tensors = load_file(adapter.path / "adapter_model.safetensors")
    save_file(dict(list(tensors.items())[1:]), adapter.path / "adapter_model.safetensors")
    for _ in range(2):
        with pytest.raises(InputError, match="does not fit"):
            together(llama.score(ask(SHARED, adapter=adapter), ["Yes"]))
    assert together(llama.score(ask(SHARED), ["Yes"])) == together(
        LocalModel(llama.weights).score(ask(SHARED), ["Yes"])
    )


def test_an_adapter_that_would_rewrite_the_base_weights_is_refused(llama, tiny_model):
    config = (adapter := tiny.random_adapter(tiny_model("llama"), "pissa")).path / "adapter_config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | {"init_lora_weights": "pissa"}))
    with pytest.raises(InputError, match="would change the base model"):
        together(llama.score(ask(SHARED, adapter=adapter), ["Yes"]))


def test_a_running_batch_keeps_its_adapter_and_moving_out_ends_its_callers(llama):
    async def interfere():
        call = asyncio.ensure_future(llama.generate(ask(SHARED, samples=range(8), sampling={"max_tokens": 500})))
        for _ in range(30):
            await asyncio.sleep(0)
        with pytest.raises(RunError, match="middle of a batch"):
            llama.with_adapter(None)
        await llama.move_out()
        await asyncio.wait([call], timeout=5)
        return call.cancelled()

    assert asyncio.run(interfere())
