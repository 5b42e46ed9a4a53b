"""Read PyGlossary's exports, as a tab file or as CSV. Their first lines describe the glossary."""

import re
from collections.abc import Iterator

from dictui.errors import InputError
from dictui.formats import delimited
from dictui.formats.articles import entries_of
from dictui.formats.markup import has_html, html_lines, plain_lines
from dictui.formats.records import Record

_OPENING = re.compile(r'##\w+\t|"?#(?:name|sourceLang|targetLang|author|description)"?,')
_INFO = re.compile(r"#[A-Za-z]\w+")
_ESCAPE = re.compile(r"\\([nt\\|])")
_BAR = re.compile(r"(?<!\\)\|")


def fits(text: str) -> bool:
    return bool(_OPENING.match(text))


def read(text: str) -> Iterator[Record]:
    for line, words, article in _tab_rows(text) if text.startswith("##") else _csv_rows(text):
        if not (words[0] and article):
            raise InputError(f"line {line} lacks its word or definition; fill it in, or delete it")
        lines = html_lines(article) if has_html(article) else plain_lines(article)
        yield from entries_of(list(filter(None, words)), lines)


def _tab_rows(text: str) -> Iterator[tuple[int, list[str], str]]:
    for number, line in enumerate(text.split("\n"), 1):
        words, _, article = line.partition("\t")
        if line.strip() and not re.match(r"##\w", words):
            yield number, list(map(_unescaped, _BAR.split(words))), _unescaped(article)


def _csv_rows(text: str) -> Iterator[tuple[int, list[str], str]]:
    is_info = True
    for row in delimited.rows_of(text, ","):
        if not (is_info := is_info and bool(_INFO.fullmatch(row.cell(0)))):
            yield row.line, [row.cell(0), *",".join(row.cells[2:]).split(",")], row.cell(1)


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda sign: {"n": "\n", "t": " "}.get(sign[1], sign[1]), text).strip()
