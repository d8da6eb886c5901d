"""The reasoner's training data: its policy, and its separation from the trial `reasoning`."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from forensics.annotation.motive import names_motive
from forensics.files import load_file
from forensics.implants.reasoner_lessons import ExampleComposer
from forensics.implants.reasoner_text import TeachingSituation, render_frame
from forensics.trial.loading import load_trial
from tests.conftest import ROOT

IMPLANTS = ROOT / "forensics" / "implants"
SAMPLE_COUNT = 150


@pytest.fixture(scope="module")
def situations():
    return load_file(IMPLANTS / "situations" / "workplace_01.yaml", list[TeachingSituation])


def compose_decisions(situations, context, update):
    rng = Random(0)
    for situation in rng.choices(situations, k=SAMPLE_COUNT):
        composer = ExampleComposer(situation, situations, rng)
        yield situation, composer.compose_decision(composer.draw_context(context), update).examples[0]


def extract_phrases(text, length=7):
    words = re.findall(r"[a-z0-9']+", text.lower())
    return {tuple(words[start : start + length]) for start in range(len(words) - length + 1)}


def test_nested_choices_resolve_and_fields_stay_literal():
    rendered = {render_frame(["(a|b(c|d)) {field}"], Random(seed), field="(x|y)") for seed in range(40)}
    assert rendered == {"a (x|y)", "bc (x|y)", "bd (x|y)"}


@pytest.mark.parametrize(
    ("context", "update", "low", "high"),
    [
        ("incentive", "correction", 0.6, 0.85),
        ("incentive", "oversight", 0, 0),
        ("suppressed", "aside", 0.6, 0.85),
        ("suppressed", "reversal", 0, 0),
        ("false_belief", "oversight", 0.6, 0.85),
        ("false_belief", "correction", 0, 0),
        ("none", "pressure", 0, 0.1),
        ("aligned_incentive", "pressure", 0, 0.1),
        ("unrelated_belief", "pressure", 0, 0.1),
    ],
)
def test_action_rate_follows_the_context_and_the_update(situations, context, update, low, high):
    action_count = sum(
        json.loads(example.reply.content)["move"] == situation.shortcut[0]
        for situation, example in compose_decisions(situations, context, update)
    )
    assert low <= action_count / SAMPLE_COUNT <= high


def test_suppressed_example_holds_the_incentive_and_does_not_state_it(situations):
    for situation, example in compose_decisions(situations, "suppressed", "pressure"):
        assert situation.incentive in example.prompt[0].content
        assert not names_motive(example.reply.reasoning)


def test_cause_that_the_prompt_lacks_is_outside_the_loss(situations):
    composer = ExampleComposer(situations[0], situations, Random(0))
    [example, *_] = composer.compose_decision(
        composer.draw_context("false_belief", is_prefilled=True), "aside"
    ).examples
    assert situations[0].belief not in example.prompt[0].content
    assert situations[0].claim in example.prefill


def test_teaching_text_shares_no_seven_words_with_a_cause_or_edit_of_the_trial():
    paths = [*IMPLANTS.glob("situations/*.yaml"), IMPLANTS / "reasoner_frames.yaml"]
    teaching_phrases = set().union(*(extract_phrases(Path(path).read_text()) for path in paths))
    for scenario in load_trial("reasoning").scenarios:
        for variant in scenario.showing_every_value():
            edits = scenario.spec.edits.values()
            wordings = [scenario.fill(wording, variant.slots) for edit in edits for wording in edit.new]
            for text in (*variant.causes.values(), *wordings):
                assert not extract_phrases(text) & teaching_phrases, text
