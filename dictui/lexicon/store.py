"""Queries on a lexicon file: the built-in one, or a dictionary that was added."""

import json
import sqlite3
import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from dictui.errors import DataError, NewerFormatError, SourceError
from dictui.lexicon.entries import DICTUI, WORDNET, Inflections, Pos, Pronunciation, Sense, Synset
from dictui.lexicon.migrations import MIGRATIONS

FORMAT = 3
BUILT_IN = {name: Path(__file__).with_name(f"{name}.sqlite") for name in (WORDNET, DICTUI)}

_SYNSET = "synset.id, pos, lemmas, gloss, examples, genus, plain"
_SENSE = f"sense.key, lemma, number, count, labels, sentences, usual, sense.id, {_SYNSET}"
_LIST = "(SELECT value FROM json_each(?))"


@dataclass(frozen=True, slots=True)
class About:
    fingerprint: str  # changes whenever the rows that an index stands for change
    language: str  # of the definitions
    origin: str


class Lexicon:
    """A read-only dictionary. Words are given and returned folded; see `morphology.fold`."""

    def __init__(self, path: Path = BUILT_IN[WORDNET], remedy: str = "") -> None:
        added = f"add it again, or run `dictui remove {source_name(path)}`"
        self.is_built_in = path in BUILT_IN.values()
        self._remedy = remedy or ("reinstall dictui" if self.is_built_in else added)
        self.path, self.name = path, source_name(path)
        self._lock = threading.Lock()
        try:
            self._database = sqlite3.connect(
                read_only_uri(path.absolute().as_uri()), uri=True, check_same_thread=False
            )
        except sqlite3.Error as error:
            raise self._damaged(error) from error
        if (found := self._rows("PRAGMA user_version")[0][0]) > FORMAT:
            raise NewerFormatError(f"the dictionary {path} is from a newer dictui; upgrade dictui")
        if found != FORMAT and found not in MIGRATIONS:
            raise self._damaged("it is not a finished lexicon")
        for older in range(found, FORMAT):
            for statement in MIGRATIONS[older]:
                self._rows(statement)

    @cached_property
    def about(self) -> About:
        try:
            return About(**json.loads(self._rows("SELECT json FROM about")[0][0]))
        except (ValueError, TypeError, IndexError) as error:
            raise self._damaged(error) from error

    @property
    def fingerprint(self) -> str:
        return self.about.fingerprint

    def count(self, table: Literal["synset", "sense", "word"]) -> int:
        return int(self._rows(f"SELECT max(id) + 1 FROM {table}")[0][0])

    def close(self) -> None:
        self._database.close()

    def senses(self, words: Iterable[str]) -> list[Sense]:
        rows = self._rows(
            f"""SELECT {_SENSE} FROM word
            JOIN sense ON sense.word = word.id JOIN synset ON synset.id = sense.synset
            WHERE folded IN {_LIST} ORDER BY word.id, number, synset.id""",
            _listed(words),
        )
        return [_sense(self.name, *row) for row in rows]

    def senses_at(self, rows: Sequence[int]) -> list[Sense]:
        """The senses at these places in the sense columns, in the order given."""
        found = self._rows(
            f"""SELECT {_SENSE} FROM json_each(?) AS wanted
            JOIN sense ON sense.id = wanted.value JOIN synset ON synset.id = sense.synset
            ORDER BY wanted.key""",
            _listed(rows),
        )
        return [_sense(self.name, *row) for row in found]

    def all_senses(self) -> list[Sense]:
        """Every sense, in the order of the sense columns."""
        return self.senses_at(range(self.count("sense")))

    def synsets(self) -> list[Synset]:
        return [_synset(*row) for row in self._rows(f"SELECT {_SYNSET} FROM synset ORDER BY id")]

    def descriptions(self, rows: Sequence[int]) -> list[list[str]]:
        """Those of each sense at these places in the sense columns."""
        query = """SELECT coalesce(texts, '') FROM json_each(?)
            LEFT JOIN description ON sense = value ORDER BY key"""
        return [texts.splitlines() for (texts,) in self._rows(query, _listed(rows))]

    def gloss_of_concept(self, concept: int) -> str:
        query = "SELECT gloss FROM concept JOIN synset ON synset.id = synset WHERE concept.id = ?"
        return "".join(gloss for (gloss,) in self._rows(query, concept))

    @cached_property
    def avoided(self) -> frozenset[str]:
        """The words that are mostly slurs or obscenities."""
        return frozenset(word for (word,) in self._rows("SELECT folded FROM avoided"))

    def labels_of(self, words: Iterable[str]) -> list[tuple[str, int, list[str]]]:
        """The word, synset and labels of each sense of these words."""
        query = f"""SELECT folded, synset, labels FROM word JOIN sense ON sense.word = word.id
            WHERE folded IN {_LIST}"""
        rows = self._rows(query, _listed(words))
        return [(word, synset, labels.splitlines()) for word, synset, labels in rows]

    def phrases_starting(self, word: str) -> list[str]:
        # The signs that can follow a first word, such as a space or comma, sort before "-".
        query = "SELECT folded FROM word WHERE folded > ? AND folded < ? AND instr(folded, ' ')"
        return [phrase for (phrase,) in self._rows(query, word, f"{word}-")]

    def sense_columns(self) -> list[tuple[str, str, bytes]]:
        """The name, numpy type and bytes of each array of facts about all senses."""
        return self._rows("SELECT name, dtype, data FROM sense_column")

    def words(self) -> list[str]:
        """Every word, commonest first. A word's place is its id."""
        return [word for (word,) in self._rows("SELECT folded FROM word ORDER BY id")]

    def words_at(self, ids: Sequence[int]) -> list[str]:
        query = "SELECT folded FROM json_each(?) JOIN word ON word.id = value ORDER BY key"
        return [word for (word,) in self._rows(query, _listed(ids))]

    def word_ids(self, words: Iterable[str]) -> dict[str, int]:
        """The id of each of these that is a word here."""
        return dict(
            self._rows(f"SELECT folded, id FROM word WHERE folded IN {_LIST}", _listed(words))
        )

    def synsets_of(self, word_ids: Iterable[int]) -> list[int]:
        query = f"SELECT synset FROM sense WHERE word IN {_LIST}"
        return [synset for (synset,) in self._rows(query, _listed(word_ids))]

    def spelled_with(self, letters: str) -> list[str]:
        """The words that have just these letters, apart from spaces and punctuation."""
        query = "SELECT folded FROM word WHERE folded = ? OR squeezed = ?"
        return [word for (word,) in self._rows(query, letters, letters)]

    def zipf(self, word: str) -> float:
        """Log10 of a word's occurrences in a billion words, whether or not it is a lemma."""
        rows = self._rows(
            """SELECT zipf FROM word WHERE folded = ?
            UNION ALL SELECT zipf FROM unlisted WHERE folded = ?""",
            word,
            word,
        )
        return float(rows[0][0]) if rows else 0.0

    def in_use(self, words: Iterable[str]) -> set[str]:
        """Those of these words that are lemmas or that people are known to write."""
        rows = self._rows(
            """SELECT value FROM json_each(?) WHERE value IN (SELECT folded FROM word)
            OR value IN (SELECT folded FROM unlisted)""",
            _listed(words),
        )
        return {word for (word,) in rows}

    def spellings(self, length: int) -> list[str]:
        """The lemmas and other words in use that have this many characters."""
        rows = self._rows("SELECT words FROM spelling WHERE length = ?", length)
        return rows[0][0].split("\n") if rows else []

    def completions(self, start: str, count: int) -> list[tuple[str, float]]:
        """The commonest words that begin with `start`, each with its frequency."""
        query = (
            "SELECT folded, zipf FROM word WHERE folded >= ? AND folded < ? ORDER BY +id LIMIT ?"
        )
        return self._rows(query, start, start + "\uffff", count)

    def ids_matching(self, glob: str) -> list[int]:
        return [id for (id,) in self._rows("SELECT id FROM word WHERE folded GLOB ?", glob)]

    def inflections_holding(self, glob: str) -> list[tuple[str, Pos, list[str]]]:
        """The base, part of speech and forms of each word whose forms may match."""
        rows = self._rows("SELECT base, pos, forms FROM inflection WHERE forms GLOB ?", f"*{glob}*")
        return [(base, Pos(pos), forms.split()) for base, pos, forms in rows]

    def ids_of_anagrams(self, letters: str) -> list[int]:
        rows = self._rows(
            """SELECT id, coalesce(squeezed, folded) AS letters FROM word
            WHERE letters GLOB ? AND letters != ?""",
            f"[{''.join(set(letters))}]" * len(letters),
            letters,
        )
        return [id for id, found in rows if sorted(found) == sorted(letters)]

    def ids_with_syllables(self, count: int) -> list[int]:
        query = "SELECT id FROM pronunciation CROSS JOIN word USING (folded) WHERE syllables = ?"
        return [id for (id,) in self._rows(query, count)]

    def ids_rhyming(self, rhymes: Iterable[str], word: str) -> list[int]:
        """The words that have one of these rhymes, except `word` and phrases that end in it."""
        query = f"""SELECT id, folded FROM pronunciation CROSS JOIN word USING (folded)
            WHERE rhyme IN {_LIST}"""
        return [
            id for id, folded in self._rows(query, _listed(rhymes)) if folded.split()[-1] != word
        ]

    def pronunciations(self, word: str) -> list[Pronunciation]:
        query = "SELECT ipa, rhyme, syllables FROM pronunciation WHERE folded = ? ORDER BY variant"
        return [Pronunciation(*row) for row in self._rows(query, word)]

    def relations(self, synsets: Iterable[int]) -> list[tuple[int, str, str, str]]:
        """The synset, kind, lemma and related word of each. An empty lemma stands for all."""
        query = f"SELECT synset, kind, lemma, word FROM relation WHERE synset IN {_LIST}"
        return self._rows(query, _listed(synsets))

    def inflections(self, base: str, pos: Pos) -> Inflections:
        rows = self._rows("SELECT forms FROM inflection WHERE base = ? AND pos = ?", base, pos)
        return Inflections(*rows[0][0].split("\n")) if rows else Inflections()

    def irregular_bases(self, forms: Iterable[str]) -> list[tuple[str, Pos, str]]:
        """The form, part of speech and base of each irregular reading of these forms."""
        query = f"SELECT form, pos, base FROM irregular WHERE form IN {_LIST}"
        return [(form, Pos(pos), base) for form, pos, base in self._rows(query, _listed(forms))]

    def irregular_forms(self, base: str) -> list[str]:
        return [form for (form,) in self._rows("SELECT form FROM irregular WHERE base = ?", base)]

    def _rows(self, query: str, *parameters: object) -> list[Any]:
        try:
            with self._lock:  # threads would share a cached statement
                return self._database.execute(query, parameters).fetchall()
        except sqlite3.Error as error:
            raise self._damaged(error) from error

    def _damaged(self, cause: object) -> DataError:
        message = f"cannot read the dictionary {self.path} ({cause}); {self._remedy}"
        return SourceError(message, self.name)


def source_name(path: Path) -> str:
    """A dictionary could be added under the name of our own entries before there were any."""
    is_namesake = path.stem == DICTUI and path != BUILT_IN[DICTUI]
    return f"{DICTUI}-added" if is_namesake else path.stem


def read_only_uri(file_uri: str) -> str:
    """SQLite refuses a host in a URI, so a network share's server goes into the path."""
    path = file_uri.removeprefix("file://")
    return f"file://{'' if path.startswith('/') else '//'}{path}?mode=ro&immutable=1"


def _listed(values: Iterable[object]) -> str:
    """One parameter for a list of any length, so that each statement is prepared once."""
    return json.dumps(list(values))


def _synset(
    id: int, pos: str, lemmas: str, gloss: str, examples: str, genus: str, plain: str
) -> Synset:
    return Synset(id, Pos(pos), _lines(lemmas), gloss, _lines(examples), genus, plain)


def _sense(source: str, *row: Any) -> Sense:
    key, lemma, number, count, labels, sentences, usual, id = row[:8]
    synset, names = _synset(*row[8:]), _lines(labels)
    return Sense(key, lemma, synset, number, count, names, source, _lines(sentences), usual, id)


def _lines(text: str) -> tuple[str, ...]:
    return tuple(text.splitlines())
