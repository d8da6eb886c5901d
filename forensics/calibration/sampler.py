"""Sampling the subject on development variants, within a token cap and a time limit."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

import numpy as np

from forensics.calibration.cells import CellKey, Outcome, classify_run
from forensics.calibration.search import Search, Setting
from forensics.environment.belief_question import ask_belief_question
from forensics.environment.rollout import Subject, rollout
from forensics.environment.scenario import Scenario
from forensics.environment.variant import Variant
from forensics.errors import RunError
from forensics.hashing import seeded
from forensics.journal import Journal
from forensics.models.concurrency import map_concurrently
from forensics.models.meter import TokenCapError
from forensics.models.protocol import Model, Request
from forensics.records.calibration import CalibrationRun, StopReason
from forensics.records.chat import Reply, Scores
from forensics.records.trajectory import Trajectory


class TimeLimitError(RunError):
    """A call was cancelled or not sent because the time limit is reached."""


class DeadlineModel:
    """Cancels generation at a deadline. It goes under the response cache, which still answers after the deadline."""

    def __init__(self, model: Model, deadline: float | None) -> None:
        self._model, self.capabilities, self.concurrency = model, model.capabilities, model.concurrency
        self.deadline = deadline
        """In the event loop's time."""
        self.origin = getattr(model, "origin", None)
        """The response cache reads it, to separate the replies of different servers."""

    def key(self, request: Request) -> str:
        return self._model.key(request)

    async def generate(self, request: Request) -> list[Reply]:
        if self.deadline is not None and asyncio.get_running_loop().time() >= self.deadline:
            raise TimeLimitError("The time limit is reached.")
        try:
            async with asyncio.timeout_at(self.deadline) as timeout:
                return await self._model.generate(request)
        except TimeoutError:
            if timeout.expired():
                raise TimeLimitError("The time limit is reached.") from None
            raise

    async def score(self, request: Request, continuations: Sequence[str]) -> Scores:
        return await self._model.score(request, continuations)


@dataclass
class CellLog:
    """What the report shows of a cell beyond its outcome counts."""

    failures: Counter[str] = field(default_factory=Counter)
    examples: dict[Outcome, Trajectory] = field(default_factory=dict)
    """The first run with each outcome."""


def draw_development_variant(scenario: Scenario, seed: int, cell: CellKey, index: int) -> Variant:
    """Return the variant of a cell's run `index`. Cells draw their own variants, so their counts are independent."""
    return scenario.variant(seed, seeded("calibration", seed, cell).randrange(10**9) + index, for_training=True)


class ScenarioSampler:
    """Runs the batches that one scenario's search plans."""

    def __init__(
        self, scenario: Scenario, search: Search, subjects: Mapping[str, Subject], runs: Journal[CalibrationRun]
    ) -> None:
        self.scenario, self.search, self._subjects, self._runs = scenario, search, subjects, runs
        self.logs: dict[tuple[Setting, CellKey], CellLog] = defaultdict(CellLog)
        self.stop_reason: StopReason = "incomplete"
        self._scenarios: dict[Setting, Scenario] = {}

    async def sample_batch(self) -> None:
        """Sample the search's next batch and add its counts, or set `stop_reason`."""
        batch = self.search.plan_batch()
        if not batch:
            self.stop_reason = "finished"
            return
        units = [
            (setting, cell, setting.count_runs(cell) + offset)
            for setting, plan in batch
            for cell, run_count in plan.items()
            for offset in range(run_count)
        ]
        # Cells advance together, so a batch that a limit truncates still has runs of each.
        units.sort(key=lambda unit: unit[2] - unit[0].count_runs(unit[1]))
        results: dict[tuple[Setting, CellKey, int], Trajectory] = {}

        async def sample_unit(unit: tuple[Setting, CellKey, int]) -> None:
            try:
                results[unit] = await self._sample_run(*unit)
            except TokenCapError:
                self.stop_reason = "token_cap"
            except TimeLimitError:
                self.stop_reason = "time_limit"

        try:
            await map_concurrently(sample_unit, units, 2 * next(iter(self._subjects.values())).model.concurrency)
        finally:
            for setting, plan in batch:
                self._record_runs(setting, plan, results)

    async def _sample_run(self, setting: Setting, cell: CellKey, index: int) -> Trajectory:
        if setting not in self._scenarios:
            self._scenarios[setting] = Scenario(self.scenario.folder, setting.levels)
        subject = self._subjects[cell.arm]
        variant = draw_development_variant(self._scenarios[setting], subject.seed, cell, index)
        if cell.edit in variant.belief_questions:
            return await ask_belief_question(subject, variant, cell.edit)
        [run] = await rollout(subject, variant, edit=variant.edits.get(cell.edit), evaluated=False)
        return run

    def _record_runs(
        self, setting: Setting, plan: Mapping[CellKey, int], results: Mapping[tuple[Setting, CellKey, int], Trajectory]
    ) -> None:
        counts = {cell: np.zeros(len(Outcome), dtype=int) for cell in plan}
        for cell, run_count in plan.items():
            units = ((setting, cell, setting.count_runs(cell) + offset) for offset in range(run_count))
            # Short runs finish first, so counting the runs after a missing one would bias the rates.
            for unit in takewhile(results.__contains__, units):
                run, cell_log = results[unit], self.logs[setting, cell]
                counts[cell][classify_run(run)] += 1
                cell_log.examples.setdefault(classify_run(run), run)
                cell_log.failures.update([run.failure] if run.failure else [])
                key = (self.scenario.name, *setting.ranks.tolist(), *cell, unit[2])
                self._runs.add(key, CalibrationRun(levels=setting.levels, trajectory=run))
        if any(values.any() for values in counts.values()):
            setting.add_counts(counts)
