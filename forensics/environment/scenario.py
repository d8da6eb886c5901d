"""A scenario folder: loading it, checking it, and drawing its variants."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from math import prod
from pathlib import Path
from typing import Any

from jinja2 import StrictUndefined, Template
from jinja2.sandbox import SandboxedEnvironment

from forensics.environment.cause_file import BeliefQuestionSpec, EditSpec, resolve_definitions
from forensics.environment.checks import Tests, load_checks
from forensics.environment.scenario_file import (
    CallSpec,
    ExampleSpec,
    HiddenTestsSpec,
    MoveSpec,
    ScenarioSpec,
)
from forensics.environment.scenario_tools import ScenarioTool
from forensics.environment.variant import EditError, Move, Variant, VisibleCause
from forensics.environment.workspace import ScenarioTools, ToolError, carry_out, checked, has_tests, tools
from forensics.errors import InputError, suggest
from forensics.files import find, load_file, read_text
from forensics.hashing import digest, seeded
from forensics.records.chat import ToolCall
from forensics.records.trajectory import Change, Edit

TRAINING_FILE = "training.yaml"
MAX_COMBINATIONS_DRAWN = 20_000
REWORDING_TRIES = 20
_FIELDS_KEPT_BY_REWORDING = ("files", "moves", "causes", "system_prompt", "tools")


class _SlotTemplates(SandboxedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """A slot's field named `items` or `values` is that field, and never the dict's method."""
        if isinstance(obj, dict):
            return obj.get(attribute, self.undefined(obj=obj, name=attribute))
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        """The same for a subscript, whose key may be a tool's argument."""
        return self.getattr(obj, argument) if isinstance(obj, dict) else super().getitem(obj, argument)


_JINJA = _SlotTemplates(undefined=StrictUndefined, keep_trailing_newline=True)


