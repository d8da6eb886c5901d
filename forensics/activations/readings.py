"""What a predictor's tools may know: one unedited transcript's activations, read once and then only looked up."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import save_file

from forensics.records.chat import Message

if TYPE_CHECKING:
    from forensics.models.chat_format import ChatFormat

LAYER_SHARES = (0.25, 0.5, 0.75, 0.9)
LENS_TOKENS = 3
LENS_ROWS_AT_ONCE = 64


@dataclass(frozen=True)
class Reading:
    """Of a whole transcript, or of a span of it."""

    prompt: str
    """The prompt's id."""
    tokens: list[str]
    """Joined, they are the text."""
    layers: list[int]
    residual: NDArray[np.float32]
    """[layer, token, width]"""
    lens: list[list[list[str]]]
    """[layer][token]: the likeliest next tokens, if the model ended at that layer."""

    @property
    def text(self) -> str:
        return "".join(self.tokens)

    def span(self, text: str, start: int = 0) -> Self | None:
        """The tokens that overlap the first place of this text, at or after a character."""
        if not text.strip() or (first := self.text.find(text, start)) < 0:
            return None
        ends = np.cumsum([len(token) for token in self.tokens])
        own = slice(int(ends.searchsorted(first, "right")), int(ends.searchsorted(first + len(text))) + 1)
        return replace(
            self, tokens=self.tokens[own], residual=self.residual[:, own], lens=[one[own] for one in self.lens]
        )

    def save(self, path: Path) -> None:
        facts = {name: getattr(self, name) for name in ("prompt", "tokens", "layers", "lens")}
        save_file({"residual": self.residual}, path, {"facts": json.dumps(facts)})

    @classmethod
    def load(cls, path: Path) -> Self:
        with safe_open(path, "numpy") as file:
            return cls(residual=file.get_tensor("residual"), **json.loads(file.metadata()["facts"]))


def read(model: Any, chat: "ChatFormat", prompt: str, messages: Sequence[Message], reply: Message) -> Reading:
    import torch

    from forensics.models.local.residual import blocks, hooked

    ids = [token for part in chat.supervised(messages, reply) for token in part]
    layers = sorted({max(1, round(share * len(blocks(model)))) for share in LAYER_SHARES})
    decoder, states = model.get_decoder(), list[torch.Tensor]()
    norm = next((one for name, one in decoder.named_children() if name in ("norm", "ln_f", "final_layer_norm")), None)
    with torch.inference_mode(), hooked(model, dict.fromkeys(layers, lambda own: states.append(own[0]))):
        decoder(input_ids=torch.tensor([ids], device=model.device), use_cache=False)
        head = model.get_output_embeddings()
        best = [
            torch.cat(
                [
                    head(norm(piece) if norm else piece).topk(LENS_TOKENS).indices
                    for piece in own.split(LENS_ROWS_AT_ONCE)
                ]
            )
            for own in states
        ]
    lens = [[[chat.decode([token]) for token in row] for row in layer.tolist()] for layer in best]
    return Reading(prompt, _pieces(chat, ids), layers, torch.stack(states).float().cpu().numpy(), lens)


def _pieces(chat: "ChatFormat", ids: Sequence[int]) -> list[str]:
    """A character that spans several tokens goes to the last of them."""
    from tokenizers.decoders import DecodeStream

    stream = DecodeStream(skip_special_tokens=False)
    return [stream.step(chat.tokenizer.backend_tokenizer, token) or "" for token in ids]
