"""Carry a run to its end in its folder: resume it, checkpoint it, log it and show its progress."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from rich.progress import Progress
from tokenizers import Tokenizer
from torch.utils.tensorboard import SummaryWriter

from ..recipes.settings import Recipe
from .checkpoints import CHECKPOINT, load_checkpoint, save_checkpoint
from .loop import Objective, Standing, Training
from .processes import from_first, rank

_LOGS = "tensorboard"


@dataclass(frozen=True)
class Job:
    out: Path
    minutes: float | None
    progress: Progress
    start: Path | None = None  # a model folder to continue

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        task = self.progress.add_task(name, total=None, visible=rank() == 0)
        yield
        self.progress.update(task, total=1, completed=1)


class Session:
    """A job on the recipe and data that `identity` stands for. Only the first process writes."""

    def __init__(self, job: Job, identity: str) -> None:
        self._job, self._identity = job, identity
        path, cpu = job.out / CHECKPOINT, torch.device("cpu")
        self._saved = from_first(lambda: load_checkpoint(path, identity, cpu))
        # Learning a tokenizer is not repeatable, so a resumed run needs the one it began with.
        self.tokenizer = Tokenizer.from_str(self._saved["tokenizer"]) if self._saved else None

    def fit(self, objective: Objective, recipe: Recipe, tokenizer: Tokenizer) -> Training:
        job, training = self._job, Training(objective, recipe)
        budget = job.minutes and 60 * job.minutes
        if self._saved:
            training.restore(self._saved["training"])
        if rank():
            training.run(budget, lambda _: None, lambda _: None)
            return training
        if self._saved:
            job.progress.console.print(f"Resuming from step {training.standing.step:,}.")
        task = job.progress.add_task(f"Training on {objective.device.type}", total=1)
        job.progress.update(task, completed=training.standing.done)

        def report(standing: Standing) -> None:
            job.progress.update(task, completed=standing.done)
            if standing.history and standing.history[-1]["step"] == standing.step:
                job.progress.console.print(_summary(standing))
                for name, value in standing.history[-1].items():
                    if name != "step":
                        log.add_scalar(name, value, standing.step)

        def save(state: dict[str, Any]) -> None:
            contents = {"tokenizer": tokenizer.to_str(), "training": state}
            save_checkpoint(job.out / CHECKPOINT, self._identity, contents)

        with SummaryWriter(job.out / _LOGS, purge_step=training.standing.step + 1) as log:
            training.run(budget, report, save)
        return training


def _summary(standing: Standing) -> str:
    minutes_left = standing.seconds * (1 / standing.done - 1) / 60
    return (
        f"Step {standing.step:,}: validation score {standing.history[-1]['overall']:.4f}"
        f" (best {standing.best_score:.4f}), at most {minutes_left:.0f} min left"
    )
