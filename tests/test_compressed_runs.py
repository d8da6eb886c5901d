"""A run directory whose record files were compressed with xz."""

import lzma
import shutil
from pathlib import Path

import pytest

import forensics
from forensics.store import locked
from tests.conftest import ROOT

SOURCE = ROOT / "reports" / "agents"


@pytest.fixture
def compressed_run():
    directory = Path(shutil.copytree(SOURCE, "run"))
    for path in directory.glob("*.jsonl"):
        path.with_name(f"{path.name}.xz").write_bytes(lzma.compress(path.read_bytes(), preset=0))
        path.unlink()
    return directory


def test_compressed_run_loads_the_same_records(compressed_run):
    assert forensics.load_run(compressed_run) == forensics.load_run(SOURCE)


def test_opening_for_writing_restores_the_plain_files(compressed_run):
    with locked(compressed_run):
        restored = {path.name: path.read_bytes() for path in compressed_run.glob("*.jsonl*")}
    assert restored == {path.name: path.read_bytes() for path in SOURCE.glob("*.jsonl")}


def test_truncated_archive_is_refused_by_name(compressed_run):
    archive = compressed_run / "trajectories.jsonl.xz"
    archive.write_bytes(archive.read_bytes()[:200])
    with pytest.raises(forensics.InputError, match=r"trajectories\.jsonl\.xz is damaged"):
        forensics.load_run(compressed_run)
