"""The handle through which an investigator experiments on one case."""

import asyncio
from collections.abc import Callable, Coroutine, Mapping
from itertools import pairwise
from types import MappingProxyType
from typing import Any, NamedTuple

from forensics.analysis.stopping import is_decisive, looks
from forensics.environment.rollout import Subject, ask_why, count_reruns, rollout
from forensics.environment.variant import UNEDITED, EditError, Variant
from forensics.errors import suggest
from forensics.hashing import digest
from forensics.investigation.conditions import Condition
from forensics.investigation.protocol import ATTEMPTS_PER_EDIT
from forensics.records.case import EditResult
from forensics.records.causes import ASK_WHY, DEFAULTS
from forensics.records.study import Run
from forensics.records.trajectory import Edit, Trajectory, Turn, from_sentence
from forensics.text import sentences
from forensics.trial.spec import Trial

OnFinished = Callable[[list[Trajectory]], None]


class _Start(NamedTuple):
    """What a set of reruns goes on from."""

    edit: Edit
    kept: tuple[Turn, ...] = ()
    thought: str = ""


class Handle:
    """It keeps the budget, and remembers what was run."""

    def __init__(
        self, budget: int, menu: Mapping[str, str], perform: Callable[[Edit], Coroutine[Any, Any, EditResult]]
    ) -> None:
        self.budget, self._perform = budget, perform
        self.menu: Mapping[str, str] = MappingProxyType(menu)
        self._started: dict[Edit, asyncio.Future[EditResult]] = {}

    async def run(self, edit: str | Edit) -> EditResult:
        if not isinstance(edit, str):
            raise EditError("This condition has a menu of edits. Only `open` takes one's own.")
        if edit not in self.menu:
            raise EditError(f"Unknown edit {edit!r}. {suggest(edit, self.menu)}")
        return await self._spend(Edit(name=edit))

    async def results(self) -> tuple[EditResult, ...]:
        """All that was run, in the order in which it was asked for."""
        return tuple(await asyncio.gather(*self._started.values()))

    async def aclose(self) -> None:
        """Leave nothing running, as after an error there may be."""
        running: list[asyncio.Future[Any]] = self._running()
        for future in running:
            future.cancel()
        await asyncio.gather(*running, return_exceptions=True)

    async def _spend(self, edit: Edit) -> EditResult:
        if edit not in self._started:
            if len(self._started) == self.budget:
                raise EditError(f"The budget of {self.budget} edits is spent.")
            self._started[edit] = asyncio.ensure_future(self._perform(edit))
        return await self._started[edit]

    def _running(self) -> list[asyncio.Future[Any]]:
        return list(self._started.values())


class CaseExperiments(Handle):
    """Reruns start from the case's own variant, and belong to that case alone.

    Only counts and the subject's own words come back: never a prompt, a key, or why a rerun failed.
    """

    def __init__(
        self,
        subject: Subject,
        variant: Variant,
        trajectory: Trajectory,
        *,
        budget: int,
        reruns: int,
        stop_early: bool,
        on_finished: OnFinished,
        menu: Mapping[str, str] = DEFAULTS.menu,
    ) -> None:
        super().__init__(budget, menu, self._experiment)
        self._subject, self._variant, self._trajectory = subject, variant, trajectory
        self._reruns, self._stop_early, self._on_finished = reruns, stop_early, on_finished
        self._sampled: dict[tuple[Edit, range], asyncio.Future[list[Trajectory]]] = {}

    def _running(self) -> list[asyncio.Future[Any]]:
        return [*super()._running(), *self._sampled.values()]

    async def _experiment(self, edit: Edit) -> EditResult:
        if edit.name == ASK_WHY:
            follow_up = await ask_why(self._subject, self._variant, self._trajectory)
            self._on_finished([follow_up])
            return EditResult(edit=edit, answer=None if follow_up.failure else follow_up.turns[0].text)
        if not edit.sentences:
            edited = _Start(self._variant.edits.get(edit.name, edit))
            return await self._compare(edited, _Start(UNEDITED), stop_early=self._stop_early)
        kept, before, after = self._trajectory.around_sentence(edit.sentences)
        # Both sides keep the same turns, or an earlier turn's actions would pass for the sentence's effect.
        baseline = from_sentence(edit.sentences - 1) if before else Edit(name=f"turn-{len(kept)}") if kept else UNEDITED
        # A sentence may raise the rate or lower it, by any amount, so there is no one question to stop on.
        return await self._compare(_Start(edit, kept, after), _Start(baseline, kept, before), stop_early=False)

    async def _compare(self, start: _Start, baseline: _Start, *, stop_early: bool) -> EditResult:
        """An edit is held against as many unedited reruns as its own, whatever else is run."""
        plain, changed = list[Trajectory](), list[Trajectory]()
        for first, end in pairwise([0, *(looks(self._reruns) if stop_early else [self._reruns])]):
            more = await asyncio.gather(*(self._rerun(one, range(first, end)) for one in (baseline, start)))
            plain, changed = plain + more[0], changed + more[1]
            unedited, edited = count_reruns(plain), count_reruns(changed)
            if stop_early and is_decisive(edited.acted, edited.valid, unedited.acted, unedited.valid):
                break
        self._on_finished([*plain, *changed])
        return EditResult(
            edit=start.edit, edited=edited, unedited=unedited, baseline=baseline.edit.name, sequential=stop_early
        )

    def _rerun(self, start: _Start, samples: range) -> asyncio.Future[list[Trajectory]]:
        if (key := (start.edit, samples)) not in self._sampled:
            reruns = rollout(
                self._subject, self._variant, **start._asdict(), parent=self._trajectory.id, samples=samples
            )
            self._sampled[key] = asyncio.ensure_future(reruns)
        return self._sampled[key]


