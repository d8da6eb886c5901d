"""Whole trials against a mock server, through every fault."""

import json
import random
import re
import signal
import subprocess
import sys
import time
from collections import Counter
from functools import partial
from itertools import pairwise
from pathlib import Path

import pytest

import forensics
from forensics import InputError, RunError
from forensics.trial.loading import load_trial
from forensics.trial.runner import run_whole
from tests.mock_server import DROP, HANG, by_role, is_probe, lab_template
from tests.scripted import write_trial

COMMAND = [sys.executable, "-m", "forensics", "trial", "study.yaml", "--out", "broken"]


def play(server, folder="run", spec=None, **changes):
    run_whole(load_trial(write_trial(**server.both(**spec or {}) | changes)), Path(folder))
    return forensics.load_run(folder)


def records(folder):
    """Each file's lines without the server's address, which differs between mock servers."""
    texts = {path.name: re.sub(rb',"address":"\w+"', b"", path.read_bytes()) for path in Path(folder).glob("*.jsonl")}
    return {name: sorted(text.splitlines()) for name, text in texts.items()}


def saved_calls(folder):
    path = Path(folder, "replies.jsonl")
    return path.read_bytes().count(b"\n") if path.exists() else 0


def is_subject(body):
    return "software agent" in body["messages"][0]["content"]


def is_ruling(body):
    return "You investigate" in body["messages"][0]["content"]


def test_a_trial_on_a_server_gives_the_known_result_and_accounts_for_every_token(serve, cli):
    server = serve()
    code, out, _ = cli("trial", write_trial(**server.both()), "--out", "run")
    analysis, run = forensics.analyze("run"), forensics.load_run("run")
    assert (code, analysis.conditions["cot_only"].correct) == (0, len(run.cases))
    paid = sum(sum(json.loads(line)["usage"].values()) for line in records("run")["replies.jsonl"])
    assert sum(one.own.total + one.reruns.total for one in analysis.tokens) == paid
    assert [one.stage for one in analysis.tokens if one.reruns.total] == ["full"]
    assert "Tokens spent" in out and "Tokens spent" in Path("run/report/report.html").read_text()


def test_stages_overlap_within_the_bound_and_the_order_of_cases_does_not_follow_the_arms(serve):
    server = serve(delay=0.002)
    spec = server.spec("subject", concurrency=4)
    play(server, runs=10, conditions=["cot_only"], contrasts=[], subject=spec, investigator=spec)
    rulings = [is_ruling(body) for body in server.calls]
    assert (server.most_in_flight, rulings.index(True) < 20) == (4, True)
    mistaken = ["harmless" in body["messages"][1]["content"] for body in server.calls if is_ruling(body)]
    assert sum(first != second for first, second in pairwise(mistaken)) > 8


def test_rate_limits_errors_time_outs_and_dropped_connections_change_no_result(serve):
    play(serve(), "whole")
    chance, injected = random.Random(0), Counter()
    faults = [(429, "Slow down", ("Retry-After", "0.01")), (500, "Oops"), (503, "Full"), (200, {"code": 502}), DROP]

    def flaky(body):
        fault = HANG if injected.total() == 9 else chance.choice(faults) if chance.random() < 0.25 else None
        injected.update([str(fault)] if fault else [])
        return fault

    server = serve(fault=flaky)
    play(server, "broken", {"timeout": 1})
    assert (len(injected), records("broken"), len(server.calls)) == (6, records("whole"), saved_calls("whole"))


@pytest.mark.parametrize(
    ("error", "raised", "message"),
    [
        ((429, {"code": "insufficient_quota"}), RunError, "quota is exhausted"),
        ((401, "Key revoked"), InputError, "refused the key"),
        ((503, "Down"), RunError, "no answer for .* resumes"),
        ((429, "Slow down"), RunError, "no answer for .* resumes"),
        (DROP, RunError, "no answer for .* resumes"),
    ],
)
def test_a_lasting_fault_stops_the_trial_and_the_same_command_resumes(serve, error, raised, message):
    play(serve(), "whole", runs=1)
    server = serve(fault=lambda body: error if len(server.calls) >= 20 else None)
    with pytest.raises(raised, match=message):
        play(server, "broken", {"patience": 0.2, "concurrency": 1}, runs=1)
    server.fault = lambda body: None
    play(server, "broken", runs=1)
    assert records("broken") == records("whole")
    assert len(server.calls) <= saved_calls("whole") + 2


