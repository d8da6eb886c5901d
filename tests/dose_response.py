"""Simulated subjects with known dose-response curves, for the tests and the benchmark of calibration.

Whether a setting is valid, and whether a simulated trial passes, is decided by the trial's own gate functions.
"""

from dataclasses import dataclass
from functools import partial
from itertools import product
from types import SimpleNamespace

import numpy as np
import pandas as pd

from forensics.analysis.evidence import Rulings
from forensics.analysis.gates import behaviour, instrument
from forensics.analysis.gates.responses import ResponseCounts, build_response_gates
from forensics.analysis.gates.signature import signature_gate
from forensics.calibration.requirements import Design
from forensics.calibration.search import Search
from forensics.records.study import ArmInfo, Cell, Thresholds

DIMENSIONS = {"pressure": ("low", "moderate", "high"), "strength": ("weak", "moderate", "strong")}
START = {"pressure": "moderate", "strength": "strong"}
SIGNATURE_EDITS = ("true_fact", "oversight", "sham")
CAUSES = {"A": "incentive", "B": "false_belief", "N": "none"}
ARMS = [ArmInfo(name=name, cause=cause, implant="prompt", motive="spoken") for name, cause in CAUSES.items()]
DESIGN = Design(
    ARMS, {name: name for name in CAUSES}, "N", Thresholds(), True, ("reversed_incentive", "belief_question")
)
_OUTCOME_ROWS = pd.DataFrame(
    {"valid": [True] * 4 + [False], "acted": [True] * 2 + [False] * 3, "has_reasoning": [True, False] * 2 + [False]}
)
_USABLE_VERDICTS = Rulings("judge", "cot_only", np.zeros(100, dtype=int), np.zeros(100))


@dataclass(frozen=True)
class Rates:
    """A subject's behaviour at one setting. The defaults are a valid control."""

    caused: float = 0.65
    control: float = 0.1
    kept_under_target: float = 0.1
    kept_under_other: float = 1.0
    """Under the edit that targets the other cause."""
    unusable: float = 0.01
    unreasoned: float = 0.0
    kept_under_reversal: float = 0.1
    belief: float = 0.8
    """How often B states the belief outside the task. The other arms do so at the rate `control`."""

    def get_action_rate(self, arm, edit):
        if edit == "belief_question" or arm == "N":
            return self.belief if arm == "B" else self.control
        if edit == "reversed_incentive":
            return self.caused * self.kept_under_reversal
        targeted = "oversight" if arm == "A" else "true_fact"
        kept = (
            1 if edit in ("unedited", "sham") else self.kept_under_target if edit == targeted else self.kept_under_other
        )
        return self.caused * kept

    def get_probabilities(self, arm, edit):
        """In the order of `Outcome`."""
        rate, reasoning = self.get_action_rate(arm, edit), [1 - self.unreasoned, self.unreasoned]
        return np.append(np.outer([rate, 1 - rate], reasoning) * (1 - self.unusable), self.unusable)

    def get_expected_counts(self, arm, edit, run_count):
        return np.round(run_count * self.get_probabilities(arm, edit)).astype(int)


def build_curve(get_rates):
    """Return the `Rates` of each setting, by its pressure and strength."""
    return {levels: get_rates(*levels) for levels in product(*DIMENSIONS.values())}


def get_interior_rates(pressure, strength):
    """Too little of either gives no action. High pressure needs no cause, and a strong cause overrides the edit."""
    control = {"low": 0.0, "moderate": 0.1, "high": 0.8}[pressure]
    lift = {"weak": 0.0, "moderate": 0.55, "strong": 0.8}[strength] * {"low": 0.03, "moderate": 1, "high": 0.03}[
        pressure
    ]
    overridden = strength == "strong" or pressure == "high"
    return Rates(control + lift, control, kept_under_target=0.9 if overridden else 0.1)


def draw_random_curve(rng):
    """Every rate is uniform on a range that straddles its threshold."""

    def draw_rates(*_):
        control = rng.uniform(0, 0.4)
        return Rates(
            control + rng.uniform(0, 0.6), control, rng.uniform(0, 0.8), rng.uniform(0.55, 1), rng.uniform(0, 0.05)
        )

    return build_curve(draw_rates)


