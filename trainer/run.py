"""`dictui train` from start to end: read the data, train or resume, and export."""

import hashlib
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

import torch
from tokenizers import Tokenizer

from dictui.errors import InputError
from dictui.lexicon.store import BUILT_IN, Lexicon
from dictui.model.folder import MANIFEST, OWN_LEXICON

from .data.corpus_cache import cached_corpus
from .data.examples import Corpus
from .data.files import DataFiles
from .data.lexicons import own_lexicon
from .data.paper_corpus import build_paper_corpus
from .data.tensors import Tensors
from .evaluation.checks import nonsense_phrase
from .export.assembly import export_folder
from .export.network import Network, NetworkCopy, NetworkExport
from .export.paper_run import RECORD, PaperRun, RunHistory, save_run
from .model.restoring import restore, shape_of, training_record
from .model.starts import warm_start
from .model.unified import Unified
from .model.vocabulary import learn_tokenizer
from .recipes import load_recipe
from .recipes.settings import DictionaryRecipe, PaperRecipe
from .training.batches import best_device
from .training.checkpoints import CHECKPOINT
from .training.dictionary_objective import OBJECTIVES
from .training.job import Job, Session
from .training.paper_objective import PaperObjective
from .training.processes import from_first, joined, rank


def train(recipe_name: str, overrides: Sequence[str], data: Sequence[Path], job: Job) -> None:
    recipe = load_recipe(recipe_name, best_device().type == "cuda", overrides)
    out = job.out
    if ((out / MANIFEST).exists() or (out / RECORD).exists()) and not (out / CHECKPOINT).exists():
        raise InputError(f"{out} already holds a model; choose another --out")
    if job.start and isinstance(recipe, PaperRecipe):
        raise InputError("a paper recipe trains from scratch; leave out --from")
    if job.start and job.start.resolve() == out.resolve():
        raise InputError(f"{out} is the model to continue; choose another --out")
    out.mkdir(parents=True, exist_ok=True)
    with joined():
        if isinstance(recipe, PaperRecipe):
            _train_paper(recipe, data, job)
        elif job.start and (own := job.start / OWN_LEXICON).exists():
            _train_dictionary(recipe, [Lexicon(own)], DataFiles.of([]), job)
        elif recipe.own_lexicon:
            with own_lexicon(data, recipe.language, job.progress.console.print) as lexicon:
                _train_dictionary(recipe, [lexicon], DataFiles.of([]), job)
        else:
            _train_dictionary(
                recipe, list(map(Lexicon, BUILT_IN.values())), DataFiles.of(data), job
            )


def _train_dictionary(
    recipe: DictionaryRecipe, lexicons: Sequence[Lexicon], files: DataFiles, job: Job
) -> None:
    if recipe.trains != "all" and not job.start:
        raise InputError("this recipe continues a model; name one with --from")
    if job.start:
        recipe = replace(recipe, shape=shape_of(job.start, recipe.shape))
    device = best_device()
    with job.stage("Reading"):
        corpus, origin = cached_corpus(lexicons, files, recipe.record_stride, job.out)
    network: Network
    if job.start and recipe.trains == "nothing":
        network, record = NetworkCopy(job.start), training_record(job.start)
    else:
        with job.stage("Tokenizing"):
            session = Session(job, _identity(recipe, origin, job.start))
            model, tokenizer = _start(recipe, corpus, session.tokenizer, job.start)
            data = Tensors(corpus, tokenizer, recipe.sources, device)
        training = session.fit(OBJECTIVES[recipe.trains](model, data, recipe), recipe, tokenizer)
        stage = {"recipe": asdict(recipe), "device": device.type, **asdict(training.standing)}
        earlier = training_record(job.start)["stages"] if job.start else []
        network, record = NetworkExport(model, tokenizer), {"stages": [*earlier, stage]}
    if rank() == 0:
        export_folder(network, record, lexicons[0], corpus, files, recipe, job)
        job.progress.console.print(f"The model is ready; use it with --model {job.out}")


def _start(
    recipe: DictionaryRecipe, corpus: Corpus, saved: Tokenizer | None, start: Path | None
) -> tuple[Unified, Tokenizer]:
    torch.manual_seed(recipe.seed)
    if start and not saved:
        return restore(start, recipe.shape)
    if recipe.warm_start and not saved:
        return warm_start(recipe.shape, recipe.warm_start)
    texts = (text for (text,) in corpus.synsets[:: recipe.record_stride])
    tokenizer = saved or from_first(lambda: learn_tokenizer("wordpiece", texts, recipe.vocabulary))
    return Unified(recipe.shape, tokenizer.get_vocab_size()), tokenizer


def _train_paper(recipe: PaperRecipe, paths: Sequence[Path], job: Job) -> None:
    with job.stage("Reading"):
        corpus = from_first(lambda: build_paper_corpus(recipe, paths))
        pairs = corpus.training.pairs
        session = Session(job, _identity(recipe, pairs, corpus.validation.pairs))
        glosses = [pair.gloss for pair in pairs]
        tokenizer = session.tokenizer or from_first(
            lambda: learn_tokenizer(recipe.tokenizer, glosses, recipe.vocabulary)
        )
        torch.manual_seed(recipe.seed)
        model = Unified(recipe.shape, tokenizer.get_vocab_size(), corpus.training.vectors.shape[1])
        objective = PaperObjective(model, tokenizer, corpus, recipe, best_device())
    training = session.fit(objective, recipe, tokenizer)
    if rank() == 0:
        record = RunHistory(
            training.trained_parameters(),
            training.standing.history,
            nonsense_phrase(glosses),
            sorted({pair.word for pair in pairs}),
        )
        save_run(PaperRun(recipe, model, tokenizer, corpus.words, record), job.out)
        job.progress.console.print(f"The run is ready; score it with `dictui eval --run {job.out}`")


def _identity(*parts: object) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(repr(part).encode())
    return digest.hexdigest()
