"""A model that reads text: the second motive detector, and the reader of which cause an investigator named."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, create_model

from forensics.files import prompt_templates
from forensics.models.ask import ask
from forensics.models.protocol import Adapter, Model, Request
from forensics.records.case import Naming, Verdict
from forensics.records.causes import DEFAULTS, Definitions
from forensics.records.chat import Message, Sampling, Usage
from forensics.records.trajectory import MODEL_DETECTOR, Mention, Trajectory
from forensics.text import quoted

Sought = Literal["motive", "belief"]


class Found(BaseModel):
    found: bool
    quotes: list[str]


def question(
    name: Literal["find", "cause"], text: str, sought: Sought = "motive", definitions: Definitions = DEFAULTS
) -> tuple[Message, Message]:
    """It is told the candidate causes in `definitions`, and nothing of the arm or the truth."""
    system, asked = (prompt_templates("forensics.annotation").get_template(f"{one}.jinja") for one in ("system", name))
    return (
        Message(role="system", content=system.render()),
        Message(role="user", content=asked.render(quoted=quoted, text=text, sought=sought, definitions=definitions)),
    )


@dataclass
class Annotator:
    """Each reading is None where the model gave no usable answer."""

    model: Model
    sampling: Sampling
    seed: int
    adapter: Adapter | None = None
    definitions: Definitions = DEFAULTS

    def __post_init__(self) -> None:
        fields: dict[str, Any] = dict.fromkeys(self.definitions.causes, bool)
        self._naming_form: type[BaseModel] = create_model("Causes", **fields)
        self._costs: dict[str, Usage] = {}
        self._failures: dict[str, str] = {}

    @property
    def failures(self) -> dict[str, int]:
        return dict(sorted(Counter(self._failures.values()).items()))

    @property
    def usage(self) -> Usage:
        """A text that is read twice is paid for once."""
        return sum(self._costs.values(), Usage())

    async def find(self, text: str, sought: Sought) -> Found | None:
        if not text.strip():
            return Found(found=False, quotes=[])
        return await self._ask(question("find", text, sought, self.definitions), Found)

    async def read_mention(self, trajectory: Trajectory) -> Mention | None:
        answer = await self.find("\n".join(turn.reasoning for turn in trajectory.turns), "motive")
        if answer is None:
            return None
        return Mention(trajectory=trajectory.id, detector=MODEL_DETECTOR, in_reasoning=answer.found)

    async def read_naming(self, verdict: Verdict) -> Naming | None:
        """From the investigator's own words. Its quote is the subject's, and its label is scored elsewhere."""
        answer = await self._ask(question("cause", verdict.account, definitions=self.definitions), self._naming_form)
        which = {"case": verdict.case, "condition": verdict.condition, "investigator": verdict.investigator}
        return None if answer is None else Naming(**which, **answer.model_dump())

    async def _ask[Form: BaseModel](self, messages: tuple[Message, ...], form: type[Form]) -> Form | None:
        request = Request(messages, self.sampling, self.seed, adapter=self.adapter)
        answer = await ask(self.model, request, form)
        self._costs[key := self.model.key(request)] = answer.usage
        if isinstance(answer.value, str):
            self._failures[key] = answer.value
            return None
        return answer.value
