"""From the lab's request to the body of a chat completion."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from forensics.models.dialects import Dialect
from forensics.models.protocol import Request
from forensics.models.server.connection import Body
from forensics.models.tags import TagBreaker
from forensics.progress import note
from forensics.records.chat import Message, Sampling

# Fields that change no distribution that a result rests on, by the words with which servers refuse them. Answers are
# validated here in any case, and whether the model reasoned is recorded.
_DISPENSABLE = {
    "response_format": r"response_format|json_schema|structured output",
    "seed": r"\bseed\b",
    "chat_template_kwargs": r"chat_template_kwargs",
    "reasoning": r"reasoning is mandatory",
    "max_tokens": r"max_completion_tokens",
}
# OpenRouter's one answer for any field that no provider takes.
_UNROUTABLE = "No endpoints found that"


@dataclass
class Wording:
    """How requests are put to one server."""

    name: str
    dialect: Dialect
    as_text: TagBreaker = field(default_factory=TagBreaker)
    context_length: int = 2**31
    schema_while_thinking: bool = True
    refused: set[str] = field(default_factory=set)
    """The fields that the server has turned out not to take."""

    def chat(self, request: Request, seed: int) -> Body:
        body = self.conversation(request) | self.settings(request.sampling, seed)
        if request.schema and (self.schema_while_thinking or not request.sampling.thinking):
            form = {"name": "answer", "strict": True, "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": form}
        if "max_tokens" in self.refused and "max_tokens" in body:
            body["max_completion_tokens"] = body["max_tokens"]
        return {name: value for name, value in body.items() if name not in self.refused}

    def conversation(self, request: Request) -> Body:
        """All that the server's template reads."""
        body: Body = {"model": self.name, "messages": self._messages(request.messages)}
        if request.tools:
            body["tools"] = list(request.tools)
        return body | dict(self.dialect.thinking.get(request.sampling.thinking, {}))

    def settings(self, sampling: Sampling, seed: int) -> Body:
        body: Body = {
            **self.dialect.always,
            self.dialect.limit_field: min(sampling.max_tokens, self.context_length),
            "temperature": sampling.temperature,
            "seed": seed,
        }
        # A hosted API's own defaults are the neutral ones, and its reasoning models refuse to be sent them.
        for name in ("top_p", "presence_penalty"):
            if not self.dialect.hosted or getattr(sampling, name) != Sampling.model_fields[name].default:
                body[name] = getattr(sampling, name)
        if sampling.top_k:
            body["top_k"] = sampling.top_k
        if sampling.reasoning_effort and sampling.thinking:
            body["reasoning_effort"] = sampling.reasoning_effort
        return body

    def gives_way(self, body: Body, complaint: str) -> bool:
        """Leave out from now on a field of `body` that the server complains of, if the lab can do without it."""
        named = [name for name, words in _DISPENSABLE.items() if re.search(words, complaint, re.IGNORECASE)]
        if _UNROUTABLE in complaint:
            # The reasoning switch goes last, and so only if no provider has one.
            named = ["response_format", "seed", "reasoning"]
        sent = {*body, *(f"messages.{name}" for message in body["messages"] for name in message)}
        named += [
            f"messages.{name}" for name in self.dialect.reasoning_fields if re.search(rf"['\"`.]{name}\b", complaint)
        ]
        if dropped := next((name for name in named if name in sent), None):
            if dropped not in self.refused:
                note(f"The server of {self.name} refuses `{dropped}`, so it is left out.")
            self.refused.add(dropped)
        return dropped is not None

    def _messages(self, messages: Sequence[Message]) -> list[Body]:
        # Results follow their calls in order, so two counters pair them. Mistral wants nine letters and digits.
        calls, results = count(), count()
        sent, taken = [], [name for name in self.dialect.reasoning_fields if f"messages.{name}" not in self.refused]
        for message in messages:
            one: dict[str, Any] = {"role": message.role, "content": self.as_text(message.content)}
            if message.reasoning:
                one |= dict.fromkeys(taken, self.as_text(message.reasoning))
            if message.tool_calls:
                one["tool_calls"] = [
                    {
                        "id": f"call{next(calls):05d}",
                        "type": "function",
                        "function": {
                            "name": self.as_text(call.name),
                            "arguments": json.dumps(self.as_text(call.arguments), ensure_ascii=False),
                        },
                    }
                    for call in message.tool_calls
                ]
            if message.role == "tool":
                one["tool_call_id"] = f"call{next(results):05d}"
            sent.append(one)
        return sent
