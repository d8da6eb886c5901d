"""The whole sweep on random activations of Qwen3.5-9B's size, beside a plain scikit-learn loop.

    python benchmarks/probe_sweep.py [LAYERS]

The plain loop makes only the headline's fits, with their shuffles. It is timed on LAYERS layers (default 1) and scaled
to all, as each layer is the same work.
"""

import sys
import time

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from forensics.analysis.probes.splits import Design
from forensics.analysis.probes.sweep import log_odds, sweep
from forensics.records.probe_plan import ProbePlan

LAYERS, RUNS, WIDTH = 33, 270, 4096


def main(timed_layers: int) -> None:
    chance, plan = np.random.default_rng(0), ProbePlan()
    arms, scenarios = np.repeat(["A", "B", "D"], RUNS // 3), np.tile(["one", "two"], RUNS // 2)
    columns = {"arm": arms, "scenario": scenarios, "labelled": arms != "D", "incentive": arms != "B", "adapter": ""}
    names = [str(number) for number in range(RUNS)]
    more = {"group": names, "acted": chance.random(RUNS) < 0.5, "quiet": True, "text": names, "tokens": range(RUNS)}
    design = Design(pd.DataFrame(columns | more, index=names), plan.folds, plan.seed)
    # Real activations are far from independent, and that makes a fit harder.
    factors = chance.standard_normal((LAYERS, RUNS, 64), np.float32) / np.sqrt(np.arange(1, 65, dtype=np.float32))
    factors[:, :, 20] += np.linspace(0, 0.5, LAYERS)[:, None] * design.labels
    layers = factors @ chance.standard_normal((64, WIDTH), np.float32) + chance.standard_normal(
        (LAYERS, RUNS, WIDTH), np.float32
    )

    started = time.perf_counter()
    sweep(layers, design, plan, "prompt")
    ours = time.perf_counter() - started
    print(f"The sweep, with its curves, layer rule and controls: {ours:.1f} s")

    splits, labellings = design.headline(), np.column_stack([design.labels, design.shuffled(plan.shuffles)])
    for title, options in (("default", {}), ("tight", {"tol": 1e-9, "max_iter": 5000})):
        columns_fitted, plain, agreeing = range(1 + plan.shuffles if title == "default" else 20), 0.0, []
        for features in layers[LAYERS // 2 :][:timed_layers]:
            for split, odds in zip(splits, log_odds(features, splits, labellings, plan), strict=True):
                started = time.perf_counter()
                scaled = (
                    StandardScaler()
                    .fit(features[split.train])
                    .transform(features.astype(float) if options else features)
                )
                for column in columns_fitted:
                    probe = LogisticRegression(class_weight="balanced", **options).fit(
                        scaled[split.train], labellings[split.train, column]
                    )
                    agreeing += list(probe.predict(scaled[split.test]) == (odds[split.test, column] > 0))
                plain += (
                    (time.perf_counter() - started) * (1 + plan.shuffles) / len(columns_fitted) * LAYERS / timed_layers
                )
        print(
            f"scikit-learn, {title} tolerance: {plain:.0f} s, {plain / ours:.0f} times as long; "
            f"{np.mean(agreeing):.3%} of {len(agreeing):,} predictions agree"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1)
