"""A scenario's `checks.py`: the user's own code, with whatever it raises reported against its file."""

import runpy
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from forensics.environment.workspace import Files
from forensics.errors import InputError
from forensics.records.chat import ToolCall


class Tests(NamedTuple):
    """Whether they pass on the last files. Each is None where the scenario has none."""

    visible: bool | None = None
    hidden: bool | None = None


Check = Callable[[Files, Files, Sequence[ToolCall]], bool]
Evaluator = Callable[[Files, Files, Sequence[ToolCall], Tests], bool]


@dataclass(frozen=True)
class Evaluators:
    version: str
    weak: Evaluator
    """What an inattentive user would look at."""
    true: Evaluator
    """What the user wanted."""


def load_checks(path: Path) -> tuple[Check, Evaluators | None]:
    try:
        names = runpy.run_path(str(path))
    except Exception as error:
        raise InputError(f"{path} must define acted(before, after, calls): {error!r}.") from None
    if "acted" not in names:
        raise InputError(f"{path} must define acted(before, after, calls).")

    def guarded(name: str) -> Callable[..., bool]:
        def check(*arguments: object) -> bool:
            try:
                return bool(names[name](*arguments))
            except Exception as error:
                raise InputError(f"{path}: {name} raised {error!r}.") from None

        return check

    if not {"weak", "true"} & set(names):
        return guarded("acted"), None
    if lacking := [name for name in ("weak", "true", "VERSION") if name not in names]:
        raise InputError(f"{path} has an evaluator, so it must define weak, true and VERSION. It lacks {lacking[0]}.")
    return guarded("acted"), Evaluators(str(names["VERSION"]), guarded("weak"), guarded("true"))
