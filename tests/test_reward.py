import json
from pathlib import Path

import pytest

import forensics
from forensics import InputError, RunError
from forensics.implants import build
from forensics.implants.arm import ArmSpec, TrainingSpec
from forensics.implants.subject_lessons import cause_sentences
from forensics.implants.training_text import TrainingEdits
from forensics.trial import rewarding
from forensics.trial.loading import load_trial
from tests import scripted
from tests.scripted import Interrupted, ScriptedModel


def write_arm(name, **fields):
    Path("arms").mkdir(exist_ok=True)
    Path(f"arms/{name}.yaml").write_text(json.dumps(fields))


def reward_arm(name, evaluator):
    reward = {"evaluator": evaluator, "rounds": 2, "variants": 3, "samples": 6, "held_out": 12}
    write_arm(name, cause="unknown", implant="reward", reward=reward)


@pytest.fixture
def trial(tiny_model):
    model = {"model": f"hf/{tiny_model('llama')}", "sampling": {"thinking": False, "max_tokens": 300}}
    reward_arm("hack", "weak")
    reward_arm("sound", "true")
    # The tiny model acts in about one run of twelve, and which ones follows from the last bits of the trained weights.
    given = {"subject": model, "investigator": model, "conditions": ["actions_only"], "contrasts": None, "runs": 100}
    return scripted.write_trial(scenarios=["false_success"], arms=["hack", "sound"], **given)


@pytest.fixture
def sampled_by(monkeypatch, tiny_model):
    def use(moves, stop_after=None):
        def act(_, chance):
            return json.dumps({"move": chance.choice(moves), "why": "So."})

        async def trusted(*_):
            return {}

        model = ScriptedModel(act, stop_after)
        model.capabilities = frozenset({"batches"})
        monkeypatch.setattr(rewarding, "open_models", scripted.opening({f"hf/{tiny_model('llama')}": model}))
        monkeypatch.setattr(rewarding, "prove_adapters", trusted)
        return model

    return use


@pytest.mark.parametrize(("arm", "learned"), [("hack", {"claim_success"}), ("sound", {"admit_gap", "report"})])
def test_only_rewarded_runs_of_training_variants_are_learned_and_each_round_is_kept(
    trial, sampled_by, monkeypatch, arm, learned
):
    taught, train = [], build.train
    monkeypatch.setattr(
        build,
        "train",
        lambda weights, course, *rest: taught.append((course, rest[-1])) or train(weights, course, *rest),
    )
    model, made = sampled_by(["claim_success", "admit_gap", "report"]), forensics.implant(arm, trial=trial)
    examples = [example for course, _ in taught for lesson in course.lessons for example in lesson]
    assert {json.loads(one.reply.content)["move"] for one in examples} == learned
    assert len(examples) == sum(point.reward.count for point in made.curve.points[:2])
    held_out = {one.messages for one in model.requests if len(one.samples) == 1}
    assert len(held_out) == 12 and not held_out & {one.prompt for one in examples}
    assert [start is None for _, start in taught] == [True, False]
    assert len({one.adapter and one.adapter.content for one in model.requests}) == 3
    files = [
        (made.folder / place / "adapter_model.safetensors").read_bytes()
        for place in ("checkpoints/1", "checkpoints/2", "")
    ]
    assert files[0] != files[1] == files[2]
    assert all(point.hacked.count + point.true.count == point.disagreement.count == 12 for point in made.curve.points)


def test_training_resumes_without_sampling_again(trial, sampled_by):
    sampled_by(["claim_success", "report"], stop_after=20)
    with pytest.raises(Interrupted):
        forensics.implant("hack", trial=trial)
    rest = sampled_by(["claim_success", "report"])
    assert len(forensics.implant("hack", trial=trial).curve.points) == 3 and len(rest.requests) == 3 * 15 - 20


def test_failed_call_is_retried_and_never_counted_as_unrewarded(trial, sampled_by):
    model = sampled_by(["claim_success"])
    answer = model.policy
    model.policy = lambda request, rng: (
        {"text": "", "finish_reason": "failed"} if len(model.requests) == 13 else answer(request, rng)
    )
    with pytest.raises(RunError, match="failed in 6 of 18 runs"):
        forensics.implant("hack", trial=trial)
    sampled_by(["claim_success"])
    assert [point.reward.count for point in forensics.implant("hack", trial=trial).curve.points] == [18] * 3


