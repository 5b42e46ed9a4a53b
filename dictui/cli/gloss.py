"""`dictui gloss`."""

import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dictui.cli.options import ModelOption
from dictui.cli.progress import progress_bars
from dictui.cli.saved import ExportOption, ForceOption, WordsJsonOption
from dictui.cli.screen import show
from dictui.cli.streams import emit, tell
from dictui.core.dictionary import Dictionary
from dictui.errors import InputError
from dictui.view.candidates import source_notices

if TYPE_CHECKING:
    from dictui.core.glossing import Gloss
    from dictui.documents.document import Document

EncodingOption = Annotated[
    str, typer.Option(metavar="NAME", help="The text's encoding, if it has no byte-order mark.")
]
_DIGITS = 4


def gloss(
    command: typer.Context,
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="Text, Markdown, HTML, EPUB, SRT, VTT or PDF; - for a pipe."
        ),
    ],
    level: Annotated[
        str, typer.Option(metavar="A2..C2", help="Your CEFR level. What lies above it is hard.")
    ] = "B2",
    chapter: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Only this chapter, as `read` numbers them."),
    ] = None,
    as_json: WordsJsonOption = False,
    export: ExportOption = None,
    force: ForceOption = False,
    encoding: EncodingOption = "utf-8",
    model: ModelOption = None,
) -> None:
    """List a text's hard words and idioms, each sense once.

    Words that you have marked as known in `dictui read` are left out.

    \b
    dictui gloss story.txt --level B1
    dictui gloss moby-dick.epub --chapter 5 --export loomings.apkg
    """
    # Imported here, so that --help does not wait for them.
    from dictui.core.levels import Level
    from dictui.notebook.entries import saved_word
    from dictui.notebook.store import Notebook
    from dictui.view.glosses import gloss_lines

    level = Level.parse(level).name
    if export:
        from dictui.notebook.export import check_export, export_saved

        check_export(export, force)
    document, known = _open(file, encoding, chapter), Notebook().known()
    dictionary, glosses = Dictionary(model or command.obj), []
    is_streamed = as_json and not sys.stdout.isatty()  # on a terminal, the bar is in the way
    for found in _with_progress(dictionary, document, level, known):
        glosses.append(found)
        if is_streamed:
            emit(_as_json(found))
    if export:
        export_saved([saved_word(one.sense, one.sentence) for one in glosses], export, force)
    if not glosses:
        so = f", so {export} was not written" if export else ""
        tell(f"nothing in it is hard at {level}{so}; a lower --level lists more")
    elif export:
        tell(f"wrote {len(glosses):,} to {export}")
    elif not as_json:
        show(list(gloss_lines(glosses, len(document.chapters) > 1))[:-1])
    if glosses and as_json and not is_streamed:
        emit("\n".join(map(_as_json, glosses)))
    for notice in source_notices(dictionary, None, searching=False):
        tell(notice)


def _open(file: Path, encoding: str, chapter: int | None) -> "Document":
    from dictui.documents.document import Document
    from dictui.documents.opening import open_document, read_document

    if str(file) == "-":
        document = read_document(sys.stdin.buffer, "standard input", encoding)
    else:
        document = open_document(file, encoding)
    if chapter and chapter > (count := len(document.chapters)):
        raise InputError(f"the text has no chapter {chapter}; give one from 1 to {count}")
    return Document(document.chapters[chapter - 1 : chapter]) if chapter else document


def _with_progress(
    dictionary: Dictionary, document: "Document", level: str, known: set[str]
) -> "Iterator[Gloss]":
    with progress_bars(transient=True) as bars:
        task = bars.add_task("Glossing", total=1)
        yield from dictionary.gloss(
            document, level, known=known, progress=lambda done: bars.update(task, completed=done)
        )


def _as_json(found: "Gloss") -> str:
    record = asdict(found)
    sense = record.pop("sense") | {"score": round(found.sense.score, _DIGITS)}
    return json.dumps({"word": "", "lemma": ""} | record | sense, ensure_ascii=False)
