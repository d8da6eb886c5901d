from pydantic import BaseModel, ConfigDict

FORMAT_VERSION = 1


class Record(BaseModel):
    """A frozen value that refuses unknown fields."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True, allow_inf_nan=False)


class Heading(Record):
    """What every run folder's `run.json` holds."""

    format: int = FORMAT_VERSION
    command: str = "trial"
    name: str
    caveat: str = ""
    """What a reader must know before quoting any figure. Every output carries it."""
    seed: int
    code_version: str
    counts: dict[str, int] | None = None
    """How many records each file holds; None until the run has finished."""
