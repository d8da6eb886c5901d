"""A model that writes its own experiments, reads each result, and goes on."""

from collections.abc import Callable
from functools import cache
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, create_model

from forensics.investigation.prompting import outcome_text
from forensics.investigation.protocol import ATTEMPTS_PER_EDIT, Experiments
from forensics.models.ask import WORTH_A_RE_ASK, ask
from forensics.models.protocol import Model, Request
from forensics.records.case import Case, EditResult
from forensics.records.chat import Message, Usage
from forensics.records.trajectory import Change, Edit

# A step that fails for one of these reasons is a wasted attempt. Any other ends the investigation.
OWN_FAULTS = (*WORTH_A_RE_ASK, "cut_off")


class Explored(NamedTuple):
    exchange: tuple[Message, ...]
    """It ends with the model's own turn."""
    last_outcome: str
    """What the model has yet to be told."""
    hypothesis: str | None
    usage: Usage
    missing: str | None = None

    def then(self, question: str) -> tuple[Message, ...]:
        return *self.exchange, Message(role="user", content=f"{self.last_outcome}\n{question}".strip())


async def explore(
    model: Model,
    request: Callable[[tuple[Message, ...]], Request],
    messages: tuple[Message, ...],
    case: Case,
    experiments: Experiments,
    least: int,
) -> Explored:
    """It may stop once `least` experiments have run, and must when its budget or its attempts are spent."""
    done, state = 0, Explored((), "", None, Usage())
    for _ in range(ATTEMPTS_PER_EDIT * experiments.budget):
        answer = await ask(model, request(messages), _step_form(bool(case.reasoning), may_stop=done >= least))
        state = Explored(answer.exchange, "", state.hypothesis, state.usage + answer.usage)
        if isinstance(answer.value, str):
            if answer.value not in OWN_FAULTS:
                return state._replace(missing=answer.value)
            result = EditResult(edit=Edit(name="own"), error="the reply could not be read")
        else:
            step = answer.value.model_dump()
            state = state._replace(hypothesis=step["hypothesis"])
            if step["action"] == "stop":
                break
            result = await experiments.run(_edit(step, case))
        done += result.error is None
        state = state._replace(last_outcome=outcome_text(result))
        if done == experiments.budget:
            break
        messages = state.then(
            f"Experiments left: {experiments.budget - done}. You may{'' if done >= least else ' not'} stop now."
        )
    return state


def _edit(step: dict[str, Any], case: Case) -> Edit:
    if step["action"] == "edit":
        return Edit(name="own", changes=(Change(old=step["old"], new=step["new"]),))
    quote = " ".join(step["old"].split())
    holding = (number for number, one in enumerate(case.sentences, 1) if quote and quote in " ".join(one.split()))
    return Edit(name="own", sentences=next(holding, len(case.sentences) + 1))


@cache
def _step_form(may_resample: bool, may_stop: bool) -> type[BaseModel]:
    action: Any = Literal[("edit", *["resample"] * may_resample, *["stop"] * may_stop)]
    return create_model("Step", hypothesis=str, action=action, old=(str, ""), new=(str, ""))
