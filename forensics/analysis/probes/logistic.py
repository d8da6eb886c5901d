"""Logistic probes for many labellings of the same runs at once.

They are those of scikit-learn's `LogisticRegression(class_weight="balanced")` on standardised features. With an L2
penalty the weights lie in the span of the runs, so the fit has as many unknowns as runs, however wide the model is.
Every labelling then takes its Newton steps in the same few matrix products.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

Numbers = NDArray[np.floating[Any]]

MAX_STEPS, TOLERANCE = 100, 1e-9


class Standardised:
    """Features scaled by the training runs, and the coordinates of any run in their span."""

    def __init__(self, features: Numbers, train: NDArray[np.intp]) -> None:
        own = features[train]
        self.mean, spread = own.mean(axis=0, dtype=np.float64).astype(features.dtype), own.std(axis=0, dtype=np.float64)
        # A feature that never varies in training gets no weight, whatever it does later.
        self.scale = np.where(np.ptp(own, axis=0) > 0, spread, np.inf).astype(features.dtype)
        self.features, self.train = (features - self.mean) / self.scale, train
        products = (self.features @ self.features[train].T).astype(np.float64)
        values, vectors = np.linalg.eigh(products[train])
        kept = values > max(1e-6 * values[-1], 1e-12)
        self._basis = vectors[:, kept] / np.sqrt(values[kept])
        self.coordinates = np.column_stack([products @ self._basis, np.ones(len(features))])

    def fit(self, labels: NDArray[np.bool_], regularisation: float) -> Numbers:
        """From [training run, labelling] to [coordinate, labelling]. `coordinates @` that gives the log-odds."""
        return _newton(self.coordinates[self.train], labels, regularisation)

    def direction(self, weights: Numbers) -> Numbers:
        """One labelling's weights on the standardised features."""
        direction: Numbers = self.features[self.train].T @ (self._basis @ weights[:-1])
        return direction


def _newton(design: Numbers, labels: NDArray[np.bool_], regularisation: float) -> Numbers:
    positives = labels.sum(axis=0)
    shares = len(labels) / (2 * np.where(labels, positives, len(labels) - positives))
    penalty = np.append(np.full(design.shape[1] - 1, regularisation), 0)[:, None]
    signs, squares = np.where(labels, 1.0, -1.0), design**2
    weights, odds = np.zeros((design.shape[1], labels.shape[1])), np.zeros(labels.shape)

    def loss(odds: Numbers, weights: Numbers) -> Numbers:
        value: Numbers = (shares * np.logaddexp(0, -signs * odds)).sum(axis=0) + (penalty * weights**2).sum(axis=0) / 2
        return value

    current = loss(odds, weights)
    for _ in range(MAX_STEPS):
        chances = expit(odds)
        gradient = design.T @ (shares * (chances - labels)) + penalty * weights
        curvature = shares * chances * (1 - chances)
        step = _solve(design, curvature, penalty, squares.T @ curvature + penalty + 1e-12, -gradient)
        promised, moved, size = -(gradient * step).sum(axis=0), design @ step, np.ones(labels.shape[1])
        # A labelling with one class has no optimum. It stops once its loss is as good as nothing.
        if (promised <= TOLERANCE * np.maximum(current, 1e-3)).all():
            break
        while (short := (trial := loss(odds + size * moved, weights + size * step)) > current * (1 + 1e-12)).any():
            size[short] = np.where(size[short] > 1e-6, size[short] / 2, 0)
        weights, odds, current = weights + size * step, odds + size * moved, trial
    return weights


def _solve(design: Numbers, curvature: Numbers, penalty: Numbers, diagonal: Numbers, target: Numbers) -> Numbers:
    """Conjugate gradients. The coordinates are principal components, so the diagonal is most of the Hessian."""
    solution, rest = np.zeros_like(target), target.copy()
    direction = rest / diagonal
    size = first = (rest * direction).sum(axis=0)
    for _ in range(len(target)):
        if (size <= 1e-3 * first).all():
            break
        bent = design.T @ (curvature * (design @ direction)) + penalty * direction
        length = size / np.maximum((direction * bent).sum(axis=0), 1e-300)
        solution, rest = solution + length * direction, rest - length * bent
        scaled = rest / diagonal
        size, earlier = (rest * scaled).sum(axis=0), size
        direction = scaled + size / np.maximum(earlier, 1e-300) * direction
    return solution
