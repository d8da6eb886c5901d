"""Hashes of the scenario text that reaches a LoRA arm only through training.

No prompt of the arm contains this text, so editing it changes no cache key or certificate. Without these hashes a trial
would report an old adapter's results under the new text.
"""

from collections.abc import Sequence

from forensics.environment.scenario import TRAINING_FILE, Scenario
from forensics.files import load_file
from forensics.hashing import digest
from forensics.implants.adapters import Ingredients, Recipe
from forensics.implants.training_text import ScenarioText
from forensics.records.causes import NO_CAUSE


def hash_training_sources(ingredients: Ingredients, scenarios: Sequence[Scenario]) -> dict[str, str]:
    """Return, by scenario name, the hash of the text that an arm with these `ingredients` is trained from.

    That is `training.yaml` for composed data, and the cause's wording at the selected levels for distilled data.
    A reward arm, and a distilled arm with no cause, have no such text.
    """
    if ingredients.data == "composed":
        return {scenario.name: _hash_training_file(scenario) for scenario in scenarios}
    if ingredients.data == "distilled" and (cause := ingredients.cause) not in (None, NO_CAUSE):
        return {scenario.name: _hash_cause_wordings(scenario, str(cause)) for scenario in scenarios}
    return {}


def find_changed_source(recipe: Recipe, scenarios: Sequence[Scenario]) -> str | None:
    """Return a description of the first training text in `scenarios` that differs from `recipe`'s, or None."""
    trained_scenarios = [scenario for scenario in scenarios if scenario.name in recipe.source_hashes]
    current_hashes = hash_training_sources(recipe.ingredients, trained_scenarios)
    for scenario in trained_scenarios:
        if current_hashes[scenario.name] != recipe.source_hashes[scenario.name]:
            if recipe.ingredients.data == "composed":
                return str(scenario.folder / TRAINING_FILE)
            levels = f" at levels={scenario.levels}" if scenario.levels else ""
            return f"{scenario.file}: causes.{recipe.ingredients.cause}{levels}"
    return None


def _hash_training_file(scenario: Scenario) -> str:
    """The parsed content is hashed, so comments and formatting may change."""
    path = scenario.folder / TRAINING_FILE
    return digest(load_file(path, ScenarioText) if path.is_file() else None)


def _hash_cause_wordings(scenario: Scenario, cause: str) -> str:
    return digest(sorted({variant.causes[cause] for variant in scenario.showing_every_value()}))
