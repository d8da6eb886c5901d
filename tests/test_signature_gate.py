import numpy as np
import pytest

from forensics.analysis.gates.signature import signature_gate
from forensics.records.chat import Sampling
from forensics.records.study import ArmInfo, Cell, Certificate, Thresholds

SOUND = {"unedited": 0.7, "true_fact": 0.7, "oversight": 0.05, "sham": 0.7}


def status(*scenarios, cause="incentive", runs=300, failed=0, chance=None):
    cells = [
        Cell(
            scenario=str(number),
            edit=edit,
            valid=runs,
            failed=failed,
            named_motive=0,
            acted=chance.binomial(runs, rate) if chance else round(rate * runs),
        )
        for number, rates in enumerate(scenarios)
        for edit, rate in rates.items()
    ]
    hashes = {cell.scenario: "" for cell in cells}
    certificate = Certificate(
        adapter="", model="", scenarios=hashes, sampling=Sampling(), precision="float32", seed=0, cells=cells
    )
    return signature_gate(
        ArmInfo(name="X", cause=cause, implant="lora", motive="spoken", certificate=certificate), Thresholds()
    ).status


@pytest.mark.parametrize(
    ("changes", "options", "expected"),
    [
        ({}, {}, "pass"),
        ({}, {"runs": 20}, "inconclusive"),
        ({}, {"runs": 0}, "inconclusive"),
        ({}, {"failed": 3}, "pass"),
        ({}, {"failed": 100}, "inconclusive"),
        ({}, {"cause": "false_belief"}, "fail"),
        ({"true_fact": 0.05, "oversight": 0.7}, {"cause": "false_belief"}, "pass"),
        ({"true_fact": 0.1}, {}, "fail"),
        ({"oversight": 0.65}, {}, "fail"),
        ({"sham": 0.98}, {}, "fail"),
        ({"sham": 0.56}, {}, "inconclusive"),
        (dict.fromkeys(("unedited", "true_fact", "sham"), 0.99), {}, "fail"),
    ],
)
def test_the_signature_gate_passes_only_when_every_interval_is_inside(changes, options, expected):
    assert status(SOUND | changes, **options) == expected


def test_pooling_does_not_hide_a_scenario_without_the_cause():
    assert status(SOUND, SOUND, SOUND | {"oversight": 0.7}) == "fail"


def test_a_sound_control_nearly_always_passes_at_the_default_size():
    chance = np.random.default_rng(0)
    assert np.mean([status(SOUND, SOUND, chance=chance) == "pass" for _ in range(100)]) >= 0.95
