"""Read the project's own, model-written descriptions and sentences for common senses."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

_FILE = Path(__file__).with_name("everyday.tsv")


@dataclass(frozen=True, slots=True)
class Everyday:
    key: str
    descriptions: tuple[str, ...]
    sentences: tuple[str, ...]  # with the word between asterisks


def read_everyday() -> Iterator[Everyday]:
    """A line has a sense key, then any number of texts; those with asterisks are sentences."""
    for line in _FILE.read_text(encoding="utf-8").splitlines():
        key, *texts = line.split("\t")
        descriptions = tuple(text for text in texts if "*" not in text)
        yield Everyday(key, descriptions, tuple(text for text in texts if "*" in text))
