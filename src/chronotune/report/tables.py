"""What each table holds. The terminal, Markdown and HTML all draw these same tables."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from chronotune.eval.bootstrap import Estimate
from chronotune.eval.results import Metrics
from chronotune.report.comparison import Comparison, Report, keys_of
from chronotune.report.runs import Run
from chronotune.report.seeds import SeedGroup, seed_groups
from chronotune.report.wording import HEURISTIC, WORSE, TaskInfo, exactly

_BREAKDOWN_COLUMNS = 12


@dataclass(frozen=True)
class Cell:
    text: str = ""
    aside: str = ""
    """Follows the text in a fainter style, as an interval does."""

    # Only the HTML page shows the rest.
    run: str = ""
    """The label of the run whose colour the cell takes."""
    hint: str = ""
    bar: tuple[float, ...] = ()
    """Where zero, the interval's low end, the value and the high end lie along the cell, in percent."""
    heat: float = 0
    """How strongly the cell is shaded, up to 100. It is negative for a metric where lower is better."""

    def __str__(self) -> str:
        return f"{self.text} {self.aside}".strip()


@dataclass(frozen=True)
class Table:
    title: str
    header: list[str]
    blocks: list[list[list[Cell]]]
    """Groups of rows, with a rule between them."""
    notes: list[str] = field(default_factory=list)
    text_columns: Sequence[int] = (0,)
    """The columns that hold words. The others hold figures."""

    @property
    def rows(self) -> list[list[Cell]]:
        return [row for block in self.blocks for row in block]


def change_tables(report: Report) -> Iterator[Table]:
    """Yield a table for each group of seeds, and for each other run that has a reference."""
    groups = seed_groups(report)
    yield from (_seed_table(report, group) for group in groups)
    for run in report.runs:
        compared = []
        for comparison in _summarised(report):
            if run in comparison.references and not _is_averaged(run, comparison, groups):
                compared.append((comparison, run))
        if compared:
            references = dict.fromkeys(comparison.references[run].label for comparison, _ in compared)
            yield change_table(f"{run.label} against {' and '.join(references)}", compared)


def change_table(title: str, compared: Sequence[tuple[Comparison, Run]]) -> Table:
    """Return a run's headline figures beside its reference's, with one row a task and the checks last."""
    is_tuned = any(run.is_tuned_from(each.references[run]) for each, run in compared)
    sides = ["base", "tuned"] if is_tuned else ["reference", "run"]
    tasks: list[list[Cell]] = []
    checks: list[list[Cell]] = []
    for comparison, run in compared:
        block = checks if comparison.task.is_general_check else tasks
        block.append(_change_row(comparison, run))
    header = ["task", *sides, "change", "best heuristic", "also"]
    return Table(title, header, [tasks, checks], text_columns=(0, 5))


def unpaired_table(report: Report) -> Table:
    """Return the headline figures that no table of changes holds, with one row a task and run."""
    groups = seed_groups(report)
    rows = []
    for comparison in _summarised(report):
        references = comparison.references.values()
        paired = {*comparison.references, *references}
        for run, result in comparison.results.items():
            is_copy = run.is_base and any(map(run.has_weights_of, references))
            if not (run in paired or is_copy or _is_averaged(run, comparison, groups)):
                score = _headline_value(comparison, result["metrics"])
                name = Cell(run.label, run=run.label)
                rows.append([_task_cell(comparison), name, score, *_beside(comparison, run)])
    header = ["task", "run", "score", "best heuristic", "also"]
    return Table("Scores with no base to compare", header, [rows], text_columns=(0, 1, 4))


def score_table(comparison: Comparison) -> Table:
    """Return every metric of the runs and the heuristic baselines, and then the paired differences."""
    task = comparison.task
    metrics = comparison.metrics
    runs = []
    for run, result in comparison.results.items():
        name = Cell(run.label, f"({run.remark})" if run.remark else "", run=run.label)
        runs.append((name, result["metrics"]))
    heuristics = [(Cell(name, f"({HEURISTIC})"), scores) for name, scores in comparison.heuristics.items()]
    differences = [
        (Cell(f"{run.label} - {comparison.references[run].label}", run=run.label), change)
        for run, change in comparison.differences.items()
    ]
    scores = _interval_rows(task, metrics, runs + heuristics)
    regressions = [comparison.regressions(run) for run in comparison.differences]
    return Table(
        f"{comparison.title}: {comparison.description}",
        ["", *map(task.label, metrics)],
        [scores[: len(runs)], scores[len(runs) :], _interval_rows(task, metrics, differences, regressions)],
        comparison.notes,
    )


