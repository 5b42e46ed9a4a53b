"""Read an EPUB's files in their reading order."""

import io
import posixpath
import zipfile
import zlib
from urllib.parse import unquote
from xml.etree import ElementTree

from dictui.documents import web
from dictui.documents.decoding import decode
from dictui.documents.document import Paragraph, check_text_size
from dictui.errors import InputError

_CONTAINER, _ENCRYPTION = "META-INF/container.xml", "META-INF/encryption.xml"


def read(data: bytes, encoding: str) -> list[list[Paragraph]]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = _spine(archive)
            check_text_size(sum(archive.getinfo(name).file_size for name in names))
            if not _encrypted(archive).isdisjoint(names):
                raise InputError("it is locked with DRM; get a copy without DRM")
            pages = [decode(archive.read(name), encoding) for name in names]
    except (zipfile.BadZipFile, zlib.error, ElementTree.ParseError, EOFError) as error:
        raise InputError(f"it is a damaged EPUB ({error}); download it again") from error
    except (LookupError, ValueError) as error:
        raise InputError(f"it is an incomplete EPUB ({error}); download it again") from error
    except RuntimeError as error:
        raise InputError(
            "it is locked with a password, or packed in an unknown way; pack it again"
        ) from error
    return list(map(web.read, pages))


def _spine(archive: zipfile.ZipFile) -> list[str]:
    if _CONTAINER not in archive.namelist():
        raise InputError("it is an archive but no EPUB; unpack it, or save it as text or PDF")
    path = _xml(archive, _CONTAINER).findall(".//{*}rootfile")[0].attrib["full-path"]
    package = _xml(archive, path)
    items = {item.get("id"): item for item in package.iterfind(".//{*}item")}
    spine = (items[one.attrib["idref"]] for one in package.iterfind(".//{*}itemref"))
    return [
        posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(item.attrib["href"])))
        for item in spine
        if "html" in item.get("media-type", "html")
    ]


def _encrypted(archive: zipfile.ZipFile) -> set[str]:
    """Fonts are often listed here too, in books that are not locked."""
    if _ENCRYPTION not in archive.namelist():
        return set()
    references = _xml(archive, _ENCRYPTION).iterfind(".//{*}CipherReference")
    return {unquote(reference.get("URI", "")) for reference in references}


def _xml(archive: zipfile.ZipFile, name: str) -> ElementTree.Element:
    check_text_size(archive.getinfo(name).file_size)
    return ElementTree.fromstring(archive.read(name))
