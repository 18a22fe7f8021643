"""The questions in a column of answers, of words or of counts."""

import re
from dataclasses import dataclass

from voicegame.core.message import Message, say
from voicegame.games.what_am_i.deck import Fact
from voicegame.games.what_am_i.home_made import phrasing
from voicegame.games.what_am_i.home_made.built_in import gist_of_text
from voicegame.games.what_am_i.home_made.cells import quoted
from voicegame.games.what_am_i.home_made.table import Table
from voicegame.games.what_am_i.home_made.terms import LONGEST_HEADING, Terms, key, spaced_out

MOST_VALUES = 16  # in one column
LONGEST_VALUE, MOST_WORDS = 30, 3

_NUMBER = re.compile(r"[-+]?\d[\d.,:/ -]*%?")  # or a date
_COUNT = re.compile(r"\d{1,3}")
_BETWEEN_VALUES = re.compile(r"\s*[,;/&+、\N{FULLWIDTH COMMA}]\s*")
_OPPOSITE = {Fact.YES: Fact.NO, Fact.NO: Fact.YES, Fact.DEPENDS: Fact.DEPENDS}


class Skipped(Exception):
    """A column gives no question. `why` chooses the words of deck-skipped-column."""

    def __init__(self, why: str) -> None:
        self.why = why


@dataclass(frozen=True)
class Question:
    text: str
    facts: list[Fact]  # by row
    place: Message
    heading: str = ""  # if the column is this very question
    of_sex: bool = False


def questions_in(table: Table, column: int, words: Terms) -> list[Question]:
    heading, place = table.header[column], table.header.place(column)
    filled = [key(cell) for cell in table.cells(column) if cell]
    answers = sum(cell in words.facts for cell in filled)
    if len(heading) > LONGEST_HEADING:
        if 2 * answers >= max(len(filled), 1) or key(heading[-1]) == "?":
            raise table.header.fault(column, say("deck-too-long", text=quoted(heading), most=LONGEST_HEADING))
        raise Skipped("text")
    if phrasing.is_question(heading, words):
        return [Question(phrasing.as_written(heading), _answers(table, column, words), place, heading)]
    if not filled:
        raise Skipped("empty")

    about, role = phrasing.subject(heading, words), words.role(heading)
    if role == "notes" and answers < len(filled):
        raise Skipped("text")
    if role == "sex":
        return _by_value(table, column, about, words)
    says_count = words.rewritten("counted", about) not in (None, about)  # "number of wheels", though none has two
    if all(map(_NUMBER.fullmatch, filled)) and (answers < len(filled) or says_count):
        return _by_count(table, column, about, words)
    # Beside words, "no" stands for none of them, and a letter may be a size.
    says_yes = any(words.facts.get(cell) in ("yes", "mark") for cell in filled)
    if answers < len(filled) and not (says_yes and 2 * answers >= len(filled)):
        return _by_value(table, column, about, words)

    facts, other = _answers(table, column, words), words.rewritten("other_sex", about)
    asked = Question(phrasing.question(about, words), facts, place, spaced_out(heading), bool(other))
    if not other:
        return [asked]
    return [asked, Question(phrasing.question(other, words), [_OPPOSITE[fact] for fact in facts], place, of_sex=True)]


def _answers(table: Table, column: int, words: Terms) -> list[Fact]:
    cells = table.cells(column)
    meanings = [words.facts.get(key(cell)) if cell else "blank" for cell in cells]
    found = set(meanings)
    if "blank" in found and found <= {"blank", "cross"}:
        read = {"cross": Fact.YES}  # ticked off, as on a form
    elif "yes" in found:
        read = {"cross": Fact.NO} | ({} if found & {"blank", "no"} else {"mark": Fact.NO})
    else:
        read = {"cross": Fact.NO, "mark": Fact.YES}
    read |= {fact.value: fact for fact in Fact} | {"none": Fact.NO}
    if "no" not in found and Fact.YES in map(read.get, filter(None, found)) and not {"yes", "cross"} <= found:
        read["blank"] = Fact.NO

    heading = table.header[column]
    # A word that is no answer is named first: it may be why a blank is in doubt.
    for row, meaning in sorted(zip(table.rows, meanings, strict=True), key=lambda pair: pair[1] == "blank"):
        if meaning == "blank" and meaning not in read:
            raise row.fault(column, say("deck-no-answer", question=heading))
        if meaning not in read:
            raise row.fault(column, say("deck-bad-answer", question=heading, text=quoted(row[column])))
    return [read[meaning] for meaning in meanings if meaning]


