"""The sheets of a file, however the spreadsheet program saved it."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from voicegame.core.message import Problem, say
from voicegame.games.what_am_i.home_made.cells import Row, Sheet, filled_rows, plain, quoted
from voicegame.games.what_am_i.home_made.workbook import MOST_WORKBOOK_BYTES, is_workbook, read_workbook
from voicegame.storage.decoding import decoded

MOST_BYTES = 1_000_000

_SEPARATORS = ",;\t|"
_TOP = 10_000  # characters, among which the header is expected


def read_sheets(path: Path, is_key_heading: Callable[[str], bool]) -> list[Sheet]:
    """The file's content says what it is, whatever its name."""
    data = _read(path)
    if is_workbook(data):
        return read_workbook(data)
    if len(data) > MOST_BYTES:
        raise Problem(say("csv-too-big", megabytes=MOST_BYTES // 1_000_000))
    try:
        lines = io.StringIO(decoded(data), newline="").readlines()
    except UnicodeDecodeError:
        raise Problem(say("csv-not-text")) from None
    return [Sheet("", _rows(lines, _separator(lines, is_key_heading)))]


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MOST_WORKBOOK_BYTES + 1)
    except FileNotFoundError:
        raise Problem(say("csv-missing")) from None
    except OSError:
        raise Problem(say("csv-folder") if path.is_dir() else say("csv-unreadable")) from None


def _separator(lines: list[str], is_key_heading: Callable[[str], bool]) -> str:
    """The one that gives the widest header with the key heading, or else the one in the most lines."""
    top = "".join(lines).lstrip()[:_TOP].splitlines()

    def fit(separator: str) -> tuple[int, int, int]:
        split = [line.split(separator) for line in top if separator in line]
        headers = (cells for cells in split if any(is_key_heading(cell.strip('" ')) for cell in cells))
        return max(map(len, headers), default=0), len(split), sum(map(len, split))

    return max(_SEPARATORS, key=fit)


def _rows(lines: list[str], separator: str) -> list[Row]:
    def records() -> Iterator[list[str]]:
        reader, start, number = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0, 1
        try:
            for cells in reader:
                if cells and _swallows_lines(cells, lines[start : reader.line_num], separator):
                    first = quoted(plain(lines[start].split(separator)[0]))
                    raise Problem(say("csv-open-quote", row=str(number), text=first))
                yield cells
                start, number = reader.line_num, number + 1
        except csv.Error:  # an endless cell
            raise Problem(say("csv-endless-cell", row=str(number))) from None

    return filled_rows(records())


def _swallows_lines(cells: list[str], lines: list[str], separator: str) -> bool:
    """Whether a cell runs over the end of its line because its quote is not closed."""
    if not (long := [cell for cell in cells if "\n" in cell or "\r" in cell]):
        return False
    try:
        next(
            csv.reader(
                [line.rstrip(" \r\n") for line in lines], delimiter=separator, skipinitialspace=True, strict=True
            )
        )
    except csv.Error:
        return True
    # A second stray quote may close it. In prose, a space follows each comma.
    return any(len(re.findall(rf"{re.escape(separator)}(?!\s)", cell)) >= max(2, len(cells) - 1) for cell in long)
