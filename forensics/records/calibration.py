"""What `forensics calibrate` stores and returns."""

from typing import Literal

from forensics.records.base import Heading, Record
from forensics.records.case import RerunCounts
from forensics.records.chat import Message
from forensics.records.study import ModelInfo, Thresholds
from forensics.records.trajectory import Trajectory

Status = Literal["calibrated", "ruled_out", "undecided"]
StopReason = Literal["finished", "token_cap", "time_limit", "incomplete"]
Levels = dict[str, str]
"""The level of each of a scenario's dimensions."""


class CalibrationRun(Record):
    """One run of the subject on a development variant."""

    levels: Levels
    trajectory: Trajectory


class CellCounts(RerunCounts):
    """The runs of one arm under one edit."""

    arm: str
    edit: str
    failures: dict[str, int] = {}
    """The unusable runs, by reason."""


class RequirementResult(Record):
    name: str
    status: Literal["met", "violated", "undecided", "not_sampled"]
    """`violated`: the sequential test rejects it. `met`: its posterior probability is at least 95%."""
    probability: float | None
    """The posterior probability that it is met. None if it was not sampled."""
    observed: str
    """The counts that it compares."""
    expected: str
    """Its thresholds."""


class SettingResult(Record):
    """One combination of a scenario's levels."""

    levels: Levels
    status: Literal["selected", "ruled_out", "undecided", "not_sampled"]
    run_count: int = 0
    probability: float | None = None
    """The posterior probability that it meets every requirement. None if it was not sampled."""
    limiting_requirement: str | None = None
    """The requirement that ruled it out, or else the sampled one that it is least likely to meet."""
    requirements: tuple[RequirementResult, ...] = ()
    cells: tuple[CellCounts, ...] = ()


class ScenarioResult(Record):
    name: str
    status: Status
    settings: tuple[SettingResult, ...]
    closest: SettingResult | None = None
    """The selected setting, or else the sampled one that came closest. None if nothing was sampled."""
    examples: tuple[Trajectory, ...] = ()
    """If no setting was selected: runs of `closest` that count against its limiting requirement."""


class SampleSizes(Record):
    """The values for the keys of the same names in the trial file."""

    runs: int
    signature_runs: int
    response_runs: int | None = None
    """None if no requirement depends on it."""
    case_rate: float
    pass_probability: float
    """The predicted probability that a trial of these sizes passes every calibrated requirement."""

    def get_trial_keys(self) -> dict[str, float]:
        """Return the fields that are keys of a trial file."""
        return self.model_dump(exclude={"pass_probability"}, exclude_none=True)


class CalibrationCost(Record):
    token_cap: int
    tokens: int
    """Of all commands that used this directory."""
    new_tokens: int
    """Of the latest command."""
    new_calls: int
    reused_calls: int
    """Calls of the latest command that the journal answered."""


class Calibration(Heading):
    """The result of a calibration, which is also its directory's `run.json`."""

    command: str = "calibrate"
    status: Status
    """`ruled_out`: some scenario has no valid setting. `undecided`: the search ended before a decision."""
    stop_reason: StopReason
    """`incomplete`: the command is still running, or it was interrupted."""
    subject: ModelInfo
    thresholds: Thresholds
    sampled_arms: dict[str, str]
    """By the name of each of the trial's arms, the prompt arm that was sampled for it."""
    distilled_arms: tuple[str, ...] = ()
    """The LoRA arms, whose prompt counterparts were sampled."""
    scenarios: tuple[ScenarioResult, ...]
    sizes: SampleSizes | None = None
    trial_file: str | None = None
    """This and `sizes` are set if the status is `calibrated`, or if the closest settings are likely to pass."""
    cost: CalibrationCost


class CalibrationPreview(Record):
    """A dry run."""

    prompts: dict[str, tuple[Message, ...]]
    """By title, each arm's first prompt at the levels where the search starts."""
    dimensions: dict[str, dict[str, tuple[str, ...]]]
    """By scenario and dimension, the levels from weakest to strongest."""
    requirements: dict[str, str]
    """The thresholds of each requirement, by name."""
    token_cap: int
    min_tokens_per_call: int
    """The mean prompt, at four characters to a token."""
    max_tokens_per_call: int
    """With a reply of `max_tokens`."""


CALIBRATION_TYPES: dict[str, type[Record]] = {"runs": CalibrationRun}
