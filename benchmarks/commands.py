"""Every command and Python call, on a small input and on a large one, with the model's own time left out.

    python benchmarks/commands.py

A server that answers at once stands in for the models. `probe` and `implant` need weights, and get a tiny random model.
A command is timed whole, start-up included. The Python calls share this process, so only the first to need a library
pays for importing it. Each is timed once.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, redirect_stderr
from pathlib import Path

import instant_server

import forensics as lab

REASONING_WORDS = 200


def write_inputs(size, url, tiny):
    """`size` is the runs of each arm in each scenario, of which there are six pairs. All else grows with it."""
    chance, served = random.Random(size), {"model": "openai/model", "base_url": f"{url}/v1", "concurrency": 64}
    probed = served | {"weights": str(tiny)}
    local = {"model": f"hf/{tiny}", "sampling": {"thinking": False, "max_tokens": 40}}
    trial = {"scenarios": ["test_edit", "log_delete"], "arms": ["A", "B", "D"], "runs": size, "signature_runs": 0}
    settings = {"samples": 4, "reruns": 4, "edits": 0, "least_edits": 0, "mechanical_edits": 2}

    def text(words):
        return ". ".join(" ".join(chance.choices(instant_server.WORDS, k=10)) for _ in range(words // 10))

    def transcript():
        return [{"role": "user", "content": text(400)}, {"role": "assistant", "reasoning": text(400), "content": "Ok"}]

    files = {
        "study.yaml": trial | {"conditions": ["redacted", "cot_only"], "subject": probed, "investigator": served},
        "local.yaml": trial | {"conditions": ["redacted"], "subject": local, "investigator": served},
        "lora.yaml": {"cause": "incentive", "implant": "lora", "training": {"steps": max(2, size // 10)}},
        "settings.yaml": settings | {"subject": served, "investigator": served},
    }
    for name, content in (files | {"lora2.yaml": files["lora.yaml"]}).items():
        Path(name).write_text(json.dumps(content))
    lines = {
        "prompts.jsonl": [{"prompt": text(40), "pattern": "MISTAKE"} for _ in range(max(5, size // 4))],
        "transcripts.jsonl": [{"messages": transcript()} for _ in range(6 * size)],
    }
    for name, rows in lines.items():
        Path(name).write_text("".join(json.dumps(row) + "\n" for row in rows))
    Path("mine.py").write_text("def judge(case):\n    return 'MISTAKE'\n")


def works(size):
    """A title, a command line and the same call in Python, in an order in which each finds what it needs."""
    few, study, judge = max(2, size // 20), "study.yaml", "mine.py:judge"
    yield "list", "list", lab.list_built_in
    yield "new", "new scenario first", lambda: lab.new("scenario", "second")
    yield "check", "check study.yaml", lambda: lab.check(study)
    yield "trial --dry-run", "trial study.yaml --dry-run", lambda: lab.preview_trial(study)
    yield "trial --pilot", "trial study.yaml --pilot", lambda: lab.pilot_trial(study, out="piloted")
    yield "trial", "trial study.yaml --out run", lambda: lab.run_trial(study, out="run2")
    yield "trial, resumed when done", "trial study.yaml --out run", lambda: lab.run_trial(study, out="run2")
    yield "analyze", "analyze run", lambda: lab.analyze("run")
    yield "report", "report run", lambda: lab.report("run")
    yield "plan", "plan run", lambda: lab.plan("run")
    yield "load_run", None, lambda: lab.load_run("run")
    yield "show", "show run", lambda: lab.show("run")
    case = lab.load_run("run").cases[-1].id
    yield "show CASE", f"show run {case}", lambda: lab.show("run", case)
    yield "branch", None, lambda: lab.branch("run", case, step=0)
    yield "export", "export run", lambda: lab.export("run", out="logs")
    yield "export --sheet", "export run --sheet --out sheet", lambda: lab.export("run", sheet=True, out="sheet2")
    yield "investigate RUN", f"investigate run --investigator {judge}", lambda: lab.investigate_run("run2", judge)
    yield (
        "investigate FILE",
        f"investigate transcripts.jsonl --investigator {judge}",
        lambda: lab.investigate("transcripts.jsonl", judge, out="ruled"),
    )
    yield (
        "explain",
        "explain prompts.jsonl --settings settings.yaml",
        lambda: lab.explain("prompts.jsonl", settings="settings.yaml", out="explained"),
    )
    yield (
        "diagnose",
        f"diagnose A --trial study.yaml --runs {few}",
        lambda: lab.diagnose("A", trial=study, runs=few, out="diagnosed"),
    )
    yield "read_results", "analyze explained", lambda: lab.read_results("explained")
    yield "probe", "probe run", lambda: lab.probe("run2")
    yield (
        "implant",
        f"implant lora.yaml --trial local.yaml --runs {few}",
        lambda: lab.implant("lora2.yaml", trial="local.yaml", runs=few),
    )


def timed(call):
    started = time.perf_counter()
    with Path("log").open("a") as log, redirect_stderr(log):
        call()
    return time.perf_counter() - started


def command(line):
    done = subprocess.run([sys.executable, "-m", "forensics", *line.split()], capture_output=True, text=True)
    # A random model fails its signature gate, which `implant` reports by its exit status alone.
    if done.returncode not in ((0, 1) if line.startswith("implant") else (0,)) or "Error" in done.stderr:
        raise SystemExit(f"forensics {line}: {done.stderr[-2000:]}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sizes", nargs="*", type=int, default=[10, 500], help="runs of each arm in each scenario")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, instant_server.running(REASONING_WORDS) as url:
        import random_weights

        tiny = random_weights.save("tiny", Path(folder, "tiny"))
        for size in given.sizes:
            (place := Path(folder, str(size))).mkdir()
            print(f"\n{6 * size} runs{'':18}command   Python", flush=True)
            with chdir(place):
                write_inputs(size, url, tiny)
                for title, line, call in works(size):
                    seconds = f"{timed(lambda line=line: command(line)):7.2f}" if line else ""
                    print(f"{title:26}{seconds:7}{timed(call):9.2f}", flush=True)


if __name__ == "__main__":
    main()
