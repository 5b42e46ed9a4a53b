import pytest

from dictui.core.generation import invents, is_excerpt, lands_on_first
from dictui.lexicon.morphology import words_of

RIVER = "bank%1:17:01::"


@pytest.fixture(scope="module")
def banks(lexicon):
    return sorted(lexicon.senses(["bank"]), key=lambda sense: sense.key != RIVER)


def test_most_senses_of_both_sources_get_a_verified_definition(dictionary, lexicons):
    for lexicon in lexicons:
        senses = lexicon.senses_at(range(7, lexicon.count("sense"), lexicon.count("sense") // 40))
        shown = [dictionary.define(sense.lemma, sense=sense.key).shown for sense in senses]
        assert sum(map(bool, shown)) >= 0.7 * len(senses)


def test_no_definition_contains_its_headword(dictionary, lexicon):
    circular = [
        sense
        for sense in lexicon.senses_at(range(0, 206_941, 97))
        if sense.lemma in words_of(sense.synset.gloss)
    ]
    assert len(circular) > 30
    for sense in circular:
        generated = dictionary.define(sense.lemma, sense=sense.key).generated
        assert generated.text
        assert sense.lemma not in words_of(generated.text)


@pytest.mark.parametrize(
    ("text", "is_invented"),
    [
        ("sloping ground beside a river", False),
        ("sloping land beside the thames", True),
        ("sloping land of 1850", True),
        ("seven slopes beside water", True),
        ("slopping landle", True),
    ],
)
def test_names_numbers_and_non_words_must_come_from_the_sense(lexicon, banks, text, is_invented):
    assert invents(lexicon, text, banks[0].synset) is is_invented


@pytest.mark.parametrize(
    ("text", "lands"),
    [
        ("sloping land beside a body of water", True),
        ("an institution that lends money", False),
        ("a small striped cat", False),
    ],
)
def test_a_definition_must_land_on_its_own_sense(sources, banks, text, lands):
    assert lands_on_first(sources, text, banks) is lands


@pytest.mark.parametrize(
    ("text", "is_kept"),
    [
        ("by or for a cause that is not known", True),
        ("for a cause", True),
        ("in or for a cause", False),
        ("for or by a cause", False),
        ("a cause that is known", False),
    ],
)
def test_an_excerpt_may_drop_words_but_not_change_move_or_negate_them(text, is_kept):
    assert is_excerpt(text, "By or for a cause that is not known; somehow.") is is_kept
