"""`dictui lsp`."""

from typing import Annotated

import typer

from dictui.cli.options import ModelOption
from dictui.core.dictionary import Dictionary
from dictui.errors import InputError


def lsp(
    command: typer.Context,
    model: ModelOption = None,
    # Some editors pass it unasked.
    _stdio: Annotated[bool, typer.Option("--stdio", hidden=True)] = False,
) -> None:
    """Serve meanings and replacements to an editor.

    It is a language server on standard input and output, and needs the `lsp` extra. Hover gives
    the meaning of a word in its sentence, and a code action offers words to replace it.
    """
    try:
        from dictui.lsp.server import serve
    except ModuleNotFoundError as error:
        raise InputError(
            "this command needs pygls, from the `lsp` extra; "
            "in dictui's source folder, run: pip install '.[lsp]'"
        ) from error
    serve(Dictionary(model or command.obj))
