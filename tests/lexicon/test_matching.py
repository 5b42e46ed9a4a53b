import pytest
from hypothesis import given
from hypothesis import strategies as st

from dictui.lexicon.lookup import look_up
from dictui.lexicon.matching import Matcher
from dictui.lexicon.occurrences import read_asterisks
from dictui.lexicon.patterns import pattern_of
from dictui.lexicon.tokens import tokens_of


@pytest.fixture(scope="module")
def matcher(lexicon):
    return Matcher(lexicon)


@pytest.fixture(scope="module")
def locate(lexicon, matcher):
    def locate(word, sentence):
        marked, lemmas = read_asterisks(sentence), [s.lemma for s in look_up(lexicon, word)]
        return matcher.locate(word, lemmas, marked.text, marked.spans)

    return locate


def bracketed(occurrence):
    return "".join(f"[{p}]" if place % 2 else p for place, p in enumerate(occurrence.parts))


@pytest.mark.parametrize(
    ("word", "sentence", "expected"),
    [
        ("go", "She went home", "She [went] home"),
        ("banks", "The Bank's doors", "The [Bank]'s doors"),
        ("bank", "He banked at the bank", "He banked at the [bank]"),
        ("bank", "A bank by the *bank*", "A bank by the [bank]"),
        ("bank", "A **banked** turn by the bank", "A [banked] turn by the bank"),
        ("bank", "A *very* steep *bank*", "A very steep [bank]"),
        ("bank", "A *very* steep bank", "A very steep [bank]"),
        ("percent", "Up 5 *%* today", "Up 5 [%] today"),
        ("bank", "2 * 3 * 4 in the bank", "2 * 3 * 4 in the [bank]"),
        ("take off", "The plane took off", "The plane [took off]"),
        ("give up", "She gave it up", "She [gave] it [up]"),
        ("ice cream", "An ice-cream van", "An [ice-cream] van"),
        ("icecream", "An ice cream van", "An [ice cream] van"),
        ("cafe", "In the Café.", "In the [Café]."),
        ("zorp", "They zorped it", "They [zorped] it"),
        ("blep", "The cat blepped", "The cat [blepped]"),
        (
            "notable",
            "He was not able to name a notable poet",
            "He was not able to name a [notable] poet",
        ),
        ("sand", "Wet sand—a grey strip", "Wet [sand]—a grey strip"),
        ("hors d'oeuvre", "An hors d’œuvre came", "An [hors d’œuvre] came"),
        ("C", "From C++ back to C", "From C++ back to [C]"),
        ("C++", "From C to C++, then", "From C to [C++], then"),
        ("eau", "Boire de l'eau", "Boire de [l'eau]"),
        ("U.S.", "In the U.S. today", "In the [U.S]. today"),
        ("lose one's head", "Jo's dad lost his head", "Jo's dad [lost] his [head]"),
    ],
)
def test_the_word_is_found_in_the_form_it_has(locate, word, sentence, expected):
    assert bracketed(locate(word, sentence)) == expected


@pytest.mark.parametrize(
    ("word", "sentence"),
    [
        ("bank", "An embankment"),
        ("along", "A long day"),
        ("corn", "A corner"),
        ("carpet", "Wash the car. Pet the dog"),
        ("give up", "What a thing to give, up here"),
        ("ice cream", "Mind the ice; cream is next"),
    ],
)
def test_other_words_are_not_taken_for_it(locate, word, sentence):
    assert locate(word, sentence) is None


@pytest.mark.parametrize(
    ("sentence", "phrase", "expected"),
    [
        ("He kicked the *bucket* at last", "kick the bucket", "He [kicked the bucket] at last"),
        ("She *made* up her own mind", "make up one's mind", "She [made up] her own [mind]"),
        ("They *put* the big meeting off", "put off", "They [put] the big meeting [off]"),
        (
            "We gave the guards the *slip*",
            "give someone the slip",
            "We [gave] the guards [the slip]",
        ),
        ("Two *mothers*-in-law came", "mother in law", "Two [mothers-in-law] came"),
    ],
)
def test_the_phrases_around_a_word_are_found(matcher, lexicons, sentence, phrase, expected):
    found = matcher.phrases_around(read_asterisks(sentence), lexicons)
    assert {one.phrase: bracketed(one.occurrence) for one in found}[phrase] == expected


@pytest.mark.parametrize(
    "sentence", ["He kicked. The *bucket* fell", "He kicked the bucket *away*"]
)
def test_a_phrase_holds_its_word_and_crosses_no_punctuation(matcher, lexicons, sentence):
    found = matcher.phrases_around(read_asterisks(sentence), lexicons)
    assert "kick the bucket" not in {one.phrase for one in found}


@given(
    st.text(st.characters(exclude_characters="*")), st.text(st.characters(exclude_characters="*"))
)
def test_asterisks_win_whatever_is_around_them(locate, before, after):
    assert locate("bank", f"{before} *banks* {after}").parts == (f"{before} ", "banks", f" {after}")


WORDS = st.lists(st.sampled_from(["the", "a", "put", "off", "someone", "one's", "his", ",", "up"]))


@given(WORDS, WORDS)
def test_a_match_takes_tokens_of_the_text_in_order(matcher, phrase, text):
    tokens = tokens_of(" ".join(text))
    for start in range(len(tokens)):
        for match in pattern_of(" ".join(phrase)).matches(tokens, start, matcher.lemmas):
            assert list(match.places) == sorted(set(match.places))
            assert all(start <= place < len(tokens) for place in match.places)


def test_a_sample_of_all_phrases_matches_itself(matcher, lexicons):
    for lexicon in lexicons:
        for phrase in [word for word in lexicon.words() if " " in word][::97]:
            assert matcher.locate(phrase, (), f"So, {phrase}!"), phrase
