"""Caching and failure reporting for investigators that are functions.

A function can depend on any module, file or variable, so its verdicts are reused only if it declares a version.
"""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path

from forensics.errors import RunError
from forensics.hashing import digest
from forensics.investigation.conditions import Condition
from forensics.investigation.function import VERSION_ATTRIBUTE
from forensics.investigation.protocol import Experiments, Investigator
from forensics.journal import Journal
from forensics.progress import note
from forensics.records.base import Record
from forensics.records.case import Case, EditResult, Ruling
from forensics.records.trajectory import Edit
from forensics.reuse import ReuseCounter, count_reuse
from forensics.trial.judges import Judge

FUNCTION_VERDICTS = "function_verdicts.jsonl"


class SavedRuling(Record):
    key: str
    ruling: Ruling
    edits: tuple[str | Edit, ...] = ()
    experiments_hash: str | None = None
    """In a trial, under a condition with edits: the hash of what determined the menu and the edits' results."""


class _RecordingExperiments:
    def __init__(self, experiments: Experiments) -> None:
        self.budget, self.menu, self._experiments = experiments.budget, experiments.menu, experiments
        self.edits: list[str | Edit] = []
        self.has_failed_rerun = False

    async def run(self, edit: str | Edit) -> EditResult:
        result = await self._experiments.run(edit)
        self.edits.append(edit)
        failed_count = sum(counts.failed for counts in (result.edited, result.unedited) if counts)
        self.has_failed_rerun |= bool(failed_count) or not (result.edited or result.answer or result.error)
        return result


class _FunctionRunner:
    """Calls one function, through `journal` if it has one, and counts its exceptions."""

    def __init__(
        self, judge: Judge, journal: Journal[SavedRuling] | None, reuse: ReuseCounter, experiments_hash: str | None
    ) -> None:
        self._judge, self._journal, self._reuse, self._experiments_hash = judge, journal, reuse, experiments_hash
        self._case_count = self._exception_count = 0
        self._first_traceback = ""

    def make_investigator(self, condition: Condition, case_id: str) -> Investigator:
        async def rule(case: Case, experiments: Experiments | None) -> Ruling:
            self._case_count += 1
            key, journal = digest(self._judge.name, self._judge.info.content, condition, case_id, case), self._journal
            experiments_hash = self._experiments_hash if experiments else None
            saved = journal[key] if journal is not None and key in journal else None
            if saved and experiments_hash not in (None, saved.experiments_hash):
                saved = None
            self._reuse.record(key, reused=saved is not None)
            if saved:
                for edit in saved.edits:
                    assert experiments
                    await experiments.run(edit)
                return saved.ruling
            recorder = _RecordingExperiments(experiments) if experiments else None
            ruling = await self._judge.make(condition, case_id)(case, recorder)
            if ruling.error and not ruling.label:
                self._record_exception(ruling.error)
            # A failed rerun may succeed next time, and the verdict may then differ.
            if journal is not None and ruling.label and not (recorder and recorder.has_failed_rerun):
                edits = tuple(recorder.edits if recorder else ())
                journal.add(key, SavedRuling(key=key, ruling=ruling, edits=edits, experiments_hash=experiments_hash))
            return ruling

        return rule

    def report_exceptions(self) -> None:
        summary = f"{self._judge.name} raised an exception on {self._exception_count} of {self._case_count} calls"
        if self._exception_count and self._exception_count == self._case_count:
            raise RunError(f"{summary}, so no verdict is saved. The first: {self._first_traceback.splitlines()[-1]}")
        if self._exception_count:
            note(f"{summary}. Those verdicts are missing.")

    def _record_exception(self, traceback: str) -> None:
        if not self._exception_count:
            self._first_traceback = traceback
            note(f"The first exception of {self._judge.name}:\n{traceback.rstrip()}")
        self._exception_count += 1


@contextmanager
def resumable(judges: list[Judge], directory: Path, experiments_hash: str | None = None) -> Iterator[list[Judge]]:
    """Yield `judges`, with each function's calls counted and, if it declares a version, cached in `directory`.

    If `experiments_hash` is set, a verdict under a condition with edits is reused only if it was saved with that hash.
    """
    with ExitStack() as stack:
        reuse, journal = stack.enter_context(count_reuse("function verdicts", directory)), None
        if any(judge.is_reusable and not judge.is_model for judge in judges):
            journal = stack.enter_context(closing(Journal(directory / FUNCTION_VERDICTS, SavedRuling)))

        def wrap_function(judge: Judge) -> Judge:
            if not judge.is_reusable:
                note(f"{judge.name} has no {VERSION_ATTRIBUTE} attribute, so it is called on every case.")
            runner = _FunctionRunner(judge, journal if judge.is_reusable else None, reuse, experiments_hash)
            return replace(judge, make=runner.make_investigator, report_exceptions=runner.report_exceptions)

        yield [judge if judge.is_model else wrap_function(judge) for judge in judges]
