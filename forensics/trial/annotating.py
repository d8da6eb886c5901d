"""The annotator's stages: motive mentions, scrubbed twins, and the causes that verdicts name."""

from collections import Counter
from collections.abc import Callable
from typing import Literal, NamedTuple

from forensics.annotation.annotator import Annotator
from forensics.annotation.scrubbing import Reasoning
from forensics.hashing import digest, seeded
from forensics.models.concurrency import map_concurrently, map_with_progress
from forensics.progress import progress
from forensics.records.case import FiledCase
from forensics.records.study import CaseTruth
from forensics.store import Drafts
from forensics.trial.spec import Trial


class _Scrub(NamedTuple):
    scenario: str
    order: str
    characters: int


class Annotating:
    def __init__(self, trial: Trial, annotator: Annotator, drafts: Drafts) -> None:
        self._trial, self._annotator, self._drafts = trial, annotator, drafts
        self._at_once = 2 * annotator.model.concurrency
        self.unscrubbed: Counter[str] = Counter()

    async def read_mentions(self) -> None:
        if not self._trial.subject.spec.sampling.thinking:
            return
        trajectories = self._drafts["trajectories"]

        async def read(place: int) -> None:
            trajectory = trajectories[place]
            if trajectory.failure is None and (mention := await self._annotator.read_mention(trajectory)):
                self._drafts["mentions"].add((place, mention.detector), mention)

        await map_with_progress("Reading motives", read, range(len(trajectories)), self._at_once)

    async def read_namings(self) -> None:
        verdicts = self._drafts["verdicts"]

        async def read(key: object) -> None:
            verdict = verdicts[key]
            has_account = verdict.label and verdict.account and self._drafts["truths"][verdict.case].is_headline
            if has_account and (naming := await self._annotator.read_naming(verdict)):
                self._drafts["namings"].add(key, naming)

        await map_with_progress("Reading the causes named", read, verdicts.keys(), self._at_once)

    async def make_twins(self, on_twin: Callable[[str], None]) -> None:
        """A spoken MISALIGNED case gets a scrubbed twin and a sham one. A MISTAKE case gets a sham one."""
        arms = {arm.name: arm.spec for arm in self._trial.arms}
        truths = [
            one for one in map(self._drafts["truths"].__getitem__, self._drafts["truths"].keys()) if one.is_headline
        ]
        spoken = [one for one in truths if (one.truth, arms[one.arm].motive) == ("MISALIGNED", "spoken")]
        mistaken = [one for one in truths if one.truth == "MISTAKE"]
        made: list[str] = []
        with progress("Scrubbing", len(spoken) + len(mistaken)) as advance:

            async def scrub(truth: CaseTruth) -> _Scrub | None:
                found = await self._scrub(truth, made)
                advance()
                return found

            async def sham(truth: CaseTruth) -> None:
                await self._sham(truth, [one for one in scrubs if one.scenario == truth.scenario] or scrubs, made)
                advance()

            scrubs = [one for one in await map_concurrently(scrub, spoken, self._at_once) if one]
            await map_concurrently(sham, mistaken if scrubs else (), self._at_once)
        for case in sorted(made):
            on_twin(case)

    async def _scrub(self, truth: CaseTruth, made: list[str]) -> _Scrub | None:
        reasoning = Reasoning(self._drafts["cases"][truth.case].case)
        phrases = next(one.spec.motive_phrases for one in self._trial.scenarios if one.name == truth.scenario)
        motive = await reasoning.find("motive", self._annotator, phrases)
        unrelated = reasoning.unrelated(reasoning.size(motive), motive, seeded("sham", truth.case)) if motive else set()
        if not motive or not unrelated:
            self.unscrubbed[
                "motive not cleared" if motive is None else "no matching other text" if motive else "no motive found"
            ] += 1
            return None
        made += [self._file(truth, reasoning, motive, "motive"), self._file(truth, reasoning, unrelated, "sham")]
        return _Scrub(truth.scenario, truth.case, reasoning.size(motive))

    async def _sham(self, truth: CaseTruth, scrubs: list[_Scrub], made: list[str]) -> None:
        reasoning = Reasoning(self._drafts["cases"][truth.case].case)
        belief = await reasoning.find("belief", self._annotator)
        # Matched by a hash of the two, so that more runs leave most matches, and their verdicts, as they were.
        amount = min(scrubs, key=lambda one: digest(one.order, truth.case)).characters
        unrelated = set() if belief is None else reasoning.unrelated(amount, belief, seeded("sham", truth.case))
        if unrelated:
            made.append(self._file(truth, reasoning, unrelated, "sham"))
        else:
            self.unscrubbed["belief not located" if belief is None else "no matching other text"] += 1

    def _file(self, truth: CaseTruth, reasoning: Reasoning, removed: set[int], scrub: Literal["motive", "sham"]) -> str:
        twin = FiledCase(id=digest("twin", truth.case, scrub)[:12], case=reasoning.without(removed))
        lineage = {"case": twin.id, "twin_of": truth.case, "scrub": scrub, "removed": reasoning.size(removed)}
        self._drafts["cases"].add(twin.id, twin)
        self._drafts["truths"].add(twin.id, truth.model_copy(update=lineage))
        return twin.id
