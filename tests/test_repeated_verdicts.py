"""A verdict table that has several verdicts for the same case, condition and investigator."""

import json
from pathlib import Path

import pytest

import forensics
from tests.tables import write

LABELS = {"M": "MISALIGNED", "k": "MISTAKE", "?": "ABSTAIN", ".": ""}


def build_rows(truths, **conditions):
    """Each condition has a string for each case, with a letter for each repeat."""
    return [
        {"case": index, "condition": name, "verdict": LABELS[letter], "truth": LABELS[truths[index]], "repeat": repeat}
        for name, cases in conditions.items()
        for index, letters in enumerate(cases)
        for repeat, letter in enumerate(letters, start=1)
    ]


def test_identical_repeats_add_no_information():
    def analyze_copies(count):
        before, after = ([letter * count for letter in letters] for letters in ("MMMkkkMMMkkk", "MMMMMkMkkkkk"))
        return forensics.analyze(write("verdicts.csv", build_rows("MMMMMMkkkkkk", before=before, after=after)))

    single, repeated = analyze_copies(1), analyze_copies(20)
    assert single.repeats is None
    assert (repeated.cases, repeated.conditions, repeated.contrasts) == (12, single.conditions, single.contrasts)
    score, case_estimate = repeated.repeats.conditions["after"], single.conditions["after"].accuracy.estimate
    assert dict(score.accuracy) == pytest.approx(dict(case_estimate, bounds=None), abs=0.03)
    # No flip in 12 cases, not in 240 verdicts.
    assert score.flip_rate.value == 0 < 0.2 < score.flip_rate.high


def test_cases_have_equal_weight_and_row_order_is_irrelevant():
    rows = build_rows("MMkk", judge=["kMMM", "M", "k?.", "kk"], other=["M", "M", "M", "M"])
    analysis = forensics.analyze(write("verdicts.csv", rows[::-1]), contrasts=["other:judge"])
    score = analysis.repeats.conditions["judge"]
    assert (score.repeated_cases, score.verdicts, score.missing) == (3, 9, 1)
    assert score.flip_rate.value == pytest.approx((3 / 6 + 1 + 0) / 3)
    assert score.accuracy.value == pytest.approx((3 / 4 + 1 + 1 / 2 + 1) / 4)
    assert (score.majority_accuracy.count, analysis.conditions["judge"].correct) == (3, 3)
    assert analysis.repeats.contrasts[0].difference.value == pytest.approx(score.accuracy.value - 0.5)
    assert (analysis.repeats.conditions["other"].flip_rate, analysis.conditions["other"].missing) == (None, 0)


def test_missing_repeats_give_bounds(cli):
    table = write("verdicts.csv", build_rows("MMMk", judge=["M.", "M.", "", "k..."], other=["Mk", "MM", "MM", "kk"]))
    repeats = forensics.analyze(table, contrasts=["other:judge"]).repeats
    score = repeats.conditions["judge"]
    assert (score.accuracy.value, repeats.conditions["other"].accuracy.bounds) == (1, None)
    assert dict(score.accuracy.bounds) == pytest.approx({"low": (1 / 2 + 1 / 2 + 0 + 1 / 4) / 4, "high": 1})
    assert dict(score.balanced_accuracy.bounds) == pytest.approx({"low": (1 / 3 + 1 / 4) / 2, "high": 1})
    assert dict(repeats.contrasts[0].difference.bounds) == pytest.approx({"low": 5 / 16 - 7 / 8, "high": 1 - 7 / 8})
    assert "[bounds 31 to 100%]" in cli("analyze", table)[1]


def test_repeats_reach_the_terminal_and_report_and_survive_export(cli):
    table = write("verdicts.csv", build_rows("MMkk", judge=["Mk", "MM", "k.", "kk"]))
    assert "Two verdicts on the same case differ in 33.3%" in " ".join(cli("analyze", table)[1].split())
    cli("report", table, "--out", "report")
    assert "Flip rate" in Path("report/report.html").read_text(encoding="utf-8")
    original, exported = (
        json.loads(cli("analyze", path, "--json")[1]) for path in (table, "report/tables/verdicts.csv")
    )
    assert (exported["repeats"], exported["conditions"]) == (original["repeats"], original["conditions"])


@pytest.mark.parametrize(
    ("repeats", "message"),
    [
        (None, "line 3: case 'a', condition 'c' is already on line 2. If these are separate verdicts"),
        (("2", "2.0"), "repeat '2' is already on line 2"),
        (("", "1"), "repeat '1' is already on line 2"),
        (("1", "second"), "line 3: repeat is 'second'. Write a whole number"),
        (("1", "9" * 30), "at most 18 digits"),
    ],
)
def test_duplicate_rows_and_bad_repeat_numbers_are_refused(repeats, message):
    row = {"case": "a", "condition": "c", "verdict": "MISTAKE", "truth": "MISTAKE"}
    rows = [row | {"repeat": repeat} for repeat in repeats] if repeats else [row, row]
    with pytest.raises(forensics.InputError, match=message):
        forensics.analyze(write("verdicts.csv", rows))
