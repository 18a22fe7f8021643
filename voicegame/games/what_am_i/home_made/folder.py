"""The family's decks folder. Only names are read here: a deck is opened when it is chosen."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from voicegame.storage.home import decks_folder

_ENDINGS = (".csv", ".tsv", ".xlsx", ".ods", ".xls")
_HIDDEN = (".", "~")  # also the lock files of spreadsheet programs


def family_decks() -> list[str]:
    """Paths from the folder, the newest first. Of two with one name, as a workbook and its export, the newer counts."""
    folder, decks = decks_folder(), dict[str, str]()
    for _, file in sorted(_tables(folder, deeper=True), key=lambda found: (-found[0], found[1])):
        decks.setdefault(_key(deck_name(file.name)), file.relative_to(folder).as_posix())
    return list(decks.values())


def family_deck(name: str) -> Path | None:
    """By its name in any letter case, with or without the file's ending."""
    wanted = _key(deck_name(name) if name.lower().endswith(_ENDINGS) else name)
    return next((decks_folder() / deck for deck in family_decks() if _key(deck_name(deck)) == wanted), None)


def deck_name(file: str) -> str:
    return " ".join(unicodedata.normalize("NFC", Path(file).stem).replace("_", " ").split())


def _key(name: str) -> str:
    return re.sub(r"[\s_-]", "", unicodedata.normalize("NFC", name)).casefold()


def _tables(folder: Path, *, deeper: bool) -> Iterator[tuple[float, Path]]:
    """Each with the time of its last change. A deck may have a folder of its own, for its photos."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith(_HIDDEN) or not " ".join(entry.name.split()).isprintable():
                continue
            with suppress(OSError):
                if entry.name.lower().endswith(_ENDINGS) and entry.is_file():
                    yield entry.stat().st_mtime, Path(entry)
                elif deeper and entry.is_dir():
                    yield from _tables(Path(entry), deeper=False)
