"""Read English definitions from wiktextract JSON Lines, as kaikki.org publishes them."""

import gzip
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dictui.errors import InputError
from dictui.lexicon.entries import Pos

_POS = {"noun": Pos.NOUN, "verb": Pos.VERB, "adj": Pos.ADJECTIVE, "adv": Pos.ADVERB}
_POINTER = re.compile(
    r"""^(?:an?\ )?(?:
        (?:[\w-]+\ ){0,7}(?:plural|participle|gerund|tense|spelling|misspelling)
      | (?:[\w-]+\ ){0,5}(?:indicative|present|past|comparative|superlative)(?:\ form)?
      | (?:alternative|obsolete|archaic|dated|rare|nonstandard|informal|uncommon)\ (?:[\w-]+\ )?form
      | synonym|abbreviation|clipping|ellipsis|initialism|acronym|contraction|short|singular
    )\ (?:of|for)\ """,
    re.IGNORECASE | re.VERBOSE,
)
_REMAINS = re.compile(r"[\\{}<>=]|\[\[|This term needs|^Used other than|^See ")


@dataclass(frozen=True, slots=True)
class Entry:
    """One sense of one word."""

    word: str
    pos: Pos
    gloss: str
    examples: tuple[str, ...]
    obsolete: bool


def read_wiktextract(path: Path) -> Iterator[Entry]:
    """Senses that define their word. Those that only point to another word are left out."""
    number = 0
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rb") as lines:
            for number, line in enumerate(lines, 1):  # noqa: B007
                if line.strip():
                    yield from _entries(json.loads(line))
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"cannot read {path} ({error}); check the file") from error
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise InputError(
            f"{path}, line {number}: not a wiktextract entry ({error}); "
            "give UTF-8 JSON Lines with word, pos and senses"
        ) from error


def _entries(record: dict[str, Any]) -> Iterator[Entry]:
    word, pos = record.get("word"), _POS.get(record.get("pos", ""))
    if not word or pos is None or record.get("lang_code", "en") != "en":
        return
    for sense in record["senses"]:
        # A subsense lists its parents' glosses before its own.
        gloss = " ".join((sense.get("glosses") or [""])[-1].split())
        if not gloss or sense.keys() & {"form_of", "alt_of"}:
            continue
        if not (_POINTER.match(gloss) or _REMAINS.search(gloss)):
            examples = tuple(e["text"] for e in sense.get("examples", ()) if e.get("text"))
            obsolete = not {"obsolete", "archaic"}.isdisjoint(sense.get("tags", ()))
            yield Entry(word, pos, gloss, examples, obsolete)
