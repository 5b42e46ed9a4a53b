"""Read an article of WordNet as dictd servers carry it."""

import re
from collections.abc import Iterator

from dictui.formats.records import Entry, Record
from dictui.lexicon.entries import Pos

_OPENING = re.compile(r".+\n +(?:n|v|adj|adv) 1?: ")
_SENSE = re.compile(r"\n {4}(?:(n|v|adj|adv) 1?|[0-9]+): ")
_RELATED = re.compile(r" ?\[(syn|ant): ([^\[\]]*)\]")
_EXAMPLES = re.compile(r'[;:] (?=")')


def fits(article: str) -> bool:
    return bool(_OPENING.match(article) and _SENSE.search(article))


def records_of(article: str) -> Iterator[Record]:
    word, *parts = _SENSE.split(article)
    pos = Pos.UNSTATED
    for name, wrapped in zip(parts[::2], parts[1::2], strict=True):
        pos = Pos.named(name) if name else pos
        text = " ".join(re.sub(r"(?<=\w-)\n +", "", wrapped).split())
        related = {
            kind: re.findall(r"\{([^{}]+)\}", words) for kind, words in _RELATED.findall(text)
        }
        gloss, *examples = _EXAMPLES.split(_RELATED.sub("", text))
        yield Entry(
            (word.strip(),),
            pos,
            gloss,
            tuple(re.sub(r'^"([^"]*)";?$', r"\1", example) for example in examples),
            synonyms=tuple(related.get("syn", ())),
            relations=tuple(("antonym", "", other) for other in related.get("ant", ())),
        )
