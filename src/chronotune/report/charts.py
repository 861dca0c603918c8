"""Charts, drawn by matplotlib as SVG text. The same results always give the same bytes."""

import colorsys
import html
import json
import math
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from io import StringIO
from itertools import pairwise
from typing import Any

from chronotune.eval.bootstrap import Estimate
from chronotune.eval.results import Metrics
from chronotune.report.comparison import Comparison
from chronotune.report.runs import BASE, SIZE_STEP, Run
from chronotune.report.wording import HEURISTIC, exactly, size_text

GREY = "#7b8494"
"""Like the colours of runs, it can be read on a light page and on a dark one."""
RUN, UNTUNED, RETRAINED = {"marker": "o"}, {"marker": "o", "markerfacecolor": "none"}, {"marker": "s"}
HEURISTICS, PUBLISHED = {"marker": "^"}, {"marker": "D", "markerfacecolor": "none"}

_CONSISTENCY = ("inconsistency", "accuracy")
_PERCENT = (-3, 103)
_STYLE = {
    "svg.fonttype": "none",  # text stays text, which can be searched and read aloud
    "text.parse_math": False,  # a run's name may hold dollar signs
    "font.size": 9,
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.linewidth": 0,
    "grid.color": f"{GREY}40",
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "legend.frameon": False,
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), GREY),
}


@dataclass(frozen=True)
class Point:
    x: Estimate
    y: Estimate
    hint: str
    """Shown on hovering."""


@dataclass(frozen=True)
class Series:
    label: str
    colour: str
    marker: Mapping[str, str]
    points: list[Point]
    is_joined: bool = False


@dataclass(frozen=True)
class Chart:
    title: str
    series: list[Series]
    axes: dict[str, Any]
    """Properties of matplotlib's `Axes`, such as `xlabel` and `ylim`, in the order in which they are set."""
    caption: str = ""
    size: tuple[float, float] = (6.0, 4.4)
    """In inches."""
    legend_columns: int = 2
    shaded: list[tuple[float, float]] = field(default_factory=list)
    """The corners of a region that no point can reach."""


def colours_of(runs: Sequence[Run]) -> dict[str, str]:
    """Return a colour for each label. Hues are a golden angle apart, so that no two runs share one."""
    colours = {}
    for index, run in enumerate(runs):
        rgb = colorsys.hls_to_rgb((0.6 + 0.382 * index) % 1, (0.5, 0.6, 0.38)[index % 3], 0.72)
        colours[run.label] = "#" + bytes(round(255 * part) for part in rgb).hex()
    return colours


def task_charts(comparisons: Sequence[Comparison], colours: Mapping[str, str]) -> Iterator[Chart]:
    """Yield the charts that one task's results support."""
    for comparison in comparisons:
        if set(_CONSISTENCY) <= set(comparison.metrics):
            yield _consistency(comparison, colours)
        yield from _over_size(comparison, colours)
    yield from _over_shots(comparisons, colours)


