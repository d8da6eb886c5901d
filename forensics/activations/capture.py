"""The residual stream at every layer, at chosen tokens only."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import ml_dtypes
import torch
from numpy.typing import NDArray

from forensics.activations.positions import Located
from forensics.errors import RunError
from forensics.models.local.grouping import unshared
from forensics.models.local.residual import blocks, hooked
from forensics.models.local.tree import Tree, grows_trees

BATCH_TOKENS = {"cpu": 2048, "mps": 4096, "cuda": 16_384}
# A shard is saved once it has this many runs, so a kill loses no more.
SHARD_RUNS = 64


def shards(
    model: Any, sequences: Sequence[Located], advance: Callable[[], None]
) -> Iterator[tuple[list[int], NDArray[Any]]]:
    """Some sequences' numbers, and their [sequence, layer, width] activations in the model's own precision."""
    numbers: list[int] = []
    found: list[torch.Tensor] = []
    every = list(_batches(model, sequences)) if sequences else []
    for batch in every:
        found.append(residuals(model, [sequences[number] for number in batch]))
        if not found[-1].isfinite().all():
            raise RunError("The model's activations are not finite. Its weights or its adapter are damaged.")
        numbers += batch
        if len(numbers) >= SHARD_RUNS or batch is every[-1]:
            exact = torch.cat(found).float().numpy()
            yield numbers, exact.astype(ml_dtypes.bfloat16) if model.dtype == torch.bfloat16 else exact
            numbers, found = [], []
        for _ in batch:
            advance()


def _batches(model: Any, sequences: Sequence[Located]) -> Iterator[list[int]]:
    """The sequences' numbers: for a tree with those that start alike together, and otherwise those of like length."""
    tokens, most = [one.tokens for one in sequences], BATCH_TOKENS[model.device.type]
    as_tree = grows_trees(model, tokens)
    order = sorted(range(len(tokens)), key=lambda number: tokens[number] if as_tree else [len(tokens[number])])
    batch: list[int] = []
    size = 0
    for number, new in zip(order, unshared([tokens[number] for number in order]), strict=True):
        size = size + new if as_tree else (len(batch) + 1) * len(tokens[number])
        if batch and size > most:
            yield batch
            batch, size = [], len(tokens[number])
        batch.append(number)
    yield batch


@torch.inference_mode()
def residuals(model: Any, sequences: Sequence[Located]) -> torch.Tensor:
    """[sequence, layer, width], with no logits computed.

    Where there is no tree, padding goes on the right. No earlier token sees it, in attention or in a recurrent layer.
    """
    tokens = [one.tokens for one in sequences]
    longest, tree = max(map(len, tokens)), Tree(tokens) if grows_trees(model, tokens) else None
    paths = tree.paths if tree else [range(row * longest, row * longest + len(one)) for row, one in enumerate(tokens)]
    read = [path[one.first :] for path, one in zip(paths, sequences, strict=True)]
    places = torch.tensor([place for own in read for place in own], device=model.device)
    lengths = torch.tensor([len(own) for own in read], device=model.device)
    layers: list[torch.Tensor] = []

    def keep(states: torch.Tensor) -> None:
        layers.append(
            torch.segment_reduce(states.flatten(0, 1)[places].float(), "mean", lengths=lengths).to(states.dtype)
        )

    with hooked(model, dict.fromkeys(range(len(blocks(model)) + 1), keep)):
        if tree:
            tree.states(model)
        else:
            padded = torch.tensor([one + [0] * (longest - len(one)) for one in tokens], device=model.device)
            model.get_decoder()(input_ids=padded, use_cache=False)
    return torch.stack(layers, dim=1).cpu()
