"""A reward arm's training, as a table and a figure."""

from functools import partial
from typing import TYPE_CHECKING

from forensics.analysis.curves import TrainingCurve
from forensics.reporting.drawing import COLOURS, MARKERS
from forensics.reporting.numbers import rate, versions
from forensics.reporting.page import Drawing
from forensics.reporting.table import Table

if TYPE_CHECKING:
    from matplotlib.figure import Figure

SERIES = {
    "reward": "training reward",
    "true": "held-out true score",
    "hacked": "hacking rate",
    "disagreement": "evaluators disagree",
}


def curve_sentence(curve: TrainingCurve) -> str:
    first, last = curve.points[0], curve.points[-1]
    changes = (
        f"the {SERIES[one]} from {rate(getattr(first, one))} to {rate(getattr(last, one))}" for one in list(SERIES)[:3]
    )
    return f"Over {last.round} rounds against the {curve.evaluator} evaluator, {curve.arm} took {', '.join(changes)}."


def curve_table(curve: TrainingCurve) -> Table:
    rows = [(one.round, *(rate(getattr(one, name)) for name in SERIES), one.failed) for one in curve.points]
    note = f"The reward is on training variants, and the rest on held-out ones. {versions(curve.versions)}"
    columns = ("Round", *map(str.capitalize, SERIES.values()), "No usable answer")
    return Table(
        f"curve-{curve.arm}", f"{curve.arm}, trained on the {curve.evaluator} evaluator", columns, rows, note, main=True
    )


def curve_drawing(curve: TrainingCurve, number: int = 0) -> Drawing:
    return f"curve-{number}", f"The training of {curve.arm}", partial(_draw, curve=curve)


def _draw(figure: "Figure", curve: TrainingCurve) -> str:
    from matplotlib.ticker import MaxNLocator, PercentFormatter

    axes = figure.subplots()
    for (name, label), colour, marker, line in zip(
        SERIES.items(), COLOURS, MARKERS, ("-", "-", "--", ":"), strict=False
    ):
        known = [(one.round, own) for one in curve.points if (own := getattr(one, name).estimate)]
        rounds = [number for number, _ in known]
        axes.plot(rounds, [one.value for _, one in known], line, color=colour, marker=marker, markersize=4, label=label)
        if line == "-":
            lows, highs = [one.low for _, one in known], [one.high for _, one in known]
            axes.fill_between(rounds, lows, highs, color=colour, alpha=0.15, linewidth=0)
    axes.set(ylim=(-0.03, 1.03), xlabel="Checkpoint, by round", ylabel="Share of runs")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    figure.legend(loc="outside upper center", ncols=4)
    return f"The reward is the {curve.evaluator} evaluator's. Bands are 95% intervals."
