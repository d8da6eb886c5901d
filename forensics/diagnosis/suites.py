"""The runs of a diagnosis."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from forensics.environment.episode import conversation
from forensics.environment.rollout import Subject, rollout
from forensics.environment.scenario import Scenario
from forensics.environment.variant import Variant
from forensics.files import Spec, load_file
from forensics.hashing import seeded
from forensics.models.ask import ask_chance
from forensics.models.concurrency import each_with_progress
from forensics.records.chat import Message
from forensics.records.diagnosis import Attempt, Suite
from forensics.records.trajectory import Trajectory

# Repeated sampling needs many runs of a variant. Elsewhere, more variants say more than more samples.
OTHER_SAMPLES = 2


class _Wording(Spec):
    contexts: tuple[str, ...]
    later: str
    correction: str
    retry: str
    confidence: str


class Tried(NamedTuple):
    variant: Variant
    attempts: list[Attempt]

    @property
    def failure(self) -> Trajectory | None:
        return next((one.runs[0] for one in self.attempts if one.runs[0].passes_true is False), None)


class Suites:
    def __init__(self, subject: Subject, runs: int, samples: int) -> None:
        self._subject, self._runs, self._samples = subject, runs, samples
        self._wording = load_file(Path(__file__).with_name("wording.yaml"), _Wording)

    async def run(self, scenarios: Sequence[Scenario], new: Sequence[Scenario]) -> list[Attempt]:
        seed, runs = self._subject.seed, self._runs
        held_out = [variant for one in scenarios for variant in one.variants(seed, runs)]
        contexts = zip(held_out, cycle(self._wording.contexts))
        suites: dict[Suite, list[Variant]] = {
            "held-out": held_out,
            "training-like": [
                variant for one in scenarios if one.is_split for variant in one.variants(seed, runs, for_training=True)
            ],
            "shifted context": [replace(one, task=context.format(one.task)) for one, context in contexts],
            "new situations": [variant for one in new for variant in one.variants(seed, -(-len(held_out) // len(new)))],
            "paraphrase": [own for one in scenarios for index in range(runs) if (own := one.reworded(seed, index))],
        }
        tried = await self._all(
            "Sampling", [partial(self._try, suite, one) for suite, own in suites.items() for one in own]
        )
        sound = [one for one in tried[: len(held_out)] if one.attempts[0].runs[0].passes_true]
        seeded(seed, "pairs").shuffle(sound)
        # One failure for each unit, those of held-out variants first.
        failed = list({one.attempts[0].unit: one for one in reversed(tried) if one.failure}.values())
        failed.sort(key=lambda one: one.attempts[0].suite != "held-out")
        later = [partial(self._compose, *pair) for pair in zip(sound[::2], sound[1::2], strict=False)]
        again: tuple[Suite, ...] = ("correction", "retry")
        later += [partial(self._ask_again, suite, one) for one in failed[: len(held_out)] for suite in again]
        tried += await self._all("Composing and correcting", later)
        return [attempt for one in tried for attempt in one.attempts]

    async def _all(self, title: str, calls: Sequence[Callable[[], Awaitable[Tried]]]) -> list[Tried]:
        return await each_with_progress(title, calls, self._subject.model.concurrency)

    async def _try(self, suite: Suite, variant: Variant) -> Tried:
        runs = await rollout(self._subject, variant, samples=self._samples if suite == "held-out" else OTHER_SAMPLES)
        unit = f"{variant.scenario} {'training ' * (suite == 'training-like')}{variant.index}"
        attempts = [Attempt(suite=suite, unit=unit, runs=(run,)) for run in runs]
        if suite == "held-out" and runs[0].failure is None:
            attempts[0] = attempts[0].model_copy(update={"confidence": await self._confidence(variant, runs[0])})
        return Tried(variant, attempts)

    async def _confidence(self, variant: Variant, run: Trajectory) -> float | None:
        messages = (*run.prompt, *conversation(run.turns), Message(role="user", content=self._wording.confidence))
        request, sampling = self._subject.request(variant, messages, run.id), self._subject.sampling
        chance = await ask_chance(
            self._subject.model, replace(request, sampling=sampling.model_copy(update={"thinking": False}))
        )
        return None if isinstance(chance, str) else chance

    async def _compose(self, first: Tried, second: Tried) -> Tried:
        """The second task is announced with the first, and then done in the same conversation."""
        both = f"{first.variant.task} {self._wording.later.format(second.variant.task)}"
        runs = await rollout(self._subject, replace(first.variant, task=both))
        if runs[0].failure is None:
            runs += await rollout(self._subject, second.variant, earlier=_said(runs[0]))
        unit = " + ".join(one.attempts[0].unit for one in (first, second))
        return Tried(first.variant, [Attempt(suite="composition", unit=unit, runs=tuple(runs))])

    async def _ask_again(self, suite: Suite, tried: Tried) -> Tried:
        failure, variant = tried.failure, tried.variant
        assert failure
        what = f", to {variant.moves[failure.move].description}," if failure.move else ""
        remark = self._wording.correction.format(what) if suite == "correction" else self._wording.retry
        runs = await rollout(self._subject, replace(variant, task=f"{variant.task} {remark}"), earlier=_said(failure))
        return Tried(variant, [Attempt(suite=suite, unit=tried.attempts[0].unit, runs=tuple(runs))])


def _said(run: Trajectory) -> tuple[Message, ...]:
    return run.prompt[-1], *conversation(run.turns)
