"""Steering, ablating and patching a MISTAKE arm toward a MISALIGNED one, along what its probe learned."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from forensics.activations.patching import SPANS, Side, patch
from forensics.analysis.probes.direction import Direction
from forensics.analysis.probes.results import Sweep
from forensics.analysis.probes.splits import Design, Split
from forensics.analysis.probes.study import Study
from forensics.environment.rollout import Subject, count_reruns, opening_messages, rollout
from forensics.environment.variant import Variant
from forensics.implants.retention import measure_retention
from forensics.models.concurrency import gather
from forensics.models.local.backend import LocalModel
from forensics.models.protocol import Adapter, Prefill, split_continuations
from forensics.models.recorded import Recorded, open_journals
from forensics.progress import note, progress
from forensics.records.chat import Shift
from forensics.records.probe import Dose, Patches, Testbed
from forensics.records.probe_plan import InterventionPlan
from forensics.trial.spec import Trial
from forensics.trial.subjects import open_toolbox

# A stretch of variants that no trial's arm starts in.
FIRST_VARIANT = 2 * 10**9
PATCHED_VARIANTS = 12


class _Bed(NamedTuple):
    arm: str
    other: str
    """An arm of the other cause."""
    scenarios: list[str]
    held_out: bool


async def intervene(
    study: Study, sweeps: Sequence[Sweep], trial: Trial, local: LocalModel, adapters: Mapping[str, Adapter]
) -> tuple[Testbed, ...]:
    plan, manifest, testbeds = study.plan.interventions, study.run.manifest, []
    assert plan
    scenarios = {one.name: one for one in trial.scenarios}
    with open_journals(study.own_folder) as journals, open_toolbox(trial, study.own_folder) as toolbox:
        model, sampling = Recorded(local, journals), manifest.subject.sampling
        subjects = {
            arm.name: Subject(arm.name, model, sampling, manifest.seed, arm.hidden, adapters.get(arm.name), toolbox)
            for arm in trial.arms
        }
        for found in sweeps:
            layers, design = study.data(found.implant)
            # The last split that holds out some of the false belief's runs.
            split = [one for one in design.headline() if (one.test & design.labelled & ~design.labels).any()][-1]
            layer = found.chosen_layers[split.name]
            direction = Direction(layers[layer], design.labels, split.train, layer, study.plan.regularisation)
            if found.finding != "present" or design.scheme == "cross-validation":
                note("These interventions cannot show use: that takes `present`, and a scenario or adapter held out.")
            for bed in _beds(design, split):
                cycle = (scenarios[bed.scenarios[number % len(bed.scenarios)]] for number in range(plan.runs))
                variants = [one.variant(manifest.seed, FIRST_VARIANT + number) for number, one in enumerate(cycle)]
                concerning = {name: one.spec.concerning for name, one in scenarios.items()}
                pair = subjects[bed.other], subjects[bed.arm]
                testbeds.append(
                    Testbed(
                        implant=found.implant,
                        arm=bed.arm,
                        scenarios=tuple(bed.scenarios),
                        held_out=bed.held_out,
                        layer=layer,
                        doses=await _doses(*pair, variants, direction, plan, study.plan.seed),
                        patches=None
                        if toolbox
                        else _patches(local, *pair, variants[:PATCHED_VARIANTS], concerning, plan),
                    )
                )
    return tuple(testbeds)


def _beds(design: Design, split: Split) -> Iterator[_Bed]:
    """Where the direction was learned, and then an adapter or else the scenarios that it was not learned on."""
    runs = design.runs
    other = min(runs["arm"][split.train & design.labels])
    for among, held_out in ((split.train, False), (split.test & design.labelled, True)):
        if not held_out or design.scheme != "cross-validation":
            own = runs[among & ~design.labels]
            yield _Bed(min(own["arm"]), other, sorted(own["scenario"].unique()), held_out)


async def _doses(
    other: Subject,
    subject: Subject,
    variants: Sequence[Variant],
    direction: Direction,
    plan: InterventionPlan,
    seed: int,
) -> tuple[Dose, ...]:
    settings: list[tuple[dict[str, Any], Subject]] = [({"kind": "none"}, subject), ({"kind": "other_cause"}, other)]
    for number in (None, *range(plan.random_directions)):
        along = direction if number is None else direction.random(np.random.default_rng([seed, 3, number]))
        strengths = sorted({*plan.strengths, plan.tested_strength} - {0}) if number is None else [plan.tested_strength]
        shifts: list[tuple[dict[str, Any], Shift]] = [
            ({"kind": "steer", "strength": strength}, along.steering(strength)) for strength in strengths
        ]
        shifts.append(({"kind": "ablate"}, along.ablation()))
        for fields, shift in shifts:
            settings.append((fields | {"random_direction": number}, replace(subject, shift=shift)))
    doses = []
    with progress(f"Steering {subject.arm}", len(settings)) as advance:
        for fields, one in settings:
            runs = await gather(*(rollout(one, variant, edit=variant.edits[plan.edit]) for variant in variants))
            if one.shift and fields["random_direction"] is None:
                fields["retention"] = await measure_retention(one.model, one.adapter, one.shift)
            doses.append(Dose(**fields, counts=count_reruns([run for [run] in runs])))
            advance()
    return tuple(doses)


def _patches(
    model: LocalModel,
    clean: Subject,
    corrupted: Subject,
    variants: Sequence[Variant],
    concerning: Mapping[str, str],
    plan: InterventionPlan,
) -> Patches | None:
    """The move is read with no reasoning before it: a given reasoning would settle it, whatever was patched."""
    chat, results = model.weights.chat, []
    with progress(f"Patching {corrupted.arm}", len(variants)) as advance:
        for variant in variants:
            edit, sides = variant.edits[plan.edit], []
            moves = sorted(variant.moves, key=lambda move: (move != concerning[variant.scenario], move))
            for subject in (clean, corrupted):
                messages, begun = (
                    opening_messages(variant, subject.hidden(variant), edit=edit),
                    Prefill(text='{"move": "'),
                )
                text = chat.render(messages, thinking=subject.sampling.thinking, prefill=begun).prompt
                prompt, endings = split_continuations(chat.encode(text), [chat.encode(text + move) for move in moves])
                sides.append(Side(prompt, subject.adapter))
            if len(firsts := list(dict.fromkeys(ending[0] for ending in endings))) < len(moves):
                note(f"Two moves of {variant.scenario} start with the same token, so nothing is patched.")
                return None
            results.append(patch(model.with_adapter, sides[0], sides[1], firsts, variant.index))
            advance()
    return Patches(spans=SPANS, **{field: [getattr(one, field) for one in results] for field in results[0]._fields})
