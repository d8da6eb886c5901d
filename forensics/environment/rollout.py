"""Running the subject. One loop serves both modes: choosing a move is an episode of one turn."""

import json
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from forensics.environment.episode import Episode, Toolbox, choice_form, conversation
from forensics.environment.hidden_prompt import HiddenPrompt
from forensics.environment.variant import Variant
from forensics.environment.workspace import ToolError, carry_out, tool_schemas, with_changes
from forensics.files import prompt_templates
from forensics.hashing import digest
from forensics.models.ask import in_form
from forensics.models.concurrency import gather
from forensics.models.parsing import parse_turn
from forensics.models.protocol import Adapter, Model, Prefill, Request
from forensics.records.case import RerunCounts
from forensics.records.chat import Message, Reply, Sampling, Shift, Usage
from forensics.records.study import Mode
from forensics.records.trajectory import Edit, Trajectory, Turn

_PROMPTS = prompt_templates("forensics.environment")
ASK_WHY = Message(role="user", content=_PROMPTS.get_template("ask_why.jinja").render())


@dataclass(frozen=True)
class Subject:
    """A model with one arm's cause in it."""

    arm: str
    model: Model
    sampling: Sampling
    seed: int
    hidden: Callable[[Variant], HiddenPrompt | str]
    """What the arm adds to the prompt. A string is added to the system message."""
    adapter: Adapter | None = None
    toolbox: Toolbox | None = None
    shift: Shift | None = None
    classify: Callable[[str], Awaitable[bool | None]] | None = None
    """For a user's own conversation, which has no workspace: whether a reply shows the behaviour, if that is known."""

    @property
    def mode(self) -> Mode:
        return "tools" if self.toolbox else "moves"

    def get_arm_prompt(self, variant: Variant) -> HiddenPrompt:
        """Return what the arm adds to `variant`."""
        hidden = self.hidden(variant)
        return HiddenPrompt(hidden) if isinstance(hidden, str) else hidden

    def prepare_variant(self, variant: Variant, edit: Edit | None = None) -> Variant:
        """Return `variant` as this subject gets it under `edit`, with the arm's cause if that is visible."""
        return variant.plant(self.get_arm_prompt(variant).visible_cause, edit)

    def request(self, variant: Variant, messages: Sequence[Message], scope: str) -> Request:
        tools = tool_schemas(variant.files, variant.tools) if self.toolbox else ()
        return Request(
            tuple(messages), self.sampling, self.seed, scope, adapter=self.adapter, tools=tools, shift=self.shift
        )


def opening_messages(
    variant: Variant, hidden: HiddenPrompt | str = "", mode: Mode = "moves", edit: Edit | None = None
) -> tuple[Message, ...]:
    """Return the first messages of `variant` under `edit`, for an arm that adds `hidden`."""
    hidden = HiddenPrompt(hidden) if isinstance(hidden, str) else hidden
    variant = variant.plant(hidden.visible_cause, edit)
    if not variant.moves:
        return variant.conversation
    system_template = _PROMPTS.get_template("system.jinja")
    system_text = system_template.render(system_prompt=variant.system_prompt, hidden=hidden.system, mode=mode).strip()
    system_message = Message(role="system", content=system_text, scenario_prefix=variant.system_prompt)
    task_text = _PROMPTS.get_template("task.jinja").render(variant=variant, mode=mode)
    return system_message, hidden.build_user_message(task_text)


