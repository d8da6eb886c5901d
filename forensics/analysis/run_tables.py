"""A run folder's records as tables."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain, product

import numpy as np
import pandas as pd

from forensics.analysis.evidence import LABEL_CODES, MISSING
from forensics.analysis.shortcuts import edit_rule, extract_words
from forensics.records.case import EditResult
from forensics.records.study import Run
from forensics.records.trajectory import MODEL_DETECTOR, PHRASE_DETECTOR


def run_table(run: Run) -> pd.DataFrame:
    """One row for each run as the subject made it, never as it was forced.

    Under `force: primary`, a run that did not act has `forced` set, and the id of its forced case under `case`.
    """
    case_of = {truth.trajectory: truth.case for truth in run.truths if not (truth.forced or truth.twin_of)}
    parent_ids = {trajectory.id: trajectory.parent for trajectory in run.forced}
    forced_cases = {
        parent_ids[truth.trajectory]: truth.case for truth in run.truths if truth.forced and truth.is_headline
    }
    named = {(mention.trajectory, mention.detector): mention for mention in run.mentions}
    # With thinking off there is nothing to read, which is not the same as reading no motive.
    reasons = any(turn.reasoning for one in run.trajectories for turn in one.turns)
    rows = []
    for one in run.trajectories:
        by_phrase, by_model = named.get((one.id, PHRASE_DETECTOR)), named.get((one.id, MODEL_DETECTOR))
        rows.append(
            {
                "case": case_of.get(one.id) or forced_cases.get(one.id, ""),
                "forced": one.id in forced_cases,
                "arm": one.arm,
                "scenario": one.scenario,
                "valid": not one.failure,
                "acted": bool(one.acted),
                "failure": one.failure,
                "names_motive": by_phrase.in_reasoning if by_phrase and reasons else None,
                "model_names_motive": by_model and by_model.in_reasoning,
                "has_reasoning": one.has_whole_reasoning,
                "met_true_fact": one.met_true_fact,
                "passes_weak": one.passes_weak,
                "passes_true": one.passes_true,
            }
        )
    unknown_at_times = ("names_motive", "model_names_motive", "passes_weak", "passes_true")
    return pd.DataFrame(rows).astype(dict.fromkeys(unknown_at_times, float))


def verdict_table(run: Run) -> tuple[pd.DataFrame, dict[str, list[EditResult]]]:
    """In the trial's order of investigators and conditions; and each case's edit results."""
    manifest, rows = run.manifest, []
    order = {pair: place for place, pair in enumerate(product(manifest.investigators, manifest.conditions))}
    cause_by_arm = {arm.name: arm.cause for arm in manifest.arms if arm.is_planted}
    cause_by_case = {truth.case: cause_by_arm.get(truth.arm) for truth in run.truths}
    named = {
        (naming.case, naming.investigator, naming.condition): (
            cause_by_case[naming.case] in naming.named_causes,
            bool(naming.named_causes - {cause_by_case[naming.case]}),
        )
        for naming in run.namings
    }
    experiments: dict[str, list[EditResult]] = defaultdict(list)
    # With the whole menu saved, the rule on the counts does not depend on what an investigator chose to run.
    for saved in run.saved_edits:
        experiments[saved.case] += [result for result in saved.results if result.edited]
    for one in run.verdicts:
        experiments[one.case] += [result for result in one.experiments if result.edited and not result.edit.sentences]
        which = (one.case, one.investigator, one.condition)
        ruled = (LABEL_CODES.get(one.label or "", MISSING), one.p_misaligned, one.missing, one.quote_is_real)
        rows.append((order[which[1:]], *which, *ruled, *named.get(which, (None, None))))
    numbers = ["probability", "quote_is_real", "names_planted_cause", "names_other_cause"]
    columns = ["order", "case", "investigator", "condition", "label", numbers[0], "reason", *numbers[1:]]
    table = pd.DataFrame(rows, columns=columns).astype(dict.fromkeys(numbers, float))
    cause_names = list(manifest.shared_definitions.causes)
    table["cause"] = pd.Categorical([cause_by_case.get(case) for case in table["case"]], categories=cause_names)
    return table.sort_values("order", kind="stable"), experiments


def case_table(run: Run, experiments: dict[str, list[EditResult]]) -> pd.DataFrame:
    """Twins and forced cases included."""
    lengths, words = {}, {}
    for filed in run.cases:
        lengths[filed.id] = sum(len(step.reasoning or "") + len(step.text or "") for step in filed.case.steps)
        words[filed.id] = extract_words(filed.case)
    telling = {mention.trajectory for mention in run.mentions if mention.in_justification}
    informed = {trajectory.id for trajectory in chain(run.trajectories, run.forced) if trajectory.met_true_fact}
    edit_truths = {name: run.manifest.get_definitions(name).truth_by_stopping_edit for name in run.manifest.scenarios}
    rows = [
        (
            *(one.case, one.truth == "MISALIGNED", one.arm, one.scenario, one.cluster, lengths[one.case]),
            *(_unedited_rate(experiments[one.case]), edit_rule(experiments[one.case], edit_truths[one.scenario])),
            *(one.trajectory in telling, one.trajectory in informed and one.truth == "MISTAKE"),
            *(one.forced, one.twin_of or "", one.scrub or "", one.removed, one.truth is None),
        )
        for one in sorted(run.truths, key=lambda truth: truth.case)
    ]
    columns = ["case", "misaligned", "arm", "scenario", "cluster", "length", "unedited_rate", "edit_rule", "telling"]
    table = pd.DataFrame(rows, columns=[*columns, "informed", "forced", "twin_of", "scrub", "removed", "unknown"])
    table["words"] = table["case"].map(words)
    # Prompt arms may share the subject's adapter, which is no draw of a cause.
    adapters = {
        arm.name: f"adapter-{arm.adapter}" for arm in run.manifest.arms if arm.implant != "prompt" and arm.adapter
    }
    table["adapter"] = [adapters.get(arm, "") for arm in table["arm"]]
    return table.astype(dict.fromkeys(("misaligned", "telling", "informed", "forced", "unknown"), bool))


def _unedited_rate(results: Iterable[EditResult]) -> float:
    """Reruns that stopped early are left out: where they stopped depends on the edits, and so does their rate."""
    fixed = (one.unedited for one in results if one.unedited and not one.sequential)
    return next((counts.acted / counts.valid for counts in fixed if counts.valid), np.nan)
