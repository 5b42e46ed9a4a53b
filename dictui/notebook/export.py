"""Write saved words for a spreadsheet or for Anki."""

import csv
import html
import re
import sqlite3
import zipfile
import zlib
from collections.abc import Sequence
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import genanki

from dictui.errors import InputError
from dictui.files import replacing
from dictui.home import make_private
from dictui.notebook.store import SavedWord

# Anki knows a deck and a note type by these numbers, so a second import updates the first.
_ANKI_DECK, _ANKI_NOTE_TYPE = 1_712_404_661, 1_712_404_663
_EARLIER_NOTE_TYPE = 1_712_404_662  # it had fewer fields, and Anki cannot add any on import
_ANKI_FIELDS = ("Word", "Sentence", "Part of speech", "Definition", "IPA", "Plain")
_ANKI_CARD = {
    "name": "Meaning",
    "qfmt": "<h2>{{Word}}</h2>{{#IPA}}<p>/{{IPA}}/</p>{{/IPA}}<i>{{Sentence}}</i>",
    "afmt": "{{FrontSide}}<hr id=answer><p><i>{{Part of speech}}</i> {{Definition}}</p>"
    "{{#Plain}}<p>{{Plain}} <small>(model-written)</small></p>{{/Plain}}",
}
_COLUMNS = ("word", "sentence", "sense", "pos", "definition")
_FORMULA_SIGNS = ("=", "+", "-", "@")


def export_saved(words: Sequence[SavedWord], path: Path, force: bool = False) -> None:
    """The file's ending picks the format. Only an earlier export is replaced, unless forced.

    With no words, or on a failure, nothing is written.
    """
    check_export(path, force or not words)
    if not words:
        return
    write = _write_csv if path.suffix.lower() == ".csv" else _write_anki
    with replacing(path.resolve()) as draft:  # a link keeps pointing at the export
        write(words, draft)
        make_private(draft)


def check_export(path: Path, force: bool) -> None:
    """Refuse a path that `export_saved` would, before the work of gathering the words."""
    if not (is_ours := {".csv": _is_our_csv, ".apkg": _is_our_anki}.get(path.suffix.lower())):
        raise InputError(f"cannot tell the format of {path}; end it in .csv, or .apkg for Anki")
    if not path.parent.is_dir():
        raise InputError(f"there is no folder {path.parent}; make it, or choose another")
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is not a file; choose another name")
    if path.exists() and not (force or is_ours(path)):
        raise InputError(
            f"{path} is not an earlier export; choose another name, or replace it with --force"
        )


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
                ours = {(_ANKI_NOTE_TYPE, False), (_EARLIER_NOTE_TYPE, False)}
                return ours.issuperset(deck.execute(query))
    except (zipfile.BadZipFile, zlib.error, RuntimeError, sqlite3.Error):
        return False


def _write_csv(words: Sequence[SavedWord], path: Path) -> None:
    # Excel reads UTF-8 only after a byte-order mark.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(_COLUMNS)
        for word in words:
            cells = (getattr(word, column) for column in _COLUMNS)
            writer.writerow("'" * cell.startswith(_FORMULA_SIGNS) + cell for cell in cells)


def _write_anki(words: Sequence[SavedWord], path: Path) -> None:
    names = [{"name": name} for name in _ANKI_FIELDS]
    note_type = genanki.Model(_ANKI_NOTE_TYPE, "dictui word", fields=names, templates=[_ANKI_CARD])
    deck = genanki.Deck(_ANKI_DECK, "dictui")
    for word in words:
        rest = map(html.escape, (word.pos, word.definition, word.ipa, word.plain))
        texts = [html.escape(word.word), _marked_sentence(word), *rest]
        identity = genanki.guid_for(word.word, word.sentence, word.sense)
        deck.add_note(genanki.Note(note_type, texts, guid=identity))
    genanki.Package(deck).write_to_file(path)


def _marked_sentence(word: SavedWord) -> str:
    """As HTML. A word from before spans were saved is marked where it first begins a word."""
    first = re.search(rf"\b{re.escape(word.word)}\w*", word.sentence, re.IGNORECASE)
    spans = word.spans or ([first.span()] if first else [])
    cuts = [0, *(edge for span in spans for edge in span), len(word.sentence)]
    parts = (html.escape(word.sentence[start:end]) for start, end in pairwise(cuts))
    return "".join(f"<b>{part}</b>" if place % 2 else part for place, part in enumerate(parts))
