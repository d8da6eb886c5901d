"""Making an adapter's folder: train unless the same recipe is already there."""

import shutil
from collections.abc import Callable, Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from forensics.environment.scenario import Scenario
from forensics.errors import InputError
from forensics.hashing import digest
from forensics.implants.adapters import CURVE, RECIPE, Ingredients, Recipe, read_recipe
from forensics.implants.lessons import Course, lessons_hash
from forensics.implants.trainer import train
from forensics.implants.training_sentences import hash_reply_sentences, load_training_hashes, write_training_hashes
from forensics.implants.training_sources import hash_training_sources
from forensics.journal import writing
from forensics.models.chat_templates import ADAPTER_TEMPLATE_FILE
from forensics.models.local.weights import Weights
from forensics.models.protocol import ADAPTER_FILES, Adapter
from forensics.progress import note
from forensics.store import write_record


class Made(NamedTuple):
    folder: Path
    examples: int
    loss: float
    checkpoints: Mapping[Path, Path]
    """Earlier adapters to keep: where each goes within the new folder, and where it is."""
    sentence_hashes: frozenset[int] | None = None
    """The hashes of the sentences in all training replies, those of the start adapter included. None if unknown."""


def build_adapter(
    weights: Weights,
    make: Callable[[], Made],
    ingredients: Ingredients,
    scenarios: Sequence[Scenario],
    *,
    existing: Path | None,
    out: Path,
    force: bool,
) -> None:
    """Leave the adapter in `out`. `existing` is reused if it has these ingredients."""
    if not force and out.is_dir() and any(out.iterdir()):
        if not _made_from(out, ingredients):
            raise InputError(
                f"{out} holds something else, or an adapter from another recipe. Pass --force to replace it."
            )
        note(f"Reused the adapter in {out}, which already has this recipe. Pass --force to train it again.")
    elif not force and existing and _made_from(existing, ingredients):
        note(f"Copying {existing}, which has this recipe. Pass --force to train it again.")
        shutil.copytree(existing, out, dirs_exist_ok=True)
    else:
        # Hashed first, because the user may edit the files during training.
        source_hashes = hash_training_sources(ingredients, scenarios)
        made = make()
        libraries = {name: version(name) for name in ("forensics-lab", "torch", "transformers", "peft")}
        recipe = Recipe(
            ingredients=ingredients,
            base_model=f"hf/{weights.spec.location}",
            base_revision=weights.revision,
            scenarios=tuple(scenario.name for scenario in scenarios),
            source_hashes=source_hashes,
            examples=made.examples,
            final_loss=round(made.loss, 4),
            environment={"device": weights.device, "precision": weights.precision} | libraries,
        )
        _install(made, recipe, out)


def train_courses(weights: Weights, courses: Sequence[Course], work: Path, first: Adapter | None) -> Made:
    """Each goes on from the one before. It keeps its checkpoint in a folder that is named by all that led up to it."""
    hashes, start = list[object](), first.path if first else None
    for course in courses:
        hashes.append((lessons_hash(course.lessons), course.settings))
        staged = work / digest(weights.training_key, first and first.content, hashes)
        if course is courses[-1] or not (staged / "adapter_config.json").is_file():
            staged.mkdir(exist_ok=True)
            loss = train(weights, course, staged / "checkpoint.safetensors", staged, start)
        start = staged
    lessons = [lesson for course in courses for lesson in course.lessons]
    inherited = load_training_hashes([first.path] if first else [])
    sentence_hashes = None if inherited is None else inherited | hash_reply_sentences(lessons)
    return Made(staged, sum(map(len, lessons)), loss, {}, sentence_hashes)


def _install(made: Made, recipe: Recipe, out: Path) -> None:
    """A new folder appears whole. In an old one the recipe goes first and comes back last."""
    target = out if out.is_dir() else out.with_name(f"{out.name}.partial")
    with writing(out):
        target.mkdir(parents=True, exist_ok=True)
        (target / RECIPE).unlink(missing_ok=True)
        (target / ADAPTER_TEMPLATE_FILE).unlink(missing_ok=True)
        for place, source in {Path(): made.folder, **made.checkpoints}.items():
            (target / place).mkdir(parents=True, exist_ok=True)
            for name in (*ADAPTER_FILES, ADAPTER_TEMPLATE_FILE):
                if name in ADAPTER_FILES or (source / name).is_file():
                    shutil.copyfile(source / name, target / place / name)
        if made.checkpoints:
            shutil.copyfile(made.folder / CURVE, target / CURVE)
        write_training_hashes(target, made.sentence_hashes)
        write_record(target / RECIPE, recipe)
        target.rename(out)


def _made_from(folder: Path, ingredients: Ingredients) -> bool:
    recipe = read_recipe(folder)
    return recipe is not None and recipe.ingredients == ingredients
