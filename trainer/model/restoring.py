"""Turn an exported model back into a torch one, so that training can go on from it."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import onnx
import torch
from tokenizers import Tokenizer
from torch import Tensor

from dictui.model.folder import DECODER, ENCODER, TOKENIZER, open_folder

from ..training.checkpoints import CHECKPOINT, best_weights
from .unified import Shape, Unified

_PREFIXES = {"model.": "", "decoder.": "t_out."}  # of names in the graphs, and in `Unified`
_QUANTISED = "_quantized"


def training_record(folder: Path) -> dict[str, Any]:
    """A model's runs, as {"stages": [...]}. Before format 4, an export named only its last."""
    record = open_folder(folder).manifest.training
    return record if "stages" in record else {"stages": [record]}


def shape_of(folder: Path, wanted: Shape) -> Shape:
    """The model's own, with the dropout that the new run wants."""
    own = Shape(**training_record(folder)["stages"][-1]["recipe"]["shape"])
    return replace(own, dropout=wanted.dropout, linear_dropout=wanted.linear_dropout)


def restore(folder: Path, shape: Shape) -> tuple[Unified, Tokenizer]:
    """From the run's float weights while its checkpoint is there, and else from the int8 graphs."""
    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
    model = Unified(shape, open_folder(folder).manifest.vocabulary)
    if (folder / CHECKPOINT).exists():
        model.load_state_dict(best_weights(folder / CHECKPOINT))
        return model, tokenizer
    weights = dict(pair for name in (ENCODER, DECODER) for pair in _weights(folder / name))
    # No graph has L_out. It should undo the way in, and is the pseudo-inverse of that.
    share = torch.eye(shape.shared_width) + weights["l_share.weight"]
    weights["l_out.weight"] = torch.linalg.pinv(share @ weights["l_in.weight"])
    offset = share @ weights["l_in.bias"] + weights["l_share.bias"]
    weights["l_out.bias"] = -weights["l_out.weight"] @ offset
    model.load_state_dict({name: weights[name] for name in model.state_dict()})
    return model, tokenizer


def _weights(path: Path) -> Iterator[tuple[str, Tensor]]:
    graph = onnx.load(path).graph
    arrays = {t.name: torch.tensor(onnx.numpy_helper.to_array(t)) for t in graph.initializer}
    yield from ((_own_name(name), array) for name, array in arrays.items())
    # The quantiser drops a matrix's name, but its node's name is the module's path.
    for node in graph.node:
        for name in node.input:
            if name in arrays and name.endswith(_QUANTISED):
                stem = name.removesuffix(_QUANTISED)
                matrix = (arrays[name].float() - arrays[f"{stem}_zero_point"]) * arrays[
                    f"{stem}_scale"
                ]
                yield _matrix_name(stem, node.name), matrix.T.contiguous()


def _matrix_name(stem: str, node: str) -> str:
    if stem == "table":
        return "embeddings.weight"
    module = ".".join(node.split("/")[1:-1]).replace("opening", "t_out.opening")
    return _own_name(f"{module}.weight")


def _own_name(name: str) -> str:
    for theirs, ours in _PREFIXES.items():
        if name.startswith(theirs):
            return ours + name.removeprefix(theirs)
    return name
