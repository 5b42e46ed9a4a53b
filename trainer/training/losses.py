"""One training step's losses: the paper's five, and three that contrast right with wrong."""

import torch
from torch import Tensor
from torch.nn import functional as F

from ..data.tensors import NOTHING, Tensors
from ..model.unified import Unified
from ..recipes.settings import DictionaryRecipe
from .batches import Encoded, encode, token_losses
from .mining import IMPOSSIBLE, LOGIT_SCALE, candidate_logits, candidates_of, near_misses

_MINED_FROM = 12  # hard negatives are drawn from this many nearest senses
_BANK_NEGATIVES = 96


def step_losses(
    model: Unified, data: Tensors, bank: Tensor, recipe: DictionaryRecipe
) -> dict[str, Tensor]:
    """Draw a batch and score it. `bank` holds recent embeddings of all synsets, for mining."""
    batch = recipe.batch
    (descriptions, uses, defined), (described, used, to_define) = _draw(model, data, recipe)

    meant, is_trusted, nearest = near_misses(
        data, bank, descriptions, described.embeddings, _MINED_FROM
    )
    drawn = torch.rand(nearest.shape, device=data.device).topk(batch.hard_negatives).indices
    negatives = nearest.gather(1, drawn)
    right = data.used_synset[uses]
    candidates, priors = candidates_of(data, uses)
    hardest = _hardest(
        candidates, candidate_logits(bank, used.embeddings, candidates, priors), batch.rival_senses
    )
    synsets = torch.cat([meant, negatives.flatten(), right, hardest]).unique()
    wanted_words = data.described_word[descriptions]
    words = torch.cat([wanted_words, data.synset_word[negatives].flatten()]).unique()
    second = encode(model, data, torch.cat([synsets, words + data.synset_count]))
    senses, headwords = second.split(synsets, words)
    place = torch.full((data.synset_count + 1,), NOTHING, device=data.device)  # the last: NOTHING
    place[synsets] = torch.arange(len(synsets), device=data.device)

    word_vectors = used.vectors.detach()
    word_side, definition_side = used.slots[:, 0], senses.slots[place[right], 0]
    with torch.autocast(data.device.type, enabled=False):
        to_senses = LOGIT_SCALE * described.embeddings @ senses.embeddings.T
        to_words = LOGIT_SCALE * described.embeddings @ headwords.embeddings.T
        from_uses = LOGIT_SCALE * used.embeddings @ senses.embeddings.T
    own = place[data.word_synsets.padded(wanted_words)]
    return {
        "reverse_dictionary": F.mse_loss(model.l_out(definition_side), word_vectors),
        "word_autoencoder": F.mse_loss(model.l_out(word_side), word_vectors),
        **decoder_losses(model, data, to_define.slots, defined, recipe),
        "similarity": F.mse_loss(word_side, definition_side),
        "sense_choice": _sense_choice(from_uses, place[right], place[candidates], priors),
        "described_sense": _mean(_described_sense(to_senses, place[meant], own), is_trusted),
        "described_word": F.cross_entropy(to_words, torch.searchsorted(words, wanted_words)),
    }


