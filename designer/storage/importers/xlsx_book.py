"""Opens an xlsx workbook with openpyxl's streaming parser.

`load_workbook` will not do: read-only, it drops what is hidden or merged, and otherwise it builds
every cell of a merged range. It also refuses a whole file over a font or a fill that it dislikes.
The parser is private to openpyxl, so pyproject.toml holds it to one minor version.
"""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import IO, Any
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import BadZipFile, ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.worksheet._reader import COL_TAG, FORMULA_TAG, ROW_TAG, VALUE_TAG, WorkSheetParser
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.xml.constants import ARC_STYLE, ARC_WORKBOOK, REL_NS, SHEET_MAIN_NS

from designer.i18n import mark, number, tr
from designer.model.errors import InputError
from designer.storage import disk

MAX_UNPACKED = 100 * disk.MB
# Real sheets pack to between a fifth and a fiftieth of their size.
_MAX_RATIO, _ANY_RATIO_BELOW = 200, 10 * disk.MB
_MERGED_TAG = f"{{{SHEET_MAIN_NS}}}mergeCell"
# Excel's “Strict Open XML” differs, for our purposes, only in these names.
_STRICT = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS.encode(),
}
# openpyxl has no error of its own for a damaged file.
_DAMAGE_ERRORS = (
    *(BadZipFile, zlib.error, EOFError, OSError, RuntimeError, SyntaxError),
    *(ArithmeticError, AttributeError, LookupError, TypeError, ValueError),
)
_DAMAGED = mark(
    "this is not an xlsx workbook, or it is damaged or has a password; save it again as xlsx or CSV"
)
_TOO_LARGE = mark(
    "this unpacks to {size} MB, and the limit for a file of its size is {limit} MB; copy the "
    "creatures to a new workbook, or save them as CSV"
)


@contextmanager
def reporting_damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE_ERRORS:
        raise InputError(tr(_DAMAGED)) from None


class SheetParser(WorkSheetParser):
    """Parses only how a sheet looks, since openpyxl refuses settings that are new to it."""

    def __init__(self, source: IO[bytes], strings: list[str]) -> None:
        super().__init__(source, strings, data_only=True)
        self.merged: list[CellRange] = []
        self.hidden_columns: list[range] = []

    def rows(self) -> Iterator[tuple[int, list[dict[str, Any]], bool]]:
        """Each row's number, its cells, and whether it is hidden."""
        for _, element in iterparse(self.source):
            if element.tag == ROW_TAG:
                number, cells = self.parse_row(element)  # type: ignore[arg-type]
                yield number, cells, _is_hidden(element, "ht")
                element.clear()
                self.row_dimensions.clear()
            elif element.tag == COL_TAG and _is_hidden(element, "width"):
                first, last = int(element.attrib["min"]), int(element.attrib["max"])
                self.hidden_columns.append(range(first - 1, last))
            elif element.tag == _MERGED_TAG:
                self.merged.append(CellRange(element.attrib["ref"]))

    def parse_cell(self, element: Element) -> dict[str, Any]:
        """A cell with its stored value. A formula that has none gets the type "f"."""
        cell: dict[str, Any] = super().parse_cell(element)
        if cell["value"] is None and element.find(FORMULA_TAG) is not None:
            gives_empty_text = element.get("t") == "str" and element.find(VALUE_TAG) is not None
            if not gives_empty_text:
                cell["data_type"] = "f"
        return cell


class Workbook:
    def __init__(self, data: bytes) -> None:
        reader = ExcelReader(BytesIO(data), read_only=True, data_only=True, keep_links=False)
        _check_size(reader.archive, len(data))
        self.archive = reader.archive = _transitional(reader.archive)
        reader.read_manifest()
        reader.read_strings()
        reader.read_workbook()
        self.strings, self.epoch = reader.shared_strings, reader.wb.epoch
        self.formats = _number_formats(self.archive)
        # Each sheet's name, whether it is shown, and its part of the archive.
        self.sheets: list[tuple[str, bool, str]] = [
            (sheet.name, sheet.state in (None, "visible"), link.target)
            for sheet, link in reader.parser.find_sheets()
        ]


def _is_hidden(element: Element, size: str) -> bool:
    return element.get("hidden") in ("1", "true") or float(element.get(size, 1)) == 0


def _check_size(archive: ZipFile, packed: int) -> None:
    """Refuses an archive that unpacks to too much. zipfile never unpacks more than is declared."""
    unpacked = sum(part.file_size for part in archive.infolist())
    limit = min(MAX_UNPACKED, max(_ANY_RATIO_BELOW, _MAX_RATIO * packed))
    if unpacked > limit:
        raise InputError(tr(_TOO_LARGE, size=number(unpacked // disk.MB), limit=limit // disk.MB))


def _transitional(archive: ZipFile) -> ZipFile:
    """The archive in the usual form of xlsx, which is the only one that openpyxl knows."""
    workbook = archive.read(ARC_WORKBOOK)
    if not any(name in workbook for name in _STRICT):
        return archive
    copy = BytesIO()
    with ZipFile(copy, "w") as rewritten:
        for part in set(archive.namelist()):
            data = archive.read(part)
            for strict, usual in _STRICT.items():
                data = data.replace(strict, usual)
            rewritten.writestr(part, data)
    return ZipFile(copy)


def _number_formats(archive: ZipFile) -> dict[int, str]:
    """The format of each cell style."""
    if ARC_STYLE not in archive.namelist():
        return {}
    styles = fromstring(archive.read(ARC_STYLE))
    codes = BUILTIN_FORMATS | {
        int(custom.attrib["numFmtId"]): custom.attrib["formatCode"]
        for custom in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    return {
        index: codes.get(int(style.get("numFmtId", 0)), "General")
        for index, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    }
