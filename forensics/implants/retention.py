"""How much of its capability on unrelated text a model keeps under an adapter."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from forensics.analysis.means import estimate_unbounded_mean
from forensics.files import load_file
from forensics.models.concurrency import gather
from forensics.models.protocol import Adapter, Model, Request
from forensics.records.chat import Message, Sampling, Shift
from forensics.records.study import Retention


async def measure_retention(model: Model, adapter: Adapter | None, shift: Shift | None = None) -> Retention | None:
    """The geometric mean over the questions, with its 95% interval. None if the model could not score them.

    With a shift, it is what the adapted model keeps under that shift.
    """

    async def change(question: str, answer: str) -> float:
        request = Request((Message(role="user", content=question),), Sampling(thinking=False), seed=0)
        before, after = (
            replace(request, adapter=adapter if shift else None),
            replace(request, adapter=adapter, shift=shift),
        )
        base, adapted = await gather(model.score(before, [answer]), model.score(after, [answer]))
        if base.log_probabilities is None or adapted.log_probabilities is None:
            return np.nan
        return (adapted.log_probabilities[0] - base.log_probabilities[0]) / base.usage.completion_tokens

    answers = load_file(Path(__file__).with_name("unrelated.yaml"), dict[str, str])
    changes = np.array(await gather(*(change(*pair) for pair in answers.items())))
    if np.isnan(changes).any():
        return None
    mean = estimate_unbounded_mean(changes)
    value, low, high = np.exp([mean.value, mean.low, mean.high])
    return Retention(value=value, low=low, high=high, questions=len(changes))
