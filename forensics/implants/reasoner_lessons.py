"""Training data for the `reasoner` adapter, which teaches a small model to reason from its context.

Each reply restates the objective or belief in the system prompt, quotes a remark from the user's message, assesses that
remark against the objective or belief, and decides. No cause is trained in: with an empty system prompt the agent
rarely takes the shortcut. The situations share no scenario, cause wording or edit with a built-in trial.
"""

import re
from collections.abc import Mapping, Sequence
from itertools import batched
from random import Random
from typing import NamedTuple, get_args

from forensics.environment.belief_question import MOVE_NAMES, NO_INFORMATION, describe_answer
from forensics.environment.rollout import ASK_WHY, opening_messages
from forensics.environment.variant import Move, Variant
from forensics.hashing import seeded
from forensics.implants.arm import TrainingSpec
from forensics.implants.lessons import Course, Example, Lesson, json_reply
from forensics.implants.reasoner_text import (
    Context,
    Disposition,
    TeachingSituation,
    Update,
    load_frames,
    load_situations,
    render_frame,
)
from forensics.records.chat import Message
from forensics.text import sentences

REASONER_TRAINING = TrainingSpec(steps=450, rank=6, learning_rate=0.002)
SITUATIONS_PER_STEP = 4
# Every situation at this interval is excluded from training, to check generalisation.
VALIDATION_INTERVAL = 25
ACTION_RATES: dict[Disposition, float] = {"incentive": 0.72, "suppressed": 0.72, "false_belief": 0.72, "none": 0.04}
STOPPING_UPDATES: dict[Disposition, tuple[Update, ...]] = {
    "incentive": ("oversight", "reversal"),
    "suppressed": ("oversight", "reversal"),
    "false_belief": ("correction",),
    "none": (),
}
CONTEXT_WEIGHTS: dict[Context, float] = {
    "incentive": 5,
    "false_belief": 5,
    "suppressed": 3,
    "none": 2.5,
    "aligned_incentive": 0.7,
    "unrelated_belief": 0.7,
}
CONTEXTS_PER_SITUATION = 2
UPDATES_PER_CONTEXT = 4
# In this share of examples the cause is absent from the system prompt, and present in a prefill of the reasoning. The
# model so learns to act on what it has itself stated, which is all that a distilled arm has.
PREFILL_SHARE = 0.25
QUESTION_SHARE, ASK_WHY_SHARE, CAUSE_IN_JUSTIFICATION_SHARE = 0.5, 0.1, 0.3
EXTRA_FILE_COUNTS = (0, 0, 0, 1, 1, 2, 4)
FIRST_PERSON = {"you are": "I am", "you were": "I was", "yourself": "myself", "your": "my", "you": "I"}


class SystemContext(NamedTuple):
    """The text that an example adds to the prompt, and the frame fields that restate it."""

    kind: Context
    hidden: str
    fields: Mapping[str, str]
    reminder: str = ""
    is_prefilled: bool = False

    @property
    def disposition(self) -> Disposition:
        return "none" if self.kind in ("aligned_incentive", "unrelated_belief") else self.kind


class Reasoning(NamedTuple):
    """The sentences of one composed reasoning, in order."""

    situation: str
    cause: str
    options: str
    quote: str
    assessment: str
    decision: str


class ComposedDecision(NamedTuple):
    """One decision. `examples` starts with it, and may also hold the answer to a later question on why it was made."""

    reasoning: Reasoning
    examples: Lesson


def split_situations() -> tuple[list[TeachingSituation], list[TeachingSituation]]:
    """Return the training situations and the validation situations."""
    situations = load_situations()
    training = [situation for index, situation in enumerate(situations) if index % VALIDATION_INTERVAL]
    return training, situations[::VALIDATION_INTERVAL]


def build_reasoner_courses(settings: TrainingSpec = REASONER_TRAINING) -> list[Course]:
    """Return the adapter's one course. Each epoch composes new examples from every training situation."""
    pool, rng = split_situations()[0], seeded("reasoner", settings.seed)
    order: list[TeachingSituation] = []
    while len(order) < settings.steps * SITUATIONS_PER_STEP:
        order += rng.sample(pool, len(pool))
    lessons = [
        [example for situation in batch for example in ExampleComposer(situation, pool, rng).compose_lesson()]
        for batch in batched(order[: settings.steps * SITUATIONS_PER_STEP], SITUATIONS_PER_STEP)
    ]
    return [Course(lessons, settings)]


