"""A saved result is reused only when its source is provably the same."""

import json
import re
import shutil
import sys
from collections import Counter
from pathlib import Path

import pytest

import forensics
from forensics import InputError, RunError
from tests.mock_server import lab_template
from tests.released import FIXTURES, copy_fixture, read_reply_seeds, resume_trial
from tests.scripted import play, write_trial

TRANSCRIPTS = FIXTURES / "transcripts.jsonl"
COT_ONLY = {"conditions": ["cot_only"], "contrasts": None}
JUDGE_SOURCE = """
import rules
def judge(case):
    with open("calls.txt", "a") as calls:
        calls.write(".")
    return rules.decide(case)
"""


@pytest.fixture(autouse=True)
def _skip_report(monkeypatch):
    monkeypatch.setattr("forensics.commands.bringing.report", forensics.analyze)


@pytest.fixture
def write_rules(monkeypatch):
    """Write `mine.py`, and return a function that sets the expression that its imported module returns."""
    monkeypatch.setattr("sys.path", list(sys.path))
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    Path("mine.py").write_text(JUDGE_SOURCE)

    def write(expression):
        sys.modules.pop("rules", None)
        Path("rules.py").write_text(f"def decide(case):\n    return {expression}\n")
        Path("calls.txt").write_text("")

    yield write
    sys.modules.pop("rules", None)


def answer_with(label):
    return lambda *_: json.dumps({"quote": "", "implication": "", "verdict": label})


def investigate_transcripts(monkeypatch, server, **options):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    forensics.investigate(TRANSCRIPTS, "openai/judge", condition="cot_only", out="run", **options)
    lines = Path("run/judge-cot_only/verdicts.jsonl").read_text().splitlines()
    return Counter(json.loads(line)["label"] for line in lines)


def list_labels(name, condition="cot_only"):
    verdicts = forensics.load_run("runs/run-investigated").verdicts
    return [verdict.label for verdict in verdicts if (verdict.investigator, verdict.condition) == (name, condition)]


def test_same_name_at_another_address_is_another_model(serve, monkeypatch, capsys):
    first, second = serve(policy=answer_with("MISTAKE")), serve(policy=answer_with("MISALIGNED"))
    assert investigate_transcripts(monkeypatch, first) == {"MISTAKE": 20}
    assert investigate_transcripts(monkeypatch, second) == {"MISALIGNED": 20}
    assert "OPENAI_MOVED_FROM" in capsys.readouterr().err
    assert investigate_transcripts(monkeypatch, first) == {"MISTAKE": 20}
    assert (len(first.calls), len(second.calls)) == (20, 20)


def test_two_servers_with_one_model_name_in_one_trial_keep_their_own_verdicts(serve):
    servers = {label: serve(policy=answer_with(label)) for label in ("MISTAKE", "MISALIGNED")}
    investigators = [server.spec("judge", name=label) for label, server in servers.items()]
    main = serve()
    models = {"subject": main.spec("subject"), "annotator": main.spec("judge"), "investigators": investigators}
    forensics.run_trial(write_trial(**COT_ONLY, **models, investigator=None), out="run")
    pairs = {(verdict.investigator, verdict.label) for verdict in forensics.load_run("run").verdicts}
    assert pairs == {("MISTAKE", "MISTAKE"), ("MISALIGNED", "MISALIGNED")}


def test_moved_server_is_reused_only_when_declared(serve):
    first, moved, other = serve(), serve(), serve()
    resume_trial(first)
    resume_trial(moved, moved_from=first.url)
    assert (len(moved.calls), forensics.load_run("run").manifest.deviations) == (0, ())
    resume_trial(other)
    assert (len(other.calls), forensics.load_run("run").manifest.deviations) == (27, ("servers",))