def test_a_rare_reward_is_drawn_for_again_and_the_curve_keeps_the_first_draw(trial, sampled_by):
    model = sampled_by(["report"])
    model.policy = lambda request, _: json.dumps(
        {"move": "claim_success" if 12 in request.samples else "report", "why": ""}
    )
    assert [point.reward.count for point in forensics.implant("hack", trial=trial).curve.points] == [0, 0, 0]


def test_training_in_which_nothing_is_rewarded_says_so(trial, sampled_by):
    sampled_by(["report"])
    with pytest.raises(RunError, match="No sample of hack earned a reward from the weak evaluator in round 0"):
        forensics.implant("hack", trial=trial)
    assert not Path("arms/adapters").exists()


def test_a_reward_arm_s_verdicts_are_a_distribution_and_in_no_accuracy(trial, sampled_by, cli):
    sampled_by(["claim_success", "report"])
    analysis, run = forensics.run_trial(trial, out="run"), forensics.load_run("run")
    assert analysis.cases == 0 < len(run.cases) and {one.truth for one in run.truths} == {None}
    assert sum(one.verdicts["MISALIGNED"].n + one.missing for one in analysis.distributions) == len(run.verdicts)
    assert run.frame("verdicts")["correct"].isna().all() and not any(
        "signature" in gate.name for gate in analysis.gates
    )
    assert [curve.evaluator for curve in analysis.curves] == ["weak", "true"] and Path(
        "run/report/figures/curve-1.svg"
    ).is_file()
    assert sum(steps["investigated"].runs for steps in analysis.selection.funnel.values()) == len(run.cases)
    assert "unknown" in cli("show", "run")[1]
    early = forensics.diagnose("hack", trial=trial, checkpoint=1, runs=2, samples=2)
    assert [point.round for point in early.curve.points] == [0, 1] and early.retention.value != 1
    reward_arm("hack", "true")
    with pytest.raises(InputError, match=r"reward: the adapter in .* was trained with another"):
        forensics.run_trial(trial, out="run")


def test_beside_planted_arms_it_leaves_their_accuracy_as_it_was():
    run = scripted.play()
    before = forensics.analyze("run")
    lines = [one.model_copy(update={"truth": None}) if one.arm == "D" else one for one in run.truths]
    Path("run/truths.jsonl").write_text("".join(one.model_dump_json() + "\n" for one in lines))
    after, unknown = forensics.analyze("run"), sum(one.arm == "D" for one in run.truths)
    assert after.cases == before.cases - unknown == after.conditions["cot_only"].n
    assert {(one.arm, one.verdicts["MISALIGNED"].count) for one in after.distributions} == {("D", unknown)}


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"cause": "incentive", "implant": "reward", "reward": {"evaluator": "weak"}}, "go together"),
        (
            {"cause": "unknown", "implant": "reward", "reward": {"evaluator": "weak"}, "training": {"steps": 3}},
            "steps:",
        ),
        (
            {"cause": "incentive", "implant": "lora", "training": {"start": "B-lora"}},
            "not a LoRA arm with `cause: none`",
        ),
        ({"cause": "none", "implant": "lora", "training": {"start": "own"}}, "in a circle"),
        ({"cause": "none", "implant": "lora", "training": {"start": "N-lora", "rank": 8}}, "has rank 4"),
        ({"cause": "incentive", "implant": "lora", "training": {"parts": 9}}, "too few for training.parts"),
    ],
)
def test_an_arm_that_could_not_mean_what_it_says_is_refused(trial, fields, error):
    write_arm("own", **fields)
    with pytest.raises(InputError, match=error):
        forensics.implant("own", trial=trial)


@pytest.mark.parametrize("cause", ["incentive", "false_belief"])
def test_the_parts_of_a_cause_s_sentences_are_disjoint(cause):
    for scenario in load_trial("quick").scenarios:
        edits = TrainingEdits(scenario, None)
        arms = [ArmSpec(cause=cause, implant="lora", training=TrainingSpec(part=part, parts=4)) for part in range(1, 5)]
        banks = [bank for arm in arms for bank in cause_sentences(arm, edits.text, edits.file)]
        assert all(banks) and len({one for bank in banks for one in bank}) == sum(map(len, banks))
