import csv
import sqlite3
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import genanki
import pytest

from dictui.errors import DataError, InputError
from dictui.notebook.export import export_saved
from dictui.notebook.store import Bookmark, Notebook, SavedWord

BANK = SavedWord("bank", "=cmd() <b>on</b> the “bank”", "bank%1:17:01::", "noun", "sloping land")
CARD = {"name": "Meaning", "qfmt": "{{Word}}", "afmt": ""}
# A notebook as format 1 was released. Every later version must open it whole.
FORMAT_1 = """
CREATE TABLE saved (word TEXT NOT NULL, sentence TEXT NOT NULL, sense TEXT NOT NULL,
    pos TEXT NOT NULL, definition TEXT NOT NULL, saved_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    UNIQUE (word, sentence, sense));
CREATE TABLE history (word TEXT NOT NULL, sentence TEXT NOT NULL, UNIQUE (word, sentence));
CREATE TABLE preference (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO saved VALUES ('cat', 'a cat', 'cat%1:05:00::', 'noun', 'a feline', '2027-01-02');
INSERT INTO history VALUES ('dog', '');
INSERT INTO preference VALUES ('theme', 'nord');
PRAGMA user_version = 1;
"""


def write_notebook(script):
    notebook = Notebook()
    notebook.path.parent.mkdir()
    with closing(sqlite3.connect(notebook.path)) as database:
        database.executescript(script)
    return notebook


def test_format_1_opens_whole():
    notebook = write_notebook(FORMAT_1)
    assert notebook.saved() == [SavedWord("cat", "a cat", "cat%1:05:00::", "noun", "a feline")]
    assert (notebook.history(), notebook.preference("theme")) == ([("dog", "")], "nord")


def test_format_1_takes_what_format_2_added():
    notebook = write_notebook(FORMAT_1)
    cat = replace(notebook.saved()[0], ipa="kæt", plain="a pet", spans=((2, 5),))
    notebook.save(cat)
    notebook.set_known("cat", True)
    notebook.set_bookmark("a book", Bookmark(1, 2, 3))
    assert (notebook.saved(), notebook.known()) == ([cat], {"cat"})
    assert (notebook.bookmark("a book"), notebook.bookmark("another")) == ((1, 2, 3), None)


def test_asking_for_known_words_leaves_format_1_as_it_is():
    notebook = write_notebook(FORMAT_1)
    before = notebook.path.read_bytes()
    assert (notebook.known(), notebook.path.read_bytes()) == (set(), before)


def test_define_saves_the_first_sense_with_its_sentence(dictui):
    assert (
        "saved “ladle”" in dictui("define", "ladles", "-c", "Two ladles of soup", "--save").stderr
    )
    dictui("define", "-", "--save", stdin="umbrella\nzzxqj\n")
    assert "no sense to save" in dictui("define", "zzxqj", "--save").stderr
    umbrella, ladle = Notebook().saved()
    assert (ladle.sentence, ladle.spans, ladle.ipa) == ("Two ladles of soup", ((4, 10),), "ˈleɪdəl")
    assert (umbrella.word, umbrella.sentence) == ("umbrella", "")


def test_history_is_listed_and_cleared(dictui, home):
    assert "empty" in dictui("history", "--clear").stderr and not home.exists()
    Notebook().remember("ladle", "a [b]ladle")
    assert dictui("history").stdout == "ladle  “a [b]ladle”\n"
    assert dictui.records("history") == [{"word": "ladle", "sentence": "a [b]ladle"}]
    dictui("history", "--clear")
    assert Notebook().history() == []


def test_a_newer_notebook_is_refused_and_left_alone():
    notebook = write_notebook("PRAGMA user_version = 99")
    before = notebook.path.read_bytes()
    with pytest.raises(DataError, match="newer dictui"):
        notebook.save(BANK)
    assert notebook.path.read_bytes() == before


def test_reading_creates_nothing(home):
    assert (Notebook().saved(), Notebook().history(), home.exists()) == ([], [], False)


def test_copies_that_start_together_lose_nothing():
    words = [SavedWord(f"word {n}", "", "id", "noun", "a gloss") for n in range(24)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda word: Notebook().save(word), words))
    assert set(Notebook().saved()) == set(words)


def test_history_is_newest_first_and_leaves_the_disk_when_cleared():
    notebook = Notebook()
    for word in ("secretword", "dog", "secretword"):
        notebook.remember(word, "")
    assert notebook.history() == [("secretword", ""), ("dog", "")]
    notebook.clear_history()
    assert b"secretword" not in notebook.path.read_bytes()


def test_saved_lists_words(dictui):
    Notebook().save(BANK)
    assert dictui("saved").stdout.startswith("bank  noun sloping land\n")
    assert dictui.records("saved")[0]["sentence"] == BANK.sentence


