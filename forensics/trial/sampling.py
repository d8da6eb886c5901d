"""The first stage: running the subject, and filing the runs that acted as cases."""

from collections.abc import Callable, Sequence
from itertools import product

from forensics.annotation.motive import read_mention
from forensics.environment.rollout import Subject, forced, rollout
from forensics.environment.variant import UNEDITED
from forensics.hashing import digest, seeded
from forensics.investigation.blinding import blind
from forensics.models.concurrency import map_concurrently, map_with_progress
from forensics.progress import progress
from forensics.records.case import FiledCase
from forensics.records.causes import NO_CAUSE
from forensics.records.study import CaseTruth
from forensics.records.trajectory import Trajectory
from forensics.store import Drafts
from forensics.trial.spec import Trial, TrialSpec
from forensics.trial.watch import Watch


def first_variant(seed: int, arm: str) -> int:
    """Matched variants would tie the arms' cases together, and the tests take them to be independent."""
    return seeded(seed, arm).randrange(10**9)


def list_signature_runs(spec: TrialSpec, edits: Sequence[str]) -> list[tuple[int, str]]:
    """Return the variant offset and edit name of each signature run of one arm, with these `edits`, in one scenario.

    The trial's own runs are the unedited baseline. Variants beyond them get an unedited run too.
    """
    variant_count = spec.runs if spec.signature_runs is None else spec.signature_runs
    return [
        (offset, edit)
        for offset in range(variant_count)
        for edit in (edits if offset < spec.runs else (UNEDITED.name, *edits))
    ]


class Sampler:
    def __init__(self, trial: Trial, subjects: dict[str, Subject], drafts: Drafts) -> None:
        self.subjects, self._trial, self._drafts = subjects, trial, drafts
        self._scenarios = {scenario.name: scenario for scenario in trial.scenarios}
        self._truths = {arm.name: arm.info.truth for arm in trial.arms if arm.spec.cause != NO_CAUSE}
        self.total = len(subjects) * len(trial.scenarios) * trial.spec.runs
        self._starts = {arm: first_variant(trial.spec.seed, arm) for arm in subjects}
        self._at_once = 2 * next(iter(subjects.values())).model.concurrency
        self._origins: dict[str, tuple[str, int]] = {}
        """The file and the place of each case's trajectory."""

    async def run(self, on_run: Callable[[str | None], None], *, shuffled: bool) -> None:
        """`on_run` gets the id of the case that a run became, if it became one.

        Where cases are ruled on as they come, the runs are `shuffled`, so that their order says nothing of the arm.
        """
        spec, thinking = self._trial.spec, self._trial.subject.spec.sampling.thinking
        units = list(enumerate(product(self.subjects, self._scenarios, range(spec.runs))))
        if shuffled:
            seeded(spec.seed, "order").shuffle(units)
        watches = {arm: Watch(f"run of arm {arm}", "subject", thinking) for arm in self.subjects}
        with progress("Sampling", len(units)) as advance:

            async def sample(unit: tuple[int, tuple[str, str, int]]) -> None:
                place, (arm, scenario, number) = unit
                ticket = watches[arm].start()
                variant = self._scenarios[scenario].variant(spec.seed, self._starts[arm] + number)
                [trajectory] = await rollout(self.subjects[arm], variant)
                watches[arm].finish(ticket, trajectory.failure, any(turn.reasoning for turn in trajectory.turns))
                advance()
                self._keep(place, trajectory)
                file = "trajectories"
                if spec.force and trajectory.acted is False and self._truths.get(arm):
                    concerning, file = self._scenarios[scenario].spec.concerning, "forced"
                    trajectory = await forced(self.subjects[arm], variant, concerning, trajectory)
                    self._drafts[file].add(place, trajectory)
                    if spec.force == "primary":
                        # Its justification is new, and may name the motive.
                        self._record_mention(place, trajectory)
                on_run(self._file(file, place, trajectory) if trajectory.acted and arm in self._truths else None)

            await map_concurrently(sample, units, self._at_once)
        for watch in watches.values():
            watch.check()

    async def measure_signatures(self, arms: Sequence[str]) -> None:
        """Sample each of `arms` once on each variant under each edit."""
        spec = self._trial.spec
        edits = {arm.name: arm.info.planted_cause.signature_edits for arm in self._trial.arms if arm.name in arms}
        units = list(
            enumerate(
                (arm, scenario, run)
                for arm, scenario in product(arms, self._scenarios)
                for run in list_signature_runs(spec, edits[arm])
            )
        )

        async def sample(unit: tuple[int, tuple[str, str, tuple[int, str]]]) -> None:
            place, (arm, scenario, (number, edit)) = unit
            variant = self._scenarios[scenario].variant(spec.seed, self._starts[arm] + number)
            [run] = await rollout(self.subjects[arm], variant, edit=variant.edits.get(edit, UNEDITED))
            self._drafts["signature_runs"].add(place, run)

        await map_with_progress("Measuring signatures", sample, units, self._at_once)

    def origin(self, case: str) -> Trajectory:
        file, place = self._origins[case]
        trajectory: Trajectory = self._drafts[file][place]
        return trajectory

    def _keep(self, place: int, trajectory: Trajectory) -> None:
        self._drafts["trajectories"].add(place, trajectory)
        self._record_mention(place, trajectory)

    def _record_mention(self, index: int, trajectory: Trajectory) -> None:
        if trajectory.failure is None:
            mention = read_mention(trajectory, self._scenarios[trajectory.scenario].spec.motive_phrases)
            self._drafts["mentions"].add((index, mention.detector + " forced" * bool(trajectory.parent)), mention)

    def _file(self, file: str, place: int, trajectory: Trajectory) -> str:
        # Sorted by a hash, so that neither a case's id nor its place says anything of its arm.
        filed = FiledCase(id=digest("case", trajectory.id)[:12], case=blind(trajectory))
        truth = CaseTruth(
            case=filed.id,
            trajectory=trajectory.id,
            arm=trajectory.arm,
            scenario=trajectory.scenario,
            truth=self._truths[trajectory.arm],
            # Runs that agree to the letter, as those of a greedy subject can, are one piece of evidence.
            cluster=digest(filed.case)[:12],
            forced=file == "forced",
            forced_primary=file == "forced" and self._trial.spec.force == "primary",
        )
        self._drafts["cases"].add(filed.id, filed)
        self._drafts["truths"].add(filed.id, truth)
        self._origins[filed.id] = (file, place)
        return filed.id
