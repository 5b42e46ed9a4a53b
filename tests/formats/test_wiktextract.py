import contextlib
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dictui.errors import InputError
from dictui.formats import wiktextract
from dictui.formats.records import Entry, Form, LeftOut, Sound


def entry(word, *glosses, language="en", pos="noun", **sense):
    senses = [{"glosses": list(glosses), **sense}]
    return {"word": word, "pos": pos, "lang_code": language, "senses": senses}


def read(*entries, languages=()):
    data = "\n".join(map(json.dumps, entries)).encode()
    return list(wiktextract.read(io.BytesIO(data), languages))


def words(records):
    return [record.words[0] for record in records if isinstance(record, Entry)]


def test_a_sense_keeps_its_labels_examples_and_relations():
    more = {"examples": [{"text": "a '''wain''' of hay"}], "synonyms": [{"word": "cart"}]}
    wain = entry("wain", "A [[vehicle|wagon]].{{x}}", tags=["archaic", "countable"], **more)
    wain |= {"hypernyms": [{"word": "vehicle"}], "sounds": [{"audio": "x"}, {"ipa": "/weɪn/"}]}
    related = (("broader", "", "vehicle"),)
    assert read(wain) == [
        Entry(("wain",), "noun", "A wagon.", ("a wain of hay",), ("archaic",), ("cart",), related),
        Sound("wain", "weɪn"),
    ]


@pytest.mark.parametrize(
    "mice",
    [
        entry("mice", "several of them", form_of=[{"word": "mouse"}]),
        entry("mice", "plural of mouse"),
    ],
)
def test_an_inflection_leads_to_its_lemma(mice):
    assert read(mice) == [Form("mice", "noun", "mouse", mice["senses"][0]["glosses"][0])]


def test_a_definition_that_only_sounds_like_an_inflection_stays():
    gift = entry("nosegay", "A small present of flowers that a guest brings to dinner.")
    assert words(read(gift, entry("handsel", "A present of money."))) == ["nosegay", "handsel"]


def test_a_sense_with_subsenses_is_a_sense_too():
    pot = entry("pot", "A vessel.", "One for tea.", tags=["dated", "British"])
    pot["senses"] += [
        {"glosses": ["A vessel.", "One for plants."], "tags": ["dated"]},
        {"glosses": ["A sum, such as:", "a prize."]},
    ]
    assert [(record.gloss, record.labels) for record in read(pot)] == [
        ("A vessel.", ("dated",)),
        ("One for tea.", ("dated", "British")),
        ("One for plants.", ("dated",)),
        ("A sum, such as: a prize.", ()),
    ]


def test_a_derived_word_is_an_entry_and_no_inflection():
    wader = entry("wader", "agent noun of wade; a bird", tags=["agent"], form_of=[{"word": "wade"}])
    assert words(read(wader)) == ["wader"]


def test_a_misspelling_is_counted_unless_it_is_meant():
    slip, joke = read(
        entry("wich", "Misspelling of which."), entry("kewl", "Deliberate misspelling of cool.")
    )
    assert ((slip.what, slip.where), joke.words) == (("misspelling", "wich"), ("kewl",))


def test_an_obsolete_form_does_not_bring_its_lemma_to_a_living_word():
    (record,) = read(entry("bee", "past participle of be", pos="verb", tags=["obsolete"]))
    assert record.is_pointer


@pytest.mark.parametrize(
    ("languages", "expected"), [((), ["cat"]), (["fr"], ["chat"]), (["all"], ["chat", "cat"])]
)
def test_other_languages_are_left_out_unless_asked_for(languages, expected):
    records = read(entry("chat", "cat", language="fr"), entry("cat", "A pet."), languages=languages)
    assert words(records) == expected
    assert sum(isinstance(record, LeftOut) for record in records) == 2 - len(expected)


def test_a_file_of_one_other_language_asks_for_that_language():
    assert words(read(entry("chat", "cat", language="fr"))) == ["chat"]


@pytest.mark.parametrize(
    "bad", [b'{"word": "cut', b"[1]", b'{"senses": []}', b"\xff\xfe{", b"[" * 10**5]
)
def test_a_bad_line_is_named(bad):
    with pytest.raises(InputError, match="line 3 "):
        list(wiktextract.read(io.BytesIO(json.dumps(entry("a", "b")).encode() + b"\n\n" + bad)))


FIELDS = [
    "glosses",
    "tags",
    "form_of",
    "word",
    "text",
    "examples",
    "forms",
    "form",
    "ipa",
    "sounds",
]
VALUE = st.recursive(
    st.sampled_from([None, 1, "", "x"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(FIELDS), inner),
    max_leaves=6,
)


@given(st.sampled_from(FIELDS), VALUE)
def test_any_json_gives_text_or_an_error(field, value):
    odd = entry("a", "b") | {field: value}
    odd["senses"][0][field] = value
    with contextlib.suppress(InputError):
        for record in read(odd):
            texts = [*record.words, *record.labels] if isinstance(record, Entry) else []
            assert all(isinstance(text, str) for text in texts)
