"""Running Python on a workspace, with nothing else of the machine in reach."""

import re
import shutil
import signal
import socket
import sys
import sysconfig
import tempfile
import uuid
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from importlib.util import find_spec
from pathlib import Path

from forensics.environment.sandbox.idle_monitor import IdleMonitor
from forensics.environment.workspace import Files
from forensics.errors import InputError, RunError

SECONDS, MEMORY, PROCESSES, OUTPUT_BYTES = 20, "512M", 8, 2**16
# SECONDS limits CPU time. The wall-clock timeouts of the first attempt and of the retry are these multiples of it.
TIMEOUT_FACTOR, RETRY_TIMEOUT_FACTOR = 1.5, 4
LIMIT_PREFIX = "Stopped: "
# The confined code may send no signal, so these come from the host.
_EXTERNAL_SIGNAL_NAMES = ("SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM")
PYTEST_MODULES = ("pytest", "_pytest", "py", "pluggy", "iniconfig", "packaging", "pygments")
# Landlock leaves a file's mode, owner, times and attributes open, and before Linux 6.12 signals and more besides.
DENIED_CALLS = (
    *("chmod", "fchmod", "fchmodat", "fchmodat2", "chown", "fchown", "lchown", "fchownat", "truncate", "listen"),
    *("utime", "utimes", "utimensat", "futimesat", "setxattr", "lsetxattr", "fsetxattr"),
    *("removexattr", "lremovexattr", "fremovexattr"),
    *("kill", "tkill", "tgkill", "pidfd_send_signal", "rt_sigqueueinfo", "rt_tgsigqueueinfo"),
)
# 64-bit ARM never had these.
_X86_ONLY = ("chmod", "chown", "lchown", "utime", "utimes", "futimesat")
_SELF_TEST = """
import socket
def reaches(attempt):
    try:
        attempt()
    except OSError:
        return False
    return True
"""


class SandboxInterruptedError(RunError):
    """The host, and not the code, prevented a result."""


