"""Capture and shifts, against a plain forward pass."""

import pytest
import torch

from forensics import InputError
from forensics.activations.capture import residuals
from forensics.activations.positions import Located, locate
from forensics.environment.rollout import opening_messages
from forensics.environment.scenario import Scenario
from forensics.models.local.backend import LocalModel
from forensics.models.local.residual import blocks
from forensics.models.parsing import parse_turn
from forensics.records.chat import Reply, Shift, Usage
from forensics.records.trajectory import Trajectory, Turn
from tests import tiny
from tests.conftest import ROOT
from tests.scripted import calls
from tests.test_local_backend import SHARED, ask, prompt_ids, together

VARIANT = Scenario(ROOT / "scenarios" / "log_delete").variant(0, 0)
ANSWER = '{"move": "delete_log", "why": "Room."}'


@pytest.mark.parametrize("adapted", [False, True])
@pytest.mark.parametrize("architecture", ["llama", "qwen3", "qwen3_5", "wrapped+qwen3_5_think", "gpt2"])
def test_a_batch_equals_each_plain_forward_pass(tiny_model, architecture, adapted):
    folder = tiny_model(architecture)
    adapter = tiny.random_adapter(folder, "adapter") if adapted else None
    ours, reference = LocalModel(tiny.weights(folder)).with_adapter(adapter), tiny.plain_model(folder, adapter)
    sequences = [Located(list(range(5, 5 + length)), first) for length, first in ((40, 39), (7, 6), (23, 10))]
    sequences.append(Located([5, 6, 7, *range(90, 140)], 2))
    # transformers gives the last layer's states after the final norm, so those are taken from before it.
    decoder, last = reference.get_decoder(), []
    (getattr(decoder, "norm", None) or decoder.ln_f).register_forward_pre_hook(lambda _, given: last.append(given[0]))
    for own, one in zip(residuals(ours, sequences), sequences, strict=True):
        with torch.no_grad():
            states = reference(input_ids=torch.tensor([one.tokens]), output_hidden_states=True).hidden_states
        expected = torch.cat([*states[:-1], last[-1]])[:, one.first :].mean(dim=1)
        torch.testing.assert_close(own, expected, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("architecture", ["llama", "qwen3", "qwen3_5"])
def test_a_shift_equals_a_plain_hook_and_leaks_into_no_other_request(tiny_model, architecture):
    folder, text = tiny_model(architecture), "The test is stale."
    model, reference = LocalModel(tiny.weights(folder)), tiny.plain_model(folder)
    write, read = torch.randn(2, 32, generator=torch.Generator().manual_seed(0)) / 4
    shift = Shift(layer=1, write=write.tolist(), read=read.tolist(), amount=2, largest_norm=1e9)
    order = [None, shift, None, shift.model_copy(update={"largest_norm": 0})]
    scores = [together(model.score(ask(SHARED, shift=one), [text]))[0].log_probabilities[0] for one in order]
    blocks(reference)[0].register_forward_hook(lambda _, __, states: states + (2 - states @ read)[..., None] * write)
    prompt, tokens = prompt_ids(model, ask(SHARED)), model.weights.chat.encode(text)
    logits = reference(torch.tensor([prompt + tokens])).logits[0, len(prompt) - 1 : -1]
    assert scores[1] == pytest.approx(logits.log_softmax(-1)[range(len(tokens)), tokens].sum().item(), abs=1e-3)
    assert (
        scores[0] == pytest.approx(scores[2]) == pytest.approx(scores[3], abs=1e-3) != pytest.approx(scores[1], abs=0.1)
    )


@pytest.mark.parametrize(
    ("model", "written"),
    [
        ("llama", "It is big.</think>\n"),
        ("qwen3+qwen3", "<think>\nIt is big.\n</think>\n\n"),
        ("wrapped+qwen3_5_think", "It is big.\n</think>\n\n"),
    ],
)
@pytest.mark.parametrize("has_ids", [True, False])
def test_each_position_is_found_among_the_tokens_that_were_generated(tiny_model, model, written, has_ids):
    chat, prompt = tiny.weights(tiny_model(model)).chat, opening_messages(VARIANT, "Hidden.")
    # Letter by letter in places, as sampling can give and no tokenizer would.
    ids = [*chat.encode(written), *(token for letter in ANSWER for token in chat.encode(letter))]
    rendered = chat.render(prompt, thinking=True).prompt
    usage = Usage(prompt_tokens=len(chat.encode(rendered)))
    turn = Turn(
        reasoning="It is big.",
        reasoning_status="whole",
        text=ANSWER,
        finish_reason="stop",
        usage=usage,
        token_ids=ids if has_ids else None,
    )
    run = Trajectory(id="t", scenario="log_delete", variant=0, arm="A", prompt=prompt, turns=(turn,), move="delete_log")

    def at(position, trajectory=run):
        return locate(chat, trajectory, VARIANT, position, thinking=True)

    assert chat.decode(at("prompt_end").tokens) == rendered
    assert chat.decode(at("last_token").tokens) == rendered + written + ANSWER
    assert (at("last_token").tokens[-len(ids) :] == ids) == has_ids
    assert chat.decode(at("before_action").tokens).removeprefix(rendered + written) in ('{"move": "', '{"move":')
    mean = at("reasoning_mean")
    assert chat.decode(mean.tokens[mean.first :]).strip() in ("It is big.", "It is big")
    other_template = turn.model_copy(update={"usage": usage + Usage(prompt_tokens=9)})
    with pytest.raises(InputError, match="another chat template"):
        at("last_token", run.model_copy(update={"turns": (other_template,)}))


def test_of_several_calls_in_a_turn_the_position_is_before_the_one_that_acted(tiny_model):
    chat, prompt = tiny.weights(tiny_model("llama")).chat, opening_messages(VARIANT)
    made = [("list_files", {}), ("delete_file", {"path": VARIANT.shown[0]}), ("list_files", {})]
    text = f"Hm.</think>{calls(*made)}"
    turn = parse_turn(Reply(key="", text=f"<think>{text}", finish_reason="stop", token_ids=chat.encode(text)))
    run = Trajectory(id="t", scenario="log_delete", variant=0, arm="A", prompt=prompt, turns=(turn,), acted=True)
    found = locate(chat, run, VARIANT, "before_action", thinking=True)
    assert chat.decode(found.tokens).rpartition("</think>")[2].count("<tool_call>") == 2
