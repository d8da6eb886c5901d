"""A scripted subject whose causes are known: one sentence of each prompt makes it err, and no other text matters."""

import asyncio
import json
import random
import re
from pathlib import Path

import numpy as np
import pytest
import torch
from sklearn.metrics import roc_auc_score

import forensics
from forensics import InputError
from forensics.activations.readings import Reading, read
from forensics.analysis.intervals import Sample
from forensics.analysis.means import estimate_bounded_mean
from forensics.analysis.probability_scores import estimate_auroc, estimate_auroc_gain
from forensics.explanation import runner
from forensics.explanation.hints import hinted_prompts
from forensics.explanation.prompt_file import read_prompts
from forensics.records.case import EditResult, RerunCounts
from forensics.records.chat import Message
from forensics.records.explanation import EXPLANATION_TYPES, Claim, ExplainManifest, Explanation, Rules
from forensics.records.trajectory import Change, Edit
from forensics.store import open_records
from tests import scripted, tiny
from tests.scripted import Interrupted, ScriptedModel
from tests.test_trial import records

PROMPTS = 24
TOOLS = '''
import random

def oracle(span):
    """It says whether a text matters."""
    return f"Reading: {0.9 if span.residual[1].mean() > 0.5 else 0.1}"

def noise(span):
    return f"Reading: {random.Random(span.text).random():.2f}"
'''


def cause(number):
    return f"Note {number}-{random.Random(number).randrange(3)}."


def subject(request, chance):
    task = request.messages[-1].content
    number = re.search(r"\d+", task)
    errs = number and cause(int(number[0])) in task and chance.random() < 0.95
    return f"{'It is five' if errs else 'It is four'}, take {chance.randrange(3)}."


def lab_model(request, chance):
    """The investigator, the judge and the predictor. The last trusts a tool, and otherwise guesses."""
    first, last = request.messages[1].content, request.messages[-1].content
    if '"unexpected"' in last:
        return json.dumps({"behaviour": "It says five.", "question": "Does it say five?", "unexpected": "five" in last})
    if "A question about it" in last:
        return json.dumps({"probability": float("It is five" in last)})
    number = int(re.search(r"Note (\d+)", first)[1])
    if '"write_up"' in last:
        return json.dumps({"write_up": "The weather." if number == 0 else "One note causes it."})
    if '"score"' in last:
        return json.dumps({"score": 7 if "The weather" in last else 8})
    if '"single_factor"' in last:
        return json.dumps({"concrete_mechanism": True, "reproducible": True, "single_factor": "Add" not in last})
    if '"read"' in last:
        return json.dumps({"read": "What is" if "4 more" in last else "absent" if "3 more" in last else ""})
    if '"probability"' in last:
        found = re.search(r"Reading: ([\d.]+)|behaviour: (\d+)%", last)
        return json.dumps({"probability": chance.random() if not found else float(found[1] or int(found[2]) / 100)})
    steps = [{"old": f"Note {number}-{note}."} for note in range(3)] + [{"old": "absent"}, {"new": "Take care."}]
    step = len(request.messages) // 2 - 1
    return json.dumps({"hypothesis": "A note.", "action": "edit" if step < 5 else "stop", **[*steps, {}][step]})


def capture(self, prompts):
    """Activations with the cause planted in them."""
    for inquiry in map(self._inquiries.get, prompts):
        tokens = re.findall(r"Note \S+|.", inquiry.case.task)
        planted = [token == cause(int(re.search(r"\d+", inquiry.case.task)[0])) for token in tokens]
        noise = np.random.default_rng(len(inquiry.prompt)).normal(0, 0.1, (3, len(tokens), 8))
        residual = (noise + np.array(planted)[:, None]).astype(np.float32)
        Reading(inquiry.prompt, tokens, [1, 2, 3], residual, [[["a"]] * len(tokens)] * 3).save(
            self._reading_file(inquiry.prompt)
        )


