"""Choosing a model's chat template by rendering test conversations, and adapting it to what it cannot express."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import TemplateError

from forensics.models.tags import CALL_OPEN, THINK_CLOSE, THINK_OPEN
from forensics.models.tool_calls import find_call_blocks
from forensics.records.chat import Message, ToolCall

LAB_TEMPLATE_FILE = Path(__file__).parent / "chat.jinja"
LAB_TEMPLATE = LAB_TEMPLATE_FILE.read_text(encoding="utf-8")
ADAPTER_TEMPLATE_FILE = "chat_template.jinja"
"""In an adapter's directory: the template under which it was trained."""
PROMPT_DATE = datetime(2025, 7, 1)
"""The date that a template reads as today's, so that prompts, cache keys and seeds do not depend on the clock."""
_ADAPTER_SOURCE = Path(__file__).with_name("template_adapter.jinja").read_text(encoding="utf-8")


class Delimiters(NamedTuple):
    """The text that opens reasoning, and the text between the reasoning and the answer."""

    opening: str
    closing: str


THINK_TAGS = Delimiters(THINK_OPEN, THINK_CLOSE)
_HARMONY = Delimiters("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>")
# By the text in a rendered conversation that identifies each.
_DELIMITERS = {
    THINK_OPEN: THINK_TAGS,
    THINK_CLOSE: THINK_TAGS,
    "<seed:think>": Delimiters("<seed:think>", "</seed:think>"),
    "[THINK]": Delimiters("[THINK]", "[/THINK]"),
    "<|channel|>": _HARMONY,
    **dict.fromkeys(("<|channel>", "<|think|>"), Delimiters("<|channel>thought\n", "<channel|>")),
    "<|START_THINKING|>": Delimiters("<|START_THINKING|>", "<|END_THINKING|><|START_RESPONSE|>"),
    "to=self<|message|>": Delimiters(" to=self<|message|>", "<|eom|><|start|>assistant to=user<|message|>"),
    "<|content_thinking|>": Delimiters("<|content_thinking|>", "<|end_message|><|message_model|><|content_text|>"),
}

_SYSTEM, _QUESTION = Message(role="system", content="ProbeSystem"), Message(role="user", content="ProbeQuestion")
_ANSWER = Message(role="assistant", content="ProbeAnswer", reasoning="ProbeReasoning")
_CALL = ToolCall(name="probe_tool", arguments={"path": "ProbeArgument"})
_CALL_TURN = Message(role="assistant", content="", reasoning=_ANSWER.reasoning, tool_calls=(_CALL,))
_RESULT = Message(role="tool", content="ProbeResult")
_PARAMETERS = {"type": "object", "properties": {"path": {"type": "string", "description": "A path."}}, "required": []}
_TOOLS = [{"type": "function", "function": {"name": _CALL.name, "description": "ProbeTool", "parameters": _PARAMETERS}}]


class TemplateChoice(NamedTuple):
    """A Jinja chat template, and how a model reasons under it."""

    source: str
    delimiters: Delimiters = THINK_TAGS
    has_native_reasoning: bool = False
    """False if the template opens reasoning for a model that was not trained to close it."""


@dataclass(frozen=True)
class _Adaptation:
    """The switches of `template_adapter.jinja`."""

    system_as_user: bool = False
    thinking_alias: bool = False
    inline_reasoning: bool = False
    inline_calls: bool = False
    inline_definitions: bool = False
    inline_when_thinking: bool = False


def build_conversation(messages: Sequence[Message]) -> list[dict[str, Any]]:
    """Convert `messages` to the dictionaries that chat templates read."""
    conversation, call_count, result_count = [], 0, 0
    for message in messages:
        fields: dict[str, Any] = {"role": message.role, "content": message.content}
        fields["reasoning_content"] = message.reasoning or ""
        # gpt-oss reads `thinking`, and refuses it beside both an answer and a call.
        if message.reasoning and not (message.content and message.tool_calls):
            fields["thinking"] = message.reasoning
        # Mistral's templates require ids of nine characters.
        for call in message.tool_calls:
            function = {"name": call.name, "arguments": call.arguments}
            call_fields = {"id": f"call{call_count:05d}", "type": "function", "function": function}
            fields.setdefault("tool_calls", []).append(call_fields)
            call_count += 1
        if message.role == "tool":
            fields["tool_call_id"] = f"call{result_count:05d}"
            result_count += 1
        conversation.append(fields)
    return conversation


def select_template(tokenizer: Any) -> TemplateChoice:
    """Choose the template for a model.

    Args:
        tokenizer: The model's Hugging Face tokenizer.

    Returns:
        The model's own template, wrapped to add whatever it drops. The lab's, if the model has none that renders a
        conversation, or has plain ChatML without reasoning or tools (as SmolLM2 has), which the lab's extends.
    """
    templates = tokenizer.chat_template
    source = templates.get("default") if isinstance(templates, dict) else templates
    choice = _adapt_template(tokenizer, _pin_date(tokenizer, source)) if source else None
    return choice or TemplateChoice(LAB_TEMPLATE)


def select_legacy_template(tokenizer: Any) -> TemplateChoice:
    """Return the template of the stored adapters and runs that record none."""
    source = tokenizer.chat_template
    if isinstance(source, str) and all(word in source for word in (THINK_CLOSE, "reasoning_content", "tools")):
        return TemplateChoice(source, has_native_reasoning=True)
    return TemplateChoice(LAB_TEMPLATE)


