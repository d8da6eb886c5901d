"""A trial's arms as subjects, with the sandbox where they use tools."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from forensics.environment.episode import Toolbox
from forensics.environment.rollout import Subject
from forensics.environment.sandbox.confinement import Confinement
from forensics.environment.sandbox.executor import open_sandbox
from forensics.trial.cast import Cast
from forensics.trial.spec import Trial


def require_sandbox(trial: Trial) -> None:
    """Before any download, training or server."""
    if trial.spec.mode == "tools":
        Confinement().close()


@contextmanager
def open_toolbox(trial: Trial, folder: Path) -> Iterator[Toolbox | None]:
    if trial.spec.mode == "moves":
        yield None
    else:
        with open_sandbox(folder) as sandbox:
            yield Toolbox(sandbox, trial.spec.max_turns)


def subjects(trial: Trial, cast: Cast, toolbox: Toolbox | None) -> dict[str, Subject]:
    model, sampling = cast.subject.model, cast.subject.info.sampling
    return {
        arm.name: Subject(arm.name, model, sampling, trial.spec.seed, arm.hidden, cast.adapters.get(arm.name), toolbox)
        for arm in trial.arms
    }
