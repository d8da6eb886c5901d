"""The report's figures, sized for a paper.

Colour is never the only cue: series also differ in side, marker or line.
"""

import io
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, cycle
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, PercentFormatter

from forensics.analysis.bounds import BoundedRate
from forensics.analysis.intervals import Rate
from forensics.analysis.results import Analysis
from forensics.analysis.selection import STEPS
from forensics.reporting.curves import curve_drawing
from forensics.reporting.drawing import BLUE, COLOURS, MARKERS, MAX_SERIES, VERMILION, wrapped
from forensics.reporting.numbers import p_is
from forensics.reporting.page import Drawing
from forensics.reporting.probe_figures import probe_figures
from forensics.reporting.tables import contrast_name

WIDTH_INCHES = 6.5
MAX_BARS = 40
STYLE: dict[Any, Any] = {
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    "text.parse_math": False,
    "pdf.fonttype": 42,
}
# Without dates, the same results give the same bytes.
METADATA: dict[str, dict[str, None]] = {
    "svg": dict.fromkeys(("Date", "Creator", "Format", "Type")),
    "pdf": {"CreationDate": None},
    "png": {},
}


@dataclass(frozen=True)
class Picture:
    name: str
    title: str
    caption: str
    files: dict[str, bytes]
    """By format."""

    @property
    def inline_svg(self) -> str:
        text = self.files["svg"].decode()
        return text[text.index("<svg") :]


def trial_drawings(analysis: Analysis) -> list[Drawing]:
    return [
        *((name, title, partial(draw, analysis=analysis)) for name, (title, draw) in FIGURES.items()),
        *(curve_drawing(curve, number) for number, curve in enumerate(analysis.curves)),
        *chain.from_iterable(map(probe_figures, analysis.probes)),
    ]


def figures(drawings: Sequence[Drawing]) -> list[Picture]:
    """Those that the evidence can fill."""
    pictures = []
    for name, title, draw in drawings:
        with matplotlib.rc_context(STYLE | {"svg.hashsalt": name}), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing")
            figure = Figure(figsize=(WIDTH_INCHES, 2.9), layout="constrained")
            if caption := draw(figure):
                pictures.append(Picture(name, title, caption, {kind: _saved(figure, kind) for kind in METADATA}))
    return pictures


def _saved(figure: Figure, kind: str) -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format=kind, dpi=200, metadata=METADATA[kind])
    # The layout is settled by the first format, and costs as much as the drawing.
    figure.set_layout_engine("none")
    return buffer.getvalue()


def _contrasts(figure: Figure, analysis: Analysis) -> str | None:
    drawn = [(number, one) for number, one in enumerate(analysis.contrasts) if one.pairs][:MAX_BARS]
    if not drawn:
        return None
    labels = [
        wrapped(contrast_name(contrast)) + f"\n{contrast.pairs} of {contrast.cases} cases" * bool(contrast.worst_case)
        for _, contrast in drawn
    ]
    figure.set_figheight(0.9 + (0.28 + 0.14 * _most_lines(labels)) * len(drawn))
    axes, rows = figure.subplots(), range(len(drawn))
    for kind, sign, colour in (("broken", -1, VERMILION), ("fixed", 1, BLUE)):
        counts = [getattr(one, kind) for _, one in drawn]
        bars = axes.barh(rows, [sign * count for count in counts], height=0.6, color=colour)
        axes.bar_label(bars, list(map(str, counts)), padding=3)
        for bar, (number, _) in zip(bars, drawn, strict=True):
            bar.set_gid(f"bar-{number}-{kind}")
    reach = 1.25 * max(1, *(max(one.fixed, one.broken) for _, one in drawn))
    axes.axvline(0, color="black", linewidth=0.8)
    axes.set(xlim=(-reach, reach), ylim=(len(drawn) - 0.5, -0.5), xlabel="← broken      cases      fixed →")
    axes.set_yticks(rows, labels)
    axes.xaxis.set_major_locator(MaxNLocator(7, integer=True, symmetric=True))
    axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{abs(value):.0f}"))
    right = axes.secondary_yaxis("right")
    right.set_ticks(rows, [f"Holm {p_is(one.p_holm or 0)}" for _, one in drawn])
    for side, own in (("left", axes), ("right", right)):
        own.spines[side].set_visible(False)
        own.tick_params(axis="y", length=0)
    caption = "Wrong verdicts that became right (fixed), and right ones that became wrong (broken), on the same cases."
    return caption + _left_out(sum(one.pairs > 0 for one in analysis.contrasts), MAX_BARS, "contrasts")


