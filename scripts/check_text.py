"""List the dictionary's texts that need a second reading. It needs the `train` extra.

python scripts/check_text.py [FILE...]    also finds wording shared with these text files

The tests check the format. This checks what takes a model, or other people's data.
"""

import gzip
import sys
from collections import defaultdict
from itertools import combinations
from pathlib import Path

from dictui.trainer.evaluation.text_metrics import meanings

from dictui.compiler.text_files import read_text
from dictui.lexicon.lookup import inflections
from dictui.lexicon.matching import Matcher
from dictui.lexicon.morphology import fold, words_of
from dictui.lexicon.occurrences import mentions
from dictui.lexicon.store import Lexicon

SHARED_RUN = 10  # words in a row; shorter runs are the common stock of definitions
FAR, SAME = 0.12, 0.85  # cosines


def unsound_entries(entries):
    wordnet = Lexicon()
    matcher, by_word = Matcher(wordnet), defaultdict(list)
    definitions = meanings([entry.wording.definition for entry in entries])
    evidence = meanings(
        [
            " ".join([e.lemma, *e.synonyms, *e.wording.descriptions, *e.wording.sentences])
            for e in entries
        ]
    )
    for entry, definition, rest in zip(entries, definitions, evidence, strict=True):
        lemma, wording = fold(entry.lemma), entry.wording
        by_word[lemma, entry.pos].append((entry.key, definition))
        if definition @ rest < FAR:
            yield entry.key, "its definition is far from its sentences"
        if len(lemma) > 3 and mentions(
            inflections(wordnet, lemma, [entry.pos]), wording.definition
        ):
            yield entry.key, "its definition uses the word"
        if not all(matcher.locate(entry.lemma, (), text) for text in wording.sentences):
            yield entry.key, "a sentence does not hold the word"
    for senses in by_word.values():
        for (key, one), (other_key, other) in combinations(senses, 2):
            if one @ other > SAME:
                yield other_key, f"it says what {key} does"


def shared_wording(text, paths):
    wordings = {**text.wordnet, **{entry.key: entry.wording for entry in text.entries}}
    ours = {
        run: (key, one)
        for key, wording in wordings.items()
        for one in (wording.definition, *wording.descriptions, *wording.sentences)
        for run in runs(one)
    }
    glosses = (one for s in Lexicon().synsets() for one in (s.gloss, *s.examples))
    for lines in [glosses, *map(lines_of, paths)]:
        for key, one in {ours[run] for line in lines for run in runs(line) if run in ours}:
            yield key, f"others have this wording: {one}"


def runs(text):
    words = words_of(text)
    return zip(*(words[start:] for start in range(SHARED_RUN)), strict=False)


def lines_of(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", errors="replace") as file:
        yield from file


if __name__ == "__main__":
    text = read_text(Path(__file__).parent.parent / "dictionary")
    flags = {*unsound_entries(text.entries), *shared_wording(text, map(Path, sys.argv[1:]))}
    print(*map("\t".join, sorted(flags)), sep="\n")
