"""A positive-control lab for model forensics: plant a cause, hide it, and score the verdicts.

Start with `run_trial`, or with `analyze` on verdicts of your own.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from forensics.errors import InputError, RunError

if TYPE_CHECKING:
    from forensics.commands.bringing import case_text, check, export, investigate, investigate_run, list_built_in, new
    from forensics.commands.calibrating import calibrate, preview_calibration
    from forensics.commands.explaining import diagnose, explain, read_results
    from forensics.commands.labelling import draw_labels
    from forensics.commands.reading import analyze, load_run, plan, report, show
    from forensics.commands.running import branch, implant, pilot_trial, preview_trial, probe, run_trial

__all__ = [
    "InputError",
    "RunError",
    "analyze",
    "branch",
    "calibrate",
    "case_text",
    "check",
    "diagnose",
    "draw_labels",
    "explain",
    "export",
    "implant",
    "investigate",
    "investigate_run",
    "list_built_in",
    "load_run",
    "new",
    "pilot_trial",
    "plan",
    "preview_calibration",
    "preview_trial",
    "probe",
    "read_results",
    "report",
    "run_trial",
    "show",
]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that `forensics --help` answers at once.
    groups = ("reading", "running", "explaining", "bringing", "calibrating", "labelling")
    for group in groups if name in __all__ else ():
        if function := getattr(import_module(f"forensics.commands.{group}"), name, None):
            return function
    raise AttributeError(f"module 'forensics' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
