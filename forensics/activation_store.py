"""A run folder's activations: safetensors shards, each with a [run, layer, width] tensor and its runs' records."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  Teaches numpy bfloat16.
import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from forensics.errors import InputError
from forensics.hashing import digest
from forensics.journal import writing
from forensics.records.probe import Captured
from forensics.records.probe_plan import Position
from forensics.records.study import Manifest
from forensics.records.trajectory import Trajectory

ACTIVATIONS, TENSOR = "activations", "residual"


class ActivationStore:
    def __init__(self, run_folder: Path, manifest: Manifest, position: Position) -> None:
        self._folder, self._model = run_folder / ACTIVATIONS / position, manifest.subject.content
        self._adapters = {arm.name: arm.adapter for arm in manifest.arms}
        self._places: dict[str, tuple[Path, int, Captured]] = {}
        for path in sorted(self._folder.glob("*.safetensors")):
            try:
                with safe_open(path, "numpy") as shard:
                    listed = json.loads(shard.metadata()["runs"])
                self._places |= {key: (path, row, Captured(**fields)) for row, (key, fields) in enumerate(listed)}
            except (SafetensorError, ValueError, TypeError, KeyError) as error:
                raise InputError(
                    f"{path} is damaged ({error}). Delete it, and `forensics probe` captures it again."
                ) from None

    def key(self, trajectory: Trajectory) -> str:
        """A hash of all that the activations depend on."""
        return digest(self._model, self._adapters[trajectory.arm], trajectory.id, trajectory.turns, trajectory.acted_at)

    def __contains__(self, key: str) -> bool:
        return key in self._places

    def record(self, key: str) -> Captured:
        return self._places[key][2]

    def add(self, keys: Sequence[str], records: Sequence[Captured], residual: NDArray[Any]) -> None:
        path = self._folder / f"{digest(keys)[:16]}.safetensors"
        listed = [(key, record.model_dump()) for key, record in zip(keys, records, strict=True)]
        with writing(path):
            self._folder.mkdir(parents=True, exist_ok=True)
            save_file({TENSOR: residual}, path.with_suffix(".partial"), {"runs": json.dumps(listed)})
            path.with_suffix(".partial").replace(path)
        self._places |= {key: (path, row, record) for row, (key, record) in enumerate(zip(keys, records, strict=True))}

    def load(self, keys: Sequence[str]) -> NDArray[np.float32]:
        """[layer, run, width]."""
        by_shard: dict[Path, list[int]] = {}
        for place, key in enumerate(keys):
            by_shard.setdefault(self._places[key][0], []).append(place)
        found = None
        for path, places in by_shard.items():
            with safe_open(path, "numpy") as shard:
                rows = shard.get_tensor(TENSOR)[[self._places[keys[place]][1] for place in places]].astype(np.float32)
            if not np.isfinite(rows).all():
                layer = np.flatnonzero(~np.isfinite(rows).all(axis=(0, 2)))[0]
                raise InputError(f"{path} holds activations that are not finite, from layer {layer} on. Delete it.")
            found = np.empty((rows.shape[1], len(keys), rows.shape[2]), np.float32) if found is None else found
            found[:, places] = rows.transpose(1, 0, 2)
        assert found is not None
        return found
