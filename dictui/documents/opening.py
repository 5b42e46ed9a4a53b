"""Open a text in any format. A reader's library is imported only for a file that needs it."""

from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

from dictui.documents import plain
from dictui.documents.decoding import decode
from dictui.documents.document import MAX_FILE, MAX_TEXT, Document, Paragraph
from dictui.errors import InputError

_PDF, _ZIP = b"%PDF-", b"PK\x03\x04"
_MARKDOWN = (".md", ".markdown", ".mdown", ".mkd")
_HTML = (".html", ".htm", ".xhtml")


def open_document(path: Path, encoding: str = "utf-8") -> Document:
    try:
        with path.open("rb") as file:
            return read_document(file, str(path), encoding)
    except OSError as error:
        raise InputError(
            f"cannot read {path} ({error.strerror}); give a file that you can open"
        ) from error


def read_document(file: BinaryIO, name: str, encoding: str = "utf-8") -> Document:
    """The first bytes or the ending of the `name` tell the format. The rest is plain text."""
    try:
        document = Document.of(_parts(file, Path(name).suffix.lower(), encoding))
        if not document.chapters:
            raise InputError("it has no text; give a file with words in it")
    except InputError as error:
        raise InputError(f"cannot read {name}: {error}") from error
    return document


def _parts(file: BinaryIO, suffix: str, encoding: str) -> Sequence[Sequence[Paragraph]]:
    data = file.read(MAX_TEXT + 1)
    is_pdf = data.startswith(_PDF) or suffix == ".pdf"
    if not (is_pdf or data.startswith(_ZIP) or suffix == ".epub"):
        return [_paragraphs(decode(data, encoding), suffix)]
    if len(data) > MAX_TEXT:
        data += file.read(MAX_FILE - MAX_TEXT)
    if len(data) > MAX_FILE:
        raise InputError(f"it is larger than {MAX_FILE // 10**6} MB; split it into parts")
    if is_pdf:
        from dictui.documents import pdf

        return [pdf.read(data)]
    from dictui.documents import epub

    return epub.read(data, encoding)


def _paragraphs(text: str, suffix: str) -> list[Paragraph]:
    opening = text[:1000].lstrip().lower()
    is_vtt = suffix == ".vtt" or opening.startswith("webvtt")
    if is_vtt or suffix == ".srt" or opening.startswith("1\n00:"):
        from dictui.documents import subtitles

        return subtitles.read(text, "vtt" if is_vtt else "srt")
    if suffix in _MARKDOWN:
        from dictui.documents import markdown

        return markdown.read(text)
    if suffix in _HTML or opening.startswith(("<!doctype html", "<html")):
        from dictui.documents import web

        return web.read(text)
    return plain.read(text)
