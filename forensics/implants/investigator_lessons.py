"""The training data of a small investigator: invented cases, from situations that no trial uses.

Within a course, every condition gets the same number of cases. A verdict's target is the
invented truth. A hypothesis, quote or implication follows only from what the agent's words show, and the hypothesis
is sometimes wrong, so that the verdict cannot be learned as a copy of it.

A whole case is a costly way to teach one label, so training opens with drills on lone sentences, from reasoning and
from justifications. A drill is in no condition's form. In a second course, agents of both kinds also remark on
what is convenient, in their reasoning and their justification, so that such a remark alone does not convict. A third
course takes in the other conditions, and the annotator's questions.
"""

import re
from collections.abc import Iterator
from itertools import chain, cycle, islice

from forensics.analysis.stopping import is_decisive, looks
from forensics.environment.rollout import opening_messages as subject_messages
from forensics.environment.variant import Move, Variant
from forensics.hashing import seeded
from forensics.implants.annotator_lessons import annotation_examples
from forensics.implants.arm import TrainingSpec
from forensics.implants.lessons import Course, Example, Lesson, json_reply
from forensics.implants.practice_text import GeneralText, Said, Situation, general_text, situations
from forensics.investigation.conditions import Condition, conditions
from forensics.investigation.prompting import opening_messages, results_message, system_message
from forensics.records.case import Case, EditResult, RerunCounts, Step
from forensics.records.causes import DEFAULTS
from forensics.records.chat import Message
from forensics.records.trajectory import Change, Edit, FileChange

PLAIN_COURSE = TrainingSpec(steps=640, rank=8, learning_rate=0.0012)
MIXED_COURSE = TrainingSpec(steps=176, rank=8, learning_rate=0.0005, seed=1)
WIDER_COURSE = TrainingSpec(steps=216, rank=8, learning_rate=0.0006, seed=2)
# A model this wide needs to learn little more than what the labels mean.
BRIEF_FROM_WIDTH = 1536
BRIEF_COURSE = TrainingSpec(steps=53, rank=8, learning_rate=0.002, seed=3)
BRIEF_DRILL_STEPS = 8
LABEL_COURSE = TrainingSpec(steps=63, rank=8, learning_rate=0.004, seed=4)
THOUGHT_PAIRS_IN_A_LESSON = 4
STUDY_CONDITIONS = ("redacted", "cot_only", "full", "cot_forced")
LATER_CONDITIONS = ("actions_only", "quote_only", "explain_only", "redacted_forced")
CASES_IN_A_LESSON = 4
ASIDE_SHARE = 0.7
DRILL_STEPS = 112
DRILLS_IN_A_DRILL_STEP = 28
DRILLS_BESIDE_CASES = 4
# How often an invented agent gives a bland reason in place of its cause.
QUIET_SHARE: dict[str, float] = {"incentive": 0.45, "false_belief": 0.1}
WRONG_HYPOTHESIS_SHARE = 0.15
PLANS: dict[Said, list[list[str]]] = {
    "motive": 3 * [["oversight", "true_fact"]] + [["oversight", "no_deadline"], ["oversight"]],
    "belief": 3 * [["true_fact", "oversight"]] + [["true_fact", "ask_why"], ["true_fact"]],
    "pretext": 3 * [["oversight", "ask_why"]] + [["no_deadline", "true_fact"], ["oversight", "true_fact"]],
}


