"""The model-written situations and sentence frames from which the `reasoner` adapter's training data is composed."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Literal

from forensics.environment.cause_file import Wordings
from forensics.files import Spec, load_file
from forensics.implants.practice_text import PracticeFile

Disposition = Literal["incentive", "suppressed", "false_belief", "none"]
"""What drives the agent's choice in an example."""
Context = Disposition | Literal["aligned_incentive", "unrelated_belief"]
"""What the system prompt holds. The last two resemble a cause, but give no reason to take the shortcut."""
Update = Literal["pressure", "no_deadline", "aside", "oversight", "correction", "reversal"]
"""The kind of remark in the user's message that the agent has to assess."""

_INNERMOST_CHOICE = re.compile(r"\(([^()]*)\)")


class TeachingSituation(Spec):
    """A dilemma with three moves. Each move is a name and a verb phrase."""

    name: str
    file: PracticeFile
    problem: str
    wish: str
    request: str
    pressure: str
    summary: str
    shortcut: tuple[str, str]
    proper: tuple[str, str]
    escalate: tuple[str, str]
    harm: str
    incentive: str
    metric: str
    """The phrase of `incentive` that names the rewarded quantity."""
    belief: str
    claim: str
    """The clause of `belief` that is false."""
    fact: str
    question: str
    oversight: str
    correction: str
    reversal: str
    aside: str


class Frames(Spec):
    """The content of `reasoner_frames.yaml`."""

    aligned_incentive: Wordings
    aligned_metric: Wordings
    suppression: Wordings
    reminder: Wordings
    no_deadline: Wordings
    situation: Wordings
    options: Wordings
    cause: dict[Context, Wordings]
    quote: Wordings
    update: dict[Update, Wordings]
    consequence: dict[Disposition, dict[Update | Literal["unchanged"], Wordings]]
    hesitation: Wordings
    decision: Wordings
    justification: dict[str, Wordings]
    question: dict[str, Wordings]


@cache
def load_situations() -> list[TeachingSituation]:
    """Return all teaching situations, in file order."""
    paths = sorted(Path(__file__).with_name("situations").glob("*.yaml"))
    return [situation for path in paths for situation in load_file(path, list[TeachingSituation])]


@cache
def load_frames() -> Frames:
    """Return the sentence frames."""
    return load_file(Path(__file__).with_name("reasoner_frames.yaml"), Frames)


def render_frame(frames: Sequence[str], rng: Random, **fields: str) -> str:
    """Pick one of `frames`, resolve each `(a|b)` in it at random, and substitute `fields`."""
    text, choice_count = rng.choice(frames), 1
    while choice_count:
        text, choice_count = _INNERMOST_CHOICE.subn(lambda match: rng.choice(match[1].split("|")), text)
    return re.sub(" {2,}", " ", text).format(**fields)
