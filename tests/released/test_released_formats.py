"""Files that the first releases made, with `dictui train smoke`, `dictui add` and the app."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from dictui import Dictionary
from dictui.model.folder import ENCODER, MANIFEST, checksum
from dictui.model.parts import open_model
from dictui.notebook.store import Notebook

HERE = Path(__file__).parent


@pytest.fixture
def stored(home):
    return shutil.copytree(HERE / "home", home)


@pytest.fixture
def model(tmp_path):
    return shutil.copytree(HERE / "model-3", tmp_path / "model")


def words(findings):
    return [candidate.word for candidate in findings.candidates]


def test_a_model_of_format_3_answers_as_it_did(model):
    expected = json.loads((HERE / "answers.json").read_text())
    dictionary = Dictionary(model)
    assert len(set(words(dictionary.find("baby cat", 20))) & set(expected["baby cat"])) >= 7
    senses = dictionary.define("ladle", "a ladle of soup", source="wordnet").senses
    assert [sense.id for sense in senses] == expected["ladle"]


def test_it_defines_our_own_entries_and_can_index_them(dictui, model):
    assert Dictionary(model).define("selfie", "She took a selfie").senses[0].source == "dictui"
    assert "dictui reindex" in dictui("find", "cat", "--model", model).stderr
    assert "indexed dictui" in dictui("reindex", "--model", model).stderr
    assert words(Dictionary(model).find("cat", source="dictui"))


@pytest.mark.parametrize("format", [1, 2])
def test_the_formats_before_it_open_too(model, format):
    """They differ from format 3 in the encoder's batch axis, and format 1 has no checksums."""
    onnx = pytest.importorskip("onnx")
    before, encoder = Dictionary(HERE / "model-3"), onnx.load(model / ENCODER)
    for given in encoder.graph.input:
        given.type.tensor_type.shape.dim[0].dim_value = 1
    for output in encoder.graph.output:
        encoder.graph.node.append(
            onnx.helper.make_node("Squeeze", [output.name], [output.name * 2])
        )
        output.name *= 2
        del output.type.tensor_type.shape.dim[0]
    onnx.save(encoder, model / ENCODER)
    manifest = json.loads((model / MANIFEST).read_text()) | {"format": format}
    manifest["sizes"][ENCODER] = (model / ENCODER).stat().st_size
    manifest["checksums"][ENCODER] = checksum(model / ENCODER)
    if format == 1:
        del manifest["checksums"]
    (model / MANIFEST).write_text(json.dumps(manifest))
    older = Dictionary(model)
    assert older.find("baby cat") == before.find("baby cat")
    assert older.define("bank", "a river bank") == before.define("bank", "a river bank")
    reader, passages = open_model(model).encoder, [("baby cat",), ("baby dog",)]
    assert np.array_equal(reader.embed_all(passages), list(map(reader.embed, passages)))


def test_a_glossary_keeps_its_index_for_that_model(stored, model):
    dictionary = Dictionary(model)
    (stored_index,) = stored.glob("dictionaries/team.*.faiss")
    assert "glorp" in words(dictionary.find("commits", source="team"))
    stored_index.write_bytes(b"damaged")
    reopened = Dictionary(model)
    reopened.find("commits")
    assert list(reopened.faults) == ["team"]


def test_a_glossary_opens_whole_with_the_shipped_model(stored):
    before = (stored / "dictionaries" / "team.sqlite").read_bytes()
    dictionary = Dictionary()
    assert dictionary.define("glorped", "I glorped them").senses[0].id == "team:glorp:verb:1"
    assert dictionary.define("bœuf royal").senses[0].definition == "A stew of beef and plums"
    assert "glorp" in words(dictionary.find("combine commits together", 3))
    assert words(dictionary.find(pattern="zib*d")) == ["zibbed"]
    assert words(dictionary.find(pattern="zibh*", offensive=True)) == ["zibhead"]
    assert (stored / "dictionaries" / "team.sqlite").read_bytes() == before


def test_examples_relations_sounds_and_forms_are_kept(home):
    (home / "dictionaries").mkdir(parents=True)
    shutil.copy(HERE / "lexicon-2.sqlite", home / "dictionaries" / "kept.sqlite")
    (sense,) = Dictionary().define("zorbim").senses
    assert (sense.lemma, sense.labels, sense.examples) == ("zorb", ("informal",), ("a zorb ride",))
    assert (sense.broader, sense.pronunciations) == (("ball",), ("zɔɹb",))


def test_a_glossary_that_had_our_sources_name_is_kept_beside_it(dictui, stored):
    (stored / "dictionaries" / "team.sqlite").rename(stored / "dictionaries" / "dictui.sqlite")
    assert Dictionary().sources == ["wordnet", "dictui", "dictui-added", "wiki"]
    assert Dictionary().define("glorp").senses[0].source == "dictui-added"
    assert dictui("remove", "dictui-added").returncode == 0


def test_a_notebook_opens_whole(stored):
    (word,) = Notebook().saved()
    assert (word.word, word.sentence) == ("bank", "We sat on the bank")
    assert Dictionary().define(word.word, sense=word.sense).senses[0].id == word.sense
    assert [tuple(past) for past in Notebook().history()] == [("ladle", "a soup ladle")]
