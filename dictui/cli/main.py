"""The `dictui` command: its subcommands, and how each failure becomes an exit status."""

import re
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperGroup

from dictui.cli import library
from dictui.cli.define import define
from dictui.cli.evaluate import evaluate
from dictui.cli.find import find
from dictui.cli.options import ModelOption
from dictui.cli.saved import history, saved
from dictui.cli.streams import emit, prepare_streams, tell
from dictui.cli.train import train
from dictui.core.dictionary import Dictionary
from dictui.errors import DictuiError, InputError

_LAZY_COMMANDS = ("read", "gloss", "lsp")  # each is in the module of its name
_MIN_TYPO_LIKENESS = 0.75


class _Commands(TyperGroup):
    """It imports some commands only when they are asked for, so that a look-up starts sooner."""

    def list_commands(self, ctx: Any) -> list[str]:
        first, second, *rest = super().list_commands(ctx)
        return [first, second, *_LAZY_COMMANDS, *rest]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in _LAZY_COMMANDS:
            return super().get_command(ctx, cmd_name)
        one = typer.Typer(add_completion=False, rich_markup_mode=None)
        one.command()(getattr(import_module(f"dictui.cli.{cmd_name}"), cmd_name))
        return typer.main.get_command(one)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        names = self.list_commands(ctx)
        if not (args[0] in names or args[0].startswith("-") or ctx.resilient_parsing):
            raise InputError(_not_a_command(args, names))
        return super().resolve_command(ctx, args)


def _not_a_command(arguments: list[str], names: list[str]) -> str:
    import shlex
    from difflib import get_close_matches

    word = arguments[0][:80]
    close = get_close_matches(word, names, 1, _MIN_TYPO_LIKENESS)
    problem = f"“{word}” is not a command{f' (did you mean {close[0]}?)' if close else ''}"
    if "." in word and Path(word).is_file():
        return f"{problem}; to open the file, run: dictui read {shlex.quote(word)}"
    return f"{problem}; to look it up, run: dictui define {shlex.join(arguments)[:200]}"


def _show_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        emit(f"dictui {version('dictui')}")
        raise typer.Exit


app = typer.Typer(
    cls=_Commands,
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
app.command()(history)
app.command()(train)
app.command("eval")(evaluate)


@app.callback(invoke_without_command=True)
def open_app(
    context: typer.Context,
    model: ModelOption = None,
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """An offline dictionary that understands meaning. With no command, it opens the app.

    \b
    dictui define bank -c "We sat on the bank of the river"
    dictui find fear of heights
    dictui read moby-dick.epub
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
    from dictui.tui.main_screen import MainScreen

    application = DictuiApp(Dictionary(model), Notebook(), MainScreen)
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
