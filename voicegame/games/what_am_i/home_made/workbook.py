"""The sheets of an xlsx, ods or xls workbook, as text."""

import io
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterable
from itertools import product
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from voicegame.core.message import Problem, say
from voicegame.games.what_am_i.home_made.cells import MOST_FILLED_CELLS, Sheet, filled_rows, plain

MOST_WORKBOOK_BYTES = 20_000_000  # it may hold pictures
MOST_UNPACKED_BYTES = 5_000_000  # without them
MOST_PARTS = 1_000
MOST_AREA = 500_000  # cells from A1 to the last filled row and column, over all sheets

_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, LookupError, OSError)
_Range = tuple[tuple[int, int], tuple[int, int]]  # the first and the last row and column


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _XLS))


def read_workbook(data: bytes) -> list[Sheet]:
    """The visible sheets that hold something."""
    if len(data) > MOST_WORKBOOK_BYTES:
        raise Problem(say("csv-too-big", megabytes=MOST_WORKBOOK_BYTES // 1_000_000))
    survey, sheets, area = _Survey(), [], 0
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(_repacked(data, survey) if data.startswith(_ZIP) else data))
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name)
                last_row, last_column = sheet.end or (0, 0)
                _check_area(area := area + (last_row + 1) * (last_column + 1))
                grid = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
                _fill_merged(grid, sheet.merged_cell_ranges or survey.merged[about.name])
                sheets.append(Sheet(plain(about.name), filled_rows(grid)))
    except (*_DAMAGE, RuntimeError, ValueError, OverflowError):
        raise Problem(say("workbook-unreadable")) from None
    return [sheet for sheet in sheets if sheet.rows]


def _repacked(data: bytes, survey: "_Survey") -> bytes:
    """Only the parts with text, so that the reader gets nothing that was not measured: a zip file's sizes may lie."""
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(packed, "w") as target:
        parts = {p.filename: p for p in source.infolist() if p.filename.endswith((".xml", ".rels", "mimetype"))}
        if len(parts) > MOST_PARTS or sum(part.file_size for part in parts.values()) > MOST_UNPACKED_BYTES:
            raise Problem(say("workbook-too-big", megabytes=MOST_UNPACKED_BYTES // 1_000_000))
        for name, part in parts.items():
            with source.open(part) as file:
                content = file.read(part.file_size)
            if content and name != "mimetype":
                survey.read(content)
            target.writestr(name, content)
    return packed.getvalue()


class _Survey:
    """How far the filled cells reach, and what an ods file merges, which the reader does not tell.

    The reader makes room for a whole rectangle, so one cell in a far corner would take all memory.
    """

    def __init__(self) -> None:
        self.merged: defaultdict[str, list[_Range]] = defaultdict(list)
        self._area = self._filled = 0
        self._height = self._width = 0
        self._begin("")

    def read(self, xml: bytes) -> None:
        self._begin("")
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._element
        parser.Parse(xml, True)

    def _begin(self, sheet: str) -> None:
        self._area += self._height * self._width
        self._sheet, self._row, self._column, self._height, self._width = sheet, 0, 0, 0, 0

    def _element(self, tag: str, attributes: dict[str, str]) -> None:
        def number(name: str) -> int:
            return max(1, int(attributes.get(f"table:number-{name}", 1)))

        match tag.rpartition(":")[2]:
            case "table" if "table:name" in attributes:
                self._begin(attributes["table:name"])
            case "row" | "table-row":
                self._row, self._column = int(attributes.get("r", self._row + number("rows-repeated"))), 0
            case "c":
                self._column += 1
                if place := re.fullmatch(r"([A-Z]+)(\d+)", attributes.get("r", "").upper()):
                    self._row, self._column = int(place[2]), _column_number(place[1][:9])
            case "table-cell" | "covered-table-cell":
                row, column = self._row - 1, self._column
                self._column += number("columns-repeated")
                last = (row + number("rows-spanned") - 1, column + number("columns-spanned") - 1)
                if last != (row, column):
                    self.merged[self._sheet].append(((row, column), last))
                if any(name.startswith("office:") or name == "table:formula" for name in attributes):
                    self._reach()
            case "v" | "is":
                self._reach()

    def _reach(self) -> None:
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        _check_area(self._area + self._height * self._width)
        self._filled += 1
        if self._filled > MOST_FILLED_CELLS:
            raise Problem(say("csv-too-full", most=MOST_FILLED_CELLS))


def _column_number(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**at for at, letter in enumerate(reversed(letters)))


def _check_area(cells: int) -> None:
    if cells > MOST_AREA:
        raise Problem(say("workbook-too-wide", most=MOST_AREA))


def _text(value: object) -> str:
    """A truth value becomes 1 or 0, which mean the same in every language."""
    if isinstance(value, bool) or (isinstance(value, float) and value.is_integer()):
        return str(int(value))
    return str(value)


def _fill_merged(grid: list[list[str]], ranges: Iterable[_Range]) -> None:
    """A merged cell counts for each place that it covers, unless it is alone in its row, as a title is."""
    area = 0
    for (top, left), (bottom, right) in ranges:
        if top < len(grid) and left < len(grid[top]):
            rows, columns = range(top, min(bottom + 1, len(grid))), range(left, min(right + 1, len(grid[top])))
            _check_area(area := area + len(rows) * len(columns))
            if len(grid[top]) - grid[top].count("") > 1:
                for row, column in product(rows, columns):
                    grid[row][column] = grid[top][left]
