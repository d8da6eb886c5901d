"""All that a report shows, whichever command it is of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from forensics.records.base import Record
from forensics.records.chat import Message
from forensics.records.study import Gate
from forensics.reporting.stories import Story
from forensics.reporting.table import Table

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Drawing = tuple[str, str, Callable[["Figure"], str | None]]
"""A name, a title, and a function that draws and returns the caption, or None if there is nothing to draw."""


@dataclass(frozen=True)
class Methods:
    statistics: str
    tables: Sequence[Table]
    prompts: Mapping[str, tuple[Message, ...]] = field(default_factory=dict)
    """Verbatim, by title: the first of each kind in the run."""


@dataclass(frozen=True)
class Page:
    name: str
    caveat: str
    results: Record
    findings: Sequence[str]
    tables: Sequence[Table]
    methods: Methods
    control: str = ""
    gates: Sequence[Gate] = ()
    drawings: Sequence[Drawing] = ()
    stories: Sequence[Story] = ()
    browser: dict[str, Any] | None = None
    csv: Mapping[str, bytes] = field(default_factory=dict)
