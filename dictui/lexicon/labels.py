"""Usage labels. Each dictionary words them its own way, and some decide what is shown."""

import re
from collections.abc import Iterable

_NAMES = {
    "archaic": "archaic",
    "archaism": "archaic",
    "colloquialism": "informal",
    "disparagement": "offensive",
    "obs": "obsolete",
    "obscenity": "obscene",
    "r": "rare",
}
_WARNINGS = {
    "slur": re.compile(r"\b(slur|racist)\b"),
    "obscene": re.compile(r"\b(obscene|vulgar|taboo)\b"),
    "offensive": re.compile(r"\b(offensive|disparaging|derogatory|pejorative)\b"),
}
# Many senses carry their warning in the gloss and have no label.
_GLOSS_WARNINGS = {
    "slur": re.compile(r"\(ethnic slur\)"),
    "obscene": re.compile(r"\b(obscene|vulgar) (slang|terms?|words?) for\b"),
    "offensive": re.compile(
        r"\b(offensive|derogatory|disparaging|pejorative) (terms?|names?|reference) (for|to|used)\b"
    ),
}


def labels_of(given: Iterable[str], gloss: str) -> tuple[str, ...]:
    """A sense's labels, with one name for those that mean the same."""
    from_gloss = (name for name, sign in _GLOSS_WARNINGS.items() if sign.search(gloss))
    return tuple(dict.fromkeys([*filter(None, map(_named, given)), *from_gloss]))


def _named(label: str) -> str:
    plain = label.lower().strip(" .")
    warnings = (name for name, sign in _WARNINGS.items() if sign.search(plain))
    return next(warnings, _NAMES.get(plain, label))