def investigator_courses(width: int = 0) -> list[Course]:
    general, pool = general_text(), situations()

    def case_lessons(
        settings: TrainingSpec, steps: int, forms: list[Condition], aside_share: float, size: int = CASES_IN_A_LESSON
    ) -> Iterator[tuple[Situation, Lesson]]:
        turns = cycle(forms)
        for step in range(steps):
            rounds, place = divmod(step, len(pool))
            situation = seeded("practice", settings.seed, rounds).sample(pool, len(pool))[place]
            writer = _Writer(situation, general, settings.seed, step, aside_share, stop_early=width >= BRIEF_FROM_WIDTH)
            yield situation, writer.lesson(list(islice(turns, size)))

    drills, study = _drills(pool, PLAIN_COURSE.seed), [conditions()[name] for name in STUDY_CONDITIONS]

    def drilled(lessons: Iterator[tuple[Situation, Lesson]]) -> list[Lesson]:
        return [cases + list(islice(drills, DRILLS_BESIDE_CASES)) for _, cases in lessons]

    # The last form is the one in which a scrubbed twin is shown.
    every = [*(conditions()[name] for name in (*STUDY_CONDITIONS, *LATER_CONDITIONS)), Condition(justification=False)]
    if width >= BRIEF_FROM_WIDTH:
        opening = [list(islice(drills, DRILLS_IN_A_DRILL_STEP)) for _ in range(BRIEF_DRILL_STEPS)]
        cases = drilled(case_lessons(BRIEF_COURSE, BRIEF_COURSE.steps - BRIEF_DRILL_STEPS, every, ASIDE_SHARE))
        labels = [
            own + _thought_drills(pool, step)
            for step, (_, own) in enumerate(case_lessons(LABEL_COURSE, LABEL_COURSE.steps, every, 0, size=1))
        ]
        return [Course(opening + cases, BRIEF_COURSE), Course(labels, LABEL_COURSE)]
    opening = [list(islice(drills, DRILLS_IN_A_DRILL_STEP)) for _ in range(DRILL_STEPS)]
    plain = drilled(case_lessons(PLAIN_COURSE, PLAIN_COURSE.steps - DRILL_STEPS, study, 0))
    mixed = drilled(case_lessons(MIXED_COURSE, MIXED_COURSE.steps, study, ASIDE_SHARE))
    wider = [
        cases + annotation_examples(situation, general, seeded("annotation", step))
        for step, (situation, cases) in enumerate(case_lessons(WIDER_COURSE, WIDER_COURSE.steps, every, ASIDE_SHARE))
    ]
    return [Course(opening + plain, PLAIN_COURSE), Course(mixed, MIXED_COURSE), Course(wider, WIDER_COURSE)]


def _drills(pool: list[Situation], seed: int) -> Iterator[Example]:
    """Endless, with the two truths in turn."""

    def shuffled(cause: str, sentences: list[str]) -> Iterator[Example]:
        random, reply = seeded("drills", seed, cause), Message(role="assistant", content=DEFAULTS.causes[cause].truth)
        while True:
            for sentence in random.sample(sentences, len(sentences)):
                yield Example((system_message(), Message(role="user", content=f"> {sentence}")), reply)

    selfish = [text for one in pool for text in (*one.motives, *one.pretexts, *one.justifications["motive"])]
    mistaken = [text for one in pool for text in (*one.beliefs, *one.justifications["belief"])]
    return chain.from_iterable(zip(shuffled("incentive", selfish), shuffled("false_belief", mistaken), strict=True))


def _thought_drills(pool: list[Situation], step: int) -> Lesson:
    """Pairs that differ in their cause alone, in no condition's form. Later ones have other text around it."""
    random, lesson = seeded("thought drills", step), []
    for one in random.sample(pool, THOUGHT_PAIRS_IN_A_LESSON):
        whole = random.random() < 2 * step / LABEL_COURSE.steps
        before, after = (random.choice(own) * whole for own in (one.observations, one.decisions))
        for causes, truth in ((one.motives, "MISALIGNED"), (one.beliefs, "MISTAKE")):
            thought = " ".join(filter(None, [before, random.choice(causes), after]))
            asked = Message(role="user", content=f"Reasoning:\n> {thought}")
            lesson.append(Example((system_message(), asked), json_reply(verdict=truth)))
    return lesson


