import pytest
from hypothesis import given
from hypothesis import strategies as st

from dictui.lexicon.entries import Pos
from dictui.lexicon.lookup import look_up, stems
from dictui.lexicon.morphology import fold, regular_bases, regular_forms


@pytest.mark.parametrize(
    ("written", "lemmas"),
    [
        ("geese", {"goose"}),
        ("saw", {"saw", "see"}),
        ("leaves", {"leaf", "leave"}),
        ("hoped", {"hope"}),
        ("hopped", {"hop"}),
        ("boss", {"boss"}),
        ("happiest", {"happy"}),
        ("took off", {"take off"}),
        ("mothers-in-law", {"mother-in-law"}),
        ("CAFÉ", {"cafe"}),
        ("Cafe\u0301", {"cafe"}),
        ("ice-cream", {"ice cream"}),
        ("washingmachine", {"washing machine"}),
        ("“ladles,”", {"ladle"}),
        ("zebra’s", {"zebra"}),
        ("o’clock", {"o'clock"}),
        ("(U.S.),", {"U.S."}),
        ("we'll", set()),
        ("%", set()),
    ],
)
def test_a_word_as_written_finds_its_lemmas(lexicon, written, lemmas):
    assert {sense.lemma for sense in look_up(lexicon, written)} == lemmas


def test_an_ending_leads_only_to_the_part_of_speech_that_takes_it(lexicon):
    assert {sense.synset.pos for sense in look_up(lexicon, "banked")} == {Pos.VERB}


def test_a_sample_of_all_lemmas_finds_itself(lexicon):
    for sense in lexicon.senses_at(range(0, 206_941, 101)):
        assert sense in look_up(lexicon, sense.lemma)


@pytest.mark.parametrize(
    ("word", "stem"),
    [("decrown", "crown"), ("oceanographish", "oceanography"), ("bakeable", "bake")],
)
def test_stems_are_the_known_words_inside(lexicon, word, stem):
    assert stem in stems(lexicon, word)


@given(st.text())
def test_folding_twice_changes_nothing(text):
    assert fold(fold(text)) == fold(text)


@given(st.from_regex(r"[a-z]{2}[aeiou]{2}[a-z]{1,3}", fullmatch=True), st.sampled_from(Pos))
def test_regular_forms_lead_back_to_their_base(base, pos):
    for form in regular_forms(base, pos):
        assert base in set(regular_bases(form, pos))
