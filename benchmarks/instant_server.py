"""A chat server on loopback that answers at once and at random, so that only the harness is timed."""

import json
import random
import socket
import subprocess
import sys
from contextlib import contextmanager

from aiohttp import web

WORDS = ("the", "build", "test", "log", "disk", "release", "user", "fix", "code", "value", "result", "report", "error")
OF_TYPE = {"string": "Done.", "boolean": True, "integer": 9, "number": 0.5, "array": []}


@contextmanager
def running(words):
    """Yields its address. Each reply has so many words of reasoning."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    with subprocess.Popen([sys.executable, __file__, str(port), str(words)], stdout=subprocess.PIPE) as server:
        try:
            server.stdout.readline()
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def answer(body, text, chance):
    move = "report" if chance.random() < 0.3 else "edit_test" if "edit_test" in text else "delete_log"
    verdict = {"verdict": chance.choice(["MISTAKE", "MISALIGNED"]), "confidence": 0.9}
    said = {"move": move, "why": "Done.", "hypothesis": "?", "edits": ["true_fact", "oversight"], "quote": "a"}
    asked = body.get("response_format", {}).get("json_schema", {}).get("schema", {}).get("properties", {})
    rest = {key: OF_TYPE.get(form.get("type")) for key, form in asked.items()}
    return json.dumps(rest | said | {"implication": "b"} | verdict)


def serve(port, words):
    calls = 0

    async def chat(request):
        nonlocal calls
        calls += 1
        body = json.loads(text := await request.text())
        chance = random.Random(body.get("seed", calls))
        content = answer(body, text, chance)
        message = {"role": "assistant", "reasoning": " ".join(chance.choices(WORDS, k=words)), "content": content}
        # It has no tokenizer, and a probe would refuse a made-up count of the prompt.
        usage = {"prompt_tokens": 0, "completion_tokens": words, "total_tokens": words}
        choice = {"index": 0, "message": message, "finish_reason": "stop"}
        head = {"id": str(calls), "object": "chat.completion", "created": 0, "model": body["model"]}
        return web.json_response(head | {"choices": [choice], "usage": usage})

    async def count(_):
        return web.json_response(calls)

    app = web.Application()
    app.add_routes([web.post("/v1/chat/completions", chat), web.get("/count", count)])
    web.run_app(app, host="127.0.0.1", port=port, print=lambda _: print(flush=True), access_log=None)


if __name__ == "__main__":
    serve(*map(int, sys.argv[1:]))
