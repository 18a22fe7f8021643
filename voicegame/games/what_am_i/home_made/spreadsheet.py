"""A table from a CSV file, however the spreadsheet program saved it."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase, punctuation

from voicegame.core.message import Problem, say
from voicegame.storage.decoding import decoded

MOST_BYTES = 1_000_000
MOST_FILLED_CELLS = 20_000

_SEPARATORS = ",;\t|"
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # xlsx, ods and numbers; xls
_COLOR_CODE = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_JOINERS = "\u200c\u200d"  # invisible, but part of some words and emoji


@dataclass(frozen=True)
class Row:
    number: int  # as the spreadsheet shows it
    cells: tuple[str, ...]

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]


def column_letters(column: int) -> str:
    before, last = divmod(column, len(ascii_uppercase))
    return (column_letters(before - 1) if before else "") + ascii_uppercase[last]


def read_table(path: Path, is_key_heading: Callable[[str], bool]) -> list[Row]:
    """The header and the filled rows below it, or nothing. The header is the widest row that has the key heading."""
    text = _read(path)
    tables = [_from_header(_rows(text, separator), is_key_heading) for separator in _SEPARATORS]
    return max(tables, key=lambda rows: len(rows[0].filled) if rows else 0)


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise Problem(say("csv-missing")) from None
    except OSError as error:
        raise Problem(say("csv-folder") if path.is_dir() else say("csv-unreadable", why=str(error.strerror))) from None
    if len(data) > MOST_BYTES:
        raise Problem(say("csv-too-big"))
    if data.startswith(_WORKBOOK_STARTS):
        raise Problem(say("csv-workbook"))
    try:
        return decoded(data)
    except UnicodeDecodeError:
        raise Problem(say("csv-not-text")) from None


def _rows(text: str, separator: str) -> list[Row]:
    records = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    rows, filled = [], 0
    try:
        for number, cells in enumerate(records, 1):
            if any(cells):
                filled += len(cells) - cells.count("")
                if filled > MOST_FILLED_CELLS:
                    raise Problem(say("csv-too-full", most=MOST_FILLED_CELLS))
                rows.append(Row(number, tuple(cell and _plain(cell) for cell in cells)))
    except csv.Error:  # an endless cell, so this is not the separator
        return []
    return [row for row in rows if "".join(row.cells).strip(punctuation)]  # a ruled line is as good as empty


def _from_header(rows: list[Row], is_key_heading: Callable[[str], bool]) -> list[Row]:
    headers = [at for at, row in enumerate(rows) if any(map(is_key_heading, row.cells))]
    return rows[max(headers, key=lambda at: len(rows[at].filled)) :] if headers else []


def _plain(cell: str) -> str:
    """One line, with nothing in it that could steer a terminal."""
    if not cell.isprintable():
        cell = "".join(map(_visible, _COLOR_CODE.sub("", cell)))
    return unicodedata.normalize("NFC", " ".join(cell.split()))


def _visible(character: str) -> str:
    category = unicodedata.category(character)
    return " " if category == "Cc" else "" if category == "Cf" and character not in _JOINERS else character
