"""`dictui saved`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from dictui.cli.screen import show
from dictui.cli.streams import emit, tell


def saved(
    export: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write them to FILE.csv, or to FILE.apkg for Anki."),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace FILE even if it is not an earlier export.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, one object a word.")] = False,
) -> None:
    """List or export the words that you saved in the app.

    \b
    dictui saved
    dictui saved --export words.apkg
    """
    # Imported here, so that a look-up does not wait for them.
    from dictui.notebook.store import Notebook
    from dictui.view.saved import saved_lines

    words = Notebook().saved()
    if export:
        from dictui.notebook.export import export_saved

        export_saved(words, export, force)
    if not words:
        so = f", so {export} was not written" if export else ""
        tell(f"no words are saved yet{so}; in the app, ctrl+s saves the highlighted sense")
    elif export:
        tell(f"wrote {len(words):,} to {export}")
    elif as_json:
        emit("\n".join(json.dumps(asdict(word), ensure_ascii=False) for word in words))
    else:
        show([line for word in words for line in saved_lines(word)])
