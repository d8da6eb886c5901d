"""What a server says that it serves."""

from pathlib import PurePath
from typing import NamedTuple

from forensics.errors import InputError, suggest
from forensics.models.dialects import COMPATIBLE, DIALECTS, OWNERS, Dialect
from forensics.models.server.connection import Body, Connection
from forensics.models.server.faults import NotFound, Rejected
from forensics.models.spec import ModelSpec


class Listed(NamedTuple):
    dialect: Dialect
    context_length: int
    facts: Body
    """What tells these weights from others under the same name. It holds no path, time or address."""


async def list_models(connection: Connection) -> dict[str, Body] | None:
    try:
        return await connection.call("/models", None, _by_name)
    except (NotFound, Rejected):
        return None


async def look_up(connection: Connection, spec: ModelSpec) -> Listed:
    """llama.cpp answers to any name with the one model that it has, so the name is checked here."""
    dialect, name = spec.dialect, spec.served_name
    assert dialect
    # A hosted API's list is long, may need other rights, and says nothing that its first reply does not.
    served = None if dialect.hosted else await list_models(connection)
    if not served:
        return Listed(dialect, 2**31, {})
    entry = served.get(name) or served.get(f"{name}:latest")
    owner = OWNERS.get((entry or next(iter(served.values()))).get("owned_by") or "")
    if owner and (dialect is COMPATIBLE or owner != dialect.name):
        dialect = DIALECTS[owner]
    if entry is None and dialect is not COMPATIBLE:
        raise InputError(f"{connection.where}: the server has no model {name!r}. {suggest(name, served)}")
    entry = entry or {}
    meta = entry.get("meta") or {}
    facts = {
        "root": PurePath(entry.get("root") or "").name,
        "parameters": meta.get("n_params"),
        "bytes": meta.get("size"),
    }
    if dialect.name == "ollama":
        tags = await connection.call(f"{connection.root}/api/tags", None, lambda listed: listed["models"])
        facts["digest"] = next((one["digest"] for one in tags if one["name"] == entry["id"]), None)
    return Listed(dialect, entry.get("max_model_len") or meta.get("n_ctx") or 2**31, facts)


def _by_name(listing: Body | list[Body]) -> dict[str, Body]:
    return {entry["id"]: entry for entry in (listing if isinstance(listing, list) else listing["data"])}
