"""Time the `default` recipe's steps beside a plain loop: float32, and each batch padded whole.

Both sides train the same model on the same examples, with every layer that the recipe trains.
"""

import contextlib
from time import perf_counter
from unittest.mock import patch

import torch
from dictui.trainer.data.corpus import build_corpus
from dictui.trainer.data.files import DataFiles
from dictui.trainer.data.tensors import Tensors
from dictui.trainer.model.starts import warm_start
from dictui.trainer.recipes import load_recipe
from dictui.trainer.training import batches, loop
from dictui.trainer.training.dictionary_objective import OBJECTIVES, DictionaryObjective

from dictui.lexicon.store import BUILT_IN, Lexicon

WARM_UP, STEPS = 1, 6


def one_padded_group(lengths):
    yield torch.arange(len(lengths), device=lengths.device), int(lengths.max())


def examples_a_second(objective, recipe):
    training = loop.Training(objective, recipe)
    for step in range(WARM_UP + STEPS):
        if step == WARM_UP:
            start = perf_counter()
        sum(training._step().values()).item()  # a GPU has finished only once it is read from
    batch = recipe.batch
    queries = 0 if recipe.trains == "decoder" else batch.descriptions + batch.uses
    examples = queries + batch.rewordings + batch.guesses
    return STEPS * examples / (perf_counter() - start)


def main():
    device = batches.best_device()
    recipe = load_recipe("default", device.type == "cuda")
    model, tokenizer = warm_start(recipe.shape, recipe.warm_start)
    data = Tensors(
        build_corpus(list(map(Lexicon, BUILT_IN.values())), DataFiles(), every=10),
        tokenizer,
        recipe.sources,
        device,
    )
    objective = DictionaryObjective(model, data, recipe)
    # Mining takes as long whatever the vectors are.
    objective.bank = torch.randn(data.synset_count, recipe.shape.shared_width, device=device) / 16
    ours = examples_a_second(objective, recipe)
    with (
        patch.object(batches, "_groups", one_padded_group),
        patch.object(loop, "mixed_precision", lambda _: contextlib.nullcontext()),
    ):
        plain = examples_a_second(objective, recipe)
    print(f"on {device.type}: {ours:.0f} examples a second; plain {plain:.0f}; {ours / plain:.1f}x")
    for name in ("encoder", "decoder"):
        recipe = load_recipe(name, device.type == "cuda")
        part = OBJECTIVES[name](model.requires_grad_(True), data, recipe)
        part.bank = objective.bank
        examples_a_second(part, recipe)  # draws the same passages, so their slots are cached
        print(f"the {name} recipe: {examples_a_second(part, recipe):.0f} examples a second")


if __name__ == "__main__":
    main()
