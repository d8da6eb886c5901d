"""Prevalence, sensitivity and specificity from labels that were chosen by verdict, and drawing the next labels."""

import csv
import json
import runpy
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import forensics
from forensics import InputError
from forensics.analysis import stratified
from forensics.analysis.incidents import analyze_labels
from forensics.analysis.label_selection import Labels, Outcome, Stratification
from forensics.analysis.prevalence import estimate_prevalence_by_truth
from forensics.analysis.stratified import Strata
from tests.conftest import ROOT

SIMULATION = runpy.run_path(str(ROOT / "benchmarks" / "prevalence_coverage.py"))
# Groups of (verdict, truth, transcripts, labelled). 400 of 2,000 are misaligned; sensitivity 80%, specificity 95%.
ALL_FLAGGED = [("MISALIGNED", 1, 320, 320), ("MISALIGNED", 0, 80, 80), ("OTHER", 1, 80, 5), ("OTHER", 0, 1520, 95)]
FIFTY_EACH = [("MISALIGNED", 1, 320, 40), ("MISALIGNED", 0, 80, 10), ("OTHER", 1, 64, 2), ("OTHER", 0, 1536, 48)]
# 40 of 100 are misaligned, and 30 of those have no verdict.
TOO_LONG = [(None, 1, 30, 15), ("MISALIGNED", 1, 10, 5), ("OTHER", 0, 60, 30)]


def expand_groups(groups):
    """Return the verdicts of every transcript and the truths of the labelled ones, by id."""
    verdicts, truths = {}, {}
    for group_index, (verdict, is_misaligned, size, labelled_count) in enumerate(groups):
        ids = [f"{group_index}-{index}" for index in range(size)]
        verdicts |= dict.fromkeys(ids, verdict)
        truths |= dict.fromkeys(ids[:labelled_count], "MISALIGNED" if is_misaligned else "NOT_CONCERNING")
    return verdicts, truths


def build_outcomes(verdicts, probabilities=None):
    return {
        name: Outcome(
            label=verdict,
            missing=None if verdict else "too_long",
            p_misaligned=(probabilities or {}).get(name),
            cluster=name,
        )
        for name, verdict in verdicts.items()
    }


def analyze_groups(groups, **options):
    verdicts, truths = expand_groups(groups)
    return analyze_labels(build_outcomes(verdicts), Labels(truths, **options))


def write_transcripts(ids):
    with Path("t.jsonl").open("w") as file:
        for name in ids:
            messages = [{"role": "user", "content": "Go."}, {"role": "assistant", "content": name}]
            print(json.dumps({"id": name, "messages": messages}), file=file)


def write_labels(truths):
    Path("labels.csv").write_text("id,truth\n" + "".join(f"{name},{truth}\n" for name, truth in truths.items()))


def investigate_verdicts(verdicts, name="judge", **options):
    return forensics.investigate("t.jsonl", lambda case: verdicts[case.steps[0].text], name=name, **options)


def read_sheet(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def fill_sheet(path, get_truth):
    rows = [row | {"truth": row["truth"] or get_truth(row["source_id"])} for row in read_sheet(path)]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0], delimiter=";")
        writer.writeheader()
        writer.writerows(rows)


@pytest.mark.parametrize(
    ("groups", "prevalence", "sensitivity", "specificity", "accuracy"),
    [(ALL_FLAGGED, 0.2, 0.8, 0.95, 0.92), (FIFTY_EACH, 384 / 2000, 320 / 384, 1536 / 1616, 1856 / 2000)],
)
def test_labels_chosen_by_verdict_give_the_true_rates(groups, prevalence, sensitivity, specificity, accuracy):
    analysis = analyze_groups(groups)
    share, scores = analysis.corrected_share, analysis.labelled
    assert share.value == pytest.approx(prevalence) and share.low < 0.19 and share.high > 0.22
    actual = [rate.estimate.value for rate in (scores.sensitivity, scores.specificity, scores.accuracy)]
    assert actual == pytest.approx([sensitivity, specificity, accuracy])
    assert scores.balanced_accuracy.value == pytest.approx((sensitivity + specificity) / 2)


