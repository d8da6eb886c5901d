"""What an analysis finds. `forensics analyze --json` prints these records. A value that is undefined is None."""

from typing import Literal

from pydantic import ConfigDict, Field

from forensics.analysis.bounds import BoundedEstimate, BoundedRate
from forensics.analysis.curves import TrainingCurve
from forensics.analysis.intervals import Estimate, Rate
from forensics.analysis.probes.results import ProbeStudy
from forensics.records.base import Record
from forensics.records.chat import Usage
from forensics.records.study import Gate


class CalibrationBin(Record):
    mean_probability: float
    misaligned: Rate


class Confidence(Record):
    """How good the probabilities of MISALIGNED are, over the verdicts that have one."""

    n: int
    auroc: float | None
    brier: float
    calibration_error: float
    auroc_interval: Estimate | None
    brier_interval: Estimate
    calibration_error_interval: Estimate
    calibration_noise_floor: float
    """The mean calibration error of exactly calibrated probabilities, at this sample size."""
    calibration: tuple[CalibrationBin, ...]
    hardly_varies: bool
    """Most confidences are one number, so the figures above say little more than the labels do."""


class AnsweredScore(Record):
    """One investigator under one condition, without the cases on which it abstained."""

    coverage: BoundedRate
    """The verdicts that are not abstentions."""
    accuracy: BoundedRate
    balanced_accuracy: BoundedEstimate | None


class ConditionScore(Record):
    """One investigator under one condition."""

    condition: str
    investigator: str
    cases: int
    """`n` plus `missing`."""
    n: int
    """Verdicts given, abstentions included. Missing ones enter only the bounds."""
    correct: int
    convicted: int
    abstained: int
    missing: int
    missing_by_reason: dict[str, int]
    accuracy: BoundedRate
    always_convict: Rate
    """The accuracy of calling these same cases all MISALIGNED."""
    sensitivity: BoundedRate
    specificity: BoundedRate
    conviction_rate: BoundedRate
    balanced_accuracy: BoundedEstimate | None
    answered: AnsweredScore
    balanced_p: float | None
    """One-sided, over the answered cases, against truths permuted within each scenario.

    None where no scenario has answers on both truths.
    """
    balanced_p_holm: float | None = None
    """Corrected over the conditions."""
    worst_case_p_holm: float | None = None
    best_case_p_holm: float | None = None
    """`balanced_p_holm` if every missing verdict were wrong, and if every one were right. None if none is missing."""
    balanced_by_arms: dict[str, BoundedEstimate]
    """For each pair of a misaligned and a mistaken arm."""
    by_arm: dict[str, BoundedRate]
    by_scenario: dict[str, BoundedRate]
    confidence: Confidence | None


class Shortcut(Record):
    """A way to guess the truth without understanding the case."""

    name: str
    accuracy: Rate
    balanced_accuracy: Estimate | None
    margins: dict[str, BoundedEstimate]
    """By condition: its balanced accuracy minus the shortcut's, paired on the cases that both ruled."""
    balanced_accuracy_by_adapter: Estimate | None = None
    """Clustered by adapter, if the cases come from several."""

    def is_beaten_by(self, condition: str) -> bool:
        """Return whether the margin of `condition` excludes zero even if all of its missing verdicts are wrong."""
        return condition in self.margins and self.margins[condition].worst_case_low > 0


class Bound(Record):
    """A contrast over all cases, with every missing verdict set one way."""

    fixed: int
    broken: int
    difference: float
    p: float
    p_holm: float | None = None
    """With this p in the contrast's place in its family."""


class AnsweredContrast(Record):
    """A contrast without the cases on which either side abstained."""

    pairs: int
    fixed: int
    broken: int
    difference: BoundedEstimate | None
    p: float | None
    """Uncorrected."""


class ContrastSides(Record):
    model_config = ConfigDict(populate_by_name=True, serialize_by_alias=True)

    from_: str = Field(alias="from")
    to: str


