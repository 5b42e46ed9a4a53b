"""Read a glossary from the sheets of an Excel workbook."""

import datetime
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from typing import Any, BinaryIO

from dictui.errors import InputError
from dictui.formats.glossary import MAX_SIZE
from dictui.formats.records import LeftOut, Record
from dictui.formats.table_layout import Row
from dictui.formats.tables import Table, records_of_several

_MAX_UNPACKED = 4 * MAX_SIZE  # XML takes about four bytes for each of text
_MAX_COLUMNS = 256


def fits(package: zipfile.ZipFile) -> bool:
    return "xl/workbook.xml" in package.namelist()


def read(package: zipfile.ZipFile, file: BinaryIO) -> Iterator[Record]:
    import openpyxl  # slow to import, and few imports need it

    if sum(part.file_size for part in package.infolist()) > _MAX_UNPACKED:
        raise InputError(f"a workbook can unpack to {_MAX_UNPACKED:,} bytes; split it into several")
    try:
        with (
            warnings.catch_warnings(action="ignore"),  # of styles and features that it skips
            closing(openpyxl.load_workbook(file, read_only=True, data_only=True)) as book,
        ):
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            hidden = [sheet.title for sheet in book.worksheets if sheet not in shown]
            tables = [Table(f"sheet {sheet.title}", list(_rows(sheet))) for sheet in shown]
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged part
        raise InputError(f"the workbook is damaged ({error}); save it again, or as CSV") from error
    yield from (LeftOut("sheet", "hidden in the workbook", name) for name in hidden)
    yield from records_of_several(tables)


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs write a wrong size, and rows past it would be lost
    for number, cells in enumerate(sheet.iter_rows(), 1):
        if row := Row.of(number, [_text(cell) for cell in cells]):
            if len(row.cells) > _MAX_COLUMNS:
                raise InputError(f"line {number} has over {_MAX_COLUMNS} columns; delete some")
            yield row


def _text(cell: Any) -> str:
    if cell.value is None:
        return ""
    if cell.data_type == "e":
        raise InputError(f"cell {cell.coordinate} holds the error {cell.value}; mend its formula")
    if isinstance(cell.value, datetime.datetime):
        return cell.value.isoformat(" ").removesuffix(" 00:00:00")
    return str(cell.value).upper() if isinstance(cell.value, bool) else str(cell.value)
