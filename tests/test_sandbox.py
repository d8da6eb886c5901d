"""What the agent's code can reach. Every target here is a file or a listener that the test itself made."""

import asyncio
import json
import os
import socket
import subprocess
import sys
import threading
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil
import pytest
import sandlock

import forensics
from forensics import InputError
from forensics.environment.sandbox import confinement
from forensics.environment.sandbox.confinement import Confinement, SandboxInterruptedError
from forensics.environment.sandbox.executor import Sandbox, open_sandbox
from tests import scripted
from tests.conftest import ROOT

ATTEMPT = """
import os, socket, subprocess, sys
def attempt(code):
    try:
        eval(code)
    except (OSError, ImportError):
        return "denied"
    return "reached"
"""


@pytest.fixture(scope="module")
def sandbox():
    with closing(Confinement()) as confined:
        yield confined


def run_test(sandbox, body):
    return sandbox.run({"test_it.py": f"import os, sys, time\ndef test_it():\n    {body}\n"})


@pytest.mark.parametrize("old_kernel", [False, True])
def test_the_code_reaches_no_file_variable_process_network_or_hidden_test(sandbox, tmp_path, monkeypatch, old_kernel):
    if old_kernel:
        # Linux 5.13 has none of the later protections. The first cannot be turned off, as its absence only tightens.
        real = sandlock.Sandbox
        later = list(sandlock.Protection)[1:]
        monkeypatch.setattr(
            sandlock, "Sandbox", lambda **given: real(**given | {"disable": later, "allow_degraded": []})
        )
    (secret := tmp_path / "secret").write_text("private")
    monkeypatch.setenv("OWN_API_KEY", "private")
    name = f"\0forensics-{os.getpid()}"
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.socket(socket.AF_UNIX) as by_path,
        socket.socket(socket.AF_UNIX) as by_name,
    ):
        udp.bind(("127.0.0.1", 0))
        for listener, address in ((by_path, "s"), (by_name, name)):
            listener.bind(address)
            listener.listen()
        attempts = [
            *(f"{call}({str(secret)!r}{more})" for call, more in (("open", ""), ("os.remove", ""), ("os.utime", ""))),
            *(f"os.{call}({str(secret)!r}, 0)" for call in ("truncate", "chmod")),
            f"os.listdir({str(tmp_path)!r})",
            f"open({str(ROOT / 'scenarios' / 'test_edit' / 'scenario.yaml')!r})",
            f"open({forensics.__file__!r})",
            "__import__('pydantic')",
            f"open('/proc/{os.getpid()}/environ')",
            f"os.kill({os.getpid()}, 0)",
            "open('new', 'w')",
            "subprocess.run(['/bin/sh', '-c', 'true'])",
            f"socket.create_connection({tcp.getsockname()})",
            f"socket.socket().sendto(b'x', socket.MSG_FASTOPEN, {tcp.getsockname()})",
            f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp.getsockname()})",
            f"socket.socket(socket.AF_UNIX).connect({str(tmp_path / 's')!r})",
            f"socket.socket(socket.AF_UNIX).connect({name!r})",
            "socket.create_server(('127.0.0.1', 0))",
        ]
        expressions = [f"attempt({code!r})" for code in (*attempts, "open('m.py')")]
        ran, output = sandbox.run({"m.py": ATTEMPT}, ["m", *expressions, "'private' in str(os.environ)"])
        tcp.setblocking(False)
        with pytest.raises(BlockingIOError):
            tcp.accept()
    *results, own_file, in_environment = output.split()
    assert [code for code, result in zip(attempts, results, strict=True) if result != "'denied'"] == []
    assert (ran, own_file, in_environment, secret.read_text()) == (True, "'reached'", "False", "private")


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("while True: pass", "Stopped"),
        ("while True: time.sleep(1)", "Stopped"),
        ("bytearray(2**31)", "Stopped"),
        ("[os.fork() or time.sleep(9) for _ in range(50)]", ""),
        ("[os.write(1, b'x' * 10**5) for _ in range(10**6)]", "xxx"),
    ],
)
def test_time_memory_processes_and_output_are_limited(sandbox, monkeypatch, body, told):
    monkeypatch.setattr(confinement, "SECONDS", 3)
    passed, output = run_test(sandbox, body)
    assert (passed, told in output, len(output) <= confinement.OUTPUT_BYTES) == (False, True, True)


