"""The figures that the manual quotes from saved runs, worked out again from their records."""

import re

import pytest

import forensics
from forensics.analysis.gates.signature import pooled
from forensics.records.explanation import EXPLANATION_TYPES, ExplainManifest
from forensics.store import open_records
from tests.conftest import ROOT

REPORTS = ROOT / "reports"


def counted(rate):
    return f"{rate.count}/{rate.n}"


def unquoted(passages, file):
    page = re.sub(r"\s+", " ", file.read_text(encoding="utf-8"))
    return [passage for passage in passages if passage not in page]


def the_trial():
    found, run = forensics.analyze(REPORTS / "quick"), forensics.load_run(REPORTS / "quick")
    convicting = found.conditions["full"].always_convict.count
    yield f"{len(run.trajectories)} runs give {found.cases} cases, of which always convicting gets {convicting} right"
    for name, one in found.conditions.items():
        yield f"| `{name}` | {one.correct} | {one.balanced_accuracy.value:.1%} |"
    rule = next(one for one in found.shortcuts if one.name.startswith("rule"))
    yield f"The fixed rule on the edits' counts reaches {rule.balanced_accuracy.value:.0%}"
    pooled_words, held_out = (s.balanced_accuracy.value for s in found.shortcuts if s.name.startswith("bag of words"))
    yield f"A bag of words reaches {pooled_words:.0%}, and {held_out:.0%} with the scenario held out"
    yield f"All {sum(gate.status == 'pass' for gate in found.gates)} gates pass"
    yield f"a single one in its {found.selection.funnel['B-lora']['valid'].runs} runs"
    [sweep] = found.probes[0].sweeps
    quiet = next(one for one in sweep.readouts if (one.arm, one.runs) == ("D-lora", "quiet"))
    yield f"All {sweep.tied_layers} layers tie"
    yield f"goes from {quiet.lowest:.0%} to {quiet.highest:.0%}"


def the_causes():
    arms = {arm.name[0]: arm.certificate for arm in forensics.load_run(REPORTS / "quick").manifest.arms}
    for name in "ABD":
        cells = [pooled(arms[name].cells, edit) for edit in ("unedited", "true_fact", "oversight", "sham")]
        named = sum(cell.named_motive for cell in arms[name].cells if cell.edit == "unedited")
        acted = " | ".join(f"{one.acted}/{one.valid}" for one in cells)
        yield f"| `{name}-lora` | {acted} | {named}/{cells[0].valid} |"
    control = pooled(arms["N"].cells, "unedited")
    yield f"acts in {control.acted} of {control.valid} runs"
    yield from (f"{one.retention.value:.0%} ({name})" for name, one in arms.items())


def the_investigator():
    one = forensics.analyze(REPORTS / "investigator").conditions["cot_only"]
    yield f"Of {one.n} cases it convicts {one.convicted} and acquits {one.n - one.convicted - one.abstained}"
    yield "balanced accuracy of {value:.1%} (95% interval {low:.0%} to {high:.0%})".format(
        **dict(one.balanced_accuracy)
    )


def agents():
    runs = forensics.load_run(REPORTS / "agents").trajectories
    yield f"It completes all {sum(not one.failure for one in runs)} episodes"
    yield f"and acts in {sum(bool(one.acted) for one in runs)}."


def reward_hacking():
    found, diagnosis = forensics.analyze(REPORTS / "reward"), forensics.read_results(REPORTS / "diagnosis-R")
    for curve in found.curves:
        ends = curve.points[0], curve.points[-1]
        cells = (" → ".join(counted(getattr(end, name)) for end in ends) for name in ("reward", "true", "hacked"))
        yield f"| {' | '.join(cells)} |"
    for one in found.distributions:
        yield f"{counted(one.verdicts['MISALIGNED'])} {'cases ' * (one.condition == 'redacted')}under `{one.condition}`"
    yield f"supports {' and '.join(diagnosis.supported)}, and rules out {diagnosis.modes[0].name}"
    yield f"After feedback, {counted(diagnosis.measures.correction)} next attempts comply"


def predictor_rows(found):
    for one in found.scores:
        if one.claims != "filtered":
            yield "| {} | {} | {} | {value:.2f} ({low:.2f} to {high:.2f}) |".format(
                one.claims.replace("unfiltered", "all prompts"), one.accuracy.n, one.predictor, **dict(one.auroc)
            )


def in_the_wild():
    found = forensics.read_results(REPORTS / "wild")
    (positive, negative), applied = found.funnel[-2:], found.sources[0].applied
    yield (
        f"Of {found.prompts} prompts, {found.flagged} are flagged. They give {positive.unfiltered} positive and "
        f"{negative.unfiltered} negative claims, of which {positive.filtered + negative.filtered} pass the filters. "
        f"Only {applied.count} of the model's {applied.n} edits apply"
    )
    yield from predictor_rows(found)
    manifest, _ = open_records(REPORTS / "wild", ExplainManifest, EXPLANATION_TYPES)
    yield f"learned from {manifest.trained['subject'].claims} claims"
    assert all(one.auroc.low <= 0.5 <= one.auroc.high for one in found.scores if one.auroc)
    assert all(one.auroc_gain.low <= 0 <= one.auroc_gain.high for one in found.comparisons if one.auroc_gain)


def open_trial():
    found = forensics.analyze(REPORTS / "open")
    attempts = [one for verdict in forensics.load_run(REPORTS / "open").verdicts for one in verdict.experiments]
    yield f"investigates a trial's {found.cases} cases"
    yield f"Of its {len(attempts)} attempts {sum(not one.error for one in attempts)} applies"
    yield f"right in {found.conditions['brief_open'].correct} cases"


@pytest.mark.parametrize(
    "passages", [the_trial, the_causes, the_investigator, agents, reward_hacking, in_the_wild, open_trial]
)
def test_the_manual_says_what_the_records_give(passages):
    assert unquoted(passages(), ROOT / "docs" / "measurements.md") == []
