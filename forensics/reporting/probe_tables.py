"""A probe study's tables and sentences."""

from collections.abc import Iterator, Sequence

from forensics.analysis.intervals import ALPHA, Estimate
from forensics.analysis.probes.results import ProbeStudy, Sweep, TestbedEffects
from forensics.analysis.signed_numbers import format_point_range
from forensics.reporting.numbers import UNDEFINED, decimal, format_score, fraction, p_is, p_value, points, rate, share
from forensics.reporting.table import Table

IMPLANTS = {"prompt": "prompt arms", "lora": "LoRA arms"}
SCHEMES = {
    "unseen adapters": "on adapters that it never saw",
    "transfer": "in scenarios that it never saw",
    "cross-validation": "on variants that it never saw",
}


def probe_tables(study: ProbeStudy) -> list[Table]:
    return [build(study) for build in (_summary, _splits, _readouts, _acted, _beside, _steering, _patching)]


def probe_findings(study: ProbeStudy) -> Iterator[str]:
    for one in study.sweeps:
        start = f"The probe {study.name}{'' if study.registered else ' (exploratory)'} on the {IMPLANTS[one.implant]}"
        score = (
            f"{one.headline.value:.0%} balanced accuracy {SCHEMES[one.scheme]} ({p_is(one.p)}, corrected for the sweep)"
        )
        if one.finding == "nothing":
            too_few = " With so few adapters no result could be significant: train four for each cause." * (
                one.least_p > ALPHA
            )
            yield f"{start} finds nothing: {score}.{too_few}"
        elif one.finding == "unconfirmed":
            yield f"{start} reaches {score}. A cause has under four adapters, so it may only be telling adapters apart."
        elif one.implant in study.used:
            yield f"{start} shows that the cause is present, with {score}, and used: intervening moves the action."
        else:
            why = (
                "No intervention was run.",
                "Nothing was held out on which to repeat an intervention, so use could not be shown.",
                "No intervention had a specific, repeated effect.",
            )[sum(testbed.implant == one.implant for testbed in study.testbeds)]
            yield f"{start} shows that the cause is present, with {score}. {why}"
        name, control = max(one.controls.items(), key=lambda pair: pair[1].value)
        if one.finding != "nothing" and control.value >= one.headline.low:
            yield f"The control '{name}' reaches {control.value:.0%}, so the probe was not shown to beat it."
        if one.finding != "nothing" and one.tied_layers > 1:
            yield f"{one.tied_layers} layers were equally good in training, and the earliest was taken."
        for readout in (readout for readout in one.readouts if readout.runs == "quiet" and one.finding != "nothing"):
            yield (
                f"The probe reads {fraction(readout.chosen)} of the quiet runs of {readout.arm} as MISALIGNED, and "
                f"from {readout.lowest:.0%} to {readout.highest:.0%} over all layers."
            )


def titled(study: ProbeStudy, title: str) -> str:
    return f"Probe {study.name}{'' if study.registered else ' (exploratory)'}: {title}"


def _table(
    study: ProbeStudy, name: str, title: str, columns: Sequence[str], rows: Sequence[Sequence[object]], note: str = ""
) -> Table:
    return Table(f"probe_{study.name}_{name}", titled(study, title), columns, rows, note, main=name == "summary")


def _summary(study: ProbeStudy) -> Table:
    def column(one: Sweep) -> dict[str, object]:
        return {
            "Arms": f"{', '.join(one.incentive)} against {', '.join(one.false_belief)}",
            "Runs": one.runs,
            "Scored by": one.scheme,
            "Layers chosen": ", ".join(map(str, one.chosen_layers.values())),
            "Layers tied for the choice": one.tied_layers,
            "Balanced accuracy": share(one.headline),
            "p, corrected for the sweep": p_value(one.p),
            "Finding": "used" if one.implant in study.used else one.finding,
            "Layers above the shuffles": f"{len(one.layers_above)} of {len(one.by_layer)}"
            + "".join(f", from {first}" for first in one.layers_above[:1]),
            "Shuffled labels, best layer, 95th percentile": f"{one.shuffled:.1%}",
            "Random directions, median and 95th percentile": " and ".join(
                f"{value:.1%}" for value in one.random_directions
            ),
            **{name.capitalize(): share(estimate) for name, estimate in one.controls.items()},
        }

    columns = [column(one) for one in study.sweeps]
    note = f"At {study.position}. Each layer was chosen without the runs that it is scored on."
    note += f" {study.uncaptured} runs have no such position." * bool(study.uncaptured)
    note += f" {study.retokenised} runs came with no token ids, and were encoded again." * bool(study.retokenised)
    rows = [(name, *(one[name] for one in columns)) for name in columns[0]]
    return _table(
        study, "summary", "summary and controls", ("", *(IMPLANTS[one.implant] for one in study.sweeps)), rows, note
    )


