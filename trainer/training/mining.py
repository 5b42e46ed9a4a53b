"""Find the wrong answers that lie nearest the right one, in a `bank` of all synsets."""

import torch
from torch import Tensor

from ..data.tensors import NOTHING, Tensors

LOGIT_SCALE = 24.0  # turns a cosine into a logit
IMPOSSIBLE = -1e4  # a logit
# In running text, tag counts explain part of each choice, and the model need learn only the rest.
_COUNT_WEIGHT = 0.6
_TRUSTED_RANK = 300  # past this, another dictionary's sense is probably one that WordNet lacks


@torch.no_grad()
def near_misses(
    data: Tensors, bank: Tensor, descriptions: Tensor, embeddings: Tensor, count: int
) -> tuple[Tensor, Tensor, Tensor]:
    """For each description: the synset meant, whether to trust that, and other words' synsets."""
    cosines = embeddings @ bank.T  # [descriptions, synsets]
    own = data.word_synsets.padded(data.described_word[descriptions])
    own = torch.where(own == NOTHING, own[:, :1], own)
    is_other_pos = data.synset_pos[own] != data.described_pos[descriptions, None]
    best = cosines.gather(1, own).masked_fill(is_other_pos, -2).max(dim=1, keepdim=True)
    given = data.described_synset[descriptions]
    meant = torch.where(given == NOTHING, own.gather(1, best.indices)[:, 0], given)
    nearest = cosines.scatter_(1, own, -2).topk(_TRUSTED_RANK)
    is_trusted = (given != NOTHING) | (best.values[:, 0] >= nearest.values[:, -1])
    return meant, is_trusted, nearest.indices[:, :count]


def candidates_of(data: Tensors, uses: Tensor) -> tuple[Tensor, Tensor]:
    """The synsets that each use could have, the right one first, and each one's prior logit."""
    candidates, counts = data.candidates.padded(uses), data.candidate_counts.padded(uses)
    priors = _COUNT_WEIGHT * counts.clamp(min=0).log1p() * data.is_running_text[uses, None]
    return candidates, priors.masked_fill(candidates == NOTHING, IMPOSSIBLE)


@torch.no_grad()
def candidate_logits(
    bank: Tensor, embeddings: Tensor, candidates: Tensor, priors: Tensor
) -> Tensor:
    return LOGIT_SCALE * (bank[candidates] * embeddings[:, None]).sum(dim=-1) + priors
