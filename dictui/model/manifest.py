"""What a model folder's manifest says."""

from dataclasses import dataclass, field
from typing import Any

FORMAT = 4

Matrix = list[list[float]]


@dataclass(frozen=True)
class RankerWeights:
    """A network with one hidden layer and a direct path. Each matrix has a row for each feature."""

    features: list[str] = field(default_factory=list)
    hidden: Matrix = field(default_factory=list)
    hidden_bias: list[float] = field(default_factory=list)
    output: list[float] = field(default_factory=list)
    direct: list[float] = field(default_factory=list)
    bias: float = 0.0


@dataclass(frozen=True)
class Manifest:
    format: int
    width: int
    vocabulary: int
    training: dict[str, Any]  # the recipes and the runs, for the record
    encodes_batches: bool = True
    identity: str = ""  # a hash of all that an index depends on: encoder, tokenizer and codebook
    # The stem of each index's files, by its lexicon's fingerprint.
    indexes: dict[str, str] = field(default_factory=dict)
    sizes: dict[str, int] = field(default_factory=dict)  # bytes, by file name
    checksums: dict[str, int] = field(default_factory=dict)  # by file name
    sense_ranker: RankerWeights = RankerWeights()  # see core/sense_features.py
    word_ranker: RankerWeights = RankerWeights()  # see core/word_features.py
    # By the kind of request; see core/request_features.py.
    request_rankers: dict[str, RankerWeights] = field(default_factory=dict)
    guess_threshold: float = 0.0  # the least score of a guess that is offered

    @classmethod
    def of(cls, fields: dict[str, Any]) -> "Manifest":
        rankers: dict[str, Any] = {
            name: RankerWeights(**fields[name]) for name in ("sense_ranker", "word_ranker")
        }
        for_requests = fields.get("request_rankers", {}).items()
        rankers["request_rankers"] = {kind: RankerWeights(**one) for kind, one in for_requests}
        return cls(**fields | rankers)
