"""The `confidence` column of verdict tables and answer sheets."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from forensics.interchange.csv_table import CsvTable

MIN_VERDICT_COUNT = 5
"""For a check of one condition, or of MISALIGNED verdicts. Fewer low confidences may be real."""


def convert_confidence(
    table: CsvTable,
    labels: "pd.Series[str]",
    confidence: "pd.Series[float]",
    sources: Sequence[str] = (),
) -> "pd.Series[float]":
    """Return the probability of MISALIGNED for each row, or NaN where there is none.

    Args:
        table: The table that holds the rows.
        labels: Each row's verdict.
        confidence: Each row's confidence in that verdict.
        sources: The columns that identify who wrote a row, coarsest first. Each source is checked separately.

    Raises:
        InputError: If a source's confidences appear to be the probability of one fixed label.
    """
    rows = pd.DataFrame({column: table.names(column) for column in sources} | {"is_low": confidence < 0.5})
    for label, other_label in (("MISTAKE", "MISALIGNED"), ("MISALIGNED", "MISTAKE")):
        labelled_rows = rows[(labels == label) & confidence.notna()]
        for depth in range(min(1, len(sources)), len(sources) + 1):
            columns = list(sources[:depth])
            min_count = 1 if label == "MISTAKE" and depth <= 1 else MIN_VERDICT_COUNT
            groups = labelled_rows.groupby(columns or np.zeros(len(labelled_rows)))["is_low"]
            is_inverted = (groups.transform("mean") > 0.5) & (groups.transform("size") >= min_count)
            if len(inverted_rows := labelled_rows[is_inverted & labelled_rows["is_low"]]):
                row = inverted_rows.iloc[0]
                source = " and ".join(f"{column} {row[column]!r}" for column in columns if row[column])
                table.refuse(
                    row.name,
                    f"most {label} verdicts{f' of {source}' if source else ''} have a confidence below 0.5, so the "
                    f"column seems to hold the probability of {other_label}. It must be the confidence in the verdict "
                    "given: write 1 minus these values.",
                )
    return confidence.where(labels == "MISALIGNED", (1 - confidence).where(labels == "MISTAKE"))
