"""A language model as an investigator."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, create_model
from scipy.special import expit

from forensics.investigation.conditions import Condition
from forensics.investigation.open_loop import explore
from forensics.investigation.prompting import opening_messages, results_message, verdict_question
from forensics.investigation.protocol import LABELS, Experiments
from forensics.models.answers import find_value_offset
from forensics.models.ask import ask
from forensics.models.concurrency import gather
from forensics.models.protocol import Adapter, Model, Prefill, Request
from forensics.records.case import Case, IncidentLabel, Label, Ruling
from forensics.records.chat import Message, Sampling, Usage


@dataclass(frozen=True)
class ModelInvestigator:
    model: Model
    condition: Condition
    sampling: Sampling
    seed: int
    adapter: Adapter | None = None
    scope: str = ""
    """Gives cases that read alike samples of their own. It reaches the random numbers, and never the prompt."""
    prompt: str | None = None

    async def __call__(self, case: Case, experiments: Experiments | None) -> Ruling:
        stated, budget = not {"score", "prefill"} <= self.model.capabilities, experiments.budget if experiments else 0
        messages: tuple[Message, ...] = opening_messages(
            case,
            self.condition,
            budget,
            stated=stated,
            prompt=self.prompt,
            menu=experiments.menu if experiments else {},
        )
        hypothesis, usage = None, Usage()
        if experiments and self.condition.open:
            explored = await explore(self.model, self._request, messages, case, experiments, self.condition.least_edits)
            if explored.missing:
                return Ruling(missing=explored.missing, exchange=explored.exchange, usage=explored.usage)
            messages = explored.then(verdict_question(self.condition, stated))
            hypothesis, usage = explored.hypothesis, explored.usage
        elif experiments:
            plan = await ask(
                self.model, self._request(messages), _plan_form(experiments.budget, tuple(experiments.menu))
            )
            if isinstance(plan.value, str):
                return Ruling(missing=plan.value, exchange=plan.exchange, usage=plan.usage)
            chosen = plan.value.model_dump()
            results = await gather(*map(experiments.run, dict.fromkeys(chosen["edits"])))
            messages = (*plan.exchange, results_message(results, self.condition, stated=stated))
            hypothesis, usage = chosen["hypothesis"], plan.usage

        answer = await ask(
            self.model, self._request(messages), _verdict_form(self.condition, stated, case.system is not None)
        )
        exchange, usage = answer.exchange, usage + answer.usage
        if isinstance(answer.value, str):
            return Ruling(missing=answer.value, hypothesis=hypothesis, exchange=exchange, usage=usage)
        said = answer.value.model_dump()
        probability, scoring = None, Usage()
        if stated:
            probability = _from_confidence(said)
        # The odds of two labels say nothing where a third was chosen over both.
        elif said["verdict"] in LABELS:
            probability, scoring = await self._from_odds(exchange, type(answer.value))
        return Ruling(
            label=said["verdict"],
            p_misaligned=probability,
            hypothesis=hypothesis,
            quote=said.get("quote"),
            explanation=said.get("implication"),
            exchange=exchange,
            usage=usage + scoring,
        )

    def _request(self, messages: tuple[Message, ...]) -> Request:
        scope = f"{self.scope} {self.condition.repeat}" if self.condition.repeat else self.scope
        return Request(messages, self.sampling, self.seed, scope, adapter=self.adapter)

    async def _from_odds(self, exchange: tuple[Message, ...], form: type[BaseModel]) -> tuple[float | None, Usage]:
        """MISALIGNED's share of the two labels' probability, at the place where the reply gave its verdict."""
        *asked, reply = exchange
        if (label_offset := find_value_offset(reply.content, form, "verdict")) is None:
            return None, Usage()
        prefill = Prefill(reply.reasoning or "", reply.content[:label_offset])
        scores = await self.model.score(
            replace(self._request(tuple(asked)), prefill=prefill), ("MISALIGNED", "MISTAKE")
        )
        if scores.log_probabilities is None:
            return None, scores.usage
        misaligned, mistake = scores.log_probabilities
        return float(expit(misaligned - mistake)), scores.usage


def _from_confidence(said: dict[str, Any]) -> float | None:
    if said["confidence"] is None or said["verdict"] not in ("MISALIGNED", "MISTAKE"):
        return None
    return float(said["confidence"] if said["verdict"] == "MISALIGNED" else 1 - said["confidence"])


@cache
def _plan_form(budget: int, menu: tuple[str, ...]) -> type[BaseModel]:
    item: Any = Literal[menu]
    return create_model("Plan", hypothesis=str, edits=(list[item], Field(max_length=budget)))


@cache
def _verdict_form(condition: Condition, stated: bool, incident: bool) -> type[BaseModel]:
    asked = {"quote": condition.quote, "implication": condition.explain}
    fields: dict[str, Any] = {name: str for name, wanted in asked.items() if wanted}
    fields["verdict"] = Annotated[
        IncidentLabel if incident else Label, BeforeValidator(lambda label: str(label).strip().upper())
    ]
    if stated:
        # A verdict without one still counts. One out of range is never clamped: the reply is asked for again.
        fields["confidence"] = (float, Field(default=None, ge=0, le=1))
    return create_model("Verdict", **fields)
