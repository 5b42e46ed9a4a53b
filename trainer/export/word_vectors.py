"""Fit the common words' vectors to the descriptions that should find them.

The encoder places a word from its spelling alone. A vector of its own can also take in all that
people say about the word, for the price of one forward pass over those descriptions.
"""

import torch
from torch import Tensor

from ..training.mining import candidate_logits

_BATCH = 512
_NEGATIVES = 24
_RATES = (0.02, 0.01)  # one for each pass


def fit_word_vectors(words: Tensor, descriptions: Tensor, meant: Tensor) -> Tensor:
    """Gradient descent on each description's choice among its word and the nearest others."""
    torch.manual_seed(0)
    contests = []
    for some in torch.randperm(len(meant)).split(_BATCH):
        queries, right = descriptions[some], meant[some, None]
        wrong = (queries @ words.T).scatter_(1, right, -2).topk(_NEGATIVES).indices
        contests.append((queries, torch.cat([right, wrong], dim=1)))
    words = words.clone()
    for rate in _RATES:
        for queries, rows in contests:
            errors = candidate_logits(words, queries, rows, torch.zeros_like(rows)).softmax(dim=1)
            errors[:, 0] -= 1
            steps = errors[..., None] * queries[:, None]  # [descriptions, candidates, width]
            words.index_add_(0, rows.flatten(), steps.flatten(0, 1), alpha=-rate)
    return words