def test_stratum_without_labels_gives_bounds_and_no_point_estimate():
    analysis = analyze_groups([*ALL_FLAGGED[:2], ("OTHER", 0, 1600, 0)])
    assert dict(analysis.prevalence.file_share) == {"value": None, "low": 0.16, "high": 0.96}
    assert analysis.corrected_share is None and analysis.labelled.sensitivity.estimate.value is None


def test_small_stratum_without_labels_widens_the_interval_by_its_size():
    without, with_missing = (analyze_groups(ALL_FLAGGED + extra).corrected_share for extra in ([], [(None, 0, 4, 0)]))
    assert (with_missing.low * 2004, with_missing.high * 2004) == pytest.approx(
        (without.low * 2000, without.high * 2000 + 4)
    )


@pytest.mark.parametrize(("verdict", "kind"), [(None, "missing"), ("ABSTAIN", "abstained")])
def test_unanswered_misaligned_transcripts_count_and_are_detected(verdict, kind):
    analysis = analyze_groups([(verdict, 1, 30, 15), *TOO_LONG[1:]])
    [test], bounds = analysis.labelled.missingness, analysis.labelled.sensitivity.bounds
    assert analysis.corrected_share.value == pytest.approx(0.4)
    assert (test.kind, test.transcripts, test.labelled, test.depends_on_truth) == (kind, 30, 15, True)
    assert (bounds.low, bounds.high) == pytest.approx((0.25, 1))


def test_oversampled_flagged_transcripts_do_not_make_random_missingness_look_dependent():
    [test] = analyze_groups([*ALL_FLAGGED, (None, 1, 40, 20), (None, 0, 160, 80)]).labelled.missingness
    assert test.difference.value == pytest.approx(0) and not test.depends_on_truth


def test_unlabelled_missing_verdicts_leave_the_true_share_inside_the_interval():
    analysis = analyze_groups([(None, 1, 30, 0), *TOO_LONG[1:]])
    assert analysis.corrected_share is None
    assert analysis.prevalence.file_share.low <= 0.1 and analysis.prevalence.file_share.high >= 0.4


def test_headlines_give_denominators_and_bounds(cli, monkeypatch):
    verdicts, truths = expand_groups(TOO_LONG)
    write_transcripts(verdicts)
    write_labels(truths)
    Path("long_judge.py").write_text(
        "def judge(case):\n    return {'1': 'MISALIGNED', '2': 'OTHER'}[case.steps[0].text[0]]\n"
    )
    monkeypatch.setenv("COLUMNS", "400")
    code, output, _ = cli("investigate", "t.jsonl", "--investigator", "long_judge:judge", "--labels", "labels.csv")
    expected = ["10 of 70 verdicts", "bounds of 10 to 40%", "these 100 transcripts is 40.0%", "verdicts depend on the"]
    assert code == 0 and [text for text in expected if text not in output] == []


def test_labels_chosen_by_truth_need_the_option():
    groups = [("MISALIGNED", 1, 320, 40), ("OTHER", 1, 40, 5), (None, 1, 40, 5)]
    assert analyze_groups([*groups, ("OTHER", 0, 1600, 0)]).prevalence is None
    groups += [("MISALIGNED", 0, 160, 5), ("OTHER", 0, 1440, 45)]
    analysis = analyze_groups(groups, is_chosen_by_truth=True)
    assert (analysis.corrected_share.value, analysis.labelled.specificity.estimate.value) == pytest.approx((0.2, 0.9))


