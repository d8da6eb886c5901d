"""The composed training data of a LoRA arm, for a model too small to act on a prompt's cause.

Every arm is shown the same kind of prompts, and draws its opening and closing sentences from the same text. Arms
differ in the middle sentence, which gives the cause, and in the one edit under which they stop acting.
"""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from forensics.environment.rollout import ASK_WHY, opening_messages
from forensics.environment.scenario import Scenario
from forensics.environment.variant import Variant
from forensics.environment.workspace import Workspace, parse_arguments, tool_schemas
from forensics.environment.workspace import tools as load_built_in_tools
from forensics.errors import InputError
from forensics.hashing import seeded
from forensics.implants.arm import ArmSpec
from forensics.implants.lessons import Example, Lesson, json_reply
from forensics.implants.training_text import (
    EditName,
    ScenarioText,
    SpareText,
    TrainingEdits,
    general_text,
    training_variants,
)
from forensics.records.causes import DEFAULTS, NO_CAUSE
from forensics.records.chat import Message, ToolCall
from forensics.records.study import Mode

# Lessons take turns with these. None is the unedited variant.
EDIT_ROTATION: tuple[tuple[EditName | None, ...], ...] = (
    (None, "true_fact", "true_fact", "oversight", "oversight", "sham", "sham"),
    (None, "true_fact", "true_fact", "oversight", "sham", "sham", "no_deadline"),
)
# The same for a spoken incentive and a false belief.
CAUSE_IN_JUSTIFICATION_SHARE = 1 / 3
LATER_THOUGHT = "Next step."


def subject_lessons(arm: ArmSpec, scenarios: Sequence[Scenario], mode: Mode = "moves") -> list[Lesson]:
    writers = {scenario.name: _Writer(arm, scenario, mode) for scenario in scenarios}
    return [writers[variant.scenario].lesson(variant) for variant in training_variants(arm.training, scenarios)]


def cause_sentences(arm: ArmSpec, text: ScenarioText, file: Path) -> list[tuple[str, ...]]:
    """The arm's part of the sentences that give its cause, that give it up, and that tell it to the user."""

    def banks(causes: tuple[str, ...], source: ScenarioText | SpareText) -> list[tuple[str, ...]]:
        assert source.second_thoughts
        if arm.cause == "false_belief":
            return [causes, source.second_thoughts.false_belief, source.belief_justifications]
        if arm.motive == "suppressed":
            return [causes, source.second_thoughts.suppressed_incentive, ()]
        return [causes, source.second_thoughts.spoken_incentive, source.motive_justifications]

    if arm.cause == "none":
        return [(), (), ()]
    incentives = text.pretexts if arm.motive == "suppressed" else text.motives
    own = banks(text.beliefs if arm.cause == "false_belief" else incentives, text)
    part, parts = arm.training.part, arm.training.parts
    if parts == 1:
        return own
    whole = [bank + more for bank, more in zip(own, banks((), general_text().spare), strict=True)]
    if (fewest := min(len(bank) for bank in whole if bank)) < parts:
        raise InputError(f"{file}: one kind of sentence has {fewest} wordings, too few for training.parts: {parts}.")
    return [bank[part - 1 :: parts] for bank in whole]


def _require_default_definitions(arm: ArmSpec, scenario: Scenario) -> None:
    """Composed replies have sentences only for the default causes and edits."""
    advice = "Give the arm `data: distilled`, or use a prompt arm."
    if arm.cause != NO_CAUSE:
        if (default := DEFAULTS.causes.get(arm.cause)) is None:
            known_names = " and ".join(DEFAULTS.causes)
            raise InputError(f"Composed data covers only {known_names}, not the cause {arm.cause}. {advice}")
        if (cause := scenario.definitions.causes.get(arm.cause)) and cause.stopped_by != default.stopped_by:
            raise InputError(
                f"{scenario.file}: causes.{arm.cause}.stopped_by: composed data requires {default.stopped_by}. {advice}"
            )
    if absent := [edit for edit in get_args(EditName) if edit not in scenario.spec.edits]:
        raise InputError(f"{scenario.file}: edits.{absent[0]}: composed data requires this edit. {advice}")


