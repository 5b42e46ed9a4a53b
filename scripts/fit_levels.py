"""Fit the thresholds of dictui/core/levels.py on a list of words with their CEFR levels.

python scripts/fit_levels.py LEVELS.tsv    each row has a word, its part of speech and its level
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from dictui import Dictionary
from dictui.core.levels import Level, familiarities
from dictui.lexicon.entries import Pos
from dictui.lexicon.morphology import fold

BEYOND_SHARE = 0.25  # no list goes past C2, so the rarest quarter of its words stands for that


def samples(path, sources):
    """The familiarity and level of each listed word, in its usual sense as that part of speech."""
    levels = {}
    for row in path.read_text(encoding="utf-8").splitlines():
        word, pos, level, *_ = row.split("\t")
        key = fold(word), Pos.named(pos)
        levels[key] = min(Level[level], levels.get(key, Level.C2))
    for (word, pos), level in levels.items():
        values = familiarities(sources, word)
        senses = [sense for lexicon in sources.lexicons for sense in lexicon.senses([word])]
        if own := [values[sense.key] for sense in senses if sense.synset.pos is pos]:
            yield max(own), level


def fit(values, levels):
    """At each threshold, as many words are called known as the list has up to that level."""
    thresholds = [np.quantile(values, np.mean(levels > level)) for level in range(1, Level.C2)]
    return [*thresholds, np.quantile(values[levels == Level.C2], BEYOND_SHARE)]


def main(path):
    with TemporaryDirectory() as home, Dictionary(home=home) as dictionary:
        values, levels = np.array(list(samples(path, dictionary._sources))).T
    thresholds = fit(values, levels)
    print(f"THRESHOLDS = ({', '.join(f'{threshold:.2f}' for threshold in thresholds)})")
    fitted = np.minimum(1 + (values[:, None] < thresholds).sum(axis=1), Level.C2)
    print(f"{len(values):,} words; {np.mean(abs(fitted - levels) <= 1):.0%} within one level")
    for level in map(Level, range(1, Level.C2)):
        agreement = np.mean((fitted > level) == (levels > level))
        print(f"hard or not at {level.name}: {agreement:.0%} as the list has it")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
