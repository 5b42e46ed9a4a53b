"""Write saved words for a spreadsheet or for Anki."""

import csv
import html
import sqlite3
import zipfile
import zlib
from collections.abc import Sequence
from contextlib import closing
from dataclasses import astuple, fields
from pathlib import Path
from tempfile import TemporaryDirectory

import genanki

from dictui.errors import InputError
from dictui.home import make_private
from dictui.notebook.store import SavedWord

# Anki knows a deck and a note type by these numbers, so a second import updates the first.
_ANKI_DECK, _ANKI_NOTE_TYPE = 1_712_404_661, 1_712_404_662
_COLUMNS = [field.name for field in fields(SavedWord)]
_FORMULA_SIGNS = ("=", "+", "-", "@")


def export_saved(words: Sequence[SavedWord], path: Path, force: bool = False) -> None:
    """The file's ending picks the format. Only an earlier export is replaced, unless forced.

    With no words, or on a failure, nothing is written.
    """
    formats = {".csv": (_write_csv, _is_our_csv), ".apkg": (_write_anki, _is_our_anki)}
    if path.suffix.lower() not in formats:
        raise InputError(f"cannot tell the format of {path}; end it in .csv, or .apkg for Anki")
    write, is_ours = formats[path.suffix.lower()]
    if not path.parent.is_dir():
        raise InputError(f"there is no folder {path.parent}; make it, or choose another")
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is not a file; choose another name")
    if not words:
        return
    if path.exists() and not (force or is_ours(path)):
        raise InputError(
            f"{path} is not an earlier export; choose another name, or replace it with --force"
        )
    target = path.resolve()  # a link keeps pointing at the export
    with TemporaryDirectory(dir=target.parent) as scratch:
        draft = Path(scratch, path.name)
        write(words, draft)
        make_private(draft)
        draft.replace(target)


def _is_our_csv(path: Path) -> bool:
    """A column added in a spreadsheet makes it the user's own file."""
    header = f"{','.join(_COLUMNS)}\r\n".encode("utf-8-sig")
    with path.open("rb") as file:
        return file.read(len(header)) == header


def _is_our_anki(path: Path) -> bool:
    """A deck that Anki wrote has more parts or other notes, and may hold a record of reviews."""
    try:
        with zipfile.ZipFile(path) as package, TemporaryDirectory() as scratch:
            if sorted(package.namelist()) != ["collection.anki2", "media"]:
                return False
            with closing(sqlite3.connect(package.extract("collection.anki2", scratch))) as deck:
                query = "SELECT DISTINCT mid, EXISTS (SELECT * FROM revlog) FROM notes"
                return deck.execute(query).fetchall() in ([], [(_ANKI_NOTE_TYPE, False)])
    except (zipfile.BadZipFile, zlib.error, RuntimeError, sqlite3.Error):
        return False


def _write_csv(words: Sequence[SavedWord], path: Path) -> None:
    # Excel reads UTF-8 only after a byte-order mark.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(_COLUMNS)
        for word in words:
            writer.writerow("'" * cell.startswith(_FORMULA_SIGNS) + cell for cell in astuple(word))


def _write_anki(words: Sequence[SavedWord], path: Path) -> None:
    card = {
        "name": "Meaning",
        "qfmt": "<h2>{{Word}}</h2><i>{{Sentence}}</i>",
        "afmt": "{{FrontSide}}<hr id=answer><i>{{Part of speech}}</i> {{Definition}}",
    }
    names = [{"name": name} for name in ("Word", "Sentence", "Part of speech", "Definition")]
    note_type = genanki.Model(_ANKI_NOTE_TYPE, "dictui", fields=names, templates=[card])
    deck = genanki.Deck(_ANKI_DECK, "dictui")
    for word in words:
        texts = [
            html.escape(text) for text in (word.word, word.sentence, word.pos, word.definition)
        ]
        identity = genanki.guid_for(word.word, word.sentence, word.sense)
        deck.add_note(genanki.Note(note_type, texts, guid=identity))
    genanki.Package(deck).write_to_file(path)
