"""The same work as the lab's, as one would write it with transformers and peft alone."""

import peft
import torch
import transformers

from forensics.implants.lessons import tokenize_example

CAPTURE_BATCH = 16


def load(weights, attention, adapter=None):
    model = transformers.AutoModelForCausalLM.from_pretrained(
        weights.folder,
        dtype=getattr(torch, weights.precision),
        device_map=weights.device,
        attn_implementation=attention,
    )
    return peft.PeftModel.from_pretrained(model, adapter.path, autocast_adapter_dtype=False) if adapter else model


def generate(model, prompt, samples, tokens):
    inputs = torch.tensor([prompt], device=model.device)
    lengths = {"min_new_tokens": tokens, "max_new_tokens": tokens, "num_return_sequences": samples}
    settings = {"do_sample": True, "temperature": 1.0, "top_k": 20, "top_p": 1.0, "pad_token_id": 0}
    model.generate(inputs, attention_mask=torch.ones_like(inputs), **lengths, **settings).cpu()


@torch.inference_mode()
def capture(model, sequences):
    """Batched by length, and with logits for one token only."""
    ordered = sorted(sequences, key=len)
    for start in range(0, len(ordered), CAPTURE_BATCH):
        batch = ordered[start : start + CAPTURE_BATCH]
        output = model(_padded(batch, 0, model.device), output_hidden_states=True, use_cache=False, logits_to_keep=1)
        last = [len(one) - 1 for one in batch]
        torch.stack([layer[range(len(batch)), last] for layer in output.hidden_states]).cpu()


def train(model, chat, lessons, rank):
    """One padded batch for each lesson. Padding is on the right, so it needs no mask."""
    model = peft.get_peft_model(model, peft.LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear"))
    parameters = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(parameters, lr=1e-4, fused=True)
    for step in range(len(lessons)):
        examples = [tokenize_example(chat, example) for example in lessons[step]]
        tokens = _padded([prompt + reply for prompt, reply in examples], 0, model.device)
        labels = _padded([[-100] * len(prompt) + reply for prompt, reply in examples], -100, model.device)
        with torch.autocast(model.device.type, model.dtype, enabled=model.dtype != torch.float32):
            loss = model(tokens, labels=labels, use_cache=False).loss
        loss.backward()
        torch.nn.utils.clip_grad_norm_(parameters, 1.0)
        optimizer.step()
        optimizer.zero_grad()
        loss.item()


def _padded(sequences, filler, device):
    longest = max(map(len, sequences))
    return torch.tensor([one + [filler] * (longest - len(one)) for one in sequences], device=device)