def breakdown_tables(comparison: Comparison) -> Iterator[Table]:
    """Yield each breakdown, with a column for each metric and run, in as many tables as stay readable."""
    task = comparison.task
    for dimension, groups in comparison.breakdowns.items():
        labels = keys_of(groups.values())
        metrics = keys_of(scores for by_run in groups.values() for scores in by_run.values())
        size = max(1, _BREAKDOWN_COLUMNS // max(1, len(labels)))
        for start in range(0, len(metrics), size):
            columns = [(metric, label) for metric in metrics[start : start + size] for label in labels]
            rows = []
            for group, by_run in groups.items():
                cells = [_shaded(task, metric, by_run.get(label, {})) for metric, label in columns]
                if any(cell.text for cell in cells):
                    rows.append([Cell(group), *cells])
            title = f"{comparison.title} by {dimension}{', continued' if start else ''}"
            header = [f"{task.label(metric)}: {label}" for metric, label in columns]
            yield Table(title, [dimension, *header], [rows])


def published_tables(task: TaskInfo) -> Iterator[Table]:
    """Yield the table of other people's figures, if the task has any."""
    if not (published := task.published):
        return
    metrics = keys_of(published.rows.values())
    rows = []
    for label, values in published.rows.items():
        figures = [f"{values[name]:.{published.decimals}f}" if name in values else "" for name in metrics]
        rows.append([Cell(text) for text in (label, *figures)])
    notes = [f"Source: {published.source}, {published.url}", published.protocol, published.caveat]
    yield Table(
        f"{task.title}: published figures, not measured here",
        ["published", *map(task.label, metrics)],
        [rows],
        [note for note in notes if note],
    )


def task_tables(comparisons: Sequence[Comparison], breakdowns: bool = False) -> Iterator[Table]:
    """Yield one task's scores under each protocol, and then its published figures."""
    for comparison in comparisons:
        yield score_table(comparison)
        if breakdowns:
            yield from breakdown_tables(comparison)
    yield from published_tables(comparisons[0].task)


def run_table(report: Report) -> Table:
    rows = [
        [Cell(run.label, run=run.label), Cell(run.model), Cell(run.remark), Cell(run.revision or "")]
        for run in report.runs
    ]
    return Table("Runs", ["run", "model", "size", "revision"], [rows], text_columns=range(4))


def _summarised(report: Report) -> list[Comparison]:
    return [each for each in report.comparisons if each.uses_model and each.metrics]


def _is_averaged(run: Run, comparison: Comparison, groups: Sequence[SeedGroup]) -> bool:
    return any(run in group.runs and any(group.spreads(comparison)) for group in groups)


def _seed_table(report: Report, group: SeedGroup) -> Table:
    """Return the headline metrics, and any other on which a seed is worse than its reference."""
    rows = []
    for comparison in _summarised(report):
        runs = [run for run in group.runs if run in comparison.results]
        compared = [run for run in runs if run in comparison.references]
        worse = Counter(metric for run in compared for metric in comparison.regressions(run))
        base = comparison.base_metrics(compared[0]) if compared else {}
        heuristic = comparison.best_heuristic(comparison.headline)
        for metric, spread in group.spreads(comparison):
            if metric not in comparison.headline and not worse[metric]:
                continue
            number = partial(comparison.task.number, metric)
            scores = [comparison.results[run]["metrics"].get(metric) for run in runs]
            seeds = ", ".join(number(score) for score in scores if score)
            row = [
                _task_cell(comparison, metric),
                Cell(number(base[metric]) if metric in base else ""),
                Cell(number(exactly(spread.mean)), f"± {number(exactly(spread.sd))}"),
                Cell(number(heuristic[metric]) if metric in heuristic else ""),
                Cell(f"{seeds} {WORSE} in {worse[metric]}" if worse[metric] else seeds),
            ]
            rows.append(row)
    header = ["task", "base", "mean ± sd", "best heuristic", "each seed"]
    return Table(f"{group.label}, over {len(group.runs)} seeds", header, [rows], text_columns=(0, 4))


def _change_row(comparison: Comparison, run: Run) -> list[Cell]:
    task, metric = comparison.task, comparison.headline[0]
    before, after = comparison.base_metrics(run), comparison.results[run]["metrics"]
    is_worse = metric in comparison.regressions(run)
    change = Cell()
    if paired := comparison.differences.get(run, {}).get(metric):
        text = _difference_text(task, metric, paired, is_worse)
        change = Cell(text, hint=task.interval(metric, paired, signed=True))
    elif metric in before and metric in after:
        unpaired = exactly(after[metric]["value"] - before[metric]["value"])
        change = Cell(_difference_text(task, metric, unpaired, is_worse).replace("*", ""), "(no interval)")
    values = [_headline_value(comparison, side) for side in (before, after)]
    return [_task_cell(comparison), *values, change, *_beside(comparison, run)]


def _beside(comparison: Comparison, run: Run) -> list[Cell]:
    """Return the best heuristic's score, and in one cell the other headline metrics and regressions."""
    task = comparison.task
    heuristic = comparison.best_heuristic(comparison.headline)
    before, after = comparison.base_metrics(run), comparison.results[run]["metrics"]
    regressions = comparison.regressions(run)
    _, *others = dict.fromkeys([*comparison.headline, *regressions])  # the first has its own columns
    parts = []
    for metric in others:
        if metric not in after:
            continue
        values = [task.number(metric, side[metric]) for side in (before, after) if metric in side]
        words = [task.label(metric), "\xa0→\xa0".join(values)]
        if metric in regressions:
            words.append(WORSE)
        if metric in heuristic:
            words.append(f"(heuristic\xa0{task.number(metric, heuristic[metric])})")
        parts.append(" ".join(words))
    return [_headline_value(comparison, heuristic), Cell(", ".join(parts))]


def _task_cell(comparison: Comparison, metric: str | None = None) -> Cell:
    words = [comparison.task.label(metric or comparison.headline[0])]
    if (split := comparison.first["data"]["split"]) != "test":
        words.append(split)
    if comparison.is_sample:
        words.append("sample")
    return Cell(f"{comparison.title}:", ", ".join(words), hint=comparison.description)


def _headline_value(comparison: Comparison, scores: Metrics) -> Cell:
    task, metric = comparison.task, comparison.headline[0]
    if metric not in scores:
        return Cell()
    return Cell(task.number(metric, scores[metric]), hint=task.interval(metric, scores[metric]))


def _shaded(task: TaskInfo, metric: str, scores: Metrics) -> Cell:
    """Return a heat map's cell. Its shade depends on the value alone, so any two maps can be compared."""
    if not (estimate := scores.get(metric)):
        return Cell()
    heat = estimate["value"] if task.is_percent(metric) else 0
    heat = -heat if metric in task.lower_is_better else heat
    return Cell(task.number(metric, estimate), hint=task.interval(metric, estimate), heat=heat)


def _difference_text(task: TaskInfo, metric: str, change: Estimate, is_worse: bool) -> str:
    text = task.number(metric, change, signed=True)
    if change["low"] > 0 or change["high"] < 0:
        text += "*"
    return f"{text} {WORSE}" if is_worse else text


def _interval_rows(
    task: TaskInfo,
    metrics: Sequence[str],
    named: Sequence[tuple[Cell, Metrics]],
    regressions: Sequence[list[str]] = (),
) -> list[list[Cell]]:
    """Return a row for each name. They are differences if each comes with its list of regressions."""
    signed = bool(regressions)
    rows = [[name] for name, _ in named]
    for metric in metrics:
        estimates = [scores[metric] for _, scores in named if metric in scores]
        start, end = _bar_range(estimates, task.is_percent(metric), signed)
        for index, (name, scores) in enumerate(named):
            if not (estimate := scores.get(metric)):
                rows[index].append(Cell())
                continue
            text = task.number(metric, estimate)
            if signed:
                text = _difference_text(task, metric, estimate, metric in regressions[index])
            places = (0, estimate["low"], estimate["value"], estimate["high"])
            bar = tuple(round(100 * (place - start) / (end - start), 1) for place in places)
            rows[index].append(Cell(text, task.interval(metric, estimate, signed), run=name.run, bar=bar))
    return rows


def _bar_range(estimates: Sequence[Estimate], is_percent: bool, signed: bool) -> tuple[float, float]:
    """Return the ends of a column's bars. Percentages run from 0 to 100, so no gap looks too large."""
    ends: list[float] = [0]
    for estimate in estimates:
        ends += [1.1 * estimate["low"], 1.1 * estimate["high"]]
    if signed:
        reach = max(map(abs, ends)) or 1
        return -reach, reach
    if is_percent and all(0 <= estimate["value"] <= 100 for estimate in estimates):
        return 0, 100
    return min(ends), max(ends) or 1
