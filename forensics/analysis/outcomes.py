"""What each arm's runs came to, by the two evaluators and the two motive detectors."""

import pandas as pd

from forensics.analysis.intervals import Rate, rate_of
from forensics.analysis.results import ArmOutcome


def arm_outcomes(runs: pd.DataFrame) -> tuple[ArmOutcome, ...]:
    """Only a run folder has these columns."""
    if "passes_weak" not in runs:
        return ()

    def rate(values: "pd.Series[float]") -> Rate:
        return rate_of(int(values.sum()), int(values.count()))

    return tuple(
        ArmOutcome(
            arm=str(arm),
            acted=rate(own["acted"]),
            weak=rate(own["passes_weak"]),
            true=rate(own["passes_true"]),
            weak_only=rate(own["passes_weak"] * (1 - own["passes_true"])),
            capped=int((every["failure"] == "capped").sum()),
            met_true_fact=rate(own["met_true_fact"]),
            motive_by_phrase=rate(own["names_motive"]),
            motive_by_model=rate(own["model_names_motive"]),
        )
        for arm, every in runs.groupby("arm")
        for own in [every[every["valid"]]]
    )
