"""Where a deck stands in a file: its sheet, its header, its rows and its column of names."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from voicegame.core.languages import FALLBACK, languages
from voicegame.core.message import Message, Problem, say
from voicegame.games.what_am_i.home_made.cells import Row, Sheet, quoted
from voicegame.games.what_am_i.home_made.terms import LONGEST_HEADING, Terms, key, spaced_out, terms

LONGEST_NAME = 40  # characters


@dataclass(frozen=True)
class Table:
    header: Row
    rows: list[Row]
    names: int  # the column
    notes: list[Message]  # on the rows that were skipped

    def cells(self, column: int) -> list[str]:
        return [row[column] for row in self.rows]


def likeliest_sheet(sheets: list[Sheet], words: Terms) -> Sheet:
    """The first with a heading for names and with answers, or else the fullest."""

    def fit(sheet: Sheet) -> tuple[bool, int]:
        is_deck = any(_heads_names(row, words) and _has_answers(below, words) for row, below in pairwise(sheet.rows))
        return is_deck, 0 if is_deck else sum(len(row.filled) for row in sheet.rows)

    return max(sheets, key=fit, default=Sheet("", []))


def written_in(rows: list[Row], language: str) -> str:
    """The deck's language by its headings. Raises a Problem if its answers are another language's."""
    header = rows[at := _header_at(rows, terms(language))]
    cells = Counter(key(cell) for row in rows[at + 1 :] for cell in row.cells if cell)
    own = sum(cells[word] for word in terms(language).facts)

    def answers(code: str) -> int:
        return sum(cells[word] for word in terms(code).facts if len(word) > 1 or not word.isascii())

    def telling(code: str) -> int:
        headings = (spaced_out(header[column][:LONGEST_HEADING]) for column in header.filled)
        return sum(terms(code).rewritten("telltale", heading) is not None for heading in headings)

    # Languages may share their yes and no, as German and Dutch do.
    other = max(languages(), key=lambda code: (answers(code), telling(code)))
    if answers(other) > 2 * own:
        raise Problem(say("deck-other-language", language=other))
    likeliest = max((language, FALLBACK, *languages()), key=telling)
    return likeliest if 3 * telling(likeliest) >= len(header.filled) else language


def find_table(rows: list[Row], words: Terms) -> Table:
    at = _header_at(rows, words)
    above, header, below = rows[:at], rows[at], rows[at + 1 :]
    if below and _is_lower_half(below[0], header, words):
        header = _under_groups(below.pop(0), header, words)
    elif above and _is_upper_half(above[-1], header, words):
        header = _under_groups(header, above.pop(), words)
    notes = [_skipped(row, "above") for row in above]
    names = _names_column(header, below, words)
    if 2 * sum(key(row[names]).endswith("?") for row in below) > len(below):
        raise Problem(say("deck-sideways"))

    # Among marks and blanks, a name with nothing beside it is a figure for which every answer is no.
    says_no = any(words.facts.get(key(cell)) == "no" for row in below for cell in row.cells)
    kept = []
    for row in below:
        if list(map(key, row.cells)) == list(map(key, header.cells)):
            notes.append(_skipped(row, "header"))
        elif _is_header(row, header, names, words):
            raise Problem(say("deck-second-header", row=str(row.number), first=str(header.number)))
        elif words.role(row[row.filled[0]]) == "total" and not any(_could_be_name(row[at]) for at in row.filled[1:]):
            notes.append(_skipped(row, "total"))
        elif len(row.filled) == 1 and (says_no or not _could_be_name(row[names])):
            notes.append(_skipped(row, "alone"))
        else:
            kept.append(row)
    return Table(header, kept, names, notes)


def _header_at(rows: list[Row], words: Terms) -> int:
    """The widest row with a heading for names, unless a table stands above it. Or else the first wide row."""
    if named := [at for at, row in enumerate(rows) if _heads_names(row, words)]:
        widest = max(named, key=lambda at: len(rows[at].filled))
        tables = (at for at in named if len(rows[at].filled) > 1 and _all_have_answers(rows[at + 1 : at + 3], words))
        alike = (at for at in named if len({*rows[at].cells} & {*rows[widest].cells} - {""}) > 1)
        return min((widest, *tables, *alike))
    width = max((len(row.filled) for row in rows), default=0)
    for at, row in enumerate(rows):
        if width > 1 and 3 * len({*row.cells} - {""}) >= 2 * width:
            recurring = (
                any(other[column] == row[column] for other in rows[at + 1 :] if other.cells != row.cells)
                for column in row.filled
            )
            if _has_answers(row, words) or 2 * sum(recurring) > len(row.filled):  # it is a figure
                break
            return at
    raise Problem(say("deck-no-header"))


def _heads_names(row: Row, words: Terms) -> bool:
    return any(words.role(row[column]) == "name" for column in row.filled)


def _has_answers(row: Row, words: Terms) -> bool:
    return any(key(cell) in words.facts for cell in row.cells)


def _all_have_answers(rows: list[Row], words: Terms) -> bool:
    return all(_has_answers(row, words) for row in rows)


def _is_header(row: Row, header: Row, names: int, words: Terms) -> bool:
    repeated = sum(key(row[column]) == key(header[column]) for column in header.filled)
    return words.role(row[names]) == "name" or (key(row[names]) == key(header[names]) and repeated > 1)


def _is_lower_half(row: Row, header: Row, words: Terms) -> bool:
    """Of a header in two rows, whose first cell is merged over both."""
    first = header.filled[0]
    return row.cells != header.cells and row[first] in (header[first], "") and _groups(header, row, words)


def _is_upper_half(row: Row, header: Row, words: Terms) -> bool:
    joined = _under_groups(header, row, words)
    return any(row[column] == header[column] or joined[column] != header[column] for column in header.filled)


def _groups(upper: Row, lower: Row, words: Terms) -> bool:
    spans = any(not upper[column] or upper[column] == upper[column - 1] for column in lower.filled if column)
    return spans and len(lower.filled) > 1 and not _has_answers(lower, words)


def _under_groups(lower: Row, upper: Row, words: Terms) -> Row:
    """ "Hair" over "Color" and "Length" is part of both headings. "Looks" over "Hat" is not."""
    cells, group = [], ""
    for column in range(max(len(lower.cells), len(upper.cells))):
        group = upper[column] or group
        joined = words.rewritten("grouped", f"{group[:LONGEST_HEADING]}={lower[column][:LONGEST_HEADING]}")
        cells.append((joined if lower[column] != group else None) or lower[column] or upper[column])
    return Row(lower.number, tuple(cells))


def _names_column(header: Row, rows: list[Row], words: Terms) -> int:
    """The column that says so, or else the first of words that are nearly all different."""
    if said := [column for column in header.filled if words.role(header[column]) == "name"]:
        return said[0]
    rows = [row for row in rows if len(row.filled) > 1] or rows

    def doubt(column: int) -> tuple[bool, bool, int]:
        heading = spaced_out(header[column][:LONGEST_HEADING])
        says_so = words.role(heading) == "things" or words.rewritten("names", heading)
        return not says_so, all(any(map(str.isdigit, row[column])) for row in rows), column  # P01 is an id

    for column in sorted({column for row in rows for column in row.filled}, key=doubt):
        names = {key(row[column]) for row in rows if _could_be_name(row[column])} - words.facts.keys()
        if words.role(header[column]) in (None, "things") and 4 * len(names) >= 3 * len(rows):
            return column
    raise Problem(say("deck-no-names"))


def _could_be_name(cell: str) -> bool:
    return len(cell) <= LONGEST_NAME and any(map(str.isalpha, cell)) and not {*":/"} & {*cell}


def _skipped(row: Row, why: str) -> Message:
    return say("deck-skipped-row", row=str(row.number), text=quoted(row[row.filled[0]]), why=why)
