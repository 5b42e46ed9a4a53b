import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dictui.errors import InputError
from dictui.lexicon.morphology import fold


@pytest.fixture(scope="module")
def words(dictionary):
    def find(description="", count=10, **filters):
        found = dictionary.find(description, count, **filters).candidates
        return [candidate.word for candidate in found]

    return find


def test_the_umbrella_comes_first(words):
    assert words("a thing you hold over your head when it rains")[0] == "umbrella"


def test_most_terse_negated_and_chatty_descriptions_find_their_word(words):
    described = {
        "fear of heights": "acrophobia",
        "baby cat": "kitten",
        "not willing to spend money": "stingy",
        "what do you call it when water falls from the sky?": "rain",
        "stick a conductor waves": "baton",
        "bread with a hole that is boiled first": "bagel",
        "a photo you take of yourself with your phone": "selfie",
        "the smell of rain on dry ground": "petrichor",
        "a small program on a smartphone": "app",
    }
    missed = [word for text, word in described.items() if word not in words(text, 5)]
    assert len(missed) <= 2, missed


@pytest.mark.parametrize("description", ["to move quickly", "opposite of quick"])
def test_a_longer_list_begins_with_the_shorter(dictionary, description):
    short, long = (dictionary.find(description, count).candidates for count in (100, 1000))
    assert long[:100] == short


def test_the_description_s_own_words_do_not_crowd_the_top(words):
    assert not {"dog", "house"} & set(words("a small house for dogs", 5))


@pytest.mark.parametrize("count", [1, 100, 1000])
def test_each_word_comes_once_best_first(dictionary, count):
    found = dictionary.find("to move quickly", count).candidates
    scores = [candidate.score for candidate in found]
    assert len({fold(candidate.word) for candidate in found}) == count
    assert scores == sorted(scores, reverse=True)
    assert 0 <= scores[-1] <= scores[0] <= 1


def test_gibberish_is_called_weak_and_a_good_description_is_not(dictionary):
    assert dictionary.find("xqzt vvrk plmw").is_weak
    assert not dictionary.find("a doctor who looks after your teeth").is_weak


def test_a_filter_reaches_words_far_from_the_description(words):
    assert words("a musical instrument", pattern="zucchin?") == ["zucchini"]


def test_filters_combine_with_a_description(dictionary, words):
    assert "elated" in words("very happy", pos="adj", pattern="e*", syllables=3)
    found = dictionary.find("a place to sleep", 50, pos="verb").candidates
    assert {candidate.pos for candidate in found} == {"verb"}


@pytest.mark.parametrize("pattern", ["fl?d", "fl_d", "fl.d"])
def test_a_pattern_reaches_inflected_forms(words, pattern):
    assert words("ran away", pattern=pattern)[0] == "fled"


def test_anagrams(words):
    assert set(words(pattern="//listen")) == {"silent", "enlist", "tinsel"}


def test_rhymes_go_by_sound_and_leave_out_the_word(words):
    rhymes = words(count=500, rhymes="Through", syllables=1)
    assert {"blue", "shoe"} <= set(rhymes)
    assert not {"through", "rough", "though"} & set(rhymes)


def test_punctuation_in_a_description_is_no_pattern(words):
    assert "kitten" in words("what is a *baby* cat?")


def test_a_pattern_built_to_backtrack_gets_its_answer(words):
    assert words(pattern="*a*a*a*a*a*a*a*a*a*a*@*@*@*@*@*@*b") == []


@given(st.text("abest*?@#", min_size=1, max_size=5))
def test_a_pattern_finds_just_the_words_that_fit(words, pattern):
    classes = {"*": ".*", "?": "[^ .']", "@": "[aeiou]", "#": "[bcdfghjklmnpqrstvwxyz]"}
    fits = re.compile("".join(classes.get(sign, sign) for sign in pattern)).fullmatch
    assert all(fits(fold(word)) for word in words(pattern=pattern))
    if fits("beast"):
        assert "beast" in words("a wild animal; a brute", 100, pattern=pattern)


@given(st.text("ab1é_ '.-*?@#/[]^\\%\0猫", min_size=1, max_size=8))
def test_any_pattern_gets_words_or_a_clear_refusal(words, pattern):
    try:
        found = words(pattern=pattern)
    except InputError as error:
        assert "pattern" in str(error)
    else:
        letters = set(fold(pattern)) - set("*?@#/ '._")
        assert all(letters <= set(fold(word)) for word in found)


@pytest.mark.parametrize(
    "query",
    [
        {},
        {"description": "?!"},
        {"description": "a" * 2001},
        {"pattern": "[a]"},
        {"rhymes": "zzqx"},
    ],
)
def test_what_cannot_be_searched_is_refused(words, query):
    with pytest.raises(InputError):
        words(**query)
