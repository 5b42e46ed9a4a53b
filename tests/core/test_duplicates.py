import pytest

from dictui.core.duplicates import without_duplicates
from dictui.lexicon.entries import Pos, Sense, Synset


def sense(source, gloss, pos=Pos.ADJECTIVE):
    return Sense(source, "fixed", Synset(0, pos, ("fixed",), gloss, (), ""), 1, 0, (), source)


@pytest.mark.parametrize(
    ("other", "is_duplicate"),
    [
        (sense("b", "Able to be moved quickly from place to place."), True),
        (sense("b", "able to be quickly moved (from one place to another)", Pos.UNSTATED), True),
        (sense("b", "not able to be moved quickly from place to place"), False),
        (sense("b", "able to be moved slowly from place to place"), False),
        (sense("b", "able to be moved quickly from place to place", Pos.ADVERB), False),
        (sense("a", "able to be moved quickly from place to place"), False),
    ],
)
def test_a_duplicate_says_the_same_in_another_dictionary(other, is_duplicate):
    first = sense("a", "able to be moved quickly from place to place")
    assert without_duplicates([first, other]) == ([first] if is_duplicate else [first, other])
