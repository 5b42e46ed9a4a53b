"""`dictui saved` and `dictui history`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from dictui.cli.screen import show
from dictui.cli.streams import emit, tell

ExportOption = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Write them to FILE.csv, or to FILE.apkg for Anki."),
]
ForceOption = Annotated[
    bool, typer.Option("--force", help="Replace FILE even if it is not an earlier export.")
]
WordsJsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, one object a word.")]


def saved(
    export: ExportOption = None,
    force: ForceOption = False,
    as_json: WordsJsonOption = False,
) -> None:
    """List or export the words that you saved.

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
        tell(f"no words are saved yet{so}; use `define --save`, or ctrl+s in the app")
    elif export:
        tell(f"wrote {len(words):,} to {export}")
    elif as_json:
        emit("\n".join(json.dumps(asdict(word), ensure_ascii=False) for word in words))
    else:
        show([line for word in words for line in saved_lines(word)])


def history(
    as_json: WordsJsonOption = False,
    clear: Annotated[bool, typer.Option("--clear", help="Forget them all.")] = False,
) -> None:
    """List the words that you have read in the app, newest first.

    \b
    dictui history
    dictui history --clear
    """
    from dictui.notebook.store import Notebook
    from dictui.view.saved import history_line

    notebook = Notebook()
    if not (words := notebook.history()):
        is_off = "" if notebook.keeps_history else "; it is turned off in the app's palette"
        tell(f"the history is empty{is_off}")
    elif clear:
        notebook.clear_history()
        tell("the history is cleared")
    elif as_json:
        records = ({"word": word, "sentence": sentence} for word, sentence in words)
        emit("\n".join(json.dumps(record, ensure_ascii=False) for record in records))
    else:
        show([history_line(*past) for past in words])
