import pytest
from dictui.trainer.data.corpus import build_corpus
from dictui.trainer.data.corpus_cache import cached_corpus
from dictui.trainer.data.entries import read_english
from dictui.trainer.data.files import DataFiles
from dictui.trainer.data.semcor import read_semcor
from dictui.trainer.data.splits import Split, split_of_word
from dictui.trainer.data.wording import concise
from dictui.trainer.recipes import load_recipe
from hypothesis import given
from hypothesis import strategies as st

from dictui.errors import InputError
from dictui.lexicon.morphology import words_of


def test_semcor_gives_sentences_and_keys_and_skips_names(semcor):
    (use,) = read_semcor(semcor)
    assert use.context == ("Ann Lee didn't ", "take off", " .")
    assert use.keys == ("take_off%2:38:01::", "take_off%2:38:00::")


def test_wiktextract_gives_definitions_and_skips_pointers(wiktionary):
    first, second, *_ = read_english(wiktionary)
    assert (first.word, first.gloss) == ("ladle", "A deep spoon for soup.")
    assert (second.word, second.examples) == ("zorp0", ("They zorp0 daily",))


def test_a_glossary_is_training_data_too(tmp_path):
    (tmp_path / "terms.csv").write_text("term;meaning\nzorp;to hum like a fridge\n")
    (only,) = read_english(tmp_path / "terms.csv")
    assert (only.word, only.gloss, only.examples) == ("zorp", "to hum like a fridge", ())


def test_words_set_aside_are_never_trained_on(lexicons, wiktionary, monkeypatch):
    monkeypatch.setattr("dictui.trainer.data.corpus._Builder.add_synset", lambda *_: None)
    monkeypatch.setattr("dictui.trainer.data.corpus._Builder.add_wording", lambda *_: None)
    corpus = build_corpus(lexicons, DataFiles.of([wiktionary]), every=5)
    examples = [*corpus.descriptions, *corpus.uses, *corpus.rewordings, *corpus.guesses]
    texts = (" ".join(example.passage) for example in examples if not example.held_out)
    trained = {word for text in texts if "zorp" in text for word in words_of(text)}
    splits = {f"zorp{n}": split_of_word(f"zorp{n}") for n in range(4, 200, 5)}
    assert set(splits.values()) == set(Split)
    assert {splits[word] for word in trained & splits.keys()} == {Split.TRAIN}


def test_the_split_of_a_word_never_changes():
    assert [n for n in range(100) if split_of_word(f"zorp{n}") is Split.TEST] == [18, 25, 90, 99]


@pytest.mark.parametrize(
    ("gloss", "expected"),
    [
        ("(botany) having very many petals; showy", "having very many petals"),
        ("not tame; wild; savage", "not tame; wild"),
        ("sloping land (especially beside water)", "sloping land, especially beside water"),
        ("French writer of novels (1802-1885)", "French writer of novels"),
        ("To make (someone) agree.", "To make someone agree"),
        ("Having a glaze (a coating).", "Having a glaze"),
        ("keep in a bank; put money away safely", "put money away safely"),
        ("do business with a bank", None),
    ],
)
def test_a_target_is_one_plain_clause_without_the_headword(gloss, expected):
    assert concise(gloss, {"bank"}) == expected


@given(st.lists(st.sampled_from(["bank", "a ", "To ", "(", ")", ";", " ", "or ", "1", "."])))
def test_no_target_has_the_headword(parts):
    assert "bank" not in words_of(concise("".join(parts), {"bank"}) or "")


def test_a_recipe_inherits_adapts_to_the_cpu_and_takes_overrides():
    gpu, cpu = load_recipe("default", True), load_recipe("default", False, ["shape.slots=3"])
    assert cpu.batch.uses < gpu.batch.uses
    assert (cpu.shape.slots, cpu.shape.width) == (3, gpu.shape.width)
    assert load_recipe("smoke", False).losses == gpu.losses


@pytest.mark.parametrize(
    "override",
    ["stepz=1", "steps=many", "steps=0", "shape.depth=2", "losses.typo=1", "shape.heads=5"],
)
def test_a_bad_setting_is_refused(override):
    with pytest.raises(InputError, match="setting"):
        load_recipe("smoke", False, [override])


def test_a_corpus_is_read_back_whole_until_its_data_changes(lexicons, tmp_path, monkeypatch):
    (tmp_path / "terms.csv").write_text("term;meaning\nzorp;to hum like a fridge\n")
    arguments = (lexicons, DataFiles.of([tmp_path / "terms.csv"]), 500, tmp_path)
    built = cached_corpus(*arguments)
    monkeypatch.setattr("dictui.trainer.data.corpus_cache.build_corpus", None)
    assert cached_corpus(*arguments) == built
    (tmp_path / "terms.csv").write_text("term;meaning\nzorp;to buzz\n")
    with pytest.raises(TypeError):
        cached_corpus(*arguments)