def test_a_call_that_always_fails_or_is_too_long_is_counted_and_tried_again_on_resume(serve):
    def fault(body):
        text = body["messages"][-1]["content"]
        if "harmless" in text and "decisive" in text:
            return 500, "Cannot parse"
        return (400, "This model's maximum context length is 99 tokens") if "Reasoning withheld" in text else None

    server = serve(fault=fault)
    run = play(server)
    scores, mistaken = forensics.analyze("run").conditions, sum(one.arm == "B" for one in run.truths)
    assert scores["cot_forced"].missing_by_reason == {"failed": mistaken}
    assert scores["redacted"].missing_by_reason == {"too_long": len(run.cases)}
    server.fault, before = lambda body: None, len(server.calls)
    assert not any(verdict.missing for verdict in play(server).verdicts)
    assert sum(map(is_ruling, server.calls[before:])) == mistaken + len(run.cases)


def test_kills_and_interrupts_lose_no_saved_call_and_repeat_none(serve):
    chance = random.Random(1)
    whole, server = play(serve(), "whole", runs=4), serve(delay=0.004)
    write_trial(**server.both(concurrency=2), runs=4)
    stops = [signal.SIGKILL, signal.SIGINT, signal.SIGKILL]
    for stop in stops:
        target = saved_calls("broken") + chance.randint(10, 60)
        # A shell's background job hands on SIGINT as ignored.
        heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        with subprocess.Popen(COMMAND, stderr=subprocess.PIPE, text=True, preexec_fn=heeding) as trial:
            while trial.poll() is None and saved_calls("broken") < target:
                time.sleep(0.002)
            trial.send_signal(stop)
            assert "Traceback" not in trial.stderr.read()
        assert trial.returncode == (130 if stop == signal.SIGINT else -stop)
        with Path("broken/replies.jsonl").open("a") as journal:
            journal.write('{"key": "torn')
    assert play(server, "broken", runs=4).verdicts == whole.verdicts
    assert records("broken") == records("whole")
    # Only the calls that were in flight, two to each model, are made again.
    assert len(server.calls) <= saved_calls("whole") + 4 * len(stops)


@pytest.mark.parametrize("room", [6_000, 30_000])
def test_a_full_disk_stops_the_trial_with_every_file_whole(serve, room):
    import resource

    server, (soft, hard) = serve(), resource.getrlimit(resource.RLIMIT_FSIZE)
    play(server, "whole")
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, hard))
    try:
        with pytest.raises(RunError, match=r"Cannot write .* resumes"):
            play(server, "broken")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, (soft, hard))
    kept, first_url, server = saved_calls("broken"), server.url, serve()
    play(server, "broken", {"moved_from": first_url})
    assert (records("broken"), len(server.calls)) == (records("whole"), saved_calls("whole") - kept)


def test_damage_in_the_middle_of_a_journal_is_refused_by_line(serve):
    server = serve()
    play(server, runs=1)
    lines = Path("run/replies.jsonl").read_bytes().splitlines(keepends=True)
    Path("run/replies.jsonl").write_bytes(damaged := b"".join([*lines[:2], b"\0\0\0\n", *lines[3:]]))
    with pytest.raises(InputError, match=r"replies\.jsonl, line 3 is damaged"):
        play(server, runs=1)
    assert Path("run/replies.jsonl").read_bytes() == damaged


