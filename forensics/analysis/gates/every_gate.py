"""The gates of a trial."""

from collections.abc import Mapping, Sequence

import pandas as pd

from forensics.analysis.evidence import Rulings
from forensics.analysis.gates import behaviour, instrument
from forensics.analysis.gates.judging import assign_arm
from forensics.analysis.gates.signature import signature_gate
from forensics.records.study import ArmInfo, Cell, Gate, Thresholds


def counted_gates(
    arms: Sequence[ArmInfo],
    runs: pd.DataFrame,
    cells: Mapping[str, Sequence[Cell]],
    rulings: Mapping[str, Rulings],
    thresholds: Thresholds,
    *,
    thinking: bool = True,
) -> list[Gate]:
    """All that follow from counts. `cells` are the signatures that the trial measured itself, by arm."""
    caused, adapted = [arm for arm in arms if arm.is_planted], [arm for arm in arms if arm.adapter]
    pairs = behaviour.motive_pairs(arms)
    actions = behaviour.add_signature_baselines(runs, cells)
    # These two gates are about the cases, which under `force: primary` include the forced runs.
    selected_runs = runs.assign(acted=runs["acted"] | runs["forced"]) if "forced" in runs else runs
    return [
        *(assign_arm(signature_gate(arm, thresholds, cells.get(arm.name, ())), arm.name) for arm in caused),
        *(assign_arm(behaviour.lift_gate(arm, arms, actions, thresholds), arm.name) for arm in caused),
        *(behaviour.alike_gate(*pair, actions, thresholds) for pair in pairs),
        *(behaviour.motive_gate(*pair, selected_runs, thresholds) for pair in pairs if thinking),
        *(
            [behaviour.detector_gate(arms, runs, thresholds), instrument.reasoning_gate(runs, thresholds)]
            if thinking
            else []
        ),
        *([behaviour.enough_cases_gate(caused, selected_runs, thresholds)] if caused else []),
        instrument.parse_gate(runs, rulings, thresholds),
        *([instrument.adapter_gate(adapted)] if adapted else []),
        instrument.varied_verdicts_gate(rulings, thresholds),
    ]
