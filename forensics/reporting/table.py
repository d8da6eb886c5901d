"""A table of plain text. Each output format escapes and lays it out in its own way."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Table:
    name: str
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]
    note: str = ""
    main: bool = False
    """Printed at the end of a trial, and written as LaTeX."""
