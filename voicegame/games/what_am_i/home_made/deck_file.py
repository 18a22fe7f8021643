"""Home-made decks for What Am I?: from a spreadsheet to a deck's content. See docs/guide/decks.md."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from itertools import combinations, count
from pathlib import Path
from typing import Any

from voicegame.core.languages import FALLBACK
from voicegame.core.message import Message, Problem, say
from voicegame.core.writing import has_han, simplified, unspaced
from voicegame.games.what_am_i.deck import Fact
from voicegame.games.what_am_i.home_made.deck_words import Entry, check_understood, ids_with_other_words_among
from voicegame.games.what_am_i.home_made.spreadsheet import Row, column_letters, read_table
from voicegame.language import files
from voicegame.language.gist import gist
from voicegame.language.words import bare, lexicon, unaccented

FEWEST_FIGURES, MOST_FIGURES = 4, 48
MOST_QUESTIONS = 100
# In characters.
LONGEST = {"name": 40, "question": 100, "description": 300}

_WIDE_STOPS = {"?": "\N{FULLWIDTH QUESTION MARK}", ".": "。"}
_QUOTED = 40  # characters of a cell that a message repeats


@dataclass(frozen=True)
class _Columns:
    name: int
    description: int | None
    picture: int | None
    questions: list[int]


def read_deck(path: Path, language: str) -> dict[str, Any]:
    """A deck's content as plain data. Raises a Problem that names the file, the place and the cause."""
    try:
        return _content(path, language)
    except Problem as problem:
        raise Problem(say("deck-problem", file=path.name or str(path), problem=problem.message)) from None


def _content(path: Path, language: str) -> dict[str, Any]:
    roles, facts = _meanings(language, "columns"), _meanings(language, "facts")
    table = read_table(path, lambda cell: len(cell) <= LONGEST["name"] and roles.get(_key(cell)) == "name")
    if not table:
        raise Problem(say("deck-no-header"))
    header, rows = table[0], [row for row in table if row.cells != table[0].cells]
    if not FEWEST_FIGURES <= len(rows) <= MOST_FIGURES:
        raise Problem(say("deck-figure-count", count=len(rows), fewest=FEWEST_FIGURES, most=MOST_FIGURES))
    columns = _columns(header, roles, lambda column: _is_notes(table, column, facts, language))
    for row in rows:
        if stray := [column for column in row.filled if not header[column]]:
            raise _fault(row, stray[0], say("deck-no-heading", text=_quoted(row[stray[0]])))

    figures, questions = _figures(rows, columns.name, language), _questions(header, columns.questions)
    answers = [[_fact(row, column, header, facts) for column in columns.questions] for row in rows]
    own = {
        figure.id: {
            "name": figure.text,
            "about": _description(row, columns.description),
            "picture": row[columns.picture].strip("?"),  # what is left of an emoji that was saved as Windows-1252
        }
        for figure, row in zip(figures, rows, strict=True)
    }
    _check_no_twins(figures, answers)
    check_understood(figures, questions, language)

    def having(fact: Fact, at: int) -> list[str]:
        return [figure.id for figure, row in zip(figures, answers, strict=True) if row[at] is fact]

    traits = {
        question.id: {
            "yes": having(Fact.YES, at),
            "sometimes": having(Fact.DEPENDS, at),
            "simple": True,
            "text": question.text,
        }
        for at, question in enumerate(questions)
    }
    return {"figures": list(own), "traits": traits, "own": own}


def _meanings(language: str, section: str) -> dict[str, str]:
    """What each word of a section of deck.yaml stands for. English works in every language."""
    return {
        _key(word.strip()): meaning
        for code in (FALLBACK, language)
        for meaning, words in files.heard(code, "deck")[section].items()
        for word in words.split("|")
    }


def _key(cell: str) -> str:
    return unaccented(simplified(cell).casefold()).rstrip(".:!。\ufe0f ")


def _is_notes(table: list[Row], column: int, facts: dict[str, str], language: str) -> bool:
    """A column of remarks or serial numbers: its heading is no question, and most of what it holds is no answer."""
    heading, *cells = (row[column] for row in table if row[column])
    if 2 * sum(_key(cell) in facts for cell in cells) >= max(len(cells), 1) or unaccented(heading).endswith("?"):
        return False
    words = lexicon(language).words(heading[: LONGEST["question"]])
    return gist(language, words).form != "question"