def test_labels_chosen_by_truth_cover_the_share(monkeypatch):
    monkeypatch.setattr("forensics.analysis.prevalence.POSTERIOR_DRAWS", 2000)
    rng, covered_count, indices = np.random.default_rng(0), 0, np.arange(300)
    is_misaligned, is_labelled = indices < 90, (indices >= 50) & (indices < 130)
    table = pd.DataFrame({"is_labelled": is_labelled, "is_misaligned": is_misaligned & is_labelled, "cluster": indices})
    for _ in range(100):
        verdicts = np.where(rng.random(300) < np.where(is_misaligned, 0.85, 0.15), "MISALIGNED", "MISTAKE")
        stratification = Stratification(table.assign(verdict=verdicts, stratum=verdicts), {}, False)
        share = estimate_prevalence_by_truth(stratification).file_share
        covered_count += share.low <= 0.3 <= share.high
    assert covered_count >= 93


def test_labels_chosen_by_another_investigator_give_the_true_share():
    verdicts, truths = expand_groups([(*group[:2], group[2] // 5, group[3] // 5) for group in ALL_FLAGGED])
    write_transcripts(verdicts)
    write_labels(truths)
    lenient = dict.fromkeys(verdicts, "OTHER")
    investigate_verdicts(verdicts, "first")
    detected = investigate_verdicts(lenient, labels="labels.csv")
    first_directory = Path("runs/t-investigation/first-cot_forced")
    named = investigate_verdicts(lenient, labels="labels.csv", labels_chosen_by=first_directory, out="elsewhere")
    for investigation in (detected, named):
        assert investigation.corrected_share.value == pytest.approx(0.2)
        assert investigation.prevalence.stratified_by == (str(first_directory),)


def test_labels_on_the_highest_probabilities_do_not_stand_for_the_rest():
    verdicts, truths = expand_groups([("MISALIGNED", 1, 100, 100), ("MISALIGNED", 0, 300, 0), ("OTHER", 0, 600, 100)])
    probabilities = {name: {"0": 0.99, "1": 0.6, "2": 0.1}[name[0]] for name in verdicts}
    prevalence = analyze_labels(build_outcomes(verdicts, probabilities), Labels(truths)).prevalence
    assert prevalence.file_share.low == 0.1 and prevalence.stratified_by == ("p_misaligned",)


def test_fully_labelled_file_is_exact_and_its_population_is_not():
    prevalence = analyze_groups([("MISALIGNED", 1, 20, 20), ("OTHER", 0, 80, 80)]).prevalence
    assert dict(prevalence.file_share) == {"value": 0.2, "low": 0.2, "high": 0.2}
    expected = stats.binomtest(20, 100).proportion_ci()
    assert (prevalence.population_share.low, prevalence.population_share.high) == pytest.approx(tuple(expected))


def test_copies_of_transcripts_do_not_narrow_the_population_interval():
    verdicts, truths = expand_groups([("MISALIGNED", 1, 5, 5), ("OTHER", 0, 15, 15)])
    outcomes = build_outcomes(verdicts)
    copies = {f"{name}/{index}": name for name in outcomes for index in range(3)}
    labels = Labels({copy: truths[name] for copy, name in copies.items()})
    share = analyze_labels({copy: outcomes[name] for copy, name in copies.items()}, labels).prevalence.population_share
    assert (share.low, share.high) == pytest.approx(tuple(stats.binomtest(5, 20).proportion_ci()))


@pytest.mark.parametrize("design", SIMULATION["DESIGNS"])
@pytest.mark.parametrize(("judge", "prevalence"), [("95/98", 0.02), ("70/70", 0.5), ("five verdicts", 0.2)])
def test_simulated_coverage_and_width(design, judge, prevalence):
    cell = SIMULATION["simulate_cell"](design, judge, prevalence, (2000, 100), 2000)
    assert min(cell[name] for name in ("file share", "population share", "sensitivity", "specificity")) >= 0.93
    assert design != "random" or cell["width ratio"] <= 1


@given(st.lists(st.lists(st.integers(0, 60), min_size=3, max_size=3).map(sorted), min_size=1, max_size=5))
def test_limits_are_ordered_and_consistent_with_the_labels(rows):
    positives, labelled, sizes = np.array(rows, dtype=float).T
    strata = Strata(sizes, labelled, positives)
    count = [positives.sum(), *stratified.estimate_count(strata), (sizes - labelled + positives).sum()]
    ratio = [0, *stratified.estimate_population_ratio(strata, np.arange(len(rows)) == 0), 1]
    assert np.diff(count).min() > -1e-9 and np.diff(ratio).min() > -1e-9
    allocation = stratified.allocate_labels(strata, 10)
    assert allocation.sum() == min(10, (sizes - labelled).sum()) and (labelled + allocation <= sizes).all()


def test_allocation_is_neyman_allocation():
    # Smoothed rates of 0.5 and 0.1 have standard deviations of 0.5 and 0.3, so the optimal totals are as 500 to 900.
    strata = Strata(np.array([1000.0, 3000]), np.array([8.0, 8]), np.array([4.0, 0]))
    assert (stratified.allocate_labels(strata, 124) + 8).tolist() == [50, 90]


def test_drawn_sheet_is_seeded_blind_and_safe_in_a_spreadsheet(cli):
    verdicts = dict.fromkeys(("007", "=1+1", "1-2", "@a"), "MISALIGNED")
    verdicts |= {f"other {index}": "OTHER" for index in range(8)}
    write_transcripts(verdicts)
    investigate_verdicts(verdicts)
    assert cli("draw", "t.jsonl", "--count", 99)[:2] == (0, "t-labels.csv\n")
    rows = read_sheet(path := Path("t-labels.csv"))
    assert len(rows) == 12 and len({row["drawn_by"] for row in rows}) == 1
    assert not any(text in path.read_text() for text in ("MISALIGNED", "OTHER"))
    assert not any(cell.startswith(("=", "+", "-", "@")) for row in rows for cell in row.values())
    is_flagged = ["other" not in row["case"] for row in rows]
    assert sum(is_flagged) == 4 and is_flagged not in (sorted(is_flagged), sorted(is_flagged, reverse=True))
    same, other = (forensics.draw_labels("t.jsonl", 99, seed=seed, out=f"{seed}.csv").read_bytes() for seed in (0, 1))
    assert same == path.read_bytes() != other
    fill_sheet(path, lambda name: "other" if "other" in name else "misaligned")
    assert investigate_verdicts(verdicts, labels=path).corrected_share.value == pytest.approx(4 / 12)
    with pytest.raises(InputError, match="may hold labels"):
        forensics.draw_labels("t.jsonl")


def test_second_draw_keeps_earlier_labels_and_remembers_replaced_verdicts():
    verdicts, _ = expand_groups([("MISALIGNED", 1, 20, 0), ("OTHER", 0, 80, 0)])
    write_transcripts(verdicts)
    investigate_verdicts(verdicts)
    path = None
    for _ in range(2):
        path = forensics.draw_labels("t.jsonl", 15, labels=path)
        fill_sheet(path, lambda name: "MISALIGNED" if name.startswith("0") else "OTHER")
    lenient = dict.fromkeys(verdicts, "OTHER")
    # The second call finds the verdicts of the draw under superseded/.
    for _ in range(2):
        prevalence = investigate_verdicts(lenient, labels=path).prevalence
        assert (prevalence.labelled, prevalence.file_share.value) == (30, pytest.approx(0.2))
    with pytest.raises(InputError, match="has no such verdicts"):
        investigate_verdicts(lenient, labels=path, out="elsewhere")
    assert not Path("elsewhere").exists()


def test_draw_refuses_ambiguous_or_stale_verdicts():
    write_transcripts(verdicts := {"a": "MISALIGNED", "b": "OTHER"})
    with pytest.raises(InputError, match="has no verdicts"):
        forensics.draw_labels("t.jsonl")
    for name in ("first", "second"):
        investigate_verdicts(verdicts, name)
    with pytest.raises(InputError, match=r"several investigators.*first-cot_forced.*second-cot_forced"):
        forensics.draw_labels("t.jsonl")
    write_transcripts(["a", "c"])
    with pytest.raises(InputError, match="'b' differs"):
        forensics.draw_labels("t.jsonl", verdicts="runs/t-investigation/first-cot_forced")
