from dataclasses import replace

import pytest

from dictui.core import glossing
from dictui.core.analysis import Analyzer
from dictui.core.levels import Level, familiarities, level_of
from dictui.errors import InputError
from dictui.lexicon.entries import UNUSUAL

TEXT = "The garrulous man had a par-\nrot. Mr. Garrulous was not\ngarrulous. He saw 3 dogs."


def lemmas(glosses):
    return [gloss.sense.lemma for gloss in glosses]


def test_a_text_gives_its_sentences_and_their_words_with_levels(dictionary):
    first, second, third = dictionary.analyze(TEXT, "C1")
    assert first.text == "The garrulous man had a parrot."
    terms = {first.text[slice(*term.word)]: term for term in first.terms}
    assert terms["man"].level < terms["parrot"].level < terms["garrulous"].level
    assert [word for word, term in terms.items() if term.sense] == ["garrulous"]
    assert [second.text[slice(*term.word)] for term in second.terms] == ["was", "not", "garrulous"]
    assert [third.text[slice(*term.word)] for term in third.terms] == ["He", "saw", "dogs"]


def test_each_sense_is_glossed_once_at_its_first_use(dictionary):
    (gloss,) = dictionary.gloss(TEXT, "C1")
    assert gloss.sentence[gloss.start : gloss.end] == gloss.word == "garrulous"
    assert gloss.sentence == "The garrulous man had a parrot."


def test_a_lower_level_glosses_more_and_known_words_are_left_out(dictionary):
    assert "parrot" in lemmas(dictionary.gloss(TEXT, "a2"))
    assert "garrulous" not in lemmas(dictionary.gloss(TEXT, "A2", known={"Garrulous"}))


def test_an_idiom_is_glossed_whole_and_its_words_are_not(dictionary):
    (gloss,) = dictionary.gloss("Her father left them in high dudgeon.", "C1")
    assert gloss.word == gloss.sense.lemma and gloss.word.endswith("high dudgeon")


def test_a_common_word_is_hard_in_a_rare_sense(dictionary):
    values = familiarities(dictionary._sources, "dog")
    animal, andiron = (level_of(values[key]) for key in ("dog%1:05:00::", "dog%1:06:01::"))
    assert animal <= Level.A2 and andiron >= Level.B2


def test_a_rating_outweighs_the_lack_of_tag_counts(dictionary, monkeypatch):
    english, ratings = (
        dictionary._sources.english,
        {"mouse%1:06:00::": 1, "mouse%1:26:00::": UNUSUAL},
    )
    rated = [replace(one, usual=ratings.get(one.key, 2)) for one in english.senses(["mouse"])]
    monkeypatch.setattr(english, "senses", lambda _: rated)
    values = familiarities(dictionary._sources, "mouse")
    device, bruise = (level_of(values[key]) for key in ratings)
    assert device <= Level.B1 and bruise > Level.B2


def test_a_phrase_that_its_words_explain_is_not_hard(dictionary):
    assert (
        lemmas(dictionary.gloss("They looked at each other as if a police officer had come.")) == []
    )


@pytest.mark.parametrize("phrase", ["have to", "be going to", "consist of", "in spite of"])
def test_a_phrase_of_everyday_grammar_is_not_hard(dictionary, phrase):
    assert level_of(max(familiarities(dictionary._sources, phrase).values())) <= Level.B2


def test_a_long_text_reads_a_repeated_word_only_now_and_then(dictionary, monkeypatch):
    read, choose, shares = [], Analyzer.choose, []
    monkeypatch.setattr(Analyzer, "choose", lambda *given: read.append(given) or choose(*given))
    text = "He was garrulous. " * (glossing.LONG_TEXT // 10)
    assert lemmas(dictionary.gloss(text, progress=shares.append)) == ["garrulous"]
    assert len(read) < 10 and shares == sorted(shares) and shares[-1] == 1


def test_a_level_that_is_none_is_refused(dictionary):
    with pytest.raises(InputError, match="use A2, B1"):
        dictionary.analyze("Text.", "D1")