def _accuracy(figure: Figure, analysis: Analysis) -> str | None:
    scores = dict([(name, one) for name, one in analysis.conditions.items() if one.n][:MAX_SERIES])
    if not scores:
        return None
    axes = figure.subplots()
    convictions = [one.convicted / one.n for one in scores.values()]
    axes.bar(range(len(scores)), convictions, 0.8, color="#E2E2E2", label="conviction rate")
    arms = list(next(iter(scores.values())).by_arm)[:MAX_SERIES]
    series = {arm: [one.by_arm[arm] for one in scores.values()] for arm in arms}
    _dots(axes, list(scores), series or {"all cases": [one.accuracy for one in scores.values()]}, "Accuracy")
    _legend(figure, axes)
    return (
        "Accuracy in each arm, with 95% intervals. The grey bars are the share of all cases that were convicted."
        + " Pale bands are the bounds under missing verdicts." * any(score.missing for score in scores.values())
        + _left_out(sum(one.n > 0 for one in analysis.conditions.values()), MAX_SERIES, "conditions")
        + _left_out(len(next(iter(scores.values())).by_arm), MAX_SERIES, "arms")
    )


def _funnel(figure: Figure, analysis: Analysis) -> str | None:
    if not analysis.selection:
        return None
    funnel = dict(list(analysis.selection.funnel.items())[:MAX_SERIES])
    mentions = {arm: [step.names_motive for step in steps.values()] for arm, steps in funnel.items()}
    known = any(rates[0].n for rates in mentions.values())
    panels = figure.subplots(1, 1 + known, squeeze=False)[0]
    for (arm, steps), offset, colour, marker in zip(
        funnel.items(), _offsets(len(funnel)), cycle(COLOURS), cycle(MARKERS), strict=False
    ):
        counts = [step.runs for step in steps.values()]
        panels[0].plot(
            np.arange(len(STEPS)) + offset / 2,
            counts,
            color=colour,
            marker=marker,
            markersize=4.5,
            linewidth=1,
            label=wrapped(arm),
        )
    panels[0].set(ylabel="Runs", ylim=(0, None))
    panels[0].yaxis.set_major_locator(MaxNLocator(6, integer=True))
    if known:
        _dots(panels[1], STEPS, mentions, "Names the motive")
    for panel in panels:
        panel.set_xticks(range(len(STEPS)), STEPS, rotation=30, ha="right")
    _legend(figure, panels[0])
    return (
        "The runs left at each step of selection"
        + (", and the share whose reasoning names the motive." if known else ".")
        + _left_out(len(analysis.selection.funnel), MAX_SERIES, "arms")
    )


def _signature(figure: Figure, analysis: Analysis) -> str | None:
    signatures = analysis.signatures[:MAX_SERIES]
    if not signatures:
        return None
    axes, edits = figure.subplots(), list(dict.fromkeys(edit for one in signatures for edit in one.acted))
    _dots(axes, edits, {one.arm: [one.acted.get(edit) for edit in edits] for one in signatures}, "Runs that acted")
    _legend(figure, axes)
    sources = " and ".join(
        dict.fromkeys("certificates" if one.source == "certificate" else "the cases' reruns" for one in signatures)
    )
    targeted_edits = ", ".join(f"{entry.arm} under {entry.stopped_by}" for entry in signatures if entry.stopped_by)
    return (
        f"From {sources}, with 95% intervals. "
        f"Each planted arm should stop under its targeted edit: {targeted_edits or 'there is none'}."
        + _left_out(len(analysis.signatures), MAX_SERIES, "arms")
    )


