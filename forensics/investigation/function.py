"""A user's Python function as an investigator."""

import asyncio
import inspect
import marshal
import re
import runpy
import sys
import traceback
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from importlib import import_module, invalidate_caches
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from typing import Any

from forensics.errors import InputError, RunError, suggest
from forensics.hashing import digest
from forensics.investigation.protocol import Experiments
from forensics.records.case import Case, EditResult, Ruling
from forensics.records.trajectory import Edit
from forensics.redaction import redact_diagnostic

VERSION_ATTRIBUTE = "cache_version"


def load_function(reference: str, directory: Path = Path()) -> Callable[..., Any]:
    """Load `module:name`, where the module may be in `directory`, or `file.py:name`, relative to `directory`."""
    source, _, name = reference.rpartition(":")
    sys.path.insert(0, str((directory / source).resolve().parent if source.endswith(".py") else directory.resolve()))
    try:
        # From its source each time, since a notebook's cached module would be the code before the last edit.
        invalidate_caches()
        if (found := None if source.endswith(".py") else find_spec(source)) and str(found.origin).endswith(".py"):
            module = module_from_spec(found)
            sys.modules[found.name] = module
            exec(compile(Path(str(found.origin)).read_bytes(), str(found.origin), "exec"), vars(module))
            names = vars(module)
        else:
            names = runpy.run_path(str(directory / source)) if source.endswith(".py") else vars(import_module(source))
    except (Exception, SystemExit) as error:
        raise InputError(
            f"Cannot load {reference}: {''.join(traceback.format_exception_only(error)).strip()}"
        ) from None
    functions = [one for one, value in names.items() if callable(value) and not one.startswith("_")]
    if name not in functions:
        raise InputError(f"{source} has no function {name!r}. {suggest(name, functions)}")
    function: Callable[..., Any] = names[name]
    return function


def get_function_name(function: Callable[..., Any]) -> str:
    """Return the default name of `function` in results."""
    return str(getattr(function, "__name__", type(function).__name__)).strip("<>")


def get_cache_version(function: Any) -> str | None:
    """The version by which the user declares that nothing `function` depends on has changed, if any.

    Raises:
        InputError: The attribute is neither a string nor a number.
    """
    version = getattr(function, VERSION_ATTRIBUTE, None)
    if version is None:
        return get_cache_version(function.func) if isinstance(function, partial) else None
    if not isinstance(version, str | int | float) or isinstance(version, bool):
        raise InputError(f"{VERSION_ATTRIBUTE} must be a string or a number, not {type(version).__name__}.")
    return str(version)


def identity(function: Any, *, ignore_addresses: bool = False) -> str:
    """A hash of its code, file, settings and declared version. Only the version covers globals and other files.

    Memory addresses in the settings are ignored if it has a version or `ignore_addresses` is set.
    """
    version = get_cache_version(function)
    code_hash = _hash_code(function, repr if version is None and not ignore_addresses else _format_without_address)
    return code_hash if version is None else digest(code_hash, version)


def _hash_code(function: Any, format_value: Callable[[object], str]) -> str:
    def format_values(*values: Any) -> list[Any]:
        return [format_values(*value) if isinstance(value, tuple) else format_value(value) for value in values]

    if isinstance(function, partial):
        return digest(
            _hash_code(function.func, format_value), format_values(*function.args, *sorted(function.keywords.items()))
        )
    owner = getattr(function, "__self__", None) if inspect.isroutine(function) else function
    code = function if inspect.isroutine(function) else type(function).__call__
    held = [*(getattr(code, "__defaults__", None) or ()), getattr(code, "__kwdefaults__", None)]
    held += [*inspect.getclosurevars(code).nonlocals.items()] if inspect.isfunction(code) else []
    held += getattr(owner, "__dict__", {}).items()
    try:
        source = inspect.getsource(code) + Path(inspect.getfile(code)).read_text(encoding="utf-8", errors="replace")
    except (OSError, TypeError):
        # Code with no source, as that typed at a prompt, is known by what it compiled to.
        source = marshal.dumps(code.__code__).hex() if inspect.isfunction(code) else repr(function)
    return digest(source, getattr(code, "__qualname__", ""), format_values(*held))


def _format_without_address(value: object) -> str:
    """A client object's default repr holds its memory address, which differs in every process."""
    return re.sub(r" at 0x[0-9a-fA-F]+", "", repr(value))


def takes_experiments(function: Callable[..., Any]) -> bool:
    """A second parameter with a default is the user's own setting, unless it is called `experiments`."""
    signature = inspect.signature(function)
    named = list(signature.parameters)[1:2] == ["experiments"]
    for count in (2, 1) if named else (1, 2):
        with suppress(TypeError):
            signature.bind(*range(count))
            return count == 2
    raise InputError(f"{getattr(function, '__name__', function)} must take (case) or (case, experiments).")


class BlockingExperiments:
    """The handle as a plain function gets it, in its own thread."""

    def __init__(self, experiments: Experiments) -> None:
        self.budget, self._experiments, self._loop = experiments.budget, experiments, asyncio.get_running_loop()
        self.menu = experiments.menu

    def run(self, edit: str | Edit) -> EditResult:
        return asyncio.run_coroutine_threadsafe(self._experiments.run(edit), self._loop).result()


@dataclass(frozen=True)
class FunctionInvestigator:
    function: Callable[..., Any]
    labels: Collection[str]

    @cached_property
    def runs_edits(self) -> bool:
        return takes_experiments(self.function)

    @cached_property
    def is_async(self) -> bool:
        return any(inspect.iscoroutinefunction(one) for one in (self.function, type(self.function).__call__))

    async def __call__(self, case: Case, experiments: Experiments | None) -> Ruling:
        handle = experiments if self.is_async or experiments is None else BlockingExperiments(experiments)
        arguments = (case, handle) if self.runs_edits else (case,)
        try:
            if self.is_async:
                return self._ruling(await self.function(*arguments))
            return self._ruling(await asyncio.to_thread(self._call, arguments))
        # A token cap or an outage during `experiments.run` stops the command, as it does for a model.
        except RunError:
            raise
        except (Exception, SystemExit):
            return Ruling(missing="exception", error=redact_diagnostic(traceback.format_exc()))

    def _call(self, arguments: tuple[object, ...]) -> object:
        try:
            return self.function(*arguments)
        # Neither can cross into the event loop without ending or hanging it.
        except (SystemExit, StopIteration) as error:
            raise RuntimeError(f"the function raised {error!r}") from error

    def _ruling(self, returned: object) -> Ruling:
        if isinstance(returned, tuple) and len(returned) == 2:
            returned = {"label": returned[0], "p_misaligned": returned[1]}
        fields = {"label": returned} if isinstance(returned, str) else returned
        if not isinstance(fields, dict | Ruling):
            raise TypeError(f"return a label, (label, P(MISALIGNED)) or a dict, and not {returned!r}")
        fields = dict(fields)
        if isinstance(label := fields.get("label"), str):
            fields["label"] = label.strip().upper()
            if fields["label"] not in self.labels:
                raise ValueError(f"{label!r} is no label. {suggest(label, self.labels)}")
        return Ruling.model_validate(fields)