def frozen_bank_losses(
    model: Unified, data: Tensors, bank: Tensor, recipe: DictionaryRecipe
) -> dict[str, Tensor]:
    """Score queries against the `bank` as it stands, which spares encoding any sense for them.

    The few senses that are encoded, for the decoder, are held near their places in the bank.
    """
    batch = recipe.batch
    (descriptions, uses, defined), (described, used, to_define) = _draw(model, data, recipe)

    meant, is_trusted, nearest = near_misses(
        data, bank, descriptions, described.embeddings, _BANK_NEGATIVES
    )
    candidates, priors = candidates_of(data, uses)
    own = data.reworded_synset[data.target_rows(defined[: batch.rewordings])]
    with torch.autocast(data.device.type, enabled=False):
        contest = bank[torch.cat([meant[:, None], nearest], dim=1)]
        to_senses = LOGIT_SCALE * (contest @ described.embeddings[..., None])[..., 0]
        synsets, places = candidates.clamp(min=0).unique(return_inverse=True)
        from_uses = LOGIT_SCALE * used.embeddings @ bank[synsets].T
        drift = 1 - (to_define.embeddings[: batch.rewordings] * bank[own]).sum(dim=1)
    places = places.masked_fill(candidates == NOTHING, NOTHING)
    return {
        **decoder_losses(model, data, to_define.slots, defined, recipe),
        "sense_choice": _sense_choice(from_uses, places[:, 0], places, priors),
        "described_sense": _mean(-to_senses.log_softmax(dim=1)[:, 0], is_trusted),
        "anchor": _mean(drift, own != NOTHING),
    }


def _draw(
    model: Unified, data: Tensors, recipe: DictionaryRecipe
) -> tuple[tuple[Tensor, Tensor, Tensor], list[Encoded]]:
    """A batch's descriptions, uses and passages to define, and the encodings of the three."""
    batch = recipe.batch
    descriptions, uses = data.descriptions.draw(batch.descriptions), data.uses.draw(batch.uses)
    queries = (descriptions + data.descriptions.first_passage, uses + data.uses.first_passage)
    defined = draw_defined(data, recipe)
    encoded = encode(model, data, torch.cat([*queries, defined]), recipe.piece_dropout)
    return (descriptions, uses, defined), encoded.split(*queries, defined)


def draw_defined(data: Tensors, recipe: DictionaryRecipe) -> Tensor:
    """Passages for the decoder to define: the rewordings, then the guesses."""
    pools = ((data.rewordings, recipe.batch.rewordings), (data.guesses, recipe.batch.guesses))
    return torch.cat([pool.draw(count) + pool.first_passage for pool, count in pools])


def decoder_losses(
    model: Unified, data: Tensors, slots: Tensor, defined: Tensor, recipe: DictionaryRecipe
) -> dict[str, Tensor]:
    # A pretrained table would lose its meaning to the gradient of 30,000 wrong pieces.
    table = model.embeddings.weight.detach() if recipe.warm_start else model.embeddings.weight
    losses, owners = token_losses(model, data, slots, defined, table)
    is_guess = owners >= recipe.batch.rewordings
    return {
        "definition_modelling": _mean(losses, is_guess),
        "definition_autoencoder": _mean(losses, ~is_guess),
    }


def _hardest(candidates: Tensor, logits: Tensor, count: int) -> Tensor:
    noisy = logits + 2 * torch.randn_like(logits)
    chosen = candidates.gather(1, noisy.topk(min(count, candidates.shape[1])).indices)
    return chosen[chosen != NOTHING]


def _sense_choice(logits: Tensor, right: Tensor, candidates: Tensor, priors: Tensor) -> Tensor:
    """The right sense against the word's others and, more lightly, against all in the step."""
    among = logits.gather(1, candidates.clamp(min=0)) + priors
    among = among.masked_fill(candidates == NOTHING, IMPOSSIBLE)
    column = torch.zeros_like(right)  # the right sense is always the first candidate
    return F.cross_entropy(among, column) + 0.1 * F.cross_entropy(logits, right)


def _described_sense(logits: Tensor, meant: Tensor, own: Tensor) -> Tensor:
    """The sense meant against all in the step, except other senses of the same word."""
    is_own = torch.zeros_like(logits, dtype=torch.bool)
    is_own.scatter_(1, torch.where(own == NOTHING, meant[:, None], own), True)
    is_own.scatter_(1, meant[:, None], False)
    return F.cross_entropy(logits.masked_fill(is_own, IMPOSSIBLE), meant, reduction="none")


def _mean(values: Tensor, counted: Tensor) -> Tensor:
    return (values * counted).sum() / counted.sum().clamp(min=1)
