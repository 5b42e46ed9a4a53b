import pytest
from hypothesis import given
from hypothesis import strategies as st

from dictui.lexicon.lookup import all_forms, look_up
from dictui.lexicon.occurrences import locate


@pytest.fixture(scope="module")
def find(lexicon):
    return lambda word, sentence: locate(
        word, all_forms(lexicon, word, look_up(lexicon, word)), sentence
    )


@pytest.mark.parametrize(
    ("word", "sentence", "expected"),
    [
        ("go", "She went home", "She [went] home"),
        ("banks", "The Bank's doors", "The [Bank]'s doors"),
        ("bank", "He banked at the bank", "He banked at the [bank]"),
        ("bank", "A bank by the *bank*", "A bank by the [bank]"),
        ("bank", "A **banked** turn by the bank", "A [banked] turn by the bank"),
        ("bank", "A *very* steep *bank*", "A very steep [bank]"),
        ("percent", "Up 5 *%* today", "Up 5 [%] today"),
        ("bank", "2 * 3 * 4 in the bank", "2 * 3 * 4 in the [bank]"),
        ("take off", "The plane took off", "The plane [took off]"),
        ("give up", "She gave it up", "She [gave] it [up]"),
        ("ice cream", "An ice-cream van", "An [ice-cream] van"),
        ("cafe", "In the Café.", "In the [Café]."),
        ("zorp", "They zorped it", "They [zorped] it"),
        ("blep", "The cat blepped", "The cat [blepped]"),
    ],
)
def test_the_word_is_found_in_the_form_it_has(find, word, sentence, expected):
    parts = find(word, sentence)
    assert "".join(f"[{p}]" if place % 2 else p for place, p in enumerate(parts)) == expected


@pytest.mark.parametrize(
    ("word", "sentence"), [("bank", "An embankment"), ("along", "A long day"), ("corn", "A corner")]
)
def test_other_words_are_not_taken_for_it(find, word, sentence):
    assert find(word, sentence) is None


@given(
    st.text(st.characters(exclude_characters="*")), st.text(st.characters(exclude_characters="*"))
)
def test_asterisks_win_whatever_is_around_them(find, before, after):
    assert find("bank", f"{before} *banks* {after}") == (f"{before} ", "banks", f" {after}")
