"""The servers that the speed benchmark runs against, each started on loopback and stopped again."""

import json
import os
import socket
import subprocess
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

from forensics.models.chat_format import LAB_TEMPLATE_FILE

START_SECONDS = 900
CORES = len(os.sched_getaffinity(0))
VLLM_ENVIRONMENT = {
    "VLLM_CPU_KVCACHE_SPACE": "4",
    "VLLM_CPU_OMP_THREADS_BIND": ",".join(map(str, sorted(os.sched_getaffinity(0)))),
    "VLLM_HOST_IP": "127.0.0.1",
    "GLOO_SOCKET_IFNAME": "lo",
    "VLLM_NO_USAGE_STATS": "1",
    "VLLM_ALLOW_RUNTIME_LORA_UPDATING": "1",
}


@contextmanager
def serving(command, log, environment=None):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url, command = f"http://127.0.0.1:{port}", [*map(str, command), "--host", "127.0.0.1", "--port", str(port)]
    with Path(log).open("a") as output:
        server = subprocess.Popen(command, stdout=output, stderr=output, env=os.environ | (environment or {}))
    try:
        deadline = time.monotonic() + START_SECONDS
        while not _is_up(url):
            if server.poll() is not None or time.monotonic() > deadline:
                raise SystemExit(f"{command[0]} did not start:\n{Path(log).read_text()[-2000:]}")
            time.sleep(0.5)
        yield url
    finally:
        server.terminate()
        server.wait()


def llama_cpp(binary, gguf, model, log, *options):
    template = ("--jinja", "--chat-template-file", LAB_TEMPLATE_FILE)
    return serving([binary, "-m", gguf, "--alias", model, "-t", CORES, "--cache-ram", 0, *template, *options], log)


def vllm(binary, model, log, *options):
    settings = ("--dtype", "bfloat16", "--max-model-len", 2048, "--chat-template", LAB_TEMPLATE_FILE)
    return serving([binary, "serve", model, *settings, *options], log, VLLM_ENVIRONMENT)


def complete(url, model, prompt, samples, tokens):
    """Raises unless the server really wrote that many tokens."""
    body = {"model": model, "prompt": prompt, "n": samples, "max_tokens": tokens, "ignore_eos": True}
    body |= {"temperature": 1, "top_k": 20, "top_p": 1, "min_p": 0}
    request = urllib.request.Request(
        f"{url}/v1/completions", json.dumps(body).encode(), {"Content-Type": "application/json"}
    )
    with urllib.request.urlopen(request) as response:
        answer = json.load(response)
    choices = [choice for part in (answer if isinstance(answer, list) else [answer]) for choice in part["choices"]]
    assert [choice["finish_reason"] for choice in choices] == ["length"] * samples


def _is_up(url):
    with suppress(OSError), urllib.request.urlopen(f"{url}/health", timeout=5):
        return True
    return False
