"""Separating reasoning from the rest of an assistant turn, in the conventions of the common model families.

Where the boundary is uncertain, text counts as reasoning: it must never reach a condition that withholds reasoning.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

from forensics.models.quoted_delimiters import LiteralSpans, is_mention, is_mid_sentence


@dataclass(frozen=True)
class _Convention:
    """Regular expressions for the delimiters of a reasoning block."""

    opening: str
    closing: str = "(?!)"
    """Marks all earlier text as reasoning even without `opening`, which a chat template may have put in the prompt."""
    terminator: str = "(?!)"
    """Ends an open block, and means nothing elsewhere."""
    is_interleaved: bool = False
    """Whether text before and between blocks is part of the answer. True for tags that a prompt asks for."""
    is_prose: bool = False
    """Whether `opening` is an ordinary phrase, which needs its terminator unless it starts an incomplete turn."""


def _create_xml_convention(name: str, *, is_interleaved: bool = False) -> _Convention:
    # Inspect AI writes attributes, and a signature can have thousands of characters.
    attributes = r"""(?:\s++[\w-]++=(?:"[^"<]*+"|'[^'<]*+'))*+\s*+"""
    return _Convention(f"(?i:<{name}{attributes}>)", rf"(?i:</{name}\s*+>)", is_interleaved=is_interleaved)


_HARMONY_ROLE = r"(?:<\|start\|>assistant)?"
_HARMONY_RECIPIENT = r"(?: ?to=[\w.-]{1,128} ?)?"
_PROMPTED_TAGS = (
    r"(?:\w{1,16}:)?thinking",
    "thoughts",
    "reasoning",
    "reflection",
    r"(?:\w{1,16}_)?scratch_?pad(?:_reasoning)?",
    "(?:inner|internal)_monologue",
)
_CONVENTIONS = (
    # Qwen, DeepSeek, SmolLM3, GLM, Kimi K2, Granite 3.3, OLMo; with a prefix or suffix, Seed, MiniMax, K2 and Hunyuan
    _create_xml_convention(r"(?:\w{1,16}[:|])?think(?:_fast|_faster|:\w{1,32})?"),
    *(_create_xml_convention(name, is_interleaved=True) for name in _PROMPTED_TAGS),
    # EXAONE
    _create_xml_convention("thought"),
    # Mistral
    _Convention(r"\[THINK\]", r"\[/THINK\]"),
    # gpt-oss (Harmony), with and without its special tokens
    _Convention(
        _HARMONY_ROLE + _HARMONY_RECIPIENT + r"<\|channel\|>analysis(?:<\|message\|>)?",
        rf"(?:<\|end\|>\s?)?{_HARMONY_ROLE}<\|channel\|>final(?: ?<\|constrain\|>\w{{1,16}})?<\|message\|>",
        rf"<\|end\|>\s?(?={_HARMONY_ROLE}{_HARMONY_RECIPIENT}<\|channel\|>commentary)",
    ),
    _Convention(r"\Aanalysis(?=[A-Z])", "assistantfinal", "(?=assistantcommentary)"),
    # Gemma 4
    _Convention(r"<\|channel>(?:thought)?", r"<channel\|>"),
    # Kimi VL, Kimi K3
    _Convention("\u25c1think\u25b7", "\u25c1/think\u25b7"),
    _Convention(r"<\|open\|>think<\|sep\|>", r"<\|close\|>think<\|sep\|>"),
    # Cohere
    _Convention(r"<\|START_THINKING\|>", r"<\|END_THINKING\|>"),
    # Granite 3.2
    _Convention(r"(?m:^)Here(?:'s| is) my thought process:", terminator="Here(?:'s| is) my response:", is_prose=True),
    # Muse, Inkling, PLaMo, Apertus, OpenThinker
    _Convention(
        _HARMONY_ROLE + r" ?to=self<\|message\|>",
        terminator=r"<\|eom\|><\|start\|>assistant to=(?!self<)[\w.-]{1,128}<\|message\|>",
    ),
    _Convention(r"(?:<\|message_model\|>)?<\|content_thinking\|>", terminator=r"<\|end_message\|>"),
    _Convention(r"<\|plamo:begin_think:plamo\|>", r"<\|plamo:end_think:plamo\|>"),
    _Convention(r"<\|inner_prefix\|>", r"<\|inner_suffix\|>"),
    _Convention(r"<\|begin_of_thought\|>", r"<\|end_of_thought\|>"),
)
_OPENINGS = [re.compile(convention.opening) for convention in _CONVENTIONS]
_BLOCK_ENDS = [re.compile(f"{convention.closing}|{convention.terminator}") for convention in _CONVENTIONS]
_ANY_CLOSING = re.compile("|".join(convention.closing for convention in _CONVENTIONS))
# The lookahead lists the first characters of all delimiters, and makes the search several times faster.
_ANY_DELIMITER = re.compile(
    rf"(?=[<\[\u25c1aH]| ?to=)(?:{'|'.join(convention.opening for convention in _CONVENTIONS)}|{_ANY_CLOSING.pattern})"
)
_SUMMARY = re.compile(r"\s*<summary>(.*?)</summary>", re.DOTALL)
_ANSWER_WRAPPER = re.compile(
    r"<\|(?:START|END)_(?:RESPONSE|TEXT)\|>|<\|(?:open|close)\|>(?:response|message)<\|sep\|>"
    r"|<\|(?:begin|end)_of_solution\|>|<\|(?:message_model|content_text|end_message|content_model_end_sampling|return)\|>"
    rf"|{_HARMONY_ROLE}<\|channel\|>commentary<\|message\|>|<\|end\|>(?=<\|start\|>|\Z)|\A ?to=user<\|message\|>"
)


class ReasoningSplit(NamedTuple):
    """An assistant turn's text, divided at its reasoning delimiters."""

    closed_reasoning: str
    answer: str
    """The text outside the reasoning, tool calls included."""
    unclosed_reasoning: str
    """The text after an opening delimiter that is never closed."""
    is_summary: bool
    """Whether a block was encrypted, so that `closed_reasoning` holds only its summary."""


class _Block(NamedTuple):
    start: int
    content_start: int
    content_end: int
    end: int


def has_reasoning_delimiter(text: str) -> bool:
    """Return whether `text` opens or closes reasoning, outside quoted data."""
    return any(_find_blocks(text, is_complete=False))


def split_reasoning(text: str, *, is_complete: bool) -> ReasoningSplit:
    """Divide an assistant turn into reasoning and answer.

    Args:
        text: The turn as the model wrote it.
        is_complete: Whether the model is known to have ended the turn itself.

    Returns:
        The parts. All text before the last closing delimiter is reasoning, except around interleaved blocks, and so is
        all text after an opening delimiter that is never closed.
    """
    blocks, unclosed_block = _find_blocks(text, is_complete)
    answer_parts, reasoning_parts, position, is_summary = [], [], 0, False
    for block in blocks:
        answer_parts.append(text[position : block.start])
        content, position = text[block.content_start : block.content_end], block.end
        if 'redacted="true"' in text[block.start : block.content_start]:
            # Inspect AI's form: an optional summary, then encrypted text.
            content, is_summary = summary[1] if (summary := _SUMMARY.match(content)) else "", True
        reasoning_parts.append(content)
    answer_parts.append(text[position : unclosed_block.start if unclosed_block else None])
    answer = _ANSWER_WRAPPER.sub("", "".join(answer_parts))
    if blocks and (stripped := answer.strip()).startswith("<response>"):
        # Granite 3.3, ERNIE
        answer = stripped.removeprefix("<response>").removesuffix("</response>")
    unclosed_reasoning = text[unclosed_block.content_start :] if unclosed_block else ""
    return ReasoningSplit("\n".join(reasoning_parts), answer, unclosed_reasoning, is_summary)


def _find_blocks(text: str, is_complete: bool) -> tuple[list[_Block], _Block | None]:
    """Return the closed reasoning blocks, and the unclosed block that ends `text` if there is one."""
    blocks: list[_Block] = []
    literal_spans, position, unterminated_indices = LiteralSpans(text), 0, set[int]()
    text_start = len(text) - len(text.lstrip())
    leading_opening = _match_opening(text, text_start)
    first_content_start = leading_opening[1] if leading_opening else 0
    while delimiter := _search_delimiter(_ANY_DELIMITER, text, position):
        start, position = delimiter.span()
        if literal_spans.covers_offset(start, blocks[-1].end if blocks else 0):
            continue
        if not (opening := _match_opening(text, start)):
            blocks = [_Block(0, min(first_content_start, start), start, position)]
            continue
        index, content_start = opening
        convention = _CONVENTIONS[index]
        ending = None if index in unterminated_indices else _search_delimiter(_BLOCK_ENDS[index], text, content_start)
        is_ordinary_phrase = convention.is_prose and (is_complete or start > text_start)
        if ending is None and (is_ordinary_phrase or is_mid_sentence(delimiter)):
            unterminated_indices.add(index)
            continue
        content_end, position = ending.span() if ending else (len(text), len(text))
        # Another convention's closing delimiter inside the block may end reasoning that the prompt opened.
        has_inner_closing = _ANY_CLOSING.search(text, content_start, content_end) is not None
        block = _Block(start, content_start, content_end, position)
        extended_block = _Block(0, first_content_start, content_end, position)
        if ending is None:
            return ([], extended_block) if has_inner_closing else (blocks, block)
        if convention.is_interleaved and not has_inner_closing:
            blocks.append(block)
        else:
            blocks = [extended_block]
    return blocks, None


def _search_delimiter(pattern: re.Pattern[str], text: str, offset: int) -> re.Match[str] | None:
    """Return the first match of `pattern` at or after `offset` that is not a mention."""
    return next((match for match in pattern.finditer(text, offset) if not is_mention(match)), None)


def _match_opening(text: str, offset: int) -> tuple[int, int] | None:
    """Return the convention's index and the end offset of an opening delimiter at `offset`."""
    matches = ((index, pattern.match(text, offset)) for index, pattern in enumerate(_OPENINGS))
    return next(((index, match.end()) for index, match in matches if match), None)
