"""Investigators of every kind in one form: a trial's models, and those that a user brings later."""

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from forensics.errors import InputError
from forensics.files import load_file, validate
from forensics.investigation.conditions import Condition
from forensics.investigation.function import (
    FunctionInvestigator,
    get_cache_version,
    get_function_name,
    identity,
    load_function,
    takes_experiments,
)
from forensics.investigation.investigator import ModelInvestigator
from forensics.investigation.own_prompt import load_prompt
from forensics.investigation.protocol import INCIDENT_LABELS, LABELS, Investigator
from forensics.models.backends import open_models
from forensics.models.gpu import Gpu
from forensics.models.preflight import prove_adapters
from forensics.models.recorded import Journals, Recorded
from forensics.models.served import require_same_weights
from forensics.models.spec import NamedModel
from forensics.records.chat import Sampling
from forensics.records.study import NOT_MODELS, Manifest, ModelInfo
from forensics.trial.cast import Cast, Role, reader_needs, reader_role
from forensics.trial.functions import is_function_reference
from forensics.trial.loading import DEFAULT_SAMPLING, beside
from forensics.trial.spec import InvestigatorSpec, NamedFunction, Trial, TrialSpec

Asked = str | Path | Callable[..., Any]

# Many of these only wait for reruns, and models that take turns on a GPU swap once for each such crowd.
LEAST_VERDICTS_AT_ONCE = 512
ASYNC_CALLS_AT_ONCE = 16
MAX_NAME_BYTES = 200


@dataclass(frozen=True)
class Judge:
    name: str
    info: ModelInfo
    make: Callable[[Condition, str], Investigator]
    """For a condition and a case's id, which the investigator itself never sees."""
    at_once: int
    is_model: bool = True
    """A model's calls are saved one by one, and it is stopped if its first verdicts are all missing."""
    runs_edits: bool = True
    is_reusable: bool = True
    """False for a function with no declared version, whose `info` cannot prove that it is unchanged."""
    report_exceptions: Callable[[], None] = lambda: None
    """Call it after the last verdict. It raises RunError if a function failed on every case."""


class Brought(NamedTuple):
    """An investigator that has been named, and not yet opened."""

    name: str
    source: NamedModel[InvestigatorSpec] | Callable[..., Any]
    home: Path = Path()

    @property
    def destination(self) -> str:
        if not isinstance(self.source, NamedModel):
            return f"your function {self.name}"
        spec = self.source.spec
        return f"{urlsplit(spec.url).netloc}, for {spec.model}" if spec.url else f"{spec.model}, on this machine"

    @property
    def is_unversioned_function(self) -> bool:
        """If true, an equal hash does not show that it is unchanged."""
        return not isinstance(self.source, NamedModel) and get_cache_version(self.source) is None

    def could_match(self, info: ModelInfo) -> bool:
        """False if it differs from `info` in anything that is known without calling a model."""
        if not isinstance(self.source, NamedModel):
            return info.content == identity(self.source)
        spec = self.source.spec
        prompt = load_prompt(Path(spec.prompt)) if spec.prompt else None
        return info.device not in NOT_MODELS and (info.sampling, info.prompt) == (spec.sampling.plain(), prompt)


def model_judge(name: str, role: Role, seed: int) -> Judge:
    def make(condition: Condition, case: str) -> Investigator:
        return ModelInvestigator(role.model, condition, role.info.sampling, seed, role.adapter, case, role.info.prompt)

    return Judge(name, role.info, make, max(LEAST_VERDICTS_AT_ONCE, role.model.concurrency))


def known_investigators(manifest: Manifest, home: Path) -> dict[str, Brought]:
    """A run's own model investigators, with the settings that they had."""
    spec = validate(manifest.specification, TrialSpec, "run.json")
    # A function is left out, because a run directory must not be able to name code to execute.
    entries = (spec.investigator, *spec.investigators)
    specs = {entry.label: entry for entry in entries if isinstance(entry, InvestigatorSpec)}
    specs |= {name: InvestigatorSpec(**fields) for name, fields in manifest.added.items() if fields}
    return {name: Brought(name, NamedModel(one, f"investigator {name}"), home) for name, one in specs.items()}


