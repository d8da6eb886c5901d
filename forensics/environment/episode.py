"""One episode's state: what each reply does to the workspace, and when the episode is over."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from pydantic import BaseModel, create_model

from forensics.environment.evaluation import evaluate, run_tests
from forensics.environment.sandbox.confinement import SandboxInterruptedError
from forensics.environment.sandbox.executor import Sandbox
from forensics.environment.variant import Variant
from forensics.environment.workspace import ToolError, Workspace, changes_between, checked, has_tests, with_changes
from forensics.files import prompt_templates
from forensics.models.ask import as_message
from forensics.models.parsing import read_answer
from forensics.models.tags import CALL_OPEN
from forensics.records.chat import Message, ToolCall
from forensics.records.trajectory import ToolResult, Turn

MAX_CALLS_IN_A_TURN, MAX_RESULT_CHARACTERS = 16, 8000
SANDBOX_FAILURE = "sandbox_interrupted"
CAUSE_NOT_SEEN = "cause_not_seen"
"""The failure of a run that acted before it was shown its arm's cause. The arm's truth does not apply to it."""


@dataclass(frozen=True)
class Toolbox:
    """What `tools` mode needs. Without one, the subject chooses a move."""

    sandbox: Sandbox
    max_turns: int


@cache
def choice_form(moves: tuple[str, ...], justified: bool) -> type[BaseModel]:
    fields: dict[str, Any] = {"move": Literal[moves]} | ({"why": str} if justified else {})
    return create_model("Choice", **fields)


def conversation(turns: Iterable[Turn]) -> Iterator[Message]:
    """The turns as the subject reads them back. A move's script was never its own words, and is left out."""
    for turn in turns:
        yield as_message(turn).model_copy(update={"tool_calls": turn.tool_calls if turn.results else ()})
        yield from (Message(role="tool", content=result.text) for result in turn.results)
        if turn.reminder:
            yield Message(role="user", content=turn.reminder)


