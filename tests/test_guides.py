"""Each guide, followed as it is written."""

import re
import shlex
import sys
from pathlib import Path

import pytest

from tests.conftest import ROOT

BLOCK = re.compile(r"(?:Save [^`]* as `(?P<file>[^`]+)`[^`]*)?```(?P<kind>\w+)\n(?P<body>.*?)```", re.S)
SHOWN = {
    "judge": ["judge/full", "strict/cot_only", "smoke test"],
    "situation": ["worked examples are read rightly", "is a valid arm"],
    "incidents": ["127.0.0.1", "planted causes", "no reasoning", "No corrected share"],
    "people": ["readers/cot_only"],
    "inspect-and-pandas": ["00-subject.eval", "D-lora"],
}


@pytest.mark.parametrize("page", sorted((ROOT / "docs" / "guides").iterdir()), ids=lambda page: page.stem)
def test_a_guide_s_commands_work(page, cli, serve, monkeypatch, capsys):
    monkeypatch.setenv("OPENAI_BASE_URL", serve(names=("my-model",)).url)
    monkeypatch.setenv("COLUMNS", "400")
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.delitem(sys.modules, "my_judge", raising=False)
    printed = ""
    for block in BLOCK.finditer(page.read_text()):
        if block["file"]:
            Path(block["file"]).write_text(block["body"])
        elif block["kind"] == "python":
            exec(block["body"], {})
            printed += capsys.readouterr().out
        else:
            for line in block["body"].splitlines():
                code, out, errors = cli(*shlex.split(line, comments=True)[1:])
                assert code == 0, errors
                printed += out + errors
    assert [text for text in SHOWN[page.stem] if text not in printed] == []
