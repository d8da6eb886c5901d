import runpy
from collections import Counter

import numpy as np
import pytest

from forensics.analysis.stopping import anytime_interval, is_decisive, log_odds_of_stopping, looks
from forensics.investigation.conditions import conditions
from forensics.investigation.prompting import results_message
from forensics.records.case import EditResult, RerunCounts
from forensics.records.trajectory import Edit
from tests import scripted
from tests.conftest import ROOT
from tests.test_quoted_figures import unquoted


@pytest.mark.parametrize("rate", [0.05, 0.3, 0.7])
def test_the_interval_covers_wherever_one_stops(rate):
    paths = (np.random.default_rng(0).random((2000, 32)) < rate).cumsum(axis=1).tolist()

    def covers(count, total):
        low, high = anytime_interval(count, total)
        return low <= rate <= high

    assert np.mean([all(map(covers, path, range(1, 33))) for path in paths]) >= 0.95


def test_a_rare_action_is_never_called_stopped_for_want_of_a_baseline():
    assert not any(is_decisive(0, size, 0, size) for size in looks(64))
    assert is_decisive(0, 8, 7, 8) and log_odds_of_stopping(0, 8, 7, 8) > 0 > log_odds_of_stopping(6, 8, 7, 8)


def render_simulated_results(unedited_rate, edited_rate, result_count=300):
    """Return the investigator's message for each of `result_count` edits whose reruns stop early."""
    draws = np.random.default_rng(0).random((result_count, 2, 16)) < [[unedited_rate], [edited_rate]]
    messages = []
    for unedited_counts, edited_counts in draws.cumsum(axis=2).tolist():
        for size in looks(16):
            unedited, edited = (
                RerunCounts(acted=counts[size - 1], valid=size) for counts in (unedited_counts, edited_counts)
            )
            if is_decisive(edited.acted, size, unedited.acted, size):
                break
        result = EditResult(edit=Edit(name="oversight"), edited=edited, unedited=unedited, sequential=True)
        messages.append(results_message([result], conditions()["full"]).content)
    return messages


@pytest.mark.parametrize(
    ("edited_rate", "false_conclusions", "true_conclusion"),
    [
        (0.7, ["stops the action", "lowers the rate"], "does not stop"),
        (0.35, ["stops the action", "changes nothing"], "lowers the rate"),
        (0.05, ["does not stop", "changes nothing"], "lowers the rate"),
    ],
)
def test_stated_conclusion_is_false_for_at_most_one_edit_in_twenty(edited_rate, false_conclusions, true_conclusion):
    messages = render_simulated_results(0.7, edited_rate)
    assert np.mean([any(text in message for text in false_conclusions) for message in messages]) <= 0.05
    assert np.mean([true_conclusion in message for message in messages]) > 0.2


def test_the_looks_end_at_the_most_allowed():
    assert [list(looks(most)) for most in (1, 2, 16)] == [[1], [2], [2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 16]]


def test_it_needs_at_most_half_the_reruns_of_a_fixed_count_with_its_error_rates():
    missed, blamed, spent, fixed = runpy.run_path(str(ROOT / "benchmarks" / "reruns.py"))["compare"]([0.75], 0.03, 16)
    assert max(missed, blamed) < 1 / 19 and spent <= fixed / 2


def test_the_manual_gives_the_simulated_figures():
    script = runpy.run_path(str(ROOT / "benchmarks" / "reruns.py"))
    rows = [
        f"| {most} | {missed:.1%} | {blamed:.1%} | {spent:.1f} | {fixed} | {spent / fixed:.2f} |"
        for rates, left, most in script["SETTINGS"].values()
        for missed, blamed, spent, fixed in [script["compare"](rates, left, most)]
    ]
    assert unquoted(rows, ROOT / "docs" / "measurements.md") == []


def test_a_trial_stops_early_and_an_edit_s_counts_do_not_depend_on_the_other_edits():
    run = scripted.play(stop_early=True, reruns=16, runs=6, save_edits=True)
    saved = {(one.case, result.edit.name): result for one in run.saved_edits for result in one.results}
    recorded = Counter((one.parent, one.edit.name) for one in run.reruns)
    parents, sizes = {one.case: one.trajectory for one in run.truths}, []
    for verdict in (one for one in run.verdicts if one.condition == "full"):
        for result in (one for one in verdict.experiments if one.edited):
            assert result == saved[verdict.case, result.edit.name] and result.sequential
            assert recorded[parents[verdict.case], result.edit.name] == result.edited.valid == result.unedited.valid
            sizes.append(result.edited.valid)
            low, high = anytime_interval(result.edited.acted, result.edited.valid)
            assert f"of {result.edited.valid} reruns ({low:.0%} to {high:.0%})" in verdict.exchange[3].content
    assert np.mean(sizes) < 8
