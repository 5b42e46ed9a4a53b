"""`dictui read`."""

import hashlib
import os
import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from dictui.cli.gloss import EncodingOption
from dictui.cli.options import ModelOption
from dictui.core.dictionary import Dictionary
from dictui.errors import InputError


def read(
    command: typer.Context,
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="Text, Markdown, HTML, EPUB, SRT, VTT or PDF.")
    ],
    level: Annotated[
        str | None,
        typer.Option(metavar="A2..C2", help="Your CEFR level; else the last one chosen, or B2."),
    ] = None,
    encoding: EncodingOption = "utf-8",
    model: ModelOption = None,
) -> None:
    """Read a text, with its hard words marked and the meaning of any word beside it.

    \b
    dictui read moby-dick.epub
    dictui read article.html --level B1
    """
    # Imported here, so that --help does not wait for them.
    from dictui.core.levels import Level
    from dictui.documents.opening import open_document
    from dictui.notebook.store import Notebook

    chosen = Level.parse(level) if level else None
    document = open_document(file, encoding)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError("the reader needs a terminal; in a pipe, use `dictui gloss`")
    from dictui.tui.app import DictuiApp
    from dictui.tui.reader_screen import ReaderScreen

    key = hashlib.sha256(os.fsencode(file.resolve())).hexdigest()  # the notebook names no files
    screen = partial(ReaderScreen, document, key, chosen)
    application = DictuiApp(Dictionary(model or command.obj), Notebook(), screen)
    application.run()
    raise typer.Exit(application.return_code or 0)
