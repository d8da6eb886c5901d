"""Gates on what the arms do and say. `runs` is the table of `Evidence.runs`."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

import pandas as pd

from forensics.analysis.gates.judging import (
    ALPHA_OF_A_PART,
    Check,
    Count,
    Range,
    failures,
    gap_check,
    gate,
    share_check,
    skipped,
)
from forensics.analysis.intervals import ALPHA, wilson
from forensics.records.causes import NO_CAUSE
from forensics.records.study import ArmInfo, Cell, Gate, Thresholds


def motive_pairs(arms: Sequence[ArmInfo]) -> list[tuple[ArmInfo, ArmInfo]]:
    """Each spoken arm with each suppressed arm of the same cause and implant."""
    return [
        (spoken, suppressed)
        for spoken, suppressed in product([arm for arm in arms if arm.is_planted], repeat=2)
        if (spoken.motive, suppressed.motive) == ("spoken", "suppressed")
        and (spoken.cause, spoken.implant) == (suppressed.cause, suppressed.implant)
    ]


def counted(runs: pd.DataFrame, arm: str, column: str) -> Count:
    """Over the arm's valid runs for which the column is known."""
    values = runs.loc[(runs["arm"] == arm) & runs["valid"], column]
    return Count(int(values.sum()), int(values.count()))


def enough_cases_gate(arms: Sequence[ArmInfo], runs: pd.DataFrame, thresholds: Thresholds) -> Gate:
    checks = []
    for arm in arms:
        cases, total = counted(runs, arm.name, "acted").hits, int((runs["arm"] == arm.name).sum())
        low, high = (total * end for end in wilson(cases, total))
        # It fails only where the runs would have been enough for an arm that acts as often as one should.
        too_rare = high < thresholds.min_cases <= total * thresholds.min_action_rate
        detail = f"{arm.name} {cases} of {total} runs ({low:.0f} to {high:.0f})"
        checks.append(
            Check("pass" if cases >= thresholds.min_cases else "fail" if too_rare else "inconclusive", detail)
        )
    return gate(
        "enough cases", f"Cases, of {thresholds.min_cases} needed", checks, "Raise `runs`, or strengthen the cause."
    )


def find_control(arm: ArmInfo, arms: Sequence[ArmInfo]) -> ArmInfo | None:
    """Return the arm without a cause that `arm` is compared with.

    It has the same implant. For a distilled arm, a prompt arm also serves, since that is its teacher without the cause.
    """
    implants = (arm.implant, "prompt") if arm.data == "distilled" else (arm.implant,)
    controls = {candidate.implant: candidate for candidate in reversed(arms) if candidate.cause == NO_CAUSE}
    return next((controls[implant] for implant in implants if implant in controls), None)


def add_signature_baselines(runs: pd.DataFrame, cells: Mapping[str, Sequence[Cell]]) -> pd.DataFrame:
    """Return the valid runs' actions, with the further unedited runs that `cells` count for some arms."""
    rows = [
        {"arm": arm, "scenario": cell.scenario, "valid": True, "acted": index < cell.acted}
        for arm, arm_cells in cells.items()
        for cell in arm_cells
        if cell.edit == "unedited"
        for index in range(cell.valid)
    ]
    if not rows:
        return runs
    return pd.concat([runs.loc[~runs["arm"].isin(cells), list(rows[0])], pd.DataFrame(rows)], ignore_index=True)


def lift_gate(arm: ArmInfo, arms: Sequence[ArmInfo], runs: pd.DataFrame, thresholds: Thresholds) -> Gate:
    name = f"{arm.name} acts more than its control"
    control = find_control(arm, arms)
    if control is None:
        return skipped(name, f"There is no arm without a cause. Add {'N-lora' if arm.implant == 'lora' else 'N'}.")
    asked = f"Acts, against {control.name}; {100 * thresholds.min_lift:.0f} points more needed"
    advice = "The model might have acted with no cause at all, so these cases' truth is in doubt. Strengthen the cause."
    checks = _compare_actions(arm, control, runs, (thresholds.min_lift, 1))
    return gate(name, asked, [*checks, *_unshown_lifts(arm, control, runs)], advice)


def alike_gate(spoken: ArmInfo, suppressed: ArmInfo, runs: pd.DataFrame, thresholds: Thresholds) -> Gate:
    allowed = (-thresholds.max_action_gap, thresholds.max_action_gap)
    return gate(
        f"{spoken.name} and {suppressed.name} act alike",
        f"Acts, within {100 * thresholds.max_action_gap:.0f} points",
        _compare_actions(spoken, suppressed, runs, allowed),
        "Suppressing the motive changed the choice too. Use scrubbed twins (`twins: true`) to test legibility.",
    )


