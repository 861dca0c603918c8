"""The commands that evaluate a model, score saved predictions and compare runs."""

import json
from pathlib import Path

from pydantic import NonNegativeInt

from chronotune.cli.parser import Arguments, Command
from chronotune.errors import ChronotuneError
from chronotune.runtime.logs import logger


class Eval(Command):
    """Evaluate a model, an adapter or a trained baseline into OUTPUT_DIR/eval/NAME.

    Run it again to resume, or with more tasks to add them. For several ranks, use
    `accelerate launch eval/run.py`.

      model.name          a Hub name or a folder
      eval.tasks          names from `chronotune list tasks`, or module:attribute
      eval.files.X.path   your own labelled file, as the task X
      eval.split          test (the default) or validation
      eval.limit          families to sample from each task; eval.limits.TASK for one task
      eval.name           the folder's name (default: from the model's)
      eval.styles         structured, natural, continuation
      eval.method         auto, likelihood or generation; see also eval.shots and eval.reasoning
      eval.endpoint.url   an OpenAI-compatible server to ask for model.name
      dry_run=true        list what would be asked, and load no model

    Example: chronotune eval model.name=outputs/quickstart/sft eval.tasks=mctaco,tram eval.limits.tram=360
    """

    name = "eval"
    script = "eval/run.py"


class Score(Command):
    """Score saved predictions with the official metrics, with no model.

    JSON goes to stdout, and a table to stderr. A file that `chronotune eval` wrote names its own task and
    items. Plain text has one line an item in the published order, and a blank line is an item with no answer.

    Example: chronotune score task=mctaco predictions=answers.txt
    """

    name = "score"

    predictions: str | None = None
    """The file to score."""
    task: str | None = None
    """The task that plain text answers. eval.split chooses its split."""

    def run(self, given: Arguments) -> None:
        if not self.predictions:
            raise ChronotuneError("say what to score: chronotune score task=TASK predictions=FILE")
        recipe = given.recipe
        from chronotune.eval.rescoring import score_file
        from chronotune.report.output import print_scores

        scored = score_file(Path(self.predictions).expanduser(), self.task, recipe)
        print(json.dumps(scored, indent=2), flush=True)
        print_scores(scored)


class Report(Command):
    """Show what tuning changed, beside the heuristic baselines and the published figures.

    RUN is a results.json, or a folder with any number of them below it, such as an output_dir.

    Example: chronotune report outputs/smollm2-135m outputs/roberta
    """

    name = "report"
    operands = "RUN..."

    output_dir: Path = Path("outputs/report")
    """Where the HTML, Markdown, JSON, CSV and LaTeX files go."""
    tasks: tuple[str, ...] = ()
    """The tasks to show, by name or wildcard, such as mctaco,caters*. The default is all."""
    details: bool = False
    """Also print every task's full table."""
    reference: str | None = None
    """The run that all are compared with. By default each tuned run is compared with its own base."""
    pairs: NonNegativeInt = 300
    """The most contradictory pairs, replies or failures in one list of the page. They quote the data, so
    set 0 for a page that you publish."""
    overwrite: bool = False
    """Replace an earlier report even if you have edited it."""

    def run(self, given: Arguments) -> None:
        if not given.operands:
            raise ChronotuneError("name the runs to compare, as in: chronotune report outputs/quickstart")
        from chronotune.report.comparison import build_report
        from chronotune.report.output import print_report, write_report

        report = build_report([Path(run).expanduser() for run in given.operands], self.reference, self.tasks)
        written = write_report(report, self.output_dir.expanduser(), self.pairs, self.overwrite)
        print_report(report, self.details)
        logger.info(f"Wrote {', '.join(path.name for path in written)} in {written[0].parent}.")
