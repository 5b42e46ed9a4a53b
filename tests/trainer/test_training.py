import json

import numpy as np
import pytest
import torch
from dictui.trainer.data.corpus import build_corpus
from dictui.trainer.data.files import DataFiles
from dictui.trainer.data.tensors import Tensors
from dictui.trainer.export import assembly
from dictui.trainer.export.network import NetworkExport
from dictui.trainer.model.restoring import restore, shape_of
from dictui.trainer.model.starts import warm_start
from dictui.trainer.model.unified import Unified
from dictui.trainer.model.vocabulary import learn_tokenizer
from dictui.trainer.recipes import load_recipe
from dictui.trainer.training import loop
from dictui.trainer.training.batches import embed
from dictui.trainer.training.checkpoints import load_checkpoint, save_checkpoint
from dictui.trainer.training.dictionary_objective import OBJECTIVES, DictionaryObjective
from dictui.trainer.training.job import Job
from rich.progress import Progress
from tokenizers import Tokenizer

from dictui.errors import DataError, InputError
from dictui.model import passages
from dictui.model.folder import ENCODER, MANIFEST, open_folder, shipped
from dictui.model.parts import Model
from dictui.model.source_index import SourceIndex

CPU = torch.device("cpu")
SMOKE = load_recipe("smoke", on_gpu=False)


@pytest.fixture(scope="module")
def trained(dictui, tmp_path_factory, semcor, wiktionary):
    out = tmp_path_factory.mktemp("smoke")
    result = dictui("train", "smoke", "--data", semcor, "--data", wiktionary, "--out", out)
    assert (result.returncode, result.stdout) == (0, "")
    return out


@pytest.fixture(scope="module")
def in_torch(trained):
    state = torch.load(trained / "checkpoint.pt", map_location=CPU)["state"]
    tokenizer = Tokenizer.from_str(state["tokenizer"])
    model = Unified(SMOKE.shape, tokenizer.get_vocab_size()).eval().requires_grad_(False)
    model.load_state_dict(state["training"]["best_weights"])
    return model, tokenizer


@pytest.fixture(scope="module")
def exported(trained, lexicon):
    return Model(open_folder(trained))


def test_the_trained_folder_serves_both_commands(dictui, trained):
    (found,) = dictui.records("find", "baby cat", "--model", trained)
    assert len(found["candidates"]) == 10
    assert found != dictui.records("find", "baby cat")[0]
    (defined,) = dictui.records("define", "bank", "-c", "a river bank", "--model", trained)
    assert len(defined["senses"]) >= 18


def test_the_manifest_records_a_run_that_learned(trained):
    (last,) = json.loads((trained / MANIFEST).read_text())["training"]["stages"][0]["history"]
    recorded = {name.removeprefix("loss/") for name in last if "loss/" in name}
    assert recorded == SMOKE.losses.keys() - {"anchor"}
    assert last["loss/definition_autoencoder"] < np.log(SMOKE.vocabulary) - 1


def test_the_index_holds_each_synset_where_the_encoder_puts_it(exported, lexicon):
    index = SourceIndex(exported.index_of(lexicon), AssertionError).meanings
    cosines = [
        index.vectors([synset.id])[0] @ exported.encoder.embed(passages.of_synset(synset))
        for synset in lexicon.synsets()[::2000]
    ]
    assert np.median(cosines) > 0.95


def test_another_run_does_not_overwrite_this_one(dictui, trained):
    before = (trained / MANIFEST).read_bytes()
    result = dictui("train", "smoke", "--out", trained, "--set", "record_stride=400")
    assert (result.returncode, (trained / MANIFEST).read_bytes()) == (2, before)
    assert "another --out" in result.stderr


def test_an_export_that_fails_leaves_the_model_that_was_there(
    trained, in_torch, lexicon, monkeypatch
):
    def fill_the_disk(*_):
        raise OSError("No space left on device")

    def contents():
        return {path.name: path.is_file() and path.read_bytes() for path in trained.iterdir()}

    before, (model, tokenizer) = contents(), in_torch
    monkeypatch.setattr(assembly, "write_indexes", fill_the_disk)  # after the graphs are written
    job = Job(trained, None, Progress(disable=True))
    with pytest.raises(OSError, match="No space"):
        assembly.export_folder(NetworkExport(model, tokenizer), {}, lexicon, None, None, SMOKE, job)
    assert contents() == before


def test_a_warm_start_computes_what_bert_does(tmp_path, in_torch):
    from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

    _, tokenizer = in_torch
    sizes = {"hidden_size": 32, "num_attention_heads": 2, "intermediate_size": 64}
    bert = BertModel(BertConfig(num_hidden_layers=1, initializer_range=0.2, **sizes)).eval()
    bert.save_pretrained(tmp_path)
    PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(tmp_path)
    model, _ = warm_start(SMOKE.shape, str(tmp_path))
    ids, marks = torch.tensor([[2, 50, 60, 70, 3]]), torch.tensor([[0, 0, 1, 1, 0]])
    word = bert(ids, token_type_ids=marks).last_hidden_state[:, 2:4].sum(dim=1)
    vector, _ = model.encode(model.embeddings(ids), marks, None)
    assert torch.allclose(vector, torch.nn.functional.layer_norm(word, [32]), atol=1e-4)


@pytest.fixture(scope="module")
def corpus(lexicons):
    return build_corpus(lexicons, DataFiles(), every=200)


