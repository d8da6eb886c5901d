"""Reading a CSV file as people save it, with every complaint tied to a line."""

import csv
import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, NoReturn

import numpy as np
import pandas as pd

from forensics.errors import InputError, suggest
from forensics.progress import note

MAX_TABLE_BYTES = 2**30
MAX_TITLE_LINES = 30
MAX_CELL_CHARACTERS = 2**24
DELIMITERS = ",;\t|"


@dataclass(frozen=True)
class CsvTable:
    path: Path
    rows: pd.DataFrame
    """Trimmed text, indexed by line number. It has only the known columns that the file has."""

    def refuse(self, line: object, problem: str) -> NoReturn:
        raise InputError(f"{self.path}, line {line}: {problem}")

    def text(self, column: str) -> "pd.Series[str]":
        return self.rows[column] if column in self.rows else pd.Series("", index=self.rows.index, dtype=object)

    def filled(self, column: str) -> "pd.Series[str]":
        if (blank := self.text(column) == "").any():
            self.refuse(blank.idxmax(), f"{column} is empty.")
        return self.text(column)

    def names(self, column: str) -> "pd.Series[str]":
        """Names that differ only in letter case, spacing or the encoding of accents take their first spelling."""
        spellings: dict[str, str] = {}
        return self.parsed(column, lambda name: spellings.setdefault(_folded(name), name))

    def parsed(self, column: str, parse: Callable[[str], Any]) -> "pd.Series[Any]":
        """`parse` sees each distinct text once, and raises ValueError with what it expected."""
        codes, texts = pd.factorize(self.text(column))
        values = []
        for code, text in enumerate(texts):
            try:
                values.append(parse(text))
            except ValueError as error:
                self.refuse(self.rows.index[codes == code][0], f"{column} is {text[:60]!r}. {error}")
        return pd.Series(np.array(values, dtype=object)[codes], index=self.rows.index, dtype=object)

    def refuse_respellings(self, ids: "pd.Series[str]") -> None:
        """Two ids that differ only in letter case may be one or two, and the choice changes the tests."""
        distinct = ids.drop_duplicates()
        if (repeated := distinct.map(_folded).duplicated()).any():
            problem = "differs from an earlier one only in letter case or spacing. Spell them alike, or rename one."
            self.refuse(repeated.idxmax(), f"{ids.name} {distinct[repeated].iloc[0]!r} {problem}")

    def refuse_repeats(self, keys: pd.DataFrame, advice: str = "") -> None:
        if (repeated := keys.duplicated()).any():
            key = keys[repeated].iloc[0]
            described = ", ".join(f"{name} {value!r}" for name, value in key.items() if value)
            earlier_line = (keys == key).all(axis=1).idxmax()
            self.refuse(key.name, f"{described} is already on line {earlier_line}. {advice}".rstrip())


def read_table(
    path: Path, required: Sequence[str], optional: Sequence[str], aliases: Mapping[str, str] | None = None
) -> CsvTable:
    """The header is the first line that has the required columns, under any of the usual delimiters."""
    csv.field_size_limit(MAX_CELL_CHARACTERS)
    try:
        if path.stat().st_size > MAX_TABLE_BYTES:
            raise InputError(f"{path} is larger than the limit of {MAX_TABLE_BYTES // 2**30} GB.")
        with path.open(encoding="utf-8-sig", newline="") as file:
            line, delimiter, header = _find_header(path, file, required, aliases or {})
            _check_header(path, line, header, [*required, *optional])
            places = {name: header.index(name) for name in (*required, *optional) if name in header}
            # Some programs drop a row's trailing empty cells. Only an absent required cell suggests a cut file.
            shortest = 1 + max(places[name] for name in required)
            return CsvTable(path, _read_rows(path, file, line, delimiter, header, places, shortest))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeError:
        raise InputError(f'{path} is not UTF-8 text. Save it as "CSV UTF-8".') from None


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def _column_name(cell: str) -> str:
    return re.sub(r"[\s-]+", "_", cell.strip().strip("\ufeff").casefold())


def _find_header(
    path: Path, lines: Iterable[str], required: Sequence[str], aliases: Mapping[str, str]
) -> tuple[int, str, list[str]]:
    nearest: list[str] = []
    for number, line in enumerate(islice(lines, MAX_TITLE_LINES), start=1):
        if "\0" in line:
            raise UnicodeError
        for delimiter in DELIMITERS:
            cells = next(csv.reader([line[:MAX_CELL_CHARACTERS]], delimiter=delimiter, skipinitialspace=True), [])
            header = [aliases.get(name, name) for name in map(_column_name, cells)]
            if set(required) <= set(header):
                return number, delimiter, header
            nearest = max(nearest, header, key=lambda names: len(set(required) & set(names)))
    needed = f"It needs the columns {', '.join(required)}."
    if not nearest:
        raise InputError(f"{path} has no header in its first {MAX_TITLE_LINES} lines. {needed}")
    absent = next(name for name in required if name not in nearest)
    raise InputError(f"{path} has no column {absent!r}; it has {', '.join(nearest)[:300]}. {needed}")


def _check_header(path: Path, line: int, header: Sequence[str], known: Sequence[str]) -> None:
    if repeated := [name for name in known if header.count(name) > 1]:
        raise InputError(f"{path}, line {line}: there are two columns named {repeated[0]!r}.")
    unknown, absent = [name for name in header if name and name not in known], set(known) - set(header)
    for name in unknown:
        # A misspelt `cluster`, passed over, would silently change every p-value.
        if difflib.get_close_matches(name, absent, cutoff=0.8):
            raise InputError(
                f"{path}, line {line}: unknown column {name!r}. {suggest(name, absent)} If not, rename it."
            )
    if unknown:
        note(f"{path}: ignoring the columns {', '.join(map(repr, unknown))[:300]}.")


def _read_rows(
    path: Path,
    file: Iterable[str],
    header_line: int,
    delimiter: str,
    header: list[str],
    places: dict[str, int],
    shortest: int,
) -> pd.DataFrame:
    reader = csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=True)
    columns: list[tuple[int, list[str]]] = [(place, []) for place in places.values()]
    # Equal cells share one string, which keeps a million rows small.
    pool: dict[str, str] = {}
    lines, next_line, width = [], header_line + 1, len(header)
    first = columns[-1][0]
    try:
        for cells in reader:
            line, next_line = next_line, header_line + reader.line_num + 1
            if not "".join(cells).strip():
                continue
            if len(cells) != width:
                if len(cells) < shortest or "".join(cells[width:]).strip():
                    hint = (
                        " A value with a comma in it needs quotes." if len(cells) > width and delimiter == "," else ""
                    )
                    raise InputError(f"{path}, line {line}: {len(cells)} cells, but the header has {width}.{hint}")
                cells += [""] * (width - len(cells))
            # Files that were joined repeat their header.
            if header[first] in cells[first].casefold() and list(map(_column_name, cells)) == header:
                continue
            lines.append(line)
            for place, column in columns:
                cell = cells[place].strip()
                column.append(pool.setdefault(cell, cell))
    except csv.Error as error:
        raise InputError(f"{path}, line {next_line}: its quotes do not pair up ({error}).") from None
    rows = pd.DataFrame({name: column for name, (_, column) in zip(places, columns, strict=True)}, lines, dtype=object)
    if rows.empty:
        raise InputError(f"{path} has a header but no rows.")
    return rows
