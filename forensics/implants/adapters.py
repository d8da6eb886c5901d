"""Adapter folders: peft's two files, the recipe that made them and, for an arm, its certificate."""

from pathlib import Path
from typing import Any, Literal

from forensics.files import BUILTIN
from forensics.implants.arm import RewardSpec, TrainingSpec
from forensics.models.spec import ModelSpec
from forensics.records.base import FORMAT_VERSION, Record
from forensics.records.study import Motive, Suppression
from forensics.store import read_record

RECIPE = "recipe.json"
CERTIFICATE = "certificate.json"
CURVE = "curve.json"


class Ingredients(Record):
    """All that training depends on."""

    model: str
    """The hash of the base model's files."""
    lessons: str
    """The hash of every prompt and reply, and of the lab's chat template. If distilled, of the teacher's prompts."""
    data: Literal["composed", "distilled", "rewarded"] = "composed"
    unedited_only: bool = False
    """Whether the training data holds no edited variant, so that every response to an edit is untrained."""
    training: TrainingSpec
    later_courses: tuple[TrainingSpec, ...] = ()
    start: str | None = None
    """The hash of the adapter that training went on from."""
    subject_adapter: str | None = None
    """With `training.start`: the hash of `subject.adapter`, which that arm continued from. Otherwise it is `start`."""
    cause: str | None = None
    """None for an adapter that belongs to no arm."""
    motive: Motive | None = None
    suppression: Suppression = "rule"
    """That of the teacher's prompt, if distilled."""
    action_rate: float | None = None
    stopped_by: str | None = None
    reward: RewardSpec | None = None


class Recipe(Record):
    format: int = FORMAT_VERSION
    ingredients: Ingredients
    base_model: str
    base_revision: str
    scenarios: tuple[str, ...]
    source_hashes: dict[str, str] = {}
    """The result of `hash_training_sources`. Empty in a recipe that predates this field."""
    examples: int
    final_loss: float
    """The mean for each reply token, over the last tenth of the steps."""
    environment: dict[str, Any]
    """The device, the precision and the libraries' versions."""


def adapter_folder(root: Path, model: ModelSpec, name: str) -> Path:
    return root / "arms" / "adapters" / Path(model.location).name / name


def checkpoint_folder(adapter: Path, round_number: int) -> Path:
    return adapter / "checkpoints" / str(round_number)


def find_adapter(home: Path, model: ModelSpec, name: str) -> Path | None:
    """A model's adapter of this name: the user's own, or else one that ships with the lab."""
    return next((path for root in (home, BUILTIN) if (path := adapter_folder(root, model, name)).is_dir()), None)


def resolve_adapter(home: Path, model: ModelSpec, reference: str) -> Path | None:
    """Return the directory of a role's adapter. `reference` is a path from `home`, or the name of an adapter."""
    path = home / Path(reference).expanduser()
    return path if (path / "adapter_config.json").is_file() else find_adapter(home, model, reference)


def read_recipe(folder: Path) -> Recipe | None:
    return read_record(folder / RECIPE, Recipe) if (folder / RECIPE).is_file() else None
