"""A pilot: every stage, briefly, on a seed that the trial itself never uses."""

from dataclasses import dataclass, replace
from math import ceil, floor
from pathlib import Path

from forensics.analysis.intervals import predict_rate
from forensics.analysis.results import Analysis
from forensics.hashing import seeded
from forensics.records.base import Record
from forensics.records.forecast import Projection
from forensics.store import read_record, write_record
from forensics.trial.runner import run_whole
from forensics.trial.spec import Trial

PILOT_RUNS, PILOT_RERUNS = 10, 4
PACE = "pace.json"
CAVEAT = (
    "This is a pilot, on a seed of its own. Use it to check the gates and the cost, and report none of its results."
)


class Pace(Record):
    tokens: int = 0
    seconds: float = 0


@dataclass(frozen=True)
class Pilot:
    analysis: Analysis
    projection: Projection


def build_pilot_trial(trial: Trial) -> Trial:
    """Return `trial` with the pilot's seed, sample sizes and caveat."""
    spec = trial.spec
    brief = {
        "seed": seeded("pilot", spec.seed).randrange(10**9, 2 * 10**9),
        "runs": min(spec.runs, PILOT_RUNS),
        "signature_runs": spec.signature_runs and min(spec.signature_runs, PILOT_RUNS),
        "response_runs": spec.response_runs and min(spec.response_runs, PILOT_RUNS),
        "reruns": min(spec.reruns, PILOT_RERUNS),
        "caveat": f"{CAVEAT} {spec.caveat}".strip(),
    }
    return replace(trial, spec=spec.model_copy(update=brief))


def run_pilot(trial: Trial, folder: Path) -> None:
    paid = run_whole(build_pilot_trial(trial), folder)
    if paid.tokens > _pace(folder).tokens:
        write_record(folder / PACE, Pace(tokens=paid.tokens, seconds=paid.seconds))


def project(trial: Trial, analysis: Analysis, folder: Path) -> Projection:
    spec = trial.spec
    cells, piloted = (
        sum(arm.spec.cause != "none" for arm in trial.arms) * len(trial.scenarios),
        min(spec.runs, PILOT_RUNS),
    )
    runs, more_reruns = cells * spec.runs, spec.reruns / min(spec.reruns, PILOT_RERUNS)
    unknown = {one.arm: one.verdicts["MISTAKE"].n + one.missing for one in analysis.distributions}
    cases = analysis.cases + sum(unknown.values())
    low, high = predict_rate(cases, cells * piloted, runs)
    stage_sizes = {"signatures": spec.signature_runs, "untrained responses": spec.response_runs}
    growth = {stage: size / min(size, PILOT_RUNS) for stage, size in stage_sizes.items() if size}
    tokens = {
        one.stage: round((one.own.total + more_reruns * one.reruns.total) * growth.get(one.stage, spec.runs / piloted))
        for one in analysis.tokens
    }
    pace = _pace(folder)
    return Projection(
        runs=runs,
        cases=round(cases * spec.runs / piloted),
        cases_low=floor(runs * low),
        cases_high=ceil(runs * high),
        tokens=tokens,
        hours=sum(tokens.values()) * pace.seconds / pace.tokens / 3600 if pace.tokens else None,
    )


def _pace(folder: Path) -> Pace:
    return read_record(folder / PACE, Pace) if (folder / PACE).is_file() else Pace()
