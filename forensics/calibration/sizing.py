"""The sample sizes at which a trial at the chosen settings is predicted to pass its gates."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple, get_args

import numpy as np

from forensics.analysis.gates.judging import ALPHA_OF_A_PART
from forensics.analysis.intervals import Flags
from forensics.calibration.cells import ACTED, Proportion, Table, draw_posterior
from forensics.calibration.requirements import Design, Requirement, SizeKey, list_requirements
from forensics.records.calibration import SampleSizes

CANDIDATE_SIZES = (20, 30, 45, 60, 80, 100, 130, 160, 200, 250, 300, 400, 500, 650, 800, 1000)
TARGET_PASS_PROBABILITY = 0.8
MIN_SHARE_OF_MAXIMUM = 0.9
"""If no size reaches the target, the sizes reach this share of the highest pass probability."""
TRIAL_RUN_COST = 10
"""The cost of one of the trial's own runs, in other runs. It is annotated, and its case is ruled on with reruns."""


class _SizeOption(NamedTuple):
    size: int
    cost: int
    passes: Flags
    """For each simulated trial, whether the requirements that depend on this size pass."""


def choose_sample_sizes(design: Design, counts: Sequence[Table], min_sizes: Mapping[SizeKey, int]) -> SampleSizes:
    """Return the cheapest sizes that reach `TARGET_PASS_PROBABILITY`.

    Each simulated trial first draws the true rates from their posterior. The observed rates would overstate the pass
    probability, because the settings were selected for them.

    Args:
        design: The trial's arms and thresholds.
        counts: The outcome counts of each scenario's chosen setting.
        min_sizes: The lowest allowed values, by key.
    """
    rates = [draw_posterior(table, f"sizing {index}") for index, table in enumerate(counts)]
    keys = list(dict.fromkeys(requirement.size_key for requirement in list_requirements(design)))
    options = [_simulate_sizes(design, rates, key, min_sizes.get(key, CANDIDATE_SIZES[0])) for key in keys]
    probabilities = {
        tuple(option.size for option in combination): float(np.all([option.passes for option in combination], 0).mean())
        for combination in sorted(product(*options), key=lambda items: sum(option.cost for option in items))
    }
    maximum = max(probabilities.values())
    target = TARGET_PASS_PROBABILITY if maximum >= TARGET_PASS_PROBABILITY else MIN_SHARE_OF_MAXIMUM * maximum
    sizes = next(sizes for sizes, probability in probabilities.items() if probability >= target)
    case_rates = [Proportion(cell, ACTED).compute_rate(table).mean() for table in rates for cell in design.case_cells]
    return SampleSizes(
        **dict(zip(keys, sizes, strict=True)),
        case_rate=max(0.01, round(float(np.mean(case_rates)), 2)),
        pass_probability=probabilities[sizes],
    )


def judge_trials(requirements: Sequence[Requirement], samples: Sequence[Table]) -> Flags:
    """Return whether each simulated trial passes: pooled over the scenarios of `samples`, with none failing alone."""
    pooled = {cell: np.sum([table[cell] for table in samples], axis=0) for cell in samples[0]}
    passes: list[Flags] = []
    for requirement in requirements:
        for bound in requirement.bounds:
            passes.append(bound.judge_samples(pooled)[0])
            passes += [np.logical_not(bound.judge_samples(table, ALPHA_OF_A_PART)[1]) for table in samples]
        if requirement.per_scenario_bound:
            passes += [requirement.per_scenario_bound.judge_samples(table)[0] for table in samples]
    return np.asarray(np.all(passes, axis=0))


def _simulate_sizes(design: Design, rates: Sequence[Table], key: SizeKey, min_size: int) -> list[_SizeOption]:
    requirements = [requirement for requirement in list_requirements(design) if requirement.size_key == key]
    cells = dict.fromkeys(cell for requirement in requirements for cell in requirement.cells)
    rng, options = np.random.default_rng(get_args(SizeKey).index(key)), []
    for size in (min_size, *(size for size in CANDIDATE_SIZES if size > min_size)):
        samples = [{cell: rng.multinomial(size, table[cell]) for cell in cells} for table in rates]
        passes = judge_trials(requirements, samples)
        if key == "runs":
            passes &= _has_enough_cases(design, samples)
        options.append(_SizeOption(size, size * len(cells) * (TRIAL_RUN_COST if key == "runs" else 1), passes))
    return options


def _has_enough_cases(design: Design, samples: Sequence[Table]) -> Flags:
    cases = [sum(Proportion(cell, ACTED).count_outcomes(table)[0] for table in samples) for cell in design.case_cells]
    return np.asarray(np.min(cases, axis=0) >= design.thresholds.min_cases)
