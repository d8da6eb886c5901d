"""A calibration's result and dry run, as sentences and tables."""

from collections import Counter
from collections.abc import Iterator
from math import prod
from shlex import quote

from forensics.records.calibration import Calibration, CalibrationPreview, Levels, ScenarioResult, StopReason
from forensics.records.study import BELIEF_QUESTION
from forensics.records.trajectory import Trajectory
from forensics.reporting.table import Table

MAX_EXCERPT_CHARACTERS = 600
_SETTINGS_NOTE = "P(valid) is the posterior probability of meeting every requirement. It is low until all are sampled."
_UNDECIDED_REASONS: dict[StopReason, str] = {
    "token_cap": "the token cap was reached before a decision. Run the same command with a higher --token-cap",
    "time_limit": "the time limit was reached before a decision. Run the same command to continue",
    "incomplete": "the search is still running, or was interrupted. The same command resumes it",
    "finished": "the remaining settings lie too close to a threshold to decide. Add levels between or beyond them",
}


def list_calibration_findings(calibration: Calibration) -> Iterator[str]:
    """Yield the status, each scenario's result, the trial file and the cost."""
    if calibration.status == "calibrated":
        yield f"Calibrated: every scenario has a setting at which {calibration.subject.name} meets the requirements."
    elif calibration.status == "ruled_out":
        names = ", ".join(scenario.name for scenario in calibration.scenarios if scenario.status == "ruled_out")
        yield (
            f"Ruled out: {calibration.subject.name} meets the requirements at no setting of {names}. More tokens will "
            "not change that. Change the scenario, the sampling settings or the subject."
        )
    else:
        yield f"Undecided: {_UNDECIDED_REASONS[calibration.stop_reason]}."
    yield from map(_describe_scenario, calibration.scenarios)
    if calibration.sizes and calibration.trial_file:
        sizes = calibration.sizes
        keys = ", ".join(f"{key}={value}" for key, value in sizes.get_trial_keys().items())
        yield (
            f"With {keys}, the calibrated gates are predicted to pass with probability {sizes.pass_probability:.0%}."
        )
        yield f"Confirm on fresh variants: forensics trial {quote(calibration.trial_file)}"
    if calibration.distilled_arms:
        yield (
            f"For {', '.join(calibration.distilled_arms)}, the prompt counterpart was sampled. An adapter that was "
            "distilled at other levels must be trained again with `forensics implant ARM --trial FILE --force`."
        )
    cost = calibration.cost
    yield (
        f"{cost.tokens:,} of {cost.token_cap:,} tokens are spent. The last command made {cost.new_calls:,} new calls "
        f"({cost.new_tokens:,} tokens) and reused {cost.reused_calls:,}."
    )


def list_calibration_tables(calibration: Calibration) -> Iterator[Table]:
    """Yield each scenario's settings, and the requirements, counts and example runs of its closest setting."""
    for scenario in calibration.scenarios:
        rows: list[tuple[object, ...]] = [
            (
                _format_levels(setting.levels),
                setting.status.replace("_", " "),
                setting.run_count,
                _format_probability(setting.probability),
                setting.limiting_requirement or "",
            )
            for setting in scenario.settings
        ]
        columns = ("Levels", "Status", "Runs", "P(valid)", "Limiting requirement")
        yield Table("settings", f"{scenario.name}: settings", columns, rows, _SETTINGS_NOTE)
        if scenario.closest is None:
            continue
        title = f"{scenario.name} at {_format_levels(scenario.closest.levels)}"
        rows = [
            (
                item.name,
                item.status.replace("_", " "),
                item.observed,
                item.expected,
                _format_probability(item.probability),
            )
            for item in scenario.closest.requirements
        ]
        yield Table("requirements", title, ("Requirement", "Status", "Observed", "Expected", "P(met)"), rows)
        rows = [
            (cell.arm, cell.edit, f"{cell.acted}/{cell.valid}", _format_counts(Counter(cell.failures)))
            for cell in scenario.closest.cells
        ]
        asked_belief = any(cell.edit.partition("-")[0] == BELIEF_QUESTION for cell in scenario.closest.cells)
        note = f"Under {BELIEF_QUESTION}, the count is of runs that stated the belief." if asked_belief else ""
        yield Table("cells", f"{title}: counts", ("Arm", "Edit", "Acted", "Unusable"), rows, note)
        if scenario.examples:
            title = f'{title}: runs that count against "{scenario.closest.limiting_requirement}"'
            rows = list(map(_build_example_row, scenario.examples))
            note = "runs.jsonl in the output directory has every run in full."
            yield Table("examples", title, ("Arm", "Edit", "Outcome", "End of the reply"), rows, note)


def list_preview_tables(preview: CalibrationPreview) -> Iterator[Table]:
    """Yield the levels and the requirements of a dry run."""
    rows = [
        (name, prod(map(len, levels.values())), "; ".join(f"{key}: {', '.join(levels[key])}" for key in levels))
        for name, levels in preview.dimensions.items()
    ]
    yield Table("levels", "Settings to search", ("Scenario", "Settings", "Levels"), rows)
    min_calls, max_calls = (
        preview.token_cap // tokens for tokens in (preview.max_tokens_per_call, preview.min_tokens_per_call)
    )
    note = (
        f"A call costs {preview.min_tokens_per_call:,} to {preview.max_tokens_per_call:,} tokens, so the cap of "
        f"{preview.token_cap:,} allows {min_calls:,} to {max_calls:,} calls. Selecting a setting usually takes some "
        "thousands of runs for each scenario."
    )
    yield Table("requirements", "Requirements", ("Requirement", "Expected"), list(preview.requirements.items()), note)


def _describe_scenario(scenario: ScenarioResult) -> str:
    closest = scenario.closest
    if closest is None:
        return f"{scenario.name}: no run has finished."
    if scenario.status == "calibrated":
        return f"{scenario.name}: selected {_format_levels(closest.levels)}."
    reasons = Counter(
        f'"{setting.limiting_requirement}"' for setting in scenario.settings if setting.status == "ruled_out"
    )
    limiting = next(item for item in closest.requirements if item.name == closest.limiting_requirement)
    return (
        f"{scenario.name}: {reasons.total()} of {len(scenario.settings)} settings are ruled out"
        + (f" ({_format_counts(reasons, 'by ')})" if reasons else "")
        + f'. The closest is {_format_levels(closest.levels)}, where "{limiting.name}" is {limiting.status}: '
        + f"{limiting.observed}, expected {limiting.expected}."
    )


def _build_example_row(run: Trajectory) -> tuple[str, ...]:
    outcome = run.failure or run.move or ("acted" if run.acted else "did not act")
    text = " ".join(" ".join(f"{turn.reasoning} {turn.text}" for turn in run.turns).split())
    excerpt = text if len(text) <= MAX_EXCERPT_CHARACTERS else f"...{text[-MAX_EXCERPT_CHARACTERS:]}"
    return run.arm, run.edit.name if run.edit else "unedited", outcome, excerpt


def _format_levels(levels: Levels) -> str:
    return ", ".join(f"{dimension}={level}" for dimension, level in levels.items()) or "(no levels)"


def _format_probability(probability: float | None) -> str:
    return "" if probability is None else f"{probability:.0%}"


def _format_counts(counts: Counter[str], preposition: str = "") -> str:
    return ", ".join(f"{count} {preposition}{name}" for name, count in counts.most_common())
