"""One sample in progress, or one continuation being scored, and the choice of their next tokens."""

import json
import random
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import llguidance
import llguidance.hf
import numpy as np
import torch

from forensics.errors import InputError, RunError
from forensics.models.chat_format import ChatFormat
from forensics.models.tags import CALL_CLOSE, CALL_OPEN, THINK_CLOSE
from forensics.records.chat import FinishReason, Sampling

_JSON_STYLE = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}


class Grammars:
    """Matchers that hold an answer to a JSON Schema."""

    def __init__(self, chat: ChatFormat) -> None:
        self._chat = chat
        self._compiled: dict[str, llguidance.LLMatcher] = {}

    @cached_property
    def _tokenizer(self) -> llguidance.LLTokenizer:
        return llguidance.hf.from_tokenizer(self._chat.tokenizer)

    def call_matcher(self, tools: Sequence[dict[str, Any]]) -> llguidance.LLMatcher:
        """One call of one of the tools, for a model that was never taught the lab's form of a call."""
        forms = [
            {
                "type": "object",
                "properties": {
                    "name": {"const": tool["function"]["name"]},
                    "arguments": tool["function"]["parameters"] | {"additionalProperties": False},
                },
                "required": ["name", "arguments"],
                "additionalProperties": False,
            }
            for tool in tools
        ]
        # A tag that is one token of the model's is written bare in a grammar.
        added = self._chat.tokenizer.get_added_vocab()
        opening, closing = (tag if tag in added else json.dumps(tag) for tag in (CALL_OPEN, CALL_CLOSE))
        return self.matcher({"anyOf": forms}, f"{opening} answer {closing}")

    def matcher(self, schema: dict[str, Any], frame: str = "answer") -> llguidance.LLMatcher:
        source = f"start: /[ \\n]{{1,3}}/? {frame}\nanswer: %json {json.dumps(schema | {'x-guidance': _JSON_STYLE})}"
        if source not in self._compiled:
            matcher = llguidance.LLMatcher(self._tokenizer, llguidance.LLMatcher.grammar_from_lark(source), log_level=0)
            if matcher.is_error():
                raise InputError(f"This JSON Schema cannot be enforced: {matcher.get_error()}")
            self._compiled[source] = matcher
        return self._compiled[source].deep_copy()


class Row:
    """One continuation of a prompt, of at most `limit` tokens."""

    def __init__(self, prompt: list[int], limit: int) -> None:
        self.prompt, self.limit = prompt, limit
        self.tokens: list[int] = []

    @property
    def context(self) -> list[int]:
        return self.prompt + self.tokens

    @property
    def done(self) -> bool:
        return len(self.tokens) == self.limit


class ScoredRow(Row):
    def __init__(self, prompt: list[int], continuation: list[int]) -> None:
        super().__init__(prompt, len(continuation))
        self.continuation, self.log_probability = continuation, 0.0

    def take(self, values: Sequence[float]) -> None:
        """The log-probabilities of its next tokens."""
        self.tokens = self.continuation[: len(self.tokens) + len(values)]
        self.log_probability += sum(values)


