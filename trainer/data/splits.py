"""What is set aside from training. A hash decides, so every run sets aside the same things."""

import zlib
from enum import StrEnum

from dictui.lexicon.morphology import squeeze


class Split(StrEnum):
    TRAIN = "train"
    DEVELOPMENT = "development"
    TEST = "test"


def split_of_word(word: str) -> Split:
    """The model never learns to define 7% of words from their spelling or use."""
    bucket = _bucket(word)
    return Split.TEST if bucket < 4 else Split.DEVELOPMENT if bucket < 7 else Split.TRAIN


def is_development(name: str) -> bool:
    """Whether a description, sentence or document is among the 4% kept for validation."""
    return _bucket(name) >= 96


def _bucket(text: str) -> int:
    return zlib.crc32(squeeze(text).encode()) % 100