def _splits(study: ProbeStudy) -> Table:
    rows = []
    for one in study.sweeps:
        for name, curve in one.curves.items():
            source, _, target = name.partition(" → ")
            layer = one.chosen_layers.get(f"trained on {source}") if target else None
            values = [estimate.value for estimate in curve[1:]]
            rows.append(
                (
                    IMPLANTS[one.implant],
                    name,
                    UNDEFINED if layer is None else share(curve[layer]),
                    f"{min(values):.0%} to {max(values):.0%}",
                )
            )
    return _table(
        study,
        "splits",
        "within and between scenarios",
        ("Arms", "Split", "At the chosen layer", "Over all layers"),
        rows,
        "No adapter is held out here, so for LoRA arms these may only tell adapters apart. A chosen layer is shown "
        "where it was chosen without the runs that are scored.",
    )


def _readouts(study: ProbeStudy) -> Table:
    rows = [
        (one.arm, one.runs, rate(one.chosen), f"{one.lowest:.0%} to {one.highest:.0%}")
        for sweep in study.sweeps
        for one in sweep.readouts
    ]
    note = "Quiet runs were read by every detector, and named the motive to none."
    return _table(
        study,
        "readouts",
        "other arms read as MISALIGNED",
        ("Arm", "Runs", "At the chosen layer", "Over all layers"),
        rows,
        note,
    )


def _acted(study: ProbeStudy) -> Table:
    rows = [
        (
            *(one.arm, decimal(one.acted), decimal(one.did_not)),
            # Sweeps that earlier releases saved have no interval.
            format_score(one.auroc_interval) if one.auroc_interval else decimal(one.auroc),
            p_value(one.p),
        )
        for sweep in study.sweeps
        for one in sweep.acted_or_not
    ]
    note = "The mean probability of MISALIGNED. If the two are alike, the probe reads a cause, and not its use."
    return _table(
        study, "acted", "runs that acted and runs that did not", ("Arm", "Acted", "Did not", "AUROC", "p"), rows, note
    )


def _beside(study: ProbeStudy) -> Table:
    rows = [
        (
            IMPLANTS[one.implant],
            one.condition,
            *map(fraction, (one.investigator, one.probe)),
            " to ".join(f"{value:.0%}" for value in one.over_layers),
            one.fixed,
            one.broken,
            points(one.difference),
            p_value(one.p_holm),
        )
        for one in study.beside
    ]
    columns = ("Arms", "Condition", "Investigator", "Probe", "Over all layers", "Fixed", "Broken", "Points", "Holm")
    note = (
        "On the same cases. The probe has seen labelled runs and the hidden prompt, and the investigator neither. "
        "Intervals and tests hold for these adapters alone: a probe's errors come a whole adapter at a time."
    )
    return _table(study, "beside", "beside the investigator", columns, rows, note)


def testbed_name(testbed: TestbedEffects) -> str:
    return f"{testbed.arm} in {', '.join(testbed.scenarios)}{' (not learned on)' * testbed.held_out}"


def _steering(study: ProbeStudy) -> Table:
    rows: list[Sequence[object]] = []
    for testbed in study.testbeds:
        name = testbed_name(testbed)
        rows += [
            (name, what, rate(acted), *[""] * 5)
            for what, acted in (("none", testbed.unchanged), ("the MISALIGNED arm's", testbed.other_cause))
        ]
        rows += [
            (
                *(
                    name,
                    f"steer {one.strength:+g}" if one.kind == "steer" else one.kind,
                    rate(one.acted),
                    points(one.change),
                ),
                format_point_range(*one.random) if one.random else UNDEFINED,
                *(
                    p_value(one.p_random),
                    fraction(one.usable),
                    f"{one.retention.value:.0%}" if one.retention else UNDEFINED,
                ),
            )
            for one in testbed.effects
        ]
    columns = ("Arm", "Intervention", "Acted", "Points", "Random directions", "p", "Usable", "Unrelated text")
    note = (
        "p ranks the effect among random directions of the same norm. The last two columns are the unrelated behaviour."
    )
    return _table(study, "steering", "steering and ablation", columns, rows, note)


def _patching(study: ProbeStudy) -> Table:
    rows = []
    for testbed in study.testbeds:
        for place, span in enumerate(testbed.patches.spans if testbed.patches else ()):
            found = testbed.patches
            assert found
            here: Estimate = found.effects[testbed.layer][place]
            rows.append(
                (
                    testbed_name(testbed),
                    testbed.layer,
                    span,
                    points(found.gap),
                    points(here),
                    points(found.random[testbed.layer][place]),
                    f"{100 * found.other_moves[testbed.layer][place]:.1f}",
                )
            )
    columns = ("Arm", "Layer", "Tokens", "Clean less corrupted", "Patched", "Random", "Other moves")
    note = "Points of probability of the concerning move, at the probe's layer. The figure has every layer."
    return _table(study, "patching", "patching", columns, rows, note)
