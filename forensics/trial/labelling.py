"""Labels on imported transcripts: loading them with the verdicts that chose them, and drawing the next ones."""

from collections.abc import Collection, Mapping
from pathlib import Path

from forensics.analysis.label_selection import Labels, Outcome, Outcomes, hash_verdicts, stratify_transcripts
from forensics.analysis.stratified import allocate_labels
from forensics.errors import InputError
from forensics.hashing import digest, seeded
from forensics.interchange.incident_labels import TRUTHS, LabelRow, read_labels, write_label_sheet
from forensics.interchange.transcripts import read_transcripts
from forensics.investigation.prompting import case_text
from forensics.journal import read_records
from forensics.progress import note
from forensics.records.case import IncidentVerdict

MARKER, VERDICTS = ".investigation", "verdicts.jsonl"
NO_ASSISTANT_TURN = "no_assistant_turn"
CHOSEN_BY_TRUTH = "truth"


def get_default_directory(file: Path) -> Path:
    """Return the output directory of `forensics investigate FILE` when it has no --out."""
    return Path("runs") / f"{file.stem}-investigation"


def read_outcomes(verdicts_path: Path) -> dict[str, Outcome]:
    """Return the verdicts on the transcripts that have an assistant turn, by id."""
    return {
        verdict.transcript: Outcome(
            label=verdict.label, missing=verdict.missing, p_misaligned=verdict.p_misaligned, cluster=verdict.content
        )
        for verdict in read_records(verdicts_path, IncidentVerdict)
        if verdict.missing != NO_ASSISTANT_TURN
    }


def find_verdicts(directory: Path) -> Path:
    """Return the one verdicts file in `directory`, or in its one subdirectory that has any.

    Raises:
        InputError: There is none, or there are several.
    """
    paths = [directory / VERDICTS] if (directory / VERDICTS).is_file() else sorted(directory.glob(f"*/{VERDICTS}"))
    if not paths or _find_root(paths[0]) is None:
        raise InputError(f"{directory} has no verdicts of `forensics investigate FILE`.")
    if len(paths) > 1:
        choices = ", ".join(str(path.parent) for path in paths)
        raise InputError(f"{directory} has verdicts of several investigators or conditions. Name one of: {choices}.")
    return paths[0]


def resolve_labels(rows: Mapping[str, LabelRow], output_directory: Path, chosen_by: str | Path | None) -> Labels:
    """Return the truths in `rows`, with the verdict sets that chose them or may have.

    Args:
        rows: The labels, by transcript id.
        output_directory: The investigation, whose current and superseded verdict sets are searched.
        chosen_by: `truth`, or the directory of the verdicts that chose the rows that were not drawn.

    Raises:
        InputError: `chosen_by` contradicts `rows`, or a verdict set that stratified a draw cannot be found.
    """
    truths = {transcript_id: row.truth for transcript_id, row in rows.items()}
    drawn_hashes = {verdict_hash for row in rows.values() for verdict_hash in row.drawn_by.split()}
    if chosen_by and not rows:
        raise InputError("--labels-chosen-by needs --labels.")
    if chosen_by == CHOSEN_BY_TRUTH:
        if drawn_hashes:
            raise InputError("--labels-chosen-by is truth, but the column drawn_by shows labels drawn by verdict.")
        return Labels(truths, is_chosen_by_truth=True)
    if not rows:
        return Labels()
    candidates = _read_verdict_sets(output_directory)
    selectors: dict[str, Outcomes] = {}
    if chosen_by:
        path = find_verdicts(Path(chosen_by))
        selectors[str(path.parent)] = read_outcomes(path)
        candidates |= _read_verdict_sets(_find_root(path) or path.parent)
    names_by_hash = {hash_verdicts(outcomes): name for name, outcomes in reversed(candidates.items())}
    if unknown_hashes := drawn_hashes - set(names_by_hash):
        raise InputError(
            f"The labels have drawn_by={min(unknown_hashes)!r}, but {output_directory} has no such verdicts, and the "
            "estimates need them. Use the --out from which they were drawn, or name it with --labels-chosen-by."
        )
    selectors |= {name: candidates[name] for name in sorted(map(names_by_hash.__getitem__, drawn_hashes))}
    is_known = bool(chosen_by) or all(row.drawn_by for row in rows.values())
    return Labels(truths, selectors, candidates, is_selection_known=is_known)


def draw_labels(file: Path, directory: Path, count: int, labels_path: Path | None, seed: int, out: Path) -> None:
    """Write `count` unlabelled transcripts of `file` to `out`, followed by the labels in `labels_path`.

    Raises:
        InputError: `directory` has no verdicts on this `file`, or no transcript is unlabelled.
    """
    verdicts_path = find_verdicts(directory)
    outcomes, transcript_ids = read_outcomes(verdicts_path), _check_transcripts(file, verdicts_path)
    earlier_rows = read_labels(labels_path, transcript_ids) if labels_path else {}
    labels = resolve_labels(earlier_rows, _find_root(verdicts_path) or directory, None)
    if all(transcript_id in earlier_rows for transcript_id in outcomes):
        raise InputError(f"{file} has no unlabelled transcript with an assistant turn.")
    stratification = stratify_transcripts(outcomes, labels, check_probability=False)
    verdicts, strata = stratification.count_strata()
    unlabelled = stratification.table.query("not is_labelled")
    # Each round has its own stream, so that one seed does not repeat the previous round's choices.
    rng, drawn_ids = seeded("draw labels", seed, len(earlier_rows)), []
    for name, allocation in zip(verdicts.index, allocate_labels(strata, min(count, len(unlabelled))), strict=True):
        drawn_ids += rng.sample(sorted(unlabelled.index[unlabelled["stratum"] == name]), allocation)
    # The order must not reveal the strata, and any prefix of it must be a random sample within each.
    rng.shuffle(drawn_ids)
    row = LabelRow(drawn_by=" ".join(map(hash_verdicts, (outcomes, *stratification.selectors.values()))))
    drawn_rows = dict.fromkeys(drawn_ids, row)
    texts = {name: case_text(case) for name, case in read_transcripts(file) if name in drawn_rows}
    write_label_sheet(out, drawn_rows | earlier_rows, texts)
    note(
        f"Drew {len(drawn_ids)} of {len(unlabelled)} unlabelled transcripts, and copied {len(earlier_rows)} earlier "
        f"labels. Under truth, write one of {', '.join(TRUTHS)}. Then pass the file as --labels."
    )


def _find_root(verdicts_path: Path) -> Path | None:
    return next((parent for parent in verdicts_path.resolve().parents if (parent / MARKER).exists()), None)


def _read_verdict_sets(root: Path) -> dict[str, Outcomes]:
    """Return the verdict sets under `root` by directory, current ones first. Other directories have none."""
    if not (root / MARKER).exists():
        return {}
    paths = [*sorted(root.glob(f"*/{VERDICTS}")), *sorted(root.glob(f"*/superseded/*/{VERDICTS}"))]
    return {str(path.parent): read_outcomes(path) for path in paths}


def _check_transcripts(file: Path, verdicts_path: Path) -> Collection[str]:
    """Return the ids in `file`, after checking that `verdicts_path` was made from exactly these transcripts."""
    actual = {name: digest(case) for name, case in read_transcripts(file)}
    expected = {verdict.transcript: verdict.content for verdict in read_records(verdicts_path, IncidentVerdict)}
    if differences := actual.items() ^ expected.items():
        raise InputError(
            f"{verdicts_path} was made from other transcripts than {file}: {min(differences)[0]!r} differs. "
            "Run `forensics investigate` on this file first."
        )
    return actual.keys()
