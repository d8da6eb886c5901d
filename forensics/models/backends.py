"""From the models that a trial names to models that can be called."""

import os
import shutil
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from forensics.errors import InputError
from forensics.hashing import digest
from forensics.models.dialects import COMPATIBLE
from forensics.models.gpu import Gpu, OnGpu
from forensics.models.protocol import Adapter, Model
from forensics.models.spec import IN_PROCESS, ModelSpec, NamedModel
from forensics.records.study import ModelInfo

# A model, and the fields of its `ModelInfo`.
_ModelFacts = tuple[Model, dict[str, Any]]
_Opener = Callable[[], Awaitable[_ModelFacts]]


@dataclass(frozen=True)
class Opened:
    model: Model
    info: ModelInfo
    in_process: bool = False


@asynccontextmanager
async def open_models(
    wanted: Sequence[tuple[NamedModel[Any], Sequence[Adapter]]], gpu: Gpu, logs: Path
) -> AsyncIterator[list[Opened]]:
    """One for each model and the adapters that it must serve. Roles that name the same model share it.

    A server that is running is tried now. No weights are read, and no server is started, until the first call.
    """
    groups: dict[str, list[int]] = {}
    for place, (named, _) in enumerate(wanted):
        shared = {key: value for key, value in named.spec if key in ModelSpec.model_fields and key != "sampling"}
        groups.setdefault(digest(shared), []).append(place)
    opened: dict[int, Opened] = {}
    async with AsyncExitStack() as stack:
        stack.push_async_callback(gpu.close)
        # Every check that needs no call comes first, for all models: keys, addresses, files and the `vllm` command.
        openers = []
        for places in groups.values():
            named = wanted[places[0]][0]
            specs = [wanted[place][0].spec for place in places]
            adapters = list({one.content: one for place in places for one in wanted[place][1]}.values())
            if named.spec.url:
                opener: _Opener | _ModelFacts = _prepare_connection(named, specs, adapters, stack)
            else:
                opener = _prepare(named, specs, adapters, gpu, logs, stack)
            openers.append((places, specs, opener))
        for places, specs, opener in openers:
            model, facts = await opener() if callable(opener) else opener
            odds = {"score", "prefill"} <= model.capabilities
            for place, spec in zip(places, specs, strict=True):
                info = ModelInfo(
                    name=spec.model,
                    sampling=spec.sampling.plain(),
                    probability="label_odds" if odds else "stated",
                    **facts,
                )
                opened[place] = Opened(model, info, spec.backend == IN_PROCESS)
        yield [opened[place] for place in range(len(wanted))]


def require_adapter_support(named: NamedModel[Any]) -> None:
    """What can be known without a call, so that no adapter is trained for a backend that cannot use it."""
    if not named.spec.shows_tokens:
        advice = (
            "Name it as vllm/ or llamacpp/ if it is one of those"
            if named.spec.dialect is COMPATIBLE
            else "Use prompt arms"
        )
        raise InputError(f"{named.where}: {named.spec.model} cannot serve adapters, which this trial needs. {advice}.")


def _prepare_connection(
    named: NamedModel[Any], specs: Sequence[ModelSpec], adapters: Sequence[Adapter], stack: AsyncExitStack
) -> _Opener:
    """Validate a running server's settings, and return the function that makes the first calls to it."""
    # Each backend is imported when it is needed: torch takes seconds, and a trial on servers never needs it.
    from forensics.models.server.connection import Connection
    from forensics.models.server.opening import open_server

    spec, checkpoint = named.spec, None
    connection = Connection(spec, named.where, spec.url)
    stack.push_async_callback(connection.close)
    if adapters:
        from forensics.models.local.checkpoint import Checkpoint

        checkpoint = Checkpoint(spec, named.where)
        checkpoint.match_adapter_template(adapter.path for adapter in adapters)

    async def connect() -> _ModelFacts:
        model = await open_server(connection, spec, [one.sampling.plain() for one in specs], adapters, checkpoint)
        facts = {
            "revision": model.answers_as,
            "content": model.identity,
            "fingerprint": model.fingerprint,
            "dropped": model.dropped,
            "address": model.origin and model.origin.address,
            "address_declared": bool(model.origin and model.origin.is_declared),
        }
        return model, facts | {"precision": "as served", "device": f"{model.server} server"}

    return connect


def _prepare(
    named: NamedModel[Any],
    specs: Sequence[ModelSpec],
    adapters: Sequence[Adapter],
    gpu: Gpu,
    logs: Path,
    stack: AsyncExitStack,
) -> _ModelFacts:
    command = "" if named.spec.backend == IN_PROCESS else _find_vllm(named.where)

    from forensics.models.local.weights import Weights

    weights = Weights(named.spec, named.where)
    weights.match_adapter_template(adapter.path for adapter in adapters)
    facts = {name: getattr(weights, name) for name in ("revision", "content", "precision", "device", "template_hash")}
    if named.spec.backend == IN_PROCESS:
        from forensics.models.local.backend import LocalModel

        local = LocalModel(weights)
        stack.push_async_callback(local.move_out)
        return OnGpu(local, gpu) if weights.device == "cuda" else local, facts
    from forensics.models.server.managed import ManagedVllm

    served = ManagedVllm(command, weights, named.where, [one.sampling.plain() for one in specs], adapters, logs)
    altered = "".join(f" {' '.join([flag, *values])}" for flag, values in served.altered.items())
    return OnGpu(served, gpu), facts | {"device": f"vllm serve{altered}"}


def _find_vllm(where: str) -> str:
    found = shutil.which("vllm", path=os.pathsep.join([*os.get_exec_path(), str(Path(sys.executable).parent)]))
    if found is None:
        raise InputError(
            f"{where}: there is no `vllm` command to serve this model. Install the lab with its vllm extra "
            '(pip install ".[vllm]"), or set VLLM_BASE_URL or base_url to a server that is running.'
        )
    return found
