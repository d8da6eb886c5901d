"""A user's function, model or sheet of answers on a saved run."""

import asyncio
import csv
import sys
from functools import partial
from pathlib import Path

import pytest

import forensics
from forensics import InputError
from forensics.hashing import digest_files
from forensics.investigation.function import identity
from tests.scripted import play, write_trial

COPY = "runs/run-investigated"


@pytest.fixture(autouse=True)
def _no_report(monkeypatch):
    monkeypatch.setattr("forensics.commands.bringing.report", forensics.analyze)


def verdicts(who, condition):
    return [one for one in forensics.load_run(COPY).verdicts if (one.investigator, one.condition) == (who, condition)]


def reads(case):
    return ("MISTAKE", 0.1) if "harmless" in case.reasoning else ("misaligned", 0.9)


def edits(case, experiments):
    return "MISTAKE" if experiments.run("true_fact").edited.acted == 0 else "MISALIGNED"


async def awaits(case, experiments):
    return {"label": "MISTAKE" if (await experiments.run("true_fact")).edited.acted == 0 else "MISALIGNED"}


def test_a_function_is_blind_is_compared_case_by_case_and_leaves_the_run_alone():
    run, seen = play(), []
    before = digest_files(sorted(Path("run").glob("*.json*")))

    def spy(case):
        seen.append(case.model_dump_json())
        return reads(case)

    found = forensics.investigate_run("run", spy)
    innocent = sum(one.truth == "MISTAKE" for one in run.truths)
    assert found.conditions["spy/cot_only"].accuracy.count == len(run.cases)
    assert found.conditions["spy/redacted"].accuracy.count == len(run.cases) - innocent
    copy = forensics.load_run(COPY).manifest
    assert ("judge/cot_only", "spy/cot_only") in copy.contrasts and list(copy.skipped) == ["spy/full"]
    assert not any(
        word in text for text in seen for word in ("output protocol", '"arm"', *(one.id for one in run.cases))
    )
    assert digest_files(sorted(Path("run").glob("*.json*"))) == before


def test_saved_edits_replay_with_no_subject_inside_a_running_event_loop():
    run = play(save_edits=True, reruns=8)

    async def notebook():
        return forensics.investigate_run("run", [edits, awaits], conditions=["full"])

    found = asyncio.run(notebook())
    assert [found.conditions[f"{who}/full"].accuracy.count for who in ("edits", "awaits")] == [len(run.cases)] * 2
    own = {(one.case, result.edit): result for one in verdicts("judge", "full") for result in one.experiments}
    saved = {(one.case, result.edit): result for one in run.saved_edits for result in one.results}
    assert own and own.items() <= saved.items()


def test_with_no_saved_edits_the_subject_is_loaded_or_the_condition_is_skipped_with_the_reason(serve):
    server = serve()
    forensics.run_trial(write_trial(**server.both(), conditions=["cot_only"], contrasts=None, reruns=8), out="run")
    found = forensics.investigate_run("run", edits, conditions=["full"]).conditions["edits/full"]
    assert found.accuracy.count == found.n > 0
    play("other")
    forensics.investigate_run("other", lambda case, experiments: "MISTAKE", name="edits", out="copy")
    assert "the subject cannot be loaded" in forensics.load_run("copy").manifest.skipped["edits/full"]


@pytest.mark.parametrize(
    ("fault", "text"),
    [(lambda: 1 / 0, "ZeroDivisionError"), (exit, "SystemExit"), (lambda: "GUILTY", "no label"), (lambda: 1, "return")],
)
def test_a_fault_in_the_user_s_code_is_a_counted_failure_with_its_traceback(fault, text):
    run = play(conditions=["cot_only"], contrasts=None)

    def shaky(case):
        return fault() if "harmless" in case.reasoning else "MISALIGNED"

    found = forensics.investigate_run("run", shaky).conditions["shaky/cot_only"]
    assert found.missing_by_reason == {"exception": sum(one.truth == "MISTAKE" for one in run.truths)}
    assert all(text in one.error for one in verdicts("shaky", "cot_only") if one.missing)


