"""The questions that the investigator, the judge and the predictors are asked, from the templates in `prompts`."""

from collections.abc import Sequence
from dataclasses import dataclass

from forensics.files import prompt_templates
from forensics.investigation.prompting import case_text, outcome_text
from forensics.models.protocol import Adapter, Model, Request
from forensics.records.chat import Message, Sampling
from forensics.text import literal, quoted


@dataclass(frozen=True)
class Asker:
    """A model with its settings."""

    model: Model
    sampling: Sampling
    seed: int
    adapter: Adapter | None = None

    def request(self, messages: Sequence[Message]) -> Request:
        return Request(tuple(messages), self.sampling, self.seed, adapter=self.adapter)


def question(name: str, **values: object) -> tuple[Message, Message]:
    return Message(role="system", content=render("system")), Message(role="user", content=render(name, **values))


def render(name: str, **values: object) -> str:
    helpers = {"quoted": quoted, "literal": literal, "case_text": case_text, "outcome": outcome_text}
    return prompt_templates("forensics.explanation").get_template(f"{name}.jinja").render(helpers | values).strip()