def _by_count(table: Table, column: int, about: str, words: Terms) -> list[Question]:
    """A blank may be an unknown number, so it fits either answer."""
    cells, thing = table.cells(column), words.rewritten("counted", about)
    counts = [int(key(cell)) if _COUNT.fullmatch(key(cell)) else None for cell in cells]
    values = sorted({count for count in counts if count is not None})
    if counts == list(range(values[0], values[0] + len(counts)) if values else ()) and not thing:
        raise Skipped("serial")
    if not thing or counts.count(None) > cells.count("") or len(values) > MOST_VALUES:
        raise Skipped("numbers")

    def ask(phrase: str, fitting: list[int]) -> Question:
        facts = [Fact.DEPENDS if count is None else Fact.YES if count in fitting else Fact.NO for count in counts]
        return Question(phrasing.question(phrase, words), facts, table.header.place(column))

    def phrase(count: int) -> str:
        number = words.numbers[count] if count < len(words.numbers) else count
        return words.rewritten("counts", f"{thing}={number}") or thing

    # "Does it have legs?" is easier to answer than "Does it have no legs?".
    return [ask(phrase(count), [count] if count else values[1:]) for count in values]


def _by_value(table: Table, column: int, about: str, words: Terms) -> list[Question]:
    of_sex = words.role(table.header[column]) == "sex"
    cells = table.cells(column)
    if any(len(cell) > LONGEST_HEADING for cell in cells):
        raise Skipped("text")

    def meaning(value: str) -> str | None:
        """Of a whole word: the f of a sex and the s of a size are no answers."""
        return None if len(value) == 1 and value.isascii() and value.isalpha() else words.facts.get(key(value))

    def listed(cell: str) -> list[str]:
        values = [] if meaning(cell) else _BETWEEN_VALUES.split(spaced_out(cell))
        named = (value.rstrip(".!。") for value in values if words.rewritten("denied", value) is None)
        return [value if words.capital_nouns else value.lower() for value in named if value]

    rows = [listed(cell) for cell in cells]
    values = {key(value): value for row in reversed(rows) for value in row}
    if not values or all(map(_NUMBER.fullmatch, values)):
        raise Skipped("numbers")
    if any(len(value) > LONGEST_VALUE or len(value.split()) > MOST_WORDS for value in values.values()):
        raise Skipped("text")
    known = {name: words.rewritten("values", f"{about}={value}") for name, value in values.items()}
    if not all(known.values()) and gist_of_text(about, words.language).form in ("statement", "question"):
        raise Skipped("unclear")  # "can fly" over "badly" and "often"
    is_shared = sum(map(len, rows)) > len(values)
    if len(values) > MOST_VALUES or not (is_shared or all(known.values())):
        raise Skipped("different")

    texts = {
        name: phrasing.question(known[name] or words.rewritten("any_value", f"{about}={value}") or value, words)
        for name, value in values.items()
    }
    asked = [[texts[key(value)] for value in row] for row in rows]
    # A yes among the words says that one of them fits, but not which.
    otherwise = [Fact.DEPENDS if meaning(cell) in ("yes", "sometimes") else Fact.NO for cell in cells]
    questions = [
        Question(text, facts, table.header.place(column), of_sex=of_sex)
        for text in dict.fromkeys(text for row in asked for text in row)
        for facts in [[Fact.YES if text in row else other for row, other in zip(asked, otherwise, strict=True)]]
        if Fact.NO in facts
    ]
    if not questions:
        raise Skipped("same")
    return questions
