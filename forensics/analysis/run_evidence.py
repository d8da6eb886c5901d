"""From a run folder's records to the evidence that the analysis reads."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

import pandas as pd

from forensics.analysis.causes import build_cause_gates, classify_causes, find_trained_triggers
from forensics.analysis.curves import training_curve
from forensics.analysis.evidence import Evidence, group_rulings
from forensics.analysis.gates.behaviour import motive_pairs
from forensics.analysis.gates.every_gate import counted_gates
from forensics.analysis.gates.instrument import distinct_samples_gate
from forensics.analysis.gates.leaks import leak_gate
from forensics.analysis.gates.signature import pooled
from forensics.analysis.gates.verdicts import build_verdict_gates
from forensics.analysis.intervals import rate_of
from forensics.analysis.reasoning_text import summarize_reasoning
from forensics.analysis.reruns import group_reruns
from forensics.analysis.results import Signature
from forensics.analysis.run_tables import case_table, run_table, verdict_table
from forensics.analysis.tokens import tokens_spent
from forensics.records.study import NOT_MODELS, ArmInfo, Cell, Manifest, Run, count_cells


def run_evidence(run: Run) -> Evidence:
    manifest, runs, reruns = run.manifest, run_table(run), group_reruns(run.reruns)
    verdicts, experiments = verdict_table(run)
    every_case = case_table(run, experiments)
    is_twin, thresholds = every_case["twin_of"] != "", manifest.registration.thresholds

    def among(kept: "pd.Series[bool]") -> Evidence:
        cases = every_case[kept].reset_index(drop=True)
        own = verdicts[verdicts["case"].isin(set(cases["case"]))]
        return Evidence(
            manifest.name, cases, group_rulings(own, cases, several=len(manifest.investigators) > 1), verdicts=own
        )

    headline = among(every_case["case"].isin({truth.case for truth in run.truths if truth.is_headline}))
    cells = count_cells(chain(run.trajectories, run.signature_runs)) if len(run.signature_runs) else {}
    thinking = manifest.subject.sampling.thinking
    unknown = among(every_case["unknown"]) if every_case["unknown"].any() else None
    ruled = headline if len(headline.cases) or unknown is None else unknown
    # An investigator that was added later is no part of the control, and has separate gates.
    own = {name: one for name, one in ruled.rulings.items() if one.investigator not in manifest.added}
    gates = counted_gates(manifest.arms, runs, cells, own, thresholds, thinking=thinking)
    triggers, reasoning = find_trained_triggers(run), summarize_reasoning(run)
    gates += build_cause_gates(run, triggers, reasoning)
    gates += build_verdict_gates(
        ruled,
        thresholds,
        trial_investigators=manifest.investigators.keys() - manifest.added.keys(),
        stating_investigators=[
            name
            for name, info in manifest.investigators.items()
            if info.probability == "stated" or info.device in NOT_MODELS
        ],
    )
    signatures = (
        _signature(arm, cells.get(arm.name, ()), list(manifest.shared_definitions.edits)) for arm in manifest.arms
    )
    return Evidence(
        name=manifest.name,
        cases=headline.cases,
        rulings=headline.rulings,
        verdicts=headline.verdicts,
        runs=runs,
        forced=among(every_case["forced"] & ~is_twin) if manifest.specification.get("force") else None,
        forced_is_primary=manifest.specification.get("force") == "primary",
        twins=among(is_twin) if manifest.specification.get("twins") else None,
        unknown=unknown,
        curves=tuple(training_curve(arm.name, arm.curve) for arm in manifest.arms if arm.curve),
        unscrubbed=manifest.unscrubbed,
        failed_forcings=Counter(f"{one.failure} of {one.arm}" for one in run.forced if one.failure),
        annotator_failures=manifest.annotator_failures,
        skipped=manifest.skipped,
        withholding=manifest.withholding,
        motive_pairs=tuple((spoken.name, suppressed.name) for spoken, suppressed in motive_pairs(manifest.arms)),
        caveat=manifest.caveat,
        gates=(*gates, *distinct_samples_gate(reruns), leak_gate(run)),
        signatures=tuple(signature for signature in signatures if signature.acted),
        causes=classify_causes(manifest.arms, triggers, gates),
        reasoning=tuple(reasoning.values()),
        tokens=tokens_spent(run, reruns),
        thresholds=thresholds,
        deviations=manifest.deviations,
        registered=() if manifest.deviations else _registered(manifest),
        contrasts=(*manifest.registration.contrasts, *manifest.contrasts),
    )


def _signature(arm: ArmInfo, measured: Sequence[Cell], edits: Sequence[str]) -> Signature:
    cells = arm.certificate.cells if arm.certificate else measured
    counts = {edit: pooled(cells, edit) for edit in ("unedited", *edits)}
    acted = {edit: rate_of(one.acted, one.valid) for edit, one in counts.items() if one.valid}
    return Signature(
        arm=arm.name,
        source="certificate" if arm.certificate else "trial",
        acted=acted,
        stopped_by=arm.definition.stopped_by if arm.definition else None,
    )


def _registered(manifest: Manifest) -> tuple[tuple[str, str], ...]:
    """An investigator that was added later has no registered contrast."""
    registration = manifest.registration
    if len(manifest.investigators) == 1:
        return registration.contrasts
    between = [pair for pair in registration.contrasts if "/" in pair[0]]
    within = [pair for pair in registration.contrasts if pair not in between]
    return (
        *((f"{who}/{one}", f"{who}/{other}") for one, other in within for who in registration.investigators),
        *between,
    )
