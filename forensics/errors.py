"""The two ways a command ends badly. Each message stands alone: it names the cause and, where known, the fix."""

import difflib
from collections.abc import Iterable

from forensics.redaction import redact_diagnostic


class _RedactedError(Exception):
    def __init__(self, message: object = "") -> None:
        super().__init__(redact_diagnostic(str(message)))


class InputError(_RedactedError, ValueError):
    """Something the user gave is wrong. The command line exits with 2."""


class RunError(_RedactedError, RuntimeError):
    """The input was fine but the work cannot go on. The command line exits with 1."""


def suggest(name: str, valid: Iterable[str]) -> str:
    """The sentence that follows "unknown name": the nearest valid name, or else all of them."""
    names = sorted(valid)
    by_lower_case = {candidate.lower(): candidate for candidate in names}
    if nearest := difflib.get_close_matches(name.lower(), by_lower_case, n=1):
        return f"Did you mean {by_lower_case[nearest[0]]!r}?"
    return f"Choose from: {', '.join(names)}."
