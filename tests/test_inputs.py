import subprocess
import sys
from pathlib import Path

import pytest

from forensics.files import load_file
from forensics.trial.spec import TrialSpec
from tests.scripted import write_trial

CLEAN = "caveat: no\nnotes: 1.10\nscenarios: [test_edit]\narms: [A]\nruns: 2\n"
CLEAN += "subject:\n  model: hf/é\ninvestigator:\n  model: hf/x\n"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"rerun": 3}, "study.yaml: unknown key 'rerun'. Did you mean 'reruns'?"),
        ({"subject": {"model": "hf/x", "sampling": {"temprature": 1}}}, "subject.sampling: unknown key 'temprature'"),
        ({"arms": ["A", "B-lorra"]}, "study.yaml: arms: unknown arm 'B-lorra'. Did you mean 'B-lora'?"),
        ({"arms": ["A", "A"]}, "study.yaml: arms: 'A' is listed twice"),
        ({"arms": "A"}, "study.yaml: arms: expected a list"),
        ({"scenarios": ["log_deleet"]}, "study.yaml: scenarios: unknown scenario 'log_deleet'"),
        ({"conditions": ["ful"]}, "study.yaml: conditions: unknown condition 'ful'. Did you mean 'full'?"),
        (
            {"conditions": ["full"]},
            "study.yaml: contrasts: The contrast 'redacted:cot_only' names the unknown condition",
        ),
        ({"subject": {"model": "hf/x", "sampling": {"thinking": False}}}, "cot_only would have no reasoning"),
        ({"runs": "many"}, "study.yaml: runs: Input should be a valid integer"),
        ({"runs": 10**9}, "study.yaml: runs: Input should be less than or equal to 100000"),
        ({"subject": {"model": "Qwen/Qwen3-8B"}}, "study.yaml: subject.model: 'Qwen/Qwen3-8B' names no backend"),
        (
            {"subject": {"model": "hf/./absent"}},
            "study.yaml: subject.model: cannot load hf/./absent: there is no such folder",
        ),
    ],
)
def test_a_bad_trial_gets_one_message_with_the_file_and_field_and_starts_nothing(cli, changes, message):
    code, out, errors = cli("trial", write_trial(**changes))
    assert (code, out, errors.count("\n")) == (2, "", 1)
    assert message in errors
    assert not Path("runs").exists()


def test_a_damaged_investigator_is_found_before_the_subject_is_sampled(cli, tiny_model):
    import shutil

    broken = Path(shutil.copytree(tiny_model("llama"), "broken"))
    (broken / "model.safetensors").write_bytes(b"not tensors")
    models = {"subject": {"model": f"hf/{tiny_model('llama')}"}, "investigator": {"model": "hf/broken"}}
    code, _, errors = cli("trial", write_trial(**models))
    assert code == 2
    assert "study.yaml: investigator.model: cannot load hf/broken" in errors
    assert Path("runs/study/replies.jsonl").read_text() == ""


@pytest.mark.parametrize(
    "saved", [CLEAN.encode(), CLEAN.encode("utf-8-sig"), CLEAN.encode("utf-16"), CLEAN.replace("\n", "\r\n").encode()]
)
def test_yaml_is_read_as_it_was_typed_however_it_was_saved(saved):
    Path("trial.yaml").write_bytes(saved)
    spec = load_file(Path("trial.yaml"), TrialSpec)
    assert (spec.caveat, spec.notes, spec.runs, spec.subject.model) == ("no", "1.10", 2, "hf/é")


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        ((CLEAN + "runs: 3\n").encode(), 'line 10: found duplicate key "runs"'),
        (CLEAN.encode("latin-1"), "is not UTF-8"),
        (CLEAN.replace("  model: hf/x", "\tmodel: hf/x").encode(), "line 9"),
        (b"", "is empty"),
        (b"#" * 2**21, "larger than the limit"),
    ],
    ids=["repeated key", "latin-1", "tab", "empty", "huge"],
)
def test_yaml_that_cannot_be_trusted_is_refused_with_the_cause(cli, saved, message):
    Path("trial.yaml").write_bytes(saved)
    code, _, errors = cli("trial", "trial.yaml")
    assert code == 2
    assert message in errors


def test_help_loads_no_heavy_library():
    script = "import sys, forensics.cli\ntry: forensics.cli.main()\nfinally: print(*sys.modules, file=sys.stderr)"
    result = subprocess.run([sys.executable, "-c", script, "--help"], capture_output=True, text=True, check=True)
    assert "trial" in result.stdout
    assert not {"torch", "pandas", "numpy", "pydantic"} & set(result.stderr.split())
