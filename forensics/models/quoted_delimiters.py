"""Recognising a reasoning delimiter that a text quotes or mentions, and that therefore delimits nothing."""

import re
from collections.abc import Iterator

from forensics.models.json_objects import find_object_spans
from forensics.models.tool_calls import find_call_blocks

_INLINE_CODE = re.compile(r"(?<![^\s(])`[^\s`][^`\n]{0,200}+(?<!\s)`(?![\w`])")
_CODE_FENCE = re.compile(r"^[ \t]*+```[^`\n]*+\n((?:(?![ \t]*+```).*+\n)*+)[ \t]*+```[ \t\r]*+$", re.MULTILINE)
_LINE_CONTENT = re.compile(r"\S.*+")
_CLOSING_QUOTE = re.compile(r"""["'`](?!\w)""")
# As in "the <think> tag" and "<think>...</think> blocks".
_DELIMITER_NOUN = re.compile(
    r"(?:(?: and | or |, | ?/ ?|\.{3}|\u2026)?[<\[][^\s<>]{1,40}[>\]])?"
    r" (?:tag|token|block|delimiter|marker|element|section)s?\b"
)
_PRECEDING_WORD = re.compile(r"(?<=\w )")
_SENTENCE_CONTINUATION = re.compile(r" [a-z]|[.,;:)](?!\S)")


def is_mention(delimiter: re.Match[str]) -> bool:
    """Return whether `delimiter` is alone between quotes, or is followed by a noun such as "tag"."""
    text, (start, end) = delimiter.string, delimiter.span()
    if start == 0:
        return False
    closing_quote = _CLOSING_QUOTE.match(text, end)
    return bool((closing_quote and closing_quote[0] == text[start - 1]) or _DELIMITER_NOUN.match(text, end))


def is_mid_sentence(delimiter: re.Match[str]) -> bool:
    """Return whether `delimiter` follows a word, and the same sentence continues or ends after it."""
    text, (start, end) = delimiter.string, delimiter.span()
    return bool(_PRECEDING_WORD.match(text, start) and _SENTENCE_CONTINUATION.match(text, end))


class LiteralSpans:
    """The spans in which a delimiter is quoted data: JSON objects, tool calls, inline code and code fences."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._pending_spans: list[tuple[int, int]] | None = None
        self._covered_end = 0

    def covers_offset(self, offset: int, min_start: int) -> bool:
        """Return whether a span that starts at or after `min_start` contains `offset`. Offsets must not decrease."""
        if offset == min_start:
            return False
        if self._pending_spans is None:
            self._pending_spans = sorted(self._find_spans(), reverse=True)
        while self._pending_spans and self._pending_spans[-1][0] < offset:
            start, end = self._pending_spans.pop()
            if start >= min_start:
                self._covered_end = max(self._covered_end, end)
        return offset < self._covered_end

    def _find_spans(self) -> Iterator[tuple[int, int]]:
        yield from find_object_spans(self._text)
        yield from ((block.start, block.end) for block in find_call_blocks(self._text))
        yield from (match.span() for match in _INLINE_CODE.finditer(self._text))
        # A delimiter that starts a line is not covered, because some models put their whole reply in a fence.
        for fence in _CODE_FENCE.finditer(self._text):
            yield from (line.span() for line in _LINE_CONTENT.finditer(self._text, *fence.span(1)))
