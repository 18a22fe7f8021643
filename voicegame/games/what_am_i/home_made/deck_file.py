"""Home-made decks for What Am I?: from a spreadsheet to a deck's content. See docs/guide/decks.md."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from voicegame.core.message import Message, Problem, say
from voicegame.core.writing import unspaced
from voicegame.games.what_am_i.deck import Fact
from voicegame.games.what_am_i.home_made import deck_words
from voicegame.games.what_am_i.home_made.articles import articles
from voicegame.games.what_am_i.home_made.cells import Row, column_letters, quoted
from voicegame.games.what_am_i.home_made.columns import Question, Skipped, questions_in
from voicegame.games.what_am_i.home_made.deck_words import Entry
from voicegame.games.what_am_i.home_made.phrasing import as_sentence, as_written, capitalised
from voicegame.games.what_am_i.home_made.spreadsheet import read_sheets
from voicegame.games.what_am_i.home_made.table import LONGEST_NAME, Table, find_table, likeliest_sheet, written_in
from voicegame.games.what_am_i.home_made.terms import Terms, key, terms
from voicegame.language.words import bare

FEWEST_FIGURES, MOST_FIGURES = 4, 100
MOST_COLUMNS, MOST_QUESTIONS = 100, 200  # a column of words gives several questions
LONGEST = {"name": LONGEST_NAME, "description": 300}  # in characters

_MOST_HEADINGS = 3 * MOST_COLUMNS  # with those that are skipped


class Checked(NamedTuple):
    content: dict[str, Any]
    notes: list[Message]  # what was skipped, and what may surprise


@dataclass(frozen=True)
class _Columns:
    description: int | None
    picture: int | None
    questions: list[Question]


def read_deck(path: Path, language: str) -> dict[str, Any]:
    """A deck's content as plain data. Raises a Problem that names the file, the place and the cause."""
    return check_deck(path, language).content


def check_deck(path: Path, language: str) -> Checked:
    file = path.name or str(path)
    try:
        sheets = read_sheets(path, lambda cell: terms(language).role(cell) == "name")
        sheet = likeliest_sheet(sheets, terms(language))
        file = f"{file} ({sheet.name})" if len(sheets) > 1 else file
        notes = [say("deck-skipped-sheet", name=other.name, read=sheet.name) for other in sheets if other is not sheet]
        words = terms(written_in(sheet.rows, language))
        if words.language != language:
            notes.append(say("deck-language-note", language=words.language))
        table = find_table(sheet.rows, words)
        notes += table.notes
        return Checked(_content(table, words, notes), notes)
    except Problem as problem:
        raise Problem(say("deck-problem", file=file, problem=problem.message)) from None


def _content(table: Table, words: Terms, notes: list[Message]) -> dict[str, Any]:
    rows = table.rows
    if not FEWEST_FIGURES <= len(rows) <= MOST_FIGURES:
        raise Problem(say("deck-figure-count", count=len(rows), fewest=FEWEST_FIGURES, most=MOST_FIGURES))
    columns = _columns(table, words, notes)
    figures = _figures(table, words.language)
    own = {
        figure.id: {
            "name": figure.text,
            "about": _description(row, columns.description),
            "picture": row[columns.picture].strip("?"),  # what is left of an emoji that was saved as Windows-1252
        }
        for figure, row in zip(figures, rows, strict=True)
    }
    for figure, article in zip(
        figures, articles(table.cells(table.names), table.header[table.names], words), strict=True
    ):
        if article:
            own[figure.id]["article"] = article

    questions = _understood(columns.questions, figures, words.language, notes)
    _check_question_count(table, len(questions), MOST_QUESTIONS)
    notes += _twins(figures, list(questions.values()))
    wordings = deck_words.other_wordings(list(questions.values()), [f.text for f in figures], words.language)

    def having(fact: Fact, question: Question) -> list[str]:
        return [figure.id for figure, its in zip(figures, question.facts, strict=True) if its is fact]

    traits = {
        id_: {
            "yes": having(Fact.YES, question),
            "sometimes": having(Fact.DEPENDS, question),
            "simple": True,
            "text": question.text,
            "also": also,
        }
        for (id_, question), also in zip(questions.items(), wordings, strict=True)
    }
    return {"figures": list(own), "traits": traits, "own": own}


def _columns(table: Table, words: Terms, notes: list[Message]) -> _Columns:
    header, named, asking = table.header, {"name": table.names}, []
    used = sorted({column for row in (header, *table.rows) for column in row.filled} - {table.names})
    if len(used) > _MOST_HEADINGS:
        _check_question_count(table, len(used), MOST_COLUMNS)
    for column in used:
        role = words.role(header[column])
        try:
            if role not in ("name", "description", "picture"):
                asking.append(questions_in(table, column, words) if header[column] else _unheaded(table, column, words))
            elif named.setdefault(role, column) != column:
                raise header.fault(column, say("deck-repeated", text=header[column], other=header.place(named[role])))
        except Skipped as skipped:
            text = quoted(header[column] or next(filter(None, table.cells(column))))
            notes.append(say("deck-skipped-column", column=column_letters(column), text=text, why=skipped.why))
    _check_question_count(table, len(asking), MOST_COLUMNS)
    questions = [question for some in asking for question in some]
    _check_question_count(table, len(questions), MOST_QUESTIONS)
    return _Columns(named.get("description"), named.get("picture"), _told_apart(questions))


