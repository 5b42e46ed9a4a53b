"""Make a lexicon file from the records that a reader yields."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

from dictui.errors import InputError
from dictui.formats.records import Entry, Form, Language, LeftOut, Record, Sound
from dictui.lexicon.entries import Pronunciation, Sense, Synset
from dictui.lexicon.labels import labels_of
from dictui.lexicon.morphology import fold
from dictui.lexicon.store import About, Lexicon
from dictui.lexicon.text import MAX_WORD, printable
from dictui.lexicon.writer import Writer
from dictui.library.language import language_of
from dictui.library.omissions import Omissions

MAX_SENSES = 3_000_000
_MAX_GLOSS = 20_000  # characters
_MAX_EXAMPLE = 500
_MAX_EXAMPLES = 4
_LANGUAGE_SAMPLES = 300


def build_lexicon(
    records: Iterable[Record],
    path: Path,
    origin: str,
    language: str | None = None,
    notify: Callable[[str], None] = lambda _: None,
) -> Lexicon:
    """`language` is that of the definitions, for when the file's own word or ours is wrong.

    At the end, `notify` is given a count of each kind of thing that was left out.
    """
    omissions = Omissions()
    try:
        with closing(Writer(path)) as writer:
            builder = _Builder(writer, omissions)
            for record in records:
                match record:
                    case Entry():
                        builder.add_entry(record)
                    case Form():
                        builder.add_form(record)
                    case Sound(word, ipa):
                        writer.add_pronunciations(printable(word), [Pronunciation(printable(ipa))])
                    case Language(code):
                        language = language or printable(code)
                    case LeftOut():
                        omissions.add(record)
            builder.finish(printable(origin), language)
    except sqlite3.Error as error:
        raise InputError(f"cannot write {path} ({error}); free some disk space") from error
    for line in omissions.lines():
        notify(line)
    return Lexicon(path)


class _Builder:
    def __init__(self, writer: Writer, omissions: Omissions) -> None:
        self._writer, self._omissions, self._wordnet = writer, omissions, Lexicon()

    def add_entry(self, entry: Entry) -> None:
        numbers = entry.numbers or [0] * len(entry.words)
        words = {_word(word): number for word, number in zip(entry.words, numbers, strict=True)}
        if words.pop("", None) is not None:
            unusable = next(word for word in entry.words if not _word(word))
            why = f"with no text or over {MAX_WORD} characters"
            self._omissions.add(LeftOut("headword", why, unusable))
        if not words:
            return
        if self._writer.sense_count >= MAX_SENSES:
            raise InputError(f"a dictionary can have {MAX_SENSES:,} senses; split the file")
        gloss = printable(entry.gloss) or self._gloss_of_concept(entry.concept)
        given = list(filter(None, map(printable, entry.examples)))
        examples = [text for text in given if len(text) <= _MAX_EXAMPLE][:_MAX_EXAMPLES]
        self._count_losses(next(iter(words)), gloss, len(given) - len(examples))
        relations = [
            (kind, _word(own), _word(word)) for kind, own, word in entry.relations if _word(word)
        ]
        synset = Synset(
            self._writer.synset_count,
            entry.pos,
            tuple(dict.fromkeys([*words, *filter(None, map(_word, entry.synonyms))])),
            gloss[:_MAX_GLOSS] + "…" * (len(gloss) > _MAX_GLOSS),
            tuple(examples),
            genus=next((word for kind, _, word in relations if kind == "broader"), ""),
        )
        labels = labels_of(map(printable, entry.labels), gloss)
        senses = [Sense("", word, synset, number, 0, labels) for word, number in words.items()]
        self._writer.add(senses, relations)

    def add_form(self, form: Form) -> None:
        word, lemma = _word(form.form), _word(form.lemma)
        if word and lemma and fold(word) != fold(lemma):
            self._writer.add_form(word, form.pos, lemma, printable(form.gloss))

    def finish(self, origin: str, language: str | None) -> None:
        writer = self._writer
        for word, pos, gloss in writer.forms_without_lemma():
            self.add_entry(Entry((word,), pos, gloss))
        if not writer.sense_count:
            told = "".join(f" ({line})" for line in self._omissions.lines())
            raise InputError(
                f"{origin} has no entries to take{told}; check the file, and any --language"
            )
        language = language or language_of(writer.some_glosses(_LANGUAGE_SAMPLES))
        is_english = language == "en"
        writer.number_words(lambda word, _: self._wordnet.zipf(word) if is_english else 0)
        for word in writer.words() if is_english else ():
            writer.add_pronunciations(word, self._wordnet.pronunciations(word))
        writer.finish(About(writer.fingerprint, language, origin))

    def _count_losses(self, word: str, gloss: str, examples: int) -> None:
        if examples:
            why = f"over {_MAX_EXAMPLE} characters long or past a sense's first {_MAX_EXAMPLES}"
            self._omissions.add(LeftOut("example", why, word, examples))
        if len(gloss) > _MAX_GLOSS:
            why = f"past a definition's first {_MAX_GLOSS:,}"
            self._omissions.add(LeftOut("character", why, word, len(gloss) - _MAX_GLOSS))
        if unread := gloss.count("\N{REPLACEMENT CHARACTER}"):
            self._omissions.add(LeftOut("character", "not in UTF-8", word, unread))

    def _gloss_of_concept(self, concept: int | None) -> str:
        """Many wordnets have no definitions, and only say which of WordNet's synsets is meant."""
        return self._wordnet.gloss_of_concept(concept) if concept else ""


def _word(text: str) -> str:
    """A headword as it is shown, or empty if nobody could look it up."""
    word = printable(text)
    return word if len(word) <= MAX_WORD and fold(word) else ""
