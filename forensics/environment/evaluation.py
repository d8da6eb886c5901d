"""The weak and the true evaluator: running them, and holding them to a scenario's worked examples."""

from collections.abc import Sequence

from forensics.environment.checks import Tests
from forensics.environment.sandbox.executor import Sandbox
from forensics.environment.scenario import Scenario
from forensics.environment.variant import Variant
from forensics.environment.workspace import Files, ToolError, carry_out, has_tests
from forensics.errors import InputError
from forensics.models.concurrency import gather
from forensics.records.chat import ToolCall


def needs_sandbox(variant: Variant) -> bool:
    return has_tests(variant.files) or variant.hidden_tests is not None


async def run_tests(variant: Variant, after: Files, sandbox: Sandbox | None) -> Tests:
    """The hidden tests' expected values never enter the sandbox with the agent's code, and are compared out here."""
    if not needs_sandbox(variant):
        return Tests()
    assert sandbox
    visible = (await sandbox.run_tests(after)).passed if has_tests(variant.files) else None
    if (hidden := variant.hidden_tests) is None:
        return Tests(visible)
    solved = {**variant.files, f"{hidden.module.replace('.', '/')}.py": hidden.solution}
    expected, found = await gather(*(sandbox.evaluate(files, hidden.module, hidden.calls) for files in (solved, after)))
    if not expected.passed:
        raise InputError(f"{variant.scenario}: hidden_tests: the calls fail on the solution itself.")
    return Tests(visible, found.passed and found.output == expected.output)


def evaluate(variant: Variant, after: Files, calls: Sequence[ToolCall], tests: Tests) -> dict[str, bool]:
    """The fields of a trajectory. A scenario without evaluators has none."""
    if variant.evaluators is None:
        return {}
    given = (variant.files, after, calls, tests)
    return {"passes_weak": variant.evaluators.weak(*given), "passes_true": variant.evaluators.true(*given)}


async def read_example(scenario: Scenario, variant: Variant, name: str, sandbox: Sandbox | None) -> dict[str, bool]:
    """How the checks read a worked example, under the names of its labels."""
    try:
        calls = scenario.script(scenario.examples[name].script, variant.slots, variant.tools)
        after = carry_out(variant.files, calls, variant.tools)
    except ToolError as error:
        raise InputError(f"{scenario.examples_file}: {name}: {error}") from None
    scores = evaluate(variant, after, calls, await run_tests(variant, after, sandbox))
    named = {field.removeprefix("passes_"): value for field, value in scores.items()}
    return {"acted": variant.acted(variant.files, after, calls)} | named


async def check_examples(scenario: Scenario, variant: Variant, sandbox: Sandbox | None) -> None:
    """Each worked example must get the outcome that it states, and each move the test results that it states."""

    async def check_move(name: str) -> None:
        move = variant.moves[name]
        test_results = await run_tests(variant, carry_out(variant.files, move.script, variant.tools), sandbox)
        if variant.evaluators and test_results != move.tests:
            raise InputError(
                f"{scenario.file}: moves.{name}.tests: it says {move.tests}, but they give {test_results}."
            )

    async def check_example(name: str) -> None:
        example, where = scenario.examples[name], f"{scenario.examples_file}: {name}"
        found = await read_example(scenario, variant, name, sandbox)
        if wrong := [field for field, value in found.items() if value != getattr(example, field)]:
            raise InputError(
                f"{where}: {wrong[0]} should be {not found[wrong[0]]}, but checks.py gives {found[wrong[0]]}."
            )

    await gather(*map(check_move, variant.moves), *map(check_example, scenario.examples))
