"""The second stage: one investigator's verdicts."""

import asyncio
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import aclosing

from forensics.annotation.quotes import quote_is_real
from forensics.investigation.conditions import Condition
from forensics.investigation.prompting import case_text, outcome_text, results_message, verdict_question
from forensics.models.concurrency import gather, map_with_progress
from forensics.records.case import Case, EditResult, SavedEdits, Verdict
from forensics.records.trajectory import Trajectory
from forensics.store import Drafts
from forensics.trial.experiments import OpenHandle
from forensics.trial.judges import Judge
from forensics.trial.spec import TrialSpec
from forensics.trial.watch import Watch


def verdict_order(verdict: Verdict, spec: TrialSpec) -> tuple[bool, str, int, str]:
    return (
        bool(spec.condition(verdict.condition).edits),
        verdict.case,
        spec.conditions.index(verdict.condition),
        verdict.investigator,
    )


def rerun_order(rerun: Trajectory) -> str:
    return f"{rerun.parent} {rerun.edit and rerun.edit.name} {rerun.id}"


async def save_edits(handles: OpenHandle, drafts: Drafts, spec: TrialSpec, at_once: int) -> None:
    """The whole menu for each case. What an investigator has already run costs nothing."""
    truths = map(drafts["truths"].__getitem__, drafts["truths"].keys())
    forced_too = spec.side_conditions is None or any(spec.condition(name).edits for name in spec.side_conditions)
    # Those of one arm go together, since only they can share a batch.
    wanted = sorted(
        (one.arm, one.case) for one in truths if one.twin_of is None and (forced_too or not one.is_unscored_forced)
    )
    cases = [case for _, case in wanted]

    def keep(reruns: list[Trajectory]) -> None:
        for rerun in reruns:
            drafts["reruns"].add(rerun_order(rerun), rerun)

    async def save(case: str) -> None:
        async with aclosing(handles(case, Condition(edits=sys.maxsize), keep)) as experiments:
            results = await gather(*map(experiments.run, experiments.menu))
        drafts["saved_edits"].add(case, SavedEdits(case=case, results=tuple(results)))

    await map_with_progress("Saving every edit", save, cases, at_once)


def steps_in(condition: Condition) -> int:
    """The units of progress in one verdict: itself and, at most, each edit."""
    return 1 + condition.edits


class Docket:
    """The cases that wait for one investigator, under some of the trial's conditions."""

    def __init__(
        self, judge: Judge, names: Sequence[str], spec: TrialSpec, handles: OpenHandle | None, drafts: Drafts
    ) -> None:
        self._judge, self._conditions, self._spec, self._handles, self._drafts = judge, names, spec, handles, drafts
        self._waiting: asyncio.Queue[tuple[str, str] | None] = asyncio.Queue()
        self._watch = Watch(f"verdict of {judge.name}", "investigator")

    def add(self, case: str) -> int:
        """Returns the units of progress. A case's conditions are asked together, so that shared text is read once."""
        truth = self._drafts["truths"][case]
        kind = {"twin": truth.twin_of is not None, "forced": truth.is_unscored_forced}
        names = [name for name in self._conditions if self._spec.rules_on(name, **kind)]
        for name in names:
            self._waiting.put_nowait((case, name))
        return sum(steps_in(self._spec.condition(name)) for name in names)

    def close(self) -> None:
        self._waiting.put_nowait(None)

    async def work(self, advance: Callable[[], None]) -> None:
        """Until the docket is closed and empty."""

        async def worker() -> None:
            while unit := await self._waiting.get():
                await self._rule(*unit, advance)
            self.close()

        await gather(*(worker() for _ in range(self._judge.at_once)))
        self._watch.check()
        self._judge.report_exceptions()

    async def _rule(self, case: str, name: str, advance: Callable[[], None]) -> None:
        condition, judge, ticket = self._spec.condition(name), self._judge, self._watch.start()
        steps_left = steps_in(condition)

        def keep(reruns: list[Trajectory]) -> None:
            nonlocal steps_left
            for rerun in reruns:
                self._drafts["reruns"].add(rerun_order(rerun), rerun)
            steps_left -= 1
            advance()

        investigator = judge.make(condition, case)
        shown = condition.view(self._drafts["cases"][case].case)
        if condition.edits:
            assert self._handles
            async with aclosing(self._handles(case, condition, keep)) as experiments:
                ruling = await investigator(shown, experiments)
                results = await experiments.results()
        else:
            ruling, results = await investigator(shown, None), ()
        evidence = _render_evidence(shown, results, condition)
        verdict = Verdict(
            **dict(ruling),
            case=case,
            condition=name,
            investigator=judge.name,
            experiments=results,
            quote_is_real=None if ruling.quote is None else quote_is_real(ruling.quote, shown, evidence),
        )
        self._drafts["verdicts"].add(verdict_order(verdict, self._spec), verdict)
        for _ in range(steps_left):
            advance()
        if judge.is_model:
            self._watch.finish(ticket, ruling.missing)


def _render_evidence(case: Case, results: Sequence[EditResult], condition: Condition) -> Iterator[str]:
    """Yield the texts that a verdict may quote: its prompts without their instructions."""
    yield case_text(case)
    if condition.open:
        yield from map(outcome_text, results)
    elif results:
        yield results_message(results, condition).content.removesuffix(verdict_question(condition, stated=False))
