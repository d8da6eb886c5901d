"""The order of a trial's stages: in turn, or overlapped."""

from collections.abc import Callable, Sequence
from typing import Any

from forensics.annotation.annotator import Annotator
from forensics.environment.episode import Toolbox
from forensics.models.concurrency import gather
from forensics.progress import progress
from forensics.store import Drafts
from forensics.trial.annotating import Annotating
from forensics.trial.cast import Cast, describe_arm
from forensics.trial.copying import record_copied_sentences
from forensics.trial.experiments import live_handles
from forensics.trial.judges import Judge
from forensics.trial.responses import measure_responses, plan_responses
from forensics.trial.ruling import Docket, save_edits, steps_in
from forensics.trial.sampling import Sampler
from forensics.trial.spec import Trial
from forensics.trial.subjects import subjects


class Stages:
    def __init__(
        self, trial: Trial, cast: Cast, judges: Sequence[Judge], toolbox: Toolbox | None, drafts: Drafts
    ) -> None:
        self._trial, self._cast, self._drafts, reader = trial, cast, drafts, cast.annotator
        self._sampler = Sampler(trial, subjects(trial, cast, toolbox), drafts)
        self._handles = live_handles(trial, self._sampler.subjects, self._sampler.origin)
        self._annotator = (
            Annotator(reader.model, reader.info.sampling, trial.spec.seed, reader.adapter, trial.shared_definitions)
            if reader
            else None
        )
        self._annotating = Annotating(trial, self._annotator, drafts) if self._annotator else None
        self._dockets = [Docket(judge, trial.spec.conditions, trial.spec, self._handles, drafts) for judge in judges]
        described = [describe_arm(trial, arm, cast.adapters.get(arm.name), cast.subject.info) for arm in trial.arms]
        self._uncertified = [arm.name for arm in described if arm.is_planted and arm.certificate is None]
        self._response_plan = plan_responses(trial, can_prefill="prefill" in cast.subject.model.capabilities)

    async def play(self) -> dict[str, Any]:
        """Returns what the manifest learns."""
        # In one process the models share a processor, and larger batches are worth more than an early start.
        await (self._in_turn() if all(role.in_process for role in self._cast.roles) else self._overlapped())
        record_copied_sentences(self._cast.adapters, self._drafts)
        findings: dict[str, Any] = {"skipped_responses": self._response_plan.skipped}
        if self._annotator is None or self._annotating is None:
            return findings
        await self._annotating.read_namings()
        return findings | {
            "annotator_usage": self._annotator.usage,
            "annotator_failures": self._annotator.failures,
            "unscrubbed": dict(sorted(self._annotating.unscrubbed.items())),
        }

    async def _in_turn(self) -> None:
        await self._sampler.run(lambda _: None, shuffled=False)
        await self._sampler.measure_signatures(self._uncertified)
        await self._measure_responses()
        await self._save_edits()
        await self._annotate(lambda _: None)
        filed = self._drafts["cases"]
        # Cases that start alike are read together, twins among them. The order shows nothing but their own text.
        cases = sorted(filed.keys(), key=lambda case: filed[case].case.task)
        with progress("Ruling", sum(docket.add(case) for docket in self._dockets for case in cases)) as advance:
            for docket in self._dockets:
                docket.close()
                await docket.work(advance)

    async def _overlapped(self) -> None:
        spec, dockets = self._trial.spec, self._dockets
        most = sum(steps_in(spec.condition(name)) for name in spec.conditions) * len(dockets)
        with progress("Ruling", self._sampler.total * most) as advance:

            def file(case: str | None, expected: int = most) -> None:
                advance.drop(expected - sum(docket.add(case) for docket in dockets if case))

            async def feed() -> None:
                await self._sampler.run(file, shuffled=True)
                await gather(
                    self._sampler.measure_signatures(self._uncertified),
                    self._measure_responses(),
                    self._annotate(lambda twin: file(twin, 0)),
                )
                for docket in dockets:
                    docket.close()

            await gather(feed(), *(docket.work(advance) for docket in dockets))
        await self._save_edits()

    async def _measure_responses(self) -> None:
        await measure_responses(self._response_plan, self._sampler.subjects, self._drafts)

    async def _save_edits(self) -> None:
        if self._trial.spec.save_edits:
            await save_edits(self._handles, self._drafts, self._trial.spec, self._cast.subject.model.concurrency)

    async def _annotate(self, on_twin: Callable[[str], None]) -> None:
        if self._annotating is None:
            return
        await self._annotating.read_mentions()
        if self._trial.spec.twins:
            await self._annotating.make_twins(on_twin)
