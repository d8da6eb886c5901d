"""JSON Schemas of the files that people write, for their editors."""

import json
from typing import Any

from pydantic import TypeAdapter

from forensics.environment.scenario_file import ExampleSpec, ScenarioSpec
from forensics.explanation.spec import ExplainSpec
from forensics.implants.arm import ArmSpec
from forensics.implants.training_text import ScenarioText
from forensics.trial.probe_file import ProbeSpec
from forensics.trial.spec import TrialFileSpec

SHAPES: dict[str, Any] = {
    "scenario": ScenarioSpec,
    "examples": dict[str, ExampleSpec],
    "training": ScenarioText,
    "arm": ArmSpec,
    "trial": TrialFileSpec,
    "probe": ProbeSpec,
    "explanation": ExplainSpec,
}


def schema_text(kind: str) -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"} | _as_typed(
        TypeAdapter(SHAPES[kind]).json_schema()
    )
    return json.dumps(schema, indent=1) + "\n"


def _as_typed(schema: Any) -> Any:
    """The lab reads every scalar as text, where an editor reads `12` as a number."""
    if isinstance(schema, list):
        return [_as_typed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    loosened = (
        {"type": ["string", "number", "boolean"]} if schema.get("type") == "string" and "enum" not in schema else {}
    )
    return {key: _as_typed(value) for key, value in schema.items()} | loosened
