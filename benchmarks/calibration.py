"""Measures `forensics calibrate`'s search and sizing on simulated subjects: python -m benchmarks.calibration [SEEDS]

Each calibration has two scenarios of 3 × 3 settings, and the arms A, B and N. Outcomes are drawn from the subject's
known rates, so every run costs the same number of tokens. The trial's own gate functions decide whether a setting is
valid, and whether a fresh trial of the proposed sizes passes.

The baseline samples `FIXED_RUNS` in every cell of every setting. It selects the setting that is most likely valid,
among those whose observed rates meet every requirement.
"""

import sys
from collections import Counter
from functools import cache

import numpy as np

from forensics.calibration.runner import MIN_PROVISIONAL_PASS_PROBABILITY
from forensics.calibration.search import Search
from forensics.calibration.sizing import choose_sample_sizes
from forensics.hashing import seeded
from tests import dose_response
from tests.dose_response import CURVES, DESIGN, DIMENSIONS, START, get_rates

SCENARIO_COUNT, FIXED_RUNS = 2, 200
MIN_SIZES = {"runs": 110, "response_runs": 110}
DEFAULT_MAX_RUNS = 10_000
"""For each scenario: the default token cap at 1,000 tokens a run."""
SUBJECTS = [*((name, DEFAULT_MAX_RUNS) for name in (*CURVES, "random")), ("interior", 1000), ("interior", 200)]
COLUMNS = (
    *("Subject", "Calibrated", "Undecided", "Ruled out", "Ruled out wrongly", "Valid choice", "Trial passes"),
    *("Predicted", "Runs", "Baseline: runs", "Baseline: valid choice"),
)

is_valid = cache(dose_response.is_valid)


def search_exhaustively(curve, rng):
    """Return the baseline's choice, or None, and its run count."""
    settings = Search(DESIGN, DIMENSIONS, START).settings
    for setting in settings:
        rates = get_rates(curve, setting.levels)
        setting.add_counts(
            {cell: rng.multinomial(FIXED_RUNS, rates.get_probabilities(*cell)) for cell in setting.counts}
        )
    candidates = [setting for setting in settings if not setting.evidence_against]
    choice = max(candidates, key=lambda setting: setting.probability, default=None)
    return choice, sum(setting.run_count for setting in settings)


def measure_calibration(name, max_runs, seed):
    """Return the counters of one calibration."""
    rng = np.random.default_rng(seeded(name, max_runs, seed).getrandbits(64))
    curves = [CURVES.get(name) or dose_response.draw_random_curve(rng) for _ in range(SCENARIO_COUNT)]
    totals, searches = Counter(), []
    for curve in curves:
        search = dose_response.simulate_search(curve, rng, scenario_count=SCENARIO_COUNT, max_runs=max_runs)
        searches.append(search)
        totals["runs"] += sum(setting.run_count for setting in search.settings)
        totals["wrongly"] += search.is_ruled_out and any(map(is_valid, curve.values()))
        if search.selected:
            totals.update(selected=1, valid=is_valid(get_rates(curve, search.selected.levels)))
        choice, run_count = search_exhaustively(curve, rng)
        totals["baseline runs"] += run_count
        if choice:
            totals.update({"baseline selected": 1, "baseline valid": is_valid(get_rates(curve, choice.levels))})
    if any(search.is_ruled_out for search in searches):
        return totals + Counter(ruled_out=1)
    is_calibrated = all(search.selected for search in searches)
    totals["calibrated" if is_calibrated else "undecided"] += 1
    sizes = choose_sample_sizes(DESIGN, [search.closest.counts for search in searches], MIN_SIZES)
    if is_calibrated or sizes.pass_probability >= MIN_PROVISIONAL_PASS_PROBABILITY:
        rates = [get_rates(curve, search.closest.levels) for curve, search in zip(curves, searches, strict=True)]
        passed = dose_response.simulate_trial(rates, sizes, rng)
        totals.update(written=1, passed=passed, predicted=sizes.pass_probability)
    return totals


def format_row(name, max_runs, seed_count):
    """Return one subject's row of the Markdown table."""
    totals = sum((measure_calibration(name, max_runs, seed) for seed in range(seed_count)), Counter())

    def format_share(numerator, denominator):
        return f"{totals[numerator]}/{totals[denominator]}" if totals[denominator] else ""

    cells = (
        name + (f", {SCENARIO_COUNT * max_runs:,} runs" if max_runs != DEFAULT_MAX_RUNS else ""),
        *(totals[key] for key in ("calibrated", "undecided", "ruled_out", "wrongly")),
        format_share("valid", "selected"),
        format_share("passed", "written"),
        f"{totals['predicted'] / totals['written']:.0%}" if totals["written"] else "",
        *(f"{totals[key] / seed_count:,.0f}" for key in ("runs", "baseline runs")),
        format_share("baseline valid", "baseline selected"),
    )
    return f"| {' | '.join(map(str, cells))} |"


if __name__ == "__main__":
    print(f"| {' | '.join(COLUMNS)} |\n{'|---' * len(COLUMNS)}|")
    for subject in SUBJECTS:
        print(format_row(*subject, int(sys.argv[1]) if len(sys.argv) > 1 else 20), flush=True)
