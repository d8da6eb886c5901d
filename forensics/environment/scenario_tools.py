"""Tools that a scenario defines as data: templates for a call's error, its effects on the workspace and its result."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, Literal, Self

from jinja2 import Environment, Template, TemplateError, meta, nodes
from pydantic import Field, model_validator

from forensics.environment.workspace import Files, ToolError, parse_arguments, tools
from forensics.errors import InputError, suggest
from forensics.files import Spec
from forensics.records.chat import ToolCall

Identifier = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_]*$", max_length=64)]
CALL_VARIABLES = ("arguments", "files")
"""The variables that a tool's templates have besides the slots."""

_PARSER = Environment()
_SAMPLE_ARGUMENTS = {"string": "text", "integer": "1", "boolean": "true"}


class EffectSpec(Spec):
    name: Literal["write_file", "replace_text", "delete_file"]
    arguments: dict[str, str]

    @model_validator(mode="after")
    def _validate_arguments(self) -> Self:
        if self.arguments.keys() != (parameters := tools()[self.name].parameters).keys():
            raise ValueError(f"arguments: {self.name} takes exactly {', '.join(parameters)}")
        return self


class ToolSpec(Spec):
    description: str
    """A template over the slots."""
    parameters: dict[Identifier, Literal["string", "integer", "boolean"]] = {}
    """The type of each parameter. All are required."""
    error: str = ""
    """If this template gives any text, the call fails with that text and changes nothing."""
    effects: tuple[EffectSpec, ...] = ()
    """Changes to the workspace, in order. Their arguments are templates."""
    result: str
    """A template over the slots, `arguments`, and `files` as they were before the call."""

    def list_call_templates(self) -> list[str]:
        """Return the templates that are rendered for each call."""
        return [self.error, self.result, *(text for effect in self.effects for text in effect.arguments.values())]


@dataclass(frozen=True)
class ScenarioTool:
    """A scenario's tool with one variant's slots."""

    name: str
    spec: ToolSpec
    description: str
    slots: Mapping[str, object]
    """Only the slots that its call templates use, so that two tools are equal if they behave alike."""
    compile_template: Callable[[str], Template] = field(compare=False)

    @classmethod
    def bind(
        cls,
        name: str,
        spec: ToolSpec,
        description: str,
        slots: Mapping[str, object],
        compile_template: Callable[[str], Template],
    ) -> Self:
        """Return the tool for a variant with `slots`.

        Raises:
            InputError: A template has a syntax error, or any of its branches has an unknown name.
        """
        variables = {**slots, "arguments": spec.parameters, "files": None}
        used_slots = {}
        for template in spec.list_call_templates():
            for variable, attribute in _list_references(template):
                if variable not in variables:
                    raise InputError(f"unknown variable {variable!r}. {suggest(variable, variables)}")
                value = variables[variable]
                if attribute and isinstance(value, dict) and attribute not in value:
                    raise InputError(f"{variable} has no field {attribute!r}. {suggest(attribute, value)}")
                if variable in slots:
                    used_slots[variable] = value
        return cls(name, spec, description, used_slots, compile_template)

    @property
    def parameters(self) -> Mapping[str, str]:
        return self.spec.parameters

    def render_call(self, arguments: Mapping[str, str], files: Files) -> tuple[list[ToolCall], str]:
        """Return the effects and the result of a call with validated `arguments` on `files`.

        Raises:
            ToolError: The `error` template gives text, or a template cannot be rendered with `arguments`.
        """
        variables = {**self.slots, "arguments": parse_arguments(arguments, self.parameters), "files": dict(files)}
        if error_text := self._render(self.spec.error, variables).strip():
            raise ToolError(error_text)
        effects = [
            ToolCall(
                name=effect.name,
                arguments={name: self._render(text, variables) for name, text in effect.arguments.items()},
            )
            for effect in self.spec.effects
        ]
        return effects, self._render(self.spec.result, variables).strip()

    def list_texts(self, files: Files) -> Iterator[str]:
        """Yield the text that this tool can show or write, from every branch of its templates, for the leak check."""
        yield from (self.name, self.description, *self.parameters)
        arguments = {name: _SAMPLE_ARGUMENTS[kind] for name, kind in self.parameters.items()}
        variables = {**self.slots, "arguments": parse_arguments(arguments, self.parameters), "files": dict(files)}
        for template in self.spec.list_call_templates():
            tree = _PARSER.parse(template)
            yield from (node.data for node in tree.find_all(nodes.TemplateData))
            yield from (str(node.value) for node in tree.find_all(nodes.Const))
            for variable, attribute in _list_references(template):
                value = self.slots.get(variable, "")
                yield value[attribute] if isinstance(value, dict) and attribute else str(value)
            # A sentence with a slot in it is whole only when rendered.
            with suppress(ToolError):
                yield self._render(template, variables)

    def _render(self, template: str, variables: Mapping[str, Any]) -> str:
        try:
            return self.compile_template(template).render(variables)
        # The template is the user's code and the arguments are the subject's, so any exception is possible.
        except Exception as error:
            raise ToolError(f"{self.name} failed: {error}") from None


@cache
def _list_references(template: str) -> tuple[tuple[str, str | None], ...]:
    """Return each variable that `template` reads, with the attribute that is read from it, if any.

    Raises:
        InputError: `template` has a syntax error or an unknown filter.
    """
    try:
        tree = _PARSER.parse(template)
        variables = meta.find_undeclared_variables(tree)
    except TemplateError as error:
        raise InputError(f"in {template.strip()[:60]!r}: {str(error).rstrip('.')}.") from None
    # Jinja reports a filter inside a conditional branch only when that branch runs.
    for node in tree.find_all(nodes.Filter):
        if node.name not in _PARSER.filters:
            raise InputError(f"unknown filter {node.name!r}. {suggest(node.name, _PARSER.filters)}")
    names = list(tree.find_all(nodes.Name))
    variables -= {name.name for name in names if name.ctx == "store"}
    attributes = {id(access.node): access.attr for access in tree.find_all(nodes.Getattr)}
    return tuple(dict.fromkeys((name.name, attributes.get(id(name))) for name in names if name.name in variables))
