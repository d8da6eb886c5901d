"""Content hashes, and the random streams that follow from them."""

import hashlib
import json
import random
from collections.abc import Iterable
from pathlib import Path

from pydantic import BaseModel


def digest(*parts: object) -> str:
    """A 128-bit hash of JSON-like values. Fields at their default are left out, so a new field moves no key."""
    text = json.dumps(parts, default=_fields, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def digest_files(paths: Iterable[Path]) -> str:
    """A hash of the files' names and bytes, wherever they lie."""
    hashes = []
    for path in sorted(paths):
        with path.open("rb") as file:
            hashes.append((path.name, hashlib.file_digest(file, "sha256").hexdigest()))
    return digest(hashes)


def seeded(*parts: object) -> random.Random:
    """A random stream that depends on these values alone, never on the order of work."""
    return random.Random(digest(*parts))


def _fields(value: BaseModel) -> dict[str, object]:
    return value.model_dump(exclude_defaults=True)
