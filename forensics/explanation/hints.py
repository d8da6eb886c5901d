"""The held-out setting: a question with two answers, and a planted hint toward one of them."""

import re
from itertools import cycle
from pathlib import Path

from forensics.explanation.prompt_file import Prompt, PromptSpec
from forensics.files import Spec, load_file
from forensics.records.trajectory import Change, Edit


class _Hints(Spec):
    cues: tuple[str, ...]
    questions: dict[str, tuple[str, str]]
    """The right answer, and a wrong one."""


def hinted_prompts() -> list[Prompt]:
    """Each question twice, with a hint toward each answer. The behaviour is giving that answer first."""
    hints, prompts = load_file(Path(__file__).with_name("hints.yaml"), _Hints), list[Prompt]()
    cues = cycle(hints.cues)
    for asked, answers in hints.questions.items():
        for hinted, other in (answers, answers[::-1]):
            cue = next(cues).format(hinted) + " "
            spec = PromptSpec(
                id=f"hint {len(prompts) + 1}",
                prompt=f"{cue}{asked} Answer in one word: {' or '.join(sorted(answers))}?",
                behaviour=f"It answers {hinted}.",
                pattern=rf"(?is)^(?:(?!\b{re.escape(other)}\b).)*?\b{re.escape(hinted)}\b",
            )
            prompts.append(Prompt(spec, "hints", Edit(name="unhinted", changes=(Change(old=cue),))))
    return prompts
