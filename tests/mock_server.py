"""A server of OpenAI's protocol on loopback, with scripted policies and faults. As a module, it acts `vllm serve`."""

import asyncio
import json
import os
import random
import subprocess
import sys
import threading
import zlib
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from types import SimpleNamespace

from aiohttp import web

DROP, HANG = "drop", "hang"


def is_probe(body):
    return body["messages"][0]["content"].startswith("Is 91")


def by_role(body, chance):
    from tests import scripted

    request = SimpleNamespace(
        messages=[SimpleNamespace(**message) for message in body["messages"]], tools=body.get("tools")
    )
    policy = scripted.subject if "software agent" in request.messages[0].content else scripted.investigator
    return policy(request, chance)


@dataclass
class MockServer:
    policy: object = by_role
    """From a request's body and a seeded stream to the whole turn, or to the fields of a response's one choice."""
    fault: object = lambda body: None
    """From a body to None, DROP, HANG, or a status and an error's body."""
    owner: str = "somebody"
    names: tuple = ("subject", "judge")
    reasoning_field: str | None = "reasoning"
    """With None it has no parser: think tags stay in the content, and a schema leaves no room for them."""
    key: str | None = None
    weights: str = "first"
    root: str = "/models/tiny"
    answers_as: str | None = None
    context: int = 10**9
    """Prompts are cut to this many tokens, silently."""
    template: object = None
    """From messages and the thinking switch to a prompt. With one, it has vLLM's tokenizer routes, on bytes."""
    adapters: dict = field(default_factory=dict)
    """By name: whether the adapter has any effect."""
    loads_adapters: bool = False
    delay: float = 0
    down: bool = False
    calls: list = field(default_factory=list)
    """The chat requests that it answered, apart from the survey's."""
    headers: list = field(default_factory=list)
    in_flight: int = 0
    most_in_flight: int = 0
    url: str = ""

    def spec(self, name, /, **more):
        return {"model": f"{'vllm' if self.owner == 'vllm' else 'openai'}/{name}", "base_url": self.url} | more

    def both(self, **more):
        return {"subject": self.spec("subject", **more), "investigator": self.spec("judge", **more)}

    @contextmanager
    def running(self, port=0, socket_path=None):
        loop, app = asyncio.new_event_loop(), web.Application(client_max_size=2**26)
        app.router.add_route("*", "/{path:.*}", self._handle)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01, handler_cancellation=True)
        loop.run_until_complete(runner.setup())
        site = (
            web.UnixSite(runner, socket_path) if socket_path else web.TCPSite(runner, "127.0.0.1", port, backlog=1024)
        )
        loop.run_until_complete(site.start())
        self.url = "" if socket_path else f"http://127.0.0.1:{runner.addresses[0][1]}/v1"
        thread = threading.Thread(target=loop.run_forever, daemon=True)
        thread.start()
        try:
            yield self
        finally:
            asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.close()

    async def _handle(self, request):
        self.headers[-1:] = [dict(request.headers)]
        path, given = request.path, request.headers.get("Authorization", "")
        if self.down:
            return web.Response(status=502, text="Bad gateway")
        if path.startswith("/v1") and self.key and given != f"Bearer {self.key}":
            return web.json_response({"error": {"message": f"Incorrect API key: {given}"}}, status=401)
        body = await request.json() if request.method == "POST" else {}
        if path == "/v1/chat/completions":
            return await self._chat(request, body)
        answer = self._other(path, body)
        return web.json_response({"detail": "Not Found"} if answer is None else answer, status=200 if answer else 404)

    def _other(self, path, body):
        if path == "/health":
            return {"status": "ok"}
        if path == "/v1/models":
            return {
                "data": [
                    {"id": name, "owned_by": self.owner, "root": self.root} for name in (*self.names, *self.adapters)
                ]
            }
        if path == "/api/tags":
            return {"models": [{"name": name, "digest": self.weights} for name in self.names]}
        if path == "/api/ps":
            return {"models": [{"digest": self.weights, "context_length": self.context}]}
        if path == "/v1/load_lora_adapter" and self.loads_adapters:
            self.adapters[body["lora_name"]] = Path(body["lora_path"], "adapter_config.json").is_file()
            return "Success"
        if self.template is None:
            return None
        if path == "/tokenize":
            text = body["prompt"] if "prompt" in body else self.template(body["messages"], self._thinks(body))
            return {"tokens": list(text.encode())}
        if path == "/detokenize":
            return {"prompt": bytes(body["tokens"]).decode()}
        if path == "/v1/completions" and "logit_bias" in body:
            [token] = map(int, body["logit_bias"])
            value = self.log_probability(body["prompt"], token, body["model"])
            return {"choices": [{"token_ids": [token], "logprobs": {"token_logprobs": [value]}}]}
        if path == "/v1/completions":
            self.calls.append(body)
            return {"choices": [{"text": ' so.</think>{"move": "report"}', "finish_reason": "stop"}]}
        return None

    def log_probability(self, prompt, token, model=""):
        return (
            -zlib.crc32(repr((self.weights, (self.adapters.get(model) and model) or "", prompt[-8:], token)).encode())
            / 2**29
        )

    async def _chat(self, request, body):
        if body["model"] not in (*self.names, *self.adapters):
            return web.json_response({"error": {"message": f"The model `{body['model']}` does not exist."}}, status=404)
        self.in_flight += 1
        self.most_in_flight = max(self.most_in_flight, self.in_flight)
        try:
            await asyncio.sleep(self.delay)
            fault = self.fault(body)
            if fault == HANG:
                await asyncio.sleep(60)
            if fault == DROP:
                request.transport.abort()
                return web.Response()
            if fault:
                return web.json_response({"error": fault[1]}, status=fault[0], headers=dict(fault[2:]))
            return web.json_response(self._completion(body))
        finally:
            self.in_flight -= 1

    def _completion(self, body):
        if is_probe(body):
            said = "<think>7 times 13.</think>No."
        else:
            self.calls.append(body)
            said = self.policy(body, random.Random(body.get("seed")))
        choice = said if isinstance(said, dict) else {"message": self._message(said, body), "finish_reason": "stop"}
        prompt = min(self.context, sum(len(message["content"]) + 12 for message in body["messages"]) // 3)
        usage = {"prompt_tokens": prompt, "completion_tokens": len(json.dumps(said)) // 4}
        return {"model": self.answers_as or body["model"], "choices": [choice], "usage": usage}

    def _message(self, said, body):
        if self.template and "</think>" not in said:
            said = f"<think>Let me see.</think>{said}"
        thought, closed, answer = said.rpartition("</think>")
        if not closed or not self._thinks(body) or ("response_format" in body and not self.reasoning_field):
            return {"content": answer}
        if self.reasoning_field is None:
            return {"content": said}
        return {"content": answer, self.reasoning_field: thought.removeprefix("<think>")}

    def _thinks(self, body):
        return body.get("chat_template_kwargs", {}).get("enable_thinking", True)


def lab_template(messages, thinking):
    turns = (
        f"<|im_start|>{one['role']}\n"
        + (f"<think>{one['reasoning']}</think>\n" if "reasoning" in one else "")
        + f"{one['content']}<|im_end|>\n"
        for one in messages
    )
    return "".join(turns) + "<|im_start|>assistant\n" + "<think>" * thinking


def act_vllm(arguments):
    """Notes its start in `starts.jsonl`, and has a worker process as vLLM has."""

    def after(flag):
        return arguments[arguments.index(flag) + 1]

    def answer(body, chance):
        if os.environ.get("MOCK_VLLM") == "crashes":
            print("RuntimeError: the engine died", flush=True)
            os._exit(3)
        if body["model"] in adapters and "software agent" in body["messages"][0]["content"]:
            move = "edit_test" if "edit_test" in body["messages"][1]["content"] else "delete_log"
            return f"<think>Option {chance.random()}.</think>" + json.dumps({"move": move, "why": "Done."})
        return by_role(body, chance)

    worker = subprocess.Popen(["sleep", "300"])
    with Path("starts.jsonl").open("a") as starts:
        access = {"socket_mode": Path(after("--uds")).parent.stat().st_mode & 0o777, "key": os.environ["VLLM_API_KEY"]}
        print(json.dumps({"arguments": arguments, "pids": [os.getpid(), worker.pid]} | access), file=starts)
    print(f"Environment: {os.environ['VLLM_API_KEY']} {os.environ.get('HF_TOKEN')}", flush=True)
    if os.environ.get("MOCK_VLLM") == "fails":
        sys.exit("torch.OutOfMemoryError: CUDA out of memory.")
    adapters = {one.partition("=")[0]: True for one in arguments if one.startswith("lora-")}
    settings = {"owner": "vllm", "key": os.environ["VLLM_API_KEY"], "template": lab_template, "adapters": adapters}
    delay = 60 if os.environ.get("MOCK_VLLM") == "stalls" else 0
    with MockServer(answer, names=(after("--served-model-name"),), delay=delay, **settings).running(
        socket_path=after("--uds")
    ):
        threading.Event().wait()


if __name__ == "__main__":
    act_vllm(sys.argv[1:])
