"""Tell the language of a dictionary's definitions."""

import re
from contextlib import suppress

import py3langid

from dictui.errors import InputError

_SAMPLE_LENGTH = 200  # characters
# A few lines of jargon look a little like any language. The unit is log likelihood.
_LEAD_OVER_ENGLISH = 20.0


def language_code(given: str) -> str:
    """The shortest ISO 639 code for "English", "eng", "en-US" and the like."""
    import iso639  # slow to import, and seldom needed

    first = re.split(r"[-_ .]", given.strip().lower())[0]
    for name in (given.strip(), first):
        with suppress(iso639.LanguageNotFoundError):
            language = iso639.Language.match(name, strict_case=False)
            return language.part1 or language.part3
    if re.fullmatch(r"q[a-t][a-z]", first):  # the codes for private use
        return first
    raise InputError(f"{given[:40]!r} is no language; give a code such as en or fr")


def wiktionary_code(given: str) -> str:
    """Wiktionary has codes of its own, such as "gem-pro", so only a name or a region is changed."""
    if re.fullmatch(r"[a-z]{2}|[a-z]{3}(?:-[a-z]{3})*", given.lower()):
        return given.lower()
    return language_code(given)


def language_of(glosses: list[str]) -> str:
    """An ISO 639 code."""
    likelihoods = dict(py3langid.rank(". ".join(gloss[:_SAMPLE_LENGTH] for gloss in glosses)))
    likelihoods["en"] += _LEAD_OVER_ENGLISH
    return str(max(likelihoods, key=lambda code: (likelihoods[code], code == "en")))
