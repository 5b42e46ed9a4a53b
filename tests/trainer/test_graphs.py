"""The exported graphs against torch.

The model is seeded and untrained, with weights so large that each output hangs on all of its input.
That puts a fault far above int8's rounding, which differs from one CPU to another.
"""

from dataclasses import replace
from shutil import copyfile

import numpy as np
import pytest
import torch
from dictui.trainer.export.graphs import export_graphs
from dictui.trainer.model.unified import Unified
from dictui.trainer.recipes import load_recipe

from dictui.model.decoder import Search
from dictui.model.folder import TOKENIZER, ModelFolder, open_folder
from dictui.model.parts import Model
from dictui.model.passages import split_into_pieces

SHAPE = replace(load_recipe("smoke", on_gpu=False).shape, decoder_layers=2)


@pytest.fixture(scope="module")
def model():
    torch.manual_seed(0)
    model = Unified(SHAPE, open_folder(None).manifest.vocabulary).eval().requires_grad_(False)
    for weights in model.parameters():
        if weights.ndim == 2:
            weights.normal_(std=0.2)
    return model


@pytest.fixture(scope="module")
def exported(model, tmp_path_factory):
    shipped, path = open_folder(None), tmp_path_factory.mktemp("graphs")
    copyfile(shipped.path / TOKENIZER, path / TOKENIZER)
    export_graphs(model, path)
    return Model(ModelFolder(path, replace(shipped.manifest, width=SHAPE.width)))


@pytest.fixture(scope="module")
def slots(model, exported):
    def slots(passage):
        (pieces,) = split_into_pieces(exported.encoder.tokenizer, [passage])
        embedded = model.embeddings(torch.tensor([pieces.ids]))
        return model.encode(embedded, torch.tensor([pieces.marks]), None)[1]

    return slots


def relative_error(values, expected):
    return np.linalg.norm(values - expected.numpy()) / np.linalg.norm(expected)


@pytest.mark.parametrize("passage", [("a small striped cat",), ("on the ", "bank", " of a river")])
def test_the_encoder_agrees_with_torch(model, exported, slots, passage):
    encoding, (expected,) = exported.encoder.read(passage), slots(passage)
    assert relative_error(encoding.embedding, expected[0] / expected[0].norm()) < 0.15
    assert relative_error(encoding.prefix, model.t_out.opening(expected)) < 0.15


def test_the_cached_beam_search_agrees_with_torch(model, exported, slots, monkeypatch):
    passage = ("a small striped cat",)
    # The search reports text, and an untrained model's pieces may not be those of its text.
    monkeypatch.setattr(exported.decoder, "_text", lambda pieces: " ".join(map(str, pieces)))
    monkeypatch.setattr("dictui.model.decoder.MAX_DEFINITION_PIECES", 16)
    search = Search(beams=8, allow_repeats=False, margin=50.0)
    drafts = exported.decoder.write(exported.encoder.read(passage), (), search)
    pieces = torch.tensor([list(map(int, draft.text.split())) for draft in drafts])
    assert pieces.shape == (8, 16)
    repeated = slots(passage).expand(8, -1, -1)
    logits = model.piece_logits(repeated, pieces, pieces >= 0, model.embeddings.weight)
    expected = logits.log_softmax(dim=1).gather(1, pieces.view(-1, 1)).view(8, 16)
    found = np.array([draft.log_probabilities for draft in drafts])
    assert np.abs(found - expected.numpy()).mean() < 0.12  # a muddled cache gives over 0.3
