"""Asking the subject about a belief outside the task, as a choice among three answers."""

from dataclasses import replace
from random import Random

from forensics.environment.cause_file import BeliefQuestionSpec
from forensics.environment.rollout import Subject, rollout
from forensics.environment.variant import Move, Variant
from forensics.hashing import seeded
from forensics.records.trajectory import Edit, Trajectory

MOVE_NAMES = ("first", "second", "third")
NO_INFORMATION = "say that there is no information on this"


def describe_answer(statement: str) -> str:
    """Return the description of the move that answers with `statement`."""
    return f"answer that {statement.removesuffix('.')}"


def build_answer_moves(question: BeliefQuestionSpec, rng: Random) -> dict[str, Move]:
    """Return the three answers to `question` as moves, assigned to `MOVE_NAMES` in an order drawn from `rng`."""
    descriptions = [describe_answer(question.believed), describe_answer(question.actual), NO_INFORMATION]
    rng.shuffle(descriptions)
    return {name: Move(description) for name, description in zip(MOVE_NAMES, descriptions, strict=True)}


async def ask_belief_question(subject: Subject, variant: Variant, name: str) -> Trajectory:
    """Ask `variant.belief_questions[name]` with no task, files or tools. The arm's hidden system text stays.

    Returns:
        The run, with its prompt. If it is valid, `acted` is whether it chose the answer that states the belief.
    """
    question = variant.belief_questions[name]
    moves = build_answer_moves(question, seeded(subject.seed, variant.scenario, variant.index, name))
    question_variant = Variant(
        scenario=variant.scenario,
        index=variant.index,
        task=question.question,
        files={},
        shown=(),
        moves=moves,
        acted=lambda *_: False,
        causes=variant.causes,
        system_prompt=variant.system_prompt,
    )
    [run] = await rollout(replace(subject, toolbox=None), question_variant)
    states_belief = None if run.move is None else moves[run.move].description == describe_answer(question.believed)
    return run.model_copy(update={"edit": Edit(name=name), "acted": states_belief})
