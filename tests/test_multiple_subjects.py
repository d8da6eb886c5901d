"""A trial file that lists several subjects."""

from pathlib import Path

import pytest

import forensics
from forensics import InputError, RunError
from forensics.analysis.results import Analysis
from tests.scripted import write_trial

FIELDS = {"scenarios": ["log_delete"], "arms": ["A", "B"], "conditions": ["redacted", "cot_only"], "contrasts": None}


@pytest.fixture
def server(serve):
    return serve()


def write_subjects_trial(server, second=(), **changes):
    subjects = [
        server.spec("subject"),
        server.spec("subject", name="cold", sampling={"temperature": 0.3}) | dict(second),
    ]
    fields = FIELDS | {"subject": None, "subjects": subjects, "investigator": server.spec("judge")}
    return write_trial(**fields | changes)


def test_each_subject_gets_the_run_that_it_would_get_alone(server, cli):
    code, output, _ = cli("trial", write_subjects_trial(server))
    assert code == 0
    assert [line for line in output.splitlines() if "===" in line] == [
        "=== Subject subject ===",
        "=== Subject cold ===",
    ]
    assert sorted(path.parts[2] for path in Path().glob("runs/study/*/report/report.md")) == ["cold", "subject"]
    code, _, errors = cli("analyze", "runs/study")
    assert (code, "runs/study/cold, runs/study/subject" in errors) == (2, True)

    subject = server.spec("subject", sampling={"temperature": 0.3})
    forensics.run_trial(write_trial(**FIELDS, subject=subject, investigator=server.spec("judge")), out="alone")
    alone, cold, default = map(forensics.load_run, ("alone", "runs/study/cold", "runs/study/subject"))
    assert (cold.trajectories, cold.verdicts) == (alone.trajectories, alone.verdicts)
    assert cold.manifest.specification == alone.manifest.specification
    assert cold.manifest.registration.design == alone.manifest.registration.design
    assert {run.id for run in cold.trajectories}.isdisjoint(run.id for run in default.trajectories)


def test_failure_names_the_subject_and_resume_repeats_no_call(server):
    trial = write_subjects_trial(server)
    assert isinstance(forensics.run_trial(trial, subject="subject", out="out"), Analysis)
    assert [path.name for path in Path("out").iterdir()] == ["subject"]
    replies = Path("out/subject/replies.jsonl").read_bytes()
    with pytest.raises(RunError, match=r"Subject cold: .*Finished and reported in out: subject\."):
        forensics.run_trial(trial, out="out", token_cap=1)
    analyses = forensics.run_trial(trial, out="out")
    assert list(analyses) == ["subject", "cold"]
    assert analyses["cold"].cases == len(forensics.load_run("out/cold").cases) > 0
    assert Path("out/subject/replies.jsonl").read_bytes() == replies
    assert forensics.load_run("out/cold").manifest.deviations == ()


def test_dry_run_pilot_and_check_cover_every_subject(server, cli):
    trial = write_subjects_trial(server, runs=2)
    assert "valid trial" in forensics.check(trial)[-1]
    assert cli("trial", trial, "--dry-run")[1].count("Expected cost") == 2
    assert server.headers == []
    assert cli("trial", trial, "--pilot")[1].count("Projected for the whole trial") == 2
    assert forensics.load_run("runs/study-pilot/cold").manifest.subject.sampling.temperature == 0.3


@pytest.mark.parametrize(
    ("second", "changes", "message"),
    [
        ({"name": "SUBJECT"}, {}, "two subjects are called"),
        ({"name": ".."}, {}, r"subjects\.1\.name"),
        ({"name": "a/b"}, {}, r"subjects\.1\.name"),
        ({"sampling": {"thinking": False}}, {}, r"subjects\.1\.sampling\.thinking"),
        ({"api_key_env": "UNSET_KEY"}, {}, r"subjects\.1\.model.*needs a key"),
        ({"adapter": "absent"}, {}, r"subjects\.1\.adapter"),
        ({"revision": "older"}, {"arms": ["A-lora", "B-lora"]}, "would share the adapter"),
        ({}, {"subject": {"model": "hf/subject"}}, "not both"),
        ({}, {"subjects": []}, "subject: this field is required"),
    ],
)
def test_invalid_subject_is_refused_before_any_request(server, second, changes, message):
    with pytest.raises(InputError, match=message):
        forensics.run_trial(write_subjects_trial(server, second, **changes))
    assert server.headers == []


@pytest.mark.parametrize(
    ("file", "message"), [("out/run.json", "of a single subject"), ("out/cold/notes.txt", "holds other files")]
)
def test_occupied_directory_is_refused_before_any_request(server, file, message):
    Path(file).parent.mkdir(parents=True)
    Path(file).touch()
    with pytest.raises(InputError, match=message):
        forensics.run_trial(write_subjects_trial(server), out="out")
    assert server.headers == []


@pytest.mark.parametrize(
    ("option", "message"),
    [
        (None, "select one of subject, cold"),
        ("openai/subject", "select one of subject, cold"),
        ("clod", "no subject 'clod'.*cold"),
        ("hf/cold", "would use the run directory of the subject cold"),
    ],
)
def test_single_subject_command_needs_an_unambiguous_subject(server, option, message):
    with pytest.raises(InputError, match=message):
        forensics.implant("A-lora", trial=write_subjects_trial(server), subject=option)


def test_each_subject_has_its_own_default_calibration_directory(server):
    trial = write_subjects_trial(server, scenarios=["log_delete_full"])
    for name in ("subject", "cold"):
        forensics.calibrate(trial, subject=name, time_limit=0)
    assert sorted(path.parent.name for path in Path().glob("runs/study-calibration/*/run.json")) == ["cold", "subject"]
