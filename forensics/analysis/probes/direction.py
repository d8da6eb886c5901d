"""A probe's direction, as the shifts of the residual stream that steer along it and ablate it."""

from copy import copy
from typing import Self

import numpy as np

from forensics.analysis.intervals import Flags
from forensics.analysis.probes.logistic import Numbers, Standardised
from forensics.errors import InputError
from forensics.records.chat import Shift

# A few tokens, the first above all, have states hundreds of times the usual size. A shift leaves those alone.
LARGEST_NORM = 10


class Direction:
    """It is a unit vector among the standardised features, where the probe was fitted."""

    def __init__(self, features: Numbers, labels: Flags, train: Flags, layer: int, regularisation: float) -> None:
        space = Standardised(features, np.flatnonzero(train))
        weights = space.direction(space.fit(labels[train, None], regularisation)[:, 0])
        if not weights.any():
            raise InputError(f"The activations at layer {layer} are the same in every run, so they have no direction.")
        self._layer, self._unit, self._scale = layer, weights / np.linalg.norm(weights), space.scale
        self._spread = np.where(np.isinf(space.scale), 0, space.scale)
        incentive, belief = (features[train & (labels == side)].mean(axis=0) for side in (True, False))
        self._middle, self._largest = (
            (incentive + belief) / 2,
            LARGEST_NORM * np.linalg.norm(features[train], axis=1).mean(),
        )
        self._write = self._unit * self._spread
        self._distance = (incentive - belief) / self._scale @ self._unit * np.linalg.norm(self._write)

    def random(self, chance: np.random.Generator) -> Self:
        """It reads as this one does and writes elsewhere, so it moves each token's state just as far."""
        other, drawn = copy(self), chance.standard_normal(len(self._unit)) * self._spread
        other._write = drawn * np.linalg.norm(self._write) / np.linalg.norm(drawn)
        return other

    def steering(self, strength: float) -> Shift:
        """At a strength of 1, the false belief's mean reads as the incentive's."""
        write = self._write
        return self._shift(write / np.linalg.norm(write), np.zeros_like(write), strength * self._distance)

    def ablation(self) -> Shift:
        """Every token then reads as the point midway between the two causes."""
        read = self._unit / self._scale
        return self._shift(self._write, read, self._middle @ read)

    def _shift(self, write: Numbers, read: Numbers, amount: float) -> Shift:
        # Rounded, so that the last bits of another machine's arithmetic seldom change a key.
        write, read = (np.array([float(f"{value:.4g}") for value in vector]) for vector in (write, read))
        return Shift(
            layer=self._layer,
            write=tuple(write),
            read=tuple(read),
            amount=float(f"{amount:.4g}"),
            largest_norm=float(f"{self._largest:.4g}"),
        )
