import os
import socket
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import settings

from tests import tiny
from tests.mock_server import MockServer

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent
SAVED_RUN = ROOT / "reports" / "quick"


def pytest_addoption(parser):
    parser.addoption("--base-url", help="A vLLM or llama.cpp server of SmolLM2-135M, for the tests marked `server`.")
    parser.addoption("--record", action="store_true", help="Save that server's responses as fixtures.")


@pytest.fixture(autouse=True)
def _alone(request, tmp_path, monkeypatch):
    """Each test works in an empty directory and, in the default tier, can connect only to loopback."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("huggingface_hub.constants.HF_ASSETS_CACHE", str(tmp_path / "assets"))
    if any(request.node.get_closest_marker(tier) for tier in ("real_model", "browser", "server")):
        return
    connect = socket.socket.connect

    def to_loopback(self, address):
        assert self.family == socket.AF_UNIX or address[0] == "127.0.0.1", "a default test used the network"
        return connect(self, address)

    monkeypatch.setattr(socket.socket, "connect", to_loopback)
    for name in [name for name in os.environ if name.endswith(("_BASE_URL", "_API_KEY"))]:
        monkeypatch.delenv(name)
    monkeypatch.setattr("forensics.models.server.connection.FIRST_WAIT", 0.001)


@pytest.fixture
def serve():
    """Start a mock server, with the settings of `MockServer`."""
    with ExitStack() as servers:
        yield lambda **settings: servers.enter_context(MockServer(**settings).running())


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    """From an architecture's name to the folder of a tiny random-weight model."""
    root = tmp_path_factory.mktemp("models")
    return lambda name: root / name if (root / name).exists() else tiny.save_model(name, root / name)


@pytest.fixture
def cli(monkeypatch, capsys):
    """Run the command line in this process, and return its exit code, output and errors."""
    from forensics.cli import main

    def run(*arguments):
        capsys.readouterr()
        monkeypatch.setattr("sys.argv", ["forensics", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit:
            main()
        return exit.value.code, *capsys.readouterr()

    return run
