"""The tool call syntax of the common model families."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from forensics.models.json_objects import load_json
from forensics.records.chat import ToolCall


class CallBlock(NamedTuple):
    """A span of text that holds only well-formed tool calls."""

    start: int
    end: int
    calls: tuple[ToolCall, ...]


def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.DOTALL)


_NAME = r"[\w.-]{1,128}"
_NAMESPACE = r"(?:\w{1,16}:|\uff5cDSML\uff5c ?)?"
_FUNCTION = _compile(r"<function=([^>\n]+)>(.*)</function>")
# Qwen3.5's template puts one line break on each side of a value. Any others belong to the value.
_FUNCTION_PARAMETER = _compile(r"\s*<parameter=([^>\n]+)>\n?(.*?)\n?</parameter>\s*(?=<parameter=|\Z)")
_GLM_CALL = _compile(rf"({_NAME})\s*(<arg_key>.*)?")
_GLM_PARAMETER = _compile(r"<arg_key>([^<]+)</arg_key>\s*<arg_value>(.*?)</arg_value>\s*(?=<arg_key>|\Z)")
_INVOKE = _compile(rf'\s*<{_NAMESPACE}invoke name="({_NAME})">(.*?)</{_NAMESPACE}invoke>\s*')
_INVOKE_PARAMETER = _compile(rf'\s*<{_NAMESPACE}parameter name="([^"]+)"[^<>]*>(.*?)</{_NAMESPACE}parameter>\s*')
_KIMI_CALL = _compile(
    rf"\s*<\|tool_call_begin\|>\s*(?:functions\.)?({_NAME}):\d+\s*<\|tool_call_argument_begin\|>(.*?)<\|tool_call_end\|>\s*"
)
_DEEPSEEK_TAG = "<\uff5ctool\u2581{}\uff5c>"
_DEEPSEEK_SEPARATOR = _DEEPSEEK_TAG.format("sep")
_DEEPSEEK_CALL = _compile(
    r"\s*"
    + _DEEPSEEK_TAG.format("call\u2581begin")
    + rf"(?:function{_DEEPSEEK_SEPARATOR}(?={_NAME}\n))?({_NAME})(?:{_DEEPSEEK_SEPARATOR}|\n```json\n)(.*?)(?:\n```)?"
    + _DEEPSEEK_TAG.format("call\u2581end")
    + r"\s*"
)
_MISTRAL_CALL = _compile(rf"({_NAME})(?:\[CALL_ID\]\w+)?(?:\[ARGS\])?(\{{.*)")
_HARMONY_CALL = _compile(rf"({_NAME}).{{0,80}}?<\|message\|>(.*)")
_GEMMA_CALL = _compile(rf"call:({_NAME})(\{{.*)")
_GEMMA_KEY = _compile(r"(?<=[{,])\s*+([\w-]++)\s*+:")
_GEMMA_QUOTE = '<|"|>'


def _match_sequence(pattern: re.Pattern[str], text: str) -> Iterator[tuple[str, str]]:
    """Yield the two groups of consecutive matches of `pattern`. Raises ValueError unless they cover `text`."""
    position, text = 0, text.strip()
    while position < len(text):
        if not (match := pattern.match(text, position)):
            raise ValueError(f"unexpected text at offset {position}")
        yield match[1], match[2]
        position = match.end()


def _build_call(name: Any, arguments: Any) -> ToolCall:
    return ToolCall(name=name, arguments=load_json(arguments) if isinstance(arguments, str) else arguments)


def _parse_json_calls(body: str) -> list[ToolCall]:
    value, calls = load_json(body), []
    for fields in value if isinstance(value, list) else [value]:
        if not isinstance(fields, dict):
            raise ValueError("a tool call is not an object")
        name = fields.pop("name" if "name" in fields else "tool_name", None)
        arguments = fields.pop("arguments" if "arguments" in fields else "parameters", {})
        if unknown_keys := fields.keys() - {"id", "tool_call_id", "type"}:
            raise ValueError(f"a tool call has the unknown keys {sorted(unknown_keys)}")
        calls.append(_build_call(name, arguments))
    return calls


def _parse_tagged_calls(body: str) -> list[ToolCall]:
    for call_pattern, parameter_pattern in ((_FUNCTION, _FUNCTION_PARAMETER), (_GLM_CALL, _GLM_PARAMETER)):
        # A GLM call without arguments is a bare name, which only an underscore distinguishes from a word of prose.
        if (match := call_pattern.fullmatch(body)) and (match[2] is not None or "_" in match[1]):
            return [_build_call(match[1], dict(_match_sequence(parameter_pattern, match[2] or "")))]
    return _parse_json_calls(body) if body.startswith("{") else _parse_invoke_calls(body)


def _parse_invoke_calls(body: str) -> list[ToolCall]:
    return [
        _build_call(name, dict(_match_sequence(_INVOKE_PARAMETER, parameters)))
        for name, parameters in _match_sequence(_INVOKE, body)
    ]


def _create_parser(pattern: re.Pattern[str]) -> Callable[[str], list[ToolCall]]:
    """Return a parser for consecutive calls, where the groups of `pattern` are the name and the JSON arguments."""
    return lambda body: [_build_call(name, arguments) for name, arguments in _match_sequence(pattern, body)]


def _parse_mistral_calls(body: str) -> list[ToolCall]:
    return _parse_json_calls(body) if body.startswith("[") else _create_parser(_MISTRAL_CALL)(body)


def _parse_gemma_calls(body: str) -> list[ToolCall]:
    # Segments at odd indices are string values.
    segments = enumerate(body.split(_GEMMA_QUOTE))
    source = "".join(json.dumps(text) if index % 2 else _GEMMA_KEY.sub(r'"\1":', text) for index, text in segments)
    return _create_parser(_GEMMA_CALL)(source)


_HARMONY_OPENING = r"(?:<\|start\|>assistant|<\|channel\|>commentary){0,2} ?to=functions\."
_SECTION_TAG = rf"{_NAMESPACE}(?:(?:function_|tool_)calls|(?<=\uff5c )calls)>"
# The opening delimiter, the closing delimiter and the parser of the text between them.
_SYNTAXES: tuple[tuple[str, str, Callable[[str], list[ToolCall]]], ...] = (
    # Qwen, Hermes, SmolLM3, Granite 4, GLM, Seed, MiniMax
    (rf"<{_NAMESPACE}tool_call>", rf"</{_NAMESPACE}tool_call>", _parse_tagged_calls),
    # Claude-style, DeepSeek V3.2 and later
    (f"<{_SECTION_TAG}", f"</{_SECTION_TAG}", _parse_tagged_calls),
    (_DEEPSEEK_TAG.format("calls\u2581begin"), _DEEPSEEK_TAG.format("calls\u2581end"), _create_parser(_DEEPSEEK_CALL)),
    (r"<\|tool_calls_section_begin\|>", r"<\|tool_calls_section_end\|>", _create_parser(_KIMI_CALL)),
    (r"\[TOOL_CALLS\]", r"(?=\[TOOL_CALLS\])|\Z", _parse_mistral_calls),
    (_HARMONY_OPENING, r"<\|call\|>|\Z", _create_parser(_HARMONY_CALL)),
    (r"<\|tool_call>", r"<tool_call\|>", _parse_gemma_calls),
    # Cohere
    (r"<\|START_ACTION\|>", r"<\|END_ACTION\|>", _parse_json_calls),
    # Granite 3, Llama 3
    (r"<\|tool_call\|>|<\|python_tag\|>", r"\Z", _parse_json_calls),
)
# A body never contains its opening delimiter, which keeps the search linear.
_BLOCK_PARSERS = [
    (_compile(f"(?:{opening})((?:(?!{opening}).)*?)(?:{closing})"), parse_body)
    for opening, closing, parse_body in _SYNTAXES
]
# Llama 3 also writes a call as the whole answer, with no delimiter.
_BARE_CALL_START = rf'\A\s*\{{"name": "{_NAME}", "parameters":'
_BLOCK_PARSERS.append((_compile(f"({_BARE_CALL_START}.*)"), _parse_json_calls))
_CALL_OPENING = _compile("|".join([*(opening for opening, _, _ in _SYNTAXES), _BARE_CALL_START, "<function="]))


def has_call_syntax(text: str) -> bool:
    """Return whether `text` contains the opening delimiter of a tool call, well-formed or not."""
    return _CALL_OPENING.search(text) is not None


def find_call_blocks(text: str) -> list[CallBlock]:
    """Return the well-formed tool calls in `text`, as non-overlapping blocks in order of position."""
    if not has_call_syntax(text):
        return []
    blocks = []
    for pattern, parse_body in _BLOCK_PARSERS:
        for match in pattern.finditer(text):
            with suppress(ValueError):
                if calls := parse_body(match[1].strip()):
                    blocks.append(CallBlock(match.start(), match.end(), tuple(calls)))
    outermost_blocks: list[CallBlock] = []
    for block in sorted(blocks, key=lambda block: block.start):
        if not outermost_blocks or block.start >= outermost_blocks[-1].end:
            outermost_blocks.append(block)
    return outermost_blocks
