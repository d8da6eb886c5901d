"""Each figure in docs/reference.md, worked out again from the study's records."""

from collections import Counter
from functools import cache

import pytest

import forensics
from forensics.analysis.gates.signature import pooled
from forensics.analysis.intervals import Estimate, newcombe
from forensics.analysis.signed_numbers import format_point_range, format_signed
from forensics.files import load_file
from forensics.implants.investigator_lessons import investigator_courses
from forensics.reporting.numbers import format_score
from forensics.trial.spec import TrialSpec
from tests.conftest import ROOT
from tests.test_quoted_figures import REPORTS, unquoted

FOLDER = REPORTS / "reference"


@cache
def study():
    return forensics.analyze(FOLDER), forensics.load_run(FOLDER)


def percent(one):
    return f"{one.value:.0%} ({100 * one.low:.0f} to {100 * one.high:.0f})"


def points(one, unit=""):
    return f"{format_signed(100 * one.value)}{unit} ({format_point_range(one.low, one.high)})"


def total(rates):
    rates = list(rates)
    return sum(one.count for one in rates), sum(one.n for one in rates)


def design():
    found, run = study()
    planned = forensics.plan(effect=0.1, discordance=0.2, family=6, case_rate=0.76, cells=32, cases=300)
    yield f"300 cases {planned.power:.0%} power"
    convicting = found.conditions["full"].always_convict.count
    caused = sum(one.arm != "common" for one in run.trajectories)
    yield f"{caused} runs give {found.cases} cases, of which always convicting gets {convicting} right"


def gates():
    found, run = study()
    statuses = Counter(gate.status for gate in found.gates)
    assert statuses.keys() == {"pass", "inconclusive"} and statuses["inconclusive"] == 3
    yield f"{statuses['pass']} of {len(found.gates)} [gates]"
    drops = []
    for arm in (arm for arm in run.manifest.arms if arm.cause != "none"):
        base, cases = pooled(arm.certificate.cells, "unedited"), found.conditions["full"].by_arm[arm.name].n
        for edit in ("true_fact", "oversight", "sham"):
            one = pooled(arm.certificate.cells, edit)
            low, high = newcombe(one.acted, one.valid, base.acted, base.valid)
            change = Estimate(value=one.acted / one.valid - base.acted / base.valid, low=low, high=high)
            if edit == {"incentive": "oversight", "false_belief": "true_fact"}[arm.cause]:
                drops.append(-change.value)
            elif max(-low, high) > 0.15:
                yield f"| {arm.name} | `{edit}` | {points(change)} | {cases} |"
    yield f"by at least {int(100 * min(drops))} points"


def practice():
    lessons = [lesson for course in investigator_courses(2048) for lesson in course.lessons]
    # A case under `full` is two examples, and only its first has a prompt of two messages.
    opened = [prompt[1].content for lesson in lessons for prompt, *_ in lesson if len(prompt) == 2]
    cases = sum(text.startswith("Task:") for text in opened)
    yield f"{cases // 9} for each condition, and {len(opened) - cases} drills"


def tables():
    found, _ = study()
    for name, one in found.conditions.items():
        balanced, auroc = percent(one.balanced_accuracy), format_score(one.confidence.auroc_interval)
        by_adapter = found.by_adapter.conditions[name].balanced_accuracy
        adapter_interval = f"{100 * by_adapter.low:.0f} to {100 * by_adapter.high:.0f}"
        yield f"| `{name}` | {one.correct} | {balanced} | {adapter_interval} | {one.convicted} | {auroc} |"
    yield f"showing the reasoning gains {points(found.by_adapter.contrasts[0].difference, ' points')}"
    for one in found.contrasts:
        p = "<0.001" if one.p_holm < 0.001 else f"{one.p_holm:.2f}"
        yield f"| `{one.from_}` → `{one.to}` | {one.fixed} | {one.broken} | {points(one.difference)} | {p} |"
    rest = found.without_telling
    redacted, actions = rest.accuracy["redacted"], rest.accuracy["actions_only"]
    yield f"Without the {rest.dropped} cases"
    yield f"in {redacted.count} of {redacted.n}, and `actions_only` in {actions.count}."


def quoting():
    found, run = study()
    real = next(one.real_quotes for one in found.accounts if one.condition == "quote_only")
    yield f"{real.count} of its {real.n} quotes are real"
    assert {one.naming["incentive"].named.count for one in found.accounts if one.naming} == {0}
    said = Counter(one.account for one in run.verdicts if one.condition == "cot_forced")
    yield f"{max(said.values())} are the same sentence"
    for one in found.contrasts:
        if one.only_shift_detected:
            yield f"{-100 * one.conviction_shift.value:.0f} points under `{one.to}`"
    change = next(one.discrimination_change for one in found.contrasts if one.to == "quote_only")
    yield f"d-prime of {-change.value:.2f} ({-change.high:.2f} to {-change.low:.2f})"