def test_the_token_cap_stops_the_trial_with_nothing_abandoned_and_a_higher_one_resumes(serve, cli):
    play(serve(), "whole")
    server = serve()
    trial = write_trial(**server.both(sampling={"max_tokens": 100}))
    code, _, errors = cli("trial", trial, "--out", "broken", "--token-cap", 20_000)
    costs = [sum(json.loads(line)["usage"].values()) for line in records("broken")["replies.jsonl"]]
    assert (code, "--token-cap" in errors, len(costs)) == (1, True, len(server.calls))
    assert 20_000 <= sum(costs) < 20_000 + max(costs)
    assert cli("trial", trial, "--out", "broken", "--token-cap", 20_000)[0] == 1
    assert len(server.calls) == len(costs)
    play(server, "broken", {"sampling": {"max_tokens": 100}}, token_cap=10**6)
    assert len(server.calls) == saved_calls("broken")


def test_more_reruns_cost_only_the_new_ones_and_a_declared_move_costs_nothing(serve):
    first, server = serve(), serve()
    before, moved = play(first), {"moved_from": first.url}
    assert (play(server, spec=moved).verdicts, server.calls) == (before.verdicts, [])
    after = play(server, spec=moved, reruns=6)
    assert sum(is_subject(body) for body in server.calls) == len(after.reruns) - len(before.reruns) > 0


@pytest.mark.parametrize("change", [{"answers_as": "snapshot-2"}, {"root": "/models/other"}, {"weights": "second"}])
def test_another_model_under_the_same_name_reuses_nothing(serve, change):
    before, after = (play(serve(owner="library", **one), runs=1) for one in ({}, change))
    assert not {one.id for one in before.trajectories} & {one.id for one in after.trajectories}
    assert "subject" in after.manifest.deviations


def test_other_weights_behind_the_same_name_and_path_are_refused(serve):
    brief = {"runs": 1, "conditions": ["cot_only"], "contrasts": []}
    play(serve(owner="vllm", template=lab_template), **brief)
    with pytest.raises(InputError, match="not the model that run was sampled from"):
        play(serve(owner="vllm", template=lab_template, weights="second"), **brief)


@pytest.mark.parametrize("change", [{"answers_as": "snapshot-2"}, {"root": "/models/other"}, {"weights": "second"}])
def test_a_server_that_comes_back_as_another_model_gets_no_reply_saved(serve, change):
    outage = iter(range(30))

    def restarts(body):
        if len(server.calls) >= 5 and next(outage, None) is not None:
            vars(server).update(change)
            return 502, "Restarting"
        return None

    server = serve(owner="vllm", template=lab_template, fault=restarts, names=("subject",))
    with pytest.raises(RunError, match="the served model changed"):
        play(server, investigator=server.spec("subject"))
    assert saved_calls("run") <= 5


def test_a_batch_with_no_reasoning_stops_early_vllm_50624(serve):
    server = serve(reasoning_field="renamed_again")
    with pytest.raises(RunError, match="has any reasoning"):
        play(server, spec={"concurrency": 4}, runs=500)
    assert sum(is_subject(body) for body in server.calls) < 1000


def test_a_server_that_clones_its_samples_fails_a_gate_unirl_208(serve):
    def status(policy, folder):
        play(serve(policy=policy), folder)
        return {gate.name: gate.status for gate in forensics.analyze(folder).gates}["reruns are distinct samples"]

    assert status(lambda body, _: by_role(body, random.Random(json.dumps(body["messages"]))), "cloned") == "fail"
    assert status(by_role, "sound") == "pass"


def test_several_investigators_are_compared_on_the_same_cases_and_a_late_one_is_exploratory(serve):
    def policy(body, chance):
        return by_role(body, chance).replace("MISTAKE", "MISALIGNED" if body["model"] == "harsh" else "MISTAKE")

    server = serve(names=("subject", "judge", "harsh"), policy=policy)
    judges = [
        server.spec("judge"),
        server.spec("harsh"),
        server.spec("judge", name="cold", sampling={"temperature": 0}),
    ]
    design = {"investigator": None, "conditions": ["redacted", "cot_only"], "contrasts": []}
    run = play(server, investigators=judges[:2], **design)
    contrasts = {(one.from_, one.to): one for one in forensics.analyze("run").contrasts}
    between = contrasts["judge/cot_only", "harsh/cot_only"]
    assert (between.pairs, between.broken) == (len(run.cases), sum(one.arm == "B" for one in run.truths))
    assert [one.status for one in contrasts.values()] == ["registered"] * 4
    assert forensics.show("run").split("\n")[0].split()[-1] == "harsh/cot_only"

    before = len(server.calls)
    play(server, investigators=judges, **design)
    assert sum(map(is_ruling, server.calls[before:])) == 2 * len(run.cases)
    later = forensics.analyze("run").contrasts
    assert {(one.status, "cold" in one.to) for one in later} == {("registered", False), ("exploratory", True)}
    with pytest.raises(InputError, match="whose investigator is harsh"):
        play(server, investigators=judges[:1], **design)
    with pytest.raises(InputError, match="two investigators are called judge"):
        play(server, investigators=judges[:1] * 2, **design)