def _columns(header: Row, roles: dict[str, str], is_notes: Callable[[int], bool]) -> _Columns:
    named: dict[str, int] = {}
    questions = []
    for column in header.filled:
        role = roles.get(_key(header[column]))
        if role is None:
            questions.append(column)
        elif named.setdefault(role, column) != column:
            raise _fault(header, column, say("deck-repeated", text=header[column], other=_place(header, named[role])))
    questions = [column for column in questions if not is_notes(column)]
    if not 1 <= len(questions) <= MOST_QUESTIONS:
        raise Problem(say("deck-question-count", row=str(header.number), count=len(questions), most=MOST_QUESTIONS))
    return _Columns(named["name"], named.get("description"), named.get("picture"), questions)


def _figures(rows: list[Row], column: int, language: str) -> list[Entry]:
    for row in rows:
        if not row[column]:
            raise _fault(row, column, say("deck-no-name"))
    names = [_cell(row, column, "name") for row in rows]
    if all(name == name.upper() for name in names):
        names = [name.lower() for name in names]
    names = [" ".join(map(_capitalised, name.split())) for name in names]
    places = [_place(row, column) for row in rows]
    return _entries(zip(names, places, strict=True), avoid=ids_with_other_words_among(names, language))


def _questions(header: Row, columns: list[int]) -> list[Entry]:
    headings = [_cell(header, column, "question") for column in columns]
    texts = [_as_sentence(text.lower() if text.istitle() else text, "?") for text in headings]
    return _entries(zip(texts, (_place(header, column) for column in columns), strict=True))


def _entries(cells: Iterable[tuple[str, Message]], avoid: Collection[str] = ()) -> list[Entry]:
    entries: dict[str, Entry] = {}
    taken = set(avoid)
    for text, place in cells:
        word = "-".join(unspaced(bare(text)).replace("'", "").split())
        if not word:
            raise Problem(say("deck-fault", place=place, cause=say("deck-not-understood", text=text)))
        if word in entries:
            cause = say("deck-repeated", text=text, other=entries[word].place)
            raise Problem(say("deck-fault", place=place, cause=cause))
        free = next(id_ for number in count() if (id_ := f"{word}-{number}" if number else word) not in taken)
        taken.add(free)
        entries[word] = Entry(free, text, place)
    return list(entries.values())


def _fact(row: Row, column: int, header: Row, facts: dict[str, str]) -> Fact:
    if fact := facts.get(_key(row[column])):
        return Fact(fact)
    if not row[column]:
        raise _fault(row, column, say("deck-no-answer", question=header[column]))
    raise _fault(row, column, say("deck-bad-answer", question=header[column], text=_quoted(row[column])))


def _description(row: Row, column: int | None) -> str:
    return "" if column is None else _as_sentence(_cell(row, column, "description"), ".")


def _check_no_twins(figures: list[Entry], answers: list[list[Fact]]) -> None:
    for (one, its), (other, others) in combinations(zip(figures, answers, strict=True), 2):
        if not any({a, b} == {Fact.YES, Fact.NO} for a, b in zip(its, others, strict=True)):
            cause = say("deck-twins", text=other.text, twin=one.text, other=one.place)
            raise Problem(say("deck-fault", place=other.place, cause=cause))


def _cell(row: Row, column: int, kind: str) -> str:
    if len(row[column]) > LONGEST[kind]:
        raise _fault(row, column, say("deck-too-long", text=_quoted(row[column]), most=LONGEST[kind]))
    return row[column]


def _as_sentence(text: str, stop: str) -> str:
    """Voices spell out capitals, and run on where there is no stop."""
    if text.isupper():
        text = text.lower()
    stop = _WIDE_STOPS[stop] if has_han(text) else stop
    return _capitalised(text) + (stop if text[-1:].isalnum() else "")


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _quoted(text: str) -> str:
    return text if len(text) <= _QUOTED else text[:_QUOTED] + "…"


def _place(row: Row, column: int) -> Message:
    return say("deck-place", row=str(row.number), column=column_letters(column))


def _fault(row: Row, column: int, cause: Message) -> Problem:
    return Problem(say("deck-fault", place=_place(row, column), cause=cause))