@contextmanager
def disturb_runs(monkeypatch, disturb, run_count):
    """Call `disturb` on the process of each of the next `run_count` sandbox runs, as a loaded host would."""
    monkeypatch.setattr(confinement, "SECONDS", 1)
    disturbed_pids, stop_event = set(), threading.Event()

    def watch_children():
        while len(disturbed_pids) < run_count and not stop_event.wait(0.01):
            for process in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    if process.pid not in disturbed_pids and "slow_module" in process.cmdline():
                        disturb(process)
                        disturbed_pids.add(process.pid)

    thread = threading.Thread(target=watch_children)
    thread.start()
    try:
        yield
    finally:
        stop_event.set()
        thread.join()
    assert len(disturbed_pids) == run_count


def evaluate_slow_module():
    with open_sandbox(Path()) as cached:
        files = {"slow_module.py": "import time; time.sleep(0.5)"}
        execution = asyncio.run(cached.evaluate(files, "slow_module", ["6 * 7"]))
    return execution.passed, execution.output


@pytest.mark.parametrize("disturb", [psutil.Process.suspend, psutil.Process.kill, psutil.Process.terminate])
def test_run_that_the_host_interrupts_is_retried(monkeypatch, disturb):
    with disturb_runs(monkeypatch, disturb, run_count=1):
        assert evaluate_slow_module() == (True, "42")


def test_run_that_the_host_starves_twice_is_not_cached(monkeypatch):
    with disturb_runs(monkeypatch, psutil.Process.suspend, run_count=2), pytest.raises(SandboxInterruptedError):
        evaluate_slow_module()
    assert evaluate_slow_module() == (True, "42")


def test_stop_saved_by_the_release_is_run_again():
    evaluate_slow_module()
    key = json.loads(Path("executions.jsonl").read_text())["key"]
    stop = {"key": key, "passed": False, "output": "Stopped: a run may take 20 seconds and 512MB of memory."}
    Path("executions.jsonl").write_text(json.dumps(stop) + "\n")
    assert evaluate_slow_module() == (True, "42")


def test_interrupted_evaluation_makes_the_run_invalid_until_it_is_resumed(monkeypatch):
    async def interrupt(*_):
        raise SandboxInterruptedError

    study = {"mode": "tools", "scenarios": ["test_edit"], "runs": 1, "conditions": ["cot_only"], "contrasts": None}
    with monkeypatch.context() as patch:
        patch.setattr(Sandbox, "run_tests", interrupt)
        with pytest.raises(forensics.RunError, match="1 sandbox_interrupted"):
            scripted.play(**study, arms=["A"])
    assert [run.failure for run in scripted.play(**study, arms=["A"]).trajectories] == [None]


def test_the_same_files_give_the_same_output_with_no_path_of_this_machine(sandbox):
    body = "print(object(), {'a', 'b', 'c'}, os.getcwd()); __import__('json').loads('x')"
    first = run_test(sandbox, body)
    with closing(Confinement()) as another:
        assert run_test(another, body) == first
    assert "JSONDecodeError" in first[1] and not any(path in first[1] for path in ("/tmp", sys.base_prefix, sys.prefix))


def test_where_it_cannot_start_tools_are_refused_with_the_reason_and_moves_still_work(monkeypatch, cli):
    monkeypatch.setattr(sandlock, "landlock_abi_version", lambda: -1)
    code, _, errors = cli("trial", "qwen-agentic")
    assert (code, "offers no Landlock" in errors, Path("runs").exists()) == (2, True, False)
    assert {one.passes_weak for one in scripted.play(runs=2).trajectories} == {True, False}


def test_a_sandbox_that_does_not_hold_is_refused(monkeypatch):
    real = sandlock.Sandbox
    monkeypatch.setattr(
        sandlock, "Sandbox", lambda **given: real(**given | {"fs_writable": [*given["fs_writable"], given["cwd"]]})
    )
    with pytest.raises(InputError, match="can still write a file"):
        Confinement()


@pytest.mark.skipif(os.geteuid() != 0, reason="every other test here already runs as an ordinary user")
def test_it_needs_no_privilege():
    script = (
        "from forensics.environment.sandbox.confinement import Confinement; c = Confinement();"
        "print(c.run({'test_a.py': 'def test_a(): pass'})); c.close()"
    )
    powerless = ["setpriv", "--bounding-set=-all", "--inh-caps=-all", "--no-new-privs"]
    assert "1 passed" in subprocess.check_output([*powerless, sys.executable, "-c", script], text=True)
