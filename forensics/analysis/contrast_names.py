"""Contrasts as people write them: FROM:TO."""

from collections.abc import Collection

from forensics.errors import InputError, suggest


def parse_contrast(text: str, conditions: Collection[str]) -> tuple[str, str]:
    """Letter case is ignored, and a condition's own name may hold a colon."""
    known = {name.casefold(): name for name in conditions}
    splits = [(text[:place].strip(), text[place + 1 :].strip()) for place, mark in enumerate(text) if mark == ":"]
    if not splits:
        raise InputError(f"The contrast {text!r} is not of the form FROM:TO, as in cot_only:full.")
    for first, second in splits:
        if first.casefold() in known and second.casefold() in known:
            if first.casefold() == second.casefold():
                raise InputError(f"The contrast {text!r} compares a condition with itself.")
            return known[first.casefold()], known[second.casefold()]
    unknown = next(name for name in splits[0] if name.casefold() not in known)
    raise InputError(f"The contrast {text!r} names the unknown condition {unknown!r}. {suggest(unknown, conditions)}")