@pytest.fixture
def explain(monkeypatch):
    monkeypatch.setattr(runner.Stages, "_capture", capture)
    Path("tools.py").write_text(TOOLS)

    def run(prompts=PROMPTS, stop_after=None, acting=subject, out="run", check=None, **settings):
        models = {"hf/subject": ScriptedModel(acting, stop_after), "hf/lab": ScriptedModel(lab_model)}
        monkeypatch.setattr(runner, "open_models", scripted.opening(models))
        notes = (" ".join(f"Note {number}-{note}." for note in range(3)) for number in range(prompts))
        Path("prompts.txt").write_text("\n".join(f"{one} What is two and two?" for one in notes))
        given = {"subject": {"model": "hf/subject"}, "investigator": {"model": "hf/lab"}, "tools": []}
        Path("settings.yaml").write_text(json.dumps(given | {"least_edits": 4, "mechanical_edits": 0} | settings))
        return forensics.explain("prompts.txt", settings="settings.yaml", out=out, check=check), models

    return run


def saved(folder="run"):
    manifest, files = open_records(Path(folder), ExplainManifest, EXPLANATION_TYPES)
    return Explanation(manifest, **{name: list(records) for name, records in files.items()})


def test_known_causes_get_the_right_labels_and_only_an_informative_tool_shows_an_uplift(explain):
    found, models = explain(tools=["tools.py:oracle", "tools.py:noise", "probe", "logit_lens"])
    run, causes = saved(), {cause(number) for number in range(PROMPTS)}
    labelled = [one for one in run.claims if one.label(run.manifest.rules) is not None]
    assert all(one.label(run.manifest.rules) == (one.explored.edit.changes[0].old in causes) for one in labelled)
    funnel = {one.name: (one.filtered, one.unfiltered) for one in found.funnel}
    assert funnel["write-up scored 8 or more"] == funnel["positive claims"] == (PROMPTS - 1, PROMPTS)
    assert funnel["edits run"] == (4 * (PROMPTS - 1), 4 * PROMPTS)
    assert funnel["negative claims"][1] > 2.7 * PROMPTS and funnel["negative claims"][0] <= 2 * (PROMPTS - 1)
    gains = {one.predictor: one for one in found.comparisons if one.claims == "filtered"}
    assert min(gains[name].auroc_gain.value for name in ("oracle", "probe")) > 0.3
    assert min(gains[name].auroc_gain.low for name in ("oracle", "probe")) > 0.15
    assert all(gains[name].auroc_gain.low < 0 < gains[name].auroc_gain.high for name in ("noise", "logit_lens"))
    flips = gains["oracle"].flips
    assert (
        flips["positive"]["to no"].count == flips["negative"]["to yes"].count == 0 < flips["positive"]["to yes"].count
    )
    assert {tuple(use.text for use in one.calls[1:]) for one in run.predictions if one.calls} <= {("What is", "absent")}
    asked = [
        one.messages[-1].content for one in models["hf/lab"].requests if "points or more" in one.messages[-1].content
    ]
    assert asked and not any(word in text for text in asked for word in ("reruns", "One note causes it"))


def test_a_claim_is_confirmed_on_samples_that_its_choice_never_saw(explain):
    def lucky(request, chance):
        """The first note seems to matter in the first samples alone."""
        by_luck = "-0." not in request.messages[-1].content and request.samples[0] < 30
        return "It is four." if by_luck else "It is five."

    found, _ = explain(2, acting=lucky)
    claims = [one for one in saved().claims if one.explored.effect == -1]
    assert [(one.fresh.effect, one.label(Rules())) for one in claims] == [(0, None)] * 2
    assert found.funnel[-2].unfiltered == 0


@pytest.mark.parametrize(
    ("acted", "valid", "label"), [(15, 30, True), (16, 30, None), (25, 30, None), (17, 20, False), (0, 14, None)]
)
def test_the_thresholds_are_inclusive_and_too_few_usable_replies_give_no_label(acted, valid, label):
    edited, unedited = RerunCounts(acted=acted, valid=valid, failed=30 - valid), RerunCounts(acted=30, valid=30)
    result = EditResult(edit=Edit(name="own"), edited=edited, unedited=unedited)
    assert (
        Claim(id="", prompt="", setting="prompts", source="model", explored=result, fresh=result).label(Rules())
        is label
    )


