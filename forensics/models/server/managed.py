"""A `vllm serve` that the lab starts and stops itself."""

import asyncio
import os
import re
import secrets
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Awaitable, Sequence
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import IO, Any, cast

from forensics.errors import InputError, RunError
from forensics.hashing import digest
from forensics.models.chat_format import LAB_TEMPLATE_FILE
from forensics.models.local.weights import Weights
from forensics.models.protocol import Adapter, Capability, Request, conversation_key
from forensics.models.server.adapters import vllm_flags
from forensics.models.server.backend import ServerModel
from forensics.models.server.connection import Connection
from forensics.models.server.opening import open_server
from forensics.models.tags import THINK_CLOSE
from forensics.progress import note
from forensics.records.chat import Reply, Sampling, Scores
from forensics.redaction import redact_diagnostic, register_secret

START_SECONDS = 3600
LOG_LINES_SHOWN = 40
LOG_DRAIN_SECONDS = 5
_SEQUENCES_THAT_FIT = re.compile(r"exceeds available Mamba cache blocks \((\d+)\)")
_OWN_FLAGS = (
    "--host",
    "--port",
    "--uds",
    "--grpc",
    "--grpc-port",
    "--api-key",
    "--served-model-name",
    "--revision",
    "--chat-template",
    "--dtype",
)
# They change how fast answers come, and not what they are. So a trial that ran out of memory resumes under others.
_CAPACITY_FLAGS = (
    *("--gpu-memory-utilization", "--max-model-len", "--max-num-seqs", "--max-num-batched-tokens", "--enforce-eager"),
    *("--tensor-parallel-size", "-tp", "--pipeline-parallel-size", "-pp", "--data-parallel-size", "-dp"),
)


def serve_arguments(weights: Weights, adapters: Sequence[Adapter]) -> list[str]:
    spec, chat = weights.spec, weights.chat
    # A repository goes by name, because vLLM fetches files that the lab does not need.
    source = [str(weights.folder)] if weights.revision == "local" else [spec.location, "--revision", weights.revision]
    arguments = ["serve", *source, "--served-model-name", spec.served_name, "--dtype", weights.precision]
    arguments += ["--generation-config", "vllm", "--max-model-len", "auto", "--enable-auto-tool-choice"]
    arguments += ["--tool-call-parser", "qwen3_coder" if "<function=" in chat.template else "hermes"]
    if chat.template != chat.tokenizer.chat_template:
        # vLLM takes a path or the template itself.
        arguments += ["--chat-template", chat.template if chat.is_own else str(LAB_TEMPLATE_FILE)]
    if chat.has_native_reasoning and THINK_CLOSE in chat.tokenizer.get_added_vocab():
        arguments += ["--reasoning-parser", "qwen3"]
    if weights.device == "cpu":
        # Its CPU backend crashes when the prompt of a request with a seed is split between steps.
        arguments.append("--no-enable-chunked-prefill")
    if weights.wrapped:
        arguments.append("--language-model-only")
    return [*arguments, *vllm_flags(adapters, weights.wrapped), *spec.serve_args]


