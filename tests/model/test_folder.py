import json
import shutil

import pytest

from dictui.core.dictionary import Dictionary
from dictui.errors import DataError
from dictui.model.folder import MANIFEST, open_folder

FILES = list(open_folder(None).manifest.sizes)


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(open_folder(None).path, tmp_path / "model")


def test_the_shipped_model_is_within_its_budget():
    path = open_folder(None).path
    assert sum(file.stat().st_size for file in path.iterdir() if file.is_file()) <= 75_000_000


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
    "change",
    [
        {"word_ranker": []},
        {"word_ranker": {"features": ["cosine"], "hidden": [[1]]}},
        {"sense_ranker": {"features": ["of a later release"], "hidden": [[]], "direct": [1]}},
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


def test_a_newer_model_is_refused(copy):
    (copy / MANIFEST).write_text(json.dumps({"format": 99}))
    with pytest.raises(DataError, match="newer dictui"):
        Dictionary(copy)


def test_an_index_of_other_text_is_not_used(copy):
    manifest = json.loads((copy / MANIFEST).read_text())
    manifest["indexes"] = {f if s == "wordnet" else "0": s for f, s in manifest["indexes"].items()}
    (copy / MANIFEST).write_text(json.dumps(manifest))
    dictionary = Dictionary(copy)
    assert dictionary.unindexed() == ["dictui"]
    assert dictionary.define("selfie", "She took a selfie").senses[0].score > 0.5
