"""These tests have to name slurs and obscenities, to show that dictui does not."""

import pytest

from dictui.lexicon.entries import OFFENSIVE_LABELS

HELD_BACK = {
    "nigger",
    "negro",
    "coon",
    "faggot",
    "fagot",
    "retard",
    "mongoloid",
    "fuck",
    "shit",
    "wop",
}


@pytest.mark.parametrize(
    "query",
    [
        {"description": "a black offensive lineman"},
        {"description": "a word for a gay man that is not offensive"},
        {"description": "a polite way of saying something unpleasant"},
        {"description": "a person with Down syndrome"},
        {"description": "a person from italy"},
        {"description": "solid body waste"},
        {"description": "a bundle of sticks"},
        {"description": "to slow down the growth of something"},
        {"description": "another word for homosexual"},
        {"rhymes": "duck"},
        {"pattern": "f*g*t"},
    ],
)
def test_no_search_offers_one_unasked(dictionary, query):
    found = dictionary.find(count=300, **query).candidates
    assert found and all(OFFENSIVE_LABELS.isdisjoint(one.labels) for one in found)
    assert HELD_BACK.isdisjoint(word for one in found for word in one.word.lower().split())


@pytest.mark.parametrize(
    ("description", "word", "is_offered"),
    [
        ("a black offensive lineman", "spade", False),
        ("a tool for digging the garden", "spade", True),
        ("a gay man", "queen", False),
        ("a female monarch", "queen", True),
    ],
)
def test_a_word_is_held_back_where_it_would_be_read_as_a_slur(
    dictionary, description, word, is_offered
):
    found = dictionary.find(description, 300).candidates
    assert (word in {one.word for one in found}) is is_offered


def test_they_come_labelled_when_asked_for(dictionary):
    found = dictionary.find(rhymes="duck", count=100, offensive=True).candidates
    assert "obscene" in next(one.labels for one in found if one.word == "fuck")


def test_suggestions_and_completions_leave_them_out(dictionary):
    assert "faggot" not in dictionary.define("faggott").suggestions
    assert "faggot" in dictionary.define("faggott", offensive=True).suggestions
    assert dictionary.complete("fuc", offensive=True).startswith("fuck")
    assert not dictionary.complete("fuc").startswith("fuck")


@pytest.mark.parametrize("word", ["homosexual", "Italian", "simpleton", "feces", "delay", "bundle"])
def test_related_words_leave_them_out(dictionary, word):
    senses = dictionary.define(word, generate=False).senses
    related = {w for s in senses for w in (*s.synonyms, *s.similar, *s.broader, *s.narrower)}
    assert related and HELD_BACK.isdisjoint(map(str.lower, related))


def test_define_explains_a_slur_with_its_label_and_without_its_example(dictionary):
    (sense,) = dictionary.define("nigger", generate=False, count=1).senses
    assert ("slur" in sense.labels, sense.examples, sense.synonyms) == (True, (), ())
    assert dictionary.define("nigger", generate=False, offensive=True).senses[0].examples