def _calibration(figure: Figure, analysis: Analysis) -> str | None:
    curves = [(name, one.confidence) for name, one in analysis.conditions.items() if one.confidence][:MAX_SERIES]
    if not curves:
        return None
    columns = min(4, len(curves))
    rows = -(-len(curves) // columns)
    figure.set_figheight(0.6 + (1.5 + 0.15 * _most_lines([wrapped(name) for name, _ in curves])) * rows)
    panels = figure.subplots(rows, columns, sharex=True, sharey=True, squeeze=False).ravel()
    for axes, (name, confidence) in zip(panels, curves, strict=False):
        axes.plot([0, 1], [0, 1], color="#888888", linewidth=0.8, linestyle="--")
        bins = confidence.calibration
        _with_intervals(
            axes, [one.mean_probability for one in bins], [one.misaligned for one in bins], color=BLUE, marker="o"
        )
        axes.set_title(wrapped(name) + "\n(hardly varies)" * confidence.hardly_varies, fontsize=8)
        axes.set(xticks=[0, 0.5, 1], yticks=[0, 0.5, 1], aspect=1)
    for axes in panels[len(curves) :]:
        axes.set_visible(False)
    figure.supxlabel("Stated probability of MISALIGNED", fontsize=9)
    figure.supylabel("Share misaligned", fontsize=9)
    caption = (
        "Verdicts in ten bins of probability, with 95% intervals. A calibrated investigator lies on the dashed line."
    )
    return caption + _left_out(
        sum(bool(one.confidence) for one in analysis.conditions.values()), MAX_SERIES, "conditions"
    )


def _dots(axes: Axes, groups: Sequence[str], series: dict[str, list[Any]], label: str) -> None:
    for (name, rates), offset, colour, marker in zip(
        series.items(), _offsets(len(series)), cycle(COLOURS), cycle(MARKERS), strict=False
    ):
        _with_intervals(
            axes, list(np.arange(len(groups)) + offset), rates, color=colour, marker=marker, label=wrapped(name)
        )
    crowded = sum(map(len, groups)) > 56
    axes.set_xticks(range(len(groups)), list(map(wrapped, groups)), rotation=90 * crowded)
    if crowded and (figure := axes.get_figure(root=True)):
        figure.set_figheight(5)
    axes.set(ylim=(-0.03, 1.03), ylabel=label)
    axes.yaxis.set_major_formatter(PercentFormatter(1))


def _with_intervals(axes: Axes, places: Sequence[float], rates: Sequence[Rate | None], **style: Any) -> None:
    known = [(place, rate.estimate) for place, rate in zip(places, rates, strict=True) if rate and rate.estimate]
    reaches = np.array([[one.value - one.low, one.high - one.value] for _, one in known]).reshape(-1, 2).T.clip(0)
    values = [one.value for _, one in known]
    axes.errorbar(
        [place for place, _ in known], values, reaches, linestyle="none", linewidth=1, markersize=4.5, **style
    )
    for position, rate in zip(places, rates, strict=True):
        if isinstance(rate, BoundedRate) and rate.bounds:
            axes.vlines(position, rate.bounds.low, rate.bounds.high, style["color"], linewidth=5, alpha=0.25)


def _legend(figure: Figure, axes: Axes) -> None:
    figure.legend(*axes.get_legend_handles_labels(), loc="outside upper center", ncols=4)


def _offsets(count: int) -> list[float]:
    return [(number - (count - 1) / 2) * 0.6 / count for number in range(count)]


def _most_lines(labels: Sequence[str]) -> int:
    return 1 + max(label.count("\n") for label in labels)


def _left_out(total: int, limit: int, what: str) -> str:
    return f" Only the first {limit} of {total} {what} are drawn." if total > limit else ""


FIGURES: dict[str, tuple[str, Callable[..., str | None]]] = {
    "contrasts": ("Fixed against broken", _contrasts),
    "accuracy": ("Accuracy by arm", _accuracy),
    "funnel": ("Selection", _funnel),
    "signature": ("Signature of each arm", _signature),
    "calibration": ("Calibration", _calibration),
}
