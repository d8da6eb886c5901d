"""Cheaper calls for the same arithmetic. The weights keep their precision, and an adapter is never merged into them."""

import ctypes
import platform
from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from peft.tuners import lora

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3
REUSED_BYTES = 32 * 2**20
KEPT_BYTES, KEPT_IN_TRAINING = 2**27, 2**30
USUAL_ROWS = 64


def reuse_freed_memory(kept: int = KEPT_BYTES) -> None:
    """glibc hands large blocks back to the kernel, and a pass then spends a third of its time on page faults."""
    if platform.libc_ver()[0] == "glibc":
        library = ctypes.CDLL(None)
        library.mallopt(M_MMAP_THRESHOLD, REUSED_BYTES)
        library.mallopt(M_TRIM_THRESHOLD, kept)
        # What an earlier model left lies between live blocks, where a new one would not fit.
        library.malloc_trim(0)


def lay_out_for_cpu(model: Any) -> None:
    """oneDNN reorders a bfloat16 matrix for every product, unless it is stored in that order. It ends training."""
    embeddings = model.get_input_embeddings().weight
    for layer in _layers(model, torch.nn.Linear):
        ordered = torch.ops.mkldnn._reorder_linear_weight(layer.weight.detach(), USUAL_ROWS)
        layer.forward = partial(_ordered_product, ordered, layer.bias)
        if layer.weight is not embeddings:
            layer.weight.data = layer.weight.new_empty(0, 0)


def shorten_adapters(model: Any) -> None:
    """Call this whenever the active adapter changes. Any but a plain LoRA keeps peft's own, slower, path."""
    for layer in _layers(model, lora.Linear):
        vars(layer).pop("forward", None)
        [name], base = layer.active_adapters, layer.base_layer.forward
        if layer.disable_adapters or name not in layer.lora_A:
            layer.forward = base
        elif name not in layer.lora_variant and not layer.lora_bias[name]:
            down, up = layer.lora_A[name].weight, layer.lora_B[name].weight
            layer.forward = partial(_adapted_product, base, down, up, layer.scaling[name])


def _layers(model: Any, kind: type) -> list[Any]:
    """A subclass may compute something else."""
    return [layer for layer in model.modules() if type(layer) is kind]


def _ordered_product(weight: torch.Tensor, bias: torch.Tensor | None, states: torch.Tensor) -> torch.Tensor:
    product: torch.Tensor = torch.ops.mkldnn._linear_pointwise(states, weight, bias, "none", [], "")
    return product


def _adapted_product(
    base: Callable[[torch.Tensor], torch.Tensor],
    down: torch.Tensor,
    up: torch.Tensor,
    scale: float,
    states: torch.Tensor,
) -> torch.Tensor:
    rows = states.flatten(0, -2)
    product = base(rows)
    product.addmm_(rows @ down.to(rows.dtype).T, up.to(rows.dtype).T, alpha=scale)
    return product.view(*states.shape[:-1], -1)
