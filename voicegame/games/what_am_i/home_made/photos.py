"""A deck's photos. A deck holds only their ids, which keeps a save small; their small copies lie beside the saves."""

import hashlib
import re
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Any

from voicegame.core.message import Message, Problem, say
from voicegame.games.paper.files import write_over
from voicegame.games.what_am_i.home_made.photo_file import find_photo, small_copy
from voicegame.storage.home import home

LONGEST_EMOJI = 16  # characters; one emoji can take ten
LONGEST_QUOTED = 80

_originals: dict[str, Path] = {}  # by id, of the decks that this process has read
_unwritten: dict[str, bytes] = {}  # copies that the disk would not take
_copying = Lock()  # one at a time, since a decoded photo may take hundreds of megabytes
_background = ThreadPoolExecutor(1, "photos")  # finishes before the process ends


def names_photo(cell: str) -> bool:
    """Whatever else stands in the picture column is shown as it is."""
    return len(cell) > LONGEST_EMOJI or any(letter.isascii() and letter.isalpha() for letter in cell)


def without_photos(content: Mapping[str, Any]) -> dict[str, Any]:
    """The deck with only emoji in its picture column."""
    own = content.get("own", {}).items()
    return {**content, "own": {f: {**its, "picture": ""} if names_photo(its["picture"]) else its for f, its in own}}


def with_photos(content: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    """The deck with an id in place of each photo's name. No photo is opened yet."""
    deck = without_photos(content)
    for figure, its in content["own"].items():
        if names_photo(its["picture"]):
            with suppress(Problem, OSError):
                deck["own"][figure]["photo"] = _noted(find_photo(folder, its["picture"]))
    return deck


def read_photos(content: Mapping[str, Any], folder: Path) -> tuple[dict[str, bytes], list[Message]]:
    """The small copies by figure, and why each other photo is not used. Stores nothing."""
    copies, unused = {}, []
    for figure, its in content.get("own", {}).items():
        if names_photo(its["picture"]):
            try:
                copies[figure] = small_copy(find_photo(folder, its["picture"]))
            except Problem as problem:
                file = its["picture"][:LONGEST_QUOTED]
                unused.append(say("photo-unused", file=file, name=its["name"], why=problem.message))
    return copies, unused


def keep_photos(content: Mapping[str, Any]) -> None:
    """Makes the copies while play goes on, so that the saved game no longer needs the originals."""
    for its in content.get("own", {}).values():
        if "photo" in its:
            _background.submit(_copy, _copy_file(its["photo"]))


def photo(photo_id: str) -> bytes | None:
    """The small copy, made now if need be. None if there is neither a copy nor a usable original."""
    return _copy(_copy_file(photo_id)) if re.fullmatch("[0-9a-f]{32}", photo_id) else None


def _noted(file: Path) -> str:
    """A photo that is replaced gets another id."""
    facts = file.stat()
    photo_id = hashlib.sha256(ascii((str(file), facts.st_size, facts.st_mtime_ns)).encode()).hexdigest()[:32]
    _originals[photo_id] = file
    return photo_id


def _copy_file(photo_id: str) -> Path:
    return home() / "photo-copies" / f"{photo_id}.jpg"


def _copy(file: Path) -> bytes | None:
    if made := _made(file):
        return made
    with _copying:
        return _made(file) or _make(file)


def _made(file: Path) -> bytes | None:
    try:
        return file.read_bytes()
    except OSError:
        return _unwritten.get(file.stem)


def _make(file: Path) -> bytes | None:
    try:
        copy = small_copy(_originals.pop(file.stem))
    except (KeyError, Problem):
        return None
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        write_over(file, copy)
    except OSError:
        _unwritten[file.stem] = copy
    return copy
