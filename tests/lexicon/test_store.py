import zlib

import pytest

from dictui.errors import DataError
from dictui.lexicon.columns import SenseColumns
from dictui.lexicon.store import Lexicon


def sense(lexicon, word, key):
    return next(sense for sense in lexicon.senses([word]) if sense.key == key)


def related(lexicon, sense):
    rows = lexicon.relations([sense.synset.id])
    return {(kind, word) for _, kind, lemma, word in rows if lemma in ("", sense.lemma)}


def test_wordnets_rows_and_word_order_are_those_of_every_exported_model(lexicon):
    order = zlib.crc32("\n".join(lexicon.words()).encode())
    assert (lexicon.fingerprint, order) == ("eab642627fef25d6", 4064974900)


def test_a_concept_leads_to_its_synset(lexicon):
    assert lexicon.gloss_of_concept(1).startswith("(usually followed by 'to') having the necessary")
    assert lexicon.gloss_of_concept(35_549).startswith("a tangible and visible entity")


def test_holds_all_of_wordnet(lexicon):
    assert len(lexicon.synsets()) == 117_659
    assert len(SenseColumns.of(lexicon).synset) == 206_941


def test_a_sense_has_its_gloss_examples_count_and_relations(lexicon):
    bank = sense(lexicon, "bank", "bank%1:17:01::")
    assert bank.synset.gloss == "sloping land (especially the slope beside a body of water)"
    assert bank.synset.examples[0] == "they pulled the canoe up on the bank"
    assert (bank.number, bank.count) == (1, 25)
    assert {("broader", "slope"), ("narrower", "riverbank")} <= related(lexicon, bank)


def test_an_antonym_belongs_to_one_lemma_and_not_to_its_synonyms(lexicon):
    large, big = sense(lexicon, "large", "large%3:00:00::"), sense(lexicon, "big", "big%3:00:01::")
    assert large.synset == big.synset
    assert related(lexicon, large) - related(lexicon, big) >= {("antonym", "small")}
    assert related(lexicon, big) - related(lexicon, large) >= {("antonym", "little")}


def test_columns_line_up_with_senses(lexicon):
    columns, rows = SenseColumns.of(lexicon), [0, 1234, 100_000, 206_940]
    senses = lexicon.senses_at(rows)
    assert [s.synset.id for s in senses] == columns.synset[rows].tolist()
    assert [s.count for s in senses] == columns.count[rows].tolist()


@pytest.mark.parametrize(
    ("word", "ipa"),
    [("bank", "bæŋk"), ("umbrella", "əmˈbɹɛlə"), ("big cat", "bɪɡ kæt"), ("singer", "ˈsɪŋɚ")],
)
def test_pronunciation(lexicon, word, ipa):
    assert lexicon.pronunciations(word)[0].ipa == ipa


def test_frequency_orders_words(lexicon):
    assert lexicon.zipf("the") > lexicon.zipf("dog") > lexicon.zipf("ladle") > lexicon.zipf("zzqx")


@pytest.mark.parametrize("content", [None, b"", b"not a database, just some words" * 100])
def test_a_missing_or_damaged_lexicon_names_the_remedy(tmp_path, content):
    if content is not None:
        (tmp_path / "lexicon").write_bytes(content)
    with pytest.raises(DataError, match="dictui remove lexicon"):
        Lexicon(tmp_path / "lexicon")
