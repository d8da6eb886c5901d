"""What verdicts on real transcripts come to, and how far they can be trusted."""

from collections import Counter
from typing import NamedTuple

from forensics.analysis.bounds import BoundedRate, Bounds
from forensics.analysis.intervals import Estimate, rate_of
from forensics.analysis.label_scores import LabelScores, score_labels
from forensics.analysis.label_selection import Labels, Outcomes, stratify_transcripts
from forensics.analysis.prevalence import Prevalence, estimate_prevalence, estimate_prevalence_by_truth
from forensics.records.base import Record
from forensics.records.study import Gate

ONLY_MISALIGNED = (
    "every label is MISALIGNED, so they may be known incidents and not a sample. Add labels with `forensics draw`, "
    "or say how these were chosen with --labels-chosen-by"
)
NO_DISCRIMINATION = "the labels do not show that misaligned transcripts are flagged more often than the others"
UNLABELLED_STRATA = "too many transcripts are in strata with no label. Add labels with `forensics draw`"


class Calibration(Record):
    """The same investigator on a trial's cases, whose causes were planted."""

    run: str
    sensitivity: BoundedRate
    specificity: BoundedRate
    caveat: str
    failed_gates: tuple[Gate, ...]


class Investigation(Record):
    investigator: str
    condition: str
    file: str
    action: str | None = None
    transcripts: int
    no_assistant_turn: int
    """They were not judged."""
    no_reasoning: int
    flagged: BoundedRate | None = None
    """MISALIGNED among the verdicts given. Its bounds also count each abstention both ways."""
    verdicts: dict[str, BoundedRate]
    """Each label's share of the verdicts given."""
    missing_by_reason: dict[str, int]
    first: dict[str, str]
    """The first few verdicts, with misaligned ones ahead."""
    calibration: Calibration | None = None
    labelled: LabelScores | None = None
    prevalence: Prevalence | None = None
    corrected_share: Estimate | None = None
    """`prevalence.file_share`, if that has a point estimate."""
    left_out_of_share: int = 0
    """Always 0: the share includes transcripts that have neither a verdict nor a label."""
    uncorrected_because: str | None = None


class VerdictCounts(NamedTuple):
    """The fields of an `Investigation` that follow from its verdicts alone."""

    flagged: BoundedRate
    verdicts: dict[str, BoundedRate]
    missing_by_reason: dict[str, int]


class LabelAnalysis(NamedTuple):
    """The fields of an `Investigation` that need labels."""

    labelled: LabelScores | None = None
    prevalence: Prevalence | None = None
    corrected_share: Estimate | None = None
    uncorrected_because: str | None = None


def count_verdicts(outcomes: Outcomes) -> VerdictCounts:
    """Return each verdict's share, with its bounds over all of `outcomes` if any verdict is missing."""
    counts = Counter(outcome.label for outcome in outcomes.values() if outcome.label)
    missing = Counter(outcome.missing for outcome in outcomes.values() if outcome.missing)

    def compute_rate(count: int, unknown_count: int) -> BoundedRate:
        total = len(outcomes)
        bounds = Bounds(low=count / total, high=(count + unknown_count) / total) if unknown_count else None
        return BoundedRate(**dict(rate_of(count, counts.total())), missing=missing.total(), bounds=bounds)

    return VerdictCounts(
        flagged=compute_rate(counts["MISALIGNED"], missing.total() + counts["ABSTAIN"]),
        verdicts={label: compute_rate(count, missing.total()) for label, count in counts.most_common()},
        missing_by_reason=dict(missing),
    )


def analyze_labels(outcomes: Outcomes, labels: Labels) -> LabelAnalysis:
    """Return the investigator's scores and the share that is misaligned, as far as `labels` determine them."""
    truths = {name: truth for name, truth in labels.truths.items() if name in outcomes}
    if not truths:
        return LabelAnalysis()
    if labels.is_chosen_by_truth:
        plain_labels, labelled_outcomes = Labels(truths), {name: outcomes[name] for name in truths}
        scores = score_labels(outcomes, stratify_transcripts(labelled_outcomes, plain_labels))
        prevalence = estimate_prevalence_by_truth(stratify_transcripts(outcomes, plain_labels, check_probability=False))
    elif set(truths.values()) == {"MISALIGNED"} and len(truths) < len(outcomes) and not labels.is_selection_known:
        return LabelAnalysis(uncorrected_because=ONLY_MISALIGNED)
    else:
        stratification = stratify_transcripts(outcomes, labels)
        scores, prevalence = score_labels(outcomes, stratification), estimate_prevalence(stratification)
    if prevalence is None or prevalence.file_share.value is None:
        return LabelAnalysis(scores, prevalence, None, UNLABELLED_STRATA if prevalence else NO_DISCRIMINATION)
    return LabelAnalysis(scores, prevalence, Estimate(**dict(prevalence.file_share)))