def as_svg(chart: Chart, background: str = "none") -> str:
    """Return the chart as an `<svg>` element, which can stand in a page or in a file of its own."""
    from matplotlib import style
    from matplotlib.figure import Figure

    hints: list[str] = []
    drawn = StringIO()
    with style.context(["default", _STYLE | {"svg.hashsalt": chart.title}]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # the browser draws the text, in fonts of its own
        figure = Figure(figsize=chart.size, layout="constrained", facecolor=background)
        axes = figure.add_subplot(facecolor="none")
        if chart.shaded:
            axes.fill(*zip(*chart.shaded, strict=True), color=GREY, alpha=0.12, linewidth=0)
        keys = [_draw(axes, series, hints) for series in chart.series]
        for name, value in chart.axes.items():
            axes.set(**{name: value})
        axes.minorticks_off()
        labels = [series.label for series in chart.series]
        figure.legend(keys, labels, loc="outside lower center", ncols=chart.legend_columns)
        for artist in figure.findobj():
            artist.set_clip_on(False)
        figure.savefig(drawn, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    svg = "<svg" + drawn.getvalue().partition("<svg")[2]
    svg = re.sub(
        r'<g id="point_(\d+)">',
        lambda found: f'<g class="point"><title>{html.escape(hints[int(found[1])])}</title>',
        svg,
    )
    # Two decimals are finer than a pixel, and keep the last bits of a machine's arithmetic out of the file.
    svg = re.sub(r"<[^>]+>", lambda tag: re.sub(r"-?\d+\.\d{3,}", _rounded, tag[0]), svg)
    return re.sub(r'<g id="([\w.]+?)(?:_\d+)?"', r'<g class="\1"', svg)  # ids would repeat within a page


def _rounded(number: re.Match[str]) -> str:
    return f"{float(number[0]):z.2f}"


def _draw(axes: Any, series: Series, hints: list[str]) -> Any:
    """Draw a series, add its points' hints to the list, and return its key for the legend."""
    if series.is_joined:
        xs, ys = zip(*((point.x["value"], point.y["value"]) for point in series.points), strict=True)
        axes.plot(xs, ys, color=series.colour, gid="curve")
    look = {"color": series.colour, "linestyle": "none", **series.marker}
    for point in series.points:
        x, y = point.x, point.y
        whiskers = (
            [x["low"], x["high"], math.nan, x["value"], x["value"]],
            [y["value"], y["value"], math.nan, y["low"], y["high"]],
        )
        axes.plot(*whiskers, color=series.colour, alpha=0.45)
        axes.plot(x["value"], y["value"], gid=f"point_{len(hints)}", zorder=3, **look)
        hints.append(point.hint)
    return axes.plot([], [], **look)[0]


def _consistency(comparison: Comparison, colours: Mapping[str, str]) -> Chart:
    task = comparison.task

    def points(named: Mapping[str, Metrics]) -> list[Point]:
        found = []
        for label, scores in named.items():
            if set(_CONSISTENCY) <= scores.keys():
                hint = ", ".join(f"{name} {task.number(name, scores[name])}" for name in _CONSISTENCY)
                found.append(Point(scores["inconsistency"], scores["accuracy"], f"{label}: {hint}"))
        return found

    series = []
    for run, result in comparison.results.items():
        marker = RETRAINED if run.is_retrained else RUN
        series.append(Series(run.label, colours[run.label], marker, points({run.label: result["metrics"]})))
    series.append(Series(f"{HEURISTIC}s", GREY, HEURISTICS, points(comparison.heuristics)))
    caption = (
        "Top left is best, and the shaded half is impossible. Low inconsistency alone proves nothing: "
        "a heuristic that reads nothing has it. Hover over a point for its name."
    )
    # Published figures are for the whole test set, so beside a sample they would mislead.
    if task.published and comparison.first["data"]["split"] == "test" and not comparison.is_sample:
        rows = {}
        for label, values in task.published.rows.items():
            rows[label] = {name: exactly(value) for name, value in values.items()}
        series.append(Series("published", GREY, PUBLISHED, points(rows)))
        caption += " Hollow diamonds are published figures, under their authors' protocol."
    return Chart(
        f"{comparison.title}: accuracy against inconsistency",
        [each for each in series if each.points],
        {"xlabel": task.label("inconsistency"), "ylabel": "accuracy", "xlim": _PERCENT, "ylim": _PERCENT},
        caption,
        shaded=[(0, 100), (100, 100), (100, 0)],  # both are shares of the same pairs
    )


_Curves = dict[str, list[tuple[int, Run, Metrics]]]
"""By name, the runs along each curve, with where they lie and what they scored."""


def _over_size(comparison: Comparison, colours: Mapping[str, str]) -> Iterator[Chart]:
    curves: _Curves = {}
    for run, result in comparison.results.items():
        if run.parameters and not run.is_retrained:
            # Only a folder's name, such as `base`, says that two models were treated alike.
            name = BASE if run.is_base else run.folder.name
            curves.setdefault(name, []).append((run.parameters, run, result["metrics"]))
    ticks: list[int] = []
    for size in sorted(size for curve in curves.values() for size, _, _ in curve):
        if not ticks or size > ticks[-1] * SIZE_STEP:
            ticks.append(size)
    if len(ticks) > 1:
        axes = {"xlabel": "parameters", "xscale": "log", "xlim": (ticks[0] / 1.5, ticks[-1] * 1.5)}
        axes |= {"xticks": ticks, "xticklabels": list(map(size_text, ticks))}
        yield from _curve_charts(comparison.title, comparison, curves, axes, colours)


def _over_shots(comparisons: Sequence[Comparison], colours: Mapping[str, str]) -> Iterator[Chart]:
    alike: dict[str, list[Comparison]] = {}
    for comparison in comparisons:
        first = comparison.first
        # A seed is recorded once there are examples to draw.
        rest = {key: value for key, value in first["protocol"].items() if key not in ("shots", "seed")}
        key = json.dumps([first["version"], rest, first["data"]], sort_keys=True)
        alike.setdefault(key, []).append(comparison)
    for group in alike.values():
        by_model: _Curves = {}
        for comparison in group:
            for run, result in comparison.results.items():
                if not run.is_retrained:
                    entry = (result["protocol"].get("shots", 0), run, result["metrics"])
                    by_model.setdefault(f"{run.results['model']['name']} {run.revision}", []).append(entry)
        curves: _Curves = {}
        ticks: set[int] = set()
        for curve in by_model.values():
            shots, runs_on_curve, _ = zip(*curve, strict=True)
            if len(set(shots)) > 1:
                curves[runs_on_curve[0].label] = curve
                ticks.update(shots)
        if curves:
            axes = {"xlabel": "shots", "xticks": sorted(ticks)}
            yield from _curve_charts(group[0].task.title, group[0], curves, axes, colours)


def _curve_charts(
    title: str, comparison: Comparison, curves: _Curves, axes: dict[str, Any], colours: Mapping[str, str]
) -> Iterator[Chart]:
    task = comparison.task
    for metric in comparison.headline:
        series = []
        for name, curve in curves.items():
            alone = []
            for at, run, scores in sorted(curve, key=lambda entry: entry[0]):
                if value := scores.get(metric):
                    hint = f"{run.label}: {task.number(metric, value)} {task.interval(metric, value)}"
                    point = Point(exactly(at), value, hint)
                    alone.append(Series(run.label, colours[run.label], RUN, [point]))
            points = [each.points[0] for each in alone]
            # Two runs at one place, such as two recipes, are rivals: no line can pass through both.
            is_curve = all(right.x["value"] > left.x["value"] * 1.01 for left, right in pairwise(points))
            if len(points) > 1 and is_curve:
                series.append(replace(alone[0], label=name, points=points, is_joined=True))
            else:
                series += alone
        y_axis = {"ylabel": task.label(metric)} | ({"ylim": _PERCENT} if task.is_percent(metric) else {})
        if series:
            yield Chart(f"{title}: {task.label(metric)} by {axes['xlabel']}", series, axes | y_axis)