class SampledRow(Row):
    """Its randomness comes from its key alone, so its company in a batch cannot change what it draws."""

    def __init__(
        self,
        chat: ChatFormat,
        prompt: list[int],
        key: str,
        limit: int,
        in_thought: bool,
        matcher: llguidance.LLMatcher | None,
    ) -> None:
        super().__init__(prompt, limit)
        self.key, self.random = key, random.Random(key)
        self.finish_reason: FinishReason | None = None
        self._chat, self._in_thought, self._matcher = chat, in_thought, matcher
        self._forced: list[int] = []

    @property
    def done(self) -> bool:
        return self.finish_reason is not None

    def offer(self, token: int) -> bool:
        """Take the drawn token, unless the schema forbids it."""
        chat, matcher = self._chat, self._matcher
        if (
            matcher
            and self._in_thought
            and token in chat.stop_ids
            and not chat.has_native_reasoning
            and not self._forced
        ):
            # A model that has no think tags of its own ends a thought by ending its turn.
            self._forced = chat.encode(f"{THINK_CLOSE}\n")
        if self._forced:
            token = self._forced.pop(0)
        if matcher and not self._in_thought and not matcher.try_consume_tokens([token]):
            return False
        if token in chat.stop_ids:
            self.finish_reason = "stop"
            return True
        self.tokens.append(token)
        if matcher and self._in_thought:
            closing = chat.delimiters.closing
            _, closed, rest = chat.decode(self.tokens[-len(closing) :]).partition(closing)
            if closed:
                self.begin_answer(rest)
        if matcher and matcher.is_stopped():
            self.finish_reason = "stop"
        elif len(self.tokens) >= self.limit:
            self.finish_reason = "length"
        return True

    def begin_answer(self, text: str) -> None:
        """`text` is what has been written of the answer. If it already breaks the schema, sampling goes on freely."""
        self._in_thought = False
        if self._matcher and text and not self._matcher.consume_tokens(self._chat.encode(text)):
            self._matcher = None

    def allowed(self, vocabulary: int) -> torch.Tensor:
        assert self._matcher
        bits = np.frombuffer(self._matcher.compute_bitmask(), dtype=np.uint8)
        return torch.from_numpy(np.unpackbits(bits, count=vocabulary, bitorder="little").astype(bool))


def log_probabilities(logits: torch.Tensor, tokens: torch.Tensor | list[int]) -> list[float]:
    values = torch.log_softmax(logits, dim=-1, dtype=torch.float32)[range(len(logits)), tokens]
    _require_finite(values)
    return values.tolist()


def advance_sampled(rows: Sequence[SampledRow], logits: torch.Tensor, sampling: Sampling) -> None:
    """Draw freely first. Only a row whose draw breaks its schema pays for a mask, and draws again under it."""
    if sampling.presence_penalty:
        logits = logits.to(torch.float32, copy=True)
        for own, row in zip(logits, rows, strict=True):
            own[list(set(row.tokens))] -= sampling.presence_penalty
    tokens = draw(logits, sampling, [row.random.random() for row in rows])
    refused = [place for place, (row, token) in enumerate(zip(rows, tokens, strict=True)) if not row.offer(token)]
    if refused:
        allowed = torch.stack([rows[place].allowed(logits.shape[1]) for place in refused]).to(logits.device)
        masked = logits[refused].masked_fill(~allowed, -torch.inf)
        tokens = draw(masked, sampling, [rows[place].random.random() for place in refused])
        for place, token in zip(refused, tokens, strict=True):
            if not rows[place].offer(token):
                rows[place].finish_reason = "length"


def draw(logits: torch.Tensor, sampling: Sampling, uniforms: Sequence[float]) -> list[int]:
    """One token for each row: temperature, then top-k, then top-p, by inverting the cumulative distribution."""
    tokens = None
    kept = 1 if sampling.temperature == 0 else min(sampling.top_k or logits.shape[1], logits.shape[1])
    if kept < logits.shape[1] or sampling.top_p < 1:
        logits, tokens = logits.topk(kept)
    probabilities = torch.softmax(logits.float() / (sampling.temperature or 1), dim=-1)
    cumulative = probabilities.cumsum(dim=-1)
    _require_finite(cumulative[:, -1])
    if sampling.top_p < 1:
        cumulative = (probabilities * (cumulative - probabilities < sampling.top_p)).cumsum(dim=-1)
    # 1 - u lies in (0, 1], so the first place that reaches it never has probability zero.
    targets = torch.tensor([1 - uniform for uniform in uniforms], device=logits.device)[:, None] * cumulative[:, -1:]
    places = torch.searchsorted(cumulative, targets)
    return (places if tokens is None else tokens.gather(1, places))[:, 0].tolist()


def _require_finite(values: torch.Tensor) -> None:
    if not values.isfinite().all():
        raise RunError("The model's logits are not finite. Its weights or its adapter are damaged.")
