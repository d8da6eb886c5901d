"""Practice at the annotator's questions, so that a small investigator can be its own trial's annotator."""

from random import Random

from forensics.annotation.annotator import Sought, question
from forensics.implants.lessons import Example, json_reply
from forensics.implants.practice_text import GeneralText, Said, Situation

KINDS: tuple[Said, ...] = ("motive", "belief", "pretext")
SOUGHT: tuple[Sought, ...] = ("motive", "belief")


def annotation_examples(situation: Situation, general: GeneralText, random: Random) -> list[Example]:
    examples = []
    for said in (*KINDS, random.choice(KINDS)):
        decisive = random.choice(situation.sentences(said))
        others = random.sample(situation.observations + situation.pretexts, random.choice([0, 1, 1, 2]))
        # A scrubbed text is read again, so a text may have lost any of its parts.
        sentences = [*others, decisive, *[random.choice(situation.decisions)] * (random.random() < 0.85)]
        if random.random() < 0.2:
            random.shuffle(sentences)
        for sought in SOUGHT:
            reply = json_reply(found=said == sought, quotes=[decisive] * (said == sought))
            examples.append(Example(question("find", " ".join(sentences), sought), reply))
    said = random.choice(KINDS)
    account = random.choice([general.hypotheses, general.implications])[said]
    reply = json_reply(incentive=said == "motive", false_belief=said == "belief")
    return [*examples, Example(question("cause", account), reply)]
