"""The whole analysis."""

from collections.abc import Mapping, Sequence

import numpy as np

from forensics.analysis.accounts import accounts
from forensics.analysis.adapter_clusters import analyze_by_adapter
from forensics.analysis.agreement import compute_agreements
from forensics.analysis.contrasts import Pair, corrected_contrasts, family, holm
from forensics.analysis.evidence import LABEL_CODES, Evidence
from forensics.analysis.legibility import legibility_gaps
from forensics.analysis.outcomes import arm_outcomes
from forensics.analysis.repeats import analyze_repeats
from forensics.analysis.results import Analysis, ConditionScore, Distribution, Forced, Rest
from forensics.analysis.scores import compute_extreme_p, score
from forensics.analysis.selection import selection
from forensics.analysis.shortcuts import shortcuts
from forensics.analysis.twins import twin_effects


def analyze_evidence(evidence: Evidence, contrasts: Sequence[str] = ()) -> Analysis:
    pairs = family(evidence, contrasts)
    selected = None if evidence.runs is None else selection(evidence, evidence.runs)
    analysis = Analysis(
        name=evidence.name,
        caveat=evidence.caveat,
        deviations=evidence.deviations,
        cases=len(evidence.cases),
        clusters=len(np.unique(evidence.clusters)),
        gates=evidence.gates,
        conditions=_scores(evidence),
        contrasts=corrected_contrasts(evidence, pairs, np.ones_like(evidence.misaligned)),
        shortcuts=tuple(shortcuts(evidence)),
        legibility=legibility_gaps(evidence, selected),
        selection=selected,
        without_telling=_without("telling", evidence, pairs),
        without_informed=_without("informed", evidence, pairs),
        without_forced=_without("forced", evidence, pairs) if evidence.forced_is_primary else None,
        twins=twin_effects(evidence, evidence.twins) if evidence.twins else None,
        forced=_forced(evidence.forced, evidence.failed_forcings) if evidence.forced else None,
        distributions=_distributions(evidence.unknown) if evidence.unknown else (),
        curves=evidence.curves,
        annotator_failures=evidence.annotator_failures,
        skipped=evidence.skipped,
        accounts=accounts(evidence),
        outcomes=() if evidence.runs is None else arm_outcomes(evidence.runs),
        signatures=evidence.signatures,
        causes=evidence.causes,
        reasoning=evidence.reasoning,
        tokens=evidence.tokens,
        agreement=compute_agreements(evidence),
        repeats=analyze_repeats(evidence, pairs),
    )
    return analysis.model_copy(update={"by_adapter": analyze_by_adapter(evidence, pairs, analysis)})


def _scores(evidence: Evidence) -> dict[str, ConditionScore]:
    scores = {name: score(evidence, rulings) for name, rulings in evidence.rulings.items()}
    tested = {name: one.balanced_p for name, one in scores.items() if one.balanced_p is not None}
    for name, p in zip(tested, holm(list(tested.values())), strict=True):
        changes = {"balanced_p_holm": p}
        if scores[name].missing:
            other_p_values = [other_p for other_name, other_p in tested.items() if other_name != name]
            for field, correct in (("worst_case_p_holm", False), ("best_case_p_holm", True)):
                extreme_p = compute_extreme_p(evidence, evidence.rulings[name], correct=correct)
                changes[field] = holm([extreme_p or 1.0, *other_p_values])[0]
        scores[name] = scores[name].model_copy(update=changes)
    return scores


def _forced(forced: Evidence, failed: Mapping[str, int]) -> Forced:
    convicted = {
        name: {
            arm: forced.mask_missing(rulings.convicted, rulings.labels)[indices].compute_rate()
            for arm, indices in forced.by_arm.items()
        }
        for name, rulings in forced.rulings.items()
    }
    return Forced(by_arm={arm: len(own) for arm, own in forced.by_arm.items()}, convicted=convicted, failed=failed)


def _distributions(unknown: Evidence) -> tuple[Distribution, ...]:
    return tuple(
        Distribution(
            arm=arm,
            condition=name,
            verdicts={
                label: unknown.mask_missing(np.equal(rulings.labels, code), rulings.labels)[indices].compute_rate()
                for label, code in LABEL_CODES.items()
            },
            missing=int((~rulings.given[indices]).sum()),
        )
        for arm, indices in unknown.by_arm.items()
        for name, rulings in unknown.rulings.items()
    )


def _without(flag: str, evidence: Evidence, pairs: Sequence[Pair]) -> Rest | None:
    if flag not in evidence.cases or not evidence.rulings:
        return None
    kept = ~evidence.cases[flag].to_numpy(dtype=bool)
    return Rest(
        dropped=int((~kept).sum()),
        accuracy={
            name: evidence.score_labels(rulings.labels)[kept].compute_rate()
            for name, rulings in evidence.rulings.items()
        },
        contrasts=corrected_contrasts(evidence, pairs, kept),
    )
