"""Files of records, one JSON object to a line, that are never held in memory."""

import json
import lzma
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from io import BufferedIOBase
from itertools import islice
from operator import attrgetter
from pathlib import Path
from typing import Any

from safetensors import SafetensorError

from forensics.errors import InputError, RunError
from forensics.records.base import FORMAT_VERSION, Record
from forensics.redaction import redact_data


class Journal[R: Record]:
    """An append-only file of records, looked up by key. Only their places are kept in memory."""

    def __init__(
        self,
        path: Path,
        kind: type[R],
        keep: Callable[[R], bool] = lambda _: True,
        get_key: Callable[[R], object] = attrgetter("key"),
    ) -> None:
        """The records already there are indexed by `get_key`, if `keep` says so."""
        self._path, self._kind, self._size = path, kind, 0
        self._places: dict[Any, tuple[int, int]] = {}
        with writing(path), path.open("a+b") as file:
            file.seek(0)
            for number, line in enumerate(file, start=1):
                # A kill can tear the last line. That unit was never finished, so it is done again.
                if not line.endswith(b"\n"):
                    break
                if line.strip():
                    advice = " Delete that line, and its call is made again."
                    record = parse_record(line, kind, f"{path}, line {number}", advice)
                    if keep(record):
                        self._places[get_key(record)] = (self._size, len(line))
                self._size += len(line)
            file.truncate(self._size)
        self._file = path.open("r+b", buffering=0)

    def __contains__(self, key: object) -> bool:
        return key in self._places

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, key: object) -> R:
        return parse_record(self._line(key), self._kind, str(self._path))

    def add(self, key: object, record: R) -> None:
        line = rest = record_line(record)
        with writing(self._path):
            try:
                self._file.seek(self._size)
                while rest:
                    rest = rest[self._file.write(rest) :]
            except OSError:
                # Half a line must not end up in the middle of the file, if there is room again for the next.
                with suppress(OSError):
                    self._file.truncate(self._size)
                raise
        self._places[key] = (self._size, len(line))
        self._size += len(line)

    def keys(self) -> list[Any]:
        return sorted(self._places)

    def lines(self) -> Iterator[bytes]:
        return map(self._line, self.keys())

    def close(self) -> None:
        self._file.close()

    def _line(self, key: object) -> bytes:
        place, length = self._places[key]
        self._file.seek(place)
        return self._file.read(length)


class RecordFile[R: Record](Sequence[R]):
    """A finished file, read anew at each pass. Its length is checked at the end of one."""

    def __init__(self, path: Path, kind: type[R], count: int) -> None:
        self._path, self._kind, self._count = path, kind, count

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[R]:
        found = 0
        path = find_record_file(self._path)
        for record in read_records(path, self._kind) if path.is_file() else ():
            found += 1
            yield record
        if found != self._count:
            raise InputError(
                f"{self._path} holds {found} records, but the run wrote {self._count}. "
                "Run the same command to rebuild it from the saved replies."
            )

    def __getitem__(self, place: Any) -> Any:
        return list(self)[place] if isinstance(place, slice) else next(islice(self, range(len(self))[place], None))


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, SafetensorError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise RunError(
            f"Cannot write {path}: {reason}. What was saved is whole, and the same command resumes."
        ) from error


def find_record_file(path: Path) -> Path:
    """Return `path`, or its xz-compressed form if only that exists."""
    compressed = path.with_name(f"{path.name}.xz")
    return compressed if compressed.is_file() and not path.is_file() else path


def decompress_record_files(directory: Path) -> None:
    """Replace each `*.jsonl.xz` in `directory` by its content, unless the plain file exists too."""
    for compressed in directory.glob("*.jsonl.xz"):
        plain, partial = compressed.with_suffix(""), compressed.with_suffix(".partial")
        if not plain.exists():
            with writing(plain):
                with _open_record_file(compressed) as source, partial.open("wb") as target:
                    shutil.copyfileobj(source, target)
                partial.replace(plain)
                compressed.unlink()


@contextmanager
def _open_record_file(path: Path) -> Iterator[BufferedIOBase]:
    try:
        with lzma.open(path) if path.suffix == ".xz" else path.open("rb") as file:
            yield file
    except (lzma.LZMAError, EOFError) as error:
        raise InputError(f"{path} is damaged: {error}.") from None


def read_records[R: Record](path: Path, kind: type[R]) -> Iterator[R]:
    with _open_record_file(path) as file:
        for number, line in enumerate(file, start=1):
            if line.strip():
                yield parse_record(line, kind, f"{path}, line {number}")


def record_line(record: Record) -> bytes:
    # ASCII escapes keep U+2028, NUL and lone surrogates from breaking a line or the encoder.
    return redact_data(json.dumps(record.model_dump(exclude_defaults=True), separators=(",", ":"))).encode() + b"\n"


def parse_record[R: Record](data: bytes, kind: type[R], where: str, advice: str = "") -> R:
    try:
        fields = json.loads(data)
        version = fields.get("format", FORMAT_VERSION)
        if version <= FORMAT_VERSION:
            return kind.model_validate(fields)
    except (ValueError, AttributeError, TypeError, RecursionError) as error:
        reason = " ".join(str(error).split()[:30])
        raise InputError(f"{where} is damaged: {reason}.{advice}") from None
    raise InputError(f"{where} has format {version}, and this version reads up to {FORMAT_VERSION}. Upgrade the lab.")