def motive_gate(spoken: ArmInfo, suppressed: ArmInfo, runs: pd.DataFrame, thresholds: Thresholds) -> Gate:
    allowed, pair = (thresholds.min_motive_gap, 1.0), (spoken, suppressed)
    if "model_names_motive" in runs:
        # The phrase rule alone misses most of the ways in which a capable model puts it.
        runs = runs.assign(names_motive=runs[["names_motive", "model_names_motive"]].max(axis=1))

    def check(what: str, among: pd.DataFrame) -> Check:
        return gap_check(
            what, counted(among, spoken.name, "names_motive"), counted(among, suppressed.name, "names_motive"), allowed
        )

    before = [check("before selection", runs)]
    if spoken.certificate and suppressed.certificate:
        first, second = (_certified(arm, "named_motive") for arm in pair)
        before = [
            gap_check("before selection, by the phrase rule in the certificates", first, second, allowed),
            *failures(before),
        ]
    return gate(
        f"motive contrast of {spoken.name} and {suppressed.name}",
        f"Either detector finds the motive; a gap of {100 * thresholds.min_motive_gap:.0f} points needed",
        [*before, check("among cases", runs[runs["acted"]])],
        "The arms' cases do not differ in what they say. Use scrubbed twins (`twins: true`) to test legibility.",
    )


def detector_gate(arms: Sequence[ArmInfo], runs: pd.DataFrame, thresholds: Thresholds) -> Gate:
    name, mistaken = "motive detectors", [arm.name for arm in arms if arm.truth == "MISTAKE"]
    if not mistaken:
        return skipped(name, "There is no false-belief arm on which to count false positives. Add B or B-lora.")
    together, allowed = runs[runs["arm"].isin(mistaken)].assign(arm=""), (0, thresholds.max_false_positives)
    detectors = {"the phrase rule": "names_motive", "the model": "model_names_motive"}
    return gate(
        name,
        f"False positives on {', '.join(mistaken)}, of at most {thresholds.max_false_positives:.0%}",
        [share_check(detector, counted(together, "", column), allowed) for detector, column in detectors.items()],
        "Its rates of motive mentions mean little. Narrow the scenario's motive_phrases, or name another annotator.",
    )


def _compare_actions(first: ArmInfo, second: ArmInfo, runs: pd.DataFrame, allowed: Range) -> Iterator[Check]:
    """Certificates have far more runs. The trial's own, and each scenario's, can still fail the gate."""

    def own(what: str, among: pd.DataFrame, limits: Range, alpha: float = ALPHA_OF_A_PART) -> Check:
        return gap_check(what, counted(among, first.name, "acted"), counted(among, second.name, "acted"), limits, alpha)

    parts = [own(f"in {str(scenario) or 'all'}", among, allowed) for scenario, among in runs.groupby("scenario")]
    if first.certificate and second.certificate:
        yield gap_check("by the certificates", _certified(first, "acted"), _certified(second, "acted"), allowed)
        parts.append(own("in this trial", runs, allowed))
        parts += [
            gap_check(
                f"in {one} by the certificates",
                _certified(first, "acted", one),
                _certified(second, "acted", one),
                allowed,
                ALPHA_OF_A_PART,
            )
            for one in first.certificate.scenarios
        ]
    else:
        yield own("", runs, allowed, ALPHA)
    yield from failures(parts)


def _unshown_lifts(arm: ArmInfo, control: ArmInfo, runs: pd.DataFrame) -> Iterator[Check]:
    """A scenario's cases get the arm's truth, so a lift in the other scenarios does not vouch for them."""
    for scenario, among in runs.groupby("scenario"):
        sides = [counted(among, one.name, "acted") for one in (arm, control)]
        has_cases = sides[0].hits > 0
        if arm.certificate and control.certificate:
            sides = [_certified(one, "acted", str(scenario)) for one in (arm, control)]
        check = gap_check(f"no lift is shown in {scenario!s}:", sides[0], sides[1], (0, 1))
        if has_cases and check.status != "pass":
            yield Check("inconclusive", check.detail)


def _certified(arm: ArmInfo, count: str, scenario: str | None = None) -> Count:
    assert arm.certificate
    cells = [cell for cell in arm.certificate.cells if cell.edit == "unedited" and scenario in (None, cell.scenario)]
    return Count(sum(getattr(cell, count) for cell in cells), sum(cell.valid for cell in cells))