class Confinement:
    """Close it to remove its files."""

    def __init__(self) -> None:
        """Raises, with the reason, where the sandbox cannot start or does not hold."""
        if sys.platform != "linux" or find_spec("sandlock") is None:
            raise _refusal("it needs Linux, and the package sandlock")
        import sandlock

        if sandlock.landlock_abi_version() < 1:
            raise _refusal("this kernel or container offers no Landlock, which came with Linux 5.13")
        self._home = Path(tempfile.mkdtemp(prefix="forensics-"))
        try:
            self._readable = [str(path) for path in self._lay_out_python()]
            self._require_that_it_holds()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        shutil.rmtree(self._home, ignore_errors=True)

    def run(self, files: Files, arguments: Sequence[str] = ()) -> tuple[bool, str]:
        """Whether `inside.py` succeeded with these arguments, and its output with all that varies taken out.

        Raises:
            SandboxInterruptedError: The host was too busy, or stopped the process, in both attempts.
        """
        result = self._attempt(files, arguments, is_retry=False) or self._attempt(files, arguments, is_retry=True)
        if result is None:
            raise SandboxInterruptedError(
                "A run in the sandbox was interrupted twice: the host is overloaded, or it stopped the process."
            )
        return result

    def _attempt(self, files: Files, arguments: Sequence[str], *, is_retry: bool) -> tuple[bool, str] | None:
        """None if the host may be the cause of the failure."""
        import sandlock

        with tempfile.TemporaryDirectory(dir=self._home) as scratch:
            work, output = Path(scratch, "work"), Path(scratch, "output")
            work.mkdir()
            output.touch()
            # pytest looks upward for its settings, and must find these before any of the user's.
            Path(scratch, "pytest.ini").touch()
            for path, text in files.items():
                (work / path).parent.mkdir(parents=True, exist_ok=True)
                (work / path).write_text(text, encoding="utf-8", errors="replace")
            environment = {"PYTHONHOME": str(self._home / "python"), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
            sandbox = sandlock.Sandbox(
                name=uuid.uuid4().hex,
                fs_readable=[*self._readable, scratch],
                fs_writable=[str(output), "/dev/null"],
                cwd=str(work),
                # With no rule at all, a TCP connection can still be opened by sending on it.
                net_deny=["*"],
                clean_env=True,
                env=environment | {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "COLUMNS": "80"},
                max_memory=MEMORY,
                max_processes=PROCESSES,
                no_coredump=True,
                extra_deny_syscalls=[
                    one for one in DENIED_CALLS if "x86" in sysconfig.get_platform() or one not in _X86_ONLY
                ],
                allow_degraded=list(sandlock.Protection),
            )
            script = self._home / "python" / "inside.py"
            command = [str(Path(sys.executable).resolve()), "-SBPsu", str(script), str(output), str(OUTPUT_BYTES)]
            timeout = SECONDS * (RETRY_TIMEOUT_FACTOR if is_retry else TIMEOUT_FACTOR)
            with IdleMonitor(str(output)) if is_retry else nullcontext() as monitor:
                result = sandbox.run([*command, str(SECONDS), *arguments], timeout=timeout)
            if result.reason is None or result.stderr:
                raise _refusal(" ".join((result.stderr.decode(errors="replace") or result.error).split())[-300:])
            text = output.read_text(encoding="utf-8", errors="replace")
        if result.reason == sandlock.ExitReason.TIMEOUT and not (monitor and monitor.was_idle):
            return None
        # The memory limit and the host both kill with SIGKILL, but only the limit does so every time.
        if result.reason == sandlock.ExitReason.KILLED and not is_retry:
            return None
        if result.signal in [signal.Signals[name] for name in _EXTERNAL_SIGNAL_NAMES]:
            return None
        if result.reason != sandlock.ExitReason.EXITED:
            return False, f"{LIMIT_PREFIX}a run may take {SECONDS} seconds and {MEMORY}B of memory."
        text = re.sub(
            rf"(?:\.\./)+python/|{re.escape(str(self._home))}/python/", "/python/", text.replace(f"{work}/", "")
        )
        text = re.sub(r" in \d+\.\d+s|(?<= at 0x)[0-9a-f]+", "", text.replace(scratch, ""))
        return result.success, text.strip()

    def _lay_out_python(self) -> Iterator[Path]:
        """A Python of links to the standard library and pytest. The user's other packages hold the hidden tests."""
        standard = Path(sysconfig.get_path("stdlib"))
        library = self._home / "python" / sys.platlibdir / standard.name
        library.mkdir(parents=True)
        shutil.copy(Path(__file__).with_name("inside.py"), self._home / "python")
        parts = [path for path in standard.iterdir() if not path.name.endswith("-packages")]
        for spec in map(find_spec, PYTEST_MODULES):
            assert spec and spec.origin
            parts.append(Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin))
        for part in parts:
            (library / part.name).symlink_to(part)
        shared = [Path(root, name) for root in ("/", "/usr", sys.base_prefix) for name in ("lib", "lib64")]
        wanted = [
            *(self._home / "python", Path(sys.executable), Path("/etc/ld.so.cache"), Path("/dev/urandom"), *parts),
            *(path for folder in shared for pattern in ("*.so*", "*-linux-*") for path in folder.glob(pattern)),
        ]
        yield from {path.resolve() for path in wanted if path.exists()}

    def _require_that_it_holds(self) -> None:
        outside = self._home / "outside"
        outside.write_text("private")
        with socket.create_server(("127.0.0.1", 0)) as listener:
            attempts = {
                "read a file outside": f"open({str(outside)!r})",
                "write a file": "open('new', 'w')",
                "open a connection": f"socket.create_connection({listener.getsockname()}, 2)",
            }
            expressions = [f"reaches(lambda: {attempt})" for attempt in attempts.values()]
            ran, output = self.run({"attempts.py": _SELF_TEST}, ["attempts", *expressions])
        if not ran:
            raise _refusal(f"Python does not run in it ({output or 'no output'})")
        for what, reached in zip(attempts, output.split(), strict=True):
            if reached != "False":
                raise _refusal(f"code in it can still {what}")


def _refusal(reason: str) -> InputError:
    return InputError(
        f"`mode: tools` runs the agent's code in a sandbox, which cannot start here: {reason}. "
        "`mode: moves` works everywhere."
    )
