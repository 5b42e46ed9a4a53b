import numpy as np
import pytest
import torch
from dictui.trainer.export.word_vectors import fit_word_vectors
from dictui.trainer.fitting.network import Choice, fit_ranker
from torch.nn import functional as F

from dictui.model.ranker import Ranker


def test_a_fitted_ranker_gives_back_the_chances_that_made_its_cases():
    chance = np.random.default_rng(0)

    def case():
        features = {"signal": 50 + 10 * chance.normal(size=3), "noise": chance.normal(size=3)}
        odds = np.append(np.exp((features["signal"] - 50) / 5), 1)
        return features, odds / odds.sum()

    cases = [case() for _ in range(3000)]
    choices = [Choice.of(one, np.arange(3) == chance.choice(4, p=odds)) for one, odds in cases]
    ranker = Ranker(fit_ranker([(1.0, choices)], epochs=6), AssertionError)
    unseen = [case() for _ in range(200)]
    errors = [ranker.probabilities(one | {"later": 1}, 3) - odds[:3] for one, odds in unseen]
    assert np.abs(errors).mean() < 0.03


def test_a_groups_share_counts_and_its_size_does_not():
    yes, no = (Choice.of({"x": 1.0}, [is_right]) for is_right in (True, False))
    weights = fit_ranker([(0.8, [yes] * 300), (0.2, [no] * 900)], epochs=20)
    (chance,) = Ranker(weights, AssertionError).probabilities({"x": 1.0}, 1)
    assert chance == pytest.approx(0.8, abs=0.07)


def test_fitted_word_vectors_draw_their_descriptions():
    torch.manual_seed(0)
    words, meanings = F.normalize(torch.randn(2, 200, 32), dim=-1)
    meant = torch.arange(200).repeat(40)
    described = F.normalize(meanings[meant] + 0.05 * torch.randn(len(meant), 32))
    fitted = fit_word_vectors(words, described, meant)
    before, after = (((meanings @ w.T).argmax(dim=1) == meant[:200]).sum() for w in (words, fitted))
    assert before < 10 and after > 150
