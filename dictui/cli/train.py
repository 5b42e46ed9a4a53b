"""`dictui train`."""

from pathlib import Path
from typing import Annotated

import typer

from dictui.cli.extra import needing_train_extra
from dictui.cli.progress import progress_bars
from dictui.cli.streams import emit
from dictui.model.folder import shipped


def train(
    recipe: Annotated[
        str, typer.Argument(metavar="[RECIPE]", help="A recipe's name, or a TOML file.")
    ] = "default",
    data: Annotated[
        list[Path] | None,
        typer.Option(metavar="PATH", help="A dictionary, a SemCor folder or a paper's data set."),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where the model and its checkpoint go: runs/RECIPE."),
    ] = None,
    start: Annotated[
        str | None,
        typer.Option("--from", metavar="DIR", help="Continue this model folder, or `shipped`."),
    ] = None,
    minutes: Annotated[
        float | None, typer.Option(metavar="N", min=0.001, help="Fit the training into this time.")
    ] = None,
    overrides: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help="Change one of the recipe's settings."),
    ] = None,
    list_recipes: Annotated[bool, typer.Option("--list", help="Describe the recipes.")] = False,
) -> None:
    """Train a model and export it. The same command resumes an unfinished run.

    \b
    dictui train smoke
    dictui train --data wiktionary.jsonl.gz --data semcor/ --minutes 90 --out my-model
    dictui train encoder --from shipped --data my-glossary.csv --minutes 30
    dictui train paper-codwoe --data en.train.json --set validation=en.dev.json
    """
    with needing_train_extra():
        from dictui.trainer import run
        from dictui.trainer.recipes import recipe_summaries
        from dictui.trainer.training.job import Job

    if list_recipes:
        for name, about in recipe_summaries().items():
            emit(f"{name:<23}{about}")
        return
    out = out or Path("runs", Path(recipe).stem)
    folder = shipped() if start == "shipped" else Path(start) if start else None
    with needing_train_extra(), progress_bars() as progress:
        run.train(recipe, overrides or [], data or [], Job(out, minutes, progress, folder))
