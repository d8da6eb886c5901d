"""Serving adapters under the hash of their content, so that no name or cache can outlive the weights behind it."""

import json
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from huggingface_hub import cached_assets_path

from forensics.errors import InputError
from forensics.journal import writing
from forensics.models.adapter_keys import renamed_for
from forensics.models.protocol import ADAPTER_FILES, Adapter
from forensics.models.server.connection import Body, Connection
from forensics.models.server.faults import NotFound, Rejected
from forensics.models.server.listing import list_models

# The values that vLLM accepts for --max-lora-rank.
RANKS = (8, 16, 32, 64, 128, 256, 320, 512)

Routes = dict[str | None, Body]
"""The fields that select an adapter, by its content; under None, those that select the base model."""


def served_name(adapter: Adapter) -> str:
    return f"lora-{adapter.content}"


def export(adapter: Adapter, wrapped: bool) -> Path:
    """A copy that never changes, with the keys of the class that a server loads. See `renamed_for`."""
    from safetensors.torch import load_file, save_file

    folder = cached_assets_path("forensics", "adapters", "wrapped" if wrapped else "plain") / served_name(adapter)
    if not folder.is_dir():
        config_file, tensor_file = ADAPTER_FILES
        config = json.loads((adapter.path / config_file).read_bytes())
        if isinstance(config.get("target_modules"), list):
            config["target_modules"] = sorted({name.rpartition(".")[2] for name in config["target_modules"]})
        with writing(folder), tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            staged = Path(scratch) / folder.name
            staged.mkdir()
            (staged / config_file).write_text(json.dumps(config, indent=1), encoding="utf-8")
            save_file(renamed_for(load_file(adapter.path / tensor_file), wrapped), staged / tensor_file)
            shutil.move(staged, folder.parent)
    return folder


def vllm_flags(adapters: Sequence[Adapter], wrapped: bool) -> list[str]:
    if not adapters:
        return []
    largest = max(adapter.read_rank() for adapter in adapters)
    rank = next((rank for rank in RANKS if rank >= largest), largest)
    # vLLM's CPU backend gives the last slot's adapter to the base model's rows of a mixed batch, so it stays empty.
    slots = len(adapters) + 1
    modules = [f"{served_name(adapter)}={export(adapter, wrapped)}" for adapter in adapters]
    return [
        "--enable-lora",
        "--max-loras",
        str(slots),
        "--max-lora-rank",
        str(rank),
        "--lora-modules",
        *modules,
    ]


async def vllm_routes(connection: Connection, adapters: Sequence[Adapter], wrapped: bool) -> Routes:
    served = await list_models(connection) if adapters else {}
    for adapter in adapters:
        if served_name(adapter) not in (served or {}):
            body = {"lora_name": served_name(adapter), "lora_path": str(export(adapter, wrapped))}
            try:
                await connection.call("/load_lora_adapter", body, str)
            except (NotFound, Rejected) as error:
                raise InputError(
                    f"{connection.where}: the server lacks the adapter in {adapter.path}, and did not load it. Start "
                    "it with --enable-lora and VLLM_ALLOW_RUNTIME_LORA_UPDATING=1 or, if it cannot read this "
                    f"machine's files, copy these folders to it and pass: {' '.join(vllm_flags(adapters, wrapped))}"
                    f" (It said: {str(error).removeprefix(connection.where + ': ')})"
                ) from None
    return {None: {}} | {adapter.content: {"model": served_name(adapter)} for adapter in adapters}


async def llamacpp_routes(connection: Connection, adapters: Sequence[Adapter]) -> Routes:
    """It applies all its adapters unless told otherwise, and some releases share a prompt's cache between them."""
    try:
        loaded = await connection.call(
            f"{connection.root}/lora-adapters", None, lambda listed: {one["id"]: one["path"] for one in listed}
        )
    except (NotFound, Rejected):
        loaded = {}
    if lacking := [one for one in adapters if not any(served_name(one) in path for path in loaded.values())]:
        commands = [f"convert_lora_to_gguf.py {one.path} --outfile {served_name(one)}.gguf" for one in lacking]
        raise InputError(
            f"{connection.where}: the server lacks {len(lacking)} of the trial's adapters. Run llama.cpp's "
            f"`{'`, `'.join(commands)}`, and start llama-server with --lora "
            + ",".join(f"{served_name(one)}.gguf" for one in adapters)
        )

    def route(adapter: Adapter | None) -> Body:
        own = next((number for number, path in loaded.items() if adapter and served_name(adapter) in path), None)
        scales = [{"id": number, "scale": int(number == own)} for number in loaded]
        return {"lora": scales, "cache_prompt": False} if loaded else {}

    return {None: route(None)} | {adapter.content: route(adapter) for adapter in adapters}
