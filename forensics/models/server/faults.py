"""What a server's error means: try again, count the call, or stop."""

import re
from typing import Literal

from forensics.errors import InputError, RunError

_TOO_LONG = re.compile(
    r"context[ _](length|size|window)|maximum (model|prompt|input) length|(prompt|input) is too long"
    r"|too many (input )?tokens|maximum number of tokens allowed",
    re.IGNORECASE,
)
_POLICY = re.compile(r"content_filter|content[ _](management )?policy|invalid_prompt|flagged|Content Exists Risk")
_QUOTA = re.compile(r"insufficient[ _](quota|balance|credits)|credit balance|billing_hard_limit", re.IGNORECASE)


class PassingFault(Exception):
    """The same call may well succeed later."""

    def __init__(self, reason: str, *, busy: bool = False, wait: float = 0) -> None:
        super().__init__(reason)
        self.busy, self.wait = busy, wait


class Unanswered(Exception):
    """This one call has no answer, and is counted under `reason`."""

    def __init__(self, reason: Literal["length", "too_long", "refused", "failed"]) -> None:
        super().__init__(reason)
        self.reason = reason


class NotFound(InputError):
    """The server has no such route or model."""


class Rejected(RunError):
    """The server does not accept something in the request."""


def fault(status: int, said: str, where: str, key_advice: str, wait: float = 0) -> Exception:
    """`where` names the model and its server, and `said` is the error's body."""
    told = f"{status}: {' '.join(said.split())[:400]}"
    if status == 402 or (status < 500 and _QUOTA.search(said)):
        return RunError(f"{where}: the quota is exhausted ({told}). The same command resumes once it is raised.")
    if status in (408, 409, 425, 429) or status >= 500:
        return PassingFault(told, busy=status == 429, wait=wait)
    if status in (400, 403) and _POLICY.search(said):
        return Unanswered("refused")
    if status in (401, 403):
        return InputError(f"{where}: the server refused the key ({told}). {key_advice}")
    if status in (404, 405):
        return NotFound(f"{where}: the server has no such model or route ({told}). Check the name and the base URL.")
    if "Could not finish the message because max_tokens" in said:
        return Unanswered("length")
    if status == 413 or _TOO_LONG.search(said):
        return Unanswered("too_long")
    return Rejected(f"{where}: the server rejected a request ({told}).")
