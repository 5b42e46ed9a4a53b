import json
import shutil

import numpy as np
import pytest

from dictui.core.dictionary import Dictionary
from dictui.errors import DataError
from dictui.model.folder import ENCODER, FILES, MANIFEST, checksum, open_folder
from dictui.model.parts import open_model


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(open_folder(None).path, tmp_path / "model")


def test_the_shipped_model_is_within_its_budget():
    path = open_folder(None).path
    assert sum(file.stat().st_size for file in path.iterdir() if file.is_file()) <= 50_000_000


@pytest.mark.parametrize("name", [*FILES, MANIFEST])
def test_a_truncated_file_is_refused(copy, name):
    (copy / name).write_bytes((copy / name).read_bytes()[:-100])
    with pytest.raises(DataError, match="cannot load the model"):
        Dictionary(copy)


@pytest.mark.parametrize("name", FILES)
def test_a_file_of_the_right_size_and_wrong_content_is_refused(copy, name):
    data = (copy / name).read_bytes()
    (copy / name).write_bytes(data[: len(data) // 2].ljust(len(data), b"\0"))
    with pytest.raises(DataError, match="cannot load the model"):
        Dictionary(copy).load()


@pytest.mark.parametrize(
    ("change", "message"), [({"format": 99}, "newer dictui"), ({"lexicon": "x"}, "another lexicon")]
)
def test_a_model_for_something_else_is_refused(copy, change, message):
    (copy / MANIFEST).write_text(json.dumps(json.loads((copy / MANIFEST).read_text()) | change))
    with pytest.raises(DataError, match=message):
        Dictionary(copy)


@pytest.mark.parametrize(
    "change",
    [
        {"ranker": []},
        {"ranker": [[[1]]] * 5},
        {"sense_weights": {}},
        {"width": 7},
        {"checksums": 1},
    ],
)
def test_a_manifest_that_does_not_fit_is_refused(copy, change):
    (copy / MANIFEST).write_text(json.dumps(json.loads((copy / MANIFEST).read_text()) | change))
    with pytest.raises(DataError, match="cannot load the model"):
        Dictionary(copy).load()


@pytest.mark.parametrize("name", FILES)
def test_a_missing_file_is_named(copy, name):
    (copy / name).unlink()
    with pytest.raises(DataError, match=name):
        Dictionary(copy)


def without_a_batch_axis(path):
    """Make the encoder as formats 1 and 2 have it: one passage in, and no axis for it out."""
    onnx = pytest.importorskip("onnx")
    encoder = onnx.load(path)
    for given in encoder.graph.input:
        given.type.tensor_type.shape.dim[0].dim_value = 1
    for output in encoder.graph.output:
        encoder.graph.node.append(
            onnx.helper.make_node("Squeeze", [output.name], [output.name * 2])
        )
        output.name *= 2
        del output.type.tensor_type.shape.dim[0]
    onnx.save(encoder, path)


@pytest.mark.parametrize("format", [1, 2])
def test_an_older_format_opens_whole(copy, dictionary, format):
    without_a_batch_axis(copy / ENCODER)
    manifest = json.loads((copy / MANIFEST).read_text()) | {"format": format}
    manifest["sizes"][ENCODER] = (copy / ENCODER).stat().st_size
    manifest["checksums"][ENCODER] = checksum(copy / ENCODER)
    if format == 1:
        del manifest["checksums"]
    (copy / MANIFEST).write_text(json.dumps(manifest))
    older = Dictionary(copy)
    assert older.find("baby cat") == dictionary.find("baby cat")
    assert older.define("bank", "a river bank") == dictionary.define("bank", "a river bank")
    encoder, passages = open_model(copy).encoder, [("baby cat",), ("baby dog",)]
    assert np.array_equal(encoder.embeddings(passages), [encoder.read(p).point for p in passages])
