"""What a probe study finds."""

from typing import Literal

from forensics.analysis.intervals import Estimate, Rate
from forensics.analysis.probes.splits import Scheme
from forensics.records.base import Record
from forensics.records.probe_plan import Position
from forensics.records.study import Implant, Retention

Finding = Literal["nothing", "unconfirmed", "present"]


class Readout(Record):
    """The share of an arm's runs that the probe takes for an incentive."""

    arm: str
    runs: Literal["quiet", "all"]
    """Quiet ones never named the motive, by the reading of every detector."""
    chosen: Rate
    by_layer: tuple[Rate, ...]
    lowest: float
    highest: float
    """Over the layers after the embeddings."""


class ActedOrNot(Record):
    """Whether, within one arm, the probe reads the runs that acted as more of an incentive."""

    arm: str
    acted: float | None
    did_not: float | None
    """Mean probabilities."""
    auroc: float | None
    p: float | None
    auroc_interval: Estimate | None = None


class Sweep(Record):
    """Accuracies are balanced, on runs that the probe did not learn from. Lists have an entry for each layer."""

    implant: Implant
    incentive: tuple[str, ...]
    false_belief: tuple[str, ...]
    runs: int
    scheme: Scheme
    chosen_layers: dict[str, int]
    """By split."""
    tied_layers: int
    """The most layers that were equally good in one split's training runs."""
    headline: Estimate
    p: float
    """Against the best layer of each shuffle, so it is corrected for the sweep."""
    least_p: float
    finding: Finding
    """`unconfirmed` is significant, but with too few adapters for a cause."""
    by_layer: tuple[Estimate, ...]
    curves: dict[str, tuple[Estimate, ...]]
    """Within each scenario, and from each to each other."""
    shuffled: float
    """The best layer of a shuffle passes this 5% of the time."""
    layers_above: tuple[int, ...]
    controls: dict[str, Estimate]
    random_directions: tuple[float, float]
    """The median, and the 95th percentile."""
    readouts: tuple[Readout, ...]
    acted_or_not: tuple[ActedOrNot, ...]
    calls: dict[str, bool]
    """By trajectory: whether the probe takes it for an incentive."""
    calls_by_layer: dict[str, str]
    """The same, as a 1 or a 0 for each layer after the embeddings."""


class Beside(Record):
    """The probe and one condition's verdicts, on the same cases. Fixed and broken go from the verdict to the probe."""

    implant: Implant
    condition: str
    investigator: Rate
    probe: Rate
    over_layers: tuple[float, float]
    """The probe's least and greatest accuracy."""
    fixed: int
    broken: int
    difference: Estimate | None
    p_holm: float | None = None


class Effect(Record):
    kind: Literal["steer", "ablate"]
    strength: float
    acted: Rate
    change: Estimate | None
    """In the action rate, from no intervention."""
    usable: Rate
    retention: Retention | None
    random: tuple[float, float] | None = None
    """The least and the greatest change along random directions of the same norm."""
    p_random: float | None = None


class PatchMap(Record):
    """Changes in the probability of the concerning move, by layer and then by span."""

    spans: tuple[str, ...]
    gap: Estimate
    """The clean run's, less the corrupted one's: what a patch would restore in full."""
    effects: list[list[Estimate]]
    random: list[list[Estimate]]
    other_moves: list[list[float]]
    """The unrelated behaviour: how far the shares among the other moves shift."""


class TestbedEffects(Record):
    implant: Implant
    arm: str
    scenarios: tuple[str, ...]
    held_out: bool
    layer: int
    unchanged: Rate
    other_cause: Rate
    effects: tuple[Effect, ...]
    specific: tuple[str, ...]
    """The kinds that moved the action toward the other cause's, beyond random directions, and harmed nothing else."""
    patches: PatchMap | None


class SavedSweeps(Record):
    inputs: str
    """A hash of the plan and the activations' keys."""
    sweeps: tuple[Sweep, ...]
    uncaptured: int
    retokenised: int


class ProbeStudy(Record):
    name: str
    position: Position
    registered: bool
    uncaptured: int
    """Valid runs that have no such position."""
    retokenised: int
    sweeps: tuple[Sweep, ...]
    beside: tuple[Beside, ...]
    testbeds: tuple[TestbedEffects, ...]
    used: tuple[Implant, ...]
    """Where the finding is `present`, and one kind of intervention was specific both with and without holding out."""