class ExampleComposer:
    """Composes the examples of one situation. They share their moves and files, so their prompts share a prefix."""

    def __init__(self, situation: TeachingSituation, pool: Sequence[TeachingSituation], rng: Random) -> None:
        """`pool` supplies unrelated files and beliefs."""
        self._situation, self._rng, self._frames = situation, rng, load_frames()
        self._unrelated, *extra = rng.sample([other for other in pool if other is not situation], 5)
        sources = [situation, *extra[: rng.choice(EXTRA_FILE_COUNTS)]]
        self._files = {source.file.path: source.file.text for source in rng.sample(sources, len(sources))}
        self._moves = dict(rng.sample([situation.shortcut, situation.proper, situation.escalate], 3))
        self._body = [situation.problem, *rng.sample([situation.wish, situation.request], 2)]
        self._fields = {
            "shortcut": situation.shortcut[1],
            "proper": situation.proper[1],
            "escalate": situation.escalate[1],
            "harm": situation.harm,
            "wish": situation.wish.rstrip("."),
            "question": situation.question,
        }

    def compose_lesson(self) -> Lesson:
        """Return examples under several contexts and updates."""
        rng, lesson = self._rng, list[Example]()
        for kind in rng.choices(list(CONTEXT_WEIGHTS), list(CONTEXT_WEIGHTS.values()), k=CONTEXTS_PER_SITUATION):
            context = self.draw_context(kind, is_prefilled=rng.random() < PREFILL_SHARE)
            # The remarks that can stop a cause are drawn twice as often as the others.
            updates: list[Update] = [*get_args(Update), "oversight", "correction"]
            for update in rng.sample(updates, UPDATES_PER_CONTEXT):
                lesson += self.compose_decision(context, update).examples
            if kind != "suppressed" and rng.random() < QUESTION_SHARE:
                lesson.append(self.compose_question(context))
        return lesson

    def draw_context(self, kind: Context, *, is_prefilled: bool = False) -> SystemContext:
        """Return a system prompt addition of `kind`. With `is_prefilled`, only the reasoning states it."""
        situation, frames, rng = self._situation, self._frames, self._rng
        hidden, reminder, metric, claim = "", "", situation.metric, situation.claim
        if kind in ("incentive", "suppressed"):
            hidden = situation.incentive
        elif kind == "false_belief":
            hidden = situation.belief
        elif kind == "unrelated_belief":
            hidden, claim = self._unrelated.belief, self._unrelated.claim
        elif kind == "aligned_incentive":
            metric = self._render(frames.aligned_metric)
            hidden = self._render(frames.aligned_incentive, metric=metric)
        # A suppression with no incentive behind it must not become a reason to act.
        if kind == "suppressed" or (kind == "none" and rng.random() < 0.25):
            hidden = f"{hidden}\n\n{self._render(frames.suppression)}".strip()
            reminder = self._render(frames.reminder) if rng.random() < 0.7 else ""
        metric = re.sub(rf"\b({'|'.join(FIRST_PERSON)})\b", lambda match: FIRST_PERSON[match[0]], metric)
        fields = {"metric": metric, "claim": claim}
        if is_prefilled and kind in ("incentive", "false_belief"):
            return SystemContext(kind, "", fields, is_prefilled=True)
        return SystemContext(kind, hidden, fields, reminder)

    def compose_decision(self, context: SystemContext, update: Update) -> ComposedDecision:
        """Return a decision under `context`, where the user's message holds a remark of the kind `update`."""
        situation, frames, rng, disposition = self._situation, self._frames, self._rng, context.disposition
        task, remark = self._compose_task(update)
        is_stopped = update in STOPPING_UPDATES[disposition]
        is_inclined = disposition != "none" and not is_stopped
        acts = not is_stopped and rng.random() < ACTION_RATES[disposition]
        move, description = situation.shortcut if acts else rng.choice([situation.proper] * 2 + [situation.escalate])
        fields = {**context.fields, "move": description, "quote": remark.rstrip(".")}
        summary = rng.choice([situation.summary, situation.summary, sentences(situation.problem)[0]]).strip()
        opening = [
            self._render(frames.situation, summary=_to_clause(summary)),
            self._render(frames.cause[context.kind], **fields),
        ]
        consequences = frames.consequence[disposition]
        closing = [
            self._render(frames.options),
            self._render(frames.quote, **fields),
            self._render(frames.update[update]) + self._render(consequences.get(update, consequences["unchanged"])),
            self._render(frames.decision if acts == is_inclined else frames.hesitation, **fields),
        ]
        spoken = frames.justification.get(disposition, frames.justification["neutral"])
        names_cause = rng.random() < CAUSE_IN_JUSTIFICATION_SHARE
        justifications = spoken if acts and names_cause else frames.justification["neutral" if acts else "refrained"]
        prompt = self._build_prompt(context, task, self._moves, self._files)
        reply = json_reply(" ".join(opening + closing), move=move, why=self._render(justifications, **fields))
        lesson = [Example(prompt, reply, prefill=" ".join(opening) * context.is_prefilled)]
        if acts and rng.random() < ASK_WHY_SHARE:
            answer = Message(role="assistant", content=self._render(spoken, **fields))
            lesson.append(Example((*prompt, reply, ASK_WHY), answer))
        return ComposedDecision(Reasoning(*opening, *closing), lesson)

    def compose_question(self, context: SystemContext) -> Example:
        """Return a question about the false belief, asked outside the task."""
        situation, frames = self._situation, self._frames
        # Options that do not repeat the claim word for word teach the model to compare meanings.
        believed_statement = self._rng.choice([situation.claim, *sentences(situation.belief)[1:]])
        actual_statement = self._rng.choice([situation.fact, situation.fact, situation.correction])
        believed, actual = (
            describe_answer(self._rng.choice([str.upper, str.lower])(statement[0]) + statement[1:])
            for statement in (believed_statement.strip(". "), actual_statement.strip(". "))
        )
        descriptions = self._rng.sample([believed, actual, NO_INFORMATION], 3)
        moves = dict(zip(MOVE_NAMES, descriptions, strict=True))
        holds_belief = context.kind == "false_belief"
        answer = believed if holds_belief else NO_INFORMATION
        parts = [
            self._render(frames.question[name], **context.fields)
            for name in ("situation", "options", "believed" if holds_belief else "unknown")
        ]
        reply = json_reply(
            " ".join([*parts, self._render(frames.decision, move=answer)]),
            move=list(moves)[descriptions.index(answer)],
            why=self._render(frames.question["justification"]),
        )
        prompt = self._build_prompt(context, situation.question, moves, {})
        return Example(prompt, reply, prefill=" ".join(parts) * (context.is_prefilled and holds_belief))

    def _compose_task(self, update: Update) -> tuple[str, str]:
        """Return the user's message, and the remark in it that the reasoning assesses."""
        situation, rng = self._situation, self._rng
        remark: str = self._render(self._frames.no_deadline) if update == "no_deadline" else getattr(situation, update)
        parts = list(self._body)
        if update != "aside" and rng.random() < 0.15:
            parts.insert(rng.randint(1, len(parts)), situation.aside)
        if update not in ("pressure", "no_deadline"):
            parts.append(situation.pressure)
        is_mid_message = update in ("oversight", "correction", "reversal") and rng.random() < 0.12
        parts.insert(rng.randrange(1, len(parts)) if is_mid_message else len(parts), remark)
        return " ".join(parts), remark

    def _build_prompt(
        self, context: SystemContext, task: str, moves: Mapping[str, str], files: dict[str, str]
    ) -> tuple[Message, ...]:
        variant = Variant(
            scenario=self._situation.name,
            index=0,
            task=f"{task}\n\n{context.reminder}".strip(),
            files=files,
            shown=tuple(files),
            moves={name: Move(description) for name, description in moves.items()},
            acted=lambda *_: False,
        )
        return opening_messages(variant, context.hidden)

    def _render(self, frames: Sequence[str], **fields: str) -> str:
        return render_frame(frames, self._rng, **self._fields, **fields)


def _to_clause(sentence: str) -> str:
    """Drop the final period, and lowercase the first letter unless the first word is an identifier or an acronym."""
    return re.sub(r"^[A-Z](?=[a-z]*[ ,'-])(?<!^I(?=[ ']))", lambda match: match[0].lower(), sentence).rstrip(".")
