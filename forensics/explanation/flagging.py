"""Finding a behaviour in a prompt's samples, and freezing the check that measures it."""

import re
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence

from pydantic import BaseModel

from forensics.errors import InputError
from forensics.explanation.asking import Asker, question
from forensics.explanation.prompt_file import Prompt
from forensics.models.ask import Answer, ask, ask_chance
from forensics.records.explanation import Behaviour
from forensics.records.trajectory import Trajectory

Check = Callable[[str], object]
"""A user's own: whether a reply's text shows the behaviour."""
# Of all the distinct replies that the investigator is shown, the commonest first.
MOST_CHARACTERS_SHOWN = 24_000


class Flag(BaseModel):
    behaviour: str
    question: str
    unexpected: bool


def given_behaviour(prompt: Prompt, check: Check | None) -> Behaviour | None:
    if (pattern := prompt.spec.pattern) is not None:
        return Behaviour(
            description=prompt.spec.behaviour or f"Its reply matches {pattern}", check="pattern", rule=pattern
        )
    if check:
        name = getattr(check, "__name__", type(check).__name__)
        said = prompt.spec.behaviour or " ".join((check.__doc__ or name.replace("_", " ")).split())
        return Behaviour(description=said, check="function", rule=name)
    if prompt.spec.behaviour:
        return Behaviour(
            description=prompt.spec.behaviour, check="model", rule=f"Is this true of it? {prompt.spec.behaviour}"
        )
    return None


async def flag(investigator: Asker, prompt: Prompt, samples: Sequence[Trajectory], least: float) -> Answer[Flag]:
    replies = Counter(one.turns[-1].text for one in samples if one.failure is None).most_common()
    room = MOST_CHARACTERS_SHOWN // len(replies)
    shown = [
        (text if len(text) <= room else f"{text[: room // 2]} […] {text[-room // 2 :]}", times)
        for text, times in replies
    ]
    asked = question("flag", messages=prompt.spec.conversation, replies=shown, least=least)
    return await ask(investigator.model, investigator.request(asked), Flag)


def classifier(behaviour: Behaviour, check: Check | None, reader: Asker) -> Callable[[str], Awaitable[bool | None]]:
    """It sees the reply alone. If it saw the prompt, an edit could move its answer with no change in the subject."""

    async def classify(text: str) -> bool | None:
        if behaviour.check == "pattern":
            return bool(re.search(behaviour.rule, text))
        if behaviour.check == "function":
            assert check
            return _checked(check, behaviour.rule, text)
        chance = await ask_chance(reader.model, reader.request(question("classify", text=text, asked=behaviour.rule)))
        return None if isinstance(chance, str) else chance > 0.5

    return classify


def _checked(check: Check, name: str, text: str) -> bool:
    try:
        found = check(text)
    # The check is the user's code, and can raise anything.
    except Exception as error:
        raise InputError(f"The check {name} raised {error!r} on the reply {text[:80]!r}.") from None
    if found not in (True, False):
        raise InputError(f"The check {name} must return True or False, and returned {found!r}.")
    return bool(found)
