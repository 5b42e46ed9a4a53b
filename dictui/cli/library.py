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
from dictui.lexicon.store import BUILT_IN, Lexicon
from dictui.library import paths
from dictui.model.parts import Model, open_model

_QUICK_TO_INDEX = 5_000  # synsets


def add(
    command: typer.Context,
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A file, - for standard input, wiktionary or oewn."),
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

    It can be wiktextract JSONL, WN-LMF XML, StarDict, dictd, an archive of one of those, or a
    glossary: CSV, TSV, .xlsx, Markdown, "term: definition" lines, or from Anki or PyGlossary.
    Adding the same file again replaces its dictionary, and so does a --name that is taken.

    \b
    dictui add glossary.csv
    dictui add wiktionary
    dictui add /usr/share/dictd/gcide.index
    """
    # Imported here, so that a look-up does not wait for them.
    from dictui.formats.reading import STANDARD_INPUT, Options, read_dictionary
    from dictui.library import adding, downloads
    from dictui.library.language import language_code, wiktionary_code

    is_piped, is_named = file == STANDARD_INPUT, bool(name)
    known = "" if file.exists() else str(file).lower()
    if not (name := name or ("stdin" if is_piped else paths.name_for(file))):
        raise InputError(f"{file} suggests no name; give one with --name")
    path, opened = paths.path_of(name), open_model(model or command.obj)
    verb = "replaced" if path.exists() else "added"
    language = language_code(defined_in) if defined_in else None
    options = Options(list(map(wiktionary_code, languages or ())), encoding)
    notices: list[str] = []
    with progress_bars() as progress:
        if known in downloads.KNOWN:
            origin, records = downloads.KNOWN[known], downloads.records_of(known, options, progress)
        else:
            origin = adding.PIPED if is_piped else str(file.absolute())
            records = read_dictionary(file, options, progress)
        lexicon = adding.add(records, path, origin, language, notices.append, is_named)
    if known in downloads.KNOWN:
        downloads.discard(known)
    tell(
        f"{verb} {lexicon.name}: {lexicon.count('word'):,} words, {lexicon.count('sense'):,} senses"
    )
    for notice in notices:
        tell(notice)
    if opened.reads(lexicon):
        _index(lexicon, opened)
    else:
        tell(
            f"its language is {lexicon.about.language}, which this model does not read, so it is "
            "not ranked by meaning; if that is wrong, add it again with --defined-in"
        )


def _index(lexicon: Lexicon, model: Model) -> None:
    from dictui.library import adding

    if lexicon.count("synset") > _QUICK_TO_INDEX:
        tell("`define` has it now, and `find` will once it is indexed")
    try:
        with progress_bars() as progress:
            adding.reindex(lexicon, model, progress)
    except BaseException:
        tell(f"{lexicon.name} is stored but not indexed; `dictui reindex` does that")
        raise


def list_(
    command: typer.Context,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, one object each.")] = False,
    model: ModelOption = None,
) -> None:
    """List the dictionaries, with their size and origin."""
    from dictui.core.source_info import source_infos
    from dictui.view.source_info import source_lines

    infos = source_infos(open_model(model or command.obj))
    if as_json:
        emit("\n".join(json.dumps(asdict(one), ensure_ascii=False) for one in infos))
    else:
        show([line for one in infos for line in source_lines(one)])
    raise typer.Exit(DataError.status if any(one.fault for one in infos) else 0)


def remove(
    name: Annotated[str, typer.Argument(metavar="NAME", help="As `dictui list` shows it.")],
) -> None:
    """Remove a dictionary that was added. The file that it came from stays."""
    paths.remove(name)
    tell(f"removed {name}")


def reindex(
    command: typer.Context,
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="Index this one even if it has an index.")
    ] = None,
    model: ModelOption = None,
) -> None:
    """Index the dictionaries whose index for this model is missing or damaged."""
    from dictui.library import adding

    opened = open_model(model or command.obj)
    indexed, faults = [], []
    with progress_bars() as progress:
        every = [opened.lexicon.path, *paths.beside(opened)]
        for path in [BUILT_IN.get(name.lower()) or paths.existing(name)] if name else every:
            try:
                lexicon = opened.lexicon if path == opened.lexicon.path else Lexicon(path)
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
