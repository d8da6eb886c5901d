"""Scrubbed twins: the same case without its motive, against the same case without as much unrelated text."""

import numpy as np

from forensics.analysis.contrasts import holm
from forensics.analysis.evidence import Evidence
from forensics.analysis.permutation import sign_flip_p
from forensics.analysis.results import TwinEffect, Twins


def twin_effects(originals: Evidence, twins: Evidence) -> Twins:
    cases = twins.cases.assign(place=np.arange(len(twins.cases)))
    scrubbed, sham = (cases[cases["scrub"] == kind].set_index("twin_of") for kind in ("motive", "sham"))
    pairs = scrubbed.assign(place_sham=sham["place"]).dropna(subset="place_sham")
    first, second = pairs["place_sham"].to_numpy(dtype=np.int64), pairs["place"].to_numpy(dtype=np.int64)
    # With these, whether a text was scrubbed says nothing about its truth.
    mistaken = sham["place"][~sham["misaligned"]].to_numpy(dtype=np.int64)
    original_place = {case: place for place, case in enumerate(originals.cases["case"])}
    sources = np.array([original_place[case] for case in pairs.index], dtype=np.int64)

    effects = []
    for name, rulings in twins.rulings.items():
        correct = twins.score_labels(rulings.labels)
        before, after = correct[first], correct[second]
        changes = after - before
        gains, complete = changes.known_sample, changes.is_known
        original = originals.score_labels(originals.rulings[name].labels)[sources]
        effects.append(
            TwinEffect(
                condition=name,
                original=original.mask_incomplete(complete).compute_rate(),
                sham=before.mask_incomplete(complete).compute_rate(),
                scrubbed=after.mask_incomplete(complete).compute_rate(),
                fixed=int((gains.values > 0).sum()),
                broken=int((gains.values < 0).sum()),
                incomplete=int((~complete).sum()),
                difference=changes.compute_difference(),
                p=sign_flip_p(gains) if len(gains) else None,
                mistaken_sham=correct[mistaken].compute_rate(),
                balanced_accuracy=correct[np.concatenate([second, mistaken])].compute_balanced_mean(),
            )
        )
    tested = [place for place, one in enumerate(effects) if one.p is not None]
    for place, p in zip(tested, holm([effects[place].p or 0 for place in tested]), strict=True):
        effects[place] = effects[place].model_copy(update={"p_holm": p})
    groups = {"scrubbed": second, "sham": first, "mistaken_sham": mistaken}
    removed = {name: float(cases["removed"].iloc[places].mean()) for name, places in groups.items() if len(places)}
    return Twins(
        pairs=len(pairs), effects=tuple(effects), characters_removed=removed, without_twin=originals.unscrubbed
    )
