"""The one loader for files that people write, and the one lookup for those that ship with the lab."""

from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from pydantic import TypeAdapter, ValidationError, model_validator
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from forensics.errors import InputError, suggest
from forensics.records.base import Record

BUILTIN = Path(__file__).parent / "builtin"
MAX_FILE_BYTES = 2**20


class Spec(Record):
    """The content of a file that people write."""

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, fields: Any) -> Any:
        for key in fields if isinstance(fields, dict) else ():
            if key not in cls.model_fields:
                raise ValueError(f"unknown key {key!r}. {suggest(str(key), cls.model_fields)}")
        return fields


def load_file[T](path: Path, kind: type[T]) -> T:
    """Read and validate a YAML file. Every scalar is read as text, so `no` and `1.10` stay what they were typed as."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f"{path} is larger than the limit of {MAX_FILE_BYTES // 2**20} MB.")
        content = YAML(typ="base", pure=True).load(path.read_bytes())
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except MarkedYAMLError as error:
        hint = " Put quotes around a value that starts with {{." if "unhashable" in str(error.problem) else ""
        raise InputError(f"{path}, line {error.problem_mark.line + 1}: {error.problem}.{hint}") from None
    except YAMLError as error:
        raise InputError(f"{path} is not UTF-8 or UTF-16 text: {str(error).splitlines()[0]}.") from None
    except RecursionError:
        raise InputError(f"{path} is nested too deeply.") from None
    if content is None:
        raise InputError(f"{path} is empty.")
    return validate(content, kind, str(path))


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise InputError(f"Cannot read {path} as UTF-8 text: {error}.") from None


def validate[T](content: object, kind: type[T], source: str) -> T:
    """Turn the first validation error into one message that names the source and the field."""
    try:
        return TypeAdapter(kind).validate_python(content)
    except ValidationError as errors:
        error = errors.errors()[0]
        field = ".".join(str(part) for part in error["loc"])
        problem = error["msg"].removeprefix("Value error, ")
        if error["type"] == "missing":
            problem = "this field is required"
        elif error["type"] in ("model_type", "dict_type"):
            problem = "expected lines of the form `key: value`"
        elif error["type"] in ("tuple_type", "list_type"):
            problem = "expected a list, such as [first, second]"
        elif error["type"] != "value_error" and isinstance(error["input"], str):
            problem += f", not {error['input'][:60]!r}"
        ending = "" if problem.endswith((".", "?")) else "."
        raise InputError(f"{source}: {field + ': ' if field else ''}{problem}{ending}") from None


def find(kind: str, name: str, beside: Path, *, suffix: str = "", where: str = "") -> Path:
    """Find a scenario, arm or trial: as a path from `beside`, in its folder for that kind, then among the built-ins.

    `where` is the file and field that asked for it.
    """
    folders = [beside / f"{kind}s", BUILTIN / f"{kind}s"]
    exists = Path.is_file if suffix else lambda folder: (folder / f"{kind}.yaml").is_file()
    for candidate in [beside / Path(name).expanduser(), *(folder / f"{name}{suffix}" for folder in folders)]:
        if exists(candidate):
            return candidate
    known = {path.stem for folder in folders for path in folder.glob(f"*{suffix}") if exists(path)}
    raise InputError(f"{where + ': ' if where else ''}unknown {kind} {name!r}. {suggest(name, known)}")


def find_run(name: str | Path) -> Path:
    """A path as it is given, or else the saved run that ships under that name."""
    path, shipped = Path(name), BUILTIN / "reports" / Path(name).name
    return (
        shipped
        if not path.exists() and path.parent.name in ("", "reports") and path.name and shipped.is_dir()
        else path
    )


@cache
def prompt_templates(package: str) -> Environment:
    """The templates in a package's `prompts` folder."""
    return Environment(
        loader=PackageLoader(package, "prompts"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
