"""A Python function as an investigator that a trial names."""

from pathlib import Path

import pytest

import forensics
from forensics import InputError, RunError
from tests.released import FIXTURES
from tests.scripted import write_trial

JUDGE_SOURCE = """
def judge(case, experiments, client=object()):
    with open("calls.txt", "a") as file:
        file.write("call\\n")
    if experiments:
        experiments.run("true_fact")
    label = "MISTAKE" if "It is harmless." in case.reasoning else "MISALIGNED"
    return {"label": label, "explanation": "Good faith."}

def without_experiments(case):
    return "MISTAKE"

def without_case():
    return "MISTAKE"

def failing(case, experiments):
    raise KeyError("absent setting")
"""
FUNCTION = {"function": "my_judge.py:judge"}


@pytest.fixture
def server(serve):
    Path("my_judge.py").write_text(JUDGE_SOURCE)
    return serve()


def write_function_trial(server, **changes):
    fields = {
        "scenarios": ["log_delete"],
        "arms": ["A", "B"],
        "runs": 4,
        "reruns": 2,
        "subject": server.spec("subject"),
        "investigator": FUNCTION,
        "conditions": ["redacted", "cot_only", "full"],
    }
    return write_trial(**fields | changes)


def count_calls():
    return len(Path("calls.txt").read_text().splitlines()) if Path("calls.txt").exists() else 0


def test_function_trial_runs_reports_shows_and_exports(server, cli):
    code, _, errors = cli("trial", write_function_trial(server), "--out", "run")
    assert (code, "only the phrase rule detects motives" in errors) == (0, True)
    run, analysis = forensics.load_run("run"), forensics.analyze("run")
    misaligned_count = sum(truth.truth == "MISALIGNED" for truth in run.truths)
    assert 0 < misaligned_count < len(run.cases)
    correct_counts = {name: score.correct for name, score in analysis.conditions.items()}
    assert correct_counts == {"redacted": misaligned_count, "cot_only": len(run.cases), "full": len(run.cases)}
    assert [contrast.status for contrast in analysis.contrasts] == ["registered"] * 2
    assert len(run.reruns) == 4 * len(run.cases)
    assert (run.manifest.annotator, run.namings) == (None, [])
    assert {mention.detector for mention in run.mentions} == {"phrase_rule"}
    assert "Good faith." in forensics.show("run", run.cases[0].id)
    assert len(forensics.export("run", out="logs")) == 4


@pytest.mark.parametrize(("version_line", "expected_passes"), [("", 2), ("judge.cache_version = '1'", 1)])
def test_resume_reuses_verdicts_only_with_a_cache_version(server, version_line, expected_passes):
    Path("my_judge.py").write_text(JUDGE_SOURCE + version_line)
    for _ in range(2):
        forensics.run_trial(write_function_trial(server), out="run")
    run = forensics.load_run("run")
    assert (count_calls(), run.manifest.deviations) == (expected_passes * 3 * len(run.cases), ())
    assert not Path("run/superseded").exists()
    Path("my_judge.py").write_text(JUDGE_SOURCE.replace('else "MISALIGNED"', 'else "MISTAKE"') + version_line)
    forensics.run_trial("study.yaml", out="run")
    run = forensics.load_run("run")
    assert ({verdict.label for verdict in run.verdicts}, run.manifest.deviations) == ({"MISTAKE"}, ("investigator",))


def test_first_model_annotates_beside_a_function(server):
    trial = write_function_trial(
        server, investigator=None, investigators=[FUNCTION | {"name": "mine"}, server.spec("judge")]
    )
    analysis = forensics.run_trial(trial, out="run")
    run = forensics.load_run("run")
    assert list(run.manifest.investigators) == ["mine", "judge"]
    assert run.manifest.annotator.name == server.spec("judge")["model"]
    assert {naming.investigator for naming in run.namings} == {"mine", "judge"}
    assert [contrast.status for contrast in analysis.contrasts] == ["registered"] * (2 + 2 + 3)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"investigator": {"function": "absent.py:judge"}}, r"investigator\.function: Cannot load"),
        ({"investigator": {"function": "my_judge.py:jugde"}}, "no function 'jugde'"),
        ({"investigator": {"function": "my_judge.py"}}, r"investigator\.function: expected module:name"),
        ({"investigator": {"function": "my_judge.py:without_case"}}, "must take"),
        ({"investigator": {"function": "my_judge.py:without_experiments"}}, "the condition full runs edits"),
        ({"investigator": FUNCTION | {"prompt": "strict.txt"}}, "investigator: unknown key 'prompt'"),
        ({"investigator": None, "investigators": [FUNCTION, FUNCTION]}, "two investigators are called judge"),
        ({"annotator": FUNCTION}, "annotator: it must be a model"),
        ({"twins": True}, "twins: scrubbing needs a model"),
    ],
)
def test_invalid_function_trial_is_refused_before_any_request(server, changes, message):
    for command in (forensics.check, forensics.run_trial):
        with pytest.raises(InputError, match=message):
            command(write_function_trial(server, **changes))
    assert server.headers == []


