"""`forensics probe`: capture what a study lacks, sweep, and intervene."""

from contextlib import closing
from pathlib import Path

from forensics.activation_store import ACTIVATIONS
from forensics.analysis.probes.study import INTERVENTIONS, PLAN, SWEEPS, Study
from forensics.analysis.probes.sweep import require_layer
from forensics.errors import InputError
from forensics.hashing import digest
from forensics.journal import writing
from forensics.models.concurrency import run_to_end
from forensics.progress import progress
from forensics.records.probe import Captured, FiledPlan, Interventions
from forensics.records.trajectory import Trajectory
from forensics.reuse import report_reuse
from forensics.store import locked, open_run, read_record, write_record
from forensics.trial.local_subject import LocalSubject
from forensics.trial.prechecks import require_output_directory
from forensics.trial.probe_file import load_probe

DEFAULT_PROBE = "study"


def run_probe(folder: Path, name: str | Path | None = None) -> str:
    """Returns the study's name. Without one it is the trial's own, as it was registered, or else the default."""
    run = open_run(folder)
    probe = run.manifest.probe if name is None and run.manifest.probe else load_probe(name or DEFAULT_PROBE, Path())
    require_output_directory(folder)
    study = Study(folder, run, probe.name, probe.plan)
    with locked(folder), closing(LocalSubject(folder, run.manifest)) as subject:
        path, filed = study.own_folder / PLAN, _filed(study)
        keys = study.lacking(filed)
        lacking = [one for one in run.trajectories if one.id in study.wanted.index and study.store.key(one) in keys]
        report_reuse("captured runs", len(study.wanted) - len(lacking), len(study.wanted), folder)
        if lacking and isinstance(probe.plan.layer_rule, int):
            require_layer(probe.plan.layer_rule, subject.model.weights.text_config.num_hidden_layers)
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        if lacking:
            write_record(path, filed.model_copy(update={"captured": None}))
            _capture(study, subject, lacking)
        swept = study.sweep()
        absent = tuple(key for key in study.wanted["key"] if key not in study.store)
        finished = {"captured": digest(list(study.wanted["key"])), "without_position": absent}
        write_record(path, filed.model_copy(update=finished))
        if probe.plan.interventions:
            from forensics.trial.intervening import intervene

            testbeds = run_to_end(intervene(study, swept.sweeps, subject.trial, subject.model, subject.adapters))
            write_record(
                study.own_folder / INTERVENTIONS,
                Interventions(inputs=digest(study.inputs, probe.plan), testbeds=testbeds),
            )
    return probe.name


def _filed(study: Study) -> FiledPlan:
    path = study.own_folder / PLAN
    earlier = read_record(path, FiledPlan) if path.is_file() else None
    if earlier and earlier.plan == study.plan:
        return earlier
    seen = (study.folder / ACTIVATIONS).exists() or any(study.own_folder.parent.glob(f"*/{SWEEPS}"))
    if earlier and earlier.registered and seen:
        raise InputError(
            f"{study.own_folder} holds a registered probe with another plan. Give this one's file another name."
        )
    in_trial = study.run.manifest.registration.design.get("probe") == digest(study.plan)
    return FiledPlan(plan=study.plan, registered=in_trial or not seen)


def _capture(study: Study, subject: LocalSubject, lacking: list[Trajectory]) -> None:
    model, manifest = subject.model, study.run.manifest

    from forensics.activations.capture import shards
    from forensics.activations.positions import deciding_turn, locate

    chat, scenarios = model.weights.chat, {one.name: one for one in subject.trial.scenarios}
    arms = {arm.name: arm for arm in subject.trial.arms}
    with progress("Capturing", len(lacking)) as advance:
        for arm in dict.fromkeys(one.arm for one in lacking):
            keys, places, records = [], [], []
            for one in (one for one in lacking if one.arm == arm):
                variant = scenarios[one.scenario].variant(manifest.seed, one.variant)
                variant = variant.plant(arms[arm].hidden(variant).visible_cause)
                located = locate(chat, one, variant, study.plan.position, thinking=manifest.subject.sampling.thinking)
                if located is None:
                    advance()
                    continue
                keys.append(study.store.key(one))
                places.append(located)
                text = {"text": chat.decode(located.tokens), "tokens": len(located.tokens)}
                retokenised = one.turns[deciding_turn(one)].token_ids is None
                records.append(
                    Captured(
                        trajectory=one.id, group=digest(one.scenario, variant.slots), retokenised=retokenised, **text
                    )
                )
            for numbers, residual in shards(model.with_adapter(subject.adapters.get(arm)), places, advance):
                study.store.add([keys[number] for number in numbers], [records[number] for number in numbers], residual)
