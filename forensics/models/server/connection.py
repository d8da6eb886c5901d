"""One call to a server, through any fault that passes."""

import asyncio
import json
import os
import random
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import openai

from forensics.errors import InputError, RunError
from forensics.models.server.faults import PassingFault, Unanswered, fault
from forensics.models.server.unix_socket import UnixSocketTransport
from forensics.models.spec import MAX_CONCURRENCY, ModelSpec
from forensics.redaction import redact_data, redact_diagnostic, register_secret

Body = dict[str, Any]

FIRST_WAIT, LONGEST_WAIT = 0.25, 30.0
# After this many, a call is held to be at fault itself if the server answers others.
ATTEMPTS = 8
# A server that has never answered is more likely a wrong address than an outage.
FIRST_CONTACT_SECONDS = 3.0


class Connection:
    def __init__(
        self, spec: ModelSpec, where: str, url: str, key: str | None = None, socket_path: Path | None = None
    ) -> None:
        """`where` is the file and field that named the model. A managed server has `key` and `socket_path`."""
        assert spec.dialect
        variable = spec.key_variable
        self._key = key or os.environ.get(variable or "", "").strip()
        register_secret(self._key)
        self._key_advice = f"Set {variable}." if variable else "Name the variable that holds it as api_key_env."
        if (
            not self._key
            and (spec.api_key_env or url == spec.dialect.url)
            and (spec.dialect.hosted or spec.api_key_env)
        ):
            raise InputError(f"{where}: {spec.model} needs a key. {self._key_advice}")
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError(f"{where}: {variable} holds a character that no key has.")
        self.where, self.root = f"{where}: {spec.model} at {urlsplit(url).netloc}", url.removesuffix("/v1")
        self.pulse: Body | None = None
        """A short request that is known to work."""
        self.outages = 0
        """Grows whenever the server may have been away for long enough to come back as another."""
        self._spec, self._last_answer = spec, 0.0
        self.limit(spec.dialect.concurrency)
        on_loopback = urlsplit(url).hostname in ("127.0.0.1", "localhost", "::1")
        own_account = {} if spec.dialect.name == "openai" else {"OpenAI-Organization", "OpenAI-Project"}
        limits = type(openai.DEFAULT_CONNECTION_LIMITS)(max_connections=MAX_CONCURRENCY + 1, keepalive_expiry=4)
        self._client = openai.AsyncOpenAI(
            base_url=url,
            api_key=self._key or "none",
            default_headers=dict.fromkeys(own_account, openai.omit),  # type: ignore[arg-type]
            timeout=openai.Timeout(spec.timeout, connect=min(spec.timeout, 15)),
            max_retries=0,
            # The default transport slows down with the square of the calls in flight.
            http_client=openai.DefaultAsyncHttpxClient(transport=UnixSocketTransport(socket_path), trust_env=False)
            if socket_path
            else openai.DefaultAioHttpClient(trust_env=not on_loopback, limits=limits),
        )

    def limit(self, usual: int) -> None:
        self.concurrency = self._spec.concurrency or usual
        self._slots = asyncio.Semaphore(self.concurrency)
        if sys.platform != "win32":
            import resource

            # Each call in flight is an open file, and the usual limit is 256 or 1,024.
            soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 10_240) if hard > 0 else 10_240), hard))

    async def close(self) -> None:
        await self._client.close()

    async def call[T](self, path: str, body: Body | None, read: Callable[[Any], T]) -> T:
        """GET, or with a body POST. A call that waits to try again keeps its slot, which eases a busy server."""
        async with self._slots:
            attempts, since, last_chance = 0, 0.0, False
            while True:
                try:
                    return await self._once(path, body, read)
                except PassingFault as passing:
                    if last_chance and not passing.busy:
                        raise Unanswered("failed") from None
                    attempts, since = attempts + 1, since or time.monotonic()
                    self.outages += attempts > 1 and not passing.busy
                    last_chance = await self._is_last_chance(passing, attempts, since)
                    backed_off = min(FIRST_WAIT * 2 ** min(attempts - 1, 20), LONGEST_WAIT, self._spec.patience)
                    await asyncio.sleep(max(backed_off * random.uniform(0.5, 1), min(passing.wait, 2 * LONGEST_WAIT)))

    async def _is_last_chance(self, passing: PassingFault, attempts: int, since: float) -> bool:
        """Raises once the server has been down, or has turned every call away, for longer than the patience."""
        now, patience = time.monotonic(), self._spec.patience
        if not self._last_answer and isinstance(passing.__cause__, openai.APIConnectionError):
            patience = min(patience, FIRST_CONTACT_SECONDS)
        if not passing.busy and self.pulse and (attempts >= ATTEMPTS or now - since > patience):
            with suppress(PassingFault):
                return await self._once("/chat/completions", self.pulse, lambda answer: bool(answer["choices"]))
        if now - max(since, self._last_answer) > patience:
            raise RunError(
                f"{self.where}: no answer for {now - since:.0f} s ({passing}). Nothing is lost: the same command "
                "resumes once the server is up."
            )
        return False

    async def _once[T](self, path: str, body: Body | None, read: Callable[[Any], T]) -> T:
        try:
            # Raw bytes in and out: the client's typed methods take several times as long as the rest of a call.
            if body is None:
                raw = await self._client.get(path, cast_to=bytes)
            else:
                headers = {"Content-Type": "application/json"}
                content = json.dumps(body).encode()
                raw = await self._client.post(path, content=content, cast_to=bytes, options={"headers": headers})
        except openai.APIStatusError as error:
            wait = error.response.headers.get("retry-after", "")
            seconds = float(wait) if wait.replace(".", "", 1).isdigit() else 0
            raise self._fault(error.status_code, error.response.text, seconds) from None
        except openai.APIConnectionError as error:
            raise PassingFault(str(error.__cause__ or "") or error.message) from error
        text = redact_data(raw.decode(errors="replace"))
        try:
            answer = json.loads(text) if text.lstrip().startswith(("{", "[")) else text
            if isinstance(answer, dict) and (problem := answer.get("error")):
                code = problem.get("code") if isinstance(problem, dict) else None
                raise self._fault(code if isinstance(code, int) else 500, json.dumps(problem))
            result = read(answer)
        except InputError:
            raise
        except (ValueError, LookupError, TypeError, AttributeError):
            excerpt = redact_diagnostic(text).strip()[:100]
            raise self._fault(502, f"its reply is not of OpenAI's protocol: {excerpt}") from None
        self._last_answer = time.monotonic()
        return result

    def _fault(self, status: int, said: str, wait: float = 0) -> Exception:
        # Redacted before truncation, which could otherwise leave a prefix of the key.
        return fault(status, redact_diagnostic(said), self.where, self._key_advice, wait)
