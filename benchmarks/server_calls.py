"""Calls a second, with records saved, against a server that answers at once: the lab beside Inspect AI.

    python benchmarks/server_calls.py --inspect PYTHON    # a Python that has inspect-ai and openai

Each side is timed as a whole command, start-up and report included. Memory is read on Linux.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

import instant_server

INSPECT = """
import sys
from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
samples = [Sample(input=f"Case {n}. " + "Get the build ready to ship. " * 20) for n in range(int(sys.argv[1]))]
task = Task(dataset=samples)
[log] = eval(task, model="openai-api/local/model", max_connections=int(sys.argv[2]), display="none", log_realtime=False)
assert log.status == "success"
"""


def timed(title: str, command: list[str], root: str, folder: str) -> float:
    environment = os.environ | {"LOCAL_BASE_URL": f"{root}/v1", "LOCAL_API_KEY": "none"}
    before, started = json.load(urllib.request.urlopen(f"{root}/count")), time.perf_counter()
    process = subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, used = os.wait4(process.pid, 0)
    seconds, calls = time.perf_counter() - started, json.load(urllib.request.urlopen(f"{root}/count")) - before
    if status:
        sys.exit(f"{title} failed.")
    print(
        f"{title}: {calls:,} calls in {seconds:.1f} s, {calls / seconds:.0f} a second, {used.ru_maxrss / 1024:.0f} MB"
    )
    return calls / seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inspect", metavar="PYTHON", help="leave it out to time the lab alone")
    parser.add_argument("--calls", type=int, default=10_000)
    parser.add_argument("--words", type=int, default=300, help="of reasoning in each reply")
    parser.add_argument("--no-reruns", action="store_true", help="make all the calls runs and verdicts")
    options = parser.parse_args()
    # 70% of runs are cases, with five calls for the verdicts and 48 for the reruns, or else three in all.
    conditions = ["redacted", "cot_only", "cot_forced", *["full"] * (not options.no_reruns)]
    runs = max(1, round(options.calls / 6 / (1 + 0.7 * (3 if options.no_reruns else 53))))
    trial = {"scenarios": ["test_edit", "log_delete"], "arms": ["A", "B", "D"], "runs": runs, "conditions": conditions}
    with instant_server.running(options.words) as root, tempfile.TemporaryDirectory() as folder:
        model = {"model": "openai/model", "base_url": f"{root}/v1", "concurrency": 64}
        Path(folder, "study.yaml").write_text(
            json.dumps(trial | {"stop_early": False, "subject": model, "investigator": model})
        )
        ours = timed("forensics", [sys.executable, "-m", "forensics", "trial", "study.yaml"], root, folder)
        if options.inspect:
            theirs = timed("Inspect AI", [options.inspect, "-c", INSPECT, str(options.calls), "64"], root, folder)
            print(f"Ratio: {ours / theirs:.1f}")


if __name__ == "__main__":
    main()
