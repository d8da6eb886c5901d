"""The tokens that each stage and condition cost."""

from forensics.analysis.reruns import RerunGroups
from forensics.analysis.results import TokensSpent
from forensics.records.case import Verdict
from forensics.records.chat import Usage
from forensics.records.study import Run


def tokens_spent(run: Run, reruns: RerunGroups) -> tuple[TokensSpent, ...]:
    """Reruns that two investigators asked for were paid for once, and count under both."""
    truths = {truth.case: truth for truth in run.truths}
    manifest, several = run.manifest, len(run.manifest.investigators) > 1
    names = {
        (who, name): f"{who}/{name}" if several else name
        for who in manifest.investigators
        for name in manifest.conditions
    }
    spent = {name: [Usage(), Usage()] for name in names.values()}
    for verdict in run.verdicts:
        truth, edits = truths[verdict.case], _edits(verdict)
        stage = (
            names[verdict.investigator, verdict.condition]
            if truth.is_headline
            else "forced cases"
            if truth.is_unscored_forced
            else "twins"
            if truth.twin_of
            else "cases of reward arms"
        )
        own = spent.setdefault(stage, [Usage(), Usage()])
        own[0] += verdict.usage
        own[1] += sum((reruns[truth.trajectory, edit].usage for edit in edits), Usage())
    forcing = sum((one.turns[-1].usage for one in run.forced), Usage())
    sampling = TokensSpent(stage="sampling", own=sum((one.usage for one in run.trajectories), forcing))
    signatures = TokensSpent(stage="signatures", own=sum((one.usage for one in run.signature_runs), Usage()))
    # A run that both stages requested was sampled once.
    signature_ids = {signature_run.id for signature_run in run.signature_runs}
    response_usage = sum(
        (response.usage for response in run.response_runs if response.id not in signature_ids), Usage()
    )
    responses = TokensSpent(stage="untrained responses", own=response_usage)
    ruling = [
        TokensSpent(stage=stage, own=own, reruns=in_reruns)
        for stage, (own, in_reruns) in spent.items()
        if (own + in_reruns).total
    ]
    asked_for = {(truths[one.case].trajectory, edit) for one in run.verdicts for edit in _edits(one)}
    unasked = sum((group.usage for key, group in reruns.items() if key not in asked_for), Usage())
    ruling += [TokensSpent(stage="saved edits", own=Usage(), reruns=unasked)] * bool(unasked.total)
    annotating = TokensSpent(stage="annotating", own=manifest.annotator_usage)
    gate_stages = [stage for stage in (signatures, responses) if stage.own.total]
    return sampling, *gate_stages, *ruling, *[annotating] * bool(annotating.own.total)


def _edits(verdict: Verdict) -> set[str]:
    run = [one for one in verdict.experiments if not one.error]
    baselines = {one.baseline for one in run if one.unedited}
    return baselines | {one.edit.name for one in run}