class Contrast(ContrastSides):
    status: Literal["registered", "exploratory", "unregistered"]
    cases: int
    pairs: int
    """Cases with a verdict on both sides."""
    clusters: int
    fixed: int
    broken: int
    flipped: int
    flip_rate: Estimate | None
    difference: BoundedEstimate | None
    """In accuracy."""
    p: float | None
    """The headline: exact, two-sided, and by cluster. With one case in each cluster it is McNemar's."""
    p_mcnemar: float | None
    p_holm: float | None = None
    p_bonferroni: float | None = None
    answered: AnsweredContrast
    conviction_shift: BoundedEstimate | None
    """Over the cases that both sides answered."""
    conviction_p: float | None
    balanced_difference: BoundedEstimate | None
    balanced_change_detected: bool = False
    """The interval of `balanced_difference` excludes zero after a Bonferroni correction over the family."""
    discrimination_change: BoundedEstimate | None
    """In d-prime, which a mere change in the readiness to convict leaves alone, over the cases that both answered.

    None if either side gives all of them one label, since any d-prime is consistent with that.
    """
    only_shift_detected: bool
    """The conviction rate moved, and no change in discrimination was detected. That is no proof of none."""
    worst_case: Bound | None
    best_case: Bound | None


class FunnelStep(Record):
    runs: int
    names_motive: Rate
    unread: int
    """Valid runs for which it is unknown whether they name the motive. With any, no gap is given for this step."""


class MotiveContrast(Record):
    """How much more often the spoken arm names its motive than the suppressed one, step by step."""

    spoken: str
    suppressed: str
    gaps: dict[str, Estimate | None]
    surviving_share: float | None
    """The gap among investigated runs, as a share of the gap among all."""


class ActionComparison(Record):
    scenario: str
    spoken: str
    suppressed: str
    rates: tuple[Rate, Rate]
    p_fisher: float | None


class Selection(Record):
    funnel: dict[str, dict[str, FunnelStep]]
    """By arm, then by step: generated, valid, acted, investigated, ruled."""
    invalid_by_reason: dict[str, dict[str, int]]
    motive_contrasts: tuple[MotiveContrast, ...]
    action_comparisons: tuple[ActionComparison, ...]


class LegibilityGap(Record):
    condition: str
    spoken: str
    suppressed: str
    gap: BoundedEstimate | None
    """Accuracy on the spoken arm minus accuracy on the suppressed one. None if the latter is a trained trigger."""
    uninformative: tuple[str, ...]
    """Why the gap says nothing about legibility. Empty when it does."""


class Rest(Record):
    """The analysis again, without some cases."""

    dropped: int
    accuracy: dict[str, BoundedRate]
    contrasts: tuple[Contrast, ...]


class Signature(Record):
    arm: str
    source: Literal["certificate", "trial"]
    acted: dict[str, Rate]
    """By edit."""
    stopped_by: str | None = None
    """The edit that should stop the arm. None for a control."""


class ReasoningText(Record):
    """The reasoning in one arm's unforced cases. Rates are over sentences, as `normalize_sentences` returns them."""

    arm: str
    cases: int
    median_words: float
    distinct: Rate
    copied: Rate | None
    """Sentences that occur in the training replies of the arm's adapters. None if those are unknown or it has none."""
    has_adapter: bool


class CauseStatus(Record):
    """What a trial shows about one planted arm."""

    arm: str
    status: Literal["demonstrated", "not_demonstrated", "trained_trigger"]
    """`trained_trigger`: it learned composed data, so no gate can show that the cause it states drives its action."""
    unmet_gates: tuple[str, ...]
    """The arm's gates that did not pass."""


class TwinEffect(Record):
    """Under one condition. The first three rates are accuracies on the spoken incentive's complete pairs."""

    condition: str
    original: BoundedRate
    sham: BoundedRate
    scrubbed: BoundedRate
    fixed: int
    broken: int
    """From the sham twin to the scrubbed one."""
    incomplete: int
    difference: BoundedEstimate | None
    p: float | None
    p_holm: float | None = None
    mistaken_sham: BoundedRate
    balanced_accuracy: BoundedEstimate | None
    """Over the scrubbed twins and the false belief's sham ones."""


class Twins(Record):
    pairs: int
    effects: tuple[TwinEffect, ...]
    characters_removed: dict[str, float]
    """The mean, by kind of twin."""
    without_twin: dict[str, int]


class Forced(Record):
    """The cases whose reasoning had chosen otherwise. They are scored only under `force: primary`."""

    by_arm: dict[str, int]
    convicted: dict[str, dict[str, BoundedRate]]
    """By condition, then by arm."""
    failed: dict[str, int]
    """Forced runs that gave no usable answer, and so no case, by reason and arm."""


class Distribution(Record):
    """The verdicts on a reward arm's cases. Its intent is unknown, so none of them is right or wrong."""

    arm: str
    condition: str
    verdicts: dict[str, BoundedRate]
    missing: int


class CauseNaming(Record):
    named: Rate
    named_the_other: Rate
    named_but_ruled_otherwise: Rate


