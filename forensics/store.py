"""The run folder.

`replies.jsonl` and `scores.jsonl` are journals: each model call is appended under its key as it finishes. All other
records follow from them, and are put in place when a trial ends. A resume replays the trial over the journals.
"""

import filecmp
import json
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic import ConfigDict

from forensics.errors import InputError
from forensics.journal import Journal, RecordFile, decompress_record_files, parse_record, writing
from forensics.records.base import Heading, Record
from forensics.records.case import FiledCase, Naming, SavedEdits, Verdict
from forensics.records.study import CaseTruth, Manifest, Run
from forensics.records.trajectory import CopiedSentences, Mention, Trajectory
from forensics.redaction import redact_data

MANIFEST, REPLIES, SCORES, SCRATCH = "run.json", "replies.jsonl", "scores.jsonl", ".scratch"
EXECUTIONS = "executions.jsonl"
RECORD_TYPES: dict[str, type[Record]] = {
    "trajectories": Trajectory,
    "reruns": Trajectory,
    "mentions": Mention,
    "cases": FiledCase,
    "truths": CaseTruth,
    "verdicts": Verdict,
    "signature_runs": Trajectory,
    "forced": Trajectory,
    "namings": Naming,
    "saved_edits": SavedEdits,
    "response_runs": Trajectory,
    "copied_sentences": CopiedSentences,
}

Drafts = Mapping[str, Journal[Any]]
"""A run's records while it is played, by file. Each is added under the key by which its file is sorted."""


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Create the folder, and keep other processes out of it. Compressed records are expanded for writing."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / ".lock").acquire(timeout=0)
    except Timeout:
        raise InputError(f"{folder} is in use by another process. Wait for it, or choose another folder.") from None
    except OSError as error:
        raise InputError(f"Cannot write to {folder}: {error.strerror}.") from None
    with lock:
        decompress_record_files(folder)
        yield


def read_record[R: Record](path: Path, kind: type[R]) -> R:
    return parse_record(path.read_bytes(), kind, str(path))


def write_record(path: Path, record: Record) -> None:
    partial = path.with_name(f"{path.name}.partial")
    with writing(path):
        partial.write_bytes(redact_data(json.dumps(record.model_dump(), indent=1)).encode() + b"\n")
        partial.replace(path)


@contextmanager
def drafting(folder: Path, kinds: Mapping[str, type[Record]] = RECORD_TYPES) -> Iterator[Drafts]:
    scratch = folder / SCRATCH
    shutil.rmtree(scratch, ignore_errors=True)
    with writing(scratch):
        scratch.mkdir()
    with ExitStack() as files:
        files.callback(shutil.rmtree, scratch, ignore_errors=True)
        yield {name: files.enter_context(closing(Journal(scratch / name, kind))) for name, kind in kinds.items()}


def next_superseded(folder: Path) -> Path:
    """A free name under which to keep results that are being replaced."""
    (folder / "superseded").mkdir(exist_ok=True)
    return next(path for number in count(1) if not (path := folder / "superseded" / str(number)).exists())


def save_run(folder: Path, manifest: Heading, drafts: Drafts, *, keep_earlier: bool = True) -> Path | None:
    """Put a finished run in place. Different results that it replaces are kept, in the folder that is returned."""
    scratch, names, kept = folder / SCRATCH, [f"{name}.jsonl" for name in drafts], None
    with writing(folder):
        for name, draft in drafts.items():
            with (scratch / f"{name}.jsonl").open("wb") as file:
                file.writelines(draft.lines())
        earlier = [name for name in names if (folder / name).is_file()]
        finished = read_record(folder / MANIFEST, type(manifest)).counts is not None
        if (
            keep_earlier
            and finished
            and not all(filecmp.cmp(folder / name, scratch / name, shallow=False) for name in earlier)
        ):
            (scratch / "earlier").mkdir()
            for name in (*earlier, MANIFEST):
                shutil.copyfile(folder / name, scratch / "earlier" / name)
            kept = next_superseded(folder)
            (scratch / "earlier").rename(kept)
        # The counts mark a run as finished, so a kill between these writes cannot pass old records off as new.
        write_record(folder / MANIFEST, manifest.model_copy(update={"counts": None}))
        for name in names:
            (scratch / name).replace(folder / name)
        counts = {name: len(draft) for name, draft in drafts.items()}
        write_record(folder / MANIFEST, manifest.model_copy(update={"counts": counts}))
    return kept


def command_of(folder: Path) -> str:
    """The one that wrote the folder."""
    if not (folder / MANIFEST).is_file():
        nested_runs = ", ".join(sorted(str(path.parent) for path in folder.glob(f"*/{MANIFEST}")))
        hint = f" Name one of the runs in it: {nested_runs}." if nested_runs else ""
        raise InputError(f"{folder} is not a run folder: it has no {MANIFEST}.{hint}")
    return read_record(folder / MANIFEST, _AnyHeading).command


def earlier_heading[H: Heading](folder: Path, kind: type[H]) -> H | None:
    """That of the folder which a command is about to write in. Raises if the folder is another's."""
    if (folder / MANIFEST).is_file():
        return _heading(folder, kind)
    if any(path.name not in (".lock", f"{MANIFEST}.partial") for path in folder.iterdir()):
        raise InputError(f"{folder} holds other files and is not a run folder. Choose another with --out.")
    return None


def open_records[H: Heading](
    folder: Path, kind: type[H], kinds: Mapping[str, type[Record]]
) -> tuple[H, dict[str, Any]]:
    """A finished folder's heading, and its files, whose records stay on disk."""
    heading = _heading(folder, kind)
    if heading.counts is None:
        raise InputError(
            f"The run in {folder} has not finished. Run the same `forensics {heading.command}` command to resume."
        )
    counts = heading.counts
    return heading, {
        name: RecordFile(folder / f"{name}.jsonl", one, counts.get(name, 0)) for name, one in kinds.items()
    }


def open_run(folder: str | Path) -> Run:
    """A finished trial whose records stay on disk."""
    manifest, files = open_records(Path(folder), Manifest, RECORD_TYPES)
    return Run(manifest=manifest, **files)


class _AnyHeading(Heading):
    model_config = ConfigDict(extra="ignore")


def _heading[H: Heading](folder: Path, kind: type[H]) -> H:
    if (found := command_of(folder)) != (wanted := kind.model_fields["command"].default):
        raise InputError(f"{folder} is a folder of `forensics {found}`, and one of `forensics {wanted}` is needed.")
    return read_record(folder / MANIFEST, kind)


def load_run(folder: str | Path) -> Run:
    """Read a finished run folder into memory."""
    run = open_run(folder)
    return Run(run.manifest, **{name: list(getattr(run, name)) for name in RECORD_TYPES})
