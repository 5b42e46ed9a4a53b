"""Write a lexicon file from a stream of synsets, in bounded memory."""

import hashlib
import itertools
import json
import sqlite3
import struct
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from dictui.lexicon.entries import Pos, Pronunciation, Sense
from dictui.lexicon.morphology import fold, squeeze
from dictui.lexicon.store import FORMAT, About

# The struct code of each array in `columns.SenseColumns`, and where its values come from.
_COLUMNS = {
    "synset": ("i", "synset"),
    "word": ("i", "word"),
    "pos": ("B", "pos_code"),
    "number": ("B", "min(number, 255)"),
    "count": ("H", "count"),
    "place": ("B", "min(place, 255)"),
    "proper": ("?", "proper"),
    "phrase": ("?", "instr(lemma, ' ')"),
    "offensive": ("?", "offensive"),
    "zipf": ("e", "zipf"),
    "word_senses": ("B", "min(word_senses, 255)"),
    "word_count": ("H", "word_count"),
    "usual": ("B", "usual"),
}

Relation = tuple[str, str, str]  # its kind, the lemma that it holds for or "" for all, the word


class Writer:
    """Nothing is readable before `finish`. The file's name, less its ending, names the source."""

    def __init__(self, path: Path) -> None:
        path.unlink(missing_ok=True)
        self.synset_count = self.sense_count = 0
        self._name, self._variants = path.stem, itertools.count()
        self._content = hashlib.sha256()
        self._database = sqlite3.connect(path)
        self._database.executescript(_script("schema.sql"))
        self._database.executescript(
            """PRAGMA journal_mode = OFF;
            CREATE TEMP TABLE given (id INTEGER PRIMARY KEY, key, lemma, folded, synset, pos,
                pos_code, number, count, labels, place, proper, offensive, sentences, usual);
            CREATE TEMP TABLE form (form, folded, pos, base, gloss)"""
        )

    def add(self, senses: Sequence[Sense], relations: Iterable[Relation] = ()) -> None:
        """Add one synset's senses. A sense with no key or no number is given one."""
        synset = senses[0].synset
        lemmas, examples = "\n".join(synset.lemmas), "\n".join(synset.examples)
        row, first = self.synset_count, self.sense_count
        text = (lemmas, synset.gloss, examples, synset.genus, synset.plain)
        self.insert("synset", [(row, synset.pos, *text)])
        self._content.update(f"{synset.pos}\t{lemmas}\t{synset.gloss}\0".encode())
        self.insert("given", [_given(first + n, row, sense) for n, sense in enumerate(senses)])
        self.insert("relation", [(row, n, *related) for n, related in enumerate(relations)])
        self.synset_count, self.sense_count = row + 1, first + len(senses)

    @property
    def fingerprint(self) -> str:
        """A hash of what an index's rows stand for: each synset's lemmas and gloss, in order."""
        return self._content.hexdigest()[:16]

    def add_form(self, form: str, pos: Pos, base: str, gloss: str = "") -> None:
        self.insert("form", [(form, fold(form), pos, fold(base), gloss)])

    def add_pronunciations(self, word: str, sounds: Sequence[Pronunciation]) -> None:
        rows = [(fold(word), next(self._variants), *sound) for sound in sounds]
        self.insert("pronunciation", rows)

    def forms_without_lemma(self) -> Iterator[tuple[str, Pos, str]]:
        """The form, part of speech and gloss of those that have a gloss and lead to no sense."""
        self._database.execute(
            """CREATE TEMP TABLE orphan AS SELECT form, pos, gloss FROM form
            WHERE gloss != '' AND base NOT IN (SELECT folded FROM given)"""
        )
        rows = self._database.execute("SELECT * FROM orphan")
        return ((form, Pos(pos), gloss) for form, pos, gloss in rows)

    def some_glosses(self, count: int) -> list[str]:
        """About `count` of them, evenly spread."""
        query = "SELECT gloss FROM synset WHERE id % ? = 0"
        return [g for (g,) in self._database.execute(query, [1 + self.synset_count // count])]

    def insert(self, table: str, rows: Sequence[tuple[object, ...]]) -> None:
        if rows:
            marks = ", ".join("?" * len(rows[0]))
            self._database.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", rows)

    def number_words(self, zipf: Callable[[str, int], float]) -> None:
        """End the adding of senses. `zipf` takes a folded word and its tag count."""
        self._database.create_function("zipf", 2, zipf)
        self._database.create_function("squeeze", 1, squeeze)
        self._database.create_function("source", 0, lambda: self._name)
        self._database.executescript(_script("numbering.sql"))
        for name, (code, expression) in _COLUMNS.items():
            rows = self._database.execute(f"SELECT {expression} FROM numbered ORDER BY rowid")
            data = bytearray()
            while some := [value for (value,) in rows.fetchmany(2**16)]:
                data += struct.pack(f"<{len(some)}{code}", *some)
            self.insert("sense_column", [(name, f"<{code}", data)])

    def words(self) -> Iterable[str]:
        """The numbered words, commonest first."""
        return (word for (word,) in self._database.execute("SELECT folded FROM word ORDER BY id"))

    def finish(self, about: About) -> None:
        self.insert("about", [(json.dumps(asdict(about)),)])
        self._database.executescript(f"PRAGMA user_version = {FORMAT}; VACUUM;")

    def close(self) -> None:
        self._database.close()


def _script(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _given(row: int, synset_row: int, sense: Sense) -> tuple[object, ...]:
    lemma, synset = sense.lemma, sense.synset
    return (
        *(row, sense.key or None, lemma, fold(lemma), synset_row, synset.pos, synset.pos.code),
        *(sense.number or None, sense.count, "\n".join(sense.labels), synset.lemmas.index(lemma)),
        *(sense.is_name, sense.is_offensive, "\n".join(sense.sentences), sense.usual),
    )