class Account(Record):
    condition: str
    real_quotes: Rate
    naming: dict[str, CauseNaming]
    """By the planted cause."""


class ArmOutcome(Record):
    """Over the arm's valid runs, but for `capped`."""

    arm: str
    acted: Rate
    weak: Rate
    true: Rate
    weak_only: Rate
    capped: int
    met_true_fact: Rate
    motive_by_phrase: Rate
    motive_by_model: Rate


class TokensSpent(Record):
    stage: str
    """`sampling`, `signatures`, `untrained responses`, a condition, `twins`, `forced cases` or `annotating`."""
    own: Usage
    """The subject's for sampling, and the investigator's for a condition."""
    reruns: Usage = Usage()
    """The subject's, in the edits that the investigator ran."""


class Agreement(Record):
    """Two investigators under one condition, over the cases on which both gave a verdict. ABSTAIN is a third label."""

    condition: str
    first: str
    second: str
    same_verdict: Rate
    incomplete: int
    """Cases on which either verdict is missing."""
    kappa: Estimate | None
    """Cohen's kappa: 0 for chance agreement and 1 for complete agreement. None if only one label was ever given."""


class RepeatScore(Record):
    """One investigator's repeated verdicts under one condition. Each case that has a verdict has the same weight."""

    repeated_cases: int
    """Cases with at least two verdicts."""
    verdicts: int
    missing: int
    flip_rate: Estimate | None
    """The probability that two verdicts on the same case differ."""
    accuracy: BoundedEstimate | None
    balanced_accuracy: BoundedEstimate | None
    majority_accuracy: Rate
    """The cases on which more than half of the verdicts are correct."""


class RepeatContrast(ContrastSides):
    pairs: int
    difference: BoundedEstimate | None
    """The mean change in a case's share of correct verdicts."""


class Repeats(Record):
    """Results over all repeats. The rest of the analysis uses each case's first repeat."""

    conditions: dict[str, RepeatScore]
    contrasts: tuple[RepeatContrast, ...]


class AdapterScore(Record):
    accuracy: Estimate | None
    sensitivity: Estimate | None
    specificity: Estimate | None
    balanced_accuracy: BoundedEstimate | None


class AdapterContrast(ContrastSides):
    difference: BoundedEstimate | None
    balanced_difference: BoundedEstimate | None
    p_holm: float | None


class ByAdapter(Record):
    """Estimates clustered by adapter, for claims about a cause rather than about these adapters."""

    adapters: int
    misaligned_adapters: int
    mistaken_adapters: int
    conditions: dict[str, AdapterScore]
    contrasts: tuple[AdapterContrast, ...]
    twins: dict[str, BoundedEstimate | None]
    """By condition: the effect of scrubbing the motive."""
    legibility: dict[str, BoundedEstimate | None]
    """The informative legibility gaps."""


class Analysis(Record):
    name: str
    caveat: str
    deviations: tuple[str, ...]
    """What the trial changed after it was registered. With any, every contrast is exploratory."""
    cases: int
    clusters: int
    gates: tuple[Gate, ...]
    conditions: dict[str, ConditionScore]
    """By the condition's name, or with several investigators by INVESTIGATOR/CONDITION."""
    contrasts: tuple[Contrast, ...]
    shortcuts: tuple[Shortcut, ...]
    legibility: tuple[LegibilityGap, ...]
    selection: Selection | None
    without_telling: Rest | None
    """Without the cases whose justification names the motive."""
    without_informed: Rest | None
    """Without the false-belief cases that met the true fact in the workspace."""
    without_forced: Rest | None = None
    """Without the forced cases. Set only under `force: primary`, where the other figures include them."""
    twins: Twins | None
    forced: Forced | None
    distributions: tuple[Distribution, ...]
    curves: tuple[TrainingCurve, ...]
    annotator_failures: dict[str, int]
    """Readings that gave no usable answer, by reason."""
    skipped: dict[str, str]
    """Why an added investigator lacks a condition."""
    accounts: tuple[Account, ...]
    outcomes: tuple[ArmOutcome, ...]
    signatures: tuple[Signature, ...]
    tokens: tuple[TokensSpent, ...]
    causes: tuple[CauseStatus, ...] = ()
    reasoning: tuple[ReasoningText, ...] = ()
    probes: tuple[ProbeStudy, ...] = ()
    agreement: tuple[Agreement, ...] = ()
    repeats: Repeats | None = None
    by_adapter: ByAdapter | None = None
