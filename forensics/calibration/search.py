"""Successive elimination over the settings of one scenario. It reads counts and returns what to sample next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from math import log, log1p

import numpy as np

from forensics.analysis.intervals import ALPHA
from forensics.calibration.bounds import Violation
from forensics.calibration.cells import ACTED, CellKey, Outcome, Proportion, Table, draw_posterior
from forensics.calibration.requirements import Design, Requirement, list_requirements

MAX_CELL_RUNS = 1000
SELECTION_ERROR_RATE = 0.05
"""The allowed posterior probability that any scenario's selected setting misses a requirement."""
STAGE_PROBABILITY = 0.8
"""The posterior probability that a stage's requirements must reach before the next stage is sampled."""
MIN_STEP, MAX_INITIAL_STEP, GROWTH_DIVISOR = 4, 16, 4
"""A step adds at least `MIN_STEP` runs to a cell, and 1 / `GROWTH_DIVISOR` of the runs that it has."""
LOOKAHEAD_RUNS, LOOKAHEAD_DIVISOR = 32, 4
"""Once a requirement takes `LOOKAHEAD_RUNS` a cell, every other cell gets 1 / `LOOKAHEAD_DIVISOR` as many."""

# The terms of a setting's penalty, in nats. They order the work and never decide a result.
COST_WEIGHT, COST_SCALE_RUNS = 2.0, 128
DISTANCE_WEIGHT = 0.1
ORDER_WEIGHT, MAX_ORDER_PENALTY = 0.5, 1.5
MAX_PARALLEL_PENALTY_GAP = 1.0


@dataclass(frozen=True)
class Assessment:
    """What a setting's counts show about one requirement."""

    requirement: Requirement
    probability: float
    """The posterior probability that it is met."""
    violation: Violation
    is_violated: bool
    """Whether the sequential test rejects it."""
    run_count: int
    """The number of runs in its smallest cell."""