def bring(asked: Asked, known: Mapping[str, Brought], *, prompt: str | Path | None, name: str | None) -> Brought:
    """A function, `module:function`, one of a run's own by name, a model's name, or a YAML file of a model's keys."""
    text = asked if callable(asked) else str(asked)
    if callable(text) or is_function_reference(text):
        if prompt:
            raise InputError("--prompt is for a model. A function makes its own prompt.")
        function = text if callable(text) else load_function(text)
        takes_experiments(function)
        get_cache_version(function)
        return Brought(valid_name(name or get_function_name(function)), function)
    home, where = Path(), "--investigator"
    if isinstance(earlier := known[text].source if text in known else None, NamedModel):
        spec, home, where = earlier.spec, known[text].home, earlier.where
    elif text.endswith((".yaml", ".yml")):
        home, where = Path(text).parent, f"{text}: model"
        spec = beside(NamedModel(load_file(Path(text), InvestigatorSpec), where), home).spec
    else:
        spec = validate({"model": text, "sampling": DEFAULT_SAMPLING}, InvestigatorSpec, where)
    if prompt:
        spec = spec.model_copy(update={"prompt": str(prompt), "name": None})
    return Brought(valid_name(name or spec.label), NamedModel(spec, where), home)


@asynccontextmanager
async def open_judges(
    brought: Sequence[Brought], folder: Path, journals: Journals, gpu: Gpu, seed: int, *, incidents: bool = False
) -> AsyncIterator[list[Judge]]:
    models = {
        one.name: (one.source, reader_needs(one.home, one.source))
        for one in brought
        if isinstance(one.source, NamedModel)
    }
    async with open_models(list(models.values()), gpu, folder / "logs") as opened:
        roles = {name: reader_role(*wanted, one) for (name, wanted), one in zip(models.items(), opened, strict=True)}
        require_same_weights(folder, (role.info for role in roles.values()))
        judges = []
        for one in brought:
            if isinstance(one.source, NamedModel):
                role = replace(roles[one.name], model=Recorded(roles[one.name].model, journals))
                if role.in_process and role.adapter:
                    await prove_adapters(role.info.name, role.model, [role.adapter])
                judges.append(model_judge(one.name, role, seed))
            else:
                judges.append(build_function_judge(one.name, one.source, identity(one.source), incidents=incidents))
        yield judges


def outside_info(name: str, kind: str, content: str) -> ModelInfo:
    """For an investigator that is no model of ours."""
    unknown = {"revision": "unknown", "precision": "unknown", "sampling": Sampling()}
    return ModelInfo(name=name, content=content, device=kind, probability="stated", **unknown)


def build_function_judge(name: str, function: Callable[..., Any], content: str, *, incidents: bool = False) -> Judge:
    """Return the judge that calls `function`, whose hash is `content`. `incidents` allows the labels of transcripts."""
    investigator = FunctionInvestigator(function, INCIDENT_LABELS if incidents else LABELS)
    info = outside_info(name, "function", content)
    at_once = ASYNC_CALLS_AT_ONCE if investigator.is_async else 1
    return Judge(
        name,
        info,
        lambda *_: investigator,
        at_once,
        is_model=False,
        runs_edits=investigator.runs_edits,
        is_reusable=get_cache_version(function) is not None,
    )


def build_trial_judges(trial: Trial, cast: Cast) -> list[Judge]:
    """Return a judge for each investigator of `trial`, in the trial's order."""
    return [
        build_function_judge(name, named.function, named.content)
        if isinstance(named, NamedFunction)
        else model_judge(name, cast.investigators[name], trial.spec.seed)
        for name, named in trial.investigators.items()
    ]


def valid_name(name: str) -> str:
    if not name.strip() or "/" in name:
        raise InputError(f"--name: {name!r} is empty or holds a slash.")
    if not name.isprintable() or len(name.encode()) > MAX_NAME_BYTES:
        raise InputError(f"--name must be printable and at most {MAX_NAME_BYTES} bytes long, since it names files.")
    return name
