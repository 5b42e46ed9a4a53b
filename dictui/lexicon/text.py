"""Make text from outside safe to store and to show."""

import re

MAX_WORD = 200  # characters

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# Soft hyphens and the like. Joiners shape some scripts and emoji, so only Latin text loses them.
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff]|(?<![^\x00-\u024f])[\u200c\u200d]+")


def printable(text: str) -> str:
    """One line of text that a terminal shows and does not obey."""
    return " ".join(_CONTROLS.sub(" ", _INVISIBLE.sub("", text)).split())
