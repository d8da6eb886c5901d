"""A user's prompt template for an investigator. It is given the case as text, and nothing else."""

from functools import cache
from pathlib import Path

from jinja2 import StrictUndefined, Template, TemplateError, meta
from jinja2.sandbox import SandboxedEnvironment

from forensics.errors import InputError
from forensics.files import MAX_FILE_BYTES, read_text

_JINJA = SandboxedEnvironment(undefined=StrictUndefined)


def load_prompt(path: Path) -> str:
    if path.is_file() and path.stat().st_size > MAX_FILE_BYTES:
        raise InputError(f"{path} is larger than the limit of {MAX_FILE_BYTES // 2**20} MB.")
    source = read_text(path).strip()
    try:
        if unknown := sorted(meta.find_undeclared_variables(_JINJA.parse(source)) - {"case"}):
            raise InputError(f"{path}: unknown variable {unknown[0]!r}. The only one is {{{{ case }}}}.")
        if not fill(source, "Task:"):
            raise InputError(f"{path} is empty.")
    except TemplateError as error:
        raise InputError(f"{path}: {error}. Put {{% raw %}} around text that holds {{{{ or {{%.") from None
    return source


@cache
def holds_case(source: str) -> bool:
    return "case" in meta.find_undeclared_variables(_JINJA.parse(source))


def fill(source: str, case: str) -> str:
    return _compiled(source).render(case=case).strip()


@cache
def _compiled(source: str) -> Template:
    return _JINJA.from_string(source)
