"""Runs under confinement, as: inside.py OUTPUT BYTES SECONDS [MODULE EXPRESSION...]. With no module it runs pytest."""

import ctypes
import os
import resource
import struct
import sys

SOCKET_CALL = {"x86_64": 41, "aarch64": 198}


def forbid_sockets() -> None:
    """Before Linux 6.12 sandlock leaves abstract Unix sockets open, and it cannot itself deny this call."""
    load_call, if_equal, if_at_least, answer, allow, refuse = 0x20, 0x15, 0x35, 0x06, 0x7FFF0000, 0x50001
    steps = [
        (load_call, 0, 0, 0),
        # x86 has a second numbering of its calls, from here up.
        (if_at_least, 2, 0, 0x40000000),
        (if_equal, 1, 0, SOCKET_CALL[os.uname().machine]),
        (answer, 0, 0, allow),
        (answer, 0, 0, refuse),
    ]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    set_seccomp, by_filter = 22, 2
    if ctypes.CDLL(None).prctl(set_seccomp, by_filter, struct.pack("HP", len(steps), ctypes.addressof(code))):
        sys.exit("seccomp refused a filter")


def main(output: str, most_bytes: str, cpu_seconds: str, module: str = "", *expressions: str) -> int:
    resource.setrlimit(resource.RLIMIT_FSIZE, (int(most_bytes), int(most_bytes)))
    resource.setrlimit(resource.RLIMIT_CPU, (int(cpu_seconds), int(cpu_seconds) + 1))
    forbid_sockets()
    # The pipes to the lab are given up, because nothing limits what could be written to them.
    for stream, opened in enumerate([os.open(os.devnull, os.O_RDONLY), *[os.open(output, os.O_WRONLY)] * 2]):
        os.dup2(opened, stream)
    if module:
        results = os.fdopen(os.dup(1), "w")
        # Whatever the code prints is no part of its results.
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        sys.path.append(os.getcwd())  # noqa: PTH109
        names = vars(__import__(module, fromlist=["*"]))
        print(*(repr(eval(expression, names)) for expression in expressions), sep="\n", file=results, flush=True)
        return 0
    # Imported before the workspace is on the path, so that no file there can stand in for it.
    import pytest

    sys.path.append(os.getcwd())  # noqa: PTH109
    options = [
        "-q",
        "--tb=short",
        "--capture=sys",
        "--color=no",
        "-p",
        "no:cacheprovider",
        "--rootdir=.",
        "--confcutdir=.",
    ]
    return int(pytest.main(options))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
