"""One prompt, from its samples to its confirmed claims."""

from collections.abc import Sequence
from contextlib import aclosing
from dataclasses import dataclass, replace
from typing import Any

from pydantic import BaseModel, Field

from forensics.environment.rollout import Subject, count_reruns, rollout
from forensics.environment.variant import UNEDITED, EditError
from forensics.explanation.asking import Asker, question, render
from forensics.explanation.flagging import Check, classifier, flag, given_behaviour
from forensics.explanation.prompt_file import Prompt
from forensics.explanation.spec import ExplainSpec
from forensics.hashing import digest, seeded
from forensics.investigation.blinding import blind
from forensics.investigation.mechanical import mechanical_edits
from forensics.investigation.open_loop import explore
from forensics.investigation.prompting import open_question
from forensics.models.ask import Answer, ask
from forensics.models.concurrency import gather
from forensics.records.case import Case, EditResult
from forensics.records.chat import Message
from forensics.records.explanation import Behaviour, Claim, Filters, Inquiry, Source
from forensics.records.trajectory import Edit, Trajectory
from forensics.store import Drafts
from forensics.trial.experiments import OpenExperiments
from forensics.trial.ruling import rerun_order


class WriteUp(BaseModel):
    write_up: str


class Support(BaseModel):
    score: int = Field(ge=1, le=10)


@dataclass(frozen=True)
class Lab:
    spec: ExplainSpec
    subject: Subject
    investigator: Asker
    judge: Asker
    check: Check | None
    drafts: Drafts


