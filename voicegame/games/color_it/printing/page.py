"""One printed page, in points from its top left corner."""

import unicodedata
from dataclasses import dataclass

# In ems, and generous: which font will draw a text is not known here.
_LETTER_WIDTH, _CAPITAL_WIDTH, _FULL_WIDTH = 0.64, 0.82, 1.15


@dataclass(frozen=True)
class Text:
    words: str
    x: float
    baseline: float
    size: float
    bold: bool = False
    centered: bool = False


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    language: str
    title: str
    description: str  # of the drawing, for those who cannot see it
    drawing: str  # SVG elements, with no words
    texts: tuple[Text, ...]


def size_to_fit(words: str, width: float, largest: float) -> float:
    return min(largest, width / max(sum(map(_ems, words)), 1))


def _ems(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    if unicodedata.east_asian_width(letter) in "WF" or letter.casefold() in "mw@%æœжмфшщыю":
        return _FULL_WIDTH
    return _CAPITAL_WIDTH if letter.isupper() else _LETTER_WIDTH
