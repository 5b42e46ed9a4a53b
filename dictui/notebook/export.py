"""Write saved words for a spreadsheet or for Anki."""

import csv
import html
from collections.abc import Sequence
from dataclasses import astuple, fields
from pathlib import Path
from tempfile import TemporaryDirectory

import genanki

from dictui.errors import InputError
from dictui.notebook.store import SavedWord

# Anki knows a deck and a note type by these numbers, so a second import updates the first.
_ANKI_DECK, _ANKI_NOTE_TYPE = 1_712_404_661, 1_712_404_662
_FORMULA_SIGNS = ("=", "+", "-", "@")


def export_saved(words: Sequence[SavedWord], path: Path) -> None:
    """The file's ending picks the format. A failure leaves any earlier file as it was."""
    write = {".csv": _write_csv, ".apkg": _write_anki}.get(path.suffix.lower())
    if write is None:
        raise InputError(f"cannot tell the format of {path}; end it in .csv, or .apkg for Anki")
    if not path.parent.is_dir():
        raise InputError(f"there is no folder {path.parent}; make it, or choose another")
    with TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        write(words, draft)
        draft.replace(path)


def _write_csv(words: Sequence[SavedWord], path: Path) -> None:
    # Excel reads UTF-8 only after a byte-order mark.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(field.name for field in fields(SavedWord))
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
