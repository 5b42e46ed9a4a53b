"""Tell a dictionary's format, and read it."""

import bz2
import codecs
import gzip
import io
import lzma
import re
import sys
import tarfile
import zipfile
import zlib
from collections.abc import Collection, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO, cast

from rich.progress import Progress

from dictui.errors import InputError
from dictui.formats import archives, dictd, glossary, lmf, stardict, wiktextract, workbook
from dictui.formats.records import Record

STANDARD_INPUT = Path("-")
# The formats that come as a set of files, by the ending of the file that leads the set.
_SETS = {".ifo": stardict.read, ".index": dictd.read}
_SET_PARTS = (".dict.dz", ".dict", ".idx.gz", ".idx", ".syn.dz", ".syn")
_GLOSSARIES = (".csv", ".tsv", ".tab", ".md")
_JSON = (".json", ".jsonl")
_ZIP = b"PK\x03\x04"
_UNREADABLE = {b"%PDF": "a PDF", b"\xd0\xcf\x11\xe0": "an old or locked Office file"}
_BZIP2 = re.compile(rb"BZh[1-9]1AY&SY")
_HEAD = 4096  # bytes


@dataclass(frozen=True, slots=True)
class Options:
    languages: Collection[str] = ()  # of the wiktextract entries to take
    encoding: str = "utf-8"  # of a glossary that has no byte-order mark


def read_dictionary(
    path: Path, options: Options | None = None, progress: Progress | None = None
) -> Iterator[Record]:
    """Stream the records of a file in any format. A fault in it is an InputError."""
    try:
        with ExitStack() as files:
            yield from _Reader(files, options or Options(), progress).read(path)
    except InputError as error:
        raise InputError(f"{'the input' if path == STANDARD_INPUT else path}: {error}") from error
    except (
        *(OSError, EOFError, zlib.error),
        *(lzma.LZMAError, tarfile.TarError, zipfile.BadZipFile),
    ) as error:
        raise InputError(
            f"cannot read {path} ({error}); check that it is there and whole"
        ) from error


@dataclass(frozen=True, slots=True)
class _Reader:
    files: ExitStack
    options: Options
    progress: Progress | None

    def read(self, path: Path, in_archive: bool = False) -> Iterator[Record]:
        if path != STANDARD_INPUT and path.is_dir():
            return self._read_folder(path)
        if leader := _set_leader(path):
            return _SETS[leader.suffix](leader, self._open)
        file = self._open(path)
        head, ending = file.peek(_HEAD), _ending(path)
        if not in_archive and archives.is_tar(head):
            archives.unpack_tar(file, folder := self._scratch())
            return self._read_folder(folder)
        if not in_archive and head.startswith(_ZIP):
            return self._read_zip(path, file)
        for sign, kind in _UNREADABLE.items():
            if head.startswith(sign):
                raise InputError(f"this is {kind}; save it as CSV or .xlsx")
        opening = b"" if ending in _GLOSSARIES else head.removeprefix(codecs.BOM_UTF8).lstrip()
        if ending in _JSON or re.match(rb'\{\s*"', opening):
            return wiktextract.read(file, self.options.languages)
        if ending == ".xml" or re.match(rb"<(?:[?!]|html|LexicalResource)", opening):
            return lmf.read(file)
        return glossary.read(file, self.options.encoding)

    def _read_zip(self, path: Path, file: BinaryIO) -> Iterator[Record]:
        """A zip is read from its end, so one that comes through a pipe is held in memory."""
        if path != STANDARD_INPUT and path.is_file() and zipfile.is_zipfile(path):
            file = self.files.enter_context(path.open("rb"))
        elif len(data := file.read(glossary.MAX_SIZE + 1)) > glossary.MAX_SIZE:
            raise InputError(f"a piped zip can have {glossary.MAX_SIZE:,} bytes; give it as a file")
        else:
            file = io.BytesIO(data)
        package = self.files.enter_context(zipfile.ZipFile(file))
        if workbook.fits(package):
            return workbook.read(package, file)
        archives.unpack_zip(package, folder := self._scratch())
        return self._read_folder(folder)

    def _read_folder(self, folder: Path) -> Iterator[Record]:
        """It holds one dictionary, or wordnets that are read as one, in it or one level down."""
        found = sorted(
            path
            for path in (*folder.glob("*"), *folder.glob("*/*"))
            if not path.name.startswith(".") and path.is_file()
        )
        leaders = [path for path in found if path.suffix in _SETS]
        if not leaders and (wordnets := list(filter(self._is_wordnet, found))):
            return lmf.read_together(map(self._open, wordnets))
        leaders = leaders or [p for p in found if _ending(p) in (*_JSON, ".csv", ".tsv", ".tab")]
        if not leaders:
            raise InputError(
                "it holds no .ifo, .index, WN-LMF, JSONL or CSV file; "
                "save a glossary as CSV or .xlsx, or from Anki as notes in plain text"
            )
        if len(leaders) > 1:
            names = ", ".join(path.name for path in leaders[:5])
            raise InputError(f"it holds {len(leaders)} dictionaries ({names}); give one's own file")
        return self.read(leaders[0], in_archive=True)

    def _is_wordnet(self, path: Path) -> bool:
        if _ending(path) != ".xml":
            return False
        with path.open("rb") as file:
            return lmf.ROOT.encode() in _unpacked(file).peek(_HEAD)

    def _scratch(self) -> Path:
        return Path(self.files.enter_context(TemporaryDirectory(prefix="dictui-")))

    def _open(self, path: Path) -> io.BufferedReader:
        if path == STANDARD_INPUT:
            if self.progress:
                task = self.progress.add_task("Reading", total=None)
                self.files.callback(self.progress.update, task, total=1, completed=1)
            return _unpacked(sys.stdin.buffer)
        if self.progress and path.is_file():
            watched = self.progress.open(path, "rb", description="Reading")
            return _unpacked(self.files.enter_context(watched))
        return _unpacked(self.files.enter_context(path.open("rb")))


def _set_leader(path: Path) -> Path | None:
    """The file that leads the StarDict or dictd set that `path` belongs to."""
    if path.suffix in _SETS:
        return path
    if not (part := next(filter(path.name.endswith, _SET_PARTS), None)):
        return None
    named = (path.with_name(path.name.removesuffix(part) + ending) for ending in _SETS)
    if len(leaders := list(filter(Path.exists, named))) != 1:
        raise InputError(f"found {len(leaders)} .ifo or .index files; give the one to read")
    return leaders[0]


def _unpacked(raw: BinaryIO) -> io.BufferedReader:
    file: io.BufferedReader = io.BufferedReader(cast(io.RawIOBase, raw))
    head = file.peek(10)
    inner: io.BufferedIOBase
    if head.startswith(b"\x1f\x8b"):
        inner = gzip.GzipFile(fileobj=file)
    elif head.startswith(b"\xfd7zXZ"):
        inner = lzma.LZMAFile(file)  # noqa: SIM115
    elif _BZIP2.match(head):
        inner = bz2.BZ2File(file)
    else:
        return file
    return io.BufferedReader(cast(io.RawIOBase, inner))


def _ending(path: Path) -> str:
    return Path(re.sub(r"\.(gz|xz|bz2)$", "", path.name.lower())).suffix
