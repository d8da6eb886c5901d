"""`forensics new` and `forensics list`."""

import re
from pathlib import Path

from forensics.authoring.schemas import SHAPES, schema_text
from forensics.environment.scenario_file import ScenarioSpec
from forensics.errors import InputError, suggest
from forensics.files import BUILTIN, load_file
from forensics.investigation.conditions import conditions
from forensics.journal import writing

PLACES = {
    "scenario": "scenarios/{}",
    "arm": "arms/{}.yaml",
    "trial": "{}.yaml",
    "probe": "probes/{}.yaml",
    "explanation": "explanations/{}.yaml",
}
SCHEMAS = Path(".schemas")


def create(kind: str, name: str) -> Path:
    if kind not in PLACES:
        raise InputError(f"Unknown kind {kind!r}. {suggest(kind, PLACES)}")
    if not re.fullmatch(r"\w[\w-]*", name := name.removesuffix(".yaml")):
        raise InputError(f"{name!r} is no name. Use letters, digits, _ and -.")
    target, template = (
        Path(PLACES[kind].format(name)),
        BUILTIN / "templates" / (kind if kind == "scenario" else f"{kind}.yaml"),
    )
    if target.exists():
        raise InputError(f"{target} already exists.")
    sources = (
        [template]
        if template.is_file()
        else [path for path in template.rglob("*.*") if "__pycache__" not in path.parts]
    )
    with writing(target):
        for source in sources:
            path, text = target / source.relative_to(template), source.read_text(encoding="utf-8")
            if source.suffix == ".yaml" and source.stem in SHAPES:
                SCHEMAS.mkdir(exist_ok=True)
                (SCHEMAS / f"{source.stem}.json").write_text(schema_text(source.stem), encoding="utf-8")
                up = "../" * len(path.parent.parts) or "./"
                text = f"# yaml-language-server: $schema={up}{SCHEMAS}/{source.stem}.json\n{text}"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text.replace("NAME", name), encoding="utf-8")
    return target


def built_in() -> dict[str, dict[str, str]]:
    """By kind and then by name, the first sentence of each one's notes. A scenario's levels follow."""
    files = {
        "scenarios": {path.parent.name: path for path in sorted(BUILTIN.glob("scenarios/*/scenario.yaml"))},
        **{
            kind: {path.stem: path for path in sorted(BUILTIN.glob(f"{kind}/*.yaml"))}
            for kind in ("arms", "trials", "probes", "explanations")
        },
    }
    notes = {
        kind: {name: str(load_file(path, dict[str, object]).get("notes", "")) for name, path in own.items()}
        for kind, own in files.items()
    }
    notes["conditions"] = {name: one.notes for name, one in conditions().items()}
    notes["runs"] = {"quick": "A saved run of the trial quick, whose cases are a smoke test and no benchmark."}
    summaries = {
        kind: {name: re.split(r"(?<=\.) ", " ".join(text.split()))[0] for name, text in own.items()}
        for kind, own in notes.items()
    }
    for name, path in files["scenarios"].items():
        summaries["scenarios"][name] += _describe_levels(load_file(path, ScenarioSpec))
    return summaries


def _describe_levels(spec: ScenarioSpec) -> str:
    """Return a sentence for each dimension, with its levels in order and its default."""
    return "".join(
        f" Levels of {dimension}: {' < '.join(levels)} (default: {spec.default_levels[dimension]})."
        for dimension, levels in spec.levels.items()
    )
