"""The Color It! pictures in the saves, finished or not."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from voicegame.core.game import Seat
from voicegame.core.message import Problem, say
from voicegame.games.color_it.artwork import Artwork, artwork
from voicegame.games.color_it.dice import COLORS
from voicegame.games.color_it.setting_up import GAME
from voicegame.games.color_it.sheet import built_in
from voicegame.storage import codec, tables
from voicegame.storage.database import Database, Unavailable


def stored_pictures(folder: Path) -> list[Artwork]:
    """Each picture in which its player has colored something, the latest first."""
    database = Database(folder)
    if not database.exists:
        return []
    try:
        with database.transaction(write=False) as connection:
            rows = list(tables.newest_matches(connection, "unfinished", "over", "unreadable"))
    except Unavailable as trouble:
        raise Problem(say("paper-saves-unreadable")) from trouble
    pictures: list[Artwork] = []
    for row in rows:
        with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):  # a damaged row
            pictures += list(_pictures(row.setup, row.moves))
    return pictures


def _pictures(stored_setup: str, stored_moves: str) -> Iterator[Artwork]:
    found = codec.setup_from(stored_setup)
    if found is None or found[0].game != GAME:
        return
    setup, moves = found[0], codec.loads(stored_moves)
    joined = (Seat(arguments[0]) for _, verb, arguments, _ in moves if verb == "join")
    setup = replace(setup, seats=(*setup.seats, *joined))
    sheet = built_in(setup.content["sheet"]["id"])
    for seat in range(len(setup.seats)):
        own = dict(arguments for mover, verb, arguments, _ in moves if (mover, verb) == (seat, "color"))
        colors = {**setup.content["colored"], **own}
        if own and set(colors) <= set(sheet.spaces) and {*colors.values()} <= {*COLORS}:
            yield artwork(setup, seat, sheet.id, colors)
