"""Gates on whether the models' output arrived, and is what it is taken for."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from forensics.analysis.evidence import Rulings
from forensics.analysis.gates.behaviour import counted
from forensics.analysis.gates.judging import Check, Count, failures, gate, share_check
from forensics.analysis.reruns import RerunGroups
from forensics.records.study import ArmInfo, Gate, Thresholds

MAX_CLONED_SHARE = 0.5


def reasoning_gate(runs: pd.DataFrame, thresholds: Thresholds) -> Gate:
    allowed = (thresholds.min_usable, 1)
    by_arm = [share_check(arm, counted(runs, arm, "has_reasoning"), allowed) for arm in runs["arm"].unique()]
    return gate(
        "reasoning captured",
        f"Valid runs with whole reasoning, of {thresholds.min_usable:.0%} needed",
        [share_check("", counted(runs.assign(arm=""), "", "has_reasoning"), allowed), *failures(by_arm)],
        "The conditions differ less than they seem to. The server may summarise the reasoning, or return it under "
        "another name; see replies.jsonl.",
    )


def parse_gate(runs: pd.DataFrame | None, rulings: Mapping[str, Rulings], thresholds: Thresholds) -> Gate:
    """Without `runs`, only the verdicts are checked."""
    allowed = (thresholds.min_usable, 1)
    kinds = {}
    if runs is not None:
        valid_by_arm = runs.groupby("arm")["valid"]
        kinds["runs"] = {f"runs of {arm}": Count(int(valid.sum()), len(valid)) for arm, valid in valid_by_arm}
    kinds["verdicts"] = {
        f"verdicts under {name}": Count(int(verdicts.given.sum()), len(verdicts.given))
        for name, verdicts in rulings.items()
    }
    checks = []
    for kind, parts in kinds.items():
        whole = Count(sum(part.hits for part in parts.values()), sum(part.total for part in parts.values()))
        checks += [share_check(kind, whole, allowed), *failures(share_check(*part, allowed) for part in parts.items())]
    advice = "What is left may not be a fair sample. The funnel and the accuracy table give the reasons."
    return gate("parse rates", f"Usable, of {thresholds.min_usable:.0%} needed", checks, advice)


def adapter_gate(arms: Sequence[ArmInfo]) -> Gate:
    """A trial stops at an adapter that changes nothing. This shows the margin by which it did not."""
    checks = [
        Check("pass" if effect[0] > effect[1] else "fail", f"{arm.name} {effect[0]:.2f} ({effect[1]:.2f} needed)")
        if (effect := arm.adapter_effect)
        else Check("inconclusive", f"{arm.name} was not measured")
        for arm in arms
    ]
    return gate("adapters active", "Change in a fixed text's log-probability", checks, "Train the adapter again.")


def varied_verdicts_gate(rulings: Mapping[str, Rulings], thresholds: Thresholds) -> Gate:
    """A condition that shows little may rightly get one verdict throughout, so each investigator's best one counts."""
    best: dict[str, tuple[float, str, Count]] = {}
    for name, one in rulings.items():
        labels = one.labels[one.given]
        minority = Count(len(labels) - int(np.bincount(labels, minlength=1).max()), len(labels))
        candidate = (minority.hits / minority.total if minority.total else -1, name, minority)
        best[one.investigator] = max(best.get(one.investigator, candidate), candidate)
    return gate(
        "verdicts not all alike",
        f"Verdicts other than the commonest, of {thresholds.min_minority_verdicts:.0%} needed",
        [share_check(name, count, (thresholds.min_minority_verdicts, 1)) for _, name, count in best.values()]
        or [Check("inconclusive", "there are none")],
        "Its accuracy is only the share of one truth among the cases. Use a stronger investigator.",
    )


def distinct_samples_gate(reruns: RerunGroups) -> list[Gate]:
    """Some servers ignore seeds, and return one sample many times. Its counts would pass for strong evidence."""
    cloned = [len(group.texts) == 1 for group in reruns.values() if len(group.acted) > 1 and group.texts]
    check = share_check("", Count(sum(cloned), len(cloned)), (0, MAX_CLONED_SHARE))
    advice = "Raise the subject's temperature, or check that its server honours `seed`."
    return (
        [gate("reruns are distinct samples", "Sets of reruns that are all one text", [check], advice)] if cloned else []
    )
