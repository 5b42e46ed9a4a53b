"""The papers' five losses, on pairs of a word's vector and its definition."""

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional as F

from ..data.paper_corpus import PaperCorpus
from ..data.tensors import NOTHING, Texts
from ..model.unified import Unified
from ..recipes.settings import PaperRecipe
from .batches import encode, mixed_precision, token_losses
from .loop import Objective

_NEED_T_IN = {"reverse_dictionary", "definition_autoencoder", "similarity"}


class PaperObjective(Objective):
    def __init__(
        self,
        model: Unified,
        tokenizer: Tokenizer,
        corpus: PaperCorpus,
        recipe: PaperRecipe,
        device: torch.device,
    ) -> None:
        super().__init__(model, device, dict.fromkeys(recipe.losses, 1.0))
        parts = (corpus.training, corpus.validation)
        glosses = [pair.gloss for part in parts for pair in part.pairs]
        self._texts = Texts(tokenizer, [(gloss,) for gloss in glosses], glosses, device)
        self._vectors = torch.cat([torch.from_numpy(part.vectors) for part in parts]).to(device)
        self._recipe, self._training_count = recipe, len(corpus.training.pairs)

    def begin(self) -> None:
        """Start T_out from each piece's frequency, or it spends its first epochs learning that."""
        bias = self.model.t_out.bias
        counts = torch.ones_like(bias)
        for rows in torch.arange(self._training_count, device=self.device).split(32_768):
            pieces = self._texts.targets.padded(rows)
            counts += pieces[pieces != NOTHING].bincount(minlength=len(bias))
        bias.data = counts.log()

    def losses(self) -> dict[str, Tensor]:
        rows = torch.randint(self._training_count, (self._recipe.batch_size,), device=self.device)
        losses = self._losses(rows, self._recipe.piece_dropout)
        return {name: values.mean() for name, values in losses.items()}

    @torch.no_grad()
    def validate(self) -> dict[str, float]:
        rows = torch.arange(self._training_count, len(self._vectors), device=self.device)
        with mixed_precision(self.device):
            parts = [self._losses(part, 0) for part in rows.split(1024)]
        means = {name: float(torch.cat([p[name] for p in parts]).mean()) for name in self.weights}
        named = {f"validation/{name}": mean for name, mean in means.items()}
        return {"overall": -means[self._recipe.goal], **named}

    def _losses(self, rows: Tensor, dropout: float) -> dict[str, Tensor]:
        """Each loss for each pair, or for each piece of the definitions."""
        model, gold = self.model, self._vectors[rows]
        word = model.encode_vectors(gold)  # [pairs, 1, shared width]
        if not _NEED_T_IN.isdisjoint(self.weights):
            definition = encode(model, self._texts, rows, dropout).slots

        def decoded(slots: Tensor) -> Tensor:
            return token_losses(model, self._texts, slots, rows, model.embeddings.weight)[0]

        losses = {
            "reverse_dictionary": lambda: self._distance(model.decode_vectors(definition), gold),
            "definition_modelling": lambda: decoded(word),
            "word_autoencoder": lambda: self._distance(model.decode_vectors(word), gold),
            "definition_autoencoder": lambda: decoded(definition),
            "similarity": lambda: self._distance(definition[:, 0], word[:, 0]),
        }
        return {name: losses[name]() for name in self.weights}

    def _distance(self, first: Tensor, second: Tensor) -> Tensor:
        if self._recipe.distance == "cosine":
            return 1 - F.cosine_similarity(first.float(), second.float())
        return (first.float() - second.float()).square().mean(dim=1)
