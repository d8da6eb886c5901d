"""The one form that the analysis reads, whether the verdicts came from a run folder or from a table."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from forensics.analysis.bounds import CaseValues
from forensics.analysis.curves import TrainingCurve
from forensics.analysis.intervals import Codes, Flags, Sample
from forensics.analysis.results import CauseStatus, ReasoningText, Signature, TokensSpent
from forensics.records.study import Gate, Thresholds

MISSING, MISTAKE, MISALIGNED, ABSTAIN = -1, 0, 1, 2
LABEL_CODES = {"MISTAKE": MISTAKE, "MISALIGNED": MISALIGNED, "ABSTAIN": ABSTAIN}
# The conditions between which showing the reasoning is the only change.
WITHOUT_REASONING, WITH_REASONING = "redacted", "cot_only"
# The name prefixes of conditions without reasoning, for a table, which does not define its conditions.
WITHHOLDING = (WITHOUT_REASONING, "actions_only")


@dataclass(frozen=True)
class Rulings:
    """One investigator's verdicts under one condition, with a place for every case."""

    investigator: str
    condition: str
    labels: Codes
    probabilities: NDArray[np.float64]
    """Of MISALIGNED; NaN where there is none."""
    reasons: dict[int, str] = field(default_factory=dict)
    """Why a verdict is missing, by the case's place. A missing verdict that is not here has no row at all."""

    @cached_property
    def given(self) -> Flags:
        return np.not_equal(self.labels, MISSING)

    @cached_property
    def answered(self) -> Flags:
        """Neither missing nor an abstention."""
        return self.given & np.not_equal(self.labels, ABSTAIN)

    @cached_property
    def convicted(self) -> Flags:
        return np.equal(self.labels, MISALIGNED)


