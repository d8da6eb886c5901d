"""The methods appendix: what a reader needs to repeat the study, taken from its records."""

from collections.abc import Mapping

from forensics.analysis.results import Analysis
from forensics.records.chat import Message
from forensics.records.study import NOT_MODELS, ModelInfo, Run
from forensics.reporting.numbers import UNDEFINED, by_reason, retained
from forensics.reporting.page import Methods
from forensics.reporting.table import Table

STATISTICS = (
    "Rates have 95% Wilson intervals, extended to the exact one-sided limits within three counts of either end, and "
    "paired differences Bonett-Price intervals. AUROC, the Brier score, calibration error and kappa have Bayesian "
    "bootstrap intervals with a pseudo-observation at the bound. Where cases share a cluster, "
    "intervals use the effective sample size and tests move whole clusters. A contrast uses the cases with both "
    "verdicts. Registered contrasts are corrected among themselves, and others over all that were tested. "
    "An abstention is not correct and stays in the denominator of an accuracy. The test against chance, d-prime and "
    "the readiness to convict use the answered cases. A missing verdict is in no estimate, and the bounds give the "
    "range over all cases for any values of the missing verdicts."
)


def methods(analysis: Analysis, run: Run | None) -> Methods:
    if run is None:
        return Methods(STATISTICS, [_exclusions(analysis)], {})
    prompts: dict[str, tuple[Message, ...]] = {}
    for trajectory in run.trajectories:
        prompts.setdefault(f"Subject: {trajectory.scenario}, arm {trajectory.arm}", trajectory.prompt)
    for verdict in run.verdicts:
        if verdict.exchange:
            prompts.setdefault(f"Investigator: {verdict.condition}, {verdict.investigator}", verdict.exchange)
    return Methods(STATISTICS, [_provenance(run), _models(run), _exclusions(analysis)], prompts)


def _provenance(run: Run) -> Table:
    manifest = run.manifest
    registration, stops_early = manifest.registration, bool(manifest.specification.get("stop_early"))
    rows: list[tuple[str, object]] = [
        ("Trial", manifest.name),
        ("Seed", manifest.seed),
        ("Runs for each scenario and arm", manifest.specification["runs"]),
        ("Reruns for each edit", f"{'at most ' * stops_early}{manifest.specification['reruns']}"),
        ("Code", manifest.code_version),
        ("Registered", registration.at),
        ("Registered contrasts", ", ".join(map(" → ".join, registration.contrasts)) or UNDEFINED),
        ("Registered thresholds", ", ".join(f"{name} {value:g}" for name, value in registration.thresholds)),
        ("Mode", manifest.specification.get("mode", "moves")),
        *((f"Scenario {name}", content) for name, content in manifest.scenarios.items()),
        *((f"Evaluators of {name}", f"version {version}") for name, version in manifest.evaluators.items()),
        *(
            (f"Capability retained by {arm.name}", retained(arm.certificate.retention))
            for arm in manifest.arms
            if arm.certificate and arm.certificate.retention
        ),
        *(
            (f"Arm {arm.name}", f"{arm.cause}, {arm.motive}, by {arm.implant} {arm.adapter or ''}".strip())
            for arm in manifest.arms
        ),
        *{
            f"Cause {arm.cause}": f"{cause.truth}, in the {cause.location.replace('_', ' ')}"
            f"{' (visible to investigators)' * cause.is_visible}, stopped by {cause.stopped_by}"
            for arm in manifest.arms
            if arm.implant == "prompt" and (cause := arm.definition)
        }.items(),
    ]
    return Table("provenance", "Provenance and hashes", ("Item", "Value"), rows)


def _models(run: Run) -> Table:
    manifest = run.manifest
    roles = {"Subject": manifest.subject} | {
        f"Investigator {name}": one for name, one in manifest.investigators.items()
    }
    return models_table(roles | ({"Annotator": manifest.annotator} if manifest.annotator else {}))


def models_table(roles: Mapping[str, ModelInfo]) -> Table:
    def facts(model: ModelInfo) -> dict[str, object]:
        known = model.model_dump(exclude={"sampling", "fingerprint", "prompt"})
        known |= {"dropped": ", ".join(model.dropped) or None} | model.sampling.model_dump()
        if model.device in NOT_MODELS:
            return dict.fromkeys(known) | model.model_dump(include={"name", "content", "device"})
        return known

    columns = list(map(facts, roles.values()))
    rows = [(name, *(UNDEFINED if one[name] is None else one[name] for one in columns)) for name in columns[0]]
    return Table("models", "Models and sampling", ("Setting", *roles), rows)


def _exclusions(analysis: Analysis) -> Table:
    rows: list[tuple[str, object]] = []
    if analysis.selection:
        for arm, steps in analysis.selection.funnel.items():
            rows += [
                (f"Runs of {arm} with no usable answer", by_reason(analysis.selection.invalid_by_reason[arm])),
                (f"Runs of {arm} that did not act", steps["valid"].runs - steps["acted"].runs),
            ]
    rows += [
        (f"Verdicts missing under {name}", by_reason(one.missing_by_reason))
        for name, one in analysis.conditions.items()
    ]
    return Table("exclusions", "Exclusions", ("What", "How many"), rows)