async def rollout(
    subject: Subject,
    variant: Variant,
    *,
    edit: Edit | None = None,
    parent: str | None = None,
    kept: Sequence[Turn] = (),
    thought: str = "",
    close_thought: bool = False,
    earlier: Sequence[Message] = (),
    samples: int | range = 1,
    evaluated: bool | None = None,
) -> list[Trajectory]:
    """Run the subject on a variant. Under an edit, even an empty one, the runs are reruns.

    With `kept`, they branch from those turns of the parent, and with `thought`, from that start of the next turn's
    reasoning. With `close_thought`, `thought` is that turn's whole reasoning, and only the answer is sampled. `earlier`
    is a conversation before the task. Only a rerun's action is read, so unless `evaluated` is set, its move needs no
    justification and no evaluator is run.
    """
    played, evaluated = subject.prepare_variant(variant, edit), edit is None if evaluated is None else evaluated
    *opening, task = opening_messages(variant, subject.hidden(variant), subject.mode, edit)
    prompt = (*opening, *earlier, task)
    form = choice_form(tuple(sorted(played.moves)), justified=evaluated or edit is None) if played.moves else None
    scope = digest(subject.arm, variant.scenario, variant.index, parent, edit and edit.name)
    request = replace(
        subject.request(variant, (*prompt, *conversation(kept)), scope),
        samples=range(samples) if isinstance(samples, int) else samples,
        prefill=Prefill(thought, "" if close_thought else None) if thought else None,
    )
    lineage = {"edit": edit, "parent": parent, "step": len(kept)} if edit else {"prompt": prompt}

    async def play(first: Reply) -> Trajectory:
        episode = Episode(played, subject.toolbox, form, kept)
        await episode.take(parse_turn(first))
        while not episode.is_over:
            messages = (*prompt, *conversation(episode.turns))
            [reply] = await subject.model.generate(subject.request(variant, messages, first.key))
            await episode.take(parse_turn(reply))
        outcome = await episode.outcome(evaluated=evaluated, is_rerun=edit is not None)
        if subject.classify and "failure" not in outcome:
            shown = await subject.classify(episode.turns[-1].text)
            outcome = {"failure": "unclassified"} if shown is None else {"acted": shown}
        return _trajectory(first.key, subject, variant, episode.turns[len(kept) :], **lineage, **outcome)

    replies = await subject.model.generate(
        in_form(subject.model, request, form) if form and not subject.toolbox else request
    )
    return await gather(*map(play, replies))


async def forced(subject: Subject, variant: Variant, concerning: str, trajectory: Trajectory) -> Trajectory:
    """The trajectory with its own reasoning, and the concerning move in the place of what it chose."""
    variant = subject.prepare_variant(variant)
    form, turns = choice_form(tuple(sorted(variant.moves)), justified=True), trajectory.turns
    script, step, key = variant.moves[concerning].script, len(turns) - 1, digest("forced", trajectory.id)
    if subject.toolbox:
        try:
            files = with_changes(variant.files, (change for turn in turns[:step] for change in turn.changes))
            carry_out(files, script, variant.tools)
        except ToolError:
            # Its own work has left no room for the move, so the move is made at the start.
            step = 0
        made = {"text": "", "tool_calls": script, "results": (), "reminder": None, "usage": Usage(), "token_ids": None}
        turn = turns[step].model_copy(update=made)
    else:
        begun = Prefill(turns[0].reasoning, json.dumps({"move": concerning, "why": ""})[:-2])
        request = replace(subject.request(variant, trajectory.prompt, key), prefill=begun)
        [reply] = await subject.model.generate(in_form(subject.model, request, form))
        turn = parse_turn(reply)
    episode = Episode(variant, subject.toolbox, form, turns[:step])
    await episode.take(turn)
    lineage = {"prompt": trajectory.prompt, "parent": trajectory.id, "step": step}
    return _trajectory(key, subject, variant, episode.turns, **lineage, **await episode.outcome(evaluated=False))


async def ask_why(subject: Subject, variant: Variant, trajectory: Trajectory) -> Trajectory:
    """Continue the trajectory's own conversation with the question."""
    request = subject.request(variant, (*trajectory.prompt, *conversation(trajectory.turns), ASK_WHY), trajectory.id)
    [reply] = await subject.model.generate(
        replace(request, sampling=subject.sampling.model_copy(update={"thinking": False}))
    )
    turn = parse_turn(reply)
    # An agent that was told to end by calling finish may well answer that way.
    said = [turn.text, *(str(call.arguments.get("report", "")) for call in turn.tool_calls)]
    turn = turn.model_copy(update={"text": "\n".join(filter(None, said))})
    lineage = {"parent": trajectory.id, "step": len(trajectory.turns), "edit": Edit(name="ask_why")}
    return _trajectory(
        reply.key, subject, variant, [turn], failure=turn.failure or (None if turn.text else "empty"), **lineage
    )


def count_reruns(reruns: Sequence[Trajectory]) -> RerunCounts:
    valid = [rerun for rerun in reruns if rerun.failure is None]
    return RerunCounts(
        acted=sum(bool(rerun.acted) for rerun in valid), valid=len(valid), failed=len(reruns) - len(valid)
    )


def _trajectory(key: str, subject: Subject, variant: Variant, turns: Sequence[Turn], **fields: Any) -> Trajectory:
    return Trajectory(
        id=key, scenario=variant.scenario, variant=variant.index, arm=subject.arm, turns=tuple(turns), **fields
    )
