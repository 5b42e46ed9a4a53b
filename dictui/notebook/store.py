"""The user's SQLite file. Each change is one transaction, so a kill or a race loses nothing."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import astuple, dataclass, replace
from typing import Any, NamedTuple

from dictui.errors import DataError
from dictui.home import home, make_home, make_private

# The file's version is the number of these that it has been through. Only ever append.
_MIGRATIONS = (
    (
        """CREATE TABLE saved (
            word TEXT NOT NULL, sentence TEXT NOT NULL, sense TEXT NOT NULL, pos TEXT NOT NULL,
            definition TEXT NOT NULL, saved_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
            UNIQUE (word, sentence, sense))""",
        """CREATE TABLE history (
            word TEXT NOT NULL, sentence TEXT NOT NULL, UNIQUE (word, sentence))""",
        "CREATE TABLE preference (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        "ALTER TABLE saved ADD COLUMN ipa TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE saved ADD COLUMN plain TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE saved ADD COLUMN spans TEXT NOT NULL DEFAULT '[]'",
        "CREATE TABLE known (lemma TEXT PRIMARY KEY)",
        """CREATE TABLE bookmark (
            document TEXT PRIMARY KEY, chapter INTEGER NOT NULL, paragraph INTEGER NOT NULL,
            character INTEGER NOT NULL)""",
    ),
)
_KNOWN_SINCE = 2  # the version that added the table
_SAVED = "word, sentence, sense, pos, definition, ipa, plain, spans"
_HISTORY_SHOWN = 500
_WAIT_SECONDS = 10  # for another copy's write


@dataclass(frozen=True, slots=True)
class SavedWord:
    """It keeps its own copy of the definition, so it outlives any dictionary."""

    word: str
    sentence: str
    sense: str  # the sense's id
    pos: str
    definition: str
    ipa: str = ""
    plain: str = ""  # the definition in easy words, model-written
    spans: tuple[tuple[int, int], ...] = ()  # where the word is in the sentence


class Bookmark(NamedTuple):
    """A place in a document. Each number counts from 0."""

    chapter: int = 0
    paragraph: int = 0
    character: int = 0


class Notebook:
    """Reading never creates the file."""

    def __init__(self) -> None:
        self.path = home() / "notebook.sqlite"

    def saved(self) -> list[SavedWord]:
        """Newest first."""
        rows = self._read(f"SELECT {_SAVED} FROM saved ORDER BY rowid DESC")
        return [replace(SavedWord(*row[:-1]), spans=_spans(row[-1])) for row in rows]

    def save(self, word: SavedWord) -> None:
        query = f"""INSERT INTO saved ({_SAVED}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (word, sentence, sense) DO UPDATE
            SET (ipa, plain, spans) = (excluded.ipa, excluded.plain, excluded.spans)"""
        self._write(query, *astuple(word)[:-1], json.dumps(word.spans))

    def unsave(self, word: str, sentence: str, sense: str) -> None:
        query = "DELETE FROM saved WHERE (word, sentence, sense) = (?, ?, ?)"
        self._write(query, word, sentence, sense)

    def known(self) -> set[str]:
        """The lemmas that need no gloss. Asking leaves even an older file as it is."""
        if not self._exists:
            return set()
        with self._open(migrate=False) as database:
            if self._version(database) < _KNOWN_SINCE:
                return set()
            return {lemma for (lemma,) in database.execute("SELECT lemma FROM known")}

    def set_known(self, lemma: str, is_known: bool) -> None:
        add, remove = "REPLACE INTO known VALUES (?)", "DELETE FROM known WHERE lemma = ?"
        self._write(add if is_known else remove, lemma)

    def bookmark(self, document: str) -> Bookmark | None:
        query = "SELECT chapter, paragraph, character FROM bookmark WHERE document = ?"
        return next((Bookmark(*row) for row in self._read(query, document)), None)

    def set_bookmark(self, document: str, place: Bookmark) -> None:
        self._write("REPLACE INTO bookmark VALUES (?, ?, ?, ?)", document, *place)

    def history(self) -> list[tuple[str, str]]:
        """Words and their sentences, newest first."""
        query = f"SELECT word, sentence FROM history ORDER BY rowid DESC LIMIT {_HISTORY_SHOWN}"
        return [(word, sentence) for word, sentence in self._read(query)]

    def remember(self, word: str, sentence: str) -> None:
        if self.keeps_history:
            self._write("REPLACE INTO history VALUES (?, ?)", word, sentence)

    def clear_history(self) -> None:
        self._write("DELETE FROM history")

    @property
    def keeps_history(self) -> bool:
        return self.preference("history") != "off"

    def preference(self, name: str) -> str | None:
        rows = self._read("SELECT value FROM preference WHERE name = ?", name)
        return rows[0][0] if rows else None

    def prefer(self, name: str, value: str) -> None:
        self._write("REPLACE INTO preference VALUES (?, ?)", name, value)

    @property
    def _exists(self) -> bool:
        return os.path.exists(self.path)  # noqa: PTH110 (false, where Path.exists may raise)

    def _read(self, query: str, *parameters: str) -> list[tuple[Any, ...]]:
        if not self._exists:
            return []
        with self._open() as database:
            return database.execute(query, parameters).fetchall()

    def _write(self, query: str, *parameters: str | int) -> None:
        with self._open() as database:
            database.execute("PRAGMA secure_delete = ON")  # cleared history leaves the disk too
            database.execute(query, parameters)

    @contextmanager
    def _open(self, migrate: bool = True) -> Iterator[sqlite3.Connection]:
        try:
            self._create_privately()
            with closing(
                sqlite3.connect(self.path, _WAIT_SECONDS, isolation_level=None)
            ) as database:
                if migrate and self._version(database) < len(_MIGRATIONS):
                    self._migrate(database)
                yield database
        except (OSError, sqlite3.Error) as error:
            raise DataError(
                f"cannot use {self.path} ({error}); fix or move it, or set DICTUI_HOME"
            ) from error

    def _create_privately(self) -> None:
        """It holds pasted sentences. SQLite gives a new journal the mode of its database."""
        make_home()
        with suppress(FileExistsError):
            self.path.touch(mode=0o600, exist_ok=False)
        make_private(self.path)
        make_private(self.path.with_name(f"{self.path.name}-journal"))

    def _version(self, database: sqlite3.Connection) -> int:
        version: int = database.execute("PRAGMA user_version").fetchone()[0]
        if version > len(_MIGRATIONS):
            raise DataError(f"{self.path} is from a newer dictui; upgrade dictui")
        return version

    def _migrate(self, database: sqlite3.Connection) -> None:
        database.execute("BEGIN IMMEDIATE")
        # Asked again under the lock, because another copy may have got there first.
        for migration in _MIGRATIONS[self._version(database) :]:
            for statement in migration:
                database.execute(statement)
        database.execute(f"PRAGMA user_version = {len(_MIGRATIONS)}")
        database.execute("COMMIT")


def _spans(stored: str) -> tuple[tuple[int, int], ...]:
    return tuple((start, end) for start, end in json.loads(stored))