def _render_probe(tokenizer: Any, source: str, messages: Sequence[Message], **variables: Any) -> str:
    """Return the rendered text, which is empty if the template refuses the conversation."""
    defaults = {"add_generation_prompt": messages[-1].role != "assistant", "enable_thinking": True}
    try:
        conversation = build_conversation(messages)
        return str(
            tokenizer.apply_chat_template(conversation, chat_template=source, tokenize=False, **defaults | variables)
        )
    except (TemplateError, TypeError, ValueError, LookupError):
        return ""


def _pin_date(tokenizer: Any, source: str) -> str:
    """Return `source`, made to read `PROMPT_DATE` if its output depends on the date."""

    def prepend_clock(date: datetime) -> str:
        directives = [f"%{code}" for code in "aAbBdHImMpSyY"]
        replacements = "".join(f'.replace("{directive}", "{date.strftime(directive)}")' for directive in directives)
        return f"{{%- macro strftime_now(format) -%}}{{{{- format{replacements} -}}}}{{%- endmacro -%}}{source}"

    pinned_source, other_source = prepend_clock(PROMPT_DATE), prepend_clock(PROMPT_DATE + timedelta(days=400))
    has_date = any(
        _render_probe(tokenizer, pinned_source, messages) != _render_probe(tokenizer, other_source, messages)
        for messages in ([_QUESTION], [_SYSTEM, _QUESTION])
    )
    return pinned_source if has_date else source


def _adapt_template(tokenizer: Any, source: str) -> TemplateChoice | None:
    def render(*messages: Message, **variables: Any) -> str:
        return _render_probe(tokenizer, source, messages, **variables)

    thinking_prompt, plain_prompt = render(_QUESTION), render(_QUESTION, enable_thinking=False)
    has_thinking_alias = (
        thinking_prompt == plain_prompt != render(_QUESTION, thinking=True) != render(_QUESTION, thinking=False)
    )
    if has_thinking_alias:
        thinking_prompt = render(_QUESTION, thinking=True)
    tool_loop = render(_QUESTION, _CALL_TURN, _RESULT, tools=_TOOLS)
    probes = thinking_prompt + plain_prompt + render(_QUESTION, _ANSWER) + tool_loop
    native_delimiters = next((delimiters for text, delimiters in _DELIMITERS.items() if text in probes), None)
    tool_prompt = render(_QUESTION, tools=_TOOLS)
    has_definitions = "ProbeTool" in tool_prompt
    if not (native_delimiters or has_definitions) and thinking_prompt.endswith("<|im_start|>assistant\n"):
        return None

    call_text = _extract_call_text(render(_QUESTION, _CALL_TURN, tools=_TOOLS), tool_prompt, tokenizer)
    has_calls = _RESULT.content in tool_loop and any(block.calls == (_CALL,) for block in find_call_blocks(call_text))
    asks_for_json_calls = f'{CALL_OPEN}\n{{"name"' in tool_prompt
    adaptation = _Adaptation(
        system_as_user=_SYSTEM.content not in render(_SYSTEM, _QUESTION),
        thinking_alias=has_thinking_alias,
        inline_calls=not has_calls,
        inline_definitions=not has_definitions or not (has_calls or asks_for_json_calls),
        # A model without native reasoning is constrained to a JSON call after its reasoning.
        inline_when_thinking=not (native_delimiters or asks_for_json_calls),
    )
    delimiters = native_delimiters or THINK_TAGS
    wrapped_source = _wrap_template(source, adaptation, delimiters)
    tool_loop = _render_probe(tokenizer, wrapped_source, (_QUESTION, _CALL_TURN, _RESULT), tools=_TOOLS)
    adaptation = replace(adaptation, inline_reasoning=str(_CALL_TURN.reasoning) not in tool_loop)

    # The text to append to the generation prompt, by the value of `enable_thinking`.
    suffixes = {True: "" if native_delimiters else THINK_OPEN, False: ""}
    if plain_prompt.rstrip().endswith(delimiters.opening):
        suffixes[False] = delimiters.closing
    elif delimiters is _HARMONY:
        suffixes[False] = "".join(delimiters)
    wrapped_source = _wrap_template(source, adaptation, delimiters)
    for is_thinking, suffix in suffixes.items():
        if suffix:
            condition = f"add_generation_prompt and (enable_thinking is not false) == {is_thinking}"
            wrapped_source = wrapped_source.removesuffix("\n") + f"{{% if {condition} %}}{suffix}{{% endif %}}"

    conversation = (_SYSTEM, _QUESTION, _CALL_TURN, _RESULT, _ANSWER, Message(role="user", content="ProbeFollowUp"))
    rendered = _render_probe(tokenizer, wrapped_source, conversation, tools=_TOOLS)
    expected_texts = [*(message.content for message in conversation), "ProbeTool", "ProbeArgument"]
    if not all(text in rendered for text in expected_texts):
        return None
    return TemplateChoice(wrapped_source, delimiters, native_delimiters is not None)


def _extract_call_text(rendered_turn: str, prompt: str, tokenizer: Any) -> str:
    """Return the assistant turn that ends `rendered_turn`, without its end-of-turn token."""
    text = rendered_turn.removeprefix(prompt).rpartition(_QUESTION.content)[2].rstrip()
    for token in (tokenizer.eos_token or "", "<|eot_id|>"):
        text = text.removesuffix(token)
    return text


def _wrap_template(source: str, adaptation: _Adaptation, delimiters: Delimiters) -> str:
    """Prepend the adapter, so that a server given the result renders the same prompts as the in-process backend."""
    if adaptation == _Adaptation():
        return source
    settings = json.dumps(asdict(adaptation) | delimiters._asdict())
    return f"{{%- set adaptation = {settings} -%}}\n{_ADAPTER_SOURCE}{source}"