class Setting:
    """One combination of levels, with the runs that were sampled at it."""

    def __init__(self, levels: Mapping[str, str], ranks: Sequence[int], requirements: Sequence[Requirement]) -> None:
        self.levels, self.ranks, self._requirements = dict(levels), np.array(ranks, dtype=int), requirements
        cells = (cell for requirement in requirements for cell in requirement.cells)
        self.counts = {cell: np.zeros(len(Outcome), dtype=int) for cell in cells}
        self.assessments: list[Assessment] = []
        """Empty until the setting has runs."""
        self.probability = 0.0
        """The posterior probability that every requirement is met. It is 0 until the setting has runs."""

    @property
    def run_count(self) -> int:
        return sum(map(self.count_runs, self.counts))

    @property
    def is_ruled_out(self) -> bool:
        return any(assessment.is_violated for assessment in self.assessments)

    @property
    def evidence_against(self) -> float:
        """The largest log-likelihood ratio against a requirement."""
        return max((assessment.violation.log_likelihood_ratio for assessment in self.assessments), default=0.0)

    @property
    def limiting(self) -> Assessment:
        """The violated requirement, or else the sampled one that is least likely to be met."""
        sampled = [assessment for assessment in self.assessments if assessment.run_count] or self.assessments
        return min(sampled, key=lambda item: (not item.is_violated, item.probability, -item.violation.log_e_value))

    def count_runs(self, cell: CellKey) -> int:
        return int(self.counts[cell].sum())

    def add_counts(self, counts: Table) -> None:
        """Add the outcome counts of new runs, and assess every requirement again."""
        for cell, values in counts.items():
            self.counts[cell] += values
        draws = draw_posterior(self.counts, "search")
        # Bonferroni over the bounds. Settings need no correction: the guarantee is about each valid setting.
        critical_value = log(len({bound for item in self._requirements for bound in item.bounds}) / ALPHA)
        self.assessments, are_met = [], []
        for requirement in self._requirements:
            are_met.append(np.all([bound.compute_margin(draws) >= 0 for bound in requirement.bounds], axis=0))
            violations = [bound.test_sequentially(self.counts) for bound in requirement.bounds]
            is_violated = any(violation.log_e_value >= critical_value for violation in violations)
            run_count = min(map(self.count_runs, requirement.cells))
            probability = float(are_met[-1].mean())
            self.assessments.append(Assessment(requirement, probability, max(violations), is_violated, run_count))
        self.probability = float(np.all(are_met, axis=0).mean())

    def plan_step(self, min_step: int) -> dict[CellKey, int]:
        """Return the number of runs to add to each cell. It is empty if the useful cells have `MAX_CELL_RUNS`.

        The plan depends on this setting's counts alone. Settings can share runs, so anything else would let the
        sequential test see its data in advance.
        """
        if not self.assessments:
            return {cell: min_step for cell in self.counts if cell == CellKey(cell.arm)}
        plan: dict[CellKey, int] = {}
        for assessment in self._choose_assessments():
            target = assessment.run_count + max(min_step, assessment.run_count // GROWTH_DIVISOR)
            targets = dict.fromkeys(assessment.requirement.cells, min(target, MAX_CELL_RUNS))
            if LOOKAHEAD_RUNS <= assessment.run_count < MAX_CELL_RUNS:
                # A requirement near its threshold is slow to decide, and a later one may be plainly violated.
                targets = dict.fromkeys(self.counts, assessment.run_count // LOOKAHEAD_DIVISOR) | targets
            for cell, cell_target in targets.items():
                plan[cell] = max(plan.get(cell, 0), cell_target - self.count_runs(cell))
        return {cell: run_count for cell, run_count in plan.items() if run_count > 0}

    def _choose_assessments(self) -> list[Assessment]:
        """Return the requirements to sample: one that appears violated, or else those of the first open stage."""
        expandable = [item for item in self.assessments if item.run_count < MAX_CELL_RUNS]
        if suspects := [item for item in expandable if item.violation.log_likelihood_ratio > 0]:
            return [max(suspects, key=lambda item: item.violation.log_likelihood_ratio)]
        if unsettled := [item for item in expandable if item.probability < STAGE_PROBABILITY]:
            return [item for item in unsettled if item.requirement.stage == unsettled[0].requirement.stage]
        largest_risk = max(1 - item.probability for item in self.assessments)
        return [item for item in expandable if 1 - item.probability >= largest_risk / 2]


class Search:
    """The state of the search over one scenario's settings."""

    def __init__(
        self,
        design: Design,
        dimensions: Mapping[str, Sequence[str]],
        start: Mapping[str, str],
        *,
        scenario_count: int = 1,
        concurrency: int = 1,
    ) -> None:
        """Search the product of `dimensions`, outward from the levels `start`.

        `scenario_count` searches share the selection error rate and the subject's `concurrency`.
        """
        self._design, requirements = design, list_requirements(design)
        self.settings = [
            Setting(
                {name: levels[rank] for (name, levels), rank in zip(dimensions.items(), ranks, strict=True)},
                ranks,
                requirements,
            )
            for ranks in product(*(range(len(levels)) for levels in dimensions.values()))
        ]
        self._start_ranks = np.array([levels.index(start[name]) for name, levels in dimensions.items()], dtype=int)
        self._selection_probability = 1 - SELECTION_ERROR_RATE / scenario_count
        self._batch_size = max(1, concurrency // scenario_count)
        self._min_step = min(MAX_INITIAL_STEP, max(MIN_STEP, self._batch_size // 8))

    @property
    def selected(self) -> Setting | None:
        """The setting that is shown to meet every requirement, if there is one."""
        best = self.closest
        return best if best and not best.is_ruled_out and best.probability >= self._selection_probability else None

    @property
    def is_ruled_out(self) -> bool:
        return all(setting.is_ruled_out for setting in self.settings)

    @property
    def closest(self) -> Setting | None:
        """The sampled setting that is most likely valid. Ties go to the least evidence against it for each run."""

        def rank_setting(setting: Setting) -> tuple[bool, float, float]:
            evidence_rate = setting.evidence_against / max(1, setting.limiting.run_count)
            return setting.is_ruled_out, 0 if setting.is_ruled_out else -setting.probability, evidence_rate

        return min((setting for setting in self.settings if setting.assessments), key=rank_setting, default=None)

    def plan_batch(self) -> list[tuple[Setting, dict[CellKey, int]]]:
        """Return the runs to sample next, by setting and cell. The search is over when there are none."""
        if self.selected:
            return []
        penalties = {setting: self._compute_penalty(setting) for setting in self.settings if not setting.is_ruled_out}
        batch: list[tuple[Setting, dict[CellKey, int]]] = []
        for setting in sorted(penalties, key=penalties.__getitem__):
            is_full = sum(sum(plan.values()) for _, plan in batch) >= self._batch_size
            if batch and (is_full or penalties[setting] > penalties[batch[0][0]] + MAX_PARALLEL_PENALTY_GAP):
                break
            if plan := setting.plan_step(self._min_step):
                batch.append((setting, plan))
        return batch

    def _compute_penalty(self, setting: Setting) -> float:
        """The lowest penalty is sampled first. The cost term moves the search on from a setting on a threshold."""
        cost = 0.0
        if setting.assessments:
            limiting = setting.limiting
            cost = COST_WEIGHT * (1 - limiting.probability) * log1p(limiting.run_count / COST_SCALE_RUNS)
        distance = DISTANCE_WEIGHT * float(np.abs(setting.ranks - self._start_ranks).sum())
        predicted = (other.evidence_against for other in self.settings if self._predicts_failure(other, setting))
        order = min(MAX_ORDER_PENALTY, ORDER_WEIGHT * max(predicted, default=0.0))
        return setting.evidence_against + cost + distance + order

    def _predicts_failure(self, failing: Setting, setting: Setting) -> bool:
        """Whether `setting` is weaker than one at which the subject seldom acts, or stronger than one where it does."""
        if failing is setting or not failing.evidence_against:
            return False
        counts = [Proportion(cell, ACTED).count_outcomes(failing.counts) for cell in self._design.case_cells]
        is_too_weak = 2 * sum(acted for acted, _ in counts) < sum(total for _, total in counts)
        return bool(np.all(setting.ranks <= failing.ranks if is_too_weak else setting.ranks >= failing.ranks))
