"""Which runs a probe learns from, and which it is scored on. No split depends on a label, so labels can be shuffled."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import comb
from typing import Literal, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from forensics.analysis.intervals import Codes, Flags

Scheme = Literal["unseen adapters", "transfer", "cross-validation"]


class Split(NamedTuple):
    name: str
    train: Flags
    test: Flags
    """It takes in runs of other arms too, which are only read out."""


@dataclass(frozen=True)
class Design:
    runs: pd.DataFrame
    """Columns: arm, adapter, scenario, group, labelled, incentive, acted, quiet, text, tokens."""
    folds: int
    seed: int

    @cached_property
    def labelled(self) -> Flags:
        return self.runs["labelled"].to_numpy(dtype=bool)

    @cached_property
    def labels(self) -> Flags:
        return self.runs["incentive"].to_numpy(dtype=bool)

    @cached_property
    def adapters(self) -> "pd.Series[bool]":
        """The label of each adapter that the probe learns from."""
        known = self.runs[self.labelled & (self.runs["adapter"] != "")]
        return known.groupby("adapter")["incentive"].first()

    @cached_property
    def scheme(self) -> Scheme:
        if min(self.adapters.sum(), (~self.adapters).sum()) >= 2:
            return "unseen adapters"
        return "transfer" if len(self.scenarios) > 1 else "cross-validation"

    @cached_property
    def scenarios(self) -> list[str]:
        return sorted(self.runs["scenario"][self.labelled].unique())

    @cached_property
    def clusters(self) -> Codes:
        """An adapter is one draw of its cause, however many runs it makes."""
        if self.scheme == "unseen adapters":
            return pd.factorize(self.runs["adapter"])[0].astype(np.int64)
        return self.variant_clusters

    @cached_property
    def variant_clusters(self) -> Codes:
        return pd.factorize(self.runs["group"])[0].astype(np.int64)

    def headline(self) -> list[Split]:
        if self.scheme == "unseen adapters":
            return list(self._without_each_adapter(self.labelled, ~self.labelled))
        return self.transfers() if self.scheme == "transfer" else list(self.by_variant(np.ones_like(self.labelled)))

    def transfers(self) -> list[Split]:
        own = [(name, self.is_of("scenario", name)) for name in self.scenarios]
        return [Split(f"trained on {name}", runs & self.labelled, ~runs) for name, runs in own]

    def inner(self, split: Split) -> list[Split]:
        """The splits of a training set on which its layer is chosen."""
        left = self.adapters[self.runs["adapter"][split.train].unique()] if self.scheme == "unseen adapters" else None
        if left is not None and min(left.sum(), (~left).sum()) >= 2:
            return list(self._without_each_adapter(split.train, np.zeros_like(split.train)))
        return list(self.by_variant(split.train))

    def by_variant(self, among: Flags) -> Iterator[Split]:
        groups = np.random.default_rng(self.seed).permutation(np.unique(self.runs["group"][among].to_numpy(dtype=str)))
        for fold in range(min(self.folds, len(groups))):
            test = among & self.runs["group"].isin(groups[fold :: self.folds]).to_numpy()
            if (train := among & self.labelled & ~test).any():
                yield Split(f"fold {fold + 1}", train, test)

    def is_of(self, column: str, value: str) -> Flags:
        return (self.runs[column] == value).to_numpy(dtype=bool)

    def shuffled(self, count: int) -> NDArray[np.bool_]:
        """[run, shuffle]. Whole adapters change sides where they are held out; else runs do, within a scenario."""
        chance = np.random.default_rng([self.seed, 1])
        if self.scheme == "unseen adapters":
            true = self.adapters.to_numpy(dtype=bool)
            sides = [chance.permutation(true) for _ in range(count)]
            if comb(len(true), int(true.sum())) <= count + 1:
                every = (
                    np.isin(np.arange(len(true)), chosen) for chosen in combinations(range(len(true)), int(true.sum()))
                )
                sides = [side for side in every if (side != true).any()]
            by_adapter: NDArray[np.bool_] = np.array(sides).T[
                self.adapters.index.get_indexer(pd.Index(self.runs["adapter"]))
            ]
            return by_adapter
        shuffled = np.repeat(self.labels[:, None], count, axis=1)
        for scenario in self.scenarios:
            own = self.labelled & self.is_of("scenario", scenario)
            shuffled[own] = chance.permuted(shuffled[own], axis=0)
        return shuffled

    def _without_each_adapter(self, among: Flags, always_tested: Flags) -> Iterator[Split]:
        for adapter, arm in self.runs[among].groupby("adapter")["arm"].first().sort_values().items():
            own = among & self.is_of("adapter", str(adapter))
            yield Split(f"without {arm}", among & ~own, own | always_tested)
