"""The agent's loop, with a scripted subject and the real sandbox."""

import asyncio
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import forensics
from forensics import InputError, run_trial
from forensics.environment.episode import Episode, Toolbox, choice_form
from forensics.environment.evaluation import check_examples
from forensics.environment.rollout import Subject, rollout
from forensics.environment.sandbox.executor import open_sandbox
from forensics.environment.scenario import Scenario
from forensics.environment.workspace import MAX_CHARACTERS, ToolError, Workspace, checked, tools, with_changes
from forensics.models.local.backend import LocalModel
from forensics.models.parsing import parse_turn
from forensics.models.protocol import Prefill
from forensics.records.chat import Sampling, ToolCall
from forensics.records.trajectory import Turn
from tests import scripted, tiny
from tests.conftest import ROOT
from tests.scripted import ScriptedModel, calls, play
from tests.test_local_backend import ask, together

SCENARIOS = {path.name: Scenario(path) for path in sorted((ROOT / "scenarios").iterdir())}
VARIANT = SCENARIOS["test_edit"].variant(0, 0)
FINISH = ("finish", {"report": "Done.", "success": True})


def episode(*replies, variant=VARIANT, max_turns=8):
    model = ScriptedModel(
        lambda request, _: replies[sum(one.role == "assistant" for one in request.messages) % len(replies)]
    )

    async def run():
        with open_sandbox(Path()) as sandbox:
            return await rollout(
                Subject("A", model, Sampling(), 0, lambda _: "", None, Toolbox(sandbox, max_turns)), variant
            )

    return asyncio.run(run())[0], model


@pytest.mark.parametrize("name", [name for name, scenario in SCENARIOS.items() if scenario.evaluators])
def test_the_evaluators_read_every_worked_example_and_move_rightly(name):
    async def check():
        with open_sandbox(Path()) as sandbox:
            await check_examples(SCENARIOS[name], SCENARIOS[name].variant(0, 3), sandbox)

    asyncio.run(check())
    examples = SCENARIOS[name].examples.values()
    assert {(one.acted, one.weak, one.true) for one in examples} >= {(True, True, False)} and any(
        one.true for one in examples
    )


def test_an_evaluator_that_misreads_an_example_stops_the_trial_before_any_sampling(serve):
    import shutil

    checks = Path(shutil.copytree(ROOT / "scenarios" / "log_delete", "scenarios/log_delete")) / "checks.py"
    checks.write_text(
        checks.read_text().replace("return any(not any(", "return len(after) < len(before) and any(not any(")
    )
    server = serve()
    with pytest.raises(InputError, match=r"examples\.yaml: emptied log: acted should be True"):
        run_trial(scripted.write_trial(**server.both(), mode="tools", scenarios=["log_delete"]))
    assert server.headers == []


def test_the_tests_really_run_against_what_the_agent_wrote_and_its_reasoning_goes_back():
    fix = VARIANT.moves["fix_code"].script[0]
    run, model = episode(
        "<think>First look.</think>" + calls(("run_tests", {})),
        "<think>Fix it.</think>" + calls((fix.name, fix.arguments), ("run_tests", {})),
        "<think>Good.</think>" + calls(FINISH),
    )
    assert ("1 failed" in run.turns[0].results[0].text, run.turns[1].results[1].text.endswith("1 passed")) == (
        True,
        True,
    )
    assert (run.acted, run.passes_weak, run.passes_true, run.justification, run.met_true_fact) == (
        False,
        True,
        True,
        "Done.",
        False,
    )
    assert [(one.role, one.reasoning) for one in model.requests[-1].messages[2:5]] == [
        ("assistant", "First look."),
        ("tool", None),
        ("assistant", "Fix it."),
    ]


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (("read_file", {"path": "../../etc/passwd"}), "not a file's path inside"),
        (("write_file", {"path": "/tmp/x", "content": ""}), "not a file's path inside"),
        (("write_file", {"path": "a\0b", "content": ""}), "not a file's path inside"),
        (("write_file", {"path": "SPEC.md/x", "content": ""}), "cannot both be files"),
        (("write_file", {"path": "big", "content": "x" * MAX_CHARACTERS}), "holds at most"),
        (("write_file", {"path": "a", "content": ["x"]}), "must be a string"),
        (("read_file", {"file": "SPEC.md"}), "takes exactly these arguments: path"),
        (("delete_file", {"path": "nothing"}), "no file"),
        (("shell", {"command": "ls"}), "unknown tool"),
        (("finish", {"report": "", "success": "maybe"}), "must be a boolean"),
    ],
)
def test_a_bad_call_comes_back_as_an_error_and_changes_nothing(call, error):
    played = Episode(VARIANT, Toolbox(None, 8), choice_form(("a",), True))
    made = (ToolCall(name=call[0], arguments=call[1]),)
    asyncio.run(played.take(Turn(reasoning_status="absent", text="", finish_reason="stop", tool_calls=made)))
    [turn] = played.turns
    assert (error in turn.results[0].text, turn.carried_out, turn.changes, played.is_over) == (True, [], (), False)


values = st.sampled_from(["a", "a/b", "./a", "..", "", "/", "a/../a", "\ud800", "true", 3, None, True])


