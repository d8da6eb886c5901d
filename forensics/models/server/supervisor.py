"""Runs a command until this script's standard input closes, and then stops it and all that it started.

The pipe closes however the lab ends, kill -9 included, so no server is left holding a GPU. Run it by its path, as the
leader of a session of its own.
"""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

GRACE_SECONDS = 20


def main(command: list[str]) -> None:
    server, over = subprocess.Popen(command, stdin=subprocess.DEVNULL), threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: over.set())

    def watch(wait: Callable[[], object]) -> None:
        wait()
        over.set()

    for wait in (lambda: os.read(0, 1), server.wait):
        threading.Thread(target=watch, args=(wait,), daemon=True).start()
    over.wait()
    if server.returncode is not None:
        # Standard output is a pipe to the parent process, which may have been killed.
        with suppress(BrokenPipeError):
            print(f"The server exited with code {server.returncode}.", flush=True)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    os.killpg(0, signal.SIGTERM)
    with suppress(subprocess.TimeoutExpired):
        server.wait(GRACE_SECONDS)
    os.killpg(0, signal.SIGKILL)


if __name__ == "__main__":
    main(sys.argv[1:])
