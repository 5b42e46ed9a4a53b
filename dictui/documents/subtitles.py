"""Read SRT and WebVTT. A sentence that runs over several cues is put together again."""

import html
import re
from collections.abc import Iterable, Iterator

import pysubs2

from dictui.documents.document import Paragraph
from dictui.errors import InputError
from dictui.lexicon.text import printable

_TAG = re.compile(r"</?(?:[a-zA-Z]|\d+:)[^<>]*>")
_ENDS_SENTENCE = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bDr)[.!?…♪\])][\"'”’]*\Z")
_MAX_PAUSE = 2_000  # milliseconds within a sentence
# The reader takes all up to the next time for a cue's text, also WebVTT's notes and cue names.
_VTT_CUE = re.compile(r"^[\d:. \t]++-->.*+(?:\n.++)*+", re.MULTILINE)


def read(text: str, kind: str) -> list[Paragraph]:
    """`kind` is "srt" or "vtt"."""
    if kind == "vtt":
        text = "\n\n".join(_VTT_CUE.findall(text))
    try:
        cues = pysubs2.SSAFile.from_string(text, format_=kind)
    except (pysubs2.Pysubs2Error, ValueError) as error:
        raise InputError(f"its cues cannot be read ({error}); mend their times") from error
    if not cues:
        raise InputError("it has no subtitle cues; if it is plain text, end its name in .txt")
    return [Paragraph(speech) for speech in _speeches(cues) if speech]


def _speeches(cues: Iterable[pysubs2.SSAEvent]) -> Iterator[str]:
    lines: list[str] = []
    end = 0
    for cue in cues:
        for line in html.unescape(_TAG.sub("", cue.plaintext)).splitlines():
            # Rolling captions show each line twice.
            if not (line := printable(line)) or lines[-1:] == [line]:
                continue
            is_over = lines and _ENDS_SENTENCE.search(lines[-1][-12:]) and not line[0].islower()
            if is_over or cue.start - end > _MAX_PAUSE or line.startswith("-"):
                yield " ".join(lines)
                lines = []
            lines.append(line)
            end = cue.end
    yield " ".join(lines)
