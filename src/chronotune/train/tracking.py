"""wandb runs that never wait for a login."""

import logging
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from chronotune.config.recipe import Recipe
from chronotune.errors import ChronotuneError
from chronotune.eval.private_text import without_prompts
from chronotune.runtime.logs import logger
from chronotune.runtime.ranks import is_first_rank

_UPLOAD_TIMEOUTS = 10
"""A run waits this many times `wandb.timeout` for its last uploads. `wandb sync` can send the rest."""


@contextmanager
def wandb_run(recipe: Recipe, job: str, run_id: str | None = None, name: str | None = None) -> Iterator[Any]:
    """Yield the run for one job of an experiment, or None if nothing is tracked. An id continues its run."""
    os.environ.setdefault("WANDB_ERROR_REPORTING", "false")
    mode = _mode(recipe) if is_first_rank() else "disabled"
    if mode == "disabled":
        yield None
        return
    logging.raiseExceptions = False  # on a full disk, each line of wandb's own log would print a traceback
    run = _start(recipe, job, run_id, name, mode)
    exit_code = 1
    try:
        yield run
        exit_code = 0
    finally:
        offline = run.offline
        folder = os.path.relpath(Path(run.dir).parent)
        try:
            run.finish(exit_code=exit_code)
        except OSError as error:
            raise _cannot_record(recipe, error) from None
        if offline:
            logger.info(f"wandb recorded offline. To upload: wandb login && wandb sync {folder}")


def log_weights(run: Any, folder: Path) -> None:
    """Store an adapter as an artifact. Whole models are too large to upload unasked."""
    if run is None or not (folder / "adapter_config.json").exists():
        return
    import wandb

    artifact = wandb.Artifact(f"{folder.name}-adapter-{run.id}", type="model")
    try:
        for file in sorted(folder.glob("adapter_*")):
            artifact.add_file(str(file))
        run.log_artifact(artifact)
    except (wandb.Error, OSError) as error:  # the weights are saved, and the next stage needs no copy of them
        logger.warning(f"wandb did not store the adapter: {error}")


def log_evaluations(recipe: Recipe, evaluations: Mapping[str, Mapping[str, Any]]) -> None:
    """Log the `results.json` of each named evaluation as one table."""
    rows, values = [], {}
    for name, results in evaluations.items():
        for task, result in results["tasks"].items():
            for metric, score in result["metrics"].items():
                rows.append([name, task, metric, score["value"], score["low"], score["high"]])
                values[f"{name}/{task}/{metric}"] = score["value"]
    with wandb_run(recipe, "eval") as run:
        if run is not None:
            import wandb

            table = wandb.Table(columns=["model", "task", "metric", "value", "low", "high"], data=rows)
            try:
                run.log({"evaluation": table, **values})
            except OSError as error:
                raise _cannot_record(recipe, error) from None


def _start(recipe: Recipe, job: str, run_id: str | None, name: str | None, mode: Any) -> Any:
    import wandb  # takes a second, which a disabled run is spared

    group = recipe.wandb.group or recipe.output_dir.absolute().name
    try:
        return wandb.init(
            mode=mode,
            id=run_id,
            resume="allow" if mode == "online" and run_id else None,
            project=recipe.wandb.project,
            entity=recipe.wandb.entity,
            group=group,
            job_type=job,
            name=name or f"{group}/{job}",
            config=without_prompts(recipe.model_dump(mode="json")),
            dir=recipe.output_dir,
            settings=wandb.Settings(
                silent=mode != "online",
                init_timeout=recipe.wandb.timeout,
                finish_timeout=_UPLOAD_TIMEOUTS * recipe.wandb.timeout,
                console="off",
            ),
        )
    except (wandb.Error, OSError) as error:
        if mode != "online":
            raise _cannot_record(recipe, error) from None
        logger.warning(f"wandb cannot go online ({error}), so it records offline.")
        wandb.teardown()
        return _start(recipe, job, run_id, name, "offline")


def _cannot_record(recipe: Recipe, error: Exception) -> ChronotuneError:
    return ChronotuneError(
        f"wandb cannot record in {recipe.output_dir / 'wandb'} ({error}). Check that the disk has "
        "room, or set wandb.mode=disabled."
    )


def _mode(recipe: Recipe) -> str:
    """Return the mode to start in, and say it."""
    asked = os.environ.get("WANDB_MODE", "online") if recipe.wandb.mode == "auto" else recipe.wandb.mode
    if asked == "online" and not _is_logged_in():
        logger.info("Tracking with wandb offline, since it has no key. To go online: wandb login")
        return "offline"
    logger.info(
        "Tracking with wandb is disabled." if asked == "disabled" else f"Tracking with wandb {asked}."
    )
    return asked


def _is_logged_in() -> bool:
    import wandb

    try:
        wandb.setup(wandb.Settings(mode="online"))  # wandb.mode outranks WANDB_MODE
        return wandb.login(prompt=False, verify=False)
    except wandb.Error as error:
        logger.warning(f"wandb cannot use its key: {error}")
        return False
