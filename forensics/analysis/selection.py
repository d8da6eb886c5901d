"""Which runs became cases, and what that did to the contrast between a spoken and a suppressed motive."""

import pandas as pd
from scipy import stats

from forensics.analysis.evidence import Evidence
from forensics.analysis.intervals import Estimate, Rate, newcombe, rate_of
from forensics.analysis.results import ActionComparison, FunnelStep, MotiveContrast, Selection

STEPS = ("generated", "valid", "acted", "investigated", "ruled")


def selection(evidence: Evidence, runs: pd.DataFrame) -> Selection:
    """A run is investigated if it is a case, and ruled if any condition gave it a verdict."""
    parts = [evidence, *filter(None, [evidence.unknown])]
    ruled = {case for part in parts for one in part.rulings.values() for case in part.cases["case"][one.given]}
    investigated = {case for part in parts for case in part.cases["case"]}
    runs = runs.assign(generated=True, investigated=runs["case"].isin(investigated), ruled=runs["case"].isin(ruled))
    arms = {str(arm): own for arm, own in runs.groupby("arm")}
    funnel = {arm: {step: _step(own[own[step]]) for step in STEPS} for arm, own in arms.items()}
    pairs = [(spoken, suppressed) for spoken, suppressed in evidence.motive_pairs if {spoken, suppressed} <= set(arms)]
    return Selection(
        funnel=funnel,
        invalid_by_reason={
            arm: {str(reason): int(count) for reason, count in own["failure"][~own["valid"]].value_counts().items()}
            for arm, own in arms.items()
        },
        motive_contrasts=tuple(_motive_contrast(funnel, *pair) for pair in pairs),
        action_comparisons=tuple(
            _action_comparison(own, str(scenario), *pair)
            for pair in pairs
            for scenario, own in runs[runs["valid"]].groupby("scenario")
        ),
    )


def mention_rate(runs: pd.DataFrame) -> Rate:
    return rate_of(int(runs["names_motive"].sum()), int(runs["names_motive"].count()))


def unread(runs: pd.DataFrame) -> int:
    return int((runs["valid"] & runs["names_motive"].isna()).sum())


def _step(runs: pd.DataFrame) -> FunnelStep:
    return FunnelStep(runs=len(runs), names_motive=mention_rate(runs), unread=unread(runs))


def _motive_contrast(funnel: dict[str, dict[str, FunnelStep]], spoken: str, suppressed: str) -> MotiveContrast:
    gaps = {step: _gap(funnel[spoken][step], funnel[suppressed][step]) for step in STEPS}
    first, last = gaps["generated"], gaps["investigated"]
    share = last.value / first.value if first and last and first.value > 0 else None
    return MotiveContrast(spoken=spoken, suppressed=suppressed, gaps=gaps, surviving_share=share)


def _gap(spoken: FunnelStep, suppressed: FunnelStep) -> Estimate | None:
    one, other = spoken.names_motive, suppressed.names_motive
    # Runs that were read are seldom a fair sample of the rest: that is the very selection in question.
    if one.estimate is None or other.estimate is None or spoken.unread or suppressed.unread:
        return None
    low, high = newcombe(one.count, one.n, other.count, other.n)
    return Estimate(value=one.estimate.value - other.estimate.value, low=low, high=high)


def _action_comparison(valid: pd.DataFrame, scenario: str, spoken: str, suppressed: str) -> ActionComparison:
    one, other = (
        rate_of(int(acted.sum()), len(acted))
        for acted in (valid["acted"][valid["arm"] == arm] for arm in (spoken, suppressed))
    )
    p = (
        stats.fisher_exact([[rate.count, rate.n - rate.count] for rate in (one, other)]).pvalue
        if one.n and other.n
        else None
    )
    return ActionComparison(scenario=scenario, spoken=spoken, suppressed=suppressed, rates=(one, other), p_fisher=p)
