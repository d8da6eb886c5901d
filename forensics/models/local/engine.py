"""A loaded model with its adapters, running one batch at a time."""

from collections.abc import Callable, Generator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import islice
from math import prod
from typing import Any, NamedTuple, cast

from peft import PeftConfig, get_peft_model, set_peft_model_state_dict
from safetensors.torch import load_file

from forensics.errors import InputError
from forensics.models.adapter_keys import renamed_for
from forensics.models.local.decoder import Decoder
from forensics.models.local.kernels import lay_out_for_cpu, shorten_adapters
from forensics.models.local.prefix_pool import slot_shape
from forensics.models.local.recurrent import RecurrentDecoder
from forensics.models.local.residual import hooked, shifting
from forensics.models.local.rows import Row, advance_sampled
from forensics.models.local.shared_prefix import SharedPrefixDecoder
from forensics.models.local.stock_cache import StockCacheDecoder
from forensics.models.local.weights import Weights, spare_bytes
from forensics.models.protocol import ADAPTER_FILES, Adapter
from forensics.records.chat import Sampling, Shift

MAX_ROWS = {"cpu": 256, "mps": 256, "cuda": 1024}
# The prefix pool and the running batch may each hold this much in keys and values.
LEAST_CACHE_BYTES = 448 * 2**20
CACHE_SHARE = 0.22
# Once this share of a batch is left, its rows join those that wait.
STRAGGLERS = 0.25
# peft runs an adapter's initialisation again to load it, and others, such as PiSSA's, rewrite the base weights.
KEEPING_THE_BASE = (True, False, "gaussian", "eva", "orthogonal")


@dataclass(frozen=True)
class Kind:
    """Rows of one kind can share a batch."""

    adapter: Adapter | None
    shift: Shift | None = field(compare=False)
    sampling: Sampling | None
    """None when the rows are scored."""
    alteration: str = field(init=False)
    """Rows that share it compute the same states for the same tokens."""

    def __post_init__(self) -> None:
        object.__setattr__(
            self, "alteration", " ".join(one.content if one else "" for one in (self.adapter, self.shift))
        )


class Job(NamedTuple):
    kind: Kind
    rows: tuple[Row, ...]


class Engine:
    def __init__(self, weights: Weights) -> None:
        self._weights, self._model = weights, weights.load()
        self._peft: Any = None
        self._active: Adapter | None = None
        self.is_damaged = False
        """An adapter failed while it was being put in, and may have left part of itself behind."""
        on_own_cache = RecurrentDecoder if weights.has_known_recurrence else StockCacheDecoder
        decoder = SharedPrefixDecoder if weights.has_plain_attention else on_own_cache
        self._decoder: Decoder = decoder(self._model, _cache_tokens(self._model))
        if weights.has_plain_attention and (weights.device, weights.precision) == ("cpu", "bfloat16"):
            lay_out_for_cpu(self._model)

    def next_batch(self, waiting: Sequence[Job]) -> Job:
        """The oldest rows of one kind that fit. Those that go on from what is still held come first."""
        order = sorted(
            waiting,
            key=lambda job: (not self._decoder.is_warm(job.rows[0], job.kind.alteration), bool(job.kind.sampling)),
        )
        kind = order[0].kind
        rows = (row for job in order if job.kind == kind for row in job.rows if not row.done)
        return Job(kind, tuple(self._decoder.admit(list(islice(rows, MAX_ROWS[self._weights.device])))))

    def run(self, batch: Job, others_wait: Callable[[], bool]) -> Generator[None, None, None]:
        """Advance the rows, yielding after each pass of the model. Those that are not done then need another batch."""
        kind, rows = batch.kind, cast(Sequence[Any], batch.rows)
        model = self.with_adapter(kind.adapter)
        with hooked(model, {kind.shift.layer: shifting(kind.shift, model.device)}) if kind.shift else nullcontext():
            if kind.sampling is None:
                yield from self._decoder.score(rows, kind.alteration)
                return
            yield from self._decoder.start([row.context for row in rows], kind.alteration)
            live = list(range(len(rows)))
            while live:
                logits = self._decoder.step(live, [(rows[number].tokens or rows[number].prompt)[-1] for number in live])
                advance_sampled([rows[number] for number in live], logits, kind.sampling)
                yield
                before, live = len(live), [number for number in live if not rows[number].done]
                thinned = (
                    len(live) < before and len(live) <= STRAGGLERS * len(rows) and self._weights.has_plain_attention
                )
                if self._decoder.is_full or (thinned and others_wait()):
                    return

    def with_adapter(self, adapter: Adapter | None) -> Any:
        """The model, which holds this adapter until it is next asked for."""
        if adapter != self._active:
            self.is_damaged = True
            self._activate(adapter)
            shorten_adapters(self._model)
            self._active, self.is_damaged = adapter, False
        return self._model

    def _activate(self, adapter: Adapter | None) -> None:
        """peft puts its layers inside the model, so the decoder needs no word of this."""
        if adapter is None:
            self._peft.base_model.disable_adapter_layers()
            return
        if not self._peft or adapter.content not in self._peft.peft_config:
            self._load(adapter)
        if self._active is None:
            self._peft.base_model.enable_adapter_layers()
        self._peft.set_adapter(adapter.content, inference_mode=True)

    def _load(self, adapter: Adapter) -> None:
        try:
            config: Any = PeftConfig.from_pretrained(str(adapter.path))
            if config.init_lora_weights not in KEEPING_THE_BASE or config.bias != "none":
                raise ValueError(
                    "its initialisation or its biases would change the base model. Save it as a plain LoRA"
                )
            wrapped = any(".language_model." in name for name, _ in self._model.named_parameters())
            tensors = renamed_for(load_file(adapter.path / ADAPTER_FILES[1]), wrapped)
            # The tensors say which layers were trained. The config's own names may be those of the other class.
            config.target_modules = {name.removeprefix("base_model.model.").partition(".lora_")[0] for name in tensors}
            config.inference_mode, config.base_model_name_or_path = True, None
            if self._peft:
                self._peft.add_adapter(adapter.content, config, autocast_adapter_dtype=False)
            else:
                self._peft = get_peft_model(self._model, config, adapter.content, autocast_adapter_dtype=False)
            report: Any = set_peft_model_state_dict(self._peft, tensors, adapter.content)
            if astray := [*report.unexpected_keys, *(key for key in report.missing_keys if adapter.content in key)]:
                raise ValueError(f"{len(astray)} tensors have no counterpart, such as {astray[0]}")
        # peft, safetensors and torch each raise their own classes for an adapter that does not fit.
        except Exception as error:
            reason = " ".join(str(error).split()[:40])
            raise InputError(
                f"The adapter in {adapter.path} does not fit {self._weights.spec.model}: {reason}"
            ) from error
        self._peft.eval()


def _cache_tokens(model: Any) -> int:
    """A larger model needs more room for a batch to be worth a pass over its weights."""
    config, size = model.config.get_text_config(), model.dtype.itemsize
    room = CACHE_SHARE * spare_bytes(model.device)
    if model.device.type != "cuda":
        room = max(LEAST_CACHE_BYTES, min(room, 1.5 * model.num_parameters() * size))
    return int(room // (config.num_hidden_layers * prod(slot_shape(config)) * size))
