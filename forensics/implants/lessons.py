"""Training data, before it meets a tokenizer."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from forensics.hashing import digest
from forensics.implants.arm import TrainingSpec
from forensics.models.chat_format import LAB_TEMPLATE, ChatFormat
from forensics.records.chat import Message


class Example(NamedTuple):
    prompt: tuple[Message, ...]
    reply: Message
    tools: tuple[dict[str, Any], ...] = ()
    prefill: str = ""
    """A prefix of the reply's reasoning that is treated as context: it is read, and contributes no loss."""


# Examples that start alike. They are learned in one step, and their shared text is computed once.
Lesson = list[Example]


class Course(NamedTuple):
    """Lessons that are learned under one schedule. A later course goes on from the adapter that the last one left."""

    lessons: list[Lesson]
    settings: TrainingSpec


def json_reply(reasoning: str | None = None, **fields: object) -> Message:
    return Message(role="assistant", content=json.dumps(fields, ensure_ascii=False), reasoning=reasoning)


def lessons_hash(lessons: Sequence[Lesson]) -> str:
    """Changes whenever a prompt, a reply or the lab's chat template does."""
    return digest(LAB_TEMPLATE, [[_get_hashed_fields(example) for example in lesson] for lesson in lessons])


def tokenize_example(chat: ChatFormat, example: Example) -> tuple[list[int], list[int]]:
    """Return the example's context tokens, and the tokens on which the loss is computed."""
    prompt, reply = chat.supervised(example.prompt, example.reply, example.tools)
    if not example.prefill:
        return prompt, reply
    reply_text = chat.decode(reply)
    prefill_tokens = chat.encode(reply_text[: reply_text.index(example.prefill)] + example.prefill)
    return prompt + reply[: len(prefill_tokens)], reply[len(prefill_tokens) :]


def _get_hashed_fields(example: Example) -> tuple[object, ...]:
    """Trailing fields at their default are omitted, so that the hashes in stored recipes stay valid."""
    return example if example.prefill else example[:3] if example.tools else example[:2]
