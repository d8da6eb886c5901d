"""Work below the level of chat, for the servers that show their template and tokenizer: vLLM and llama.cpp."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Any

from forensics.errors import RunError
from forensics.models.chat_format import Rendered, continued
from forensics.models.chat_templates import THINK_TAGS
from forensics.models.concurrency import gather
from forensics.models.protocol import Request, split_continuations
from forensics.models.server.connection import Body, Connection
from forensics.models.server.requests import Wording
from forensics.records.chat import Sampling, Usage


class TokenRoutes:
    def __init__(self, connection: Connection, wording: Wording) -> None:
        self._connection, self._wording = connection, wording
        self._is_vllm = wording.dialect.name == "vllm"
        self.delimiters = THINK_TAGS

    async def render(self, request: Request) -> Rendered:
        """The server's own prompt, gone on with the request's prefill."""
        conversation = self._wording.conversation(request)
        if self._is_vllm:
            tokens = await self._post("tokenize", conversation, "tokens")
            prompt = await self.decode(tokens)
        else:
            prompt = await self._post("apply-template", conversation, "prompt")
        return continued(prompt, request.prefill, request.sampling.thinking, self._wording.as_text, self.delimiters)

    async def decode(self, token_ids: Sequence[int]) -> str:
        """Return the text of `token_ids` on a vLLM server, special tokens included."""
        return str(await self._post("detokenize", {"model": self._wording.name, "tokens": list(token_ids)}, "prompt"))

    async def encode(self, text: str) -> list[int]:
        # vLLM's rendered prompt already has any start token, and llama.cpp's never does.
        body = (
            {"prompt": text, "add_special_tokens": False} if self._is_vllm else {"content": text, "add_special": True}
        )
        return list(await self._post("tokenize", {"model": self._wording.name} | body, "tokens"))

    async def score(self, request: Request, continuations: Sequence[str], route: Body) -> tuple[list[float], Usage]:
        """One call for each token, which the prefix cache makes cheap.

        Asking for a prompt's log-probabilities would skip that cache, and needs gigabytes for a long prompt's logits.
        """
        text = (await self.render(request)).prompt
        alone, *wholes = await gather(*(self.encode(text + ending) for ending in ("", *continuations)))
        prompt, endings = split_continuations(alone, wholes)
        steps: dict[tuple[int, ...], float] = {}
        usage = Usage(prompt_tokens=len(prompt))
        for ending in endings:
            for path in (tuple(ending[:end]) for end in range(1, len(ending) + 1)):
                if path not in steps:
                    steps[path] = await self._forced([*prompt, *path[:-1]], path[-1], route)
        totals = [sum(steps[tuple(ending[: end + 1])] for end in range(len(ending))) for ending in endings]
        return totals, usage + Usage(completion_tokens=len(steps))

    async def _forced(self, prompt: list[int], token: int, route: Body) -> float:
        """Both servers report the probability that a token had before the bias."""
        body = {"model": self._wording.name, "prompt": prompt, "logprobs": 1, "logit_bias": {str(token): 100}}
        body |= self._wording.settings(Sampling(temperature=0, max_tokens=1), 0) | {"return_token_ids": self._is_vllm}
        chosen, value = await self._connection.call("/completions", body | route, _first_token)
        if chosen != token:
            raise RunError(f"{self._connection.where}: the server ignores logit_bias, so it cannot score a text.")
        return value

    async def _post(self, route: str, body: Body, field: str) -> Any:
        return await self._connection.call(f"{self._connection.root}/{route}", body, itemgetter(field))


def _first_token(response: Body) -> tuple[int, float]:
    [choice] = response["choices"]
    if "content" in choice["logprobs"]:
        return choice["logprobs"]["content"][0]["id"], float(choice["logprobs"]["content"][0]["logprob"])
    return choice["token_ids"][0], float(choice["logprobs"]["token_logprobs"][0])