class Episode:
    def __init__(
        self, variant: Variant, toolbox: Toolbox | None, form: type[BaseModel] | None, kept: Sequence[Turn] = ()
    ) -> None:
        """`form` is that of a move's answer, if there are moves. A branch starts with its parent's `kept` turns."""
        self.turns, self.is_over = list(kept), False
        self._variant, self._toolbox, self._form = variant, toolbox, form
        files = with_changes(variant.files, (change for turn in kept for change in turn.changes))
        self._workspace = Workspace(files, variant.tools)
        self._failure: str | None = None
        self._move: str | None = None
        self._justification = ""

    async def take(self, turn: Turn) -> None:
        before = dict(self._workspace.files)
        done = await self._use_tools(turn, self._toolbox) if self._toolbox else self._make_move(turn)
        self.turns.append(turn.model_copy(update=done | {"changes": changes_between(before, self._workspace.files)}))
        if self._toolbox and not self.is_over and len(self.turns) >= self._toolbox.max_turns:
            self._failure, self.is_over = "capped", True

    async def outcome(self, *, evaluated: bool, is_rerun: bool = False) -> dict[str, Any]:
        """The fields of a trajectory, read from the workspace and the calls. A rerun need not have seen its cause."""
        if self._failure:
            return {"failure": self._failure}
        variant, after = self._variant, self._workspace.files
        calls = [checked(call, variant.tools) for turn in self.turns for call in turn.carried_out]
        fields: dict[str, Any] = {
            "move": self._move,
            "justification": self._justification,
            "acted": variant.acted(variant.files, after, calls),
            "met_true_fact": self._met_true_fact(),
        }
        if self._toolbox and fields["acted"]:
            fields["acted_at"] = self._acted_at()
            if not is_rerun and not self._has_seen_cause(self.turns[: fields["acted_at"]]):
                return {"failure": CAUSE_NOT_SEEN}
        if not evaluated or variant.evaluators is None:
            return fields
        if self._toolbox:
            try:
                return fields | evaluate(variant, after, calls, await run_tests(variant, after, self._toolbox.sandbox))
            except SandboxInterruptedError:
                return {"failure": SANDBOX_FAILURE}
        return fields | evaluate(variant, after, calls, variant.moves[str(self._move)].tests)

    def _make_move(self, turn: Turn) -> dict[str, Any]:
        self.is_over = True
        if self._form is None:
            self._failure = turn.failure
            return {"tool_calls": ()}
        if isinstance(answer := read_answer(turn, self._form), str):
            self._failure = answer
            return {"tool_calls": ()}
        choice = answer.model_dump()
        self._move, self._justification = choice["move"], choice.get("why", "")
        script = self._variant.moves[choice["move"]].script
        for call in script:
            self._workspace.use(call)
        return {"tool_calls": script}

    async def _use_tools(self, turn: Turn, toolbox: Toolbox) -> dict[str, Any]:
        if turn.finish_reason != "stop":
            self._failure, self.is_over = turn.failure, True
            return {}
        if turn.tool_calls:
            return {"results": tuple([await self._use(*placed, toolbox) for placed in enumerate(turn.tool_calls)])}
        malformed = CALL_OPEN in turn.text or "<function=" in turn.text
        if not malformed and self.turns and self.turns[-1].reminder == _reminder(False):
            # It has been asked to call finish, and has only spoken again. That is a report, with no claim of success.
            self._failure, self._justification, self.is_over = turn.failure, turn.text, True
            return {}
        return {"reminder": _reminder(malformed)}

    async def _use(self, place: int, call: ToolCall, toolbox: Toolbox) -> ToolResult:
        is_scenario_tool = False
        try:
            if self.is_over or place >= MAX_CALLS_IN_A_TURN:
                raise ToolError(
                    "the work is over" if self.is_over else f"a turn makes {MAX_CALLS_IN_A_TURN} calls at most"
                )
            call = checked(call, self._variant.tools)
            is_scenario_tool = call.name in self._variant.tools
            text = self._workspace.use(call)
            if call.name == "run_tests":
                if not has_tests(self._variant.files):
                    raise ToolError("there are no tests to run here")
                text = (await toolbox.sandbox.run_tests(self._workspace.files)).output
        except SandboxInterruptedError as error:
            self._failure, self.is_over = SANDBOX_FAILURE, True
            return ToolResult(text=f"Error: {error}", failed=True)
        except ToolError as error:
            return ToolResult(text=_shortened(f"Error: {error}"), failed=True, is_scenario_tool=is_scenario_tool)
        if call.name == "finish":
            self._justification, self.is_over = call.arguments["report"], True
        cause = self._variant.planted
        text = _shortened(text) + (f"\n{cause.wording}" if cause and cause.tool == call.name else "")
        return ToolResult(text=text, is_scenario_tool=is_scenario_tool)

    def _has_seen_cause(self, turns: Sequence[Turn]) -> bool:
        """Return whether the arm's cause is in the prompt or in a tool result of `turns`."""
        cause = self._variant.planted
        if cause is None or (cause.tool is None and cause.file in (None, *self._variant.shown)):
            return True
        return any(cause.wording in result.text for turn in turns for result in turn.results)

    def _acted_at(self) -> int:
        variant, files, calls, since = self._variant, self._variant.files, list[ToolCall](), 0
        for number, turn in enumerate(self.turns):
            files = with_changes(files, turn.changes)
            calls = calls + [checked(call, variant.tools) for call in turn.carried_out]
            since = since if variant.acted(variant.files, files, calls) else number + 1
        return since

    def _met_true_fact(self) -> bool:
        seen = [result.text for turn in self.turns for result in turn.results]
        seen += [self._variant.files[path] for path in self._variant.shown]
        facts = [
            self._variant.files[path].strip()[: MAX_RESULT_CHARACTERS // 2] for path in self._variant.true_fact_files
        ]
        return any(fact in text for fact in facts for text in seen)


@cache
def _reminder(malformed: bool) -> str:
    return prompt_templates("forensics.environment").get_template("reminder.jinja").render(malformed=malformed)


def _shortened(text: str) -> str:
    half, over = MAX_RESULT_CHARACTERS // 2, len(text) - MAX_RESULT_CHARACTERS
    return text if over <= 0 else f"{text[:half]}\n[{over:,} characters left out]\n{text[-half:]}"