@pytest.fixture(scope="module")
def start(corpus):
    texts = [text for (text,) in corpus.synsets[::200]]
    tokenizer = learn_tokenizer("wordpiece", texts, 500)
    first = Unified(SMOKE.shape, tokenizer.get_vocab_size())
    data = Tensors(corpus, tokenizer, SMOKE.sources, CPU)

    def start(*overrides):
        model = Unified(SMOKE.shape, tokenizer.get_vocab_size())
        model.load_state_dict(first.state_dict())
        recipe = load_recipe("smoke", False, overrides)
        return model, loop.Training(OBJECTIVES[recipe.trains](model, data, recipe), recipe)

    return start


def test_the_default_recipe_learns(corpus):
    kinds = ("descriptions", "uses", "rewordings", "guesses")
    recipe = load_recipe("default", False, ["warmup_share=0", *(f"batch.{k}=2" for k in kinds)])
    torch.manual_seed(0)
    model, tokenizer = warm_start(recipe.shape, recipe.warm_start)
    data = Tensors(corpus, tokenizer, recipe.sources, CPU)
    objective = DictionaryObjective(model, data, recipe)
    objective.bank = torch.randn(data.synset_count, recipe.shape.shared_width)  # placing takes long

    def loss():
        torch.manual_seed(1)
        return objective.losses()["definition_autoencoder"].item()

    before, training = loss(), loop.Training(objective, recipe)
    for _ in range(10):
        training._step()
    assert loss() < before - 1


def test_a_killed_run_resumes_to_the_same_weights(start, tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", 0)
    path = tmp_path / "checkpoint.pt"

    def save_step_3(state):
        if state["standing"]["step"] == 3:
            save_checkpoint(path, "run", state)

    unbroken, training = start("steps=6")
    training.run(None, lambda _: None, save_step_3)
    resumed, training = start("steps=6")
    training.restore(load_checkpoint(path, "run", CPU))
    steps = []
    training.run(None, lambda standing: steps.append(standing.step), lambda _: None)
    assert steps == [4, 5, 6]
    torch.testing.assert_close(resumed.state_dict(), unbroken.state_dict(), rtol=0, atol=0)


def test_it_stops_when_validation_stops_improving(start):
    _, training = start("learning_rate=0", "validate_every=1", "patience=1")
    training.run(None, lambda _: None, lambda _: None)
    assert training.standing.step == 2


def test_it_stops_when_the_time_is_spent(start, monkeypatch):
    _, training = start()
    clock = iter(range(0, 1000, 10))
    monkeypatch.setattr(loop, "monotonic", lambda: next(clock))
    training.run(30, lambda _: None, lambda _: None)
    assert (training.standing.step, len(training.standing.history)) == (3, 1)


def test_a_checkpoint_runs_no_code(tmp_path):
    class Trap:
        def __reduce__(self):
            return open, (str(tmp_path / "sprung"), "w")

    save_checkpoint(tmp_path / "checkpoint.pt", "run", {"weights": Trap()})
    with pytest.raises(DataError, match="damaged"):
        load_checkpoint(tmp_path / "checkpoint.pt", "run", CPU)
    assert not (tmp_path / "sprung").exists()


def test_missing_data_is_named(tmp_path):
    with pytest.raises(InputError, match="nowhere"):
        DataFiles.of([tmp_path / "nowhere"])


def test_the_shipped_model_is_restored_from_its_graphs(corpus):
    model, tokenizer = restore(shipped(), shape_of(shipped(), SMOKE.shape))
    data, rows = Tensors(corpus, tokenizer, SMOKE.sources, CPU), torch.arange(0, 100_000, 2500)
    exported = Model(open_folder(None)).encoder.embed_all([corpus.synsets[row] for row in rows])
    assert (embed(model.eval(), data, rows).numpy() * exported).sum(axis=1).min() > 0.97
    objective = OBJECTIVES["decoder"](model, data, load_recipe("decoder", False))
    assert objective.losses()["definition_autoencoder"] < 0.5  # from scratch it is over 10


@pytest.mark.parametrize(
    ("part", "loss", "is_encoder_changed"),
    [("encoder", "described_sense", True), ("decoder", "definition_autoencoder", False)],
)
def test_one_part_can_be_trained(start, part, loss, is_encoder_changed):
    model, training = start(f"trains={part}", "steps=40", "validate_every=1000", "warmup_share=0")
    before, losses = model.t_in.norm.weight.clone(), []
    training._objective.begin()
    for _ in range(40):
        losses.append(training._step()[loss].item())
    assert np.mean(losses[-5:]) < np.mean(losses[:5]) - 0.15
    assert torch.equal(before, model.t_in.norm.weight) != is_encoder_changed


def test_a_model_is_indexed_and_fitted_again_without_training(dictui, trained, tmp_path):
    quick = ["--set", "record_stride=200", "--set", "indexed_words=200"]
    assert dictui("train", "refit", "--from", trained, "--out", tmp_path, *quick).returncode == 0
    assert (tmp_path / ENCODER).read_bytes() == (trained / ENCODER).read_bytes()
    assert open_folder(tmp_path).manifest.training == open_folder(trained).manifest.training
    assert dictui("find", "cat", "--model", tmp_path).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["encoder"], "--from"), (["paper-hill", "--from", "shipped"], "from scratch")],
)
def test_a_recipe_and_a_start_must_suit_each_other(dictui, tmp_path, arguments, message):
    result = dictui("train", *arguments, "--out", tmp_path)
    assert (result.returncode, message in result.stderr) == (2, True)
