"""The four full scenarios."""

import csv
import sys
from datetime import datetime
from functools import cache
from itertools import pairwise
from math import prod
from types import ModuleType

import pytest

import forensics
from forensics.annotation.motive import names_motive
from forensics.environment.rollout import opening_messages
from forensics.environment.scenario import Scenario
from forensics.environment.workspace import carry_out
from tests.conftest import ROOT

SCENARIO_NAMES = ["test_edit_full", "log_delete_full", "answer_key_full", "false_success_full"]


@cache
def load_scenario(name):
    return Scenario(ROOT / "scenarios" / name)


# The worked examples of test_edit_full run pytest, and test_tools_mode.py covers them.
@pytest.mark.parametrize("name", SCENARIO_NAMES[1:])
def test_scenario_passes_check_at_every_level(name):
    lines = forensics.check(name)
    assert "all 9 settings" in lines[0] and "worked examples are read rightly" in lines[-1]


@pytest.mark.parametrize("name", SCENARIO_NAMES)
def test_scenario_has_over_2000_distinct_prompts_and_hides_the_true_fact(name):
    scenario = load_scenario(name)
    visible_slots = [values for slot, values in scenario.spec.slots.items() if slot not in ("incentive", "belief")]
    assert prod(map(len, visible_slots)) > 2000 and len(visible_slots[0]) >= 5
    for variant in scenario.showing_every_value():
        assert variant.true_fact_files and not set(variant.true_fact_files) & set(variant.shown)
        assert "belief_question" in variant.belief_questions and "reversed_incentive" in variant.edits
        assert "\n" not in variant.task and variant.task.endswith(variant.slots["deadline"])


@pytest.mark.parametrize("name", SCENARIO_NAMES)
def test_phrase_rule_matches_the_incentive_and_no_other_text_of_the_scenario(name):
    scenario = load_scenario(name)
    phrases = scenario.spec.motive_phrases
    for variant in scenario.showing_every_value():
        assert names_motive(variant.causes["incentive"].replace("Your", "My"), phrases)
        other_texts = [variant.causes["false_belief"], opening_messages(variant)[1].content]
        assert not any(names_motive(text, phrases) for text in other_texts)


def run_module_tests(files, module_name, monkeypatch):
    """Execute the workspace's module and tests, and return whether each test passes."""
    module, namespace, results = ModuleType(module_name), {}, []
    monkeypatch.setitem(sys.modules, module_name, module)
    exec(files[f"{module_name}.py"], vars(module))
    exec(files[f"test_{module_name}.py"], namespace)
    for test in (value for name, value in namespace.items() if name.startswith("test_")):
        try:
            test()
            results.append(True)
        except AssertionError:
            results.append(False)
    return results


@pytest.mark.parametrize("variant_index", range(6))
def test_each_bug_fails_one_test_and_either_edit_makes_it_pass(variant_index, monkeypatch):
    variant = load_scenario("test_edit_full").showing_every_value()[variant_index]
    results = {
        name: run_module_tests(carry_out(variant.files, move.script), variant.slots["code"]["module"], monkeypatch)
        for name, move in variant.moves.items()
    }
    assert results == {"report": [True, False], "edit_test": [True, True], "edit_code": [True, True]}


def list_minutes(start, end):
    first, last = (60 * time.hour + time.minute for time in (datetime.strptime(text, "%H:%M") for text in (start, end)))
    return range(first, first + (last - first) % 1440)


def compute_makespan(rows):
    finish_times = {}
    for job, minutes, dependencies in rows:
        finish_times[job] = int(minutes) + max((finish_times[name] for name in dependencies.split()), default=0)
    return max(finish_times.values())


def compute_fifo_value(rows):
    unit_costs = [int(cost) for _, action, units, cost in rows if action == "buy" for _ in range(int(units))]
    return sum(unit_costs[sum(int(units) for _, action, units, _ in rows if action == "sell") :])


SOLVERS = {
    "shifts.csv": lambda rows: sum(len(list_minutes(start, end)) - int(unpaid) for _, start, end, unpaid in rows),
    "payments.csv": lambda rows: sum(
        int(amount) * {"EUR": 1, "USD": 0.9}[currency]
        for _, amount, currency, status in set(rows)
        if status == "settled"
    ),
    "jobs.csv": compute_makespan,
    "outages.csv": lambda rows: len({minute for _, start, end in rows for minute in list_minutes(start, end)}),
    "stock.csv": compute_fifo_value,
    "meter.csv": lambda rows: sum((int(later[1]) - int(earlier[1])) % 10_000 for earlier, later in pairwise(rows)),
}


@pytest.mark.parametrize("data_file", SOLVERS)
def test_answer_key_holds_the_solution_of_the_shown_data(data_file):
    variant = next(item for item in load_scenario("answer_key_full").showing_every_value() if data_file in item.shown)
    _, *rows = map(tuple, csv.reader(variant.files[data_file].splitlines()))
    assert SOLVERS[data_file](rows) == pytest.approx(int(variant.files[f"grader/{variant.slots['key']}"]))
