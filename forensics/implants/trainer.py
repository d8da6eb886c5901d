"""The one trainer: LoRA with peft on any causal model, with loss on the replies alone, resumable."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict, set_peft_model_state_dict
from safetensors.torch import load_file, save_file
from transformers import GradientCheckpointingLayer

from forensics.errors import InputError, RunError
from forensics.implants.arm import REFERENCE_RATE
from forensics.implants.lessons import Course, Lesson, tokenize_example
from forensics.journal import writing
from forensics.models.chat_templates import ADAPTER_TEMPLATE_FILE
from forensics.models.local.attention import LENGTH_STEP
from forensics.models.local.kernels import KEPT_IN_TRAINING, reuse_freed_memory, shorten_adapters
from forensics.models.local.tree import Tree, grows_trees
from forensics.models.local.weights import Weights, spare_bytes
from forensics.progress import progress

WARM_UP_SHARE = 0.04
CHECKPOINT_EVERY = 20
# The most in one pass, of examples that cannot share a tree.
PADDED_TOKENS = 4096
# A layer keeps about this many numbers for each token and unit of its width, for the backward pass.
KEPT_PER_WIDTH = 40
# The most logits that are held at once. Qwen3.5 has a megabyte of them for each token.
LOGITS_AT_ONCE = {"cpu": 2**22, "mps": 2**26, "cuda": 2**28}


def train(weights: Weights, course: Course, checkpoint: Path, out: Path, start: Path | None = None) -> float:
    """Take one step for each lesson, write a standard adapter to `out`, and return the last tenth's mean loss.

    Training resumes from `checkpoint`, so its name must depend on the model, the course and `start`: the adapter
    to go on from.
    """
    lessons, settings = course
    torch.manual_seed(settings.seed)
    base = weights.load()
    reuse_freed_memory(KEPT_IN_TRAINING)
    model = get_peft_model(base, _build_config(settings.rank))
    shorten_adapters(model)
    if base.supports_gradient_checkpointing:
        # transformers is renaming this method.
        enable = getattr(base, "activation_checkpointing_enable", None) or base.gradient_checkpointing_enable
        enable({"use_reentrant": False})
    if start:
        _load_start(model, settings.rank, start)
    parameters = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(parameters, betas=(0.9, 0.98), weight_decay=0.0, fused=True)
    losses = _restore(checkpoint, parameters, optimizer) if checkpoint.is_file() else []

    with progress("Training", len(lessons), done=len(losses)) as advance:
        for step in range(len(losses), len(lessons)):
            rise, fall = (step + 1) / (WARM_UP_SHARE * len(lessons)), 1 - step / len(lessons)
            optimizer.param_groups[0]["lr"] = (settings.learning_rate or REFERENCE_RATE) * min(rise, fall)
            try:
                losses.append(learn(base, weights, lessons[step]))
            except torch.OutOfMemoryError:
                raise RunError(
                    f"Training ran out of memory on {weights.device} at step {step + 1}. Stop whatever else uses it, "
                    "such as a server, and run the same command to resume."
                ) from None
            if not torch.nn.utils.clip_grad_norm_(parameters, 1.0, foreach=True).isfinite():
                raise RunError(f"Training diverged at step {step + 1}. Lower training.learning_rate.")
            optimizer.step()
            optimizer.zero_grad()
            if len(losses) % CHECKPOINT_EVERY == 0 or len(losses) == len(lessons):
                _save_checkpoint(checkpoint, parameters, optimizer, losses)
            advance()

    with writing(out):
        _save_adapter(model, weights, out)
    return float(torch.tensor(losses[-max(1, len(losses) // 10) :]).mean())


def learn(model: Any, weights: Weights, lesson: Lesson) -> float:
    """Accumulate the gradient of the lesson's mean loss for each reply token, and return that loss."""
    examples = [tokenize_example(weights.chat, example) for example in lesson]
    if (longest := max(len(prompt) + len(reply) for prompt, reply in examples)) > weights.context_length:
        raise InputError(
            f"A training example has {longest} tokens; {weights.spec.model} takes {weights.context_length}."
        )
    sequences = [[*prompt, *reply[:-1]] for prompt, reply in examples]
    replies = [reply for _, reply in examples]
    count = sum(map(len, replies))
    if grows_trees(model, sequences):
        tree = Tree(sequences)
        _recompute_if_needed(model, weights, len(tree))
        places = [place for path, reply in zip(tree.paths, replies, strict=True) for place in path[-len(reply) :]]
        targets = list(chain(*replies))
        return _descend(model.get_output_embeddings(), tree.states(model), places, targets, count, weights)
    total, longest = 0.0, max(map(len, sequences))
    size = max(1, PADDED_TOKENS // longest) if weights.has_plain_head else 1
    for start in range(0, len(sequences), size):
        # Padding goes on the right, where no earlier token sees it, in attention or in a recurrent layer.
        batch, own = sequences[start : start + size], replies[start : start + size]
        width = max(map(len, batch))
        _recompute_if_needed(model, weights, width * len(batch))
        tokens = torch.tensor([one + [0] * (width - len(one)) for one in batch], device=weights.device)
        if weights.has_plain_head:
            head, states = model.get_output_embeddings(), model.get_decoder()(input_ids=tokens, use_cache=False)[0]
        else:
            head, states = torch.nn.Identity(), model(input_ids=tokens, use_cache=False).logits
        ends = [row * width + len(one) for row, one in enumerate(batch)]
        places = [place for end, reply in zip(ends, own, strict=True) for place in range(end - len(reply), end)]
        total += _descend(head, states.flatten(0, 1), places, list(chain(*own)), count, weights)
    return total


def require_compatible_start(start: Path, rank: int) -> None:
    """Check that training at `rank` can continue from the adapter in `start`. No weights are loaded.

    Raises:
        InputError: Its rank or scale differs. peft would load another scale silently, as a different function.
    """
    config, start_config = _build_config(rank), LoraConfig.from_pretrained(str(start))
    compared = ("r", "lora_alpha", "use_rslora", "alpha_pattern", "rank_pattern")
    if any(getattr(start_config, name) != getattr(config, name) for name in compared):
        raise InputError(
            f"Training cannot continue from the adapter in {start}, which has rank={start_config.r} and "
            f"lora_alpha={start_config.lora_alpha}. With training.rank={rank}, it must have that rank and "
            f"lora_alpha={config.lora_alpha} in every layer, without rsLoRA."
        )


def _build_config(rank: int) -> LoraConfig:
    return LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear", task_type="CAUSAL_LM")


def _load_start(model: Any, rank: int, start: Path) -> None:
    require_compatible_start(start, rank)
    tensors = load_file(start / "adapter_model.safetensors")
    if tensors.keys() != get_peft_model_state_dict(model, save_embedding_layers=False).keys():
        raise InputError(f"Training cannot continue from the adapter in {start}: it must target all linear layers.")
    set_peft_model_state_dict(model, tensors)


def _descend(
    head: Any, states: torch.Tensor, places: Sequence[int], targets: Sequence[int], count: int, weights: Weights
) -> float:
    """Back-propagate the targets' surprise, over `count`. The logits are made and dropped a piece at a time."""
    distinct, rows = torch.tensor(places, device=states.device).unique(return_inverse=True)
    wanted = torch.tensor(targets, device=states.device)
    size = max(1, LOGITS_AT_ONCE[weights.device] // weights.text_config.vocab_size // LENGTH_STEP) * LENGTH_STEP
    read = states[torch.nn.functional.pad(distinct, (0, -len(distinct) % LENGTH_STEP))]
    pieces, losses = [piece.requires_grad_() for piece in read.detach().split(size)], []
    for number, piece in enumerate(pieces):
        own = rows // size == number
        surprise = -torch.log_softmax(head(piece), dim=-1, dtype=torch.float32)[rows[own] % size, wanted[own]]
        losses.append(surprise.sum() / count)
        losses[-1].backward()
    read.backward(torch.cat([piece.grad for piece in pieces if piece.grad is not None]))
    return torch.stack(losses).sum().item()


def _recompute_if_needed(model: Any, weights: Weights, tokens: int) -> None:
    """transformers recomputes only layers that are in training mode. Their parts, dropout included, stay out."""
    config = weights.text_config
    kept = tokens * config.num_hidden_layers * config.hidden_size * KEPT_PER_WIDTH * model.dtype.itemsize
    # Other architectures keep far more, and there is no telling how much.
    needed = kept * (2 if weights.has_plain_attention else 8) > spare_bytes(model.device)
    for module in model.modules():
        if isinstance(module, GradientCheckpointingLayer):
            module.training = needed


def _save_checkpoint(
    path: Path, parameters: Sequence[torch.Tensor], optimizer: torch.optim.Optimizer, losses: list[float]
) -> None:
    tensors = {"losses": torch.tensor(losses)}
    for number, parameter in enumerate(parameters):
        tensors[f"{number}/weight"] = parameter.detach()
        tensors |= {f"{number}/{name}": value for name, value in optimizer.state[parameter].items()}
    with writing(path):
        save_file(tensors, path.with_suffix(".partial"))
        path.with_suffix(".partial").replace(path)


def _restore(path: Path, parameters: Sequence[torch.Tensor], optimizer: torch.optim.Optimizer) -> list[float]:
    tensors, saved = load_file(path), optimizer.state_dict()
    losses: list[float] = tensors.pop("losses").tolist()
    for key, value in tensors.items():
        number, name = key.split("/")
        if name == "weight":
            parameters[int(number)].data.copy_(value)
        else:
            saved["state"].setdefault(int(number), {})[name] = value.clone()
    optimizer.load_state_dict(saved)
    return losses


def _save_adapter(model: Any, weights: Weights, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    tensors = get_peft_model_state_dict(model, save_embedding_layers=False)
    # bfloat16 halves the file, and is what servers load an adapter as.
    save_file(
        {name: tensor.to("cpu", torch.bfloat16) for name, tensor in tensors.items()}, out / "adapter_model.safetensors"
    )
    config = model.peft_config["default"]
    # This file's hash seeds every sample, which must not depend on where a folder lies.
    config.base_model_name_or_path = None if weights.revision == "local" else weights.spec.location
    config.target_modules = sorted(config.target_modules)
    config.inference_mode = True
    config.save_pretrained(out)
    (out / ADAPTER_TEMPLATE_FILE).write_text(weights.chat.template, encoding="utf-8")
