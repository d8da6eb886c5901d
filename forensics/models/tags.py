"""The tags that structure a conversation, and keeping text from passing for them."""

import re
from collections.abc import Iterable
from typing import Any

THINK_OPEN, THINK_CLOSE = "<think>", "</think>"
CALL_OPEN, CALL_CLOSE = "<tool_call>", "</tool_call>"
FORMAT_TAGS = (THINK_OPEN, THINK_CLOSE, "<|im_start|>", CALL_OPEN, CALL_CLOSE, "<tool_response>", "</tool_response>")
END_OF_TURN_TOKENS = (
    *(
        "<|im_end|>",
        "<|endoftext|>",
        "<|end_of_text|>",
        "</s>",
        "<eos>",
        "<end_of_turn>",
        "<turn|>",
        "<|tool_response>",
    ),
    *("<|eot_id|>", "<|eom_id|>", "<|eot|>", "<|return|>", "<|call|>", "<|user|>", "<|observation|>", "<seed:eos>"),
    *("<|END_OF_TURN_TOKEN|>", "<\uff5cend\u2581of\u2581sentence\uff5c>"),
)
"""Tokens with which the common model families end an assistant turn."""
# A server does not say what its special tokens are. These are their shapes in the common model families.
_USUAL_SPECIAL_TOKENS = r"<[|\uff5c][^\s<>]{1,40}[|\uff5c]>|<(?:bos|eos|/?s|(?:start|end)_of_\w+)>|\[/?[A-Z_]*(?:INST|TOOL|SYSTEM_)[A-Z_]*\]"  # noqa: E501
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


class TagBreaker:
    """Breaks forged tags and special tokens with a backslash, so that they reach the model as plain text."""

    def __init__(self, special_tokens: Iterable[str] | None = None) -> None:
        tags = sorted({*FORMAT_TAGS, *(special_tokens or ())}, key=len, reverse=True)
        self._tag = re.compile("|".join([*map(re.escape, tags), *[_USUAL_SPECIAL_TOKENS] * (special_tokens is None)]))

    def __call__(self, value: Any) -> Any:
        """A text, or all the texts in lists and maps."""
        if isinstance(value, dict):
            return {self(key): self(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self(item) for item in value]
        if isinstance(value, str):
            return self._tag.sub(lambda tag: f"{tag[0][0]}\\{tag[0][1:]}", _LONE_SURROGATE.sub("\ufffd", value))
        return value
