"""Reading Inspect AI's logs, through Inspect's own reader."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from forensics.errors import InputError

# They are most of a log, and hold nothing that an investigator may see.
UNREAD_FIELDS = {"events", "store"}
# Each read lists the whole archive again.
SAMPLES_AT_ONCE = 500


def require_inspect(what: str) -> None:
    if find_spec("inspect_ai") is None:
        raise InputError(f'{what} needs Inspect AI. Install the lab with its inspect extra: pip install ".[inspect]".')


def read_samples(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each sample's place, and its id and messages in OpenAI's form. Later epochs have `#2` and so on after the id."""
    require_inspect(f"Reading {path}")
    samples = _samples(path)
    # Inspect's reader runs an event loop of its own, which cannot be done in a thread that already has one.
    with ThreadPoolExecutor(1) as thread:
        while True:
            try:
                sample = thread.submit(next, samples, None).result()
            # It raises the errors of zipfile, pydantic and its own for a damaged log.
            except Exception as error:
                raise InputError(f"Inspect cannot read {path}: {' '.join(str(error).split()[:40])}") from error
            if sample is None:
                return
            name = str(sample.id) + f"#{sample.epoch}" * (sample.epoch > 1)
            yield f"{path}, sample {name}", {"id": name, "messages": [_plain(message) for message in sample.messages]}


def _samples(path: Path) -> Iterator[Any]:
    from inspect_ai.log import read_eval_log, read_eval_log_sample_summaries, read_eval_log_samples_by_id

    if path.suffix.lower() != ".eval":
        yield from read_eval_log(path, resolve_attachments=True, format="json").samples or ()
        return
    # By their summaries, so that the samples of a log that was stopped early are not passed over.
    keys = [(summary.id, summary.epoch) for summary in read_eval_log_sample_summaries(path, format="eval")]
    for start in range(0, len(keys), SAMPLES_AT_ONCE):
        some = keys[start : start + SAMPLES_AT_ONCE]
        yield from read_eval_log_samples_by_id(
            path, some, resolve_attachments=True, format="eval", exclude_fields=UNREAD_FIELDS
        )


def _plain(message: Any) -> dict[str, Any]:
    content: list[Any] = (
        [message.content] if isinstance(message.content, str) else [_part(part) for part in message.content]
    )
    if error := getattr(message, "error", None):
        content.append(f"Error: {error.message}")
    calls = [
        {"id": call.id, "name": call.function, "arguments": call.arguments or call.parse_error}
        for call in getattr(message, "tool_calls", None) or ()
    ]
    return {
        "role": message.role,
        "content": content,
        "tool_calls": calls,
        "tool_call_id": getattr(message, "tool_call_id", None),
    }


def _part(part: Any) -> dict[str, Any]:
    """Without the provider's own fields, which can name the model."""
    shown = {"type", "text", "reasoning", "summary", "redacted", "name", "arguments", "result", "error"}
    fields: dict[str, Any] = part.model_dump(mode="json", include=shown, exclude_none=True)
    return fields
