"""Read the manifests of formats 1 to 3 as the current one. The folder itself never changes."""

import json
import zlib
from typing import Any

# WordNet's rows are as they were; only the way to hash them differs.
_FINGERPRINTS = {"bb2b6b0b75893542": "eab642627fef25d6"}
_WORD_FEATURES = (  # in the order of those formats' columns
    *("cosine", "cosine lead", "cosine rank", "word cosine lead", "word cosine gain"),
    *("word has vector", "frequency", "count", "word count", "synset count", "synonyms"),
    *("sense number", "word senses", "place among synonyms", "name", "phrase", "synonym of query"),
    *("in query", "query length", "query words known", "cosine spread", "frequency of nearest"),
)
# Those formats were fitted on one lexicon. These weights stood for the rest, outside the manifest.
_WORD_WEIGHTS = {"added": -1.0, "smallness": 1.0}
_SENSE_WEIGHTS = {
    "added": -2.0,
    "smallness": 1.0,
    "dated": -1.5,
    "surroundings lead if added": 10.0,
    "phrase": 1.0,
    "phrase words inserted": -1.0,
    "function word as content word": -10.0,
}
_GUESS_THRESHOLD = 0.5


def from_format_3(fields: dict[str, Any]) -> dict[str, Any]:
    """Formats 1 and 2 differ from 3 only in checksums and in the encoder's batch axis."""
    hidden, (hidden_bias,), output, direct, ((bias,),) = fields["ranker"]
    sense_weights = fields["sense_weights"] | _SENSE_WEIGHTS
    return {
        **{name: fields[name] for name in ("format", "sizes", "width", "vocabulary", "training")},
        "identity": f"{zlib.crc32(json.dumps(fields['ranker']).encode()):08x}",
        "indexes": {_FINGERPRINTS.get(fields["lexicon"], fields["lexicon"]): "senses"},
        "checksums": fields.get("checksums", {}),
        "sense_ranker": {
            "features": list(sense_weights),
            "hidden": [[] for _ in sense_weights],
            "direct": list(sense_weights.values()),
        },
        "word_ranker": {
            "features": [*_WORD_FEATURES, *_WORD_WEIGHTS],
            "hidden": hidden + [[0.0] * len(hidden_bias) for _ in _WORD_WEIGHTS],
            "hidden_bias": hidden_bias,
            "output": [weight for (weight,) in output],
            "direct": [*(weight for (weight,) in direct), *_WORD_WEIGHTS.values()],
            "bias": bias,
        },
        "guess_threshold": _GUESS_THRESHOLD,
        "encodes_batches": fields["format"] >= 3,
    }
