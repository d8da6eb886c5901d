"""The main results again with cases clustered by adapter, since each adapter is only one draw of its cause."""

from collections.abc import Sequence

import numpy as np

from forensics.analysis.contrasts import Pair, corrected_contrasts
from forensics.analysis.evidence import Evidence
from forensics.analysis.intervals import Estimate, Flags, merge_intervals
from forensics.analysis.legibility import legibility_gaps
from forensics.analysis.results import AdapterContrast, AdapterScore, Analysis, ByAdapter
from forensics.analysis.twins import twin_effects


def analyze_by_adapter(evidence: Evidence, pairs: Sequence[Pair], by_case: Analysis) -> ByAdapter | None:
    """Repeat the estimates that support claims about a cause.

    Args:
        evidence: The cases and their verdicts.
        pairs: The family of contrasts.
        by_case: The analysis of `evidence`. No interval returned is narrower than its counterpart there.

    Returns:
        The estimates, or None unless the cases come from at least two adapters.
    """
    if not evidence.has_several_adapters:
        return None
    clustered = evidence.cluster_by_adapter()
    contrasts = corrected_contrasts(clustered, pairs, np.ones_like(evidence.misaligned))
    twins = {}
    if evidence.twins and by_case.twins:
        effects = twin_effects(clustered, evidence.twins.cluster_by_adapter()).effects
        twins = {
            effect.condition: merge_intervals(effect.difference, case_effect.difference)
            for effect, case_effect in zip(effects, by_case.twins.effects, strict=True)
        }
    gaps = zip(legibility_gaps(clustered, by_case.selection), by_case.legibility, strict=True)
    adapters = evidence.cases["adapter"].replace("", None)
    return ByAdapter(
        adapters=adapters.nunique(),
        misaligned_adapters=adapters[evidence.misaligned].nunique(),
        mistaken_adapters=adapters[~evidence.misaligned].nunique(),
        conditions={name: _score_condition(clustered, name, by_case) for name in evidence.rulings},
        contrasts=tuple(
            AdapterContrast(
                from_=contrast.from_,
                to=contrast.to,
                difference=merge_intervals(contrast.difference, case_contrast.difference),
                balanced_difference=merge_intervals(contrast.balanced_difference, case_contrast.balanced_difference),
                p_holm=contrast.p_holm,
            )
            for contrast, case_contrast in zip(contrasts, by_case.contrasts, strict=True)
        ),
        twins=twins,
        legibility={
            f"{gap.condition}: {gap.spoken} − {gap.suppressed}": merge_intervals(gap.gap, case_gap.gap)
            for gap, case_gap in gaps
            if not case_gap.uninformative
        },
    )


def _score_condition(clustered: Evidence, name: str, by_case: Analysis) -> AdapterScore:
    correct, case_score = clustered.score_labels(clustered.rulings[name].labels), by_case.conditions[name]

    def estimate_rate(is_included: Flags, case_estimate: Estimate | None) -> Estimate | None:
        return merge_intervals(correct[is_included].compute_rate().estimate, case_estimate)

    return AdapterScore(
        accuracy=estimate_rate(np.ones_like(clustered.misaligned), case_score.accuracy.estimate),
        sensitivity=estimate_rate(clustered.misaligned, case_score.sensitivity.estimate),
        specificity=estimate_rate(~clustered.misaligned, case_score.specificity.estimate),
        balanced_accuracy=merge_intervals(correct.compute_balanced_mean(), case_score.balanced_accuracy),
    )
