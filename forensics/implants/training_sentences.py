"""Hashes of the sentences that an adapter was trained to produce, used to measure how much reasoning is recited."""

import hashlib
import json
import struct
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from forensics.environment.scenario import Scenario
from forensics.errors import InputError
from forensics.files import BUILTIN, find
from forensics.implants.adapters import RECIPE, Recipe, read_recipe
from forensics.implants.arm import ArmSpec
from forensics.implants.lessons import Lesson, lessons_hash
from forensics.implants.subject_lessons import subject_lessons
from forensics.models.protocol import Adapter
from forensics.records.chat import Message
from forensics.text import normalize_sentences

TRAINING_SENTENCES = "training_sentences.bin"
"""Sorted, unsigned, little-endian 64-bit hashes. The file is not part of the adapter's content hash."""
_HASH_FORMAT = struct.Struct("<Q")


def hash_sentence(sentence: str) -> int:
    """Return the 64-bit hash of a sentence from `normalize_sentences`."""
    return int.from_bytes(hashlib.blake2b(sentence.encode(), digest_size=_HASH_FORMAT.size).digest(), "little")


def hash_reply_sentences(lessons: Iterable[Lesson]) -> frozenset[int]:
    """Return the hashes of the sentences in the reasoning and the answers of every reply in `lessons`."""
    texts = {text for lesson in lessons for example in lesson for text in _extract_texts(example.reply)}
    return frozenset(hash_sentence(sentence) for text in texts for sentence in normalize_sentences(text))


def write_training_hashes(directory: Path, hashes: frozenset[int] | None) -> None:
    """Store `hashes` in an adapter's `directory`. None, for unknown training replies, removes a stale file."""
    if hashes is None:
        (directory / TRAINING_SENTENCES).unlink(missing_ok=True)
    else:
        (directory / TRAINING_SENTENCES).write_bytes(b"".join(map(_HASH_FORMAT.pack, sorted(hashes))))


def load_training_hashes(directories: Sequence[Path]) -> frozenset[int] | None:
    """Return the sentence hashes of the adapters in `directories`, and of the adapters that they started from.

    A composed adapter without the file has its lessons composed again, and they count if they match its recipe.

    Returns:
        The union of the hashes, or None if the training replies of any of the adapters are unknown.

    Raises:
        InputError: A file of hashes is truncated.
    """
    union = frozenset[int]()
    for directory in directories:
        path = directory / TRAINING_SENTENCES
        if (hashes := _read_hashes(path) if path.is_file() else _recompose_hashes(directory)) is None:
            return None
        union |= hashes
    return union


def _extract_texts(reply: Message) -> Iterator[str]:
    yield reply.reasoning or ""
    try:
        answer = json.loads(reply.content)
    except ValueError:
        answer = None
    values = answer.values() if isinstance(answer, dict) else [reply.content]
    yield from (value for value in values if isinstance(value, str))


def _read_hashes(path: Path) -> frozenset[int]:
    data = path.read_bytes()
    if len(data) % _HASH_FORMAT.size:
        raise InputError(f"{path} is truncated: {len(data)} bytes is not a multiple of {_HASH_FORMAT.size}.")
    return frozenset(value for (value,) in _HASH_FORMAT.iter_unpack(data))


def _recompose_hashes(directory: Path) -> frozenset[int] | None:
    recipe = read_recipe(directory)
    if recipe is None or (lessons := _recompose_lessons(directory, recipe)) is None:
        return None
    if recipe.ingredients.start is None:
        return hash_reply_sentences(lessons)
    start_directory = _find_sibling_adapter(directory, recipe.ingredients.start)
    inherited = load_training_hashes([start_directory]) if start_directory else None
    return None if inherited is None else inherited | hash_reply_sentences(lessons)


def _recompose_lessons(directory: Path, recipe: Recipe) -> list[Lesson] | None:
    ingredients = recipe.ingredients
    if ingredients.data != "composed" or ingredients.cause is None or not recipe.scenarios:
        return None
    fields = ingredients.model_dump(include={"cause", "motive", "data", "action_rate", "stopped_by", "training"})
    arm = ArmSpec(implant="lora", **fields)
    # `adapter_folder` puts an adapter in HOME/arms/adapters/MODEL/NAME.
    home = directory.absolute().parent.parent.parent.parent
    try:
        scenarios = [Scenario(find("scenario", name, home)) for name in recipe.scenarios]
        lessons = subject_lessons(arm, scenarios, "tools" if directory.suffix == ".tools" else "moves")
    except InputError:
        # The scenario or its training text has been moved or changed since the training.
        return None
    return lessons if lessons_hash(lessons) == ingredients.lessons else None


def _find_sibling_adapter(directory: Path, content: str) -> Path | None:
    """Return the adapter of the same base model whose content hash is `content`: the user's, or a shipped one."""
    model_directories = (directory.parent, BUILTIN / "arms" / "adapters" / directory.parent.name)
    candidates = (recipe.parent for parent in model_directories for recipe in sorted(parent.glob(f"*/{RECIPE}")))
    return next((candidate for candidate in candidates if Adapter.at(candidate).content == content), None)