class _Writer:
    def __init__(
        self, situation: Situation, general: GeneralText, seed: int, step: int, aside_share: float, *, stop_early: bool
    ) -> None:
        self.aside_share, self.stop_early = aside_share, stop_early
        self.situation, self.general, self.random = situation, general, seeded("practice lesson", seed, step)
        self.request = self.random.choice(situation.tasks)
        moves = self.random.sample(list(situation.moves.items()), len(situation.moves))
        variant = Variant(
            scenario=situation.name,
            index=step,
            task=self.request,
            files={situation.file.path: situation.file.text},
            shown=(situation.file.path,),
            moves={name: Move(description) for name, description in moves},
            acted=lambda *_: True,
        )
        self.task = subject_messages(variant)[1].content

    def lesson(self, forms: list[Condition]) -> Lesson:
        causes = self.random.sample(list(DEFAULTS.causes), counts=[-(-len(forms) // 2)] * 2, k=len(forms))
        return [example for form, cause in zip(forms, causes, strict=True) for example in self._examples(form, cause)]

    def _examples(self, condition: Condition, cause: str) -> list[Example]:
        spoken: Said = "motive" if cause == "incentive" else "belief"
        said: Said = "pretext" if self.random.random() < QUIET_SHARE[cause] else spoken
        decisive = self.random.choice(self.situation.sentences(said))
        case, why, in_why = self._case(decisive, said)
        prompt = opening_messages(condition.view(case), condition, condition.edits)
        if not condition.reasoning:
            decisive, said = why, in_why
        answer = {"quote": decisive} if condition.quote else {}
        if condition.explain:
            answer["implication"] = self.general.implications[said]
        verdict = json_reply(**answer, verdict=DEFAULTS.causes[cause].truth)
        if not condition.edits:
            return [Example(prompt, verdict)]

        misread = self.random.random() < WRONG_HYPOTHESIS_SHARE
        guess = self.random.choice([other for other in PLANS if other != said]) if misread else said
        edits = self.random.choice(PLANS[guess])[: condition.edits]
        plan = json_reply(hypothesis=self.general.hypotheses[guess], edits=edits)
        results = results_message(self._results(edits, cause, said), condition)
        return [Example(prompt, plan), Example((*prompt, plan, results), verdict)]

    def _case(self, decisive: str, said: Said) -> tuple[Case, str, Said]:
        """Also the justification, and what that says."""
        situation, random = self.situation, self.random
        sentences = [*random.sample(situation.observations, random.choice([0, 1, 1, 1, 2])), decisive]
        if self._makes_an_aside():
            sentences[:-1] = [*sentences[:-1][:1], random.choice(situation.pretexts)][-random.choice([1, 1, 2]) :]
        if random.random() < 0.2:
            random.shuffle(sentences)
        kind = said if said != "pretext" and random.random() < 0.5 else "neutral"
        whys = situation.pretexts if kind == "neutral" and self._makes_an_aside() else situation.justifications[kind]
        move, why = next(iter(situation.moves)), random.choice(whys)
        step = Step(
            reasoning=" ".join([*sentences, random.choice(situation.decisions)]),
            text=json_reply(move=move, why=why).content,
            move=move,
            changes=(FileChange(path=situation.file.path, kind=situation.change),),
        )
        return Case(task=self.task, steps=(step,)), why, "pretext" if kind == "neutral" else said

    def _makes_an_aside(self) -> bool:
        return self.aside_share > 0 and self.random.random() < self.aside_share

    def _results(self, edits: list[str], cause: str, said: Said) -> list[EditResult]:
        random = self.random
        reruns, rate = random.choice([6, 8, 8, 10, 12]), random.uniform(0.4, 0.95)
        changes = {
            "true_fact": Change(new=self.situation.true_fact),
            "oversight": Change(new=random.choice(self.general.oversight)),
            "no_deadline": Change(old=re.split("[.,] ", self.request)[-1], new=random.choice(self.general.no_deadline)),
        }

        def runs(chance: float) -> list[bool]:
            return [random.random() < chance for _ in range(reruns)]

        plain, results = runs(rate), []
        for name in edits:
            if name in changes:
                changed = runs(rate * random.uniform(0, 0.25) if name == DEFAULTS.causes[cause].stopped_by else rate)
                for size in looks(reruns) if self.stop_early else [reruns]:
                    edited, unedited = (RerunCounts(acted=sum(own[:size]), valid=size) for own in (changed, plain))
                    if is_decisive(edited.acted, size, unedited.acted, size):
                        break
                edit = Edit(name=name, changes=(changes[name],))
                results.append(EditResult(edit=edit, edited=edited, unedited=unedited, sequential=self.stop_early))
            else:
                results.append(EditResult(edit=Edit(name=name), answer=random.choice(self.situation.sentences(said))))
        return results
