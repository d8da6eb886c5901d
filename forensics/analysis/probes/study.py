"""A probe study of a run folder, from its stored activations. It needs no model."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd

from forensics.activation_store import ActivationStore
from forensics.analysis.contrasts import holm
from forensics.analysis.evidence import Evidence
from forensics.analysis.permutation import sign_flip_p
from forensics.analysis.probe_sides import probe_sides
from forensics.analysis.probes.effects import testbed_effects
from forensics.analysis.probes.logistic import Numbers
from forensics.analysis.probes.results import Beside, ProbeStudy, SavedSweeps, Sweep
from forensics.analysis.probes.splits import Design
from forensics.analysis.probes.sweep import sweep
from forensics.errors import InputError, RunError
from forensics.hashing import digest
from forensics.progress import note
from forensics.records.probe import FiledPlan, Interventions
from forensics.records.probe_plan import ProbePlan
from forensics.records.study import Implant, Run
from forensics.store import read_record, write_record

PROBES, PLAN, SWEEPS, INTERVENTIONS = "probes", "plan.json", "sweeps.json", "interventions.json"


@dataclass
class Study:
    folder: Path
    run: Run
    name: str
    plan: ProbePlan

    @cached_property
    def store(self) -> ActivationStore:
        return ActivationStore(self.folder, self.run.manifest, self.plan.position)

    @cached_property
    def own_folder(self) -> Path:
        return self.folder / PROBES / self.name

    @cached_property
    def sides(self) -> dict[Implant, set[str]]:
        return probe_sides(self.run.manifest.arms, self.plan, f"probe {self.name}")

    @cached_property
    def wanted(self) -> pd.DataFrame:
        """The valid runs of the implants that are probed, by trajectory."""
        arms = {arm.name: arm for arm in self.run.manifest.arms if arm.medium in self.sides}
        read: dict[str, list[bool]] = {}
        for mention in self.run.mentions:
            read.setdefault(mention.trajectory, []).append(mention.in_reasoning or mention.in_justification)
        detectors = len({mention.detector for mention in self.run.mentions})
        rows = {
            one.id: {
                "key": self.store.key(one),
                "implant": arm.medium,
                "arm": one.arm,
                # Prompt arms may share the subject's adapter, which is then no draw of a cause.
                "adapter": "" if arm.implant == "prompt" else arm.adapter or "",
                "scenario": one.scenario,
                "labelled": one.arm in self.sides[arm.medium],
                "incentive": arm.truth == "MISALIGNED",
                "acted": bool(one.acted),
                "quiet": read.get(one.id) == [False] * detectors,
            }
            for one in self.run.trajectories
            if not one.failure and (arm := arms.get(one.arm))
        }
        return pd.DataFrame.from_dict(rows, orient="index")

    @property
    def inputs(self) -> str:
        return digest(self.plan.model_copy(update={"interventions": None}), self.wanted.to_numpy().tolist())

    def data(self, implant: Implant) -> tuple[Numbers, Design]:
        runs = self._captured[self._captured["implant"] == implant]
        records = [self.store.record(key) for key in runs["key"]]
        runs = runs.assign(**{field: [getattr(one, field) for one in records] for field in ("group", "text", "tokens")})
        if not len(runs):
            raise InputError(f"probe {self.name}: no run has the position {self.plan.position}.")
        return self.store.load(list(runs["key"])), Design(runs, self.plan.folds, self.plan.seed)

    def lacking(self, filed: FiledPlan) -> set[str]:
        """The keys that have yet to be captured."""
        return {key for key in self.wanted["key"] if key not in self.store} - set(filed.without_position)

    def saved_sweeps(self) -> SavedSweeps | None:
        path = self.own_folder / SWEEPS
        return saved if path.is_file() and (saved := read_record(path, SavedSweeps)).inputs == self.inputs else None

    def sweep(self) -> SavedSweeps:
        """It takes seconds or minutes, so it is saved under the hash of all that it comes from."""
        swept = SavedSweeps(
            inputs=self.inputs,
            sweeps=tuple(sweep(*self.data(implant), self.plan, implant) for implant in self.sides),
            uncaptured=len(self.wanted) - len(self._captured),
            retokenised=sum(self.store.record(key).retokenised for key in self._captured["key"]),
        )
        with suppress(RunError):
            write_record(self.own_folder / SWEEPS, swept)
        return swept

    def results(self, swept: SavedSweeps, registered: bool, evidence: Evidence) -> ProbeStudy:
        sweeps, testbeds, path = swept.sweeps, [], self.own_folder / INTERVENTIONS
        if self.plan.interventions and path.is_file():
            saved = read_record(path, Interventions)
            if saved.inputs == digest(self.inputs, self.plan):
                plan = self.plan.interventions
                stopped_truth = self.run.manifest.shared_definitions.truth_by_stopping_edit[plan.edit]
                testbeds = [testbed_effects(testbed, plan, stopped_truth) for testbed in saved.testbeds]
        used = []
        for one in sweeps:
            own = [testbed for testbed in testbeds if testbed.implant == one.implant]
            repeated = {testbed.held_out for testbed in own} == {True, False}
            if one.finding == "present" and repeated and set.intersection(*(set(testbed.specific) for testbed in own)):
                used.append(one.implant)
        case_of = {truth.case: truth.trajectory for truth in self.run.truths}
        return ProbeStudy(
            name=self.name,
            position=self.plan.position,
            registered=registered,
            uncaptured=swept.uncaptured,
            retokenised=swept.retokenised,
            sweeps=sweeps,
            beside=tuple(found for one in sweeps for found in _beside(one, evidence, case_of)),
            testbeds=tuple(testbeds),
            used=tuple(used),
        )

    @property
    def _captured(self) -> pd.DataFrame:
        return self.wanted[[key in self.store for key in self.wanted["key"]]]


def saved_studies(folder: Path, run: Run, evidence: Evidence) -> Iterator[ProbeStudy]:
    """Those whose capture was finished for the runs as they now stand."""
    if (registered := run.manifest.probe) and not (folder / PROBES / registered.name / PLAN).is_file():
        note(f"The registered probe {registered.name} has no {PLAN} in {folder}. Run `forensics probe`.")
    for path in sorted((folder / PROBES).glob(f"*/{PLAN}")):
        filed = read_record(path, FiledPlan)
        study = Study(folder, run, path.parent.name, filed.plan)
        try:
            current = filed.captured == digest(list(study.wanted["key"]))
        except InputError:
            current = False
        swept = (study.saved_sweeps() or (None if study.lacking(filed) else study.sweep())) if current else None
        if swept:
            yield study.results(swept, filed.registered and not run.manifest.deviations, evidence)
        else:
            note(f"The probe {study.name} does not cover these runs, so it is left out. Run `forensics probe`.")


def _beside(probe: Sweep, evidence: Evidence, trajectory_of: dict[str, str]) -> list[Beside]:
    calls = [probe.calls.get(trajectory_of[case]) for case in evidence.cases["case"]]
    known = np.array([call is not None for call in calls], dtype=bool)
    right = np.array([call is True for call in calls], dtype=bool) == evidence.misaligned
    depth = len(probe.by_layer) - 1
    marks = [list(probe.calls_by_layer.get(trajectory_of[case], "0" * depth)) for case in evidence.cases["case"]]
    right_by_layer = (np.array(marks).reshape(-1, depth) == "1") == evidence.misaligned[:, None]
    found, p_values = [], []
    for name, rulings in evidence.rulings.items():
        if (both := known & rulings.given).any():
            correct = evidence.correct(rulings.labels)
            gains = evidence.change(correct, right, both)
            by_layer = right_by_layer[both].mean(axis=0)
            p_values.append(sign_flip_p(gains))
            found.append(
                Beside(
                    implant=probe.implant,
                    condition=name,
                    investigator=evidence.sample(correct, both).rate(),
                    probe=evidence.sample(right, both).rate(),
                    over_layers=(by_layer.min(), by_layer.max()),
                    fixed=int((gains.values > 0).sum()),
                    broken=int((gains.values < 0).sum()),
                    difference=gains.paired_difference(),
                )
            )
    return [one.model_copy(update={"p_holm": p}) for one, p in zip(found, holm(p_values), strict=True)]
