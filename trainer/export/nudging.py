"""Move index points toward the examples that should find them, and away from those that should not.

The encoder places a sense from its gloss alone. What people say about it adds much that no gloss
has, and a point can take that in from every example for the price of one forward pass.
"""

from dataclasses import dataclass

import torch
from torch import Tensor

from ..data.tensors import Tensors
from ..training.batches import mixed_precision
from ..training.mining import near_misses, rival_logits, rivals_of

_BATCH = 512
_RIVALS = 24
_RATES = (0.04, 0.02)  # one for each pass


@dataclass(frozen=True)
class Contest:
    """Examples, each with the rows that compete for it. The right row comes first."""

    points: Tensor  # [examples, width]
    rows: Tensor  # [examples, rivals]
    priors: Tensor


def nudge(table: Tensor, contests: list[Contest]) -> Tensor:
    """Gradient descent on the cross-entropy of each contest, moving only the table."""
    table = table.clone()
    torch.manual_seed(0)
    for rate in _RATES:
        for turn in torch.randperm(len(contests)).tolist():
            contest = contests[turn]
            errors = rival_logits(table, contest.points, contest.rows, contest.priors).softmax(dim=1)
            errors[:, 0] -= 1
            steps = errors[..., None] * contest.points[:, None]
            table.index_add_(0, contest.rows.flatten().clamp(min=0), steps.flatten(0, 1), alpha=-rate)
    return table


def sense_contests(data: Tensors, senses: Tensor, examples: Tensor, points: Tensor) -> list[Contest]:
    contests = []
    for some in _shuffled(len(examples)):
        with mixed_precision(data.device):
            meant, trusted, wrong = near_misses(data, senses, examples[some], points[some], _RIVALS)
        contests.append(_contest(points[some][trusted], meant[trusted], wrong[trusted]))
    return contests


def word_contests(data: Tensors, words: Tensor, examples: Tensor, points: Tensor) -> list[Contest]:
    meant = data.described_word[examples]
    points, meant = points[meant < len(words)], meant[meant < len(words)]
    contests = []
    for some in _shuffled(len(meant)):
        cosines = (points[some] @ words.T).scatter_(1, meant[some, None], -2)
        contests.append(_contest(points[some], meant[some], cosines.topk(_RIVALS).indices))
    return contests


def use_contests(data: Tensors, examples: Tensor, points: Tensor) -> list[Contest]:
    return [
        Contest(points[some], *rivals_of(data, examples[some])) for some in _shuffled(len(examples))
    ]


def _contest(points: Tensor, right: Tensor, wrong: Tensor) -> Contest:
    rows = torch.cat([right[:, None], wrong], dim=1)
    return Contest(points, rows, torch.zeros_like(rows))


def _shuffled(count: int) -> list[Tensor]:
    return list(torch.randperm(count).split(_BATCH))