def test_a_csv_holds_no_formula(dictui, tmp_path):
    Notebook().save(BANK)
    dictui("saved", "--export", tmp_path / "words.csv")
    with (tmp_path / "words.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["word"], row["sentence"]) == ("bank", "'" + BANK.sentence)


@pytest.mark.parametrize(
    ("spans", "sentence"),
    [
        ((), "=cmd() &lt;b&gt;on&lt;/b&gt; the “<b>bank</b>”"),
        (((10, 12), (17, 20)), "=cmd() &lt;b&gt;<b>on</b>&lt;/b&gt; <b>the</b> “bank”"),
    ],
)
def test_an_anki_card_marks_its_word_and_holds_no_other_markup(dictui, tmp_path, spans, sentence):
    Notebook().save(replace(BANK, ipa="bæŋk", plain="a <river's> side", spans=spans))
    dictui("saved", "--export", tmp_path / "words.apkg")
    with zipfile.ZipFile(tmp_path / "words.apkg") as package:
        collection = package.extract("collection.anki2", tmp_path)
    with closing(sqlite3.connect(collection)) as database:
        ((fields,),) = database.execute("SELECT flds FROM notes")
    plain = "a &lt;river&#x27;s&gt; side"
    assert fields.split("\x1f") == ["bank", sentence, "noun", "sloping land", "bæŋk", plain]


@pytest.mark.parametrize("name", ["words.txt", "nowhere/words.csv"])
def test_an_export_that_cannot_be_made_is_refused(dictui, tmp_path, name):
    assert dictui("saved", "--export", tmp_path / name).returncode == 2
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["words.csv", "words.apkg"])
def test_an_export_replaces_only_an_earlier_one_unless_forced(dictui, tmp_path, name):
    path = tmp_path / name
    path.write_text("word,definition\nmine,my own list\n")
    before = path.read_bytes()
    assert "was not written" in dictui("saved", "--export", path, "--force").stderr
    Notebook().save(BANK)
    refusal = dictui("saved", "--export", path)
    assert (refusal.returncode, path.read_bytes()) == (2, before) and "--force" in refusal.stderr
    assert "wrote 1" in dictui("saved", "--export", path, "--force").stderr
    Notebook().save(SavedWord("cat", "", "cat%1:05:00::", "noun", "a feline"))
    assert "wrote 2" in dictui("saved", "--export", path).stderr


def test_a_deck_with_the_earlier_note_type_is_replaced(tmp_path):
    note_type = genanki.Model(1_712_404_662, "dictui", [{"name": "Word"}], [CARD])
    deck = genanki.Deck(1_712_404_661, "dictui")
    deck.add_note(genanki.Note(note_type, ["cat"]))
    genanki.Package(deck).write_to_file(path := tmp_path / "words.apkg")
    before = path.read_bytes()
    export_saved([BANK], path)
    assert path.read_bytes() != before


def test_another_anki_deck_is_not_replaced(tmp_path):
    deck = genanki.Deck(1234, "French")
    deck.add_note(genanki.Note(genanki.BASIC_MODEL, ["chat", "cat"]))
    genanki.Package(deck).write_to_file(tmp_path / "french.apkg")
    with pytest.raises(InputError, match="not an earlier export"):
        export_saved([BANK], tmp_path / "french.apkg")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no modes")
class TestPrivacy:
    def modes(self, *paths):
        return [path.stat().st_mode & 0o777 for path in paths]

    def test_new_files_are_closed_to_others(self, home, tmp_path):
        Notebook().save(BANK)
        exports = [tmp_path / "words.csv", tmp_path / "words.apkg"]
        for path in exports:
            export_saved([BANK], path)
        assert self.modes(home, Notebook().path, *exports) == [0o700, 0o600, 0o600, 0o600]

    def test_an_older_notebook_is_closed_when_it_is_next_read(self, home):
        notebook = write_notebook(FORMAT_1)
        notebook.saved()  # migrating would remove the journal
        journal = home / "notebook.sqlite-journal"
        journal.touch()
        for path in (home, notebook.path, journal):
            path.chmod(0o755 if path.is_dir() else 0o644)
        notebook.saved()
        assert self.modes(home, notebook.path, journal) == [0o700, 0o600, 0o600]

    def test_a_folder_that_has_other_uses_keeps_its_mode(self, home):
        (home / "public_html").mkdir(parents=True)
        home.chmod(0o755)
        Notebook().save(BANK)
        assert self.modes(home, Notebook().path) == [0o755, 0o600]


def test_a_tilde_in_the_home_is_expanded(monkeypatch, tmp_path):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("DICTUI_HOME", "~/words")
    assert Notebook().path == tmp_path / "words" / "notebook.sqlite"
