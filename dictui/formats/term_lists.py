"""Read a list with a line for each term: "term: definition", or with a dash or an equals sign."""

import re
from collections import Counter
from collections.abc import Iterator

from dictui.errors import InputError
from dictui.formats.markup import markdown_text
from dictui.formats.records import LeftOut, Record
from dictui.formats.table_layout import MAX_TITLE_ROWS, PREVIEWED, Row, is_header
from dictui.formats.tables import is_letter_heading, records_of

_SIGN = re.compile(r":(?=\s|$)|：|(?<=\s)(?:--?|–|=)(?=\s)|—")
_BULLET = re.compile(r"\s*(?:[-*+•]|[0-9]{1,4}[.)]) +(?![-–—=:] )")
_EMPHASIS = re.compile(r"(?:\*\*|__|`|\*|\[)\S.*(?:\*\*|__|`|\*|\))[: ]")
_HEADING = re.compile(r"#{1,6} (?![-–—=:] )|(?:[-=*_] ?){3,}$")
_REMARK = re.compile(r"(?:note|example|e\.g\.|see|source|also|synonym)s?\b", re.IGNORECASE)
_MAX_TERM_WORDS = 10


def fits(text: str, separator: str) -> bool:
    """Whether its lines part at one of a list's signs, rather than at a table's `separator`."""
    lines = [line for line in text.split("\n", PREVIEWED)[:PREVIEWED] if line.strip()]
    if any(is_header(line.replace('"', "").split(separator)) for line in lines[:MAX_TITLE_ROWS]):
        return False
    listed = tabled = 0
    for line in map(_unbulleted, lines):
        term = _parted(line)
        if term and not (set(term[0]) & {"\t", separator} or term[0].count('"') % 2):
            listed += 1
        elif re.search(rf"{re.escape(separator)}(?! )", line) or not term:
            tabled += separator in line
        else:
            listed += 1  # as in "Smith, John: a name", where the comma is prose
    return listed > tabled


def read(text: str) -> Iterator[Record]:
    lines = [(n, line) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
    is_markdown = 2 * sum(bool(_EMPHASIS.match(_unbulleted(line))) for _, line in lines) > sum(
        bool(_parted(line)) for _, line in lines
    )
    plain = [markdown_text(_unbulleted(x)) if is_markdown else _unbulleted(x) for _, x in lines]
    signs = Counter(found[0] for line in plain if (found := _SIGN.search(line, 1)))
    usual = max(signs, key=signs.__getitem__, default="")
    rows: list[Row] = []
    margin = 0
    for (number, source), line, following in zip(lines, plain, [*plain[1:], ""], strict=True):
        is_heading = _HEADING.match(source.strip()) or is_letter_heading(line, following)
        indent = len(source.expandtabs()) - len(source.expandtabs().lstrip())
        term = _parted(line, usual)
        if rows and indent > margin + 1 and not (term and _BULLET.match(source)):
            if term and usual in line and len(term[0].split()) <= 3 and not _REMARK.match(line):
                raise InputError(
                    f"line {number} may be a term, or go on with the line above; "
                    "take away its indent, or join the two lines"
                )
            word, gloss = rows[-1].cell(0), rows[-1].cell(1)
            rows[-1] = Row(rows[-1].line, (word, f"{gloss} {line}".strip()))
        elif is_heading or not (term or rows):
            yield LeftOut("line", "of titles or headings", f"line {number}")
        elif term:
            rows.append(Row(number, term))
            margin = indent
        else:
            raise InputError(
                f"line {number} is not a term, {usual!r} and a definition, as the others are; "
                "make it so, indent it to go on with the line above, or delete it"
            )
    has_header = bool(rows) and is_header(rows[0].cells)
    yield from records_of(rows if has_header else [Row(0, ("word", "definition")), *rows])


def _unbulleted(line: str) -> str:
    found = _BULLET.match(line)
    return line[found.end() if found else 0 :].strip()


def _parted(line: str, usual: str = "") -> tuple[str, str] | None:
    """The term and the definition, parted at the file's usual sign if the line has it."""
    signs = list(_SIGN.finditer(line, 1, 1000))
    for sign in [sign for sign in signs if sign[0] == usual][:1] + signs[:1]:
        if len((term := line[: sign.start()].strip()).split()) <= _MAX_TERM_WORDS:
            return term, line[sign.end() :].strip()
    return None