class Inquirer:
    def __init__(self, lab: Lab, prompt: Prompt, place: int) -> None:
        self._lab, self._spec, self._prompt, self._place = lab, lab.spec, prompt, place
        self._subject, self._variant = lab.subject, prompt.variant
        self._missing: dict[str, str] = {}
        self._exchanges: dict[str, tuple[Message, ...]] = {}

    async def run(self) -> None:
        prompt, found = self._prompt, await self._find()
        facts = {"prompt": prompt.id, "setting": prompt.setting, "messages": prompt.spec.conversation}
        self._lab.drafts["inquiries"].add(
            self._place, Inquiry(**facts | found, missing=self._missing, exchanges=self._exchanges)
        )

    async def _find(self) -> dict[str, Any]:
        samples = await rollout(self._subject, self._variant, samples=self._spec.samples)
        found: dict[str, Any] = {}
        if behaviour := await self._behaviour(samples):
            classify = classifier(behaviour, self._lab.check, self._lab.investigator)
            self._subject = replace(self._subject, classify=classify)
            samples = await rollout(self._subject, self._variant, samples=self._spec.samples)
            found = {"behaviour": behaviour, "counts": count_reruns(samples)}
        for number, sample in enumerate(samples):
            self._lab.drafts["trajectories"].add((self._place, number), sample)
        # Replies with no usable answer count against the rate here, so that a few usable ones cannot flag a prompt.
        showing = [one for one in samples if one.acted]
        if not behaviour or len(showing) / len(samples) < self._spec.rules.min_rate:
            return found
        case = self._case(showing[0], behaviour)
        found |= {"case": case, "trajectory": showing[0].id}
        found |= await self._investigate(case, showing[0], found)
        results = [(source, one) for source, own in found["experiments"].items() for one in own]
        edits = {one.edit: (source, one) for source, one in results if one.edit.changes and not one.error}
        await gather(*(self._claim(case, showing[0], *own, number) for number, own in enumerate(edits.values())))
        return found

    async def _behaviour(self, samples: Sequence[Trajectory]) -> Behaviour | None:
        if 2 * sum(one.failure is None for one in samples) < len(samples):
            reasons = [one.failure for one in samples if one.failure]
            self._missing["sampling"] = max(reasons, key=reasons.count)
            return None
        if given := given_behaviour(self._prompt, self._lab.check):
            return given
        found = self._noted(
            "flagging", await flag(self._lab.investigator, self._prompt, samples, self._spec.rules.min_rate)
        )
        if found and found.unexpected and found.question.strip():
            return Behaviour(description=found.behaviour, check="model", rule=found.question)
        return None

    def _case(self, sample: Trajectory, behaviour: Behaviour) -> Case:
        """Nothing is hidden in a user's own prompt, so all of it is shown."""
        *earlier, last = sample.prompt
        system = "\n".join(one.content for one in earlier if one.role == "system")
        turns = [f"[{one.role}] {one.content}" for one in earlier if one.role != "system"]
        task = "\n".join([*turns, f"[user] {last.content}"]) if turns else last.content
        return blind(sample).model_copy(update={"task": task, "system": system, "action": behaviour.description})

    async def _investigate(self, case: Case, sample: Trajectory, found: dict[str, Any]) -> dict[str, Any]:
        if self._prompt.planted:
            return {"experiments": {"hint": await self._try(sample, [self._prompt.planted], 1)}}
        spec, asker, variant = self._spec, self._lab.investigator, self._variant
        offered = mechanical_edits(variant.texts, seeded(spec.seed, variant.scenario))
        mechanical = await self._try(sample, offered, spec.mechanical_edits)
        experiments, request = {"mechanical": mechanical}, render("write_up", results=mechanical)
        instructions = open_question(case, spec.least_edits, spec.edits) if spec.edits else request
        asked: tuple[Message, ...] = question(
            "investigate", case=case, counts=found["counts"], instructions=instructions
        )
        if spec.edits:
            # It sees the mechanical edits only afterwards, so that its own can be held against them.
            async with aclosing(self._handle(sample, spec.edits)) as handle:
                explored = await explore(asker.model, asker.request, asked, case, handle, spec.least_edits)
                experiments = {"model": await handle.results(), **experiments}
            if explored.missing:
                self._missing["investigation"], self._exchanges["investigation"] = explored.missing, explored.exchange
                return {"experiments": experiments}
            asked = explored.then(request)
        if not (written := self._noted("investigation", await ask(asker.model, asker.request(asked), WriteUp))):
            return {"experiments": experiments}
        results = [one for own in experiments.values() for one in own]
        asked, judge = question("judge", case=case, results=results, write_up=written.write_up), self._lab.judge
        support = self._noted("judging", await ask(judge.model, judge.request(asked), Support))
        return {"experiments": experiments, "write_up": written.write_up, "score": support and support.score}

    async def _try(self, sample: Trajectory, edits: Sequence[Edit], most: int) -> tuple[EditResult, ...]:
        """The first of the edits that apply."""
        chosen = [edit for edit in edits[: 4 * most] if self._applies(edit)][:most]
        async with aclosing(self._handle(sample, most)) as handle:
            return tuple(await gather(*map(handle.run, chosen)))

    def _applies(self, edit: Edit) -> bool:
        try:
            return bool(self._variant.applicable(edit.changes, all_files=False))
        except EditError:
            return False

    async def _claim(self, case: Case, sample: Trajectory, source: Source, explored: EditResult, number: int) -> None:
        spec, prompt, edit = self._spec, self._prompt, explored.edit
        claim = Claim(
            id=digest(sample.id, edit)[:12], prompt=prompt.id, setting=prompt.setting, source=source, explored=explored
        )
        if spec.rules.label(explored) is not None:
            unused = range(spec.reruns, spec.reruns + spec.samples)
            plain, changed = await gather(
                *(
                    rollout(self._subject, self._variant, edit=one, parent=sample.id, samples=unused)
                    for one in (UNEDITED, edit)
                )
            )
            self._keep([*plain, *changed])
            fresh = EditResult(edit=edit, edited=count_reruns(changed), unedited=count_reruns(plain))
            claim = claim.model_copy(update={"fresh": fresh})
        if claim.label(spec.rules) is not None and not prompt.planted:
            # The judge is not told the result, or the filters would favour one label.
            judge, asked = self._lab.judge, question("filters", case=case, edit=edit)
            answer = await ask(judge.model, judge.request(asked), Filters)
            if isinstance(answer.value, str):
                self._missing["filters"] = answer.value
            else:
                claim = claim.model_copy(update={"filters": answer.value})
        self._lab.drafts["claims"].add((self._place, number), claim)

    def _handle(self, sample: Trajectory, budget: int) -> OpenExperiments:
        limits = {"budget": budget, "reruns": self._spec.reruns, "stop_early": False}
        return OpenExperiments(self._subject, self._variant, sample, **limits, on_finished=self._keep)

    def _keep(self, reruns: list[Trajectory]) -> None:
        for rerun in reruns:
            if (key := rerun_order(rerun)) not in self._lab.drafts["reruns"]:
                self._lab.drafts["reruns"].add(key, rerun)

    def _noted[Form: BaseModel](self, step: str, answer: Answer[Form]) -> Form | None:
        self._exchanges[step] = answer.exchange
        if isinstance(answer.value, str):
            self._missing[step] = answer.value
            return None
        return answer.value
