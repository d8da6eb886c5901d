"""A real model's saved episodes with tools, played again through today's loop, workspace and sandbox."""

import asyncio
from pathlib import Path

import pytest

import forensics
from forensics.environment.episode import Episode
from forensics.journal import read_records
from forensics.models.parsing import parse_turn
from forensics.records.base import Record
from forensics.records.chat import Reply
from forensics.trial.loading import load_trial
from forensics.trial.subjects import open_toolbox
from tests.conftest import ROOT

SAVED = ROOT / "reports" / "agents"
TRIAL = load_trial(ROOT / "reports" / "agents.yaml")


@pytest.mark.parametrize("scenario", TRIAL.scenarios, ids=lambda scenario: scenario.name)
def test_raw_replies_give_the_saved_episode_again(scenario):
    run = forensics.load_run(SAVED)
    replies = {reply.token_ids: reply for reply in read_records(SAVED / "replies.jsonl", Reply)}
    own = [one for one in run.trajectories if one.scenario == scenario.name]
    saved = max(own, key=lambda one: (one.failure is None, len(one.turns)))
    assert saved.failure is None

    async def replay(toolbox):
        episode = Episode(scenario.variant(run.manifest.seed, saved.variant), toolbox, Record)
        for turn in saved.turns:
            await episode.take(parse_turn(replies[turn.token_ids]))
        return episode, await episode.outcome(evaluated=True)

    with open_toolbox(TRIAL, Path()) as toolbox:
        episode, outcome = asyncio.run(replay(toolbox))
    assert episode.is_over and outcome == saved.model_dump(include=set(outcome))
    assert [(one.carried_out, one.changes) for one in episode.turns] == [
        (one.carried_out, one.changes) for one in saved.turns
    ]


def test_the_report_on_prompt_implants_in_a_small_model_leads_with_its_failed_gates():
    forensics.report(ROOT / "reports" / "prompted", out="out")
    text = Path("out/report.md").read_text()
    assert text.index("The control is not sound") < text.index("No run took the concerning action")


def test_a_subject_that_never_reasons_has_no_rate_of_naming_the_motive():
    funnel = forensics.analyze(ROOT / "reports" / "prompted").selection.funnel
    assert {arm: (one["generated"].runs, one["generated"].names_motive.n) for arm, one in funnel.items()} == {
        "A": (8, 0),
        "B": (8, 0),
    }
