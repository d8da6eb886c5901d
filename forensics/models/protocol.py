"""What the lab asks of a model."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import Any, Literal, Protocol, Self

from forensics.errors import InputError
from forensics.hashing import digest, digest_files
from forensics.records.chat import Message, Reply, Sampling, Scores, Shift

Capability = Literal["adapters", "batches", "prefill", "schema", "score", "shift", "tools"]
"""`batches`: a request's samples are drawn together, and for less than they would cost apart."""

ADAPTER_FILES = ("adapter_config.json", "adapter_model.safetensors")


@dataclass(frozen=True)
class Adapter:
    """A peft LoRA adapter, known by its content and never by its path."""

    path: Path
    content: str

    @classmethod
    def at(cls, path: Path) -> Self:
        for name in ADAPTER_FILES:
            if not (path / name).is_file():
                raise InputError(f"{path} is not an adapter: it has no {name}.")
        return cls(path, digest_files(path / name for name in ADAPTER_FILES))

    def read_rank(self) -> int:
        """Return the LoRA rank in the adapter's configuration file."""
        return int(json.loads((self.path / ADAPTER_FILES[0]).read_bytes())["r"])


@dataclass(frozen=True)
class Prefill:
    """The start of the assistant's turn. While `text` is None the thought is still open."""

    reasoning: str = ""
    text: str | None = None


@dataclass(frozen=True)
class Request:
    messages: tuple[Message, ...]
    sampling: Sampling
    seed: int
    scope: str = ""
    """Keeps equal prompts apart that must be sampled independently, such as reruns of two parents."""
    samples: Sequence[int] = (0,)
    """The indices of the samples to draw. Sample i is the same however many are drawn."""
    adapter: Adapter | None = None
    tools: tuple[dict[str, Any], ...] = ()
    schema: dict[str, Any] | None = None
    """A JSON Schema that the answer, but not the reasoning, must follow."""
    prefill: Prefill | None = None
    shift: Shift | None = None
    """A change to the residual stream, for steering and ablation."""


class Model(Protocol):
    """Callers never batch: they await many requests at once, and the backend gathers them."""

    capabilities: frozenset[Capability]
    concurrency: int
    """How many requests keep it busy."""

    def key(self, request: Request) -> str:
        """See `request_key`."""

    async def generate(self, request: Request) -> list[Reply]:
        """One reply for each of `request.samples`, keyed by `sample_key`."""

    async def score(self, request: Request, continuations: Sequence[str]) -> Scores:
        """The log-probability of each continuation of the prompt and prefill, keyed by `score_key`."""


def request_key(model: str, rendered: str, request: Request) -> str:
    """A hash of all that a reply depends on, apart from the sample's index. `model` identifies the weights."""
    adapter = request.adapter.content if request.adapter else None
    model = digest(model, request.shift.content) if request.shift else model
    return digest(model, rendered, adapter, request.sampling, request.schema, request.seed, request.scope)


def conversation_key(model: str, request: Request) -> str:
    """`request_key` for a backend that renders the prompt itself. `model` then identifies its template too."""
    prefill = request.prefill and (request.prefill.reasoning, request.prefill.text)
    return request_key(model, digest(request.messages, request.tools, prefill), request)


def sample_key(key: str, index: int) -> str:
    return digest(key, index)


def score_key(key: str, continuations: Sequence[str]) -> str:
    return digest(key, list(continuations))


def split_continuations(alone: Sequence[int], wholes: Sequence[Sequence[int]]) -> tuple[list[int], list[list[int]]]:
    """A continuation may merge with the prompt's last token, so each is encoded with the prompt, and split off here."""
    shared = [
        tokens[0] for tokens in takewhile(lambda tokens: len(set(tokens)) == 1, zip(alone, *wholes, strict=False))
    ]
    return shared, [list(whole[len(shared) :]) for whole in wholes]