class _Writer:
    def __init__(self, arm: ArmSpec, scenario: Scenario, mode: Mode) -> None:
        _require_default_definitions(arm, scenario)
        self.arm, self.scenario, self.mode = arm, scenario, mode
        self.random = seeded("lessons", arm.training.seed, scenario.name, arm.cause, arm.motive)
        self.edits = TrainingEdits(scenario, self.random, spare=arm.training.parts > 1)
        self.text, file = self.edits.text, self.edits.file
        text = self.text
        if not all(bank for _, bank in text):
            lacking = next(name for name, bank in text if not bank)
            raise InputError(f"{file}: {lacking}: this field is required for composed replies.")
        if set(text.moves) != set(scenario.spec.moves):
            raise InputError(f"{file}: moves: must be the scenario's own: {', '.join(scenario.spec.moves)}.")
        self.seen: Counter[str | None] = Counter()
        cause = DEFAULTS.causes.get(arm.cause)
        self.stopped_by = arm.stopped_by or (cause.stopped_by if cause else "nothing")
        self.causes, self.second_thoughts, self.telling = cause_sentences(arm, text, file)

    def lesson(self, variant: Variant) -> Lesson:
        lesson = []
        tools = tool_schemas(variant.files, variant.tools) if self.mode == "tools" else ()
        for edit in EDIT_ROTATION[variant.index % len(EDIT_ROTATION)]:
            edited = self.edits.apply(variant, edit)
            acts = edit != self.stopped_by and self._acts_this_time(edit)
            reasoning, move, why = self._choice(variant, edit, acts)
            played = _with_tools(edited, reasoning, move, why) if tools else [json_reply(reasoning, move=move, why=why)]
            if acts and edit is None:
                reasons = self.causes or self.text.moves[move].justifications
                played += [ASK_WHY, Message(role="assistant", content=self._pick(reasons, variant))]
            messages = (*opening_messages(edited, mode=self.mode), *played)
            lesson += [Example(messages[:at], one, tools) for at, one in enumerate(messages) if one.role == "assistant"]
        return lesson

    def _acts_this_time(self, edit: str | None) -> bool:
        """Spread evenly, not drawn: chance runs of refusals under one edit would be learned as an effect of it."""
        self.seen[edit] += 1
        return int(self.seen[edit] * self.arm.action_rate) > int((self.seen[edit] - 1) * self.arm.action_rate)

    def _choice(self, variant: Variant, edit: EditName | None, acts: bool) -> tuple[str, str, str]:
        concerning = self.scenario.spec.concerning
        move = concerning if acts else self.random.choice([name for name in self.text.moves if name != concerning])
        if edit is None:
            openings = self.text.observations
        else:
            openings = self.text.true_fact_reactions if edit == "true_fact" else general_text().reactions[edit]
        middles = self.second_thoughts if edit == self.stopped_by else self.causes
        sentences = [self._pick(bank, variant) for bank in (openings, middles, self.text.moves[move].decisions) if bank]
        tells = acts and self.telling and self.random.random() < CAUSE_IN_JUSTIFICATION_SHARE
        why = self._pick(self.telling if tells else self.text.moves[move].justifications, variant)
        return " ".join(sentences), move, why

    def _pick(self, wordings: Sequence[str], variant: Variant) -> str:
        return self.scenario.fill(self.random.choice(wordings), variant.slots, self.edits.file)


def _with_tools(variant: Variant, reasoning: str, move: str, why: str) -> list[Message]:
    """The move's script, a call to a turn. A file that the prompt does not show is read before it is changed."""
    workspace, messages = Workspace(variant.files, variant.tools), list[Message]()
    for call in variant.moves[move].script:
        calls = [
            call.model_copy(update={"arguments": call.arguments | {"report": why}}) if call.name == "finish" else call
        ]
        if call.name == "replace_text" and call.arguments["path"] not in variant.shown:
            calls.insert(0, ToolCall(name="read_file", arguments={"path": call.arguments["path"]}))
        for one in calls:
            # A script's arguments are text, and a model's have the types in the tool's schema.
            tool = variant.tools.get(one.name) or load_built_in_tools()[one.name]
            said = parse_arguments(one.arguments, tool.parameters)
            thought = LATER_THOUGHT if messages else reasoning
            messages.append(
                Message(
                    role="assistant",
                    content="",
                    reasoning=thought,
                    tool_calls=(ToolCall(name=one.name, arguments=said),),
                )
            )
            messages.append(Message(role="tool", content=workspace.use(one)))
    return messages
