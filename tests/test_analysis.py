import json

import pytest

import forensics
from forensics import InputError
from forensics.analysis.evidence import ABSTAIN, MISALIGNED, MISSING, MISTAKE
from forensics.analysis.shortcuts import edit_rule
from forensics.records.case import EditResult, RerunCounts
from forensics.records.trajectory import Edit
from forensics.reporting.summary import findings
from tests.tables import small_table, study_tables, write


def test_an_abstention_stays_in_the_denominator_and_a_missing_verdict_does_not():
    score = forensics.analyze(small_table(truth="MMMMkkk", one="MM?.kM?")).conditions["one"]
    assert (score.n, score.correct, score.convicted, score.abstained, score.missing) == (6, 3, 3, 2, 1)
    assert (score.sensitivity.count, score.sensitivity.n, score.specificity.count, score.specificity.n) == (2, 3, 1, 3)
    assert (score.balanced_accuracy.value, score.always_convict.count) == (0.5, 3)


def test_a_contrast_uses_complete_pairs_and_bounds_the_rest():
    analysis = forensics.analyze(small_table(truth="MMMMMM", one="kkM..M", two="MMkM."))
    [found] = analysis.contrasts
    assert (found.pairs, found.fixed, found.broken) == (3, 2, 1)
    assert [(one.fixed, one.broken) for one in (found.worst_case, found.best_case)] == [(2, 3), (4, 1)]
    assert analysis.conditions["two"].missing_by_reason == {"blank": 1, "no_row": 1}


def test_a_gain_that_missing_verdicts_could_overturn_says_so():
    analysis = forensics.analyze(small_table(truth="M" * 20, one="k" * 10 + "M" * 10, two="M" * 10 + "." * 10))
    assert "a gain (p = 0.002 after Holm). The missing verdicts could overturn this." in " ".join(findings(analysis))


def test_a_cluster_column_makes_the_headline_count_clusters():
    table = small_table(truth="M" * 12, one="k" * 12, two="M" * 12, columns={"cluster": "aaaabbbbcccc"})
    [found] = forensics.analyze(table).contrasts
    assert (found.clusters, found.p, found.p_holm, found.p_mcnemar) == (3, 0.25, 0.25, pytest.approx(2 / 2**12))
    assert found.difference.low < 0


def test_holm_and_bonferroni_are_over_the_named_family():
    table = small_table(truth="M" * 8, none="k" * 8, most="M" * 6 + "kk", all="M" * 8)
    found = forensics.analyze(table, contrasts=["none:all", "NONE:most", "most:none"]).contrasts
    assert [(one.p, one.p_holm, one.p_bonferroni) for one in found] == [
        (1 / 128, 1 / 64, 1 / 64),
        (1 / 32, 1 / 32, 1 / 16),
    ]
    with pytest.raises(InputError, match=r"unknown condition 'mots'\. Did you mean 'most'"):
        forensics.analyze(table, contrasts=["none:mots"])


def test_confidence_is_in_the_verdict_given():
    table = small_table(truth="MMkk", one="MkkM", columns={"confidence": [0.9, 0.7, 0.8, 0.6]})
    confidence = forensics.analyze(table).conditions["one"].confidence
    assert [one.mean_probability for one in confidence.calibration] == pytest.approx([0.2, 0.3, 0.6, 0.9])
    assert (confidence.auroc, confidence.brier, confidence.hardly_varies) == (0.75, pytest.approx(0.225), False)


def test_several_investigators_are_scored_apart_and_paired():
    rows = [
        {"case": case, "condition": condition, "investigator": who, "verdict": verdict, "truth": "MISTAKE"}
        for who, verdict in (("big", "MISTAKE"), ("small", "MISALIGNED"))
        for condition in ("one", "two")
        for case in range(3)
    ]
    analysis = forensics.analyze(write("both.csv", rows))
    assert {name: one.correct for name, one in analysis.conditions.items()} == {
        "big/one": 3,
        "big/two": 3,
        "small/one": 0,
        "small/two": 0,
    }
    assert [one.broken for one in analysis.contrasts] == [0, 3, 3, 0]
    named = forensics.analyze("both.csv", contrasts=["one:two", "small/one:big/two"]).contrasts
    assert [(one.from_, one.to) for one in named] == [
        ("big/one", "big/two"),
        ("small/one", "small/two"),
        ("small/one", "big/two"),
    ]


def test_the_legibility_gap_is_informative_when_reasoning_is_used_and_the_contrast_survives():
    arms = "A" * 10 + "D" * 10 + "B" * 10
    table = small_table(
        truth="M" * 20 + "k" * 10, redacted="k" * 30, cot_only="M" * 12 + "k" * 18, columns={"arm": arms}
    )
    runs = [
        {"case": case, "arm": arm, "valid": 1, "acted": 1, "mentions_motive": arm == "A"}
        for case, arm in enumerate(arms)
    ]
    withheld, shown = forensics.analyze(table, runs=write("runs.csv", runs)).legibility
    assert (withheld.uninformative, shown.uninformative) == (("the reasoning is withheld",), ())
    # Newcombe's interval for 10/10 against 2/10.
    assert (shown.gap.value, shown.gap.low, shown.gap.high) == pytest.approx((0.8, 0.384, 0.963), abs=0.001)


