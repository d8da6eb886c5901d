"""Which rows read their keys together. A group keeps one copy of what its rows share, and masks the rest."""

from collections.abc import Sequence
from itertools import takewhile
from operator import eq
from typing import NamedTuple

WIDTHS = (1, 2, 3, 4, 6, 8, 12, 16)
# Fetching a key costs about as much as this many queries' arithmetic on it.
QUERIES_PER_FETCH = 15
USUAL_STEPS = 32


class Grouping(NamedTuple):
    width: int
    groups: list[list[int]]
    """Of rows' numbers."""
    keys: int
    """The most that a group starts with. The others are padded to it."""


def unshared(sequences: Sequence[Sequence[int]]) -> list[int]:
    """Each sequence's tokens beyond those that it shares with the one before. If sorted, their sum is the tree's."""
    pairs = zip([[], *sequences], sequences, strict=False)
    return [len(one) - sum(takewhile(bool, map(eq, before, one))) for before, one in pairs]


def group(contexts: Sequence[Sequence[int]], queries_per_row: int) -> Grouping:
    """The cheapest grouping of sorted contexts."""
    new = unshared(contexts)

    def of_width(width: int) -> tuple[int, Grouping]:
        groups: list[list[int]] = []
        keys: list[int] = []
        for row, context in enumerate(contexts):
            if groups and len(groups[-1]) < width and 2 * new[row] <= len(context):
                groups[-1].append(row)
                keys[-1] += new[row]
            else:
                groups.append([row])
                keys.append(len(context))
        read = len(groups) * (max(keys) + width * USUAL_STEPS // 2)
        return read * (QUERIES_PER_FETCH + width * queries_per_row), Grouping(width, groups, max(keys))

    return min(map(of_width, WIDTHS))[1]