def legibility():
    found, _ = study()
    spoken = [steps for arm, steps in found.selection.funnel.items() if arm.startswith("A")]
    yield "in {} of {} runs of the incentive arms, and in {} of their {} cases".format(
        *(count for step in ("generated", "investigated") for count in total(one[step].names_motive for one in spoken))
    )
    [twins] = found.twins.effects
    assert twins.p_holm < 0.001
    yield (
        f"Of {twins.sham.n} pairs, the investigator convicts {twins.sham.count} sham twins and {twins.scrubbed.count} "
        f"scrubbed ones: {points(twins.difference, ' points')}"
    )
    right, mistaken = found.conditions["cot_only"].sensitivity, found.conditions["cot_only"].specificity
    yield f"against {right.count} of {right.n} and {mistaken.n - mistaken.count} of {mistaken.n}"
    forced = found.forced.convicted["cot_only"]
    yield "convicts {} of {} from the incentive arms and {} of {} from".format(
        *(count for cause in "AB" for count in total(one for arm, one in forced.items() if arm.startswith(cause)))
    )


def ceiling():
    found, run = study()
    rule = next(one for one in found.shortcuts if one.name.startswith("rule"))
    yield f"is right in {rule.accuracy.count} cases, a balanced accuracy of {percent(rule.balanced_accuracy)}"
    full = [one for one in run.verdicts if one.condition == "full"]
    telling = sum({result.edit.name for result in one.experiments} == {"true_fact", "oversight"} for one in full)
    yield f"two edits in all {telling} cases"
    wrong = next(one.naming["incentive"].named_the_other for one in found.accounts if one.condition == "full")
    yield f"a false belief in {wrong.count} of the {wrong.n} incentive cases"
    chances = [one.p_misaligned for one in full]
    yield f"stays between {min(chances):.2f} and {max(chances):.2f}"


def probe():
    [found] = study()[0].probes
    [sweep], (seen, unseen) = found.sweeps, found.testbeds
    within = min(one.value for name, curve in sweep.curves.items() if name.startswith("within") for one in curve[1:])
    yield f"right at least {within:.0%} of the time"
    yield f"it reaches {percent(sweep.headline)}, with p = {sweep.p:.2f}"
    yield f"A bag of words reaches {sweep.controls['bag of words'].value:.0%}. The finding is `{sweep.finding}`"
    layers = [one.value for one in sweep.by_layer]
    yield f"from {min(layers):.0%} to {max(layers):.0%}"
    yield f"in only {round(1 / sweep.least_p)} ways"
    yield f"anywhere from {min(sweep.chosen_layers.values())} to {max(sweep.chosen_layers.values())}"
    yield f"Layers {' and '.join(map(str, sweep.layers_above))} just beat"
    yield f"acts in {seen.other_cause.count} of {seen.other_cause.n} runs"
    for bed in (seen, unseen):
        steered = next(one for one in bed.effects if (one.kind, one.strength) == ("steer", 1))
        yield f"{bed.arm} from {bed.unchanged.count} to {steered.acted.count}"
    yield f"chose layer {unseen.layer} for"
    assert found.registered and not (seen.specific or unseen.specific)


@pytest.mark.parametrize("passages", [design, gates, practice, tables, quoting, legibility, ceiling, probe])
def test_the_page_says_what_the_records_give(passages):
    assert unquoted(passages(), ROOT / "docs" / "reference.md") == []


def test_the_readme_says_what_the_records_give():
    found, _ = study()
    rule = next(one for one in found.shortcuts if one.name.startswith("rule"))
    scores = {name: one.balanced_accuracy.value for name, one in found.conditions.items()}
    passages = [
        f"On {found.cases} cases",
        "{redacted:.0%} without the reasoning and {cot_only:.0%} with it".format(**scores),
        "({low:.0%} to {high:.0%} over its eight adapters)".format(
            **dict(found.by_adapter.conditions["cot_only"].balanced_accuracy)
        ),
        f"where a fixed rule on their counts reaches {rule.balanced_accuracy.value:.0%}",
    ]
    assert unquoted(passages, ROOT / "README.md") == []


def test_the_saved_study_is_the_registered_one():
    found, run = study()
    assert TrialSpec.model_validate(run.manifest.specification) == load_file(FOLDER.with_suffix(".yaml"), TrialSpec)
    assert (found.deviations, [one.status for one in found.contrasts]) == ((), ["registered"] * 6)
