"""Removal of credentials from text before it is stored or displayed.

A secret is the value of an environment variable that is named like a credential, or a value passed to
`register_secret`. Records hold evidence, so they lose only secrets that cannot be ordinary text (`redact_data`).
Diagnostics lose every secret, and anything that has the syntax of a credential (`redact_diagnostic`).
"""

import json
import os
import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TextIO
from urllib.parse import quote

PLACEHOLDER = "[redacted]"
# Shorter values are placeholders such as EMPTY, which occur in ordinary text.
MIN_SECRET_LENGTH = 8
MIN_GENERATED_LENGTH, MIN_PASSPHRASE_LENGTH = 12, 20

_CREDENTIAL_NAME = re.compile(
    r"(?:(?:^|[_-])(?:key|token|secret|pat|auth|credentials?)|apikey|passw(?:or)?d|passphrase)(?:[_-]?\d+)?$"
    r"|api[_-]keys$|(?:api[_-]key|secret)[_-](?!file|path|dir|name|env)"
    # Variables only, as in HF_TOKEN_WRITE: vLLM has flags such as --long-prefill-token-threshold.
    r"|(?-i:_(?:KEY|TOKEN|PASSWORD)_)(?!file|path|dir|name|env|ur[il]|endpoint|prefix|field|column|header|type)",
    re.IGNORECASE,
)
# In each pattern, group 1 is the text that precedes the credential.
_CREDENTIAL_SYNTAX = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(://)[^\s/@'\"]+(?=@)",
        r"([?&][\w-]{0,40}(?:key|token|secret|password|signature|sig|auth)=)[^\s&'\"]+",
        r"(\bBearer |Authorization\W{1,6}(?:Basic|Token|Api-Key|Key) )[\w.~+/=*-]{8,}",
        r"((?:api[_-]?key|access[_-]key|secret|password|(?:hf|access)[_-]token)"
        r"\\?['\"]?[:=] ?\[?\\?['\"]?)[\w.~+/=-]{8,}",
        r"(\b)(?:sk-[\w*-]{16,}|hf_[a-z0-9]{30,}|AIza[\w-]{30,})",
    )
]
_registered_secrets: set[str] = set()


def register_secret(value: str) -> None:
    """Redact `value` for the rest of the process, although no variable named like a credential holds it."""
    _registered_secrets.add(value)


@cache
def is_credential_name(name: str) -> bool:
    """Whether an environment variable or a command-line flag called `name` holds a credential."""
    return bool(_CREDENTIAL_NAME.search(name))


def redact_data(text: str) -> str:
    """Replace the secrets that cannot be ordinary text. The result is valid JSON if `text` is."""
    return _replace_secrets(text, filter(_is_distinctive, _list_secrets()))


def redact_diagnostic(text: str) -> str:
    """Replace every secret, and every credential in a URL, header or assignment, in an error message or log line."""
    text = _replace_secrets(text, _list_secrets())
    for pattern in _CREDENTIAL_SYNTAX:
        text = pattern.sub(rf"\1{PLACEHOLDER}", text)
    return text


class RedactingStream:
    """A proxy for `stream` that applies `redact` to each write."""

    def __init__(self, stream: TextIO, redact: Callable[[str], str]) -> None:
        self._stream, self._redact = stream, redact

    def write(self, text: str) -> int:
        # Click writes bytes to detect a binary stream, and expects the underlying stream's TypeError.
        self._stream.write(self._redact(text) if isinstance(text, str) else text)
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        self.write("".join(lines))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def _list_secrets() -> list[str]:
    """Longest first, so that a secret that contains another is replaced whole."""
    values = {os.environ.get(name, "").strip() for name in os.environ if is_credential_name(name)}
    # A variable can list several keys.
    values |= {item.strip() for value in values for item in value.split(",")}
    secrets = (value for value in values | _registered_secrets if len(value) >= MIN_SECRET_LENGTH)
    return sorted(secrets, key=len, reverse=True)


def _is_distinctive(secret: str) -> bool:
    """False for a value such as `not-needed`, whose replacement could alter a model's reply."""
    min_length = MIN_GENERATED_LENGTH if re.search(r"\d", secret) else MIN_PASSPHRASE_LENGTH
    return len(secret) >= min_length and bool(re.search("[A-Za-z]", secret))


def _replace_secrets(text: str, secrets: Iterable[str]) -> str:
    for secret in secrets:
        escaped = json.dumps(secret)[1:-1]
        for encoded in (escaped, escaped.replace("/", "\\/"), secret, quote(secret, safe="", errors="replace")):
            text = text.replace(encoded, PLACEHOLDER)
    return text
