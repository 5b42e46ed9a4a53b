"""The format of the files in `dictionary/`."""

import re
from pathlib import Path

import pytest

from dictui.compiler.text_files import read_text, rows_of
from dictui.lexicon.morphology import fold
from dictui.lexicon.text import printable

FOLDER = Path(__file__).parents[2] / "dictionary"
PHONE = re.compile(r"(A[AEHOWY]|E[HRY]|I[HY]|O[WY]|U[HW])[012]|[CDHJSTZ]H|NG|[BDFGKLMNPRSTVWYZ]")


@pytest.fixture(scope="module")
def text():
    return read_text(FOLDER)


@pytest.fixture(scope="module")
def keys(text, lexicon):
    return {sense.key for sense in lexicon.all_senses()} | {entry.key for entry in text.entries}


def test_every_field_is_one_tidy_line_with_its_asterisks_in_pairs():
    fields = (field for row in rows_of(*FOLDER.rglob("*.t??")) for field in row)
    assert [field for field in fields if field != printable(field) or field.count("*") % 2] == []


def test_entries_are_sorted_and_no_id_is_used_twice():
    for path in FOLDER.glob("entries/*.tsv"):
        order = [(fold(lemma), pos, int(number)) for lemma, pos, number, *_ in rows_of(path)]
        assert order == sorted(set(order)), path.name


def test_the_other_files_are_sorted_with_one_line_a_key():
    for path in [*FOLDER.glob("wordnet/*.tsv"), *FOLDER.glob("*.t??")]:
        firsts = [row[0] for row in rows_of(path)]
        assert firsts == sorted(set(firsts)), path.name


def test_every_entry_has_a_part_of_speech_a_definition_and_a_sentence(text):
    whole = (e.key for e in text.entries if e.pos and e.wording.definition and e.wording.uses)
    assert set(whole) == {entry.key for entry in text.entries}


def test_every_label_is_a_listed_one(text):
    wordings = [*text.wordnet.values(), *(entry.wording for entry in text.entries)]
    used = {label for wording in wordings for label in wording.labels}
    assert used <= {label for (label,) in rows_of(FOLDER / "labels.txt")}


def test_every_key_names_a_sense(text, keys):
    sounded = (key for key in text.sounds if ":" in key)
    assert {*text.wordnet, *sounded, *(key for some in text.usual.values() for key in some)} <= keys


def test_every_pronunciation_is_in_arpabet(text):
    assert [
        word for word, phones in text.sounds.items() if not all(map(PHONE.fullmatch, phones))
    ] == []


def test_the_shipped_indexes_are_of_this_text(dictionary):
    assert dictionary.unindexed() == [], "see dictionary/README.md for how to index a change"
