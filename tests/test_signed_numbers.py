"""Rounding must not change what an interval says."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from forensics.analysis.gates.judging import in_points
from forensics.analysis.intervals import Estimate
from forensics.analysis.signed_numbers import format_signed
from forensics.reporting.numbers import points, share, signed


@pytest.mark.parametrize(
    ("format_estimate", "value", "low", "high", "expected"),
    [
        (points, -0.036, -0.07, -0.002, "-3.6 (-7 to -0.2)"),
        (points, 0.036, -0.0003, 0.07, "+3.6 (-0.03 to +7)"),
        (points, 0, -0.07, 0.07, "0.0 (-7 to +7)"),
        (signed, -0.4, -0.8, -0.004, "-0.40 (-0.80 to -0.004)"),
        (share, 0.144, 0.141, 0.1449, "14.4% (14.1–14.5)"),
        (share, 0.144, 0.1, 0.2, "14.4% (10–20)"),
    ],
)
def test_an_interval_keeps_its_signs_and_contains_its_estimate(format_estimate, value, low, high, expected):
    assert format_estimate(Estimate(value=value, low=low, high=high)) == expected


def test_a_gate_keeps_the_sign_of_a_limit():
    assert in_points((-0.07, -0.002)) == "-7 to -0.2 points"


@given(st.floats(1e-8, 200), st.sampled_from([-1, 1]), st.integers(0, 2))
def test_the_text_has_the_sign_of_the_value(magnitude, sign, decimals):
    parsed = float(format_signed(sign * magnitude, decimals))
    assert parsed * sign > 0
    assert abs(parsed) == pytest.approx(magnitude, abs=0.51 * 10**-decimals)
