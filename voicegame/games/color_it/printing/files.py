"""Sheets and pictures as files, which appear whole or not at all."""

import itertools
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from voicegame.games.color_it.artwork import Artwork
from voicegame.games.color_it.printing.layout import USUAL, Style, picture_page
from voicegame.games.color_it.printing.page import Page
from voicegame.games.color_it.sheet import built_in
from voicegame.games.paper.files import write_over
from voicegame.games.paper.pdf import MissingLetters
from voicegame.language.wording import Wording

LONGEST_STEM = 55  # characters, of up to four bytes each; file systems allow 255 bytes


def rendered_picture(
    artwork: Artwork, render: Callable[[Page], bytes], wording: Wording, size: str, style: Style = USUAL
) -> tuple[bytes, bool]:
    """The file, and whether the player's name had to be left off it for want of a font."""
    sheet = built_in(artwork.sheet)
    try:
        return render(picture_page(sheet, artwork.colors, artwork.artist, wording, size, style)), False
    except MissingLetters:
        return render(picture_page(sheet, artwork.colors, None, wording, size, style)), True


def write_new(folder: Path, title: str, suffix: str, content: bytes) -> Path:
    """Under a name that nothing in the folder has. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    file = _claim(folder, _safe_stem(title), suffix)
    try:
        write_over(file, content)
    except OSError:
        file.unlink()
        raise
    return file


def _claim(folder: Path, stem: str, suffix: str) -> Path:
    numbers = itertools.count(2)
    file = folder / f"{stem}{suffix}"
    while True:
        with suppress(FileExistsError):
            file.touch(exist_ok=False)
            return file
        file = folder / f"{stem} {next(numbers)}{suffix}"


def _safe_stem(title: str) -> str:
    """Letters and digits of any script stay. A dot goes too, since Windows takes "con.x" for a device."""
    kept = (letter if unicodedata.category(letter)[0] in "LMN" or letter in "'-" else " " for letter in title)
    return " ".join("".join(kept).split()).lstrip("'- ")[:LONGEST_STEM].rstrip()
