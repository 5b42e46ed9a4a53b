"""The `dictui` command: its subcommands, and how each failure becomes an exit status."""

import re
import sys
from pathlib import Path
from typing import NoReturn

import typer

from dictui.cli import library
from dictui.cli.define import define
from dictui.cli.evaluate import evaluate
from dictui.cli.find import find
from dictui.cli.options import ModelOption
from dictui.cli.saved import saved
from dictui.cli.streams import prepare_streams, tell
from dictui.cli.train import train
from dictui.core.dictionary import Dictionary
from dictui.errors import DictuiError, InputError

app = typer.Typer(
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(define)
app.command()(find)
app.command()(library.add)
app.command("list")(library.list_)
app.command()(library.remove)
app.command()(library.reindex)
app.command()(saved)
app.command()(train)
app.command("eval")(evaluate)


@app.callback(invoke_without_command=True)
def open_app(context: typer.Context, model: ModelOption = None) -> None:
    """An offline dictionary that understands meaning. With no command, it opens the app.

    \b
    dictui define bank -c "We sat on the bank of the river"
    dictui find fear of heights
    """
    context.obj = model
    if context.invoked_subcommand is None:
        _run_app(model)


def _run_app(model: Path | None) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError(
            "the app needs a terminal; in a pipe, use `dictui define` or `dictui find`"
        )
    # Imported here, because Textual takes longer to import than a look-up takes.
    from dictui.notebook.store import Notebook
    from dictui.tui.app import DictuiApp

    application = DictuiApp(Dictionary(model), Notebook())
    application.run()
    raise typer.Exit(application.return_code or 0)


def _explain_hyphen(arguments: list[str]) -> None:
    """A suffix such as -ness reads as a run of short options."""
    affix = next((word for word in arguments if re.fullmatch(r"-[^\W\d]{2,}", word)), None)
    if affix and "define" in arguments and "--" not in arguments:
        tell(f"if {affix} is the word, put -- first: dictui define -- {affix}")


def main() -> NoReturn:
    prepare_streams()
    try:
        # On Windows, Typer would expand a pattern such as e* against the current folder.
        app(prog_name="dictui", windows_expand_args=False)
    except SystemExit as end:
        if end.code == InputError.status:
            _explain_hyphen(sys.argv[1:])
        raise
    except DictuiError as error:
        tell(str(error))
        sys.exit(error.status)
    except OSError as error:
        tell(f"{error}; check the path, its permissions and the free space")
        sys.exit(InputError.status)
    sys.exit()
