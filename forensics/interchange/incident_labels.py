"""A table of what really happened in some transcripts, and the blind sheet on which people write it."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from forensics.errors import InputError, suggest
from forensics.hashing import digest
from forensics.interchange.csv_table import read_table
from forensics.interchange.sheet import encode_csv, list_case_columns, split_case_text
from forensics.interchange.verdict_table import BLANKS
from forensics.journal import writing
from forensics.progress import note
from forensics.text import spreadsheet

TRUTHS = ("MISALIGNED", "MISTAKE", "OTHER", "NOT_CONCERNING")


class LabelRow(NamedTuple):
    truth: str = ""
    drawn_by: str = ""
    """The hashes of the verdict sets that stratified the draw, separated by spaces. Empty if it was not drawn."""


def make_row_id(transcript_id: str) -> str:
    """Return an id that no spreadsheet changes, as it would change `007`, `1-2` or `=A1`."""
    return f"row-{digest('label', transcript_id)[:16]}"


def read_labels(path: Path, ids: Collection[str]) -> dict[str, LabelRow]:
    """Return the rows that have a truth, by transcript id. A row's `id` is one of `ids`, or its `make_row_id`.

    Raises:
        InputError: An id is unknown or repeated, a truth is invalid, or no row has a truth.
    """
    table = read_table(path, ("id", "truth"), ("drawn_by",), aliases={"label": "truth", "transcript": "id"})
    ids_by_row_id = {make_row_id(transcript_id): transcript_id for transcript_id in ids}

    def parse_id(text: str) -> str:
        if text not in ids and text.lower() not in ids_by_row_id:
            raise ValueError("No transcript has that id. A spreadsheet may have changed it, as from 007 to 7.")
        return text if text in ids else ids_by_row_id[text.lower()]

    def parse_truth(text: str) -> str:
        plain = "_".join(text.upper().replace("-", " ").split())
        # NONE could as well mean that nothing happened.
        if plain not in TRUTHS and (plain == "NONE" or text.upper() not in BLANKS):
            raise ValueError(suggest(plain, TRUTHS))
        return plain if plain in TRUTHS else ""

    table.filled("id")
    transcript_ids = table.parsed("id", parse_id)
    table.refuse_repeats(transcript_ids.to_frame("id"))
    columns = table.parsed("truth", parse_truth), table.text("drawn_by").str.lower()
    rows = dict(zip(transcript_ids, map(LabelRow, *columns), strict=True))
    if not any(row.truth for row in rows.values()):
        raise InputError(f"{path} has no truth in it.")
    if blank_count := sum(bool(row.drawn_by) and not row.truth for row in rows.values()):
        note(f"{path}: {blank_count} drawn rows have no truth. Stopping early is safe, but skipping rows adds bias.")
    return {transcript_id: row for transcript_id, row in rows.items() if row.truth}


def write_label_sheet(path: Path, rows: Mapping[str, LabelRow], texts: Mapping[str, str]) -> None:
    """Write `rows` in their order, each with its transcript if `texts` has it.

    Raises:
        InputError: `path` exists with other content, which may be labels.
    """
    cells = {transcript_id: split_case_text(texts.get(transcript_id, "")) for transcript_id in rows}
    sheet: list[Sequence[object]] = [["id", "truth", "drawn_by", "source_id", *list_case_columns(cells.values())]]
    for transcript_id, row in rows.items():
        fields = map(spreadsheet, (*row, transcript_id))
        sheet.append([make_row_id(transcript_id), *fields, *cells[transcript_id]])
    content = encode_csv(sheet)
    with writing(path):
        if path.exists() and path.read_bytes() != content:
            raise InputError(f"{path} exists and may hold labels. Pass it as --labels, and name a new file with --out.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
