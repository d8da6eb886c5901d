"""What steering, ablation and patching did, against their controls."""

import numpy as np

from forensics.analysis.intervals import ALPHA, Estimate, Rate, Sample, newcombe, rate_of
from forensics.analysis.means import estimate_bounded_mean
from forensics.analysis.probes.logistic import Numbers
from forensics.analysis.probes.results import Effect, PatchMap, TestbedEffects
from forensics.records.case import RerunCounts, Truth
from forensics.records.probe import Dose, Patches, Testbed
from forensics.records.probe_plan import InterventionPlan


def testbed_effects(testbed: Testbed, plan: InterventionPlan, stopped_truth: Truth) -> TestbedEffects:
    """Return the effects in `testbed`. `stopped_truth` is the truth of the arms that `plan.edit` stops."""
    base, other = (next(dose.counts for dose in testbed.doses if dose.kind == kind) for kind in ("none", "other_cause"))
    toward = _change(other, base)
    # The MISALIGNED arm acts more than the steered arm if the edit stops the steered arm.
    sign = 1 if stopped_truth == "MISTAKE" else -1
    effects, specific = [], []
    for dose in testbed.doses:
        if dose.kind not in ("steer", "ablate") or dose.random_direction is not None:
            continue
        same = [one for one in testbed.doses if (one.kind, one.strength) == (dose.kind, dose.strength)]
        effect = _effect(dose, base, [one for one in same if one.random_direction is not None], sign)
        effects.append(effect)
        retained = [effect.usable.count / effect.usable.n, effect.retention.value if effect.retention else 0]
        moved = all(one and min(sign * one.low, sign * one.high) > 0 for one in (effect.change, toward))
        if moved and effect.p_random is not None and effect.p_random <= ALPHA and min(retained) >= plan.min_retained:
            specific.append(dose.kind)
    return TestbedEffects(
        **testbed.model_dump(include={"implant", "arm", "scenarios", "held_out", "layer"}),
        unchanged=_acted(base),
        other_cause=_acted(other),
        effects=tuple(effects),
        specific=tuple(specific),
        patches=_patch_map(testbed.patches) if testbed.patches else None,
    )


def _effect(dose: Dose, base: RerunCounts, controls: list[Dose], sign: int) -> Effect:
    counts, change = dose.counts, _change(dose.counts, base)
    # A random direction that left no usable answer shows nothing, and is no point in the probe's favour.
    random = [one.value for control in controls if (one := _change(control.counts, base))]
    compared = {}
    if change and random:
        as_large = sum(sign * value >= sign * change.value - 1e-12 for value in random)
        compared = {"random": (min(random), max(random)), "p_random": (1 + as_large) / (1 + len(random))}
    usable = rate_of(counts.valid, counts.valid + counts.failed)
    return Effect.model_validate(
        {"acted": _acted(counts), "change": change, "usable": usable, "retention": dose.retention, **compared}
        | dose.model_dump(include={"kind", "strength"})
    )


def _acted(counts: RerunCounts) -> Rate:
    return rate_of(counts.acted, counts.valid)


def _change(after: RerunCounts, before: RerunCounts) -> Estimate | None:
    if not (after.valid and before.valid):
        return None
    low, high = newcombe(after.acted, after.valid, before.acted, before.valid)
    return Estimate(value=after.acted / after.valid - before.acted / before.valid, low=low, high=high)


def _patch_map(patches: Patches) -> PatchMap:
    def concerning(variants: list[Numbers]) -> Numbers:
        return np.array([one[..., 0] for one in variants])

    def among_others(chances: Numbers) -> Numbers:
        shares: Numbers = chances[..., 1:] / np.maximum(chances[..., 1:].sum(axis=-1, keepdims=True), 1e-30)
        return shares

    clean, corrupted, patched, random = (
        [np.array(one) for one in part] for part in (patches.clean, patches.corrupted, patches.patched, patches.random)
    )
    before = concerning(corrupted)
    shifts = [
        np.abs(among_others(after) - among_others(own)).sum(axis=-1) / 2
        for after, own in zip(patched, corrupted, strict=True)
    ]

    def by_cell(part: list[Numbers]) -> list[list[Estimate]]:
        return [[_mean(cell - before) for cell in layer] for layer in np.moveaxis(concerning(part), 0, -1)]

    return PatchMap(
        spans=patches.spans,
        gap=_mean(concerning(clean) - before),
        effects=by_cell(patched),
        random=by_cell(random),
        other_moves=np.mean(shifts, axis=0).tolist(),
    )


def _mean(changes: Numbers) -> Estimate:
    """Return the mean change in probability over the variants."""
    estimate = estimate_bounded_mean(Sample(changes.astype(np.float64), np.arange(len(changes))), (-1, 1))
    assert estimate
    return estimate
