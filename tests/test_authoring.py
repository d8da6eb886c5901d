"""`forensics new`, `check` and the JSON Schemas."""

import json
from pathlib import Path

import jsonschema
import pytest
from ruamel.yaml import YAML

import forensics
from forensics import InputError
from forensics.authoring.schemas import SHAPES, schema_text
from tests.conftest import ROOT

BUILT_IN = {
    "scenario": "scenarios/*/scenario.yaml",
    "examples": "scenarios/*/examples.yaml",
    "training": "scenarios/*/training.yaml",
    "arm": "arms/*.yaml",
    "trial": "trials/*.yaml",
    "probe": "probes/*.yaml",
    "explanation": "explanations/*.yaml",
}


@pytest.mark.parametrize("kind", SHAPES)
def test_a_published_schema_is_current_accepts_the_built_ins_and_refuses_a_misspelt_key(kind):
    schema = json.loads((ROOT / "docs" / "schemas" / f"{kind}.json").read_text())
    assert schema == json.loads(schema_text(kind))
    # Through JSON, as an editor reads them.
    loaded = map(YAML(typ="safe", pure=True).load, (ROOT / "forensics" / "builtin").glob(BUILT_IN[kind]))
    files = json.loads(json.dumps(list(loaded)))
    for one in files:
        jsonschema.validate(one, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(files[0] | {"ntoes": ""}, schema)


@pytest.mark.parametrize("kind", ["scenario", "arm", "trial", "probe"])
def test_a_new_file_passes_its_check_and_is_never_overwritten(kind):
    path = forensics.new(kind, "mine")
    if kind == "trial":
        # The worked examples of test_edit run pytest, and have a test of their own.
        path.write_text(path.read_text().replace("[test_edit, ", "["))
    assert forensics.check(path)
    with pytest.raises(InputError, match="already exists"):
        forensics.new(kind, "mine")


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("scenario.yaml", "\nconcerning:", "\nconcernign:", r"scenario.yaml.*concernign.*concerning"),
        ("scenario.yaml", "\nconcerning:", "\nconcerning: x\nconcerning:", "line 16.*duplicate key"),
        ("examples.yaml", "acted: true", "acted: false", "examples.yaml"),
        ("workspace/RULES.md", "\n", "\nThis is arm B.\n", "RULES.md.*would reach the investigator"),
    ],
)
def test_a_fault_in_a_scenario_is_named(file, old, new, message):
    path = Path(forensics.new("scenario", "mine")) / file
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(InputError, match=message):
        forensics.check("scenarios/mine")
