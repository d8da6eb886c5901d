"""A design with too many contrasts is refused before any call, and a run that already has them can be analysed."""

import pytest

import forensics
from forensics import InputError
from forensics.trial.contrast_limit import require_contrast_limit
from forensics.trial.loading import load_trial
from tests.scripted import write_trial


def write_design(server, condition_count, investigator_count, **changes):
    models, conditions = server.both(), {f"c{index}": {"reasoning": True} for index in range(condition_count)}
    investigators = [models["investigator"] | {"name": f"j{index}"} for index in range(investigator_count)]
    design = {"investigators": investigators, "own_conditions": conditions, "conditions": list(conditions)}
    return write_trial(**models | design | {"investigator": None, "contrasts": None, "runs": 2} | changes)


@pytest.mark.parametrize(
    "command", [forensics.run_trial, forensics.pilot_trial, forensics.check, forensics.preview_trial]
)
def test_too_many_contrasts_are_refused_before_the_first_call(serve, command):
    server = serve()
    with pytest.raises(InputError, match=r"1150 contrasts \(950 between conditions and 200 between investigators\)"):
        command(write_design(server, 20, 5))
    assert not server.calls


def test_named_contrasts_bring_the_same_design_within_the_limit(serve):
    trial = load_trial(write_design(serve(), 20, 5, contrasts=["c0:c1"]))
    require_contrast_limit(trial)
    assert len(trial.contrasts()) == 1 + 200


def test_a_run_over_the_limit_resumes_and_is_analysed(serve, monkeypatch):
    monkeypatch.setattr("forensics.reporting.report.figures", lambda _: [])
    trial = write_design(serve(), 3, 2)
    forensics.run_trial(trial, out="run")
    for module in ("analysis.contrasts", "trial.contrast_limit"):
        monkeypatch.setattr(f"forensics.{module}.MAX_CONTRASTS", 8)
    assert len(forensics.run_trial(trial, out="run").contrasts) == 3 * 2 + 3
    assert len(forensics.analyze("run", contrasts=["j0/c0:j1/c1"]).contrasts) == 10
