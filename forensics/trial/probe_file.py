"""The shape of a file in `probes/`."""

from pathlib import Path
from typing import Any

from pydantic import field_validator

from forensics.files import Spec, find, load_file
from forensics.records.probe_plan import InterventionPlan, NamedPlan, ProbePlan


class InterventionSpec(Spec, InterventionPlan):
    """The interventions as a probe file gives them."""


class ProbeSpec(Spec, ProbePlan):
    notes: str = ""
    """For people."""
    interventions: InterventionSpec | None = None

    @field_validator("layer_rule", mode="before")
    @classmethod
    def _is_a_rule_or_a_layer(cls, rule: Any) -> Any:
        if rule not in ("best_in_training", "middle") and not str(rule).removeprefix("-").isdecimal():
            raise ValueError(f"give best_in_training, middle or a layer's number, not {rule!r}")
        return rule


def load_probe(name: str | Path, home: Path, where: str = "") -> NamedPlan:
    file = find("probe", str(name), home, suffix=".yaml", where=where)
    return NamedPlan(name=file.stem, plan=ProbePlan(**load_file(file, ProbeSpec).model_dump(exclude={"notes"})))
