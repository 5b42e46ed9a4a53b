"""Read the published test sets."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from dictui.errors import InputError
from dictui.lexicon.entries import Pos
from dictui.lexicon.occurrences import Occurrence

from ..data.semcor import mark_token


@dataclass(frozen=True, slots=True)
class SenseCase:
    lemma: str
    pos: Pos
    occurrence: Occurrence
    keys: frozenset[str]


def read_sense_cases(path: Path) -> list[SenseCase]:
    """Read NAME.data.xml and the NAME.gold.key.txt beside it (Raganato et al., 2017)."""
    key_file = path.with_name(path.name.removesuffix(".data.xml") + ".gold.key.txt")
    try:
        lines = map(str.split, key_file.read_text(encoding="utf-8-sig").splitlines())
        answers = {name: frozenset(keys) for name, *keys in filter(None, lines)}
        cases = []
        for sentence in ElementTree.parse(path).iter("sentence"):
            tokens = [(token.text or "").replace("*", "") for token in sentence]
            for place, token in enumerate(sentence):
                if token.tag == "instance":
                    before, written, after = mark_token(tokens, place)
                    lemma, pos = token.attrib["lemma"], Pos.parse(token.attrib["pos"])
                    keys = answers[token.attrib["id"]]
                    span = (len(before), len(before) + len(written))
                    word = Occurrence(before + written + after, (span,))
                    cases.append(SenseCase(lemma, pos, word, keys))
    except (OSError, ValueError, KeyError, ElementTree.ParseError) as error:
        raise InputError(
            f"cannot read {path} ({error}); give a NAME.data.xml that is beside its key file"
        ) from error
    return cases
