"""A workbook to fill in: the example deck of a language, with its header fixed in view."""

import csv
import io
from pathlib import Path

import xlsxwriter

from voicegame.core.message import Problem, say
from voicegame.core.resources import shipped
from voicegame.games.paper.files import why_not_written

_NAME_WIDTH, _DESCRIPTION_WIDTH, _WIDTH = 16, 56, 14  # in characters


def write_template(path: Path, language: str) -> Path:
    """Never over a file that is there. Returns the path, which ends in .xlsx."""
    if path.suffix.lower() != ".xlsx":
        if path.suffix or not path.name:
            raise Problem(say("deck-new-ending", file=str(path)))
        path = path.with_suffix(".xlsx")
    data = _workbook(_example(language))
    try:
        with path.open("xb") as file:
            file.write(data)
    except FileExistsError:
        raise Problem(say("deck-new-exists", file=str(path))) from None
    except OSError as error:
        raise Problem(say("deck-new-unwritable", file=str(path), why=why_not_written(error))) from None
    return path


def _example(language: str) -> list[list[str]]:
    file = shipped("examples") / f"pets-{language}.csv"
    file = file if file.is_file() else shipped("examples") / "pets.csv"
    lines = file.read_text(encoding="utf-8-sig").splitlines()
    return list(csv.reader(lines, delimiter=max(",;", key=lines[0].count)))


def _workbook(rows: list[list[str]]) -> bytes:
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.set_row(0, 36, book.add_format({"bold": True, "text_wrap": True}))
        sheet.set_column(0, 0, _NAME_WIDTH)
        sheet.set_column(1, 1, _DESCRIPTION_WIDTH)
        sheet.set_column(2, 2 * len(rows[0]), _WIDTH)
        sheet.freeze_panes(1, 1)
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    return data.getvalue()