class ManagedVllm:
    """A `Tenant`. Its keys come from the files, so a finished trial never starts it."""

    capabilities: frozenset[Capability] = frozenset({"adapters", "prefill", "schema", "score", "tools"})

    def __init__(
        self,
        command: str,
        weights: Weights,
        where: str,
        samplings: Sequence[Sampling],
        adapters: Sequence[Adapter],
        logs: Path,
    ) -> None:
        spec, flags = weights.spec, _by_flag(weights.spec.serve_args)
        if taken := [flag for flag in flags if flag in _OWN_FLAGS]:
            raise InputError(f"{where}: serve_args: the lab sets {taken[0]} itself.")
        self._command, self._weights, self._where = command, weights, where
        self._samplings, self._adapters = samplings, adapters
        self._log = logs / f"vllm-{Path(spec.served_name).name}.log"
        self.altered = {flag: values for flag, values in flags.items() if flag not in _CAPACITY_FLAGS}
        self._identity = digest("vllm", weights.content, weights.precision, weights.chat.template, self.altered)
        assert spec.dialect
        self.concurrency = spec.concurrency or spec.dialect.concurrency
        self._fewer_sequences: list[str] = []
        self._running = AsyncExitStack()
        self._model: ServerModel
        self._exit: asyncio.Future[None]

    def key(self, request: Request) -> str:
        return conversation_key(self._identity, request)

    async def generate(self, request: Request) -> list[Reply]:
        return await self._while_up(self._model.generate(request))

    async def score(self, request: Request, continuations: Sequence[str]) -> Scores:
        return await self._while_up(self._model.score(request, continuations))

    async def move_in(self) -> None:
        try:
            await self._start()
        except RunError:
            # A hybrid model needs a block of state for each sequence, and vLLM says how many fit only by failing.
            fitting = _SEQUENCES_THAT_FIT.search(self._log.read_text(encoding="utf-8", errors="replace"))
            if not fitting or self._fewer_sequences:
                raise
            await self.move_out()
            self._fewer_sequences = ["--max-num-seqs", fitting[1]]
            await self._start()

    async def _start(self) -> None:
        spec, key = self._weights.spec, secrets.token_hex(16)
        register_secret(key)
        # vLLM's key does not cover /invocations or /tokenize. A socket in a directory of mode 700 covers every route.
        socket_path = Path(self._running.enter_context(_create_socket_directory())) / "api"
        arguments = [*serve_arguments(self._weights, self._adapters), *self._fewer_sequences, "--uds", str(socket_path)]
        note(f"Starting vLLM for {spec.served_name}. Its log is {self._log}.")
        self._log.parent.mkdir(parents=True, exist_ok=True)
        # Its workers communicate over loopback.
        environment = {"VLLM_HOST_IP": "127.0.0.1", "GLOO_SOCKET_IFNAME": "lo", "VLLM_NO_USAGE_STATS": "1"}
        log = self._log.open("w", encoding="utf-8", buffering=1)
        process = subprocess.Popen(
            [sys.executable, "-I", str(Path(__file__).with_name("supervisor.py")), self._command, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            env=environment | dict(os.environ) | {"VLLM_API_KEY": key},
            start_new_session=True,
        )
        assert process.stdin
        log_writer = threading.Thread(target=_write_log, args=(process.stdout, log), daemon=True)
        log_writer.start()
        # In reverse order: closing its standard input stops the supervisor, which ends the log.
        self._running.callback(log_writer.join, LOG_DRAIN_SECONDS)
        self._running.callback(process.wait)
        self._running.callback(process.stdin.close)
        self._exit = asyncio.ensure_future(_ended(process, log_writer))
        self._running.callback(self._exit.cancel)
        connection = Connection(spec, self._where, "http://localhost/v1", key, socket_path)
        self._running.push_async_callback(connection.close)
        await self._while_up(self._listening(socket_path))
        self._model = await self._while_up(
            open_server(connection, spec, self._samplings, self._adapters, self._weights)
        )
        self._model.identity = self._identity

    async def move_out(self) -> None:
        await self._running.aclose()

    async def _listening(self, socket_path: Path) -> None:
        """vLLM binds its socket at once, and answers on it only when the model is loaded."""
        deadline = time.monotonic() + START_SECONDS
        while time.monotonic() < deadline:
            try:
                reader, writer = await asyncio.open_unix_connection(socket_path)
                try:
                    writer.write(b"GET /health HTTP/1.0\r\n\r\n")
                    if b" 200 " in await asyncio.wait_for(reader.readline(), 5):
                        return
                finally:
                    writer.close()
            except OSError:
                pass
            await asyncio.sleep(0.2)
        raise self._failure(f"did not start within {START_SECONDS // 60} minutes")

    async def _while_up[T](self, work: Awaitable[T]) -> T:
        task: asyncio.Future[Any] = asyncio.ensure_future(work)
        try:
            await asyncio.wait([task, self._exit], return_when=asyncio.FIRST_COMPLETED)
            if not task.done():
                raise self._failure("stopped")
            return cast(T, task.result())
        finally:
            task.cancel()

    def _failure(self, what: str) -> RunError:
        lines = self._log.read_text(encoding="utf-8", errors="replace").splitlines()
        # The cause is usually raised in a worker, well above the last traceback.
        causes = [line for line in lines[:-LOG_LINES_SHOWN] if "Error: " in line][:3]
        shown = "\n".join([*causes, *["..."] * bool(causes), *lines[-LOG_LINES_SHOWN:]])
        return RunError(f"vLLM {what}. The same command resumes. From {self._log}:\n{shown}")


async def _ended(process: subprocess.Popen[str], log_writer: threading.Thread) -> None:
    while process.poll() is None:
        await asyncio.sleep(0.2)
    await asyncio.to_thread(log_writer.join, LOG_DRAIN_SECONDS)


def _write_log(output: IO[str], log: IO[str]) -> None:
    """Copy `output` to `log` with credentials redacted, and close both at the end of `output`."""
    with output, suppress(OSError), log:
        for line in output:
            # On a full disk the pipe is still drained, because the server blocks otherwise.
            with suppress(OSError):
                log.write(redact_diagnostic(line))


def _by_flag(arguments: Sequence[str]) -> dict[str, list[str]]:
    flags: dict[str, list[str]] = {}
    values = flags.setdefault("", []) if arguments and not arguments[0].startswith("-") else []
    for argument in arguments:
        if argument.startswith("-") and not argument[1:].isdigit():
            flag, _, value = argument.partition("=")
            values = flags.setdefault(flag.replace("_", "-"), [])
            values += [value] * bool(value)
        else:
            values.append(argument)
    return flags


def _create_socket_directory() -> tempfile.TemporaryDirectory[str]:
    """A directory of mode 700. A socket's path may have about 100 bytes, which a cluster's TMPDIR can exceed."""
    parent = tempfile.gettempdir()
    return tempfile.TemporaryDirectory(prefix="vllm-", dir=parent if len(os.fsencode(parent)) < 80 else "/tmp")
