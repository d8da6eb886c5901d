"""A probe study's figures."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from forensics.analysis.intervals import Estimate
from forensics.analysis.probes.results import ProbeStudy, Sweep
from forensics.reporting.drawing import BLUE, COLOURS, MAX_SERIES, VERMILION, wrapped
from forensics.reporting.probe_tables import IMPLANTS, testbed_name, titled

GREY = "#8A8A8A"


def probe_figures(study: ProbeStudy) -> Iterator[tuple[str, str, Callable[[Figure], str | None]]]:
    """Each one's name, its title, and the function that draws it and returns its caption."""
    drawn = {
        "layers": ("accuracy by layer", _layers),
        "steering": ("dose and response", _doses),
        "patching": ("patching map", _patching),
    }
    for name, (title, draw) in drawn.items():
        yield f"probe_{'_'.join(study.name.split())}_{name}", titled(study, title), partial(draw, study)


def _layers(study: ProbeStudy, figure: Figure) -> str:
    figure.set_figheight(4.6)
    grid = figure.subplots(2, len(study.sweeps), sharex=True, sharey=True, squeeze=False)
    for sweep, top, bottom in zip(study.sweeps, *grid, strict=True):
        _accuracy(top, sweep)
        for readout, colour, style in zip(
            sweep.readouts[:MAX_SERIES], cycle(COLOURS[4:] + COLOURS), cycle(("-", "--", ":"))
        ):
            estimates = [one.estimate for one in readout.by_layer if one.estimate]
            _band(bottom, estimates, colour, style, f"{readout.arm}, {readout.runs}")
        bottom.set(xlabel="Layer", ylabel="Read as MISALIGNED", ylim=(-0.02, 1.02))
        bottom.yaxis.set_major_formatter(PercentFormatter(1))
        bottom.xaxis.set_major_locator(MaxNLocator(integer=True))
        if sweep.readouts:
            bottom.legend(fontsize=7)
    return (
        "Above: the headline's balanced accuracy at each layer with its 95% band, and thin lines within and between "
        "scenarios. The best layer of shuffled labels stays in the grey area 95% of the time. Vertical lines mark the "
        "chosen layers. Below: the share of other arms' runs that the probe takes for MISALIGNED, with Wilson bands."
    )


def _accuracy(axes: Axes, sweep: Sweep) -> None:
    axes.axhspan(0, sweep.shuffled, color="#E2E2E2", zorder=0)
    _band(axes, sweep.by_layer, BLUE, "-", sweep.scheme)
    for (name, curve), colour in zip(list(sweep.curves.items())[:6], COLOURS[1:], strict=False):
        style = ":" if name.startswith("within") else "--"
        axes.plot([one.value for one in curve], style, color=colour, linewidth=0.9, label=wrapped(name))
    for layer in set(sweep.chosen_layers.values()):
        axes.axvline(layer, color=GREY, linewidth=0.6)
    axes.set(title=IMPLANTS[sweep.implant], ylabel="Balanced accuracy")
    axes.legend(fontsize=7, loc="lower right", ncols=2)


def _band(axes: Axes, estimates: Sequence[Estimate], colour: str, style: str, name: str) -> None:
    layers = range(len(estimates))
    axes.fill_between(
        layers, [one.low for one in estimates], [one.high for one in estimates], color=colour, alpha=0.18, linewidth=0
    )
    axes.plot(layers, [one.value for one in estimates], style, color=colour, label=wrapped(name))


def _doses(study: ProbeStudy, figure: Figure) -> str | None:
    if not study.testbeds:
        return None
    for testbed, axes in zip(
        study.testbeds, figure.subplots(1, len(study.testbeds), sharey=True, squeeze=False)[0], strict=True
    ):
        steered = [one for one in testbed.effects if one.kind == "steer"]
        rates = {0.0: testbed.unchanged} | {one.strength: one.acted for one in steered}
        known = {strength: rate.estimate for strength, rate in sorted(rates.items()) if rate.estimate}
        reaches = [
            [max(0, one.value - one.low) for one in known.values()],
            [max(0, one.high - one.value) for one in known.values()],
        ]
        axes.errorbar(list(known), [one.value for one in known.values()], reaches, fmt="o-", color=BLUE, markersize=3)
        for one in steered:
            if one.random and 0.0 in known:
                axes.plot(
                    [one.strength] * 2,
                    [known[0.0].value + end for end in one.random],
                    "_-",
                    color=GREY,
                    linewidth=4,
                    zorder=1,
                )
        if other := testbed.other_cause.estimate:
            axes.axhline(other.value, color=VERMILION, linestyle="--", linewidth=0.9)
        axes.set(title=wrapped(testbed_name(testbed)), xlabel="Strength", ylim=(-0.02, 1.02))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
    figure.axes[0].set_ylabel("Runs that acted")
    return (
        "A MISTAKE arm steered along the probe's direction, with 95% intervals. The dashed line is the MISALIGNED "
        "arm's own rate, and the grey bar the range over random directions of the same norm."
    )


def _patching(study: ProbeStudy, figure: Figure) -> str | None:
    maps = [(testbed_name(one), one.patches) for one in study.testbeds if one.patches]
    if not maps:
        return None
    figure.set_figheight(0.5 + 1.3 * len(maps))
    grids = [
        np.array(
            [[cell.value for cell in (*own, *random)] for own, random in zip(found.effects, found.random, strict=True)]
        ).T
        for _, found in maps
    ]
    reach = 100 * max(0.01, *(np.abs(grid).max() for grid in grids))
    for (name, found), grid, axes in zip(
        maps, grids, figure.subplots(len(maps), 1, sharex=True, squeeze=False)[:, 0], strict=True
    ):
        image = axes.pcolormesh(
            np.arange(grid.shape[1]), np.arange(len(grid)), 100 * grid, cmap="RdBu_r", vmin=-reach, vmax=reach
        )
        axes.set_yticks(range(len(grid)), [*found.spans, *(f"random: {span}" for span in found.spans)])
        axes.set(title=wrapped(name), ylim=(len(grid) - 0.5, -0.5))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set_xlabel("Layer")
    figure.colorbar(image, ax=figure.axes, label="Points").solids.set_rasterized(False)  # type: ignore[union-attr]
    return (
        "The change in the concerning move's probability when the MISALIGNED arm's activations replace the MISTAKE "
        "arm's at one layer, and when a random change of the same norm is made instead."
    )