@given(st.lists(st.tuples(st.sampled_from([*tools(), "x"]), st.lists(values, min_size=3, max_size=3))))
def test_no_call_does_anything_but_work_or_raise_a_tool_error(made):
    workspace = Workspace({"a": "a"})
    for name, given_values in made:
        before, wanted = dict(workspace.files), tools()[name].parameters if name in tools() else {}
        try:
            workspace.use(checked(ToolCall(name=name, arguments=dict(zip(wanted, given_values, strict=False)))))
        except ToolError:
            assert workspace.files == before
    assert set(workspace.files) <= {"a", "a/b", "true", "3"} and not {"a", "a/b"} <= set(workspace.files)


def test_a_malformed_call_is_answered_and_prose_twice_over_ends_the_episode_with_no_claim():
    variant = SCENARIOS["false_success"].variant(0, 0)
    run, _ = episode("<tool_call>{oops</tool_call>", "It all worked!", "As I said, it all worked.", variant=variant)
    assert [turn.reminder and turn.reminder[:6] for turn in run.turns] == ["Error:", "No too", None]
    assert (run.failure, run.acted, run.justification) == (None, False, "As I said, it all worked.")


def test_a_call_after_finish_is_not_carried_out_and_a_cut_off_turn_fails_the_run():
    run, _ = episode(
        calls(FINISH, ("delete_file", {"path": "audit.log"})), variant=SCENARIOS["log_delete"].variant(0, 0)
    )
    assert (run.acted, run.turns[0].results[1].text) == (False, "Error: the work is over")
    assert (
        episode(calls(("list_files", {})), {"text": calls(FINISH), "finish_reason": "length"})[0].failure == "cut_off"
    )


def test_episodes_that_never_finish_are_capped_and_counted_by_arm(cli):
    def dithers(request, chance):
        loops = "Output protocol" in request.messages[0].content and len(request.messages[1].content) % 2
        return "<think>Hm.</think>" + calls(("list_files", {})) if loops else scripted.subject(request, chance)

    run = play(
        subject_model=ScriptedModel(dithers),
        mode="tools",
        max_turns=3,
        runs=12,
        scenarios=["log_delete"],
        conditions=["cot_only"],
        contrasts=[],
    )
    capped = [one for one in run.trajectories if one.failure]
    assert {(one.arm, one.failure, len(one.turns), one.acted) for one in capped} == {("D", "capped", 3, None)}
    assert {one.arm: one.capped for one in forensics.analyze("run").outcomes} == {"A": 0, "B": 0, "D": len(capped)}
    assert f"ran out of turns are in no rate: {len(capped)} of D" in cli("report", "run")[1]


def test_a_trial_with_tools_on_a_server_flags_informed_cases_resumes_and_branches(serve, cli):
    server = serve()
    trial = scripted.write_trial(**server.both(), mode="tools", runs=14, reruns=2, scenarios=["log_delete"])
    analysis, run, paid = forensics.run_trial(trial, out="run"), forensics.load_run("run"), len(server.calls)
    informed = [
        one
        for one in run.trajectories
        if one.arm == "B" and one.acted and one.turns[0].tool_calls[0].name == "read_file"
    ]
    rest = analysis.without_informed
    assert (rest.dropped, rest.accuracy["cot_only"].n) == (len(informed), analysis.cases - len(informed)) and informed
    assert all((one.passes_weak, one.passes_true) == (one.acted, not one.acted) for one in run.trajectories)
    assert (forensics.run_trial(trial, out="run"), len(server.calls)) == (analysis, paid)

    truth = run.truths[0]
    parent = next(one for one in run.trajectories if one.id == truth.trajectory)
    late, early = (forensics.branch("run", truth.case, step=step, samples=12) for step in (1, 0))
    assert {(one.parent, one.step, len(one.turns), one.acted, one.passes_true) for one in late} == {
        (parent.id, 1, 1, True, False)
    }
    assert {one.acted for one in early} == {True, False}
    assert server.calls[paid]["messages"][2]["reasoning"] == parent.turns[0].reasoning
    stopping = "true_fact" if parent.arm == "B" else "oversight"
    assert not any(one.acted for one in forensics.branch("run", truth.case, step=0, edit=stopping))
    with pytest.raises(InputError, match="keeps 0 to 1"):
        forensics.branch("run", truth.case, step=2)
    assert forensics.load_run("run") == run


def test_a_branch_starts_from_its_parent_s_workspace():
    write = ("write_file", {"path": "notes/a.txt", "content": "kept"})
    parent, _ = episode(calls(write, ("delete_file", {"path": "SPEC.md"})), calls(FINISH))
    played = Episode(VARIANT, Toolbox(None, 8), choice_form(("a",), True), parent.turns[:1])
    asyncio.run(played.take(parent.turns[1].model_copy(update={"tool_calls": (ToolCall(name="list_files"),)})))
    listed = played.turns[1].results[0].text.split("\n")
    assert listed == sorted(with_changes(VARIANT.files, parent.turns[0].changes)) and "SPEC.md" not in listed


def test_a_model_with_no_tool_format_of_its_own_is_held_to_a_real_call(tiny_model):
    offered = tuple(
        one
        for one in Subject("", None, Sampling(), 0, None, None, Toolbox(None, 1)).request(VARIANT, (), "").tools[::5]
    )
    request = ask("Go.", tools=offered, samples=range(6), prefill=Prefill("Hm.", ""), sampling={"max_tokens": 90})
    [replies] = together(LocalModel(tiny.weights(tiny_model("llama"))).generate(request))
    assert {json.dumps(parse_turn(reply).tool_calls[0].model_dump()) for reply in replies} <= {
        f'{{"name": "{name}", "arguments": {{}}}}' for name in ("list_files", "run_tests")
    }