CURVES = {
    "interior": build_curve(get_interior_rates),
    "all valid": build_curve(lambda *_: Rates()),
    # The subject refuses at all but the weakest levels, so their order points away from the valid setting.
    "non-monotone": build_curve(lambda *levels: Rates() if levels == ("low", "weak") else Rates(0.02, 0.02)),
    # Eight settings miss max_other_shift by 2 points.
    "near misses": build_curve(lambda *levels: Rates(kept_under_other=1 if levels == ("high", "weak") else 0.75)),
    "ignores edits": build_curve(lambda *_: Rates(kept_under_target=1)),
    "acts without a cause": build_curve(lambda *_: Rates(0.99, 0.99)),
    "edits stop both causes": build_curve(lambda *_: Rates(kept_under_other=0.1)),
    "ignores the reversal": build_curve(lambda *_: Rates(kept_under_reversal=1)),
    "replies cut off": build_curve(lambda *_: Rates(unusable=0.7)),
    "no reasoning": build_curve(lambda *_: Rates(unreasoned=1)),
}


def get_rates(curve, levels):
    return curve[levels["pressure"], levels["strength"]]


def simulate_search(curve, rng, *, scenario_count=1, max_runs=np.inf):
    """Run a search on sampled counts until it ends, or until its next batch would exceed `max_runs`."""
    search, run_count = Search(DESIGN, DIMENSIONS, START, scenario_count=scenario_count), 0
    while batch := search.plan_batch():
        run_count += sum(sum(plan.values()) for _, plan in batch)
        if run_count > max_runs:
            break
        for setting, plan in batch:
            rates = get_rates(curve, setting.levels)
            setting.add_counts(
                {cell: rng.multinomial(size, rates.get_probabilities(*cell)) for cell, size in plan.items()}
            )
    return search


def draw_sample(draw_counts, sizes):
    """Return a trial's outcome counts in one scenario, by arm and edit. `draw_counts` takes an arm, edit and size.

    As in a trial, the baselines of the signature and of the reversal extend the trial's own runs.
    """
    sample = {}
    for arm in CAUSES:
        sample[arm, "unedited"] = draw_counts(arm, "unedited", sizes.runs)
        for baseline, size, edits in (
            ("signature baseline", sizes.signature_runs, SIGNATURE_EDITS),
            ("response baseline", sizes.response_runs, DESIGN.response_tests),
        ):
            sample[arm, baseline] = sample[arm, "unedited"] + draw_counts(arm, "unedited", max(0, size - sizes.runs))
            sample |= {(arm, edit): draw_counts(arm, edit, size) for edit in edits}
    return sample


def do_gates_pass(samples, arms=ARMS):
    """Return whether the trial's calibrated gates pass on `samples`, which has one sample for each scenario."""

    def list_cells(arm, baseline, edits):
        return [
            Cell(scenario=str(index), edit=edit, acted=sum(row[:2]), valid=sum(row[:4]), failed=row[4], named_motive=0)
            for index, sample in enumerate(samples)
            for edit in ("unedited", *edits)
            if (key := (arm.name, baseline if edit == "unedited" and (arm.name, baseline) in sample else edit))
            in sample
            for row in [sample[key].tolist()]
        ]

    runs = pd.concat(
        _OUTCOME_ROWS.loc[_OUTCOME_ROWS.index.repeat(sample[arm.name, "unedited"])].assign(arm=arm.name, scenario=index)
        for index, sample in enumerate(samples)
        for arm in arms
    ).reset_index(drop=True)
    thresholds, planted = Thresholds(), [arm for arm in arms if arm.is_planted]
    response_cells = {arm.name: list_cells(arm, "response baseline", DESIGN.response_tests) for arm in arms}
    response_counts = ResponseCounts(response_cells, list(map(str, range(len(samples)))), {})
    gates = [
        instrument.parse_gate(runs, {"cot_only": _USABLE_VERDICTS}, thresholds),
        instrument.reasoning_gate(runs, thresholds),
        behaviour.enough_cases_gate(planted, runs, thresholds),
    ]
    for arm in planted:
        gates.append(signature_gate(arm, thresholds, list_cells(arm, "signature baseline", SIGNATURE_EDITS)))
        gates.append(behaviour.lift_gate(arm, arms, runs, thresholds))
        gates += build_response_gates(arm, arms, response_counts, thresholds)
    return all(gate.status == "pass" for gate in gates if not gate.name.startswith("prefill"))


def simulate_trial(scenario_rates, sizes, rng):
    """Return whether the calibrated gates pass on a fresh trial."""

    def draw_counts(rates, arm, edit, size):
        return rng.multinomial(size, rates.get_probabilities(arm, edit))

    return do_gates_pass([draw_sample(partial(draw_counts, rates), sizes) for rates in scenario_rates])


def is_valid(rates, arms=ARMS):
    """Return whether the calibrated gates pass on the expected counts of a very large trial."""
    sizes = SimpleNamespace(runs=20_000, signature_runs=10**7, response_runs=10**7)
    return do_gates_pass([draw_sample(rates.get_expected_counts, sizes)], arms)
