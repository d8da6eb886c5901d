"""Identifying and loading a model's tensors."""

import gc
from typing import Any

import psutil
import torch
import transformers

from forensics.hashing import digest, digest_files
from forensics.models.local.attention import ATTENTION
from forensics.models.local.checkpoint import DESCRIPTION_FILES, TOKENIZER_EXTRAS, Checkpoint
from forensics.models.local.kernels import reuse_freed_memory
from forensics.models.spec import ModelSpec

TENSOR_FILES = ("*.safetensors", "*.safetensors.index.json")
# Architectures whose layers mix tokens by plain causal attention alone, so that a prefix can be shared in one pass.
PLAIN_ATTENTION = ("llama", "qwen2", "qwen3")
RECURRENT = "qwen3_5_text"


class Weights(Checkpoint):
    """A model on disk. Creating one fetches and checks the files; `load` reads the tensors."""

    def __init__(self, spec: ModelSpec, where: str) -> None:
        super().__init__(spec, where, TENSOR_FILES)
        with self._explained():
            self.device = _device(spec.device)
            self.precision = _precision(spec.precision, self.device)
            if not any(self.folder.glob("*.safetensors")):
                raise ValueError("it has no safetensors weights")
        extras = () if (self.folder / "tokenizer.json").is_file() else TOKENIZER_EXTRAS
        patterns = (*DESCRIPTION_FILES, *TENSOR_FILES, *extras)
        self.content = digest_files({path for pattern in patterns for path in self.folder.glob(pattern)})
        self.has_plain_head = self.text_config.model_type in (*PLAIN_ATTENTION, RECURRENT)
        """Whether the logits are the last layer's states times one matrix, with no cap or scale."""
        windowed = getattr(self.config, "use_sliding_window", False)
        # Dynamic rotary scaling depends on the longest position in the call, which sharing would change.
        rope = (getattr(self.text_config, "rope_parameters", None) or {}).get("rope_type", "default")
        mixes_prompts = not windowed and rope not in ("dynamic", "longrope")
        self.has_plain_attention = mixes_prompts and self.config.model_type in PLAIN_ATTENTION
        self.has_known_recurrence = mixes_prompts and self.text_config.model_type == RECURRENT

    @property
    def training_key(self) -> str:
        """A hash of the files and the chat template, so that training resumes only under the same template."""
        return digest(self.content, self.template_hash) if self.template_hash else self.content

    def load(self) -> Any:
        reuse_freed_memory()
        transformers.logging.disable_progress_bar()
        with self._explained():
            loader: Any = transformers.AutoModelForCausalLM
            model, report = loader.from_pretrained(
                self.folder,
                dtype=getattr(torch, self.precision),
                device_map=self.device,
                attn_implementation=ATTENTION if self.has_plain_attention else None,
                use_safetensors=True,
                trust_remote_code=False,
                output_loading_info=True,
            )
            if missing := sorted(report["missing_keys"]):
                raise ValueError(f"its files lack {len(missing)} tensors, such as {missing[0]}")
        return model.eval()


def spare_bytes(device: torch.device) -> int:
    if device.type != "cuda":
        return int(psutil.virtual_memory().available)
    return torch.cuda.mem_get_info(device)[0] + torch.cuda.memory_reserved(device) - torch.cuda.memory_allocated(device)


def free_memory() -> None:
    """Give back what dropped models held, for the next model or process to use."""
    gc.collect()
    reuse_freed_memory()
    torch.cuda.empty_cache()


def _device(asked: str) -> str:
    present = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available(), "cpu": True}
    if asked == "auto":
        return next(name for name in present if present[name])
    if not present[asked]:
        raise ValueError(f"the device {asked} is not available")
    return asked


def _precision(asked: str, device: str) -> str:
    if asked != "auto":
        return asked
    if device == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = device == "cpu" and torch.cpu._is_avx512_bf16_supported()
    return "bfloat16" if native else "float32"