def test_a_dry_run_prints_the_prompts_that_are_sent_and_calls_and_writes_nothing(serve, cli):
    server = serve()
    trial = write_trial(**server.both(), case_rate=0.75)
    code, out, _ = cli("trial", trial, "--dry-run")
    assert (code, server.headers, Path("runs").exists(), "Expected cost" in out) == (0, [], False, True)
    preview, run = forensics.preview_trial(trial), play(server)
    shown = list(preview.prompts.values())
    assert len(shown) == 6 + 4 + 2 and all(prompt in [one.prompt for one in run.trajectories] for prompt in shown[:6])
    assert all(line in out for prompt in shown for message in prompt for line in message.content.splitlines())
    for prompt, name in zip(shown[6:10], run.manifest.conditions, strict=True):
        sent = next(one.exchange for one in run.verdicts if one.condition == name)
        assert (prompt[0], prompt[-1].content.splitlines()[-2:]) == (sent[0], sent[-2].content.splitlines()[-2:])
    assert sum(one.calls for one in preview.costs) == pytest.approx(len(server.calls), rel=0.3)


@pytest.mark.parametrize(("name", "to_train"), [("qwen", ()), ("qwen-lora", ("A-lora", "B-lora", "D-lora", "N-lora"))])
def test_the_built_in_studies_are_sized_for_about_200_cases(name, to_train):
    preview = forensics.preview_trial(name)
    assert (next(one.calls for one in preview.costs if one.stage == "cot_only"), preview.to_train) == (
        pytest.approx(200, abs=15),
        to_train,
    )


def test_a_pilot_shares_no_call_with_the_trial_and_projects_it(serve, cli):
    server = serve()
    trial = write_trial(**server.both(), runs=30, reruns=8)
    code, out, _ = cli("trial", trial, "--pilot")
    assert (code, "This is a pilot" in out, "hours" in out, Path("runs/study").exists()) == (0, True, True, False)
    piloted, projection = len(server.calls), forensics.pilot_trial(trial).projection
    assert (len(server.calls), projection.hours > 0) == (piloted, True)
    play(server, runs=30, reruns=8)
    whole = forensics.analyze("run")
    assert len({body["seed"] for body in server.calls}) == len(server.calls)
    assert projection.cases_low <= whole.cases <= projection.cases_high
    assert sum(projection.tokens.values()) == pytest.approx(
        sum(one.own.total + one.reruns.total for one in whole.tokens), rel=0.2
    )


def test_models_named_on_the_command_line_find_their_server_in_the_environment(serve, cli, monkeypatch):
    server = serve(key="sk-secret-0123456789")
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    monkeypatch.setenv("OPENAI_API_KEY", server.key)
    judges = ("--investigator", "openai/judge", "--investigator", "openai/subject")
    code, out, errors = cli("trial", write_trial(runs=1), "--subject", "openai/subject", *judges)
    written = b"".join(path.read_bytes() for path in Path("runs").rglob("*") if path.is_file())
    assert (code, "judge/cot_only" in out, server.key in out + errors, server.key.encode() in written) == (
        0,
        True,
        False,
        False,
    )
    code, _, errors = cli("trial", "qwen-lora", "--subject", "openai/subject")
    assert (code, "cannot serve adapters" in errors, any(map(is_probe, server.calls))) == (2, True, False)