def _told_apart(questions: Sequence[Question]) -> list[Question]:
    """Headings that would become one question, such as "Eggs" and "Lays eggs", are asked as they are written."""
    times = Counter(question.text for question in questions if question.heading)
    return [replace(q, text=as_written(q.heading)) if q.heading and times[q.text] > 1 else q for q in questions]


def _unheaded(table: Table, column: int, words: Terms) -> list[Question]:
    """Answers with no heading have slipped out of their column, or lack their question."""
    rows = [row for row in table.rows if row[column]]
    if len({number for row in rows if (number := key(row[column])).isdecimal()}) == len(table.rows):
        raise Skipped("serial")
    if stray := next((row for row in rows if key(row[column]) in words.facts), None):
        raise stray.fault(column, say("deck-no-heading", text=quoted(stray[column])))
    raise Skipped("unheaded")


def _check_question_count(table: Table, found: int, most: int) -> None:
    if not 1 <= found <= most:
        raise Problem(say("deck-question-count", row=str(table.header.number), count=found, most=most))


def _figures(table: Table, language: str) -> list[Entry]:
    for row in table.rows:
        if not row[table.names]:
            raise row.fault(table.names, say("deck-no-name"))
    names = [_cell(row, table.names, "name").replace("_", " ") for row in table.rows]
    if all(name == name.upper() for name in names):
        names = [name.lower() for name in names]
    names = [" ".join(map(capitalised, name.split())) for name in names]
    avoid = deck_words.ids_with_other_words_among(names, language)
    entries: dict[str, Entry] = {}
    for name, row in zip(names, table.rows, strict=True):
        if not (word := _word(name)):
            raise row.fault(table.names, say("deck-not-understood", text=name))
        if word in entries:
            raise row.fault(table.names, say("deck-repeated", text=name, other=entries[word].place))
        entries[word] = Entry(_free(word, {*avoid, *(e.id for e in entries.values())}), name, row.place(table.names))
    return list(entries.values())


def _understood(
    questions: Sequence[Question], figures: Sequence[Entry], language: str, notes: list[Message]
) -> dict[str, Question]:
    """The questions by id. A heading that the game would mistake is a fault; a question that it made up is left out."""

    def leave_out(question: Question, cause: Message) -> None:
        if question.heading:
            raise Problem(say("deck-fault", place=question.place, cause=cause))
        notes.append(say("deck-skipped-question", place=question.place, cause=cause))

    by_word: dict[str, Question] = {}
    by_text: dict[str, Question] = {}
    for question in sorted(questions, key=lambda question: not question.heading):
        word = _word(question.heading or question.text)
        if not word:
            leave_out(question, say("deck-not-understood", text=question.heading))
        elif not (first := by_word.get(word) or by_text.get(question.text)):
            by_word[word] = by_text[question.text] = question
        elif question.heading or question.facts != first.facts:
            leave_out(question, say("deck-repeated", text=question.text, other=first.place))

    taken = deck_words.ids_with_other_meanings_among({word: q.text for word, q in by_word.items()}, language)
    by_id = {_free(word, {*taken, *by_word} if word in taken else ()): question for word, question in by_word.items()}
    entries = [Entry(id_, question.text, question.place) for id_, question in by_id.items()]
    for entry, cause in deck_words.misunderstood(figures, entries, language):
        if entry in figures:
            raise Problem(say("deck-fault", place=entry.place, cause=cause))
        leave_out(by_id.pop(entry.id), cause)
    return dict(sorted(by_id.items(), key=lambda item: questions.index(item[1])))


def _word(text: str) -> str:
    return "-".join(unspaced(bare(text)).replace("'", "").split())


def _free(word: str, taken: Collection[str]) -> str:
    return next(id_ for number in count() if (id_ := f"{word}-{number}" if number else word) not in taken)


def _description(row: Row, column: int | None) -> str:
    return "" if column is None else as_sentence(_cell(row, column, "description"), ".")


def _twins(figures: Sequence[Entry], questions: Sequence[Question]) -> Iterator[Message]:
    """Figures for which no question has yes for one and no for the other."""
    yes, no = (
        [{at for at, question in enumerate(questions) if question.facts[row] is fact} for row in range(len(figures))]
        for fact in (Fact.YES, Fact.NO)
    )
    for row, figure in enumerate(figures):
        twins = (figures[at] for at in range(row) if yes[row].isdisjoint(no[at]) and no[row].isdisjoint(yes[at]))
        if twin := next(twins, None):
            yield say("deck-twins", text=figure.text, twin=twin.text)


def _cell(row: Row, column: int, kind: str) -> str:
    if len(row[column]) > LONGEST[kind]:
        raise row.fault(column, say("deck-too-long", text=quoted(row[column]), most=LONGEST[kind]))
    return row[column]
