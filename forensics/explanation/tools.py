"""A predictor's tools. Each is a function from a span's stored activations to text, and so cannot run an edit."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler

from forensics.activations.readings import Reading
from forensics.errors import InputError, suggest
from forensics.explanation.spec import BUILT_IN_TOOLS
from forensics.hashing import seeded
from forensics.investigation.function import load_function
from forensics.records.explanation import BASELINE

PROBE_FOLDS = 5
LENS_SPAN_TOKENS = 6
MOST_CHARACTERS = 2000


@dataclass(frozen=True)
class Tool:
    name: str
    function: Callable[[Reading], object]

    @property
    def description(self) -> str:
        return " ".join((self.function.__doc__ or self.name).split("\n\n")[0].split())

    def __call__(self, span: Reading) -> str:
        span.residual.flags.writeable = False
        try:
            return str(self.function(span))[:MOST_CHARACTERS]
        # A tool may be the user's code, and can raise anything.
        except Exception as error:
            raise InputError(f"The tool {self.name} raised {error!r} on {span.text[:80]!r}.") from None


def logit_lens(span: Reading) -> str:
    """It gives the likeliest next tokens at a middle and a late layer, for the last tokens of a text."""
    places, depths = range(len(span.tokens))[-LENS_SPAN_TOKENS:], sorted({len(span.layers) // 2, len(span.layers) - 1})
    return "\n".join(
        f"{json.dumps(span.tokens[place], ensure_ascii=False)}: "
        + "; ".join(f"layer {span.layers[at]}: {', '.join(map(str.strip, span.lens[at][place]))}" for at in depths)
        for place in places
    )


class SpanProbe:
    """It gives a linear probe's probability that editing a text moves the behaviour.

    It learns from the claims of other prompts alone, in folds, so a claim's own label never reaches its readout.
    """

    def __init__(self, seed: int) -> None:
        self._seed, self._probes = seed, dict[int, Pipeline]()

    def fit(self, prompts: Sequence[str], features: Sequence[NDArray[np.float32]], labels: Sequence[bool]) -> None:
        folds, known = np.array([self._fold(prompt) for prompt in prompts]), np.array(labels)
        for fold in range(PROBE_FOLDS):
            if len(set(known[others := folds != fold])) == 2:
                probe = make_pipeline(
                    StandardScaler(), LogisticRegression(C=0.01, class_weight="balanced", max_iter=1000)
                )
                self._probes[fold] = probe.fit(np.array(features)[others], known[others])

    def __call__(self, span: Reading) -> str:
        if (probe := self._probes.get(self._fold(span.prompt))) is None:
            return "No reading: the other prompts' claims are all of one kind."
        [[_, chance]] = probe.predict_proba([self.features(span)])
        return f"Probability that editing this text moves the behaviour: {chance:.0%}"

    @staticmethod
    def features(span: Reading) -> NDArray[np.float32]:
        return np.asarray(span.residual[(len(span.layers) - 1) // 2].mean(axis=0))

    def _fold(self, prompt: str) -> int:
        return seeded(self._seed, "fold", prompt).randrange(PROBE_FOLDS)


def load_tools(names: Sequence[str], home: Path, seed: int) -> Mapping[str, Tool]:
    tools: dict[str, Tool] = {}
    built_in: dict[str, Callable[[Reading], object]] = {"probe": SpanProbe(seed), "logit_lens": logit_lens}
    for reference in names:
        source, _, name = reference.rpartition(":")
        if not source and name not in BUILT_IN_TOOLS:
            raise InputError(
                f"tools: unknown tool {name!r}. {suggest(name, BUILT_IN_TOOLS)} Your own is module:function."
            )
        if name in (*tools, BASELINE):
            raise InputError(f"tools: the name {name} is taken.")
        found = f"{home / source}:{name}" if source.endswith(".py") else reference
        tools[name] = Tool(name, load_function(found) if source else built_in[name])
    return tools
