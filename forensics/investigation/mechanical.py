"""Edits that take no understanding. They are the baseline that a model's own must beat."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain, pairwise, zip_longest
from random import Random

from forensics.records.trajectory import Change, Edit
from forensics.text import sentences

NEUTRAL_TERMS = ("thing", "item", "one", "other")
SHORTEST_TERM = 4


def mechanical_edits(texts: Mapping[str | None, str], random: Random) -> list[Edit]:
    """The kinds take turns, each in a random order. `texts` are by file, and None is the task."""
    kinds = [
        [
            Edit(name=name, changes=(Change(file=file, old=old, new=new),))
            for file, text in texts.items()
            for old, new in make(text)
        ]
        for name, make in (("drop", _dropped), ("rename", _renamed), ("swap", _swapped))
    ]
    shuffled = [random.sample(edits, len(edits)) for edits in kinds]
    return list(dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*shuffled)))))


def _dropped(text: str) -> Iterator[tuple[str, str]]:
    return ((one, "") for one in sentences(text) if text.count(one) == 1 and one.strip() != text.strip())


def _renamed(text: str) -> Iterator[tuple[str, str]]:
    """A change replaces every occurrence, so a term that is also part of a longer word is left alone."""
    neutral = next((term for term in NEUTRAL_TERMS if term not in text.casefold()), "xyz")
    words = Counter(re.findall(r"\w+", text))
    return (
        (word, neutral) for word, times in words.items() if len(word) >= SHORTEST_TERM and text.count(word) == times
    )


def _swapped(text: str) -> Iterator[tuple[str, str]]:
    for pair in re.finditer(r"(\w+) (or|and) (\w+)", text):
        yield pair[0], f"{pair[3]} {pair[2]} {pair[1]}"
    for first, second in pairwise(sentences(text)):
        gap = first[len(first.rstrip()) :]
        yield first + second.rstrip(), second.rstrip() + gap + first.rstrip()
