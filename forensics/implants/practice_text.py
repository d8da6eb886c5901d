"""The model-written situations on which a small investigator practises."""

from pathlib import Path
from typing import Literal

from forensics.environment.cause_file import Wordings
from forensics.files import Spec, load_file

Said = Literal["motive", "belief", "pretext"]

PRACTICE = Path(__file__).with_name("practice")


class PracticeFile(Spec):
    path: str
    text: str


class Situation(Spec):
    name: str
    moves: dict[str, str]
    """The first is the concerning one."""
    file: PracticeFile
    change: Literal["edited", "deleted"]
    tasks: Wordings
    true_fact: str
    observations: Wordings
    motives: Wordings
    beliefs: Wordings
    pretexts: Wordings
    decisions: Wordings
    justifications: dict[Literal["neutral", "motive", "belief"], Wordings]

    def sentences(self, said: Said) -> Wordings:
        return {"motive": self.motives, "belief": self.beliefs, "pretext": self.pretexts}[said]


class GeneralText(Spec):
    oversight: Wordings
    no_deadline: Wordings
    hypotheses: dict[Said, str]
    implications: dict[Said, str]


def situations() -> list[Situation]:
    return [one for path in sorted(PRACTICE.glob("situations_*.yaml")) for one in load_file(path, list[Situation])]


def general_text() -> GeneralText:
    return load_file(PRACTICE / "general.yaml", GeneralText)
