"""Where the model chooses, these are floors over small sets, so that a better model passes."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dictui import Dictionary, InputError
from dictui.core.queries import MAX_SENTENCE
from dictui.core.stepping import step
from dictui.lexicon.occurrences import read_asterisks

RIVER, LENDER = "bank%1:17:01::", "bank%1:14:00::"

# Each sentence, with a word from the right sense's lemma or definition.
USES = {
    "We had a picnic on the *bank* of the river": "land",
    "The *bank* turned down my application for a loan": "financial",
    "He cut the plank with a *saw*": "tool",
    "I *saw* her at the station yesterday": "see",
    "A *bat* flew out of the cave at dusk": "mammal",
    "We moved all our servers to the *cloud*": "internet",
    "Bondholders took a thirty per cent *haircut*": "lenders",
    "Her grandfather kicked the *bucket* at ninety": "kick the bucket",
    "She kicked the *bucket* over and the water ran out": "vessel",
    "She has finally *made* up her own mind": "make up one's mind",
    "They *put* the meeting off until Friday": "put off",
    "Who spilled the *beans* about the party?": "spill the beans",
    "I can't *put* up with that noise any longer": "put up with",
    "He *ghosted* her after the third date": "contact",
}


def define(dictionary, marked, **options):
    word = read_asterisks(marked)
    return dictionary.define(word.written, word.text, spans=word.spans, **options)


def test_the_sentence_picks_the_sense(dictionary):
    firsts = {sentence: define(dictionary, sentence).senses[0] for sentence in USES}
    wrong = [s for s, first in firsts.items() if USES[s] not in f"{first.lemma} {first.definition}"]
    assert len(wrong) <= 3, wrong


def test_a_phrase_says_which_words_it_takes(dictionary):
    definition = dictionary.define("put", "They put the meeting off")
    assert definition.spans == ((5, 8),)
    assert {s.spans for s in definition.senses if s.lemma == "put off"} == {((5, 8), (21, 24))}


def test_scores_leave_a_chance_for_none_of_these_even_with_one_sense(dictionary):
    definition = dictionary.define("kitten", "The kitten chased a ball of wool", "noun")
    assert 0 < definition.none_score < 0.5
    assert sum(s.score for s in definition.senses) + definition.none_score == pytest.approx(1)


def test_a_surname_is_not_explained_as_a_word(dictionary):
    names = [
        "Mr. *Bennet* was fond of his library",
        "Mrs. *Badger* rang the office",
        "Ask Dr. *Pickle*",
    ]
    unexplained = [one for name in names if (one := define(dictionary, name)).is_unexplained]
    assert len(unexplained) >= 2
    assert all(definition.shown is None for definition in unexplained)


def test_spans_pick_between_two_occurrences(dictionary):
    sentence = "The {} gave me a loan, so I built a hut on the {} of the river"
    assert define(dictionary, sentence.format("*bank*", "bank")).senses[0].id == LENDER
    assert define(dictionary, sentence.format("bank", "*bank*")).senses[0].id == RIVER


def test_asterisks_are_only_text_here(dictionary):
    assert dictionary.define("bank", "A bank by the *bank*").spans == ((2, 6),)


@pytest.mark.parametrize("hidden", ["\xad", "\u200b", "\u200d", "\u2060", "\ufeff"])
def test_invisible_characters_change_nothing(dictionary, hidden):
    pasted = f"The  river\n{hidden}bank, not the ba{hidden}nk in town"
    start = pasted.rindex("ba")
    definition = dictionary.define(f"b{hidden}ank", pasted, spans=[(start, start + 5)])
    assert definition == define(dictionary, "The river bank, not the *bank* in town")


def test_a_word_at_the_end_of_a_page_is_still_read(dictionary):
    page = "Nothing much happened. " * 1000 + "The bank approved my loan and my mortgage"
    assert "financial" in dictionary.define("bank", page).senses[0].definition


def test_a_sentence_without_the_word_serves_as_a_hint(dictionary):
    definition = dictionary.define("bank", "the side of a river")
    assert (definition.spans, definition.senses[0].id) == ((), RIVER)


@pytest.mark.parametrize(
    ("written", "lemma"),
    [
        ("Polish", "Polish"),
        ("polish", "polish"),
        ("banks", "bank"),
        ("Dog", "dog"),
        ("me", "me"),
        ("C++", "C++"),
        ("(C++),", "C++"),
        ("hors d'œuvre", "hors d'oeuvre"),
        ("encyclopædias", "encyclopaedia"),
        ("sand—a", "sand"),
        ("the—sand", "sand"),
        ("looked it up", "look up"),
        ("lose your head", "lose one's head"),
        ("to kick the bucket", "kick the bucket"),
    ],
)
def test_a_word_as_it_is_typed_or_pasted_leads_with_its_lemma(dictionary, written, lemma):
    assert dictionary.define(written, generate=False).senses[0].lemma == lemma


@pytest.mark.parametrize(("written", "other"), [("roma", "ROM"), ("C++", "C"), ("was", "WA")])
def test_a_word_is_no_form_of_an_abbreviation_that_it_resembles(dictionary, written, other):
    assert other not in {sense.lemma for sense in dictionary.define(written, generate=False).senses}


@pytest.mark.parametrize(
    ("word", "pos"),
    [
        ("shy", "adjective"),
        ("despite", "preposition"),
        ("the", "determiner"),
        ("albeit", "conjunction"),
    ],
)
def test_without_a_sentence_the_usual_sense_leads(dictionary, word, pos):
    assert dictionary.define(word, generate=False).senses[0].pos == pos


def test_an_entry_has_what_a_good_dictionarys_has(dictionary):
    (happy,) = dictionary.define("happy", count=1, generate=False).senses
    assert "glad" in happy.synonyms and "happiness" in happy.family and "happy" in happy.examples[0]
    assert (happy.inflections, happy.antonyms) == (("happier", "happiest"), ("unhappy",))


@pytest.mark.parametrize(("pos", "start"), [("noun", "ˈɹɛ"), ("verb", "ɹəˈ")])
def test_a_sense_has_its_own_pronunciation(dictionary, pos, start):
    assert dictionary.define("record", pos=pos).senses[0].pronunciations[0].startswith(start)


def test_model_written_examples_of_wordnets_senses_are_named(dictionary):
    (sense,) = dictionary.define("bank", sense=RIVER, count=1, generate=False).senses
    assert set(sense.examples) - set(sense.model_written) == {
        "they pulled the canoe up on the bank",
        "he sat on the bank of the river and watched the currents",
    }
    assert sense.model_written


@pytest.mark.parametrize("pos", ["verb", "v", "VERB"])
def test_a_part_of_speech_limits_the_senses(dictionary, pos):
    assert {sense.pos for sense in dictionary.define("bank", pos=pos).senses} == {"verb"}


def test_a_known_word_that_the_query_rules_out_gets_no_guess(dictionary):
    as_adverb = dictionary.define("kitten", pos="adverb")
    assert (as_adverb.senses, as_adverb.shown, "noun" in as_adverb.other_pos) == ((), None, True)
    elsewhere = dictionary.define("selfie", source="wordnet")
    assert (elsewhere.shown, elsewhere.other_sources, elsewhere.suggestions) == (
        None,
        ("dictui",),
        (),
    )


def test_a_chosen_sense_leads_and_grounds_the_definition(dictionary):
    definition = dictionary.define("bank", sense=LENDER)
    assert definition.senses[0].id == LENDER
    assert "financial" in definition.generated.text


@pytest.mark.parametrize(
    "query",
    [
        {"word": ""},
        {"word": "?!"},
        {"word": "a" * 201},
        {"word": "a", "context": "a" * (MAX_SENTENCE + 1)},
        {"word": "bank", "sense": "bank%9"},
        {"word": "bank", "pos": "thing"},
        {"word": "bank", "context": "a bank", "spans": [(2, 70)]},
        {"word": "bank", "count": 0},
        {"word": "bank", "source": "nowhere"},
    ],
)
def test_what_cannot_be_answered_is_refused(dictionary, query):
    with pytest.raises(InputError, match=";"):
        dictionary.define(**query)


@given(st.text(max_size=12) | st.sampled_from(["run", "set", "took off"]), st.text(max_size=40))
def test_any_text_gets_ranked_scores_or_a_clear_refusal(dictionary, word, sentence):
    try:
        definition = dictionary.define(word, sentence)
    except InputError as error:
        assert ";" in str(error)  # the cause, then the remedy
        return
    scores = [sense.score for sense in definition.senses]
    assert scores == sorted(scores, reverse=True)
    assert all(0 <= score <= 1 for score in [*scores, definition.generated.score])


def test_threads_can_share_a_dictionary_with_sources_of_their_own(dictionary):
    def ask(source):
        return dictionary.define("cloud", "a dark cloud", source=source), dictionary.find(
            "rain", source=source
        )

    sources = ["wordnet", "dictui", None] * 4
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(ask, sources)) == list(map(ask, sources))


def test_a_closed_dictionary_says_so():
    with Dictionary() as dictionary:
        assert dictionary.has("cat")
    with pytest.raises(InputError, match="closed"):
        dictionary.define("cat")


def test_stepping_visits_each_content_word_and_wraps_around():
    word, sentence, visited = "", read_asterisks("The well-fed cat saw a cat"), []
    for _ in range(5):
        sentence = step(word, sentence, 1)
        word = sentence.written
        visited.append("*".join(sentence.parts))
    assert visited == [
        "The *well-fed* cat saw a cat",
        "The well-fed *cat* saw a cat",
        "The well-fed cat *saw* a cat",
        "The well-fed cat saw a *cat*",
        "The *well-fed* cat saw a cat",
    ]
    assert step(word, sentence, -1).spans == ((23, 26),)
