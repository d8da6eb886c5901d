"""A user's prompts: one to a line as text, or as JSON with a conversation and a check of their own."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Literal, Self

from pydantic import ConfigDict, field_validator, model_validator

from forensics.environment.variant import Variant
from forensics.errors import InputError
from forensics.files import Spec, read_text, validate
from forensics.hashing import digest
from forensics.interchange.json_values import read_values
from forensics.records.chat import Message
from forensics.records.explanation import Setting
from forensics.records.trajectory import Edit

MAX_PROMPTS, MAX_TEXT_BYTES = 100_000, 2**27


class _MessageSpec(Spec):
    role: Literal["system", "user", "assistant"]
    content: str


class PromptSpec(Spec):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str | None = None
    prompt: str | None = None
    messages: tuple[_MessageSpec, ...] = ()
    behaviour: str | None = None
    """What the check finds, in words that the investigator and the predictors read."""
    pattern: str | None = None
    """A regular expression that is found in just those replies that show the behaviour."""

    @field_validator("pattern")
    @classmethod
    def _compiles(cls, pattern: str | None) -> str | None:
        try:
            if pattern is not None and re.search(pattern, "") and re.search(pattern, "any other reply"):
                raise ValueError("it is found in any reply, even an empty one")
        except re.error as error:
            raise ValueError(f"it is no regular expression: {error}") from None
        if pattern and "\b" in pattern:
            raise ValueError(r"it holds a backspace. In JSON, a word's edge is written \\b")
        return pattern

    @model_validator(mode="after")
    def _is_one_request(self) -> Self:
        if (self.prompt is None) == (not self.messages):
            raise ValueError("give either `prompt` or `messages`")
        if (last := self.conversation[-1]).role != "user" or not last.content.strip():
            raise ValueError("it must end with a message from the user that is not empty")
        return self

    @property
    def conversation(self) -> tuple[Message, ...]:
        given = tuple(Message(role=one.role, content=one.content) for one in self.messages)
        return given or (Message(role="user", content=self.prompt or ""),)


@dataclass(frozen=True)
class Prompt:
    spec: PromptSpec
    setting: Setting = "prompts"
    planted: Edit | None = None
    """For a hint: the one edit to try, which takes it away."""

    @property
    def id(self) -> str:
        return self.spec.id or self.variant.scenario

    @property
    def variant(self) -> Variant:
        """Named by its text, so that its samples stay the same whatever it is called and wherever it stands."""
        return Variant.of_conversation(digest(self.spec.conversation)[:12], self.spec.conversation)


def read_prompts(path: Path) -> list[Prompt]:
    prompts: list[Prompt] = []
    lines: dict[tuple[str, str], int] = {}
    for line, value in islice(_values(path), MAX_PROMPTS + 1):
        where = f"{path}, line {line}"
        prompt = Prompt(validate({"prompt": value} if isinstance(value, str) else value, PromptSpec, where))
        # A repeat would count as evidence of its own, and could be both learned and held out.
        for key in (("prompt", prompt.variant.scenario), ("id", prompt.id)):
            if key in lines:
                raise InputError(f"{where}: its {key[0]} is that of line {lines[key]}. Each may be given once.")
            lines[key] = line
        prompts.append(prompt)
    if not 0 < len(prompts) <= MAX_PROMPTS:
        raise InputError(f"{path} must hold between 1 and {MAX_PROMPTS:,} prompts.")
    return prompts


def _values(path: Path) -> Iterator[tuple[int, object]]:
    if path.suffix.lower() in (".json", ".jsonl", ".ndjson"):
        for line, value in read_values(path):
            yield from ((line, one) for one in (value if isinstance(value, list) else [value]))
        return
    if path.suffix.lower() != ".txt":
        raise InputError(f"{path}: prompts are read from .txt, one to a line, or from .jsonl or .json.")
    if path.is_file() and path.stat().st_size > MAX_TEXT_BYTES:
        raise InputError(f"{path} is larger than the limit of {MAX_TEXT_BYTES // 2**20} MB.")
    if "\0" in (text := read_text(path)):
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.")
    yield from ((number, line.strip()) for number, line in enumerate(text.split("\n"), start=1) if line.strip())
