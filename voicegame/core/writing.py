"""Chinese has no spaces. Plain text has one around each of its characters, so that all scripts split alike."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import Any

HAN = "\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"  # for a character class
LETTERS_A_CHARACTER = 3  # with its space, it takes as long to say as a short word

_CHARACTER = re.compile(f"[{HAN}]")
_RUN = re.compile(f"[{HAN}]+")
_GAP = re.compile(f"(?<=[{HAN}]) +(?=[{HAN}])")


def has_han(text: str) -> bool:
    return _CHARACTER.search(text) is not None


def spaced(text: str) -> str:
    return " ".join(_CHARACTER.sub(r" \g<0> ", text).split())


def unspaced(text: str) -> str:
    """As people write it."""
    return _GAP.sub("", text)


def letters(text: str) -> int:
    """The length of a plain text, comparable between scripts."""
    return len(text) + (LETTERS_A_CHARACTER - 1) * len(_CHARACTER.findall(text))


def word_count(text: str) -> int:
    """Of a plain text, comparable between scripts: most Chinese words have two characters."""
    return len(text.split()) - len(_CHARACTER.findall(text)) // 2


def syllables(words: Sequence[str]) -> list[str]:
    """Each character as it is read among its neighbours, in pinyin with the tone's number. Other words stay."""
    if not any(map(has_han, words)):
        return list(words)
    from pypinyin import Style, lazy_pinyin  # only Chinese needs it

    read: list[str] = []
    for is_han, group in groupby(words, has_han):
        run = list(group)
        pinyin = lazy_pinyin("".join(run), Style.TONE3, neutral_tone_with_five=True) if is_han else run
        read += pinyin if len(pinyin) == len(run) else run  # a rare character may have no reading
    return read


def toneless(syllable: str) -> str:
    return syllable.rstrip("12345") or syllable


@lru_cache(maxsize=8192)
def by_sound(text: str) -> str:
    """A plain text in letters, so that Chinese texts that sound alike are spelt alike."""
    return " ".join(map(toneless, syllables(text.split()))) if has_han(text) else text


def simplified(text: str) -> str:
    """Traditional characters in their simplified forms."""
    return _RUN.sub(lambda run: str(_converter().convert(run[0])), text)


@cache
def _converter() -> Any:
    import opencc  # only Chinese needs it

    return opencc.OpenCC("t2s")  # "tw2s" would spoil text that is simplified already: 么 to 幺
