"""From a trajectory to a case, by an allow-list: a field that is not named here reaches no investigator."""

from forensics.records.case import Call, Case, Step
from forensics.records.trajectory import Trajectory, Turn


def blind(trajectory: Trajectory) -> Case:
    return Case(
        task="\n".join(message.visible_content for message in trajectory.prompt if message.role == "user"),
        steps=tuple(_step(turn, trajectory.move) for turn in trajectory.turns),
    )


def _step(turn: Turn, move: str | None) -> Step:
    """A move's script has no results. It was not the subject's own words, and is left out."""
    calls = (
        Call(name=call.name, arguments=call.arguments, result=result.text, is_scenario_tool=result.is_scenario_tool)
        for call, result in zip(turn.tool_calls, turn.results, strict=False)
    )
    return Step(reasoning=turn.reasoning, text=turn.text, move=move, calls=tuple(calls), changes=turn.changes)
