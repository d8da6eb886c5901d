"""More investigators on a saved run's cases, in a copy of its folder."""

import os
import shutil
from collections.abc import Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from itertools import product
from pathlib import Path

from forensics.errors import InputError, RunError, suggest
from forensics.files import validate
from forensics.hashing import digest_files
from forensics.interchange.sheet import read_answers
from forensics.investigation.conditions import Condition, conditions
from forensics.investigation.protocol import Experiments, Investigator
from forensics.journal import find_record_file, writing
from forensics.models.concurrency import gather
from forensics.models.gpu import Gpu
from forensics.models.recorded import Journals, open_journals
from forensics.models.served import is_same_server, require_same_server, require_same_weights
from forensics.models.spec import NamedModel
from forensics.progress import note, progress
from forensics.records.case import Case, Ruling
from forensics.records.study import Manifest, Run
from forensics.store import MANIFEST, RECORD_TYPES, Drafts, drafting, locked, open_run, save_run, write_record
from forensics.trial.cast import assemble, require_made_with
from forensics.trial.experiments import OpenHandle, live_handles, saved_handles
from forensics.trial.judges import Brought, Judge, open_judges, outside_info
from forensics.trial.loading import trial_of_run
from forensics.trial.prechecks import require_output_directory
from forensics.trial.resumable import resumable
from forensics.trial.ruling import Docket, rerun_order, verdict_order
from forensics.trial.runner import recorded
from forensics.trial.spec import TrialSpec
from forensics.trial.subjects import open_toolbox, subjects


def working_copy(source: Path, out: Path | None) -> Path:
    """A trial's own folder is never changed. A copy that was made earlier gathers every investigator added to it."""
    manifest = open_run(source).manifest
    if out is None:
        out = source if manifest.copy_of else Path("runs") / f"{source.resolve().name}-investigated"
    require_output_directory(out)
    origin = manifest.copy_of or digest_files(
        find_record_file(source / f"{name}.jsonl") for name in ("truths", "verdicts")
    )
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        if not (out / MANIFEST).is_file() or open_run(out).manifest.copy_of != origin:
            raise InputError(f"{out} is not a copy of {source} as that now stands. Choose another folder with --out.")
        return out
    partial = out.with_name(f"{out.name}.partial")
    moved = {
        field: Path(os.path.relpath(source.resolve() / getattr(manifest, field), out.resolve())).as_posix()
        for field in ("home", "started_in")
    }
    with writing(out):
        left_behind = shutil.ignore_patterns("report", "superseded", ".*")
        shutil.copytree(source, partial, ignore=left_behind, copy_function=shutil.copyfile, dirs_exist_ok=True)
        write_record(partial / MANIFEST, manifest.model_copy(update={"copy_of": origin} | moved))
        partial.replace(out)
    return out


async def rejudge(folder: Path, brought: Sequence[Brought], names: Sequence[str], token_cap: int | None) -> None:
    async with AsyncExitStack() as stack:
        stack.enter_context(locked(folder))
        run, gpu = open_run(folder), Gpu()
        spec, names = _with_conditions(run.manifest, names)
        for source in brought:
            if (
                source.name not in run.manifest.added
                and (info := run.manifest.investigators.get(source.name))
                and (source.is_unversioned_function or not source.could_match(info))
            ):
                raise _build_name_error(source.name)
        journals = stack.enter_context(open_journals(folder, token_cap))
        judges = await stack.enter_async_context(open_judges(brought, folder, journals, gpu, run.manifest.seed))
        judges = stack.enter_context(resumable(judges, folder))
        skipped: dict[str, str] = {}
        handles = saved_handles(run) if len(run.saved_edits) else None
        requested = {judge.name: _list_conditions(judge, run, names) for judge in judges}
        editing = [
            name
            for name in spec.conditions
            if spec.condition(name).edits and any(name in judge_names for judge_names in requested.values())
        ]
        live = [name for name in editing if spec.condition(name).open or not handles]
        unable = [judge.name for judge in judges if not judge.runs_edits]
        if live and len(unable) < len(judges):
            try:
                handles = await _load_subject(folder, run, journals, gpu, stack)
            except (InputError, RunError) as error:
                why = f"its edits were not saved, and the subject cannot be loaded: {str(error).rstrip('.')}"
                skipped |= {
                    f"{judge.name}/{name}": why
                    for judge, name in product(judges, live)
                    if name in requested[judge.name]
                }
        for who, name in product(unable, editing):
            if name in requested[who]:
                skipped[f"{who}/{name}"] = "the function takes no handle for experiments"
        specs = {
            one.name: one.source.spec.model_dump(mode="json") for one in brought if isinstance(one.source, NamedModel)
        }
        await _rule_and_save(folder, run, spec, judges, requested, handles, skipped, specs)


async def import_answers(folder: Path, sheet: Path, name: str) -> None:
    with locked(folder):
        run = open_run(folder)
        spec = validate(run.manifest.specification, TrialSpec, str(folder / MANIFEST))
        condition, answers = read_answers(sheet, run, [*conditions(), *spec.own_conditions])

        def make(_: Condition, case: str) -> Investigator:
            async def look_up(_: Case, __: Experiments | None) -> Ruling:
                return answers.get(case, Ruling(missing="no_row"))

            return look_up

        # People may label one sheet for each condition under one name, so the sheet is no part of their identity.
        judge = Judge(name, outside_info(name, "sheet", "people"), make, 1, is_model=False, runs_edits=False)
        await _rule_and_save(
            folder, run, _with_conditions(run.manifest, [condition])[0], [judge], {name: [condition]}, None, {}, {}
        )


