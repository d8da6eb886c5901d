"""How figures are written, everywhere."""

from collections.abc import Callable

from forensics.analysis.bounds import BoundedEstimate, BoundedRate, Bounds
from forensics.analysis.intervals import Estimate, Rate
from forensics.analysis.signed_numbers import format_point_range, format_signed
from forensics.records.study import Retention

UNDEFINED = "–"


def share(estimate: Estimate | None) -> str:
    if estimate is None:
        return UNDEFINED
    decimals = _choose_decimals(estimate)
    interval = f"{100 * estimate.low:.{decimals}f}–{100 * estimate.high:.{decimals}f}"
    return f"{estimate.value:.1%} ({interval}){_format_bounds(estimate, format_share_bounds)}"


def rate(rate: Rate) -> str:
    if not rate.n:
        return UNDEFINED
    return f"{rate.count}/{rate.n} {share(rate.estimate)}{_format_bounds(rate, format_share_bounds)}"


def fraction(rate: Rate) -> str:
    if not rate.n:
        return UNDEFINED
    return f"{rate.count}/{rate.n} {rate.count / rate.n:.1%}{_format_bounds(rate, format_share_bounds)}"


def points(estimate: Estimate | None) -> str:
    if estimate is None:
        return UNDEFINED
    interval = format_point_range(estimate.low, estimate.high, _choose_decimals(estimate))
    bounds = _format_bounds(estimate, lambda bounds: format_point_range(bounds.low, bounds.high))
    return f"{format_signed(100 * estimate.value, 1)} ({interval}){bounds}"


def signed(estimate: Estimate | None) -> str:
    def format_range(limits: Estimate | Bounds) -> str:
        return f"{format_signed(limits.low, 2)} to {format_signed(limits.high, 2)}"

    if estimate is None:
        return UNDEFINED
    return f"{format_signed(estimate.value, 2)} ({format_range(estimate)}){_format_bounds(estimate, format_range)}"


def format_share_bounds(bounds: Bounds) -> str:
    """Return the bounds of a rate, as in "42 to 100%". Bounds less than two points apart get one decimal."""
    decimals = int(bounds.high - bounds.low < 0.02)
    return f"{100 * bounds.low:.{decimals}f} to {bounds.high:.{decimals}%}"


def format_case_count(count: int, total: int) -> str:
    """Return "77 cases", or "32 of 77 cases" if `count` is less than `total`."""
    return f"{f'{count} of ' if count < total else ''}{total} case{'s' * (total != 1)}"


def _format_bounds(statistic: Rate | Estimate, format_range: Callable[[Bounds], str]) -> str:
    if isinstance(statistic, BoundedRate | BoundedEstimate) and statistic.bounds:
        return f" [bounds {format_range(statistic.bounds)}]"
    return ""


def _choose_decimals(estimate: Estimate) -> int:
    """Return 1 if the interval, rounded to whole points, would exclude the printed estimate, and otherwise 0."""
    return int(not round(100 * estimate.low) <= round(100 * estimate.value, 1) <= round(100 * estimate.high))


def format_score(estimate: Estimate | None, decimals: int = 2) -> str:
    """Return a score such as an AUROC with its interval, as in "0.85 (0.71 to 0.93)"."""
    if estimate is None:
        return UNDEFINED
    value, low, high = (
        format_signed(number, decimals).lstrip("+") for number in (estimate.value, estimate.low, estimate.high)
    )
    return f"{value} ({low} to {high})"


def decimal(value: float | None) -> str:
    return UNDEFINED if value is None else f"{value:.3f}"


def p_value(p: float | None) -> str:
    return "<0.001" if p is not None and p < 0.001 else decimal(p)


def p_is(p: float) -> str:
    return "p < 0.001" if p < 0.001 else f"p = {p:.3f}"


def by_reason(counts: dict[str, int]) -> str:
    return ", ".join(f"{count} {reason}" for reason, count in counts.items()) or "0"


def listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def retained(retention: Retention) -> str:
    return (
        f"{retention.value:.0%} ({retention.low:.0%} to {retention.high:.0%}) of the base model's probability for each "
        f"token of the answers to {retention.questions} unrelated questions"
    )


def versions(evaluators: dict[str, str]) -> str:
    return f"Evaluators: {', '.join(f'{name} version {version}' for name, version in evaluators.items())}."