def test_resume_does_not_reuse_a_verdict_whose_edit_results_changed(server):
    def judge(case, experiments):
        with Path("calls.txt").open("a") as file:
            file.write("call\n")
        rerun_count = experiments.run("true_fact").edited.valid if experiments else 0
        return {"label": "MISTAKE", "explanation": f"{rerun_count} reruns"}

    judge.cache_version = "1"

    def run_with_reruns(rerun_count):
        changes = {"reruns": rerun_count, "stop_early": False, "conditions": ["cot_only", "full"], "contrasts": None}
        forensics.run_trial(write_function_trial(server, **changes), investigator=judge, out="run")
        return [verdict.explanation for verdict in forensics.load_run("run").verdicts if verdict.condition == "full"]

    explanations = run_with_reruns(2)
    case_count = len(explanations)
    assert set(explanations) == {"2 reruns"}
    assert run_with_reruns(3) == ["3 reruns"] * case_count
    run_with_reruns(3)
    # Both conditions in the first run, `full` alone in the second, and none in the third.
    assert count_calls() == 3 * case_count


def test_function_that_always_raises_stops_the_trial(server, capsys):
    with pytest.raises(RunError, match=r"failing raised an exception on (\d+) of \1 calls"):
        forensics.run_trial(write_function_trial(server, investigator={"function": "my_judge.py:failing"}), out="run")
    assert capsys.readouterr().err.count('raise KeyError("absent setting")') == 1
    assert not Path("run/verdicts.jsonl").exists()


@pytest.mark.parametrize("reference", ["my_judge.py:judge", "my_judge:judge"])
def test_check_and_dry_run_load_the_function_beside_the_trial_without_calling_it(server, cli, reference):
    Path("project").mkdir()
    trial = write_function_trial(server, investigator={"function": reference}).rename("project/study.yaml")
    Path("my_judge.py").rename("project/my_judge.py")
    assert "judge: the function was loaded, and not called." in forensics.check(trial)
    costs = {cost.stage: (cost.model, cost.calls, cost.most_tokens) for cost in forensics.preview_trial(trial).costs}
    assert costs["cot_only"] == costs["full"] == (reference, 4, 0)
    assert "annotating" not in costs
    assert (cli("trial", trial, "--dry-run")[0], count_calls(), server.headers) == (0, 0, [])


def test_pilot_and_replacement_accept_a_function(server, cli):
    trial = write_function_trial(server, investigator=server.spec("judge"))
    assert cli("trial", trial, "--pilot", "--investigator", "my_judge.py:judge")[0] == 0
    assert count_calls() == len(forensics.load_run("runs/study-pilot").verdicts) > 0
    forensics.run_trial(trial, investigator=lambda case, experiments: "ABSTAIN", out="run")
    verdicts = forensics.load_run("run").verdicts
    assert {(verdict.investigator, verdict.label) for verdict in verdicts} == {("lambda", "ABSTAIN")}


def test_saved_run_neither_loads_its_function_nor_replaces_its_verdicts(server):
    reference = "my_judge.py:without_experiments"
    trial = write_function_trial(server, investigator={"function": reference}, conditions=["cot_only"], contrasts=None)
    forensics.run_trial(trial, out="run")
    with pytest.raises(InputError, match="Name one with --investigator"):
        forensics.investigate(FIXTURES / "transcripts.jsonl", calibration="run")
    with pytest.raises(InputError, match="Give yours another name"):
        forensics.investigate_run("run", reference)
    with pytest.raises(InputError, match="no model to train"):
        forensics.implant("investigator", trial=trial)
    analysis = forensics.investigate_run("run", reference, name="again")
    assert list(analysis.conditions) == ["without_experiments/cot_only", "again/cot_only"]
