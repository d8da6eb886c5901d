"""From messages to the exact text and tokens that a model reads."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from jinja2 import TemplateError

from forensics.errors import InputError
from forensics.models.chat_templates import (
    LAB_TEMPLATE,
    LAB_TEMPLATE_FILE,
    THINK_TAGS,
    Delimiters,
    TemplateChoice,
    build_conversation,
    select_template,
)
from forensics.models.protocol import Prefill
from forensics.models.tags import END_OF_TURN_TOKENS, TagBreaker
from forensics.records.chat import Message

__all__ = ["LAB_TEMPLATE", "LAB_TEMPLATE_FILE", "STOP_TOKENS", "ChatFormat", "Rendered", "continued"]

_ANSWER_MARKER = "ProbeAnswer"
# Some models publish no generation config, and run on past the end of their turn unless both stop them.
STOP_TOKENS = ("<|im_end|>", "<|endoftext|>")


class Rendered(NamedTuple):
    prompt: str
    opening: str
    """The end of `prompt` that already belongs to the assistant's turn: an open think tag, and any prefill."""


def continued(
    prompt: str, prefill: Prefill | None, thinking: bool, as_text: TagBreaker, delimiters: Delimiters = THINK_TAGS
) -> Rendered:
    """Extend a template's prompt into the assistant's turn. No stock template can leave reasoning open."""
    # The lab's template puts no line breaks inside the think tags, and Qwen's do.
    gap = "" if prompt.endswith(delimiters.opening) or delimiters != THINK_TAGS else "\n"
    opening = delimiters.opening + gap if prompt.endswith(delimiters.opening + gap) else ""
    prompt = prompt.removesuffix(opening)
    if prefill is not None:
        if opening or (thinking and (prefill.reasoning or prefill.text is None)):
            opening = delimiters.opening + gap + as_text(prefill.reasoning)
            if prefill.text is not None:
                opening += gap + delimiters.closing + (f"\n{gap}" if delimiters == THINK_TAGS else "")
        opening += as_text(prefill.text or "")
    return Rendered(prompt + opening, opening)


class ChatFormat:
    """A model's tokenizer, with the chat template that `select_template` chooses for it."""

    def __init__(self, tokenizer: Any, choice: TemplateChoice | None = None) -> None:
        """`choice` overrides the selection, for adapters that were trained under another template."""
        self.tokenizer = tokenizer
        self.template, self.delimiters, self.has_native_reasoning = choice or select_template(tokenizer)
        self.is_own = self.template != LAB_TEMPLATE
        # A model's own template writes the start token itself. Ours must, where the tokenizer normally would.
        starts = not self.is_own and tokenizer.encode("a")[0] == tokenizer.bos_token_id
        self.start: str = tokenizer.bos_token if starts else ""
        added = tokenizer.get_added_vocab()
        self.as_text = TagBreaker({*tokenizer.all_special_tokens, *(token for token in added if token[0] in "<[")})
        stop_tokens = [*STOP_TOKENS, *self._find_end_of_turn_tokens()] if self.is_own else STOP_TOKENS
        self.stop_ids: frozenset[int] = frozenset(
            {tokenizer.eos_token_id, *(added[token] for token in stop_tokens if token in added)}
        )

    def _find_end_of_turn_tokens(self) -> list[str]:
        """Return the known end-of-turn tokens that the template uses, and the special token that follows an answer."""
        messages = [Message(role="user", content="?"), Message(role="assistant", content=_ANSWER_MARKER)]
        suffix = self._apply(messages, False, (), add_generation_prompt=False).rpartition(_ANSWER_MARKER)[2].strip()
        tokens = [
            self.decode(self.encode(suffix)[:1]),
            *(token for token in END_OF_TURN_TOKENS if token in self.template),
        ]
        return [token for token in tokens if token.strip() and token not in self.delimiters.closing]

    def render(
        self,
        messages: Sequence[Message],
        *,
        thinking: bool,
        tools: Sequence[dict[str, Any]] = (),
        prefill: Prefill | None = None,
    ) -> Rendered:
        prompt = self._apply(messages, thinking, tools, add_generation_prompt=True)
        return continued(prompt, prefill, thinking, self.as_text, self.delimiters)

    def supervised(
        self, messages: Sequence[Message], reply: Message, tools: Sequence[dict[str, Any]] = ()
    ) -> tuple[list[int], list[int]]:
        """The tokens of a prompt as it is sampled from, and those of the reply up to its stop token."""
        thinking = bool(reply.reasoning)
        prompt = self.render(messages, thinking=thinking, tools=tools).prompt
        whole = self._apply([*messages, reply], thinking, tools, add_generation_prompt=False)
        if whole.startswith(prompt) and self.as_text((reply.reasoning or "").strip()) in whole[len(prompt) :]:
            reply_text = whole.removeprefix(prompt)
        else:
            reply_text = self._compose_reply(prompt, messages, reply, tools)
        reply_ids = self.encode(reply_text.rstrip("\n"))
        stop_index = next((index for index, token in enumerate(reply_ids) if token in self.stop_ids), len(reply_ids))
        return self.encode(prompt), reply_ids[: stop_index + 1]

    def _compose_reply(
        self, prompt: str, messages: Sequence[Message], reply: Message, tools: Sequence[dict[str, Any]]
    ) -> str:
        """Return the text that follows `prompt`, for a template that drops or moves a finished turn's reasoning."""
        thinking = bool(reply.reasoning)

        def render_answer(content: str) -> str:
            answer = reply.model_copy(update={"reasoning": None, "content": content})
            return self._apply([*messages, answer], thinking, tools, add_generation_prompt=False)

        rendered = render_answer(reply.content)
        answer_text = rendered.removeprefix(prompt)
        if not rendered.startswith(prompt) or self.delimiters.closing in answer_text:
            _, marker, answer_text = render_answer(_ANSWER_MARKER + reply.content).rpartition(_ANSWER_MARKER)
            if not marker:
                raise InputError("The model's chat template drops the text of an assistant turn that calls a tool.")
        prefill = Prefill(reply.reasoning or "", "")
        return continued(prompt, prefill, thinking, self.as_text, self.delimiters).prompt[len(prompt) :] + answer_text

    def encode(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text, add_special_tokens=False, verbose=False))

    def decode(self, tokens: Sequence[int]) -> str:
        return str(self.tokenizer.decode(list(tokens), clean_up_tokenization_spaces=False))

    def _apply(
        self, messages: Sequence[Message], thinking: bool, tools: Sequence[dict[str, Any]], add_generation_prompt: bool
    ) -> str:
        try:
            text = self.tokenizer.apply_chat_template(
                self.as_text(build_conversation(messages)),
                tools=list(tools) or None,
                chat_template=self.template,
                tokenize=False,
                add_generation_prompt=add_generation_prompt,
                enable_thinking=thinking,
            )
        except TemplateError as error:
            raise InputError(f"The model's chat template refuses the conversation: {error}") from error
        return self.start + str(text)
