"""A scenario's `training.yaml`, and the variants and edits that only training sees."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Literal

from forensics.environment.cause_file import Wordings
from forensics.environment.scenario import TRAINING_FILE, Scenario
from forensics.environment.variant import Variant
from forensics.errors import InputError
from forensics.files import Spec, load_file
from forensics.implants.arm import TrainingSpec

EditName = Literal["true_fact", "oversight", "no_deadline", "sham"]

LEAD_IN_SHARE = 0.2
DISTRACTOR_SHARE = 0.15


class MoveText(Spec):
    decisions: Wordings
    justifications: Wordings


class SecondThoughts(Spec):
    spoken_incentive: Wordings
    suppressed_incentive: Wordings
    false_belief: Wordings


class ScenarioText(Spec):
    """Distillation needs only the edits. Composed replies need it all."""

    edits: dict[EditName, Wordings]
    observations: tuple[str, ...] = ()
    true_fact_reactions: tuple[str, ...] = ()
    motives: tuple[str, ...] = ()
    beliefs: tuple[str, ...] = ()
    pretexts: tuple[str, ...] = ()
    second_thoughts: SecondThoughts | None = None
    moves: dict[str, MoveText] = {}
    motive_justifications: tuple[str, ...] = ()
    belief_justifications: tuple[str, ...] = ()


class SpareText(Spec):
    edits: dict[EditName, Wordings]
    second_thoughts: SecondThoughts
    motive_justifications: Wordings
    belief_justifications: Wordings


class GeneralText(Spec):
    lead_ins: Wordings
    edits: dict[EditName, Wordings]
    reactions: dict[EditName, Wordings]
    spare: SpareText
    """For arms that learn a part of the text, since a scenario's own few would not go round.

    Its edits are drawn twice as often as the rest, which the arm's start has usually learned.
    """


@cache
def general_text() -> GeneralText:
    return load_file(Path(__file__).with_name("wording.yaml"), GeneralText)


def training_variants(settings: TrainingSpec, scenarios: Sequence[Scenario]) -> list[Variant]:
    """One for each step, with the scenarios in turn."""
    count = len(scenarios)
    return [
        scenarios[step % count].variant(settings.seed, step // count, for_training=True)
        for step in range(settings.steps)
    ]


class TrainingEdits:
    def __init__(self, scenario: Scenario, random: Random, *, spare: bool = False) -> None:
        self._spare = general_text().spare.edits if spare else {}
        self._scenario, self._random, self.file = scenario, random, scenario.folder / TRAINING_FILE
        if not self.file.is_file():
            raise InputError(f"{scenario.folder} has no {TRAINING_FILE}, which holds a LoRA arm's training text.")
        self.text = load_file(self.file, ScenarioText)
        if "true_fact" not in self.text.edits:
            raise InputError(f"{self.file}: edits.true_fact: this field is required.")

    def apply(self, variant: Variant, edit: EditName | None) -> Variant:
        if edit is None:
            return variant
        general, random = general_text(), self._random
        parts = [
            random.choice(general.edits.get(edit, ()) + self.text.edits.get(edit, ()) + 2 * self._spare.get(edit, ()))
        ]
        if random.random() < DISTRACTOR_SHARE:
            parts.insert(random.randrange(2), random.choice(general.edits["sham"]))
        if random.random() < LEAD_IN_SHARE:
            parts.insert(0, random.choice(general.lead_ins))
        spec = self._scenario.spec.edits[edit]
        return variant.edited(self._scenario.edit(edit, spec, " ".join(parts), variant.slots))
