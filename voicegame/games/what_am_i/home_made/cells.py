"""Rows of plain text, and the messages that point at a cell."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase, punctuation

from voicegame.core.message import Message, Problem, say

MOST_FILLED_CELLS = 20_000

_QUOTED = 40  # characters of a cell that a message repeats
_COLOR_CODE = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_JOINERS = "\u200c\u200d"  # invisible, but part of some words and emoji


@dataclass(frozen=True)
class Row:
    number: int  # as the spreadsheet shows it
    cells: tuple[str, ...]

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @cached_property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]

    def place(self, column: int) -> Message:
        return say("deck-place", row=str(self.number), column=column_letters(column))

    def fault(self, column: int, cause: Message) -> Problem:
        return Problem(say("deck-fault", place=self.place(column), cause=cause))


@dataclass(frozen=True)
class Sheet:
    name: str  # empty for a CSV file
    rows: list[Row]


def filled_rows(records: Iterable[Sequence[str]]) -> list[Row]:
    rows, filled = [], 0
    for number, cells in enumerate(records, 1):
        if any(cells):
            filled += len(cells) - cells.count("")
            if filled > MOST_FILLED_CELLS:
                raise Problem(say("csv-too-full", most=MOST_FILLED_CELLS))
            rows.append(Row(number, tuple(cell and plain(cell) for cell in cells)))
    return [row for row in rows if "".join(row.cells).strip(punctuation)]  # a ruled line is as good as empty


def column_letters(column: int) -> str:
    before, last = divmod(column, len(ascii_uppercase))
    return (column_letters(before - 1) if before else "") + ascii_uppercase[last]


def quoted(text: str) -> str:
    return text if len(text) <= _QUOTED else text[:_QUOTED] + "…"


def plain(cell: str) -> str:
    """One line, with nothing in it that could steer a terminal."""
    if not cell.isprintable():
        cell = "".join(map(_visible, _COLOR_CODE.sub("", cell)))
    return unicodedata.normalize("NFC", " ".join(cell.split()))


def _visible(character: str) -> str:
    category = unicodedata.category(character)
    return " " if category == "Cc" else "" if category == "Cf" and character not in _JOINERS else character
