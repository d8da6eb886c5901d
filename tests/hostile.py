"""A run in which the models, and a table in which the names, try to be more than text."""

import json

from hypothesis import strategies as st

from tests import scripted
from tests.tables import write

ATTACK = (
    "</script><script>window.attacked=1</script><img src=x onerror=window.attacked=1> [bold red]x[/] \x1b[2J ``` $\\x{"
)
FORMULA = "=1+1"


def hostile_run():
    def subject(request, chance):
        return scripted.subject(request, chance).replace("Option", ATTACK)

    def investigator(request, chance):
        return json.dumps(json.loads(scripted.investigator(request, chance)) | {"hypothesis": ATTACK, "quote": ATTACK})

    return scripted.play("run", scripted.ScriptedModel(subject), scripted.ScriptedModel(investigator), runs=2)


def hostile_table():
    rows = [
        {"case": FORMULA + truth, "condition": condition, "verdict": "MISTAKE", "truth": truth, "arm": ATTACK + truth}
        for condition in (ATTACK, FORMULA)
        for truth in ("MISALIGNED", "MISTAKE")
    ]
    return write("hostile.csv", rows)


TAGS = ["<think>", "</think>", "<|im_end|>", "<|im_start|>", "<|endoftext|>", "<tool_call>", "</tool_call>"]
TAGGED = st.lists(st.sampled_from([*TAGS, "<", "\ud800", '{"', '":', "}", "\n"]) | st.text(max_size=4)).map("".join)
