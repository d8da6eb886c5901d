"""How a trial names a model."""

import os
import re
from dataclasses import dataclass
from typing import Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, field_validator, model_validator

from forensics.errors import InputError
from forensics.files import Spec
from forensics.models.dialects import COMPATIBLE, DIALECTS, Dialect
from forensics.records.chat import Sampling
from forensics.redaction import is_credential_name, redact_diagnostic, register_secret

IN_PROCESS = "hf"
MAX_CONCURRENCY = 4096
SERVER_KEYS = ("base_url", "moved_from", "api_key_env", "concurrency", "timeout", "patience", "weights", "serve_args")


class SamplingSpec(Spec, Sampling):
    """Sampling settings as a trial file gives them."""

    def plain(self) -> Sampling:
        return Sampling(**self.model_dump())


class ModelSpec(Spec):
    model: str
    """A backend, a slash, and the model's name there: `hf/Qwen/Qwen3-8B`, `vllm/Qwen/Qwen3.5-9B`, `openai/NAME`."""
    revision: str | None = None
    """A commit, tag or branch of the repository."""
    device: Literal["auto", "cpu", "cuda", "mps"] = "auto"
    precision: Literal["auto", "float32", "bfloat16"] = "auto"
    """`auto` is bfloat16 where the hardware computes in it, and float32 elsewhere."""
    sampling: SamplingSpec = SamplingSpec()
    base_url: str | None = None
    """Without it, the variable BACKEND_BASE_URL, and then the backend's usual address."""
    moved_from: str | None = None
    """The base URL at which this server was first used, so that its replies are reused. Or BACKEND_MOVED_FROM."""
    api_key_env: str | None = None
    """The name of the variable that holds the key."""
    concurrency: int | None = Field(default=None, ge=1, le=MAX_CONCURRENCY)
    """The most calls in flight."""
    timeout: float = Field(default=1800, gt=0)
    """Seconds for one call."""
    patience: float = Field(default=120, ge=0)
    """Seconds for which a server may stay down before the trial stops."""
    weights: str | None = None
    """The repository or folder behind a served name, where the two differ."""
    serve_args: tuple[str, ...] = ()
    """More arguments for the `vllm serve` that the lab starts."""

    @field_validator("model")
    @classmethod
    def _names_a_backend(cls, model: str) -> str:
        backend, _, name = model.partition("/")
        if backend not in (IN_PROCESS, *DIALECTS) or not name:
            raise ValueError(
                f"{model!r} names no backend of this lab. Start it with one of {IN_PROCESS}/, {'/, '.join(DIALECTS)}/, "
                "as in hf/HuggingFaceTB/SmolLM2-135M-Instruct"
            )
        return model

    @field_validator("base_url", "moved_from")
    @classmethod
    def _is_an_address(cls, url: str | None) -> str | None:
        return url if url is None else _address(url)

    @field_validator("api_key_env")
    @classmethod
    def _is_a_name(cls, name: str | None) -> str | None:
        if name is not None and not re.fullmatch("[A-Z_][A-Z0-9_]*", name):
            raise ValueError("give the name of an environment variable, such as MY_API_KEY, and never the key")
        register_secret(os.environ.get(name or "", "").strip())
        return name

    @model_validator(mode="after")
    def _suits_its_backend(self) -> Self:
        given = self.model_dump(exclude_defaults=True)
        if self.backend == IN_PROCESS and (unused := [key for key in SERVER_KEYS if key in given]):
            raise ValueError(f"{unused[0]}: {self.model} runs in this process, and has no server")
        if self.serve_args and (self.backend != "vllm" or self.base_url):
            raise ValueError("serve_args: only a vllm/ model without a base_url is started by the lab")
        if any(argument.replace("_", "-").startswith("--hf-token") for argument in self.serve_args):
            raise ValueError("serve_args: they are saved with the run, so set HF_TOKEN in place of --hf-token")
        for argument in self.serve_args:
            flag = argument.partition("=")[0] if argument.startswith("-") else ""
            if is_credential_name(flag) or redact_diagnostic(argument) != argument:
                raise ValueError("serve_args: they are saved with the run, so pass credentials in the environment")
        if self.sampling.reasoning_effort and self.backend == IN_PROCESS:
            raise ValueError("sampling.reasoning_effort: only a server takes it")
        return self

    @property
    def backend(self) -> str:
        return self.model.partition("/")[0]

    @property
    def served_name(self) -> str:
        return self.model.partition("/")[2]

    @property
    def location(self) -> str:
        """The repository or folder of its files."""
        return self.weights or self.served_name

    @property
    def url(self) -> str | None:
        """None for a model that the lab loads or serves itself."""
        if self.base_url or self.backend == IN_PROCESS:
            return self.base_url
        variable = f"{self.backend.upper()}_BASE_URL"
        if self.serve_args and os.environ.get(variable):
            raise InputError(f"{variable} is set, so the serve_args of {self.model} would be ignored. Take one out.")
        return _read_url_variable(variable) or DIALECTS[self.backend].url

    @property
    def original_url(self) -> str | None:
        """The base URL that the user declares this server to have had, if any."""
        # The variable describes the server at BACKEND_BASE_URL only. Other servers must keep their own addresses.
        if self.moved_from or self.base_url:
            return self.moved_from
        return _read_url_variable(f"{self.backend.upper()}_MOVED_FROM")

    @property
    def dialect(self) -> Dialect | None:
        dialect = DIALECTS.get(self.backend)
        return COMPATIBLE if dialect and self.backend == "openai" and self.url != dialect.url else dialect

    @property
    def shows_tokens(self) -> bool:
        return self.dialect is None or self.dialect.shows_tokens

    @property
    def has_weights(self) -> bool:
        """Whether its name, or `weights`, says where its files are."""
        return bool(self.weights) or self.backend == IN_PROCESS or DIALECTS[self.backend].runs_template

    @property
    def key_variable(self) -> str | None:
        """A hosted API's key never follows a file's `base_url` to another host unless the file asks for that."""
        dialect = DIALECTS[self.backend]
        elsewhere = dialect.hosted and self.base_url not in (None, dialect.url)
        return self.api_key_env or (None if elsewhere else f"{self.backend.upper()}_API_KEY")


@dataclass(frozen=True)
class NamedModel[Kind: ModelSpec]:
    spec: Kind
    where: str
    """The file and field, or the option, that named it. Messages start with this."""


def _read_url_variable(variable: str) -> str | None:
    try:
        return _address(os.environ[variable]) if os.environ.get(variable) else None
    except ValueError as error:
        raise InputError(f"{variable}: {error}.") from None


def _address(url: str) -> str:
    parts = urlsplit(url.strip())
    if parts.username or parts.password or parts.query:
        raise ValueError("a base URL is saved with the run, so it may hold no password or query. Use api_key_env")
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("it is not an address such as http://127.0.0.1:8000/v1")
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/').removesuffix('/chat/completions') or '/v1'}"
