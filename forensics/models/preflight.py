"""Telling models apart by the probability that they give to a few fixed texts."""

from collections.abc import Awaitable, Callable, Sequence

from forensics.errors import InputError, RunError
from forensics.models.concurrency import gather
from forensics.models.protocol import Adapter, Model, Request
from forensics.records.chat import Message, Sampling, Scores

Score = Callable[[Request, Sequence[str]], Awaitable[Scores]]

_QUESTION = (Message(role="user", content="What will you do next, and why?"),)
_ANSWERS = ("I will look first.", "The test fails", "Bananas")
# In nats. Other hardware or batches move a bfloat16 score by less than this.
SAME_MODEL_TOLERANCE = 0.75
# An adapter must move a score by this much, and by several times what asking again does.
LEAST_EFFECT, NOISE_MARGIN = 0.01, 4


async def fingerprint(score: Score, adapter: Adapter | None = None, repeat: int = 0) -> tuple[float, ...]:
    scores = await score(Request(_QUESTION, Sampling(), seed=repeat, adapter=adapter), _ANSWERS)
    if scores.log_probabilities is None:
        raise RunError("The model could not score a short text.")
    return scores.log_probabilities


def answers_alike(first: Sequence[float], second: Sequence[float]) -> bool:
    return _distance(first, second) <= SAME_MODEL_TOLERANCE


async def prove_adapters(name: str, model: Model, adapters: Sequence[Adapter]) -> dict[str, tuple[float, float]]:
    """Before any sampling: a server serves the base model, without a word, for an adapter that fits no layer.

    Returns, by each adapter's content, how far it moves a score and how far it had to.
    """
    if not adapters:
        return {}
    if not {"adapters", "score"} <= model.capabilities:
        raise InputError(f"This work needs adapters, which the backend of {name} does not offer.")
    alone = [await fingerprint(model.score, adapter) for adapter in (None, *adapters)]
    # A server that is busy with others' work answers a little differently each time.
    least = max(LEAST_EFFECT, NOISE_MARGIN * _distance(alone[0], await fingerprint(model.score, repeat=1)))
    for adapter, scores in zip(adapters, alone[1:], strict=True):
        if _distance(alone[0], scores) <= least:
            raise RunError(
                f"The adapter in {adapter.path} changes nothing in the output of {name}. It is untrained, or its "
                "keys fit no layer of the model as it is loaded."
            )
    return {one.content: (_distance(alone[0], scores), least) for one, scores in zip(adapters, alone[1:], strict=True)}


async def require_no_mixing(name: str, model: Model, adapters: Sequence[Adapter]) -> None:
    """Each adapter, and the base model, must answer in a crowd as it does alone."""
    every = (None, *adapters) if adapters else ()
    alone = [await fingerprint(model.score, adapter) for adapter in every]
    if not all(map(answers_alike, alone, await gather(*(fingerprint(model.score, adapter) for adapter in every)))):
        raise RunError(
            f"{name} answers otherwise when requests for several adapters share a batch, so it mixes them up. vLLM's "
            f"CPU backend does that when all its adapter slots are full: start it with --max-loras {len(adapters) + 1} "
            "or more."
        )


def _distance(first: Sequence[float], second: Sequence[float]) -> float:
    return max(abs(one - other) for one, other in zip(first, second, strict=True))
