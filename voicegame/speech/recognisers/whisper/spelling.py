"""Between plain phrases ("red three") and the ways in which Whisper writes them (" Red 3.")."""

import re
from collections.abc import Callable
from functools import cache
from string import capwords

from unicode_rbnf import RbnfEngine

from voicegame.core.languages import language_facts
from voicegame.core.writing import has_han, simplified, spaced, unspaced

SENTENCE_ENDS = ".!?…。\N{FULLWIDTH EXCLAMATION MARK}\N{FULLWIDTH QUESTION MARK}"
COMMAS = ",、\N{FULLWIDTH COMMA}"

_HIGHEST_NUMBER = 20
_ASIDE = re.compile(r"[\[(*].*?(?:[\])*]|$)")  # "[Music]", "(laughs)"
_HESITATION = re.compile(r"\.{2,}|…")  # "Is it... heavy?"
_WORD = re.compile(r"\w+(?:'\w+)*")


def spellings(phrase: str, language: str) -> set[str]:
    digits = {word: number for number, word in _number_words(language).items()}
    forms = {unspaced(phrase), unspaced(" ".join(digits.get(word, word) for word in phrase.split()))}
    cased = {f" {case(form)}" for form in forms for case in (str.lower, str.capitalize, capwords)}
    return cased | {form.replace(" ", "") for form in forms} if has_han(phrase) else cased


def near_misses(text: str, language: str) -> list[str]:
    """To score beside the examples. None in a language that is easy for Whisper, where it would cost clear answers."""
    facts = language_facts(language)
    return [] if facts.easy_for_whisper else facts.near_misses.get(text, [])


def in_characters(language: str) -> bool:
    return has_han(_number_words(language).get("1", ""))


def clauses(written: str, language: str, *, one_sentence: bool) -> list[str]:
    """The plain words between the punctuation marks, without the repeats that a short window makes Whisper add."""
    written = _HESITATION.sub(" ", _ASIDE.sub(" ", written))
    written = simplified(written).lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    sentences = [sentence for sentence in re.split(f"[{SENTENCE_ENDS}]", written) if _WORD.search(sentence)]
    numbers = _number_words(language)

    def plain(clause: str) -> str:
        return " ".join(
            _once([spaced(numbers[word]) if word in numbers else word for word in _WORD.findall(spaced(clause))])
        )

    kept: list[str] = []
    for sentence in _without_repeats(sentences[:1] if one_sentence else sentences, plain):
        kept += map(plain, re.split(f"[{COMMAS}]", sentence))
    return _once(_without_repeats(kept, plain))


def _once(words: list[str]) -> list[str]:
    """One round of a loop such as "blue two blue two blue" or "can you eat it can you"."""
    if len(words) == 2 and all(map(has_han, words)):  # a doubled character may be one word: 星星
        return words
    for length in range(1, max(len(words) // 2, len(words) - 2) + 1):
        if words[length:] == words[:-length]:
            return words[:length]
    return words


def _without_repeats(pieces: list[str], plain: Callable[[str], str]) -> list[str]:
    """Drops each piece that is empty or that repeats the one before, even if it breaks off early."""
    kept: list[str] = []
    for piece in pieces:
        if plain(piece) and not (kept and f"{plain(kept[-1])} ".startswith(f"{plain(piece)} ")):
            kept.append(piece)
    return kept


@cache
def _number_words(language: str) -> dict[str, str]:
    try:
        engine = RbnfEngine.for_language(language)
    except ValueError:
        return {}
    return {
        str(number): engine.format_number(number, ruleset_names=["spellout-numbering"]).text
        for number in range(_HIGHEST_NUMBER + 1)
    }
