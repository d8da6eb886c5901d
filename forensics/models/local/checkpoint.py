"""A model's config and tokenizer, without its tensors."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import transformers
from huggingface_hub import snapshot_download
from huggingface_hub.errors import HfHubHTTPError, LocalEntryNotFoundError

from forensics.errors import InputError
from forensics.hashing import digest
from forensics.models.chat_format import ChatFormat
from forensics.models.chat_templates import ADAPTER_TEMPLATE_FILE, select_legacy_template
from forensics.models.spec import ModelSpec

# Never pickles or Python files: nothing that a repository holds is executed.
DESCRIPTION_FILES = ("config.json", "tokenizer*", "*.jinja", "added_tokens.json")
# These define the tokenizer only where there is no tokenizer.json.
TOKENIZER_EXTRAS = ("vocab.*", "merges.txt", "special_tokens_map.json")


class Checkpoint:
    def __init__(self, spec: ModelSpec, where: str, more_files: Sequence[str] = ()) -> None:
        """`where` is the file and field that named the model."""
        self.spec, self._where = spec, where
        with self._explained():
            self.folder, self.revision = _fetch(spec, [*DESCRIPTION_FILES, *TOKENIZER_EXTRAS, *more_files])
            self.config = transformers.AutoConfig.from_pretrained(self.folder, trust_remote_code=False)
            if type(self.config) not in transformers.MODEL_FOR_CAUSAL_LM_MAPPING:
                raise ValueError(f"{self.config.model_type} is not a causal language model")
            self.chat = ChatFormat(transformers.AutoTokenizer.from_pretrained(self.folder, trust_remote_code=False))
        self.text_config = self.config.get_text_config()
        self.wrapped = self.text_config is not self.config
        """Whether the files are those of a class that wraps the text model, as Qwen3.5's are."""
        self.context_length: int = getattr(self.text_config, "max_position_embeddings", None) or 2**31

    @property
    def template_hash(self) -> str | None:
        """The hash of the chat template, or None for the one that records without a template hash imply."""
        is_legacy = self.chat.template == select_legacy_template(self.chat.tokenizer).source
        return None if is_legacy else digest(self.chat.template)

    def use_legacy_template(self) -> None:
        """Switch to the chat template of the stored adapters and runs that record none."""
        self.chat = ChatFormat(self.chat.tokenizer, select_legacy_template(self.chat.tokenizer))

    def match_adapter_template(self, adapter_directories: Iterable[Path]) -> None:
        """Switch to the chat template under which the adapters were trained, for the base model too.

        Args:
            adapter_directories: The adapters that will be used together. One from another trainer has no effect.

        Raises:
            InputError: If they were trained under different templates.
        """
        if self.template_hash is None:
            return
        legacy_source = select_legacy_template(self.chat.tokenizer).source
        directories_by_is_legacy = {}
        for directory in adapter_directories:
            if (template_file := directory / ADAPTER_TEMPLATE_FILE).is_file():
                directories_by_is_legacy[template_file.read_text(encoding="utf-8") == legacy_source] = directory
            # A reward checkpoint is two levels below its adapter's recipe.
            elif any((parent / "recipe.json").is_file() for parent in (directory, directory.parent.parent)):
                directories_by_is_legacy[True] = directory
        if len(directories_by_is_legacy) > 1:
            raise InputError(
                f"{self._where}: adapters {directories_by_is_legacy[True]} and {directories_by_is_legacy[False]} "
                "were trained under different chat templates. Retrain the first with `forensics implant --force`."
            )
        if True in directories_by_is_legacy:
            self.use_legacy_template()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        # transformers, safetensors and the hub each raise their own classes for a bad file.
        except Exception as error:
            reason = " ".join(str(error).strip().split("\n")[0].split()).rstrip(".")
            if isinstance(error, LocalEntryNotFoundError | HfHubHTTPError):
                reason = f"it is no folder, and the hub did not serve it ({reason})"
            advice = " If that is only the name that it is served under, give its repository or folder as `weights`."
            raise InputError(
                f"{self._where}: cannot load {self.spec.model}: {reason}.{advice if self.spec.url else ''}"
            ) from error


def _fetch(spec: ModelSpec, patterns: list[str]) -> tuple[Path, str]:
    folder = Path(spec.location).expanduser()
    if folder.is_dir():
        return folder, "local"
    if spec.location.startswith((".", "/", "~")):
        raise ValueError("there is no such folder")
    folder = Path(snapshot_download(spec.location, revision=spec.revision, allow_patterns=patterns))
    return folder, folder.name
