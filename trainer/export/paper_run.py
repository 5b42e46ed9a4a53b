"""The folder that a paper recipe leaves. It holds only data, so loading one runs no code."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer

from dictui.errors import DataError
from dictui.model.folder import TOKENIZER

from ..data.word2vec import load_word2vec
from ..data.word_vectors import WordVectors
from ..model.unified import Unified
from ..recipes import build_recipe
from ..recipes.settings import PaperRecipe

RECORD = "run.json"
_FORMAT = 1
_WEIGHTS = "weights.safetensors"
_WORD2VEC = "word2vec.bin"  # only if it was trained on the data


@dataclass(frozen=True)
class RunHistory:
    """What evaluation needs to know of the training."""

    parameters: int  # those that some loss reaches
    history: list[dict[str, float]]  # a row for each validation
    nonsense: str  # see evaluation/checks.py
    headwords: list[str]


@dataclass(frozen=True)
class PaperRun:
    recipe: PaperRecipe
    model: Unified
    tokenizer: Tokenizer
    words: WordVectors
    record: RunHistory


def save_run(run: PaperRun, out: Path) -> None:
    """The record goes last, and a folder without one is refused."""
    (out / RECORD).unlink(missing_ok=True)
    save_file(run.model.state_dict(), out / _WEIGHTS)
    (out / TOKENIZER).write_text(run.tokenizer.to_str(), encoding="utf-8")
    vectors = run.recipe.vectors
    if run.words.table is not None and not vectors.source:
        run.words.table.save_word2vec_format(str(out / _WORD2VEC), binary=True)
    elif vectors.source and Path(vectors.source).exists():  # to be found from any folder
        vectors = replace(vectors, source=str(Path(vectors.source).resolve()))
    recipe = replace(run.recipe, vectors=vectors)
    contents = {"format": _FORMAT, "recipe": asdict(recipe), "record": asdict(run.record)}
    (out / RECORD).write_text(json.dumps(contents), encoding="utf-8")


def load_runs(folders: Sequence[Path]) -> dict[str, PaperRun]:
    """By their folders' names, or by their paths where those would clash."""
    names = [folder.resolve().name for folder in folders]
    if len(set(names)) < len(names):
        names = [folder.as_posix() for folder in folders]
    return dict(zip(names, map(load_run, folders), strict=True))


def load_run(folder: Path) -> PaperRun:
    try:
        contents = json.loads((folder / RECORD).read_bytes())
        if contents["format"] > _FORMAT:
            raise DataError(f"the run in {folder} is from a newer dictui; upgrade dictui")
        recipe = build_recipe(PaperRecipe, contents["recipe"])
        record = RunHistory(**contents["record"])
        tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        weights = load_file(folder / _WEIGHTS)
        model = Unified(recipe.shape, tokenizer.get_vocab_size(), len(weights["l_out.bias"]))
        model.load_state_dict(weights)
    except DataError:
        raise
    except Exception as error:  # tokenizers and safetensors raise nothing narrower
        cause = str(error).partition("\n")[0]
        raise DataError(
            f"cannot load the run in {folder} ({cause}); give --run a folder that a paper "
            "recipe finished, or --model one that another recipe did"
        ) from error
    table = None
    if recipe.vectors.kind == "word2vec":
        table = load_word2vec(Path(recipe.vectors.source or folder / _WORD2VEC))
    return PaperRun(recipe, model.eval(), tokenizer, WordVectors(recipe.vectors, table), record)
