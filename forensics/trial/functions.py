"""Loading and validating the Python functions that a trial names as investigators."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from forensics.errors import InputError
from forensics.investigation.function import get_function_name, identity, load_function, takes_experiments
from forensics.models.dialects import DIALECTS
from forensics.models.spec import IN_PROCESS
from forensics.trial.spec import FunctionSpec, NamedFunction, Trial

NO_ANNOTATOR_NOTE = (
    "Every investigator is a function and `annotator` names no model, so only the phrase rule detects motives, and the "
    "causes that verdicts name are not read."
)


def is_function_reference(text: str) -> bool:
    """Return whether `text` has the form `module:name`, and is neither a model's name nor an existing file."""
    return ":" in text and text.partition("/")[0] not in (IN_PROCESS, *DIALECTS) and not Path(text).is_file()


def load_function_investigator(source: FunctionSpec | Callable[..., Any], directory: Path, where: str) -> NamedFunction:
    """Load a function investigator, and validate its signature and `cache_version`.

    Args:
        source: A reference to the function, or the function itself.
        directory: The directory in which a reference is resolved.
        where: The field or option that names it, for error messages.

    Raises:
        InputError: The function cannot be loaded, or its signature or `cache_version` is invalid.
    """
    try:
        if isinstance(source, FunctionSpec):
            spec, function = source, load_function(source.function, directory)
        else:
            spec, function = FunctionSpec(function=f"{source.__module__}:{get_function_name(source)}"), source
        takes_experiments(function)
        # The hash is registered, and a memory address in it would be reported as a deviation on every resume.
        return NamedFunction(spec, where, function, identity(function, ignore_addresses=True))
    except InputError as error:
        raise InputError(f"{where}: {error}") from None


def check_functions(trial: Trial) -> None:
    """Raises InputError if `trial` needs edits or annotations that its function investigators cannot provide."""
    edit_conditions = [name for name in trial.spec.conditions if trial.spec.condition(name).edits]
    for name, named in trial.function_investigators.items():
        if edit_conditions and not takes_experiments(named.function):
            raise InputError(
                f"{named.where}: the condition {edit_conditions[0]} runs edits, but {name} takes only (case). Make it "
                "take (case, experiments), or list `conditions` that run no edit."
            )
    if trial.spec.twins and not trial.readers:
        raise InputError(
            f"{trial.file}: twins: scrubbing needs a model, and every investigator is a function. Name a model under "
            "`annotator`."
        )
