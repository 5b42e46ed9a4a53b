import pytest
from dictui.core.shelf import Shelf
from hypothesis import given
from hypothesis import strategies as st

from dictui.core.generation import invents, is_excerpt, lands_on_first
from dictui.core.queries import MAX_SENTENCE
from dictui.core.stepping import step
from dictui.errors import InputError
from dictui.lexicon.entries import Pos
from dictui.lexicon.morphology import words_of
from dictui.model.folder import open_folder
from dictui.model.parts import Model

RIVER, LENDER = "bank%1:17:01::", "bank%1:14:00::"


def first(definition):
    return definition.senses[0].sense


@pytest.mark.parametrize(
    ("sentence", "key", "telling_word"),
    [
        ("We had a picnic on the bank of the river", RIVER, "land"),
        ("The bank turned down my application for a loan", LENDER, "financial"),
    ],
)
def test_the_sentence_picks_the_sense_and_the_definition(dictionary, sentence, key, telling_word):
    definition = dictionary.define("bank", sentence)
    assert first(definition).key == key
    assert definition.generated.verified
    assert telling_word in definition.generated.text


def test_asterisks_pick_between_two_occurrences(dictionary):
    sentence = "The {} gave me a loan, so I built a hut on the {} of the river"
    assert first(dictionary.define("bank", sentence.format("*bank*", "bank"))).key == LENDER
    assert first(dictionary.define("bank", sentence.format("bank", "*bank*"))).key == RIVER


def test_a_word_at_the_end_of_a_page_is_still_read(dictionary):
    page = "Nothing much happened. " * 1000 + "The bank approved my loan and my mortgage"
    assert first(dictionary.define("bank", page)).key == LENDER


def test_a_sentence_without_the_word_serves_as_a_hint(dictionary):
    definition = dictionary.define("bank", "money, loans and savings")
    assert definition.occurrence is None
    assert first(definition).key == LENDER


@pytest.mark.parametrize(
    ("sentence", "lemma"), [("I saw her yesterday", "see"), ("He cut the plank with a saw", "saw")]
)
def test_the_sentence_picks_between_lemmas(dictionary, sentence, lemma):
    assert first(dictionary.define("saw", sentence)).lemma == lemma


@pytest.mark.parametrize(
    ("word", "lemma"),
    [("Polish", "Polish"), ("polish", "polish"), ("banks", "bank"), ("Dog", "dog")],
)
def test_without_a_sentence_the_exact_spelling_leads(dictionary, word, lemma):
    assert first(dictionary.define(word, generate=False)).lemma == lemma


def test_a_part_of_speech_limits_the_senses(dictionary):
    senses = dictionary.define("bank", pos=Pos.VERB).senses
    assert {scored.sense.synset.pos for scored in senses} == {Pos.VERB}


def test_a_known_word_in_the_wrong_part_of_speech_gets_no_guess(dictionary):
    definition = dictionary.define("umbrella", pos=Pos.ADVERB)
    assert (definition.senses, definition.shown, definition.has_other_pos) == ((), None, True)


def test_a_chosen_sense_leads_and_grounds_the_definition(dictionary):
    definition = dictionary.define("bank", sense=LENDER)
    assert first(definition).key == LENDER
    assert "financial" in definition.generated.text


def test_an_unknown_word_gets_a_guess_from_its_parts(dictionary):
    definition = dictionary.define("unwashable", "The silk is unwashable, sadly")
    assert not definition.senses
    assert not definition.shown.verified
    assert "not" in words_of(definition.shown.text)
    assert definition.nearest


def test_a_function_word_is_neither_corrected_nor_guessed_at(dictionary):
    definition = dictionary.define("because")
    assert definition.is_function_word
    assert (definition.suggestions, definition.shown) == ((), None)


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
def test_names_numbers_and_non_words_must_come_from_the_sense(
    dictionary, lexicon, text, is_invented
):
    assert invents(lexicon, text, first(dictionary.define("bank")).synset) is is_invented


@pytest.mark.parametrize(
    ("text", "lands"),
    [
        ("sloping land beside a body of water", True),
        ("an institution that lends money", False),
        ("a small striped cat", False),
    ],
)
def test_a_definition_must_land_on_its_own_sense(dictionary, lexicon, text, lands):
    model = Model(open_folder(None))
    senses = [scored.sense for scored in dictionary.define("bank", sense=RIVER).senses]
    assert lands_on_first(Shelf(model), text, senses) is lands


@pytest.mark.parametrize(
    ("word", "sentence"),
    [("", None), ("?!", None), ("a" * 201, None), ("a", "a" * (MAX_SENTENCE + 1))],
)
def test_empty_and_oversized_queries_are_refused(dictionary, word, sentence):
    with pytest.raises(InputError):
        dictionary.define(word, sentence)


@given(st.text(max_size=12) | st.sampled_from(["run", "set", "took off"]), st.text(max_size=40))
def test_any_text_gets_ranked_scores_or_a_clear_refusal(dictionary, word, sentence):
    try:
        definition = dictionary.define(word, sentence)
    except InputError as error:
        assert ";" in str(error)  # the cause, then the remedy
        return
    scores = [scored.score for scored in definition.senses]
    assert scores == sorted(scores, reverse=True)
    assert all(0 <= score <= 1 for score in [*scores, definition.generated.score])


def test_an_excerpt_may_drop_words_but_not_change_or_move_them():
    gloss = "By or for the cause that; on this account."
    texts = ["by or for the cause that", "in or for the cause that", "for or by the cause"]
    assert [is_excerpt(text, gloss) for text in texts] == [True, False, False]


def test_stepping_visits_each_content_word_and_wraps_around():
    word, sentence, visited = "", "The well-fed cat saw a cat", []
    for _ in range(5):
        word, sentence = step(word, sentence, 1)
        visited.append(sentence)
    assert visited == [
        "The *well-fed* cat saw a cat",
        "The well-fed *cat* saw a cat",
        "The well-fed cat *saw* a cat",
        "The well-fed cat saw a *cat*",
        "The *well-fed* cat saw a cat",
    ]
    assert step(word, sentence, -1) == ("cat", "The well-fed cat saw a *cat*")
