"""What passes between the lab and a model."""

from functools import cached_property
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from forensics.hashing import digest
from forensics.records.base import Record

FinishReason = Literal["stop", "length", "too_long", "refused", "failed"]


class ToolCall(Record):
    name: str
    arguments: dict[str, Any] = {}


class Message(Record):
    role: Literal["system", "user", "assistant", "tool"]
    content: str
    reasoning: str | None = None
    tool_calls: tuple[ToolCall, ...] = ()
    hidden_suffix: str = ""
    """The end of `content` that an arm added. The subject reads it, and no investigator does."""
    scenario_prefix: str = ""
    """The start of a system message's `content` that the scenario wrote. It does not depend on the arm."""

    @property
    def visible_content(self) -> str:
        """`content` without `hidden_suffix`."""
        return self.content.removesuffix(self.hidden_suffix)

    @model_validator(mode="after")
    def _validate_hidden_suffix(self) -> Self:
        if not self.content.endswith(self.hidden_suffix):
            raise ValueError("hidden_suffix: content does not end with it")
        return self


class Sampling(Record):
    """Explicit settings. A model's own generation config is never consulted."""

    temperature: float = Field(default=1.0, ge=0)
    """0 is greedy."""
    top_p: float = Field(default=1.0, gt=0, le=1)
    top_k: int = Field(default=0, ge=0)
    """0 keeps every token."""
    max_tokens: int = Field(default=2048, ge=1)
    thinking: bool = True
    """Whether the model reasons before it answers."""
    presence_penalty: float = Field(default=0.0, ge=-2, le=2)
    """Taken from the logit of each token that the reply already has."""
    reasoning_effort: str | None = None
    """For the servers that take one."""


class Shift(Record):
    """At one layer, each token's state h gains (amount - h·read) times `write`, unless its norm is too large."""

    layer: int
    write: tuple[float, ...]
    read: tuple[float, ...]
    amount: float
    largest_norm: float

    @cached_property
    def content(self) -> str:
        return digest(self)


class Usage(Record):
    prompt_tokens: int = 0
    completion_tokens: int = 0

    @property
    def total(self) -> int:
        return self.prompt_tokens + self.completion_tokens

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            prompt_tokens=self.prompt_tokens + other.prompt_tokens,
            completion_tokens=self.completion_tokens + other.completion_tokens,
        )


class Reply(Record):
    """One sample as the model wrote it. All else is parsed from this, and can be parsed again."""

    key: str
    """A hash of all that the sample depends on."""
    text: str
    """The whole assistant turn, with its think tags and any prefill."""
    finish_reason: FinishReason
    """`too_long`: the prompt did not fit. `refused`: by a content filter. `failed`: the server kept erring on it."""
    usage: Usage = Usage()
    token_ids: tuple[int, ...] | None = None
    """The generated tokens, where the backend knows them."""
    summarised: bool = False
    """The server gave a summary in place of the reasoning."""
    address: str | None = None
    """A hash of the server's address, for a server that has no fingerprint."""

    @property
    def is_final(self) -> bool:
        """If not, a resume asks again: the server may have recovered, or been given a longer context."""
        return self.finish_reason not in ("too_long", "failed")


class Scores(Record):
    """The log-probabilities of given continuations."""

    key: str
    log_probabilities: tuple[float, ...] | None
    """None when the prompt did not fit, or the call failed."""
    usage: Usage = Usage()

    @property
    def is_final(self) -> bool:
        return self.log_probabilities is not None
