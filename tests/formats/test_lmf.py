import io
import tarfile

import pytest

from dictui.errors import InputError
from dictui.formats import lmf
from dictui.formats.reading import read_dictionary
from dictui.formats.records import Entry, Form, Language, LeftOut

WORDNET = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "WN-LMF-1.1.dtd">
<LexicalResource><Lexicon id="x" language="en-GB">
<LexicalEntry id="1"><Lemma writtenForm="goose" partOfSpeech="n"/><Form writtenForm="geese"/>
  <Sense id="g1" synset="bird"/>
  <Sense id="g2" synset="fool"><SenseRelation relType="antonym" target="s1"/></Sense></LexicalEntry>
<LexicalEntry id="2"><Lemma writtenForm="ninny" partOfSpeech="n"/><Sense id="n1" synset="fool"/>
  </LexicalEntry>
<LexicalEntry id="3"><Lemma writtenForm="sage" partOfSpeech="n"/><Sense id="s1" synset="wise"/>
  </LexicalEntry>
<Synset id="fool" ili="i90"><Definition>one who is &lt;silly&gt;</Definition>
  <Example>you goose</Example><SynsetRelation relType="hypernym" target="wise"/></Synset>
</Lexicon></LexicalResource>"""


def read(text, encoding="utf-8"):
    return list(lmf.read(io.BytesIO(text.encode(encoding))))


def test_a_synset_has_its_words_in_their_own_order_of_senses():
    assert read(WORDNET) == [
        Language("en"),
        Form("geese", "noun", "goose"),
        LeftOut("sense", "whose synset is missing", "bird"),
        Entry(
            ("goose", "ninny"),
            "noun",
            "one who is <silly>",
            ("you goose",),
            relations=(("broader", "", "sage"), ("antonym", "goose", "sage")),
            numbers=(2, 1),
            concept=90,
        ),
        LeftOut("sense", "whose synset is missing", "wise"),
    ]


EXTENSION = """<LexicalResource><LexiconExtension id="y" language="en"><Extends id="x"/>
<ExternalLexicalEntry id="3"><Sense id="s2" synset="herb"/></ExternalLexicalEntry>
<LexicalEntry id="4"><Lemma writtenForm="noob" partOfSpeech="n"/><Sense id="b1" synset="fool"/>
  <Sense id="b2" synset="new"/></LexicalEntry>
<ExternalSynset id="fool"/>
<Synset id="herb"><Definition>a herb</Definition></Synset>
<Synset id="new"><Definition>a beginner</Definition></Synset>
</LexiconExtension></LexicalResource>"""


def meanings(records):
    return {record.gloss: set(record.words) for record in records if isinstance(record, Entry)}


def test_an_extension_adds_to_the_wordnet_that_it_is_shipped_with(tmp_path):
    with tarfile.open(tmp_path / "both.tar.xz", "w:xz") as archive:
        for name, text in {"a.xml": EXTENSION, "b.xml": WORDNET, "other.xml": "<a/>"}.items():
            (tmp_path / name).write_text(text)
            archive.add(tmp_path / name, f"both/{name}/{name}")
    assert meanings(read_dictionary(tmp_path / "both.tar.xz")) == {
        "one who is <silly>": {"goose", "ninny", "noob"},
        "a herb": {"sage"},
        "a beginner": {"noob"},
    }


def test_an_extension_alone_counts_what_needs_its_wordnet():
    records = read(EXTENSION)
    assert meanings(records) == {"a beginner": {"noob"}}
    assert sum("holds both" in r.why for r in records if isinstance(r, LeftOut)) == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (WORDNET[:-40], "broken.*line 12"),
        ("<html></html>", "not a wordnet"),
        (WORDNET.replace(' synset="bird"', ""), "lacks its 'synset'"),
        (WORDNET.replace("UTF-8", "nonsense"), "broken"),
    ],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(InputError, match=message):
        read(text)
