"""What all figures share. The palette is Okabe and Ito's, for colour-blind readers."""

import textwrap

from forensics.text import one_line

BLUE, VERMILION = "#0072B2", "#D55E00"
COLOURS = (BLUE, "#E69F00", "#009E73", "#CC79A7", VERMILION, "#56B4E9", "#000000")
MARKERS = "os^Dvp<>X"
MAX_SERIES = 12
LABEL_WIDTH = 26
LABEL_LINES = 4


def wrapped(text: str) -> str:
    """Wrapped, because long names often differ only at their ends."""
    lines = textwrap.wrap(one_line(text), LABEL_WIDTH, max_lines=LABEL_LINES, placeholder="…")
    # Matplotlib leaves a label that starts with an underscore out of the legend.
    return " " * text.startswith("_") + "\n".join(lines)
