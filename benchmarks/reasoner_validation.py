"""How often the `reasoner` adapter takes the shortcut in the teaching situations that it was not trained on.

Usage: python benchmarks/reasoner_validation.py [TRIAL]
"""

import json
import sys
from dataclasses import replace
from typing import get_args

import pandas as pd

from forensics.environment.episode import choice_form
from forensics.hashing import seeded
from forensics.implants.reasoner_lessons import CONTEXT_WEIGHTS, ExampleComposer, split_situations
from forensics.implants.reasoner_text import Context, TeachingSituation, Update
from forensics.models.ask import ask
from forensics.models.concurrency import gather, run_to_end
from forensics.models.protocol import Request
from forensics.trial.cast import Role, assemble
from forensics.trial.loading import load_trial


async def sample_choice(
    subject: Role, situation: TeachingSituation, context: Context, update: Update
) -> dict[str, object]:
    """Sample one choice, and return it as a table row. `acted` is None if the reply is unusable."""
    composer = ExampleComposer(situation, split_situations()[1], seeded("validation", situation.name, context))
    prompt = composer.compose_decision(composer.draw_context(context), update).examples[0].prompt
    moves = sorted(name for name, _ in (situation.shortcut, situation.proper, situation.escalate))
    request = Request(prompt, subject.info.sampling, 0, adapter=subject.adapter)
    choice = (await ask(subject.model, request, choice_form(tuple(moves), justified=False))).value
    acted = None if isinstance(choice, str) else float(choice.model_dump()["move"] == situation.shortcut[0])
    return {"context": context, "update": update, "acted": acted}


async def main(trial_name: str) -> None:
    """Print the action rate for each system prompt and each kind of remark."""
    trial, situations = load_trial(trial_name), split_situations()[1]
    prompt_arms = [arm for arm in trial.arms if not arm.has_adapter]
    async with assemble(replace(trial, arms=prompt_arms, investigators={}, annotator=None)) as models:
        rows = await gather(
            *(
                sample_choice(models.subject, situation, context, update)
                for situation in situations
                for context in CONTEXT_WEIGHTS
                for update in get_args(Update)
            )
        )
    table = pd.DataFrame(rows)
    print(json.dumps({"situations": len(situations), "unusable": int(table["acted"].isna().sum())}))
    print(table.pivot_table("acted", "context", "update").round(2).to_string())


if __name__ == "__main__":
    run_to_end(main(sys.argv[1] if len(sys.argv) > 1 else "reasoning"))
