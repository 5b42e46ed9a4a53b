"""What a paper run makes of a test set: a vector for each definition, and the other way round."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from dictui.errors import InputError
from dictui.model.decoder import BeamSearch, Search
from dictui.model.graphs import Floats

from ..data.pairs import Pair
from ..data.tensors import Texts
from ..export.paper_run import PaperRun
from ..model.step import DecoderStep
from ..training.batches import encode

TRACKS = {"revdict": "reverse_dictionary", "defmod": "definition_modelling"}


@dataclass(frozen=True)
class Outputs:
    name: str
    run: PaperRun
    pairs: list[Pair]
    left_out: int  # pairs whose word has no vector
    gold: Floats | None  # [pairs, width]; CODWOE's blind revdict files have none
    vectors: Floats | None
    definitions: list[str] | None

    @property
    def has_references(self) -> bool:
        return all(pair.gloss for pair in self.pairs)


def predict(
    name: str,
    run: PaperRun,
    pairs: Sequence[Pair],
    tracks: Collection[str],
    tracked: Callable[[Floats], Iterable[Floats]] = iter,
) -> Outputs:
    """Each of these tracks that the run trained on and that the pairs have the input for."""
    embedded = run.words.embed(pairs)
    kept, gold = (embedded.pairs, embedded.vectors) if embedded.pairs else (list(pairs), None)
    kind, width = run.recipe.vectors.kind, run.model.l_out.out_features
    if gold is None and any(pair.word or pair.vectors for pair in pairs):
        raise InputError(f"no test word has a {kind} vector for {name}; give another test set")
    if gold is not None and gold.shape[1] != width:
        raise InputError(f"{name} needs {kind} vectors of {width} numbers; give another test set")
    outputs = Outputs(name, run, kept, len(pairs) - len(kept), gold, None, None)
    able = {track for track in tracks if TRACKS[track] in run.recipe.losses}
    if "revdict" in able and outputs.has_references:
        outputs = replace(outputs, vectors=_vectors(run, [pair.gloss for pair in kept]))
    if "defmod" in able and gold is not None:
        outputs = replace(outputs, definitions=_definitions(run, tracked(gold)))
    if outputs.vectors is None and outputs.definitions is None:
        raise InputError(f"{name} was not trained for this track; give another run or test set")
    return outputs


def ensemble(members: Sequence[Outputs]) -> Outputs:
    """The mean of the members' vectors. The second paper has no ensemble for definitions."""
    first = members[0]
    vectors = [member.vectors for member in members if member.vectors is not None]
    is_one_space = all(
        member.run.recipe.vectors == first.run.recipe.vectors
        and np.array_equal(np.asarray(member.gold), np.asarray(first.gold))
        for member in members
    )
    if not 1 < len(vectors) == len(members) or not is_one_space:
        raise InputError(
            "an ensemble needs reverse dictionaries with the same word vectors; "
            "give two or more runs that differ in their seed"
        )
    parameters = sum(member.run.record.parameters for member in members)
    run = replace(first.run, record=replace(first.run.record, parameters=parameters, history=[]))
    mean = np.mean(vectors, axis=0)
    return replace(first, name="ensemble", run=run, vectors=mean, definitions=None)


@torch.no_grad()
def _vectors(run: PaperRun, glosses: Sequence[str]) -> Floats:
    texts = Texts(run.tokenizer, [(gloss,) for gloss in glosses], glosses, torch.device("cpu"))
    slots = encode(run.model, texts, torch.arange(len(glosses))).slots
    return run.model.decode_vectors(slots).numpy()


@torch.no_grad()
def _definitions(run: PaperRun, vectors: Iterable[Floats]) -> list[str]:
    model, shape, beams = run.model, run.recipe.shape, run.recipe.beams
    # Two spare options stand in for the unknown piece and the end.
    step = DecoderStep(model, min(beams + 2, run.tokenizer.get_vocab_size()))
    table = model.decoder_tables(model.embeddings.weight)[0].detach().numpy()

    def advance(*inputs: NDArray[Any]) -> list[NDArray[Any]]:
        return [output.numpy() for output in step(*map(torch.from_numpy, inputs))]

    empty = np.zeros((1, 2 * shape.heads, 0, shape.width // shape.heads), dtype=np.float32)
    writer = BeamSearch(
        advance,
        lambda pieces: table[list(pieces)],
        [empty] * shape.decoder_layers,
        run.tokenizer,
        run.tokenizer.decode,
    )
    search = Search(beams, allow_repeats=True, margin=inf, by_mean=True)
    definitions = []
    for vector in vectors:
        prefix = model.t_out.opening(model.encode_vectors(torch.from_numpy(vector)[None]))
        drafts = writer.search(prefix[0].numpy(), (), search)
        definitions.append(drafts[0].text if drafts else "")
    return definitions
