import pytest

from dictui.lexicon.lookup import look_up
from dictui.lexicon.spelling import suggest


@pytest.fixture(scope="module")
def speller(lexicons):
    wordnet, *ours = lexicons
    return lambda word: suggest(
        word, wordnet, lexicons, lambda other: look_up(wordnet, other, ours)
    )


@pytest.mark.parametrize(
    ("typo", "word"),
    [
        ("recieve", "receive"),
        ("definately", "definitely"),
        ("seperate", "separate"),
        ("acomodate", "accommodate"),
        ("teh", "the"),
        ("untill", "until"),
        ("umbrela", "umbrella"),
        ("beleived", "believed"),
    ],
)
def test_a_typo_gets_its_word_first(speller, typo, word):
    spellings = speller(typo)
    assert (spellings.suggestions[0], spellings.is_typo) == (word, True)


@pytest.mark.parametrize("word", ["zorbing", "cageless", "doomsnacking", "zzxqkw"])
def test_a_new_word_is_not_called_a_typo(speller, word):
    assert not speller(word).is_typo
