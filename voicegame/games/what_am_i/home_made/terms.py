"""What a language's heard/deck.yaml says about the words in a spreadsheet."""

import re
from functools import cache, lru_cache

from voicegame.core.languages import FALLBACK
from voicegame.core.writing import simplified
from voicegame.language import files
from voicegame.language.words import unaccented

LONGEST_HEADING = 100  # characters

_DECIMAL = re.compile(r"\+?\d+(?:[.,]\d{1,2})?(?:e[-+]?\d\d?)?|\d\.\d+e[-+]\d\d")
_WORD_BREAK = re.compile(r"_+|(?<=[a-zäöüßéè])(?=[A-ZÄÖÜÉ])|(?<=\w\w)\.(?=\w\w)")


class Terms:
    def __init__(self, language: str) -> None:
        self.language, self._data = language, files.heard(language, "deck")
        self.roles, self.facts = self._meanings("columns"), self._meanings("facts")
        self.numbers = alternatives(self._data["numbers"])
        self.capital_nouns = self._data.get("capital_nouns") == "yes"
        self._rules = cache(self._read_rules)

    def role(self, heading: str) -> str | None:
        return self.roles.get(key(spaced_out(heading))) if len(heading) <= LONGEST_HEADING else None

    def rewritten(self, table: str, text: str) -> str | None:
        """By the first of the table's rules whose pattern fits the whole text."""
        text = simplified(text)
        found = ((pattern.fullmatch(text), result) for pattern, result in self._rules(table))
        return next((match.expand(result) for match, result in found if match), None)

    def _meanings(self, section: str) -> dict[str, str]:
        """English works in every language."""
        return {
            key(word): meaning
            for code in (FALLBACK, self.language)
            for meaning, words in files.heard(code, "deck")[section].items()
            for word in alternatives(words)
        }

    def _read_rules(self, table: str) -> list[tuple[re.Pattern[str], str]]:
        def words(name: re.Match[str]) -> str:
            return f"(?:{'|'.join(alternatives(self._data['words'][name[1]]))})"

        rules = (line.split(" => ") for line in self._data.get(table, "").strip().splitlines())
        return [(re.compile(re.sub(r"<(\w+)>", words, pattern), re.I), result) for pattern, result in rules]


@cache
def terms(language: str) -> Terms:
    return Terms(language)


def alternatives(text: str) -> list[str]:
    return [word.strip() for word in text.split("|")]


@lru_cache(maxsize=4096)
def key(cell: str) -> str:
    """A cell without what makes no difference to its meaning. A whole number is its digits, even as 4,0 or 4E+00."""
    text = unaccented(simplified(cell[: LONGEST_HEADING + 1]).casefold()).rstrip(".:!。\ufe0f ")
    if _DECIMAL.fullmatch(text) and (number := float(text.replace(",", "."))).is_integer():
        return str(int(number))
    return text


def spaced_out(heading: str) -> str:
    """curly_hair, curly.hair and CurlyHair are two words."""
    return " ".join(_WORD_BREAK.sub(" ", heading).split())
