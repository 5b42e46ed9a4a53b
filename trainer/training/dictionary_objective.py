"""What a model for `define` and `find` learns: the losses, against a bank of all synsets."""

import torch
from torch import Tensor

from ..data.tensors import Tensors
from ..model.starts import is_pretrained
from ..model.unified import Unified
from ..recipes.settings import DictionaryRecipe
from .batches import embed, encode
from .loop import Objective
from .losses import decoder_losses, draw_defined, frozen_bank_losses, step_losses
from .validation import overall, validate, validate_decoder


class DictionaryObjective(Objective):
    """Trains all of the model, encoding both sides of each contrast."""

    def __init__(self, model: Unified, data: Tensors, recipe: DictionaryRecipe) -> None:
        super().__init__(model, data.device, recipe.losses)
        self._data, self._recipe, self._validations = data, recipe, 0
        if recipe.frozen_layers:
            t_in = model.t_in
            inputs = (model.embeddings, t_in.positions, t_in.marks, t_in.norm)
            for part in (*inputs, *t_in.layers[: recipe.frozen_layers]):
                part.requires_grad_(False)

    def begin(self) -> None:
        self._refresh_bank()

    def losses(self) -> dict[str, Tensor]:
        return step_losses(self.model, self._data, self.bank, self._recipe)

    def validate(self) -> dict[str, float]:
        self._validations += 1
        if self._validations % self._recipe.refresh_every == 0:
            self._refresh_bank()
        scores = validate(self.model, self._data, self.bank)
        return {"overall": overall(scores), **scores}

    def own_learning_rate(self, parameter_name: str) -> float | None:
        is_warm = self._recipe.warm_start and is_pretrained(parameter_name)
        return self._recipe.pretrained_learning_rate if is_warm else None

    def _refresh_bank(self) -> None:
        synsets = torch.arange(self._data.synset_count, device=self.device)
        self.bank = embed(self.model.eval(), self._data, synsets)


class EncoderObjective(DictionaryObjective):
    """Trains the encoder against a frozen bank, and keeps the decoder in step with it."""

    def losses(self) -> dict[str, Tensor]:
        return frozen_bank_losses(self.model, self._data, self.bank, self._recipe)


class DecoderObjective(DictionaryObjective):
    """Trains the decoder alone. A passage's slots never change, so each is encoded once."""

    def __init__(self, model: Unified, data: Tensors, recipe: DictionaryRecipe) -> None:
        super().__init__(model, data, recipe)
        model.requires_grad_(False).t_out.requires_grad_(True)
        count, shape = len(data.targets.lengths), model.shape
        size = (count, shape.slots, shape.shared_width)
        self._slots = torch.empty(size, dtype=torch.bfloat16, device=data.device)
        self._is_cached = torch.zeros(count, dtype=torch.bool, device=data.device)

    def begin(self) -> None:
        """It needs no bank."""

    def losses(self) -> dict[str, Tensor]:
        model, data = self.model, self._data
        rows = data.target_rows(defined := draw_defined(data, self._recipe))
        if (is_new := ~self._is_cached[rows]).any():
            with torch.no_grad():
                self._slots[rows[is_new]] = encode(
                    model.eval(), data, defined[is_new]
                ).slots.bfloat16()
            self._is_cached[rows] = True
        return decoder_losses(model.train(), data, self._slots[rows].float(), defined, self._recipe)

    def validate(self) -> dict[str, float]:
        scores = validate_decoder(self.model, self._data)
        return {"overall": overall(scores), **scores}


OBJECTIVES = {"all": DictionaryObjective, "encoder": EncoderObjective, "decoder": DecoderObjective}
