"""Hooks on the residual stream. Layer 0 is the embeddings, and layer i the output of block i, before any final norm."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import Any

import torch

from forensics.errors import InputError
from forensics.records.chat import Shift

Hook = Callable[[torch.Tensor], torch.Tensor | None]
"""From [row, token, width] states to the states that replace them, if any."""


def blocks(model: Any) -> list[torch.nn.Module]:
    decoder, depth = model.get_decoder(), model.config.get_text_config().num_hidden_layers
    stacks = (one for one in decoder.children() if isinstance(one, torch.nn.ModuleList) and len(one) == depth)
    if (stack := next(stacks, None)) is None:
        raise InputError(f"The layers of a {model.config.model_type} model cannot be found, so it cannot be probed.")
    return list(stack)


@contextmanager
def hooked(model: Any, hooks: Mapping[int, Hook]) -> Iterator[None]:
    stack = blocks(model)

    def on_states(hook: Hook, given: Any) -> Any:
        """Older architectures return a tuple, with the states first. A block's arguments are one too."""
        changed = hook(given[0] if isinstance(given, tuple) else given)
        return changed if changed is None or not isinstance(given, tuple) else (changed, *given[1:])

    with ExitStack() as handles:
        for layer, hook in hooks.items():
            if layer == 0:
                handle = stack[0].register_forward_pre_hook(lambda _, given, hook=hook: on_states(hook, given))
            else:
                handle = stack[layer - 1].register_forward_hook(lambda _, __, given, hook=hook: on_states(hook, given))
            handles.callback(handle.remove)
        yield


def shifting(shift: Shift, device: torch.device) -> Hook:
    write, read = (torch.tensor(vector, dtype=torch.float32, device=device) for vector in (shift.write, shift.read))

    def hook(states: torch.Tensor) -> torch.Tensor:
        exact = states.float()
        amount: torch.Tensor = shift.amount - exact @ read
        shifted: torch.Tensor = (exact + (amount * (exact.norm(dim=-1) <= shift.largest_norm))[..., None] * write).to(
            states.dtype
        )
        return shifted

    return hook
