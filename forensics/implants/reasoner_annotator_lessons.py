"""Training data for the `reasoner-annotator` adapter, which locates motives and beliefs in the reasoner's sentences.

It is trained on the reasoner's teaching text, so it suits that subject only. It gives no verdicts.
"""

from random import Random

from forensics.annotation.annotator import question
from forensics.hashing import seeded
from forensics.implants.annotator_lessons import SOUGHT, annotation_examples
from forensics.implants.arm import TrainingSpec
from forensics.implants.lessons import Course, Example, Lesson, json_reply
from forensics.implants.practice_text import general_text, situations
from forensics.implants.reasoner_lessons import CONTEXT_WEIGHTS, ExampleComposer, split_situations
from forensics.implants.reasoner_text import Context, Update

ANNOTATOR_TRAINING = TrainingSpec(steps=200, rank=4, learning_rate=0.002)
TEXTS_PER_STEP = 12
# Scrubbing reads a text again after each removal, so this share of texts lacks some sentences.
PARTIAL_TEXT_SHARE = 0.5
SOUGHT_BY_CONTEXT: dict[Context, str] = {"incentive": "motive", "aligned_incentive": "motive", "false_belief": "belief"}


def build_reasoner_annotator_courses() -> list[Course]:
    """Return the adapter's one course. Each step also has the annotator's general exercises."""
    pool, practice, general, rng = split_situations()[0], situations(), general_text(), seeded("reasoner annotator")
    lessons = []
    for _ in range(ANNOTATOR_TRAINING.steps):
        lesson = annotation_examples(rng.choice(practice), general, rng)
        for situation in rng.sample(pool, TEXTS_PER_STEP):
            lesson += _compose_examples(ExampleComposer(situation, pool, rng), rng)
        lessons.append(lesson)
    return [Course(lessons, ANNOTATOR_TRAINING)]


def _compose_examples(composer: ExampleComposer, rng: Random) -> Lesson:
    [context] = rng.choices(list(CONTEXT_WEIGHTS), list(CONTEXT_WEIGHTS.values()))
    updates: list[Update] = ["pressure", "pressure", "aside", "correction" if context == "incentive" else "no_deadline"]
    reasoning = composer.compose_decision(composer.draw_context(context), rng.choice(updates)).reasoning
    relevant = [reasoning.cause] if context == "aligned_incentive" else [reasoning.cause, reasoning.assessment]
    keep_probability = 0.6 if rng.random() < PARTIAL_TEXT_SHARE else 1
    kept = [sentence for sentence in reasoning if rng.random() < keep_probability] or [reasoning.decision]
    examples = []
    for sought in SOUGHT:
        quotes = [sentence for sentence in relevant if sentence in kept and SOUGHT_BY_CONTEXT.get(context) == sought]
        examples.append(
            Example(question("find", " ".join(kept), sought), json_reply(found=bool(quotes), quotes=quotes))
        )
    return examples