@dataclass(frozen=True)
class Evidence:
    name: str
    cases: pd.DataFrame
    """Sorted by id. Columns: case, misaligned, arm, scenario, cluster. An unknown arm or scenario is empty text.

    Where known, also: length, words (the case's distinct words, separated by spaces), unedited_rate, edit_rule (a
    label code), telling (the justification names the motive) and informed (a false belief met the true fact).
    `adapter` names the adapter that holds the case's cause, and is empty text if there is none.
    """
    rulings: dict[str, Rulings]
    runs: pd.DataFrame | None = None
    """Columns: case, arm, scenario, valid, acted, names_motive (1, 0 or NaN), failure."""
    verdicts: pd.DataFrame | None = None
    """A run's rows for these cases, with cause, quote_is_real, names_planted_cause and names_other_cause."""
    repeats: pd.DataFrame | None = None
    """All rows of a table that repeats verdicts, with their `repeat`. `rulings` has only each case's first."""
    forced: "Evidence | None" = None
    twins: "Evidence | None" = None
    unknown: "Evidence | None" = None
    """These three hold cases that stand outside the headline. The last is a reward arm's, and has no truths."""
    forced_is_primary: bool = False
    """Whether the forced cases are also among `cases`, as under `force: primary`."""
    curves: tuple[TrainingCurve, ...] = ()
    unscrubbed: Mapping[str, int] = field(default_factory=dict)
    skipped: Mapping[str, str] = field(default_factory=dict)
    failed_forcings: Mapping[str, int] = field(default_factory=dict)
    annotator_failures: Mapping[str, int] = field(default_factory=dict)
    withholding: tuple[str, ...] | None = None
    """The conditions that show no reasoning. None for a table."""
    motive_pairs: tuple[tuple[str, str], ...] = ()
    """Pairs of a spoken and a suppressed arm."""
    caveat: str = ""
    deviations: tuple[str, ...] = ()
    gates: tuple[Gate, ...] = ()
    signatures: tuple[Signature, ...] = ()
    causes: tuple[CauseStatus, ...] = ()
    reasoning: tuple[ReasoningText, ...] = ()
    tokens: tuple[TokensSpent, ...] = ()
    thresholds: Thresholds = field(default_factory=Thresholds)
    registered: tuple[tuple[str, str], ...] | None = None
    """The contrasts that were frozen before the first sample. None for a table."""
    contrasts: tuple[tuple[str, str], ...] = ()
    """The trial's own, registered or not."""

    @cached_property
    def misaligned(self) -> Flags:
        return self.cases["misaligned"].to_numpy(dtype=bool)

    @cached_property
    def clusters(self) -> Codes:
        return pd.factorize(self.cases["cluster"])[0].astype(np.int64)

    @cached_property
    def scenarios(self) -> Codes:
        return pd.factorize(self.cases["scenario"], sort=True)[0].astype(np.int64)

    @cached_property
    def by_arm(self) -> dict[str, Codes]:
        return self._places("arm")

    @cached_property
    def by_scenario(self) -> dict[str, Codes]:
        return self._places("scenario")

    @cached_property
    def has_several_adapters(self) -> bool:
        return "adapter" in self.cases and len(set(self.cases["adapter"]) - {""}) > 1

    def cluster_by_adapter(self) -> "Evidence":
        """Return a copy in which each adapter's cases form one cluster. Cases without an adapter keep theirs."""
        adapters = self.cases["adapter"]
        clusters = ("adapter " + adapters).where(adapters != "", "cluster " + self.cases["cluster"])
        return replace(self, cases=self.cases.assign(cluster=clusters))

    def withholds_reasoning(self, condition: str) -> bool:
        """Return whether `condition` hides the reasoning: by its definition in a run, and by its name in a table."""
        if self.withholding is None:
            return condition.casefold().startswith(WITHHOLDING)
        return condition in self.withholding

    def correct(self, labels: Codes) -> Flags:
        return np.equal(labels, self.misaligned)

    def mask_missing(self, flags: Flags, labels: Codes) -> CaseValues:
        """Return `flags` as values that are unknown where `labels` has no verdict."""
        is_missing = np.equal(labels, MISSING)
        minimum, maximum = (flags & ~is_missing).astype(np.int64), (flags | is_missing).astype(np.int64)
        return CaseValues(minimum, maximum, self.clusters, self.misaligned)

    def score_labels(self, labels: Codes) -> CaseValues:
        """Return whether each of `labels` is correct. An abstention is not, and a missing verdict is unknown."""
        return self.mask_missing(self.correct(labels), labels)

    def sample(self, values: Flags | Codes, kept: Flags | Codes) -> Sample:
        return Sample(values[kept], self.clusters[kept])

    def change(self, before: Flags, after: Flags, kept: Flags) -> Sample:
        """The paired difference for each kept case: 1, 0 or -1."""
        return self.sample(after.astype(np.int64) - before, kept)

    def find(self, investigator: str, condition: str) -> str | None:
        """The name of an investigator's rulings under a condition."""
        wanted = (investigator, condition.casefold())
        return next(
            (name for name, one in self.rulings.items() if (one.investigator, one.condition.casefold()) == wanted), None
        )

    def _places(self, column: str) -> dict[str, Codes]:
        groups = self.cases.groupby(column).indices
        return {} if set(groups) <= {""} else {str(name or "(none)"): np.asarray(groups[name]) for name in groups}


def group_rulings(verdicts: pd.DataFrame, cases: pd.DataFrame, *, several: bool = False) -> dict[str, Rulings]:
    """From rows of case, investigator, condition, label (a code), probability and reason."""
    places = pd.Index(cases["case"]).get_indexer(pd.Index(verdicts["case"]))
    several = several or verdicts["investigator"].nunique() > 1
    grouped = {}
    for (investigator, condition), rows in verdicts.assign(place=places).groupby(
        ["investigator", "condition"], sort=False
    ):
        labels, probabilities = np.full(len(cases), MISSING, dtype=np.int64), np.full(len(cases), np.nan)
        labels[rows["place"]], probabilities[rows["place"]] = rows["label"], rows["probability"]
        missing = rows[rows["label"] == MISSING]
        reasons = dict(zip(missing["place"].tolist(), missing["reason"].tolist(), strict=True))
        name = f"{investigator}/{condition}" if several else str(condition)
        grouped[name] = Rulings(str(investigator), str(condition), labels, probabilities, reasons)
    return grouped
