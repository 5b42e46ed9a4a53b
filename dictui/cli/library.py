"""`dictui add`, `list`, `remove` and `reindex`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from dictui.cli.options import ModelOption
from dictui.cli.progress import progress_bars
from dictui.cli.screen import show
from dictui.cli.streams import emit, tell
from dictui.errors import DataError, InputError
from dictui.lexicon.store import Lexicon
from dictui.library import folder
from dictui.model.parts import open_model


def add(
    command: typer.Context,
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="The dictionary, or - for standard input.")
    ],
    name: Annotated[
        str | None,
        typer.Option("--name", metavar="NAME", help="What to call it, if not after the file."),
    ] = None,
    languages: Annotated[
        list[str] | None,
        typer.Option(
            "--language", metavar="CODE", help="Take Wiktionary's words of this language, or all."
        ),
    ] = None,
    defined_in: Annotated[
        str | None,
        typer.Option(metavar="CODE", help="The definitions' language, if dictui mistakes it."),
    ] = None,
    encoding: Annotated[
        str, typer.Option(metavar="NAME", help="A glossary's encoding, if not UTF-8 or UTF-16.")
    ] = "utf-8",
    model: ModelOption = None,
) -> None:
    """Import a dictionary, and index it for search by meaning.

    It can be wiktextract JSONL, WN-LMF XML, StarDict, dictd, or a CSV or TSV glossary.
    Adding the same file again replaces its dictionary, and so does a --name that is taken.

    \b
    dictui add glossary.csv
    dictui add kaikki.org-dictionary-English.jsonl.gz --name wiktionary
    dictui add /usr/share/dictd/gcide.index
    """
    # Imported here, so that a look-up does not wait for them.
    from dictui.formats.reading import STANDARD_INPUT, Options, read_dictionary
    from dictui.library import adding

    is_piped, is_named = file == STANDARD_INPUT, bool(name)
    if not (name := name or ("stdin" if is_piped else folder.name_for(file))):
        raise InputError(f"{file} suggests no name; give one with --name")
    path, opened = folder.path_of(name), open_model(model or command.obj)
    verb = "replaced" if path.exists() else "added"
    origin = adding.PIPED if is_piped else str(file.absolute())
    notices: list[str] = []
    with progress_bars() as progress:
        records = read_dictionary(file, Options(languages or (), encoding), progress)
        language = defined_in and defined_in.lower()
        adding.add(records, path, origin, language, opened, progress, notices.append, is_named)
    lexicon = Lexicon(path)
    for notice in notices:
        tell(notice)
    tell(
        f"{verb} {lexicon.name}: {lexicon.count('word'):,} words, {lexicon.count('sense'):,} senses"
    )
    if not opened.reads(lexicon):
        tell(
            f"its language is {lexicon.about.language}, which this model does not read, so it is "
            "not ranked by meaning; if that is wrong, add it again with --defined-in"
        )


def list_(
    command: typer.Context,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, one object each.")] = False,
    model: ModelOption = None,
) -> None:
    """List the dictionaries, with their size and origin."""
    from dictui.core.holdings import holdings
    from dictui.view.holdings import holding_lines

    held = holdings(open_model(model or command.obj))
    if as_json:
        emit("\n".join(json.dumps(asdict(one), ensure_ascii=False) for one in held))
    else:
        show([line for one in held for line in holding_lines(one)])
    raise typer.Exit(DataError.status if any(one.fault for one in held) else 0)


def remove(
    name: Annotated[str, typer.Argument(metavar="NAME", help="As `dictui list` shows it.")],
) -> None:
    """Remove a dictionary that was added. The file that it came from stays."""
    folder.remove(name)
    tell(f"removed {name}")


def reindex(
    command: typer.Context,
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="Index this one even if it has an index.")
    ] = None,
    model: ModelOption = None,
) -> None:
    """Index the added dictionaries whose index for this model is missing or damaged."""
    from dictui.library import adding

    opened = open_model(model or command.obj)
    indexed, faults = [], []
    with progress_bars() as progress:
        for path in [folder.existing(name)] if name else folder.beside(opened):
            try:
                lexicon = Lexicon(path)
                if opened.reads(lexicon) and (name or not adding.has_sound_index(lexicon, opened)):
                    adding.reindex(lexicon, opened, progress)
                    indexed.append(lexicon.name)
            except DataError as error:
                faults.append(str(error))
    for fault in dict.fromkeys(faults):
        tell(fault)
    if indexed or not faults:
        tell(f"indexed {', '.join(indexed)}" if indexed else "there is nothing to index")
    raise typer.Exit(DataError.status if faults else 0)
