"""A family's own words: a file with lines such as `wed = red`."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from voicegame.core.message import Message, Problem, say
from voicegame.core.talk import Wishes
from voicegame.session.word_check import means_something
from voicegame.storage.decoding import decoded

FILE_NAME = "words.txt"
VERSION = "1"
MOST_BYTES = 20_000
LONGEST = 60  # characters in a phrase

_EQUALS = re.compile(r"(?:[-=]+>|[=:\t→]| [-\u2013\u2014] (?!.*[=:\t→]))+")
_OR = re.compile("[,;/|、]")
_PHRASE = re.compile(r"\w(?:.*\w)?")  # without the quotes, bullets or stops around it


class _Entry(NamedTuple):
    line: int
    said: str
    meant: str


def read_own_words(folder: Path) -> dict[str, str]:
    return {entry.said: entry.meant for entry in _entries(folder / FILE_NAME)}


def idle_line(folder: Path, language: str, wishes: Wishes) -> list[Message]:
    """Names the first line that does nothing. The file is still used: the line may be for another home-made deck."""
    file = folder / FILE_NAME
    entries = list(_entries(file))
    latest = {entry.said: entry for entry in entries}
    for line, said, meant in entries:
        if latest[said].meant != meant:
            return [say("own-words-repeated", file=str(file), line=line, other=latest[said].line, text=said)]
        if not means_something(meant, language, wishes):
            return [say("own-words-no-meaning", file=str(file), line=line, text=meant)]
    return []


def _entries(file: Path) -> Iterator[_Entry]:
    for number, line in enumerate(_text(file).splitlines(), start=1):
        line = unicodedata.normalize("NFKC", line).partition("#")[0]  # Chinese keyboards type wide punctuation
        sides = [side for side in _EQUALS.split(line.casefold()) if _PHRASE.search(side)]
        if not sides:
            continue
        phrases = [phrase for part in (*_OR.split(sides[0]), sides[-1]) for phrase in _PHRASE.findall(part)]
        if len(sides) != 2 or max(map(len, phrases)) > LONGEST:
            raise Problem(say("own-words-bad-line", file=str(file), line=number))
        *ways, meant = (" ".join(phrase.split()) for phrase in phrases)
        if ways != ["version"]:
            yield from (_Entry(number, said, meant) for said in ways)
        elif meant != VERSION:
            raise Problem(say("own-words-newer", file=str(file)))


def _text(file: Path) -> str:
    try:
        with file.open("rb") as opened:
            data = opened.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise Problem(say("own-words-too-big", file=str(file), kilobytes=MOST_BYTES // 1000))
        return decoded(data)
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except (OSError, UnicodeDecodeError) as error:
        raise Problem(say("own-words-unreadable", file=str(file))) from error
