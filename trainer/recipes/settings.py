"""What a recipe can set."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from ..bounds import Amount, Count, Positive, Share
from ..model.unified import Shape


@dataclass(frozen=True)
class Recipe:
    """The settings of the model and the training loop, which every run has."""

    about: str
    vocabulary: Count  # pieces to learn, without a warm start
    record_stride: Positive  # read one record in this many
    seed: Count
    steps: Positive
    accumulate: Positive  # batches that each process adds to a step
    warmup_share: Amount
    learning_rate: Amount
    anneal: bool  # whether the learning rate falls to zero by the last step
    beta2: Share
    gradient_limit: Amount  # on its norm; 0 for none
    weight_decay: Amount
    piece_dropout: Share
    validate_every: Positive  # steps
    patience: Positive  # validations without a gain before stopping
    shape: Shape


@dataclass(frozen=True)
class Batch:
    """Examples of each kind in a step."""

    descriptions: Positive
    uses: Positive
    rewordings: Positive
    guesses: Positive
    hard_negatives: Positive  # senses mined for each description
    rival_senses: Positive  # other senses of the word, for each use


@dataclass(frozen=True)
class DictionaryRecipe(Recipe):
    """A run that ends in a model for `define` and `find`."""

    trains: Literal[
        "all", "encoder", "decoder", "nothing"
    ]  # see `training/dictionary_objective.py`
    refresh_every: Positive  # validations, between two encodings of all synsets for the bank
    warm_start: str  # a pretrained encoder, or empty to start from nothing
    own_lexicon: bool  # whether the dictionaries in --data take WordNet's place
    language: str  # their ISO 639 code, or empty to tell it from their definitions
    pretrained_learning_rate: Amount
    frozen_layers: Count  # of T_in, from the bottom; any at all also freeze the embeddings
    indexed_words: Annotated[
        int, Meta(ge=100)
    ]  # the commonest words get a vector of their own in the index
    batch: Batch
    losses: dict[str, Amount]
    sources: dict[str, Amount]  # "kind/source": its share among that kind's examples


@dataclass(frozen=True)
class Vectors:
    kind: Literal["word2vec", "bert", "sgns", "char", "electra"]  # the last three are CODWOE's
    source: str  # a BERT's name or folder; a word2vec file, or empty to train on the data
    width: Positive  # of word2vec trained on the data
    least_count: Positive  # occurrences that earn a word such a vector


@dataclass(frozen=True)
class PaperRecipe(Recipe):
    """A run as in the papers: from scratch, on pairs of a word's vector and a definition."""

    tokenizer: Literal["whitespace", "words", "sentencepiece"]
    goal: Literal["reverse_dictionary", "definition_modelling"]  # its loss decides when to stop
    tasks: Literal[1, 3, 5]
    distance: Literal["mse", "cosine"]
    batch_size: Positive
    beams: Positive
    validation: str  # a file, or empty to set aside 4% of the words
    unseen: str  # a test file whose words are kept out of training, or empty
    vectors: Vectors

    @property
    def losses(self) -> tuple[str, ...]:
        """Those trained on, with equal weights."""
        three = ("reverse_dictionary", "definition_modelling", "similarity")
        five = (*three, "word_autoencoder", "definition_autoencoder")
        return {1: (self.goal,), 3: three, 5: five}[self.tasks]
