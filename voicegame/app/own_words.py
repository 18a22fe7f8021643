"""A family's own words: a file with lines such as `wed = red`."""

import re
from pathlib import Path

from voicegame.core.message import Problem, say

FILE_NAME = "words.txt"
VERSION = "1"
MOST_BYTES = 20_000
LONGEST = 60  # characters on either side

_LINE = re.compile(r"([^=:\t]*\w[^=:\t]*)[=:\t]+([^=:\t]*\w[^=:\t]*)")


def read_own_words(folder: Path) -> dict[str, str]:
    file = folder / FILE_NAME
    try:
        with file.open("rb") as opened:
            data = opened.read(MOST_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise Problem(say("own-words-unreadable", file=str(file))) from error
    if len(data) > MOST_BYTES:
        raise Problem(say("own-words-too-big", file=str(file), kilobytes=MOST_BYTES // 1000))
    words = {}
    for number, line in enumerate(map(str.strip, _decoded(data).splitlines()), start=1):
        if not line or line.startswith("#"):
            continue
        sides = [side.strip() for side in found.groups()] if (found := _LINE.fullmatch(line)) else []
        if not sides or max(map(len, sides)) > LONGEST:
            raise Problem(say("own-words-bad-line", file=str(file), line=number))
        if sides[0].casefold() != "version":
            words[sides[0]] = sides[1]
        elif sides[1] != VERSION:
            raise Problem(say("own-words-newer", file=str(file)))
    return words


def _decoded(data: bytes) -> str:
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return data.decode("utf-16", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