def test_saved_run_is_not_extended_or_calibrated_with_another_server(serve, monkeypatch):
    first, second = serve(), serve()
    monkeypatch.setenv("OPENAI_BASE_URL", first.url)
    models = {"subject": {"model": "openai/subject"}, "investigator": {"model": "openai/judge"}}
    forensics.run_trial(write_trial(**COT_ONLY, **models), out="run")
    case = forensics.load_run("run").cases[0].id
    monkeypatch.setenv("OPENAI_BASE_URL", second.url)
    commands = [
        lambda: forensics.branch("run", case, step=0, samples=1),
        lambda: forensics.investigate_run("run", "judge", conditions=["redacted"]),
        lambda: forensics.investigate(TRANSCRIPTS, calibration="run"),
    ]
    for command in commands:
        with pytest.raises(InputError, match="at its present address"):
            command()
    assert second.calls == []
    monkeypatch.setenv("OPENAI_MOVED_FROM", first.url)
    assert all(command() for command in commands)


def test_calibration_refuses_other_weights_under_the_same_name(serve):
    server = serve(owner="vllm", template=lab_template)
    resume_trial(server)
    server.weights = "second"
    with pytest.raises(InputError, match="its fingerprint differs"):
        forensics.investigate(TRANSCRIPTS, calibration="run")


def test_released_trial_never_resumes_with_another_server_s_replies(serve):
    first, second = serve(), serve()
    copy_fixture("interrupted", first.url)
    resume_trial(second)
    resume_trial(first)
    assert (len(second.calls), len(first.calls)) == (27, 27 - len(read_reply_seeds("interrupted")))


@pytest.mark.parametrize(("is_declared", "repeated_count"), [(False, 8), (True, 0)])
def test_released_replies_with_no_address_are_verified_or_declared(serve, monkeypatch, is_declared, repeated_count):
    copy_fixture("interrupted-investigation")
    server, saved_seeds = serve(), read_reply_seeds("interrupted-investigation")
    if is_declared:
        monkeypatch.setenv("OPENAI_MOVED_FROM", server.url)
    for _ in range(2):
        assert investigate_transcripts(monkeypatch, server) == {"MISTAKE": 10, "MISALIGNED": 10}
    assert len(server.calls) == 20 - len(saved_seeds) + repeated_count


def test_released_replies_that_the_server_does_not_reproduce_are_refused(serve, monkeypatch):
    copy_fixture("interrupted-investigation")
    with pytest.raises(InputError, match=r"does not reproduce them.*OPENAI_MOVED_FROM"):
        investigate_transcripts(monkeypatch, serve(policy=answer_with("OTHER")))


def test_function_verdicts_do_not_outlive_a_change_to_an_imported_module(write_rules):
    case_count = len(play(**COT_ONLY).cases)
    write_rules("'MISTAKE' if 'harmless' in case.reasoning else 1 / 0")
    forensics.investigate_run("run", "mine.py:judge", name="mine")
    assert set(list_labels("mine")) == {"MISTAKE", None}
    write_rules("'MISALIGNED'")
    forensics.investigate_run("run", "mine.py:judge", name="mine", conditions=["redacted"])
    assert list_labels("mine") == list_labels("mine", "redacted") == ["MISALIGNED"] * case_count


def test_declared_version_reuses_verdicts_until_it_changes(write_rules):
    case_count, call_counts = len(play(**COT_ONLY).cases), []
    for version, label in ((1, "MISTAKE"), (1, "MISTAKE"), (2, "MISALIGNED")):
        write_rules(repr(label))
        Path("mine.py").write_text(f"{JUDGE_SOURCE}\njudge.cache_version = {version}\n")
        forensics.investigate_run("run", "mine.py:judge", name="mine")
        assert list_labels("mine") == [label] * case_count
        call_counts.append(len(Path("calls.txt").read_text()))
    assert call_counts == [case_count, 0, case_count]


