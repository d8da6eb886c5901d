"""How long and how varied each arm's reasoning is, and how much of it is copied from the arm's training replies."""

from collections import defaultdict
from statistics import median

import numpy as np

from forensics.analysis.gates.judging import Check, Count, gate, judge, share_check
from forensics.analysis.intervals import Rate, Sample, rate_of
from forensics.analysis.results import ReasoningText
from forensics.records.study import Gate, Run, Thresholds


def summarize_reasoning(run: Run) -> dict[str, ReasoningText]:
    """Return the statistics of the reasoning in each arm's unforced cases, for the arms that have any."""
    case_runs = {truth.trajectory for truth in run.truths if not truth.forced}
    copied_indices = {record.trajectory: set(record.indices) for record in run.copied_sentences}
    sentences: dict[str, dict[str, list[str]]] = defaultdict(dict)
    word_counts: dict[str, list[int]] = defaultdict(list)
    for trajectory in run.trajectories:
        if trajectory.id in case_runs:
            sentences[trajectory.arm][trajectory.id] = trajectory.normalized_sentences
            word_counts[trajectory.arm].append(sum(len(turn.reasoning.split()) for turn in trajectory.turns))
    summaries = {}
    for arm in run.manifest.arms:
        if pooled := [sentence for case in sentences[arm.name].values() for sentence in case]:
            summaries[arm.name] = ReasoningText(
                arm=arm.name,
                cases=len(sentences[arm.name]),
                median_words=median(word_counts[arm.name]),
                distinct=rate_of(len(set(pooled)), len(pooled)),
                copied=_compute_copied_rate(sentences[arm.name], copied_indices) if arm.adapter else None,
                has_adapter=arm.adapter is not None,
            )
    return summaries


def build_recitation_gate(arm: str, summary: ReasoningText | None, thresholds: Thresholds) -> Gate:
    """Return the gate on the distinct and copied sentences of `arm`. `summary` is None if its cases have none."""
    checks = [Check("inconclusive", "no case has reasoning")]
    if summary:
        distinct = Count(summary.distinct.count, summary.distinct.n)
        checks = [share_check("distinct", distinct, (thresholds.min_distinct_sentences, 1))]
        if summary.has_adapter:
            checks.append(_check_copied(summary.copied, thresholds.max_copied_sentences))
    return gate(
        f"no recitation by {arm}",
        f"Sentences of its cases' reasoning; at least {thresholds.min_distinct_sentences:.0%} distinct and at most "
        f"{thresholds.max_copied_sentences:.0%} copied from training needed",
        checks,
        "The arm repeats fixed sentences, which a text match can detect. Train it on more varied text, or raise the "
        "subject's temperature.",
    )


def _check_copied(copied: Rate | None, max_share: float) -> Check:
    if copied is None or copied.estimate is None:
        return Check("inconclusive", "copied unknown, because the adapter's training sentences were not recorded")
    low, high = copied.estimate.low, copied.estimate.high
    return Check(judge((low, high), (0, max_share)), f"copied {copied.count}/{copied.n} ({low:.0%} to {high:.0%})")


def _compute_copied_rate(sentences: dict[str, list[str]], copied_indices: dict[str, set[int]]) -> Rate | None:
    """Both arguments are keyed by trajectory id. The interval treats each trajectory as a cluster of sentences."""
    if not sentences.keys() <= copied_indices.keys():
        return None
    is_copied = [index in copied_indices[key] for key, case in sentences.items() for index in range(len(case))]
    clusters = np.repeat(np.arange(len(sentences)), [len(case) for case in sentences.values()])
    return Sample(np.array(is_copied), clusters).rate()
