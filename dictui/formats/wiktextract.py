"""Read wiktextract's JSON Lines, as kaikki.org publishes them."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import Any, BinaryIO

from dictui.errors import InputError
from dictui.formats.markup import wiki_text
from dictui.formats.records import Entry, Form, LeftOut, Record, Sound
from dictui.lexicon.entries import DATED_LABELS, Pos

_MAX_LINE = 20_000_000  # bytes
_PREVIEWED = 500  # entries that choose the language when none is asked for
_RELATIONS = {"antonyms": "antonym", "hypernyms": "broader", "hyponyms": "narrower"}
_MAX_RELATED = 12
_MAX_DEPTH = 6  # of subsenses
_NOT_LABELS = {"form-of", "alt-of", "no-gloss", "countable", "uncountable", "not-comparable"}
_NOT_INFLECTIONS = DATED_LABELS | {
    *("table-tags", "inflection-template", "class", "auxiliary", "multiword-construction"),
    *("romanization", "alternative", "error-unknown-tag", "error-unrecognized-form"),
}
# Not every edition marks the glosses that only name another word.
_INFLECTION = re.compile(
    r"""(?:(?:(?:first|second|third)-person|singular|plural|simple|present|past|tense|participle
        |gerund|indicative|comparative|superlative|degree|form|and)\ ){1,9}
    (?<!^form\ )of\ (?P<lemma>[\w'-]+(?:\ [\w'-]+){0,3})(?:\.?$|:|\ \()""",
    re.IGNORECASE | re.VERBOSE,
)
_POINTER = re.compile(
    r"""(?:an?\ )?(?:
        (?:[\w,-]+\ ){0,9}(?:plural|participle|gerund|tense|spelling|misspelling)
      | (?:alternative|obsolete|archaic|dated|rare|nonstandard|informal|uncommon)\ (?:[\w-]+\ )?form
      | synonym|abbreviation|clipping|ellipsis|initialism|acronym|contraction|short|singular
    )\ (?:of|for)\ """,
    re.IGNORECASE | re.VERBOSE,
)
# `form_of` also marks words that are made from another, and have a meaning of their own.
_DERIVATION = re.compile(
    r"\b(?:agent|diminutive|augmentative|endearing|pejorative|equivalent|verbal noun)\b", re.I
)
_MISSPELLING = re.compile(r"(?:an? )?(?:common )?misspelling of ", re.IGNORECASE)
_UNWRITTEN = ("This term needs", "definizione mancante")

Line = tuple[int, dict[str, Any]]


def read(file: BinaryIO, languages: Collection[str] = ()) -> Iterator[Record]:
    """Without `languages`, take the English entries, or those of a file with none its own."""
    lines = _lines(file)
    if not languages:
        preview = list(islice(lines, _PREVIEWED))
        seen = Counter(_language(entry) for _, entry in preview if not _is_redirect(entry))
        languages = ["en"] if "en" in seen else [code for code, _ in seen.most_common(1)]
        lines = chain(preview, lines)
    for number, entry in lines:
        if _is_redirect(entry):
            yield LeftOut("redirect", "to another page")
        elif "all" in languages or _language(entry) in languages:
            with _blaming(number):
                yield from _records(entry)
        else:
            yield LeftOut("entry", "in other languages, which --language takes")


def _lines(file: BinaryIO) -> Iterator[Line]:
    for number, line in enumerate(iter(lambda: file.readline(_MAX_LINE), b""), 1):
        if len(line) == _MAX_LINE:
            raise InputError(f"line {number} is over {_MAX_LINE:,} bytes; give one entry a line")
        if line.strip():
            with _blaming(number):
                if not isinstance(entry := json.loads(line), dict):
                    raise TypeError("it is not an object")
            yield number, entry


def _is_redirect(entry: dict[str, Any]) -> bool:
    return "redirect" in entry or entry.get("pos") == "hard-redirect"


@contextmanager
def _blaming(number: int) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else error
        raise InputError(
            f"line {number} is not a wiktextract entry ({cause}); "
            "give whole UTF-8 JSON Lines with word, pos and senses"
        ) from error


def _language(entry: dict[str, Any]) -> str:
    return str(entry.get("lang_code", "en")).strip().lower()


def _records(entry: dict[str, Any]) -> Iterator[Record]:
    word, kind = entry["word"].strip(), entry.get("pos", "").strip()
    pos = Pos.named(kind)
    senses = list(_with_parents(entry.get("senses") or [{}]))
    for sense in senses:
        # What the entry says of the word is of a sense too, if there is just one.
        yield from _sense(
            word, pos, "" if pos else kind, entry | sense if len(senses) == 1 else sense
        )
    for form in entry.get("forms", ()):
        if _NOT_INFLECTIONS.isdisjoint(form.get("tags", ())):
            yield Form(form.get("form", "").strip(), pos, word)
    for ipa in _texts(entry.get("sounds", ()), "ipa")[:1]:
        yield Sound(word, ipa.strip("/[]\\"))


def _with_parents(senses: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """A subsense lists its parents' glosses before its own, and a parent may have no other row."""
    paths = [tuple(sense.get("glosses", ())) for sense in senses]
    seen = set(paths)
    for sense, path in zip(senses, paths, strict=True):
        for parent in (path[:depth] for depth in range(1, min(len(path), _MAX_DEPTH))):
            if parent not in seen and not parent[-1].endswith(":") and "form_of" not in sense:
                seen.add(parent)
                below = [
                    s for s, p in zip(senses, paths, strict=True) if p[: len(parent)] == parent
                ]
                tags = [
                    t for t in sense.get("tags", ()) if all(t in s.get("tags", ()) for s in below)
                ]
                yield {"glosses": parent, "tags": tags}
        yield sense


def _sense(word: str, pos: Pos, kind: str, sense: dict[str, Any]) -> Iterator[Record]:
    *parents, gloss = map(wiki_text, [*sense.get("glosses", ())] or [""])
    while parents and parents[-1].endswith(":"):
        gloss = f"{parents.pop()} {gloss}"
    if not gloss or gloss.startswith(_UNWRITTEN):
        yield LeftOut("sense", "with no definition", word)
        return
    tags = [tag.strip() for tag in sense.get("tags", ()) if tag not in _NOT_LABELS]
    lemmas = _texts(sense.get("form_of", ()), "word")
    if _DERIVATION.search(" ".join([*tags, gloss.partition(" of ")[0]])) and not (
        _INFLECTION.match(gloss)
    ):
        lemmas = []
    elif not lemmas and (inflection := _INFLECTION.match(gloss)):
        lemmas = [inflection["lemma"]]
    # An old or odd form would bring all of its lemma's senses to another, living word.
    if lemmas and DATED_LABELS.isdisjoint(tags):
        yield Form(word, pos, lemmas[0], gloss)
    elif _MISSPELLING.match(gloss):
        yield LeftOut("misspelling", "that the speller corrects", word)
    else:
        related = {
            field: _texts(sense.get(field, ()), "word") for field in (*_RELATIONS, "synonyms")
        }
        if surplus := sum(len(words[_MAX_RELATED:]) for words in related.values()):
            yield LeftOut("related word", f"past the first {_MAX_RELATED} of a kind", word, surplus)
        yield Entry(
            (word,),
            pos,
            gloss,
            examples=tuple(map(wiki_text, _texts(sense.get("examples", ()), "text"))),
            labels=tuple(filter(None, [kind, *tags])),
            synonyms=tuple(related["synonyms"][:_MAX_RELATED]),
            relations=tuple(
                (relation, "", other)
                for field, relation in _RELATIONS.items()
                for other in related[field][:_MAX_RELATED]
            ),
            is_pointer=bool(lemmas or "alt_of" in sense or _POINTER.match(gloss)),
        )


def _texts(items: Iterable[dict[str, str]], field: str) -> list[str]:
    return [item[field].strip() for item in items if item.get(field)]
