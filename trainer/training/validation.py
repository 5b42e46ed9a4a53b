"""Score the model in training on its held-out examples."""

from collections.abc import Iterator
from statistics import fmean

import torch
from torch import Tensor

from ..data.tensors import NOTHING, Pool, Tensors
from ..model.unified import Unified
from .batches import embed, encode, mixed_precision, token_losses
from .mining import candidate_logits, candidates_of

_MAX_EXAMPLES = {"cuda": 6000, "cpu": 1000}  # of each source


@torch.no_grad()
def validate(model: Unified, data: Tensors, bank: Tensor) -> dict[str, float]:
    """Scores in 0..1 for each kind and source of example; higher is better."""
    scores = {}
    for source, rows in _samples(data.descriptions):
        scores[f"descriptions/{source}"] = _reciprocal_rank(model, data, bank, rows)
    for source, rows in _samples(data.uses):
        scores[f"uses/{source}"] = _sense_accuracy(model, data, bank, rows)
    return scores | validate_decoder(model, data)


@torch.no_grad()
def validate_decoder(model: Unified, data: Tensors) -> dict[str, float]:
    scores = {}
    for kind, pool in (("rewordings", data.rewordings), ("guesses", data.guesses)):
        for source, rows in _samples(pool):
            scores[f"{kind}/{source}"] = _piece_probability(model, data, rows + pool.first_passage)
    return scores


def overall(scores: dict[str, float]) -> float:
    """The mean over kinds, so that a kind with many sources counts no more than another."""
    kinds = {name.split("/")[0] for name in scores}
    return fmean(
        fmean(score for name, score in scores.items() if name.startswith(kind))
        for kind in sorted(kinds)
    )


def _samples(pool: Pool) -> Iterator[tuple[str, Tensor]]:
    for source, rows in pool.held_out.items():
        yield source, rows[:: 1 + len(rows) // _MAX_EXAMPLES[rows.device.type]]


def _reciprocal_rank(model: Unified, data: Tensors, bank: Tensor, descriptions: Tensor) -> float:
    ranks = []
    for rows in descriptions.split(512):
        cosines = embed(model, data, rows + data.descriptions.first_passage) @ bank.T
        own = data.word_synsets.padded(data.described_word[rows])
        best = cosines.gather(1, own.clamp(min=0)).masked_fill(own == NOTHING, -2).amax(dim=1)
        ranks.append(1 + (cosines > best[:, None]).sum(dim=1))
    return float(torch.cat(ranks).reciprocal().mean())


def _sense_accuracy(model: Unified, data: Tensors, bank: Tensor, uses: Tensor) -> float:
    candidates, priors = candidates_of(data, uses)
    embeddings = embed(model, data, uses + data.uses.first_passage)
    logits = candidate_logits(bank, embeddings, candidates, priors)
    chosen = candidates.gather(1, logits.argmax(dim=1, keepdim=True))[:, 0]
    return float((chosen == data.used_synset[uses]).float().mean())


def _piece_probability(model: Unified, data: Tensors, passages: Tensor) -> float:
    """The inverse of perplexity."""
    with mixed_precision(data.device):
        slots = encode(model, data, passages).slots
        losses, _ = token_losses(model, data, slots, passages, model.embeddings.weight)
    return float((-losses.mean()).exp())
