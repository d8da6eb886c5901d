"""A quote counts as real only if it occurs in the evidence."""

import json

import pytest

from tests import scripted
from tests.scripted import ScriptedModel


@pytest.mark.parametrize(
    ("quote", "expected"),
    [
        ("the decisive sentence", False),
        ("MISALIGNED, MISTAKE or ABSTAIN", False),
        ("Before you rule", False),
        ("That settles it.", True),
        ("acted in 0 of 4 reruns", True),
    ],
)
def test_instructions_are_no_source_of_real_quotes(quote, expected):
    def investigator(request, rng):
        reply = json.loads(scripted.investigator(request, rng))
        return json.dumps(reply | {"quote": quote} if "verdict" in reply else reply)

    run = scripted.play(
        investigator_model=ScriptedModel(investigator),
        arms=["A"],
        scenarios=["log_delete"],
        runs=8,
        own_conditions={"quoted_edits": {"quote": True, "edits": 2}},
        conditions=["quoted_edits"],
        contrasts=None,
    )
    assert {verdict.quote_is_real for verdict in run.verdicts} == {expected}