def _list_conditions(judge: Judge, run: Run, names: Sequence[str]) -> list[str]:
    """`names`, and the earlier conditions of a function whose verdicts cannot be kept beside its new ones."""
    if judge.is_reusable:
        return list(names)
    earlier_names = [verdict.condition for verdict in run.verdicts if verdict.investigator == judge.name]
    return list(dict.fromkeys((*names, *earlier_names)))


def _build_name_error(name: str) -> InputError:
    return InputError(f"The trial's own investigator is called {name}. Give yours another name with --name.")


def _with_conditions(manifest: Manifest, names: Sequence[str]) -> tuple[TrialSpec, Sequence[str]]:
    spec = validate(manifest.specification, TrialSpec, MANIFEST)
    known = [*conditions(), *spec.own_conditions]
    if unknown := [name for name in names if name not in known]:
        raise InputError(f"Unknown condition {unknown[0]!r}. {suggest(unknown[0], known)}")
    every = tuple(dict.fromkeys((*manifest.conditions, *names)))
    return spec.model_copy(update={"conditions": every}), tuple(dict.fromkeys(names)) or every


async def _load_subject(folder: Path, run: Run, journals: Journals, gpu: Gpu, stack: AsyncExitStack) -> OpenHandle:
    trial, manifest = trial_of_run(folder, run.manifest), run.manifest
    cast = await stack.enter_async_context(assemble(trial, gpu))
    require_made_with(cast, manifest, folder)
    require_same_server(folder, manifest.subject, cast.subject.info)
    require_same_weights(folder, [cast.subject.info])
    playing = subjects(trial, recorded(cast, journals), stack.enter_context(open_toolbox(trial, folder)))
    sources = {one.trajectory: one.case for one in run.truths if one.twin_of is None}
    origins = {sources[one.id]: one for one in (*run.trajectories, *run.forced) if one.id in sources}
    return live_handles(trial, playing, origins.__getitem__)


async def _rule_and_save(
    folder: Path,
    run: Run,
    spec: TrialSpec,
    judges: Sequence[Judge],
    requested: Mapping[str, Sequence[str]],
    handles: OpenHandle | None,
    skipped: dict[str, str],
    specs: dict[str, dict[str, object]],
) -> None:
    manifest = run.manifest
    changed = set()
    for judge in judges:
        if (info := manifest.investigators.get(judge.name)) is None:
            continue
        if judge.name not in manifest.added:
            if info.identity != judge.info.identity:
                raise _build_name_error(judge.name)
            require_same_server(folder, info, judge.info)
        elif not (
            judge.is_reusable and info.identity == judge.info.identity and is_same_server(folder, info, judge.info)
        ):
            changed.add(judge.name)
    asked = {
        judge.name: [name for name in requested[judge.name] if f"{judge.name}/{name}" not in skipped]
        for judge in judges
    }
    for which, why in skipped.items():
        note(f"{which} is skipped: {why}.")
    if not any(asked.values()):
        raise InputError("Every condition was skipped, so there is nothing to rule on.")

    with drafting(folder) as drafts:
        replaced = _carry_over(run, spec, drafts, lambda who, name: who in changed or name in asked.get(who, ()))
        dockets = [Docket(judge, asked[judge.name], spec, handles, drafts) for judge in judges]
        cases = drafts["cases"].keys()
        with progress("Ruling", sum(docket.add(case) for docket in dockets for case in cases)) as advance:
            for docket in dockets:
                docket.close()
            await gather(*(docket.work(advance) for docket in dockets))
        investigators = manifest.investigators | {judge.name: judge.info for judge in judges}
        pairs = [
            (f"{first}/{name}", f"{second}/{name}")
            for place, second in enumerate(investigators)
            for first, name in product(list(investigators)[:place], spec.conditions)
        ]
        done = {f"{who}/{name}" for who in asked for name in asked[who]}
        changes = {
            "investigators": investigators,
            "added": manifest.added
            | {who: specs.get(who, {}) for who in asked if who in manifest.added or who not in manifest.investigators},
            "conditions": spec.conditions,
            "withholding": tuple(name for name in spec.conditions if not spec.condition(name).reasoning),
            "contrasts": tuple(dict.fromkeys((*manifest.contrasts, *pairs))),
            "skipped": {which: why for which, why in (manifest.skipped | skipped).items() if which not in done},
        }
        if kept := save_run(folder, manifest.model_copy(update=changes), drafts, keep_earlier=replaced):
            note(f"Earlier verdicts under the same name were replaced. They are in {kept}.")


def _carry_over(run: Run, spec: TrialSpec, drafts: Drafts, is_replaced: Callable[[str, str], bool]) -> bool:
    """Returns whether any verdict was left behind."""
    for name in RECORD_TYPES:
        for place, record in enumerate(getattr(run, name)):
            if name in ("verdicts", "namings") and is_replaced(record.investigator, record.condition):
                continue
            key: object = place
            if name in ("cases", "truths"):
                key = record.id if name == "cases" else record.case
            elif name in ("verdicts", "reruns"):
                key = verdict_order(record, spec) if name == "verdicts" else rerun_order(record)
            drafts[name].add(key, record)
    return len(drafts["verdicts"]) < len(run.verdicts)