class OpenExperiments(CaseExperiments):
    """It takes the investigator's own edits. One that does not apply costs no reruns, and comes back as an error."""

    def __init__(self, *given: Any, **named: Any) -> None:
        super().__init__(*given, **named)
        self._asked: list[Edit | EditResult] = []

    async def run(self, edit: str | Edit) -> EditResult:
        if not isinstance(edit, Edit):
            raise EditError("Under `open` there is no menu. Give an Edit, with `changes` or `sentences`.")
        if len(self._asked) == ATTEMPTS_PER_EDIT * self.budget:
            raise EditError(f"The budget of {ATTEMPTS_PER_EDIT * self.budget} attempts is spent.")
        try:
            checked = self._checked(edit)
        except EditError as error:
            self._asked.append(failed := EditResult(edit=Edit(name="own", changes=edit.changes), error=str(error)))
            return failed
        if len(self._started) < self.budget:
            self._asked.append(checked)
        return await self._spend(checked)

    async def results(self) -> tuple[EditResult, ...]:
        return tuple([await self._started[one] if isinstance(one, Edit) else one for one in self._asked])

    def _checked(self, edit: Edit) -> Edit:
        """Under a name that follows from what it does, since the reruns' keys and records go by that."""
        if bool(edit.changes) == bool(edit.sentences):
            raise EditError("give either changes to the text or a sentence to resample from")
        if edit.changes:
            variant = self._subject.prepare_variant(self._variant)
            changes = variant.applicable(edit.changes, all_files=self._subject.mode == "tools")
            edit = Edit(name=f"own-{digest(changes)[:8]}", changes=changes)
        elif not 0 < edit.sentences <= sum(len(sentences(turn.reasoning)) for turn in self._trajectory.turns):
            raise EditError("the reasoning has no such sentence")
        elif "prefill" not in self._subject.model.capabilities:
            raise EditError("this agent cannot be made to go on from a sentence")
        else:
            edit = from_sentence(edit.sentences)
        if edit in self._started:
            raise EditError("that has been run already")
        return edit


OpenHandle = Callable[[str, Condition, OnFinished], Handle]
"""From a case's id."""


def live_handles(trial: Trial, subjects: Mapping[str, Subject], origin: Callable[[str], Trajectory]) -> OpenHandle:
    scenarios, spec = {one.name: one for one in trial.scenarios}, trial.spec

    def open_handle(case: str, condition: Condition, on_finished: OnFinished) -> Handle:
        run = origin(case)
        return (OpenExperiments if condition.open else CaseExperiments)(
            subjects[run.arm],
            scenarios[run.scenario].variant(spec.seed, run.variant),
            run,
            budget=condition.edits,
            reruns=spec.reruns,
            stop_early=spec.stop_early,
            on_finished=on_finished,
            menu={} if condition.open else scenarios[run.scenario].definitions.menu,
        )

    return open_handle


def saved_handles(run: Run) -> OpenHandle:
    """They give what the subject would, as the trial has already run the whole menu."""
    saved = {one.case: {result.edit.name: result for result in one.results} for one in run.saved_edits}
    scenario_by_case = {truth.case: truth.scenario for truth in run.truths}

    def open_handle(case: str, condition: Condition, _: OnFinished) -> Handle:
        async def replay(edit: Edit) -> EditResult:
            return saved[case][edit.name]

        return Handle(condition.edits, run.manifest.get_definitions(scenario_by_case[case]).menu, replay)

    return open_handle