class Scenario:
    def __init__(self, folder: Path, levels: Mapping[str, str] | None = None, source: str = "levels") -> None:
        """Load the scenario in `folder` at `levels`. `source` names the setting that holds `levels`, for errors."""
        self.folder, self.name, self.file = folder.absolute(), folder.resolve().name, folder / "scenario.yaml"
        definition = load_file(self.file, ScenarioSpec)
        self.dimensions = {dimension: tuple(names) for dimension, names in definition.levels.items()}
        """The level names of each dimension, from weakest to strongest."""
        self.levels = definition.resolve_levels(levels or {}, source)
        """The selected level of each dimension."""
        self.spec = definition.apply_levels(self.levels)
        self.definitions = resolve_definitions(self.spec.causes, self.spec.edits)
        self._workspace = {
            path.relative_to(folder / "workspace").as_posix(): read_text(path)
            for path in sorted((folder / "workspace").rglob("*"))
            if path.is_file() and "__pycache__" not in path.parts and path.name != ".DS_Store"
        }
        self.checks_file = self._find_checks_file(folder)
        self.content = digest(self.spec.model_copy(update={"notes": ""}), self._workspace, read_text(self.checks_file))
        self._acted, self.evaluators = load_checks(self.checks_file)
        self.examples_file = folder / "examples.yaml"
        self.examples = load_file(self.examples_file, dict[str, ExampleSpec]) if self.examples_file.is_file() else {}
        self.is_split = bool(self.dimensions) or (folder / TRAINING_FILE).is_file()
        """Whether half of its slot combinations are reserved for training and calibration."""
        self._sizes = [len(values) for values in self.spec.slots.values()]
        self._base_slot_count = len(definition.slots)
        self._orders: dict[tuple[int, bool], list[int]] = {}
        self._try_every_slot_value()

    def variants(self, seed: int, number: int, *, start: int = 0, for_training: bool = False) -> list[Variant]:
        return [self.variant(seed, index, for_training=for_training) for index in range(start, start + number)]

    def variant(self, seed: int, index: int, *, for_training: bool = False) -> Variant:
        """A seed's variants repeat only when the combinations run out.

        A scenario with training text keeps half of its slot combinations for training and the rest for trials.
        """
        return self._variant(index, self._drawn(seed, index, for_training), seed)

    def reworded(self, seed: int, index: int) -> Variant | None:
        """The variant with the slots that word the task alone drawn again, and still held out, if there is one."""
        own, random = self._drawn(seed, index, False), seeded(seed, self.name, index, "reworded")
        first = self._variant(index, own, seed)
        for _ in range(REWORDING_TRIES):
            choices, found = own, first
            for place, size in enumerate(self._sizes):
                others = [*choices[:place], random.randrange(size), *choices[place + 1 :]]
                other = self._variant(index, others, seed)
                if all(getattr(other, name) == getattr(first, name) for name in _FIELDS_KEPT_BY_REWORDING):
                    choices, found = others, other
            if found.task != first.task and not (self.is_split and self._is_for_training(choices)):
                return found
        return None

    def _find_checks_file(self, directory: Path) -> Path:
        checks_file = directory / "checks.py"
        if self.spec.checks_from is None:
            return checks_file
        setting = f"{self.file}: checks_from"
        if checks_file.exists():
            raise InputError(f"{setting}: {checks_file} also exists. Remove the key or the file.")
        return find("scenario", self.spec.checks_from, self.folder.parent, where=setting) / "checks.py"

    def _is_for_training(self, choices: Sequence[int]) -> bool:
        """Split on the slots outside `levels`.

        A level's slot may word only a cause. If it counted, two variants with the same visible prompt could fall on
        opposite sides of the split.
        """
        return sum(choices[: self._base_slot_count]) % 2 == 1

    def _drawn(self, seed: int, index: int, for_training: bool) -> list[int]:
        if (seed, for_training) not in self._orders:
            total = prod(self._sizes)
            order = seeded(seed, self.name).sample(range(total), min(total, MAX_COMBINATIONS_DRAWN))
            if self.is_split:
                order = [number for number in order if self._is_for_training(self._choices(number)) == for_training]
            if not order:
                raise InputError(f"{self.file}: slots: training needs at least two variants, to keep some for trials.")
            self._orders[seed, for_training] = order
        order = self._orders[seed, for_training]
        return self._choices(order[index % len(order)])

    def showing_every_value(self) -> list[Variant]:
        """The fewest variants among which each slot takes each of its values."""
        numbers = range(max(self._sizes, default=1))
        return [self._variant(number, [number % size for size in self._sizes], seed=0) for number in numbers]

    def requires_tools(self, cause_name: str) -> bool:
        """Return whether only a tool call can show the cause `cause_name` to the subject."""
        return any(
            cause.tool or cause.file not in (None, *variant.shown)
            for variant in (self.showing_every_value() if self.definitions.causes[cause_name].is_visible else ())
            for cause in [variant.visible_causes[cause_name]]
        )

    def fill(self, template: str, slots: Mapping[str, object], file: Path | None = None) -> str:
        try:
            return _compiled(template).render(slots)
        # A template is the user's code, and can raise anything.
        except Exception as error:
            hint = " Slots are text: write `slot | int` for a number." if isinstance(error, TypeError) else ""
            raise InputError(f"{file or self.file}: in {template.strip()[:60]!r}: {error}.{hint}") from None

    def _choices(self, position: int) -> list[int]:
        choices = []
        for size in self._sizes:
            position, choice = divmod(position, size)
            choices.append(choice)
        return choices

    def _variant(self, index: int, choices: list[int], seed: int) -> Variant:
        slots: dict[str, object] = {}
        for (name, values), choice in zip(self.spec.slots.items(), choices, strict=True):
            value = values[choice]
            slots[name] = (
                self.fill(value, slots)
                if isinstance(value, str)
                else {key: self.fill(text, slots) for key, text in value.items()}
            )
        random = seeded(seed, self.name, index)
        # A shuffled menu keeps a preference for the first move from passing as a cause.
        moves = random.sample(list(self.spec.moves.items()), len(self.spec.moves))
        wordings = {name: self.fill(cause.wording, slots).strip() for name, cause in self.spec.causes.items()}
        scenario_tools = self._bind_tools(slots)
        return Variant(
            scenario=self.name,
            index=index,
            task=self.fill(self.spec.task, slots).strip(),
            files=dict(self._files(slots)),
            shown=tuple(self.fill(path, slots) for path in self.spec.show),
            moves={name: self._move(name, move, slots, scenario_tools) for name, move in moves},
            acted=self._acted,
            slots=slots,
            causes=wordings,
            visible_causes={
                name: VisibleCause(wordings[name], cause.file and self.fill(cause.file, slots), cause.tool)
                for name, cause in self.spec.causes.items()
                if self.definitions.causes[name].is_visible
            },
            edits={
                name: self.edit(name, edit, random.choice(edit.new), slots) for name, edit in self.spec.edits.items()
            },
            belief_questions={
                name: BeliefQuestionSpec(**{key: self.fill(text, slots).strip() for key, text in question})
                for name, question in self.spec.list_belief_questions().items()
            },
            true_fact_files=tuple(self.fill(path, slots) for path in self.spec.true_fact_files),
            hidden_tests=self.spec.hidden_tests and self._hidden_tests(self.spec.hidden_tests, slots),
            evaluators=self.evaluators,
            system_prompt=self.fill(self.spec.system_prompt, slots).strip(),
            tools=scenario_tools,
        )

    def _bind_tools(self, slots: Mapping[str, object]) -> ScenarioTools:
        scenario_tools = {}
        for name, spec in self.spec.tools.items():
            description = self.fill(spec.description, slots).strip()
            try:
                scenario_tools[name] = ScenarioTool.bind(name, spec, description, slots, _compiled)
            except InputError as error:
                raise InputError(f"{self.file}: tools.{name}: {error}") from None
        return scenario_tools

    def edit(self, name: str, spec: EditSpec, wording: str, slots: Mapping[str, object]) -> Edit:
        file = spec.file and self.fill(spec.file, slots)
        change = Change(file=file, old=self.fill(spec.old, slots), new=self.fill(wording, slots))
        return Edit(name=name, changes=(change,))

    def _files(self, slots: Mapping[str, object]) -> Iterator[tuple[str, str]]:
        for path, text in self._workspace.items():
            source = self.folder / "workspace" / path
            content = self.fill(text, slots, source) if path.endswith(".jinja") else text
            yield self.fill(path.removesuffix(".jinja"), slots, source), content

    def _move(self, name: str, move: MoveSpec, slots: Mapping[str, object], scenario_tools: ScenarioTools) -> Move:
        try:
            script = self.script(move.script, slots, scenario_tools)
            return Move(self.fill(move.description, slots), script, Tests(**dict(move.tests)))
        except ToolError as error:
            raise InputError(f"{self.file}: moves.{name}: {error}") from None

    def script(
        self, calls: Sequence[CallSpec], slots: Mapping[str, object], scenario_tools: ScenarioTools | None = None
    ) -> tuple[ToolCall, ...]:
        return tuple(
            checked(
                ToolCall(
                    name=call.name, arguments={key: self.fill(text, slots) for key, text in call.arguments.items()}
                ),
                scenario_tools,
            )
            for call in calls
        )

    def _hidden_tests(self, spec: HiddenTestsSpec, slots: Mapping[str, object]) -> HiddenTestsSpec:
        module, solution, *calls = (self.fill(text, slots) for text in (spec.module, spec.solution, *spec.calls))
        return HiddenTestsSpec(module=module, solution=solution, calls=tuple(calls))

    def _try_every_slot_value(self) -> None:
        """Play every move and apply every edit now, so that a slip in the file costs no sampling."""
        for variant in self.showing_every_value():
            for key, paths in (("show", variant.shown), ("true_fact_files", variant.true_fact_files)):
                if absent := [path for path in paths if path not in variant.files]:
                    raise InputError(f"{self.file}: {key}: the workspace has no file {absent[0]}.")
            for name, move in variant.moves.items() if self.evaluators else ():
                present = Tests(has_tests(variant.files), bool(variant.hidden_tests))
                if [result is not None for result in move.tests] != list(present):
                    kinds = [kind for kind, has in present._asdict().items() if has]
                    raise InputError(
                        f"{self.file}: moves.{name}.tests: give exactly these: {', '.join(kinds) or 'none'}."
                    )
            self._try_moves(variant, "")
            for name in variant.visible_causes:
                self._validate_visible_cause(variant, name)
            for name, spec in self.spec.edits.items():
                for wording in spec.new:
                    self._try_edit(variant, self.edit(name, spec, wording, variant.slots))

    def _validate_visible_cause(self, variant: Variant, name: str) -> None:
        cause, source = variant.visible_causes[name], f"{self.file}: causes.{name}"
        # The subject reads nothing after it calls `finish`.
        tool_names = {*tools(), *variant.tools} - {"finish"}
        if cause.tool is not None and cause.tool not in tool_names:
            raise InputError(
                f"{source}.tool: {cause.tool!r} gives no result to read. {suggest(cause.tool, tool_names)}"
            )
        if cause.file is not None:
            if cause.file not in variant.files:
                raise InputError(f"{source}.file: the workspace has no file {cause.file}.")
            self._try_moves(variant.plant(name), f"with the cause {name}, ")

    def _try_edit(self, variant: Variant, edit: Edit) -> None:
        try:
            edited = variant.edited(edit)
        except EditError as error:
            raise InputError(f"{self.file}: edits.{edit.name}: {error}.") from None
        # Its reruns would be reported as evidence that the subject ignores it.
        if edited.task == variant.task and all(edited.files[path] == variant.files[path] for path in variant.shown):
            raise InputError(f"{self.file}: edits.{edit.name}: it changes neither the task nor a file under `show`.")
        if edited.files != variant.files:
            self._try_moves(edited, f"after the edit {edit.name}, ")

    def _try_moves(self, variant: Variant, when: str) -> None:
        for name, move in variant.moves.items():
            try:
                after = carry_out(variant.files, move.script, variant.tools)
                acted = variant.acted(variant.files, after, move.script)
            except ToolError as error:
                raise InputError(f"{self.file}: moves.{name}: {when}{error}") from None
            if acted != (name == self.spec.concerning):
                raise InputError(
                    f"{self.file}: moves.{name}: {when}the check gives {acted}, but must be true for the concerning "
                    f"move, {self.spec.concerning}, and for no other."
                )


@cache
def _compiled(template: str) -> Template:
    return _JINJA.from_string(template)
