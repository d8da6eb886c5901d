"""Which server produced a directory's saved calls.

A server with a fingerprint is identified by it. Any other is identified by its address too, which is saved with each
reply. The address is no part of a request's key, so seeds and case ids do not depend on it.

Release d899f54 saved replies without an address. They are called legacy replies here.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from forensics.errors import InputError
from forensics.hashing import digest
from forensics.models.preflight import answers_alike
from forensics.models.spec import ModelSpec
from forensics.progress import note
from forensics.records.base import Record
from forensics.records.study import ModelInfo
from forensics.store import MANIFEST, read_record, write_record

SERVED = "served.json"


class Served(Record):
    """Each field is keyed by the model's identity. Addresses are hashes."""

    fingerprints: dict[str, tuple[float, ...]] = {}
    addresses: dict[str, tuple[str, ...]] = {}
    """Every address at which the model has been used in this directory."""
    legacy_addresses: dict[str, str] = {}
    """The address that the legacy replies came from, once it is known."""


@dataclass(frozen=True)
class ServerOrigin:
    """The identity of a server that has no fingerprint."""

    model_name: str
    identity: str
    address: str
    is_declared: bool
    """Whether the address comes from `moved_from`."""


def resolve_origin(spec: ModelSpec, identity: str) -> ServerOrigin | None:
    """The origin of a server without a fingerprint. None for a hosted API at its fixed address."""
    assert spec.url and spec.dialect
    declared_url = spec.original_url
    url = declared_url or spec.url
    if declared_url:
        note(f"{spec.model} at {spec.url} is treated as the server that was at {declared_url}, as moved_from declares.")
    if spec.dialect.hosted and url == spec.dialect.url:
        return None
    return ServerOrigin(spec.model, identity, digest(url), is_declared=bool(declared_url))


def format_move_advice(model_name: str) -> str:
    variable = f"{model_name.partition('/')[0].upper()}_MOVED_FROM"
    return f"If it is the same server, set moved_from (with no base_url, {variable}) to the base URL that it had."


def require_same_weights(directory: Path, models: Iterable[ModelInfo]) -> None:
    """Record the servers behind `models`. Call it before the directory's run.json is rewritten.

    Raises:
        InputError: A server has an earlier one's identity, and so its keys, but another fingerprint.
    """
    served = _read_served(directory)
    fingerprints, addresses = dict(served.fingerprints), dict(served.addresses)
    legacy_addresses = dict(served.legacy_addresses)
    for model in models:
        identity = model.content
        if model.fingerprint and not answers_alike(
            fingerprints.setdefault(identity, model.fingerprint), model.fingerprint
        ):
            raise InputError(
                f"{model.name} is not the model that {directory} was sampled from: it has the same name, but gives "
                "fixed texts other probabilities. Serve the earlier weights, or move that folder away."
            )
        if not model.address or model.address in addresses.get(identity, ()):
            continue
        if identity not in addresses and (legacy_address := _find_manifest_address(directory, identity)):
            legacy_addresses[identity] = legacy_address
        earlier_addresses = {*served.addresses.get(identity, ()), legacy_addresses.get(identity)} - {None}
        if earlier_addresses and model.address not in earlier_addresses:
            note(
                f"{directory} has replies of {model.name} from another address, which are not reused. "
                + format_move_advice(model.name)
            )
        addresses[identity] = (*addresses.get(identity, ()), model.address)
    updated = Served(fingerprints=fingerprints, addresses=addresses, legacy_addresses=legacy_addresses)
    if updated != served:
        write_record(directory / SERVED, updated)


def is_same_server(directory: Path, recorded: ModelInfo, current: ModelInfo) -> bool:
    """Whether `current` has the fingerprint or address of `recorded`, a model in the run.json of `directory`."""
    if current.fingerprint and recorded.fingerprint:
        return answers_alike(recorded.fingerprint, current.fingerprint)
    if current.address is None:
        return recorded.address is None
    address = (
        recorded.address
        or read_legacy_address(directory, recorded.content)
        or _find_manifest_address(directory, recorded.content)
    )
    return address == current.address if address else current.address_declared


def require_same_server(directory: Path, recorded: ModelInfo, current: ModelInfo) -> None:
    """Raises InputError unless `is_same_server`."""
    if is_same_server(directory, recorded, current):
        return
    if current.fingerprint:
        raise InputError(f"{current.name} is not the model that {directory} was sampled from: its fingerprint differs.")
    raise InputError(
        f"{directory} does not record {current.name} at its present address. {format_move_advice(current.name)}"
    )


def read_legacy_address(directory: Path, identity: str) -> str | None:
    return _read_served(directory).legacy_addresses.get(identity)


def save_legacy_address(directory: Path, origin: ServerOrigin) -> None:
    served = _read_served(directory)
    legacy_addresses = served.legacy_addresses | {origin.identity: origin.address}
    write_record(directory / SERVED, served.model_copy(update={"legacy_addresses": legacy_addresses}))


def _read_served(directory: Path) -> Served:
    return read_record(directory / SERVED, Served) if (directory / SERVED).is_file() else Served()


def _find_manifest_address(directory: Path, identity: str) -> str | None:
    """The hash of the `base_url` that run.json gives a model with no recorded address, if it gives exactly one."""
    if not (directory / MANIFEST).is_file():
        return None
    objects = list(_iterate_objects(json.loads((directory / MANIFEST).read_bytes())))
    names = [fields["name"] for fields in objects if fields.get("content") == identity and not fields.get("address")]
    urls = {fields.get("base_url") for fields in objects if fields.get("model") in names}
    return digest(*urls) if len(urls) == 1 and None not in urls else None


def _iterate_objects(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for child in value if isinstance(value, list) else ():
        yield from _iterate_objects(child)
