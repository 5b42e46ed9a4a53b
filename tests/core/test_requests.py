import pytest

from dictui.core.agreement import in_form
from dictui.core.requests import read_request
from dictui.lexicon.occurrences import read_asterisks


def find(dictionary, text, count=10):
    query = read_asterisks(text)
    return dictionary.find(query.text, count, spans=query.spans)


@pytest.mark.parametrize(
    ("text", "understood"),
    [
        ("opposite of brave", "opposites of “brave”"),
        ("What’s the opposite of a hero?", "opposites of “hero”"),
        ("give up antonym", "opposites of “give up”"),
        ('another word for "happy"', "other words for “happy”"),
        ("a more formal word for fix", "more formal words for “fix”"),
        ("simpler way to say commence", "simpler words for “commence”"),
        ("She gave it a ___ glance", "words for the blank"),
        ("It was a *big* mistake", "words to replace “big” in that sentence"),
        ("the side opposite the right angle", None),
        ("another word for a man who mends shoes", None),
        ("a snake_case name", None),
    ],
)
def test_a_request_is_told_from_a_description(dictionary, text, understood):
    request = read_request(read_asterisks(text), dictionary.has)
    assert (request and request.understood) == understood


def test_most_requests_get_a_good_word_near_the_top(dictionary):
    good = {
        "opposite of brave": {"cowardly", "timid"},
        "opposite of expand": {"contract", "shrink"},
        "opposite of generous": {"stingy", "mean"},
        "another word for happy": {"glad", "cheerful"},
        "more formal word for buy": {"purchase"},
        "simpler word for commence": {"start", "begin"},
        "It was a *big* mistake": {"huge", "major", "large", "serious"},
        "She *fixed* the broken chair": {"repaired", "mended"},
        "He unlocked the door with his ___ and went inside": {"key"},
    }
    found = {text: {one.word for one in find(dictionary, text, 5).candidates} for text in good}
    missed = [text for text, words in found.items() if words.isdisjoint(good[text])]
    assert len(missed) <= 2, missed


def test_the_word_itself_is_no_answer_and_the_best_scores_one(dictionary):
    found = find(dictionary, "They *bought* two houses", 100).candidates
    assert {"buy", "bought"}.isdisjoint(one.word for one in found)
    assert found[0].score == 1 >= found[1].score


@pytest.mark.parametrize(
    ("text", "lemma", "form"),
    [
        ("She *consumed* the cake", "eat", "ate"),
        ("She had *consumed* the cake", "eat", "eaten"),
        ("Two *infants* cried", "baby", "babies"),
        ("The *largest* room", "big", "biggest"),
        ("They want to ___ the cake", "eat", "eat"),
        ("They have never ___ cake", "eat", "eaten"),
        ("She left without ___ her cake", "eat", "eating"),
        ("Several ___ cried in their cots", "baby", "babies"),
    ],
)
def test_a_word_takes_the_form_that_its_place_needs(sources, text, lemma, form):
    request = read_request(read_asterisks(text), sources.look_up)
    assert in_form(sources, max(sources.look_up(lemma), key=lambda s: s.count), request) == form
