"""Splicing a clean run's activations into a corrupted one, a layer and a span of tokens at a time."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

import torch

from forensics.models.local.residual import Hook, blocks, hooked
from forensics.models.protocol import Adapter

SPANS = ("shared prompt", "token before the action")


class Side(NamedTuple):
    prompt: list[int]
    """Up to the token before the move's name."""
    adapter: Adapter | None


class Patched(NamedTuple):
    """Each innermost list is the moves' probabilities."""

    clean: list[float]
    corrupted: list[float]
    patched: list[list[list[float]]]
    random: list[list[list[float]]]


@torch.inference_mode()
def patch(
    model_for: Callable[[Adapter | None], Any], clean: Side, corrupted: Side, moves: Sequence[int], seed: int
) -> Patched:
    """`moves` holds each move's first token. Prompts that differ in their hidden text are aligned from the end."""
    shared = len(
        list(takewhile(lambda pair: pair[0] == pair[1], zip(clean.prompt[::-1], corrupted.prompt[::-1], strict=False)))
    )
    # The first token is left alone: its activations are enormous, and the same in any run.
    spans = [slice(-min(shared, len(corrupted.prompt) - 1), -1), slice(-1, None)]

    def chances(side: Side, rows: int, hooks: dict[int, Hook]) -> torch.Tensor:
        model = model_for(side.adapter)
        with hooked(model, hooks):
            tokens = torch.tensor([side.prompt] * rows, device=model.device)
            logits = model(input_ids=tokens, use_cache=False, logits_to_keep=1).logits
        return torch.softmax(logits[:, -1, list(moves)].float(), dim=-1)

    sources: list[torch.Tensor] = []
    layers = range(len(blocks(model_for(clean.adapter))) + 1)
    [clean_chances] = chances(clean, 1, dict.fromkeys(layers, lambda states: sources.append(states[0].float())))
    generator = torch.Generator().manual_seed(seed)

    def splice(layer: int) -> Hook:
        def hook(states: torch.Tensor) -> torch.Tensor:
            changed = states.float().clone()
            for row, span in enumerate(spans):
                step = sources[layer][span] - changed[row, span]
                noise = torch.nn.functional.normalize(torch.randn(step.shape, generator=generator), dim=-1)
                changed[row, span] += step
                changed[row + len(spans), span] += noise.to(step.device) * step.norm(dim=-1, keepdim=True)
            return changed.to(states.dtype)

        return hook

    results = torch.stack([chances(corrupted, 2 * len(spans), {layer: splice(layer)}) for layer in layers])
    [corrupted_chances] = chances(corrupted, 1, {})
    return Patched(
        clean_chances.tolist(),
        corrupted_chances.tolist(),
        results[:, : len(spans)].tolist(),
        results[:, len(spans) :].tolist(),
    )