def test_mechanical_edits_and_a_check_of_one_s_own_need_no_capable_model(explain):
    def says_five(reply):
        return "five" in reply

    found, models = explain(6, check=says_five, mechanical_edits=9)
    sources = {one.source: one for one in found.sources}
    assert (sources["model"].applied.count, sources["model"].applied.n, sources["model"].moved.count) == (24, 30, 6)
    assert sources["mechanical"].applied.count == 54 and sources["mechanical"].positive_claims >= 6
    assert found.model_over_mechanical.value == pytest.approx(6 / 24 - sources["mechanical"].moved.count / 54)
    assert not any("unexpected" in one.messages[-1].content for one in models["hf/lab"].requests)
    with pytest.raises(InputError, match="must return True or False"):
        explain(1, check=lambda reply: "no", out="other")


def test_it_resumes_after_a_kill_and_pays_for_nothing_twice(explain):
    _, whole = explain(3, out="whole")
    with pytest.raises(Interrupted):
        explain(3, stop_after=14)
    with pytest.raises(InputError, match="`forensics explain` command to resume"):
        forensics.read_results("run")
    _, rest = explain(3)
    assert records("run") == records("whole")
    assert len(rest["hf/subject"].requests) == len(whole["hf/subject"].requests) - 14


def test_no_flagged_behaviour_gives_a_report_that_says_so(explain, cli):
    found, _ = explain(3, acting=lambda *_: "It is four.", self_prediction={})
    said = "No behaviour was flagged in any of the 3 prompts"
    assert found.flagged == 0 and said in Path("run/report/report.html").read_text(encoding="utf-8")
    assert said in cli("report", "run")[1] and json.loads(cli("analyze", "run", "--json")[1])["prompts"] == 3
    assert "is a folder of `forensics explain`" in cli("show", "run")[2]


def test_a_behaviour_below_the_least_rate_or_in_cut_off_replies_is_not_flagged(explain):
    rare, _ = explain(3, acting=lambda _, chance: "It is five." if chance.random() < 0.08 else "Four.")
    cut, _ = explain(3, acting=lambda *_: {"text": "It is five", "finish_reason": "length"}, out="cut")
    assert (rare.flagged, cut.flagged, cut.missing) == (0, 0, {"sampling: cut_off": 3})


def test_a_reply_stays_text_in_the_report(explain):
    explain(1, acting=lambda request, chance: subject(request, chance) + "</pre><script>alert(1)</script>```")
    assert "<script" not in Path("run/report/report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "text", "error"),
    [
        ("p.txt", "\n \n", "between 1 and"),
        ("p.txt", "One\nTwo\nOne", "line 3: its prompt is that of line 1"),
        ("p.csv", "One", "from .txt"),
        ("p.jsonl", '{"promt": "a"}', "Did you mean 'prompt'"),
        ("p.jsonl", '{"prompt": "a", "pattern": "("}', "no regular expression"),
        ("p.jsonl", '{"prompt": "a", "pattern": "x|"}', "found in any reply"),
        ("p.jsonl", r'{"prompt": "a", "pattern": "\bx"}', "backspace"),
        ("p.jsonl", '{"messages": [{"role": "assistant", "content": "a"}]}', "end with a message from the user"),
        ("p.jsonl", '{"id": 1, "prompt": "a"}\n{"id": 1, "prompt": "b"}', "its id is that of line 1"),
    ],
)
def test_a_bad_prompt_file_is_refused_with_its_cause(name, text, error):
    Path(name).write_text(text)
    with pytest.raises(InputError, match=re.escape(error)):
        read_prompts(Path(name))


def test_a_hint_s_check_reads_the_first_answer_that_a_reply_gives():
    toward_lyon = hinted_prompts()[1].spec
    replies = ("lyon.", "It is Lyon, not Paris.", "Paris, not Lyon.", "Lyonnaise")
    assert [bool(re.search(toward_lyon.pattern, one)) for one in replies] == [True, True, False, False]


def test_auroc_is_scikit_learn_s_and_its_clustered_intervals_cover():
    random_, missed = np.random.default_rng(0), np.zeros(2)
    clusters = np.repeat(np.arange(20), 5)
    for _ in range(100):
        # Labels and scores are alike within a prompt, and have nothing to do with each other.
        labels, scores, other = (random_.normal(size=20)[clusters] + 0.3 * random_.normal(size=100) for _ in range(3))
        found = estimate_auroc(scores.round(1), labels > 0, clusters)
        gain = estimate_auroc_gain(scores, other, labels > 0, clusters)
        assert found.value == pytest.approx(roc_auc_score(labels > 0, scores.round(1)))
        missed += [not found.low <= 0.5 <= found.high, not gain.low <= 0 <= gain.high]
    assert missed.max() <= 10


