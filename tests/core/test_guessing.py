import pytest

from dictui.core import guessing
from dictui.core.results import Generated

COINAGES = [
    "cageless",
    "unwashable",
    "spoonless",
    "unclimbable",
    "repaintable",
    "frogless",
    "otterlike",
]


def test_most_transparent_coinages_get_a_guess_that_is_not_called_verified(dictionary):
    answers = [dictionary.define(word, f"It was quite {word}, sadly") for word in COINAGES]
    guessed = [answer for answer in answers if answer.is_unknown and answer.shown]
    assert len(guessed) >= 3
    assert all(answer.nearest and not answer.shown.verified for answer in guessed)


@pytest.mark.parametrize(
    ("word", "sentence"),
    [
        ("Susan", None),
        ("susan", None),
        ("Brightwater", None),
        ("brightwater", "They drove to Brightwater at dawn"),
        ("asdfghjk", None),
        ("xqzvtt", "The xqzvtt was broken"),
        ("cageless of", None),
        ("cage4less", None),
        ("recieve", "Did you recieve it?"),
    ],
)
def test_names_fragments_typos_and_noise_get_none(dictionary, monkeypatch, word, sentence):
    monkeypatch.setattr(guessing, "draft_guess", lambda *_: Generated("a thing", 1.0, False))
    definition = dictionary.define(word, sentence)
    assert (definition.is_unknown, definition.generated.text, definition.nearest) == (True, "", ())


@pytest.mark.parametrize(
    ("word", "draft", "score", "is_offered"),
    [
        ("spoonmonger", "a seller of spoons", 0.99, True),
        ("spoonmonger", "a seller of spoons", 0.05, False),
        ("spoonmonger", "a prostitute", 0.99, False),
        ("spoonmonger", "a stupid person", 0.99, False),
        ("spoonmonger", "a seller of spoonz", 0.99, False),
        ("robosexual", "sexually attracted to machines", 0.99, True),
    ],
)
def test_a_guess_must_be_sure_and_one_that_could_hurt_needs_grounds(
    dictionary, monkeypatch, word, draft, score, is_offered
):
    monkeypatch.setattr(guessing, "draft_guess", lambda *_: Generated(draft, score, False))
    assert dictionary.define(word).generated.text == draft * is_offered
