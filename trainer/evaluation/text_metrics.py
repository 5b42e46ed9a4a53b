"""Compare generated definitions with references."""

from collections.abc import Sequence
from functools import cache
from statistics import fmean
from typing import Any

import sacrebleu
import torch
from rouge_score.rouge_scorer import RougeScorer
from torch import Tensor
from transformers import AutoModel, AutoTokenizer
from transformers.utils.logging import disable_progress_bar

from dictui.errors import InputError

CONSTANT_PHRASE = "a person or thing of a particular kind"
_JUDGE = "sentence-transformers/all-MiniLM-L6-v2"


def text_scores(definitions: Sequence[str], references: Sequence[str]) -> dict[str, float]:
    rouge = RougeScorer(["rougeL"])
    pairs = zip(references, definitions, strict=True)
    return {
        "BLEU": sacrebleu.corpus_bleu(definitions, [references], lowercase=True).score,
        "ROUGE-L": fmean(rouge.score(*pair)["rougeL"].fmeasure for pair in pairs),
        "meaning": float((meanings(definitions) * meanings(references)).sum(dim=1).mean()),
    }


def scores_with_floor(definitions: Sequence[str], references: Sequence[str]) -> dict[str, float]:
    """The scores, and those of one phrase given for every word."""
    floor = text_scores([CONSTANT_PHRASE] * len(references), references)
    named = {f"{name}, constant phrase": score for name, score in floor.items()}
    return text_scores(definitions, references) | named


@torch.no_grad()
def meanings(texts: Sequence[str]) -> Tensor:
    """Unit vectors from the stock MiniLM, which our training never touches."""
    tokenizer, judge = _judge()
    distinct = sorted(set(texts), key=len)
    vectors: dict[str, Tensor] = {}
    for start in range(0, len(distinct), 64):
        some = distinct[start : start + 64]
        batch = tokenizer(some, padding=True, truncation=True, return_tensors="pt")
        summed = (judge(**batch).last_hidden_state * batch["attention_mask"][..., None]).sum(dim=1)
        vectors.update(zip(some, torch.nn.functional.normalize(summed), strict=True))
    return torch.stack([vectors[text] for text in texts])


@cache
def _judge() -> tuple[Any, Any]:
    disable_progress_bar()
    try:
        return AutoTokenizer.from_pretrained(_JUDGE), AutoModel.from_pretrained(_JUDGE)
    except OSError as error:
        raise InputError(f"cannot load {_JUDGE}, which judges meaning; go online once") from error