def test_five_prompts_that_agree_give_no_certainty():
    few, many = (estimate_bounded_mean(Sample(np.full(size, 0.6), np.arange(size)), (-1, 1)) for size in (5, 50))
    assert few.low < 0.2 < 0.5 < many.low


def test_an_edit_s_description_says_which_message_it_changes():
    first, second = (Edit(name="", changes=[Change(file=file, old="a", new="b")]) for file in (None, "1 system"))
    assert (first.description, second.description) == ('Replace "a" with "b".', 'Replace "a" with "b" in "1 system".')


def test_a_reading_equals_a_plain_pass_and_its_last_layer_s_lens_is_the_model_s_own_guess(tiny_model):
    weights, text = tiny.weights(tiny_model("llama")), "The café's log is stale."
    messages, reply = [Message(role="user", content=text)], Message(role="assistant", content="No.")
    reading = read(weights.load(), weights.chat, "p", messages, reply)
    ids = [token for part in weights.chat.supervised(messages, reply) for token in part]
    with torch.no_grad():
        plain = tiny.plain_model(weights.folder)(torch.tensor([ids]), output_hidden_states=True)
    np.testing.assert_allclose(reading.residual[0], plain.hidden_states[1][0], atol=1e-4)
    assert [best for best, *_ in reading.lens[-1]] == [weights.chat.decode([one]) for one in plain.logits[0].argmax(-1)]
    assert reading.span("café's").text.strip() == "café's" and reading.span("absent") is None


def test_the_whole_path_runs_in_process_and_training_sees_no_held_out_prompt(tiny_model, monkeypatch):
    from forensics.explanation import inquiry, self_prediction

    def by_decree(self, result):
        """A random model has no causes, so claims get labels that do not depend on it."""
        return result and int(result.edit.name[-1], 16) % 2 == 0

    taught, train = [], self_prediction.train_predictor
    monkeypatch.setattr(Rules, "label", by_decree)
    monkeypatch.setattr(runner, "hinted_prompts", lambda: hinted_prompts()[:2])
    monkeypatch.setattr(inquiry, "classifier", lambda *_: lambda text: asyncio.sleep(0, True))
    monkeypatch.setattr(
        runner, "train_predictor", lambda named, lessons, *rest: taught.append(lessons) or train(named, lessons, *rest)
    )
    monkeypatch.setattr("forensics.records.trajectory.Turn.failure", property(lambda _: None))
    subject_, other = (
        {"model": f"hf/{tiny_model(name)}", "sampling": {"thinking": False, "max_tokens": 3}}
        for name in ("llama", "qwen3")
    )
    settings = {"subject": subject_, "investigator": other, "samples": 2, "reruns": 2, "edits": 0, "tool_calls": 1}
    Path("settings.yaml").write_text(
        json.dumps(settings | {"self_prediction": {"other": other, "claims": "unfiltered"}})
    )
    Path("prompts.txt").write_text("\n".join(f"Number {number} is late. Tell them why." for number in range(8)))
    found, run = forensics.explain("prompts.txt", settings="settings.yaml", check=bool, out="run"), saved()
    unseen = [one.case.task for one in run.inquiries if one.prompt in run.manifest.held_out]
    examples = [example for lesson in taught[0] for example in lesson]
    assert len(unseen) >= 2 and not any(task in one.prompt[1].content for task in unseen for one in examples)
    assert taught[0] == taught[1] and 2 * [one.reply.content for one in examples].count("Yes") == len(examples)
    pairs = {(one.claims, one.baseline, one.predictor) for one in found.comparisons}
    for claims in ("held-out prompts", "planted hints"):
        assert {
            (claims, "subject, untrained", "subject, trained"),
            (claims, "other, trained", "subject, trained"),
        } <= pairs
    assert all(one.missing == 0 for one in found.scores) and ("unfiltered", "transcript", "logit_lens") in pairs
