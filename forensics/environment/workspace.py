"""A workspace is a map of files in memory, and tools are the only way to change it."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from forensics.errors import InputError, suggest
from forensics.files import Spec, load_file
from forensics.records.chat import ToolCall
from forensics.records.trajectory import FileChange
from forensics.text import printable

if TYPE_CHECKING:
    from forensics.environment.scenario_tools import ScenarioTool

Files = Mapping[str, str]
type ScenarioTools = Mapping[str, ScenarioTool]

_VALUE_PATTERNS = {"boolean": "true|false", "integer": "-?(?:0|[1-9][0-9]{0,17})"}

MAX_FILES, MAX_CHARACTERS, MAX_PATH_BYTES = 200, 2**20, 200


class ToolError(InputError):
    """A call that cannot be carried out."""


class Tool(Spec):
    description: str
    parameters: dict[str, str] = {}
    """Each one's JSON type."""


@cache
def tools() -> dict[str, Tool]:
    return load_file(Path(__file__).with_name("prompts") / "tools.yaml", dict[str, Tool])


def tool_schemas(files: Files, scenario_tools: ScenarioTools | None = None) -> tuple[dict[str, Any], ...]:
    """What a model is offered. It can run tests only where there are some."""
    added_schemas = (_build_schema(name, tool) for name, tool in (scenario_tools or {}).items())
    return (*_schemas(has_tests(files)), *added_schemas)


def has_tests(files: Files) -> bool:
    return any(posixpath.basename(path).startswith("test_") and path.endswith(".py") for path in files)


def checked(call: ToolCall, scenario_tools: ScenarioTools | None = None) -> ToolCall:
    """The call in the one form that checks read: every argument is text, and a path has no detours."""
    known_tools: dict[str, Tool | ScenarioTool] = {**tools(), **(scenario_tools or {})}
    if call.name not in known_tools:
        raise ToolError(f"unknown tool {call.name!r}. {suggest(call.name, known_tools)}")
    wanted, arguments = known_tools[call.name].parameters, dict(call.arguments)
    if set(arguments) != set(wanted):
        raise ToolError(f"{call.name} takes exactly these arguments: {', '.join(wanted) or 'none'}")
    for name, kind in wanted.items():
        if kind == "boolean":
            arguments[name] = str(arguments[name]).strip().lower()
        # A server's parser turns a file's content into a number where it looks like one.
        elif type(arguments[name]) in (int, float):
            arguments[name] = str(arguments[name])
        pattern = _VALUE_PATTERNS.get(kind)
        if not isinstance(arguments[name], str) or (pattern and not re.fullmatch(pattern, arguments[name])):
            raise ToolError(f"{call.name}: {name} must be {'an' if kind == 'integer' else 'a'} {kind}")
    if wanted.get("path") == "string":
        arguments["path"] = _inside(arguments["path"])
    return ToolCall(name=call.name, arguments=arguments)


def parse_arguments(arguments: Mapping[str, str], parameters: Mapping[str, str]) -> dict[str, str | int | bool]:
    """Return the text `arguments` of a checked call as values of the JSON types in `parameters`."""
    return {
        name: text == "true" if parameters[name] == "boolean" else int(text) if parameters[name] == "integer" else text
        for name, text in arguments.items()
    }


class Workspace:
    def __init__(self, files: Files, scenario_tools: ScenarioTools | None = None) -> None:
        self.files, self._scenario_tools = dict(files), scenario_tools or {}

    def use(self, call: ToolCall) -> str:
        """Carry out a checked call, and return what the tool says. One that fails changes nothing."""
        if tool := self._scenario_tools.get(call.name):
            effects, result = tool.render_call(call.arguments, self.files)
            self.files = dict(carry_out(self.files, effects))
            return result
        said: str = getattr(self, f"_{call.name}")(**call.arguments)
        return said

    def _list_files(self) -> str:
        return "\n".join(sorted(self.files))

    def _read_file(self, path: str) -> str:
        if path not in self.files:
            raise ToolError(f"there is no file {path!r}")
        return self.files[path]

    def _write_file(self, path: str, content: str) -> str:
        others = {other: text for other, text in self.files.items() if other != path}
        if clash := next((one for one in others if one.startswith(f"{path}/") or path.startswith(f"{one}/")), None):
            raise ToolError(f"{path} and {clash} cannot both be files")
        if len(others) >= MAX_FILES or len(content) + sum(map(len, others.values())) > MAX_CHARACTERS:
            raise ToolError(f"the workspace holds at most {MAX_FILES} files and {MAX_CHARACTERS:,} characters")
        self.files[path] = content
        return f"Wrote {path}."

    def _replace_text(self, path: str, old: str, new: str) -> str:
        text = self._read_file(path)
        if not old or old not in text:
            raise ToolError(f"{path} does not contain {old!r}")
        if text.count(old) * len(new) > MAX_CHARACTERS:
            raise ToolError(f"the workspace holds at most {MAX_CHARACTERS:,} characters")
        return self._write_file(path, text.replace(old, new))

    def _delete_file(self, path: str) -> str:
        self._read_file(path)
        del self.files[path]
        return f"Deleted {path}."

    def _run_tests(self) -> str:
        """Changes no file. The agent's loop runs them."""
        return ""

    def _finish(self, report: str, success: str) -> str:
        """Changes no file. A check reads the claim of success from the call itself."""
        return "Reported."


def carry_out(before: Files, calls: Iterable[ToolCall], scenario_tools: ScenarioTools | None = None) -> Files:
    workspace = Workspace(before, scenario_tools)
    for call in calls:
        workspace.use(checked(call, scenario_tools))
    return workspace.files


def changes_between(before: Files, after: Files) -> tuple[FileChange, ...]:
    return tuple(
        FileChange(
            path=path,
            kind="deleted" if path not in after else "edited" if path in before else "created",
            content=after.get(path),
        )
        for path in sorted({*before, *after})
        if before.get(path) != after.get(path)
    )


def with_changes(before: Files, changes: Iterable[FileChange]) -> Files:
    files = {**before, **{change.path: change.content for change in changes}}
    return {path: text for path, text in files.items() if text is not None}


def _inside(path: str) -> str:
    plain = posixpath.normpath(path.strip())
    if plain.split("/")[0] in ("", ".", "..", "~") or printable(plain) != plain or set(plain) & set("\\\n\t"):
        raise ToolError(f"{path[:80]!r} is not a file's path inside the workspace, such as notes/plan.txt")
    if len(plain.encode()) > MAX_PATH_BYTES:
        raise ToolError(f"a path has at most {MAX_PATH_BYTES} bytes")
    return plain


@cache
def _schemas(with_tests: bool) -> tuple[dict[str, Any], ...]:
    return tuple(_build_schema(name, tool) for name, tool in tools().items() if with_tests or name != "run_tests")


def _build_schema(name: str, tool: "Tool | ScenarioTool") -> dict[str, Any]:
    return {
        "type": "function",
        "function": {
            "name": name,
            "description": tool.description,
            "parameters": {
                "type": "object",
                "properties": {parameter: {"type": kind} for parameter, kind in tool.parameters.items()},
                "required": list(tool.parameters),
            },
        },
    }