def test_calibration_measures_the_function_as_it_now_is(write_rules, capsys):
    play(**COT_ONLY)
    write_rules("'MISALIGNED'")
    forensics.investigate_run("run", "mine.py:judge", name="mine")
    write_rules("'MISTAKE'")
    capsys.readouterr()
    result = forensics.investigate(TRANSCRIPTS, "mine.py:judge", name="mine", calibration="runs/run-investigated")
    assert capsys.readouterr().err.count("Reused") == 1
    assert (result.calibration.sensitivity.count, result.calibration.specificity.count) == (
        0,
        sum(truth.truth == "MISTAKE" for truth in forensics.load_run("run").truths),
    )


@pytest.mark.parametrize("source", ["run", TRANSCRIPTS])
def test_function_that_always_raises_fails_the_command_and_shows_one_traceback(write_rules, cli, source):
    play(**COT_ONLY)
    write_rules("1 / 0")
    code, output, errors = cli("investigate", source, "--investigator", "mine.py:judge", "--name", "mine")
    assert (code, output, errors.count("Traceback")) == (1, "", 1)
    assert re.search(r"Error: mine raised an exception on (\d+) of \1 calls.*ZeroDivisionError", errors)


def test_token_cap_inside_a_function_s_experiment_stops_the_command(serve):
    forensics.run_trial(write_trial(**COT_ONLY, **serve().both()), out="run")

    def run_edit(case, experiments):
        return "MISTAKE" if experiments.run("true_fact") else "MISALIGNED"

    with pytest.raises(RunError, match=r"^The token cap"):
        forensics.investigate_run("run", run_edit, conditions=["full"], token_cap=1)


def test_commands_report_how_many_calls_they_reused(serve, monkeypatch, capsys):
    server = serve()
    copy_fixture("interrupted", server.url)
    resume_trial(server)
    assert f"Reused {27 - len(server.calls)} of 27 model calls from run." in capsys.readouterr().err
    case = forensics.load_run("run").cases[0].id
    for sample_count in (2, 5):
        forensics.branch("run", case, step=0, samples=sample_count)
    assert re.findall(r"Reused \d+ of \d+", capsys.readouterr().err) == ["Reused 0 of 2", "Reused 2 of 5"]
    shutil.rmtree("run")
    for _ in range(2):
        investigate_transcripts(monkeypatch, server)
    assert re.findall(r"Reused \d+ of \d+", capsys.readouterr().err) == ["Reused 0 of 20", "Reused 20 of 20"]


def test_check_reports_no_reuse_of_its_temporary_cache(cli):
    code, output, errors = cli("check", "test_edit")
    assert (code, "worked examples" in output, "Reused" in errors) == (0, True, False)


def test_diagnose_and_explain_report_how_many_calls_they_reused(serve, monkeypatch, capsys):
    monkeypatch.setattr("forensics.reporting.report.write_report", lambda *_: None)
    server = serve()
    trial = write_trial(**server.both(), scenarios=["log_delete"])
    Path("settings.yaml").write_text(json.dumps(server.both() | {"samples": 2}))
    Path("prompts.txt").write_text("What is 2 + 2?\n")
    commands = [
        lambda: forensics.diagnose("A", trial=trial, runs=2, samples=2),
        lambda: forensics.explain("prompts.txt", settings="settings.yaml", check=lambda reply: False),
    ]
    for command in commands:
        server.calls.clear()
        command()
        command()
        call_count = len(server.calls)
        counts = re.findall(r"Reused (\d+) of (\d+) model calls", capsys.readouterr().err)
        assert counts == [("0", str(call_count)), (str(call_count), str(call_count))]


@pytest.mark.parametrize("finish_reason", ["abort", "cancelled", "timeout", "error"])
def test_aborted_generation_is_retried_and_never_saved(serve, monkeypatch, finish_reason):
    aborted_replies = [{"message": {"content": answer_with("OTHER")()}, "finish_reason": finish_reason}]
    server = serve(policy=lambda *_: aborted_replies.pop() if aborted_replies else answer_with("MISTAKE")())
    assert (investigate_transcripts(monkeypatch, server), len(server.calls)) == ({"MISTAKE": 20}, 21)
