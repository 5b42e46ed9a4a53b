"""What a recipe can set."""

from dataclasses import dataclass
from typing import Literal

from ..model.unified import Shape


@dataclass(frozen=True)
class Recipe:
    """The settings of the model and the training loop, which every run has."""

    about: str
    vocabulary: int  # pieces to learn, without a warm start
    record_stride: int  # read one record in this many
    seed: int
    steps: int
    accumulate: int  # batches that each process adds to a step
    warmup_share: float
    learning_rate: float
    anneal: bool  # whether the learning rate falls to zero by the last step
    beta2: float
    gradient_limit: float  # on its norm; 0 for none
    weight_decay: float
    piece_dropout: float
    validate_every: int  # steps
    patience: int  # validations without a gain before stopping
    shape: Shape


@dataclass(frozen=True)
class Batch:
    """Examples of each kind in a step."""

    descriptions: int
    uses: int
    rewordings: int
    guesses: int
    hard_negatives: int  # senses mined for each description
    rival_senses: int  # other senses of the word, for each use


@dataclass(frozen=True)
class DictionaryRecipe(Recipe):
    """A run that ends in a model for `define` and `find`."""

    trains: Literal[
        "all", "encoder", "decoder", "nothing"
    ]  # see `training/dictionary_objective.py`
    refresh_every: int  # validations, between two encodings of all synsets for the bank
    warm_start: str  # a pretrained encoder, or empty to start from nothing
    own_lexicon: bool  # whether the dictionaries in --data take WordNet's place
    language: str  # their ISO 639 code, or empty to tell it from their definitions
    pretrained_learning_rate: float
    frozen_layers: int  # of T_in, from the bottom; any at all also freeze the embeddings
    indexed_words: int  # the commonest words get a vector of their own in the index
    batch: Batch
    losses: dict[str, float]
    sources: dict[str, float]  # "kind/source": its share among that kind's examples


@dataclass(frozen=True)
class Vectors:
    kind: Literal["word2vec", "bert", "sgns", "char", "electra"]  # the last three are CODWOE's
    source: str  # a BERT's name or folder; a word2vec file, or empty to train on the data
    width: int  # of word2vec trained on the data
    least_count: int  # occurrences that earn a word such a vector


@dataclass(frozen=True)
class PaperRecipe(Recipe):
    """A run as in the papers: from scratch, on pairs of a word's vector and a definition."""

    tokenizer: Literal["whitespace", "words", "sentencepiece"]
    goal: Literal["reverse_dictionary", "definition_modelling"]  # its loss decides when to stop
    tasks: Literal[1, 3, 5]
    distance: Literal["mse", "cosine"]
    batch_size: int
    beams: int
    validation: str  # a file, or empty to set aside 4% of the words
    unseen: str  # a test file whose words are kept out of training, or empty
    vectors: Vectors

    @property
    def losses(self) -> tuple[str, ...]:
        """Those trained on, with equal weights."""
        three = ("reverse_dictionary", "definition_modelling", "similarity")
        five = (*three, "word_autoencoder", "definition_autoencoder")
        return {1: (self.goal,), 3: three, 5: five}[self.tasks]
