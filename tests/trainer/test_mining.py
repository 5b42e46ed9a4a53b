from types import SimpleNamespace

import torch
from dictui.trainer.data.tensors import NOTHING, Ragged
from dictui.trainer.training.mining import near_misses
from torch.nn import functional as F


def test_negatives_are_the_nearest_senses_of_other_words():
    torch.manual_seed(0)
    bank = F.normalize(torch.randn(1000, 64))
    data = SimpleNamespace(
        word_synsets=Ragged([[0, 1, 2]], torch.device("cpu")),
        synset_pos=torch.tensor([0, 0, 1] + [0] * 997),
        described_word=torch.tensor([0, 0, 0]),
        described_pos=torch.tensor([0, 0, 0]),
        described_synset=torch.tensor([0, NOTHING, NOTHING]),
    )
    near = F.normalize(bank[1] + 2 * bank[2] + 1.5 * bank[500], dim=0)
    far = F.normalize(-bank[0] - bank[1], dim=0)
    meant, is_trusted, negatives = near_misses(
        data, bank, torch.arange(3), torch.stack([near, near, far]), 5
    )
    assert meant[:2].tolist() == [0, 1]  # the given sense, else the nearest of its part of speech
    assert is_trusted.tolist() == [True, True, False]
    assert negatives[0, 0] == 500 and negatives.min() > 2
