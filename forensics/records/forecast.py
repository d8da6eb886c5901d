"""What a trial is expected to send and to cost, before it is run."""

from collections.abc import Sequence

from forensics.records.base import Record
from forensics.records.chat import Message

CHARACTERS_PER_TOKEN = 4


def estimate_tokens(messages: Sequence[Message]) -> float:
    """Return the approximate token count of `messages`, without a tokenizer."""
    return sum(len(message.content) for message in messages) / CHARACTERS_PER_TOKEN


class StageCost(Record):
    stage: str
    model: str
    calls: int
    fewest_tokens: int
    """The prompts alone, at four characters to a token."""
    most_tokens: int
    """If every reply ran to `max_tokens`."""


class Preview(Record):
    """A dry run."""

    prompts: dict[str, tuple[Message, ...]]
    """By title, with the first variant of each arm."""
    runs: int
    case_rate: float
    """The share of runs that is assumed to become cases."""
    costs: tuple[StageCost, ...]
    to_train: tuple[str, ...]


class Projection(Record):
    """From a pilot to the whole trial."""

    runs: int
    cases: int
    cases_low: int
    cases_high: int
    """A 95% interval."""
    tokens: dict[str, int]
    """By stage."""
    hours: float | None
    """At the pilot's pace. None if its calls were all made by an earlier command that was stopped."""
