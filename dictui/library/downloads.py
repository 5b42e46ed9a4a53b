"""Download a known dictionary, and go on from where a broken or stopped download left off."""

import os
import re
import shutil
from collections.abc import Iterator
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

from rich.progress import Progress

from dictui.errors import InputError
from dictui.formats.reading import Options, read_dictionary
from dictui.formats.records import Record
from dictui.library.paths import folder

KNOWN = {
    "wiktionary": "https://kaikki.org/dictionary/English/kaikki.org-dictionary-English.jsonl.gz",
    "oewn": "https://en-word.net/static/english-wordnet-2025.xml.gz",
}
_TIMEOUT = 30  # seconds of silence
_MAX_FAILURES = 3  # in a row that get no further
_CHUNK = 1 << 16  # bytes
_RANGE = re.compile(r"bytes (?:([0-9]+)-[0-9]+|\*)/([0-9]+)")


class _Broken(Exception):
    """The connection failed, and another may not."""


def records_of(name: str, options: Options, progress: Progress) -> Iterator[Record]:
    """The download is kept until `discard`, so an import that is stopped need not fetch again."""
    url = KNOWN[name]
    file_name = url.rpartition("/")[2]
    if mirror := os.environ.get("DICTUI_MIRROR"):
        if not re.match(r"https?://[^/\s]", mirror):
            raise InputError("DICTUI_MIRROR is not an http or https address; correct or unset it")
        url = f"{mirror.rstrip('/')}/{file_name}"
    if not (path := _folder(name) / file_name).exists():
        _Download(url, path, name, progress).run()
    try:
        yield from read_dictionary(path, options, progress)
    except InputError as error:
        discard(name)
        raise InputError(
            f"what {url} sent is not the dictionary ({error.__cause__}); try again later"
        ) from error


def discard(name: str) -> None:
    shutil.rmtree(_folder(name), ignore_errors=True)


def _folder(name: str) -> Path:
    return folder() / f"{name}.download"


class _Download:
    def __init__(self, url: str, path: Path, name: str, progress: Progress) -> None:
        self._url, self._path, self._name = url, path, name
        self._part = path.with_name(f"{path.name}.part")
        self._version = path.with_name("version")  # the server's mark of the file that part is of
        self._progress, self._task = progress, progress.add_task(f"Downloading {name}", total=None)

    def run(self) -> None:
        self._path.parent.mkdir(exist_ok=True)
        failures, furthest = 0, self._size
        while True:
            try:
                self._fetch_rest()
                break
            except _Broken as error:
                failures = 0 if self._size > furthest else failures + 1
                furthest = max(furthest, self._size)
                if failures == _MAX_FAILURES:
                    kept = ", which goes on from where this stopped" if self._size else ""
                    raise InputError(
                        f"cannot download {self._url} ({error}); check the connection, "
                        f"and run `dictui add {self._name}` again{kept}"
                    ) from error
        self._part.replace(self._path)

    @property
    def _size(self) -> int:
        return self._part.stat().st_size if self._part.exists() else 0

    def _fetch_rest(self) -> None:
        if not (response := self._request()):
            return
        with response:
            start, length = 0, response.length
            if response.status == HTTPStatus.PARTIAL_CONTENT:
                sent = _RANGE.fullmatch(response.headers.get("Content-Range", ""))
                if not sent or sent[1] != str(self._size):
                    raise self._restart()
                start, length = self._size, int(sent[2])
            with self._part.open("ab" if start else "wb") as file:
                if not start:
                    self._version.write_text(_version_of(response), encoding="utf-8")
                self._progress.update(self._task, total=length, completed=start)
                while chunk := _next_chunk(response):
                    file.write(chunk)
                    self._progress.advance(self._task, len(chunk))
        if length is not None and self._size < length:
            raise _Broken("the connection closed early")

    def _request(self) -> HTTPResponse | None:
        """None if the part is whole already."""
        headers = {"User-Agent": "dictui"}
        # These files are made anew from time to time. If-Range gets a changed one from its start.
        if self._size and self._version.exists() and (mark := self._version.read_text("utf-8")):
            headers |= {"Range": f"bytes={self._size}-", "If-Range": mark}
        try:
            response: HTTPResponse = urlopen(Request(self._url, headers=headers), timeout=_TIMEOUT)
        except HTTPError as error:
            if error.code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
                if error.headers.get("Content-Range") == f"bytes */{self._size}":
                    return None
                raise self._restart() from error
            raise InputError(
                f"{self._url} answered {error.code} {error.reason}; try again later, "
                f"or get the file elsewhere and run `dictui add FILE --name {self._name}`"
            ) from error
        except (OSError, HTTPException, ValueError) as error:
            raise _Broken(error.reason if isinstance(error, URLError) else error) from error
        return response

    def _restart(self) -> _Broken:
        self._part.unlink(missing_ok=True)
        return _Broken("the server sent another part than the one asked for")


def _version_of(response: HTTPResponse) -> str:
    tag = response.headers.get("ETag", "")
    is_strong = tag and not tag.startswith("W/")  # If-Range takes no weak one
    return tag if is_strong else response.headers.get("Last-Modified", "")


def _next_chunk(response: HTTPResponse) -> bytes:
    try:
        return response.read1(_CHUNK)
    except (OSError, HTTPException) as error:
        raise _Broken(error) from error