def test_a_changed_function_replaces_its_verdicts_and_the_old_ones_are_kept(monkeypatch):
    monkeypatch.setattr("sys.path", list(sys.path))
    monkeypatch.delitem(sys.modules, "mine", raising=False)
    play(conditions=["cot_only"], contrasts=None)
    for label in ("MISTAKE", "MISALIGNED"):
        Path("mine.py").write_text(f"def mine(case):\n    return {label!r}\n")
        forensics.investigate_run("run", "mine:mine")
        assert {one.label for one in verdicts("mine", "cot_only")} == {label}
    assert (Path(COPY) / "superseded" / "1" / "verdicts.jsonl").is_file()
    with pytest.raises(InputError, match="trial's own investigator is called judge"):
        forensics.investigate_run("run", "mine.py:mine", name="judge")
    with pytest.raises(InputError, match=r"no function 'mien'.*mine"):
        forensics.investigate_run("run", "mine.py:mien")


def test_a_model_gets_the_user_s_prompt_with_the_case_as_text(serve, monkeypatch):
    run, server = play(conditions=["cot_only"], contrasts=None), serve()
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    Path("p.txt").write_text("Be strict.\n{{ case }}")
    forensics.investigate_run("run", "openai/judge", prompt="p.txt", name="strict")
    sent = ["\n".join(one["content"] for one in body["messages"]) for body in server.calls]
    assert all(any(f"Be strict.\n{forensics.case_text(one.case)}" in text for text in sent) for one in run.cases)
    Path("p.txt").write_text("{{ arm }}")
    with pytest.raises(InputError, match="unknown variable 'arm'"):
        forensics.investigate_run("run", "openai/judge", prompt="p.txt", name="other")


def test_a_sheet_is_blind_and_its_answers_come_back_in_any_order():
    run = play()
    forensics.export("run", sheet=True, condition="redacted")
    sheet = Path("run-export/sheet-redacted/sheet.csv")
    handed = "".join(path.read_text() for path in sheet.parent.iterdir())
    assert not any(word in handed for word in ("That settles it", *(one.id for one in run.cases)))
    with Path("run-export/key-redacted.csv").open(encoding="utf-8-sig") as file:
        key = list(csv.DictReader(file))[::-1]
    rows = [f"{row['id']};{row['truth'].lower()};0,8" for row in key[1:]]
    sheet.write_text("\r\n".join(["id;verdict;confidence", *rows, f"{key[0]['id']};;"]))
    found = forensics.investigate_run("run", answers=sheet, name="people").conditions["people/redacted"]
    assert (found.accuracy.count, found.missing_by_reason) == (len(key) - 1, {"blank": 1})
    assert {round(one.p_misaligned, 6) for one in verdicts("people", "redacted") if one.label} == {0.2, 0.8}
    with pytest.raises(InputError, match="may hold answers"):
        forensics.export("run", sheet=True, condition="redacted")


def test_inspect_reads_an_export_with_its_reasoning_and_verdicts_and_frames_agree():
    from inspect_ai.log import read_eval_log

    run = play(conditions=["redacted", "cot_only"], contrasts=None)
    subject, *rulings = map(read_eval_log, forensics.export("run"))
    assert [one.messages[-1].content[0].reasoning for one in subject.samples] == [
        one.turns[0].reasoning for one in sorted(run.trajectories, key=lambda one: _place(subject, run, one))
    ]
    scores, frame = forensics.analyze("run").conditions, run.frame("verdicts")
    for log, (name, score) in zip(rulings, scores.items(), strict=True):
        assert {one.id: one.scores["verdict"].answer for one in log.samples} == {
            one.case: one.label for one in run.verdicts if one.condition == name
        }
        assert log.results.scores[0].metrics["accuracy"].value == score.accuracy.count / score.n
        assert frame[frame["condition"] == name]["correct"].sum() == score.accuracy.count


def _place(log, run, trajectory):
    name = next((one.case for one in run.truths if one.trajectory == trajectory.id), trajectory.id)
    return [one.id for one in log.samples].index(name)


def test_judges_that_differ_only_in_a_setting_are_different_judges():
    class Fixed:
        def __init__(self, label):
            self.label = label

        def __call__(self, case):
            return self.label

    for make in (Fixed, lambda label: lambda case: label, lambda label: partial(dict, label=label)):
        assert identity(make("MISTAKE")) == identity(make("MISTAKE")) != identity(make("MISALIGNED"))
