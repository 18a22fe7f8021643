"""A player's progress for a parent or therapist: as lines to read, and as a table for a spreadsheet."""

import csv
import io
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta

from babel.numbers import get_decimal_symbol

from voicegame.core.message import Listing, Message, say
from voicegame.dialogue.progress import Kind
from voicegame.language.wording import Wording
from voicegame.storage.roster import Count

_UNDERSTOOD = {Kind.SPOKEN: Kind.SPOKEN_AT_ONCE, Kind.TYPED: Kind.TYPED_AT_ONCE}
_OF_WORDS = (*_UNDERSTOOD, *_UNDERSTOOD.values())
_FORMULA_STARTS = ("=", "+", "-", "@")


def report_lines(name: str, counts: Sequence[Count]) -> Iterator[Message]:
    yield say("report-line", what=name, figures=_figures(_totals(counts)))
    if weeks := _by_week(counts):
        yield say("report-by-week")
    for monday, of_week in weeks.items():
        week = say("report-week", monday=str(monday)) if monday else say("report-earlier")
        yield say("report-line", what=week, figures=_figures(_totals(of_week)))
    if words := _by_word(counts):
        yield say("report-by-word")
    for word, totals in words.items():
        yield say("report-line", what=say("quoted", words=word), figures=_shares(totals))


def report_csv(name: str, counts: Sequence[Count], wording: Wording) -> bytes:
    """As Excel expects it: UTF-8 with a mark, and semicolons where the comma is for decimals."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if get_decimal_symbol(wording.code) == "," else ",")
    headings = ("player", "week", "word", *("minutes" if kind is Kind.SECONDS else kind for kind in Kind))
    writer.writerow(wording.text(say(f"column-{heading}")) for heading in headings)
    for monday, of_week in _by_week(counts).items():
        start, totals = (_as_text(name), str(monday or wording.text(say("report-earlier")))), _totals(of_week)
        writer.writerow([*start, "", *(_minutes(totals) if kind is Kind.SECONDS else totals[kind] for kind in Kind)])
        for word, totals in _by_word(of_week).items():
            writer.writerow([*start, _as_text(word), *(totals[kind] if kind in _OF_WORDS else "" for kind in Kind)])
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    is_formula = unicodedata.normalize("NFKC", cell).lstrip().startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell


def _totals(counts: Iterable[Count]) -> Counter[Kind]:
    """None is below zero, though a move may have been undone in a later week than it was made."""
    totals: Counter[Kind] = Counter()
    for count in counts:
        totals[count.kind] += count.amount
    return +totals


def _by_week(counts: Iterable[Count]) -> dict[date | None, list[Count]]:
    """By each week's Monday, the earliest first."""
    weeks: defaultdict[date | None, list[Count]] = defaultdict(list)
    for count in sorted(counts, key=lambda count: count.day or date.min):
        weeks[count.day and count.day - timedelta(count.day.weekday())].append(count)
    return {monday: of_week for monday, of_week in weeks.items() if _totals(of_week)}


def _by_word(counts: Iterable[Count]) -> dict[str, Counter[Kind]]:
    """The hardest first."""
    words: defaultdict[str, list[Count]] = defaultdict(list)
    for count in counts:
        words[count.word].append(count)

    def ease(totals: Counter[Kind]) -> float:
        return sum(totals[kind] for kind in _UNDERSTOOD.values()) / max(1, sum(totals[kind] for kind in _UNDERSTOOD))

    totalled = {word: totals for word, of_word in sorted(words.items()) if word and (totals := _totals(of_word))}
    return dict(sorted(totalled.items(), key=lambda each: ease(each[1])))


def _minutes(totals: Counter[Kind]) -> int:
    return max(round(totals[Kind.SECONDS] / 60), min(totals[Kind.SECONDS], 1))


def _figures(totals: Counter[Kind]) -> Message:
    figures = say(
        "report-figures",
        games=totals[Kind.GAMES],
        finished=totals[Kind.FINISHED],
        won=totals[Kind.WON],
        minutes=_minutes(totals),
        questions=totals[Kind.QUESTIONS],
        hints=totals[Kind.HINTS],
    )
    shares = _shares(totals)
    return say("report-understood", figures=figures, shares=shares) if shares.items else figures


def _shares(totals: Counter[Kind]) -> Listing:
    tried = ((kind, totals[kind], totals[at_once]) for kind, at_once in _UNDERSTOOD.items() if totals[kind])
    return Listing(
        tuple(
            say(f"report-{kind}", tries=tries, understood=understood, percent=round(100 * understood / tries))
            for kind, tries, understood in tried
        )
    )
