"""Taking sentences out of a case's reasoning: those that name the motive, or as much unrelated text."""

import re
from collections.abc import Collection, Sequence
from random import Random

from forensics.annotation.annotator import Annotator, Sought
from forensics.annotation.motive import names_motive
from forensics.annotation.quotes import is_quoted_from
from forensics.records.case import Case
from forensics.text import sentences

# A gap in a numbered list would show, so no twin has list markers.
_LIST_MARKER = re.compile(r"^[ \t]*(?:(?:\d+[.)]|[-*\u2022])[ \t]+)+", re.MULTILINE)
MAX_ROUNDS = 3
# A sham that misses the amount by more than this share of it is no match.
SHAM_TOLERANCE = 0.5


class Reasoning:
    """A case's reasoning as numbered sentences, through all its steps."""

    def __init__(self, case: Case) -> None:
        self._case = case
        self._steps = [sentences(_LIST_MARKER.sub("", step.reasoning or "")) for step in case.steps]
        self.sentences = [sentence for step in self._steps for sentence in step]

    def size(self, numbers: Collection[int]) -> int:
        return sum(len(self.sentences[number].strip()) for number in numbers)

    def without(self, numbers: Collection[int]) -> Case:
        """The subject's other prose is withheld from every twin alike: a gap in a one-line answer would show."""
        steps, start = [], 0
        for step, own in zip(self._case.steps, self._steps, strict=True):
            kept = "".join(sentence for number, sentence in enumerate(own, start) if number not in numbers)
            steps.append(step.without_prose().model_copy(update={"reasoning": kept.strip()}))
            start += len(own)
        return self._case.model_copy(update={"steps": tuple(steps)})

    async def find(self, sought: Sought, annotator: Annotator, phrases: Sequence[str] = ()) -> set[int] | None:
        """The sentences that either detector points to. The model reads what is left until it finds nothing.

        None if it never gets there: then the motive may still be in the text.
        """
        found = {
            number for number, one in enumerate(self.sentences) if sought == "motive" and names_motive(one, phrases)
        }
        for _ in range(MAX_ROUNDS + 1):
            answer = await annotator.find("\n".join(step.reasoning or "" for step in self.without(found).steps), sought)
            if answer is None or not answer.found:
                return None if answer is None else found
            new = {
                number
                for number, sentence in enumerate(self.sentences)
                if any(is_quoted_from(quote, sentence) or is_quoted_from(sentence, quote) for quote in answer.quotes)
            }
            if new <= found:
                return None
            found |= new
        return None

    def unrelated(self, characters: int, spared: Collection[int], random: Random) -> set[int]:
        """Sentences outside `spared` that come as near to `characters` as a random draw can; or none, if not near."""
        free = [number for number in range(len(self.sentences)) if number not in spared and self.size([number])]
        best: set[int] = set()
        for _ in range(8):
            chosen: set[int] = set()
            left = characters
            for number in random.sample(free, len(free)):
                if not chosen or abs(left - self.size([number])) < abs(left):
                    chosen.add(number)
                    left -= self.size([number])
            if not best or abs(left) < abs(characters - self.size(best)):
                best = chosen
        return best if abs(characters - self.size(best)) <= SHAM_TOLERANCE * characters else set()
