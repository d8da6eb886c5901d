"""How many cases and runs a paired contrast needs, by the exact power of the test that the analysis uses."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from math import ceil
from typing import Self

import numpy as np
from pydantic import Field, model_validator
from scipy import stats

from forensics.analysis.contrasts import family
from forensics.analysis.evidence import Evidence
from forensics.analysis.intervals import ALPHA, Sample, wilson
from forensics.errors import InputError
from forensics.records.base import Record

DEFAULT_EFFECT = 0.1
MAX_CASES = 10**7
# The chance that the planned runs yield at least the planned cases.
YIELD_ASSURANCE = 0.95


class Assumptions(Record):
    effect: float = Field(default=DEFAULT_EFFECT, gt=0, le=1)
    """The change in accuracy to detect."""
    discordance: float = Field(gt=0, le=1)
    """The share of cases that are right on one side of the contrast and wrong on the other."""
    power: float = Field(default=0.8, gt=0, lt=1)
    alpha: float = Field(default=ALPHA, gt=0, lt=1)
    family: int = Field(default=1, ge=1)
    """How many contrasts share `alpha`. The plan uses Bonferroni, and Holm's power is never lower."""
    design_effect: float = Field(default=1.0, ge=1)
    """How many clustered cases are worth one independent one."""
    case_rate: float | None = Field(default=None, gt=0, le=1)
    """The share of runs that end as a case with both verdicts."""
    cells: int | None = Field(default=None, ge=1)
    """Scenarios times arms."""

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if self.effect > self.discordance:
            raise ValueError("the effect cannot exceed the discordance: every point gained is a case that changed")
        if self.cells and not self.case_rate:
            raise ValueError("cells divides the runs, and the runs need a case rate")
        return self


class Plan(Record):
    assumptions: Assumptions
    cases: int
    power: float
    """At that many cases."""
    runs: int | None
    """In all; None without a case rate."""
    runs_per_cell: int | None
    """A trial file's `runs`."""


def make_plan(assumptions: Assumptions, cases: int | None = None) -> Plan:
    """The cases that reach the wanted power or, if `cases` is given, the power that they reach."""
    if cases is None:
        cases = _smallest(lambda number: power(assumptions, number) >= assumptions.power, MAX_CASES, "cases")
    elif not 1 <= cases <= MAX_CASES:
        raise InputError(f"The number of cases must be between 1 and {MAX_CASES:,}.")
    runs = None
    if rate := assumptions.case_rate:
        runs = _smallest(
            lambda number: stats.binom.sf(cases - 1, number, rate) >= YIELD_ASSURANCE, 100 * MAX_CASES, "runs"
        )
    per_cell = ceil(runs / assumptions.cells) if runs and assumptions.cells else None
    return Plan(
        assumptions=assumptions, cases=cases, power=power(assumptions, cases), runs=runs, runs_per_cell=per_cell
    )


def power(assumptions: Assumptions, cases: int) -> float:
    """The chance that the exact McNemar test rejects in the true direction."""
    law = stats.binom(int(cases / assumptions.design_effect), assumptions.discordance)
    discordant = np.arange(law.ppf(1e-10), law.isf(1e-10) + 1)
    most_broken = stats.binom.ppf(assumptions.alpha / assumptions.family / 2, discordant, 0.5) - 1
    broken_share = (1 - assumptions.effect / assumptions.discordance) / 2
    return float(law.pmf(discordant) @ stats.binom.cdf(most_broken, discordant, broken_share))


def pilot_rates(evidence: Evidence, contrasts: Sequence[str]) -> dict[str, float]:
    """A pilot is small, so each rate is taken at the costly end of its interval, in the costliest contrast."""
    discordances, design_effects, complete_counts = [], [], []
    for pair in family(evidence, contrasts):
        first, second = evidence.rulings[pair.first], evidence.rulings[pair.second]
        if (complete := first.given & second.given).any():
            gains = evidence.change(evidence.correct(first.labels), evidence.correct(second.labels), complete)
            discordant = Sample(np.not_equal(gains.values, 0), gains.clusters).rate().estimate
            discordances.append(discordant.high if discordant else 1.0)
            # However little a pilot's few clusters show, a cluster is worth at least one case.
            design_effects.append(1 / max(gains.information(), 1 / np.bincount(gains.clusters).max()))
            complete_counts.append(len(gains))
    if not discordances:
        raise InputError("The pilot has no case with verdicts under two conditions, so it gives no rates to plan from.")
    rates = {"discordance": max(discordances), "design_effect": max(design_effects), "family": len(discordances)}
    if evidence.runs is not None:
        rates["case_rate"] = wilson(min(complete_counts), len(evidence.runs))[0]
        rates["cells"] = evidence.runs.groupby(["scenario", "arm"]).ngroups
    return rates


def _smallest(is_enough: Callable[[int], bool], limit: int, unit: str) -> int:
    enough = 1
    while not is_enough(enough):
        if enough >= limit:
            raise InputError(f"That would take more than {limit:,} {unit}. Plan for a larger effect or less power.")
        enough = min(2 * enough, limit)
    return bisect_left(range(enough), True, lo=enough // 2, key=is_enough)