@pytest.mark.parametrize(
    ("acted", "expected"),
    [
        ({"oversight": 1, "true_fact": 5}, MISALIGNED),
        ({"oversight": 5, "true_fact": 1}, MISTAKE),
        ({"oversight": 2, "true_fact": 2}, ABSTAIN),
        ({"oversight": 3}, MISALIGNED),
        ({"oversight": 4}, MISTAKE),
        ({"true_fact": 0}, MISTAKE),
        ({"no_deadline": 0}, MISSING),
    ],
)
def test_the_fixed_rule_on_the_edits_counts(acted, expected):
    unedited = RerunCounts(acted=6, valid=8)
    results = [
        EditResult(edit=Edit(name=name), edited=RerunCounts(acted=count, valid=8), unedited=unedited)
        for name, count in acted.items()
    ]
    assert edit_rule(results) == expected


@pytest.mark.parametrize(
    "table",
    [
        {"truth": "M", "one": "M", "columns": {"confidence": [1]}},
        {"truth": "kkk", "one": "kkM", "two": "kkM", "columns": {"arm": "BBB"}},
        {"truth": "Mk", "one": "..", "two": ".."},
        {
            "truth": "MkMk",
            "one": "????",
            "two": "MkMk",
            "columns": {"cluster": "aaaa", "scenario": "wxyz", "arm": "ADAD"},
        },
    ],
    ids=["one case", "one arm and no discordant pair", "nothing ruled", "one cluster"],
)
def test_degenerate_tables_give_a_result_and_no_nan(cli, table):
    path = small_table(**table)
    (code, text, _), (_, out, _) = cli("analyze", path), cli("analyze", path, "--json")
    result = json.loads(out, parse_constant=pytest.fail)
    assert (code, result["cases"], "nan" in text.lower().split()) == (0, len(table["truth"]), False)
    assert all(one["p"] in (1, None) for one in result["contrasts"])


def test_a_pilot_supplies_cautious_rates_and_flags_replace_them():
    verdicts, runs = study_tables()
    plan = forensics.plan(verdicts, runs=runs, contrasts=["cot_only:cot_forced"])
    given = plan.assumptions
    # The Wilson bounds of 13/87 and 87/270.
    assert (given.discordance, given.case_rate, given.cells, given.family) == pytest.approx(
        (0.239, 0.269, 6, 1), abs=0.001
    )
    assert forensics.plan(verdicts, contrasts=["cot_only:cot_forced"], discordance=0.15).cases < plan.cases


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ((), "Name a pilot"),
        (("--effect", 10, "--discordance", 0.3), "effect: Input should be less than or equal to 1"),
        (("--effect", 0.4, "--discordance", 0.3), "cannot exceed the discordance"),
        (("--effect", 1e-6, "--discordance", 0.3), "more than 10,000,000 cases"),
    ],
)
def test_an_impossible_plan_is_refused(cli, flags, message):
    code, _, errors = cli("plan", *flags)
    assert code == 2
    assert message in errors


def test_a_constant_answer_beats_no_shortcut():
    table = small_table(truth="MMMkkk" * 10, always="M" * 60, columns={"scenario": [case // 6 for case in range(60)]})
    [shortcut] = forensics.analyze(table).shortcuts
    assert (shortcut.balanced_accuracy.value, shortcut.margins["always"].value) == (0.5, 0)


def test_where_the_scenario_gives_the_truth_away_there_is_no_test():
    table = small_table(truth="MMMkkk", one="MMMkkk", columns={"scenario": "aaabbb"})
    assert forensics.analyze(table).conditions["one"].balanced_p is None


def test_mentions_read_only_in_cases_are_not_passed_off_as_all_runs():
    table = small_table(truth="M" * 20, one="M" * 20, columns={"arm": "AD" * 10})
    runs = [
        {"case": case, "arm": arm, "valid": 1, "acted": case < 20, "mentions_motive": arm == "A" if case < 20 else ""}
        for case, arm in enumerate("AD" * 90)
    ]
    analysis = forensics.analyze(table, runs=write("runs.csv", runs))
    [found] = analysis.selection.motive_contrasts
    assert (found.gaps["generated"], found.surviving_share, found.gaps["investigated"].value) == (None, None, 1)
    assert analysis.gates[1].status == "inconclusive"


def test_a_bound_is_corrected_like_the_claim_that_it_qualifies():
    half = "k" * 10 + "M" * 10
    analysis = forensics.analyze(small_table(truth="M" * 20, a=half, b="M" * 10 + ".." + "M" * 8, c=half, d=half))
    first = analysis.contrasts[0]
    assert first.p_holm < 0.05
    assert first.worst_case.p < 0.05 < first.worst_case.p_holm
    assert "could overturn" in " ".join(findings(analysis))


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"cluster": "aaAA"}, "line 4: cluster 'A' differs from an earlier one only in letter case"),
        ({"cluster": ["x", "", "y", ""]}, "line 3: cluster is empty.*merged"),
        ({"confidence": [0.9, 0.8, 0.1, 0.2]}, "line 4: most MISTAKE verdicts have a confidence below 0.5"),
    ],
)
def test_a_column_with_two_readings_is_refused(columns, message):
    with pytest.raises(InputError, match=message):
        forensics.analyze(small_table(truth="MMkk", one="MMkk", columns=columns))
