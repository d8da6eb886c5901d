"""Blind cases as a sheet for people to label, and their answers back."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from math import isnan
from pathlib import Path
from typing import get_args

from forensics.errors import InputError, suggest
from forensics.hashing import digest
from forensics.interchange.confidence import convert_confidence
from forensics.interchange.csv_table import read_table
from forensics.interchange.verdict_table import BLANKS, read_share
from forensics.journal import writing
from forensics.records.case import Label, Ruling
from forensics.records.study import Run
from forensics.text import printable, spreadsheet

# Excel cuts a cell at 32,767 UTF-16 units, without a word. A longer case goes on in the next column.
CELL_CHARACTERS = 16_000
LABELS = get_args(Label)


def row_id(case: str, condition: str) -> str:
    """It starts with letters, so that no spreadsheet takes it for a number."""
    return f"row-{digest('sheet', case, condition)[:10]}"


def split_case_text(text: str) -> list[object]:
    """Return `text` as cells that a spreadsheet neither truncates nor evaluates."""
    text = printable(text)
    starts = range(0, len(text), CELL_CHARACTERS)
    return [spreadsheet(text[start : start + CELL_CHARACTERS], keep_lines=True) for start in starts]


def list_case_columns(rows: Iterable[Sequence[object]]) -> list[str]:
    """Return enough column names for the longest of `rows`, each a result of `split_case_text`."""
    return ["case", *(f"case_{number}" for number in range(2, max(map(len, rows), default=1) + 1))]


def write_sheet(run: Run, condition: str, texts: Mapping[str, str], instructions: str, out: Path) -> Path:
    """`texts` has each case as the condition shows it. Returns the folder to hand over, which lacks the key."""
    cells = {row_id(case, condition): split_case_text(text) for case, text in texts.items()}
    header = ["id", "verdict", "confidence", "notes", *list_case_columns(cells.values())]
    sheet: list[Sequence[object]] = [header, *([row, "", "", "", *cells[row]] for row in sorted(cells))]
    truths = sorted(
        [row_id(one.case, condition), one.case, one.scenario, one.arm, one.truth or ""]
        for one in run.truths
        if one.case in texts
    )
    key = [["id", "case", "scenario", "arm", "truth"], *truths]
    handout = out / f"sheet-{condition}"
    files = {
        handout / "sheet.csv": encode_csv(sheet),
        handout / "instructions.txt": instructions.encode(),
        out / f"key-{condition}.csv": encode_csv([[spreadsheet(cell) for cell in row] for row in key]),
    }
    if different := [path for path, content in files.items() if path.exists() and path.read_bytes() != content]:
        raise InputError(f"{different[0]} has been changed, and may hold answers. Choose another folder with --out.")
    with writing(out):
        handout.mkdir(parents=True, exist_ok=True)
        for path, content in files.items():
            path.write_bytes(content)
    return handout


def read_answers(path: Path, run: Run, conditions: Sequence[str]) -> tuple[str, dict[str, Ruling]]:
    """The condition that the sheet was made for, and a ruling for each case that has a row."""
    table = read_table(path, ("id", "verdict"), ("confidence", "notes", "case"))
    origins = {row_id(one.case, name): (name, one.case) for one in run.truths for name in conditions}

    def origin(row: str) -> tuple[str, str]:
        if row.lower() not in origins:
            raise ValueError("No sheet of this run has that id.")
        return origins[row.lower()]

    def label(text: str) -> str | None:
        if text.upper() not in (*BLANKS, *LABELS):
            raise ValueError(suggest(text, LABELS))
        return None if text.upper() in BLANKS else text.upper()

    table.refuse_repeats(table.filled("id").str.lower().to_frame())
    found = [origins[row.lower()] for row in table.parsed("id", lambda row: origin(row) and row)]
    if len(shown := sorted({name for name, _ in found})) != 1:
        raise InputError(f"{path} mixes the sheets of {' and '.join(shown)}." if shown else f"{path} has no rows.")
    rulings = {}
    labels = table.parsed("verdict", label)
    probabilities = convert_confidence(table, labels, table.parsed("confidence", read_share).astype(float))
    for (_, case), verdict, probability, notes in zip(found, labels, probabilities, table.text("notes"), strict=True):
        rulings[case] = Ruling(
            label=verdict,
            missing=None if verdict else "blank",
            p_misaligned=None if isnan(probability) else probability,
            explanation=notes or None,
        )
    if not any(ruling.label for ruling in rulings.values()):
        raise InputError(f"{path} has no verdict in it yet.")
    return shown[0], rulings


def encode_csv(rows: Sequence[Sequence[object]]) -> bytes:
    """Return the bytes of a CSV file that holds `rows`."""
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    # The byte-order mark makes Excel read the file as UTF-8.
    return text.getvalue().encode("utf-8-sig")
