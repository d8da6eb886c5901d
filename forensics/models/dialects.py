"""How the servers that speak OpenAI's protocol differ from one another."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

_TEMPLATE_SWITCH = {on: {"chat_template_kwargs": {"enable_thinking": on}} for on in (True, False)}


@dataclass(frozen=True)
class Dialect:
    name: str
    url: str | None = None
    """Where it is unless the user says otherwise."""
    concurrency: int = 16
    hosted: bool = False
    limit_field: str = "max_tokens"
    takes_top_k: bool = True
    always: Mapping[str, Any] = field(default_factory=dict)
    """Sent with every request. A server fills each setting that is left out with a default of its own."""
    thinking: Mapping[bool, Mapping[str, Any]] = field(default_factory=dict)
    """The fields that turn reasoning on, and off."""
    reasoning_fields: tuple[str, ...] = ("reasoning", "reasoning_content")
    """Under which an earlier turn's reasoning is sent back. Releases differ in the one that they read."""
    runs_template: bool = False
    """It applies the model's own chat template, and a schema can then cut the reasoning out."""
    shows_tokens: bool = False
    """It offers its template, its tokenizer and log-probabilities, which adapters, scores and prefills need."""


_SELF_HOSTED = Dialect("", concurrency=256, thinking=_TEMPLATE_SWITCH, runs_template=True)
_NEUTRAL = {"min_p": 0, "repetition_penalty": 1}

DIALECTS = {
    dialect.name: dialect
    for dialect in (
        replace(_SELF_HOSTED, name="vllm", always=_NEUTRAL | {"top_k": -1}, shows_tokens=True),
        replace(_SELF_HOSTED, name="sglang", url="http://127.0.0.1:30000/v1", always=_NEUTRAL | {"top_k": -1}),
        replace(
            _SELF_HOSTED,
            name="llamacpp",
            url="http://127.0.0.1:8080/v1",
            concurrency=16,
            # Its own order applies the temperature last, which is another distribution.
            always={"top_k": 0, "repeat_penalty": 1, "samplers": ["penalties", "temperature", "top_k", "top_p"]},
            shows_tokens=True,
        ),
        Dialect(
            "ollama",
            "http://127.0.0.1:11434/v1",
            concurrency=4,
            takes_top_k=False,
            thinking={False: {"reasoning_effort": "none"}},
        ),
        Dialect(
            "openai", "https://api.openai.com/v1", hosted=True, limit_field="max_completion_tokens", takes_top_k=False
        ),
        Dialect(
            "openrouter",
            "https://openrouter.ai/api/v1",
            hosted=True,
            # Without this, it drops the settings that a provider lacks, and says nothing.
            always={"provider": {"require_parameters": True}},
            thinking={on: {"reasoning": {"enabled": on}} for on in (True, False)},
            reasoning_fields=("reasoning",),
        ),
        Dialect(
            "deepseek",
            "https://api.deepseek.com/v1",
            hosted=True,
            takes_top_k=False,
            thinking={True: {"thinking": {"type": "enabled"}}, False: {"thinking": {"type": "disabled"}}},
            reasoning_fields=("reasoning_content",),
        ),
    )
}
# What `openai/` means at another base URL, until the server says what it is.
COMPATIBLE = Dialect("compatible", concurrency=64, thinking={False: _TEMPLATE_SWITCH[False]})
# By `owned_by` in a server's list of models.
OWNERS = {"vllm": "vllm", "sglang": "sglang", "llamacpp": "llamacpp", "library": "ollama"}
