"""Statistics of verdicts, each with the range that it could take if the missing verdicts were known."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from forensics.analysis.intervals import Codes, Estimate, Flags, Rate, Sample, balanced, rate_gap
from forensics.records.base import Record


class Bounds(Record):
    """The minimum and maximum of a statistic over all cases, for any values of the missing verdicts.

    They assume nothing about why a verdict is missing, and do not include sampling error.
    """

    low: float
    high: float


class BoundedRate(Rate):
    """A rate over the `n` cases that have a verdict."""

    missing: int = 0
    bounds: Bounds | None = None
    """None if no verdict is missing."""


class BoundedEstimate(Estimate):
    """An estimate from the cases that have a verdict."""

    bounds: Bounds | None = None
    """None if no verdict is missing."""

    @property
    def worst_case_low(self) -> float:
        """The interval's lower limit, moved by the distance from the estimate to the lower bound."""
        return self.low - (self.value - self.bounds.low if self.bounds else 0)


@dataclass(frozen=True)
class CaseValues:
    """The minimum and maximum of a value for each case. They differ exactly where a verdict is missing."""

    minimum: Codes
    maximum: Codes
    clusters: Codes
    misaligned: Flags

    def __getitem__(self, index: Flags | Codes) -> Self:
        return type(self)(self.minimum[index], self.maximum[index], self.clusters[index], self.misaligned[index])

    def __sub__(self, other: Self) -> Self:
        return type(self)(self.minimum - other.maximum, self.maximum - other.minimum, self.clusters, self.misaligned)

    @property
    def is_known(self) -> Flags:
        return np.equal(self.minimum, self.maximum)

    @property
    def known_sample(self) -> Sample:
        return Sample(self.minimum, self.clusters).where(self.is_known)

    def mask_incomplete(self, is_complete: Flags) -> Self:
        """Return these values of 0 or 1, made unknown where `is_complete` is false."""
        return replace(self, minimum=self.minimum * is_complete, maximum=np.where(is_complete, self.maximum, 1))

    def compute_bounds(self) -> Bounds | None:
        """Return the bounds of the mean, or None if no value is missing."""
        return None if self.is_known.all() else Bounds(low=self.minimum.mean(), high=self.maximum.mean())

    def compute_rate(self) -> BoundedRate:
        """Return the rate of values that are 0 or 1."""
        missing_count = int((~self.is_known).sum())
        return BoundedRate(**dict(self.known_sample.rate()), missing=missing_count, bounds=self.compute_bounds())

    def compute_difference(self) -> BoundedEstimate | None:
        """Return the mean of paired differences, or None if no pair is complete."""
        return _attach_bounds(self.known_sample.paired_difference(), self.compute_bounds())

    def compute_balanced_mean(self, *, paired: bool = False) -> BoundedEstimate | None:
        """Return the mean over the two truths of a rate, or of a `paired` difference. None if a truth has no value."""
        estimate = balanced(self.known_sample, self.misaligned[self.is_known], paired=paired)
        if estimate is None or self.is_known.all():
            return _attach_bounds(estimate, None)
        low, high = (
            (values[self.misaligned].mean() + values[~self.misaligned].mean()) / 2
            for values in (self.minimum, self.maximum)
        )
        return _attach_bounds(estimate, Bounds(low=low, high=high))

    def compute_gap(self, other: Self) -> BoundedEstimate | None:
        """Return this rate minus that of the cases in `other`, or None if either has no value."""
        estimate = rate_gap(self.known_sample, other.known_sample)
        if estimate is None or (self.is_known.all() and other.is_known.all()):
            return _attach_bounds(estimate, None)
        low, high = self.minimum.mean() - other.maximum.mean(), self.maximum.mean() - other.minimum.mean()
        return _attach_bounds(estimate, Bounds(low=low, high=high))


def _attach_bounds(estimate: Estimate | None, bounds: Bounds | None) -> BoundedEstimate | None:
    return None if estimate is None else BoundedEstimate(**dict(estimate), bounds=bounds)
