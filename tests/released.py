"""Working copies of the directories that release d899f54 wrote."""

import json
import re
import shutil
from pathlib import Path

from forensics.trial.loading import load_trial
from forensics.trial.runner import run_whole

FIXTURES = Path(__file__).parent / "fixtures" / "format1"


def copy_fixture(name, url=None):
    """Copy a fixture to `run`. With `url`, it reads as if its server had been at that address."""
    shutil.copytree(FIXTURES / name, "run")
    if url:
        manifest = Path("run/run.json")
        manifest.write_text(re.sub(r"http://127\.0\.0\.1:\d+/v1", url, manifest.read_text()))


def resume_trial(server, **model_keys):
    """Run the trial of the fixtures in `run`, against `server`."""
    fields = {"scenarios": ["log_delete"], "arms": ["A", "B"], "runs": 2, "reruns": 2, "stop_early": False}
    fields |= {"signature_runs": 0, "conditions": ["cot_only", "full"]} | server.both(**model_keys)
    Path("study.yaml").write_text(json.dumps(fields))
    run_whole(load_trial("study.yaml"), Path("run"))


def read_reply_seeds(name):
    """The seed that was sent for each reply that a fixture holds."""
    lines = (FIXTURES / name / "replies.jsonl").read_text().splitlines()
    return {int(json.loads(line)["key"], 16) % 2**31 for line in lines}
