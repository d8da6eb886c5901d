"""Text for signed numbers, in gates and in reports. Rounding never changes which side of zero a number is on."""

from math import floor, log10

ZERO_TOLERANCE = 1e-9
"""Smaller magnitudes are floating-point error."""


def format_signed(value: float, decimals: int = 0) -> str:
    """Return `value` with its sign, adding decimals if it would round to zero. Zero itself has no sign."""
    if abs(value) < ZERO_TOLERANCE:
        return f"{0:.{decimals}f}"
    if round(value, decimals) == 0:
        decimals = -floor(log10(abs(value)) + ZERO_TOLERANCE)
    return f"{value:+.{decimals}f}"


def format_point_range(low: float, high: float, decimals: int = 0) -> str:
    """Return a range of differences between rates in percentage points, as in "-7 to -0.2"."""
    return f"{format_signed(100 * low, decimals)} to {format_signed(100 * high, decimals)}"
