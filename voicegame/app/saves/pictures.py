"""The Color It! pictures in the saves, finished or not."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from voicegame.app.saves.database import Database, Unavailable
from voicegame.core.game import Seat, Setup
from voicegame.core.message import Problem, say
from voicegame.games.color_it.dice import COLORS
from voicegame.games.color_it.keeping import Artwork, artwork
from voicegame.games.color_it.setting_up import GAME
from voicegame.games.color_it.sheet import built_in


def stored_pictures(folder: Path) -> list[Artwork]:
    """Each picture in which its player has colored something, the latest first."""
    database = Database(folder)
    if not database.exists:
        return []
    try:
        with database.transaction(write=False) as connection:
            newest_first = "SELECT setup, moves FROM matches JOIN setups USING (id) ORDER BY matches.rowid DESC"
            rows = connection.execute(newest_first).fetchall()
    except Unavailable as trouble:
        raise Problem(say("paper-saves-unreadable")) from trouble
    pictures: list[Artwork] = []
    for setup, moves in rows:
        with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):  # a damaged row
            pictures += list(_pictures(setup, moves))
    return pictures


def _pictures(stored_setup: str, stored_moves: str) -> Iterator[Artwork]:
    fields, moves = json.loads(stored_setup), json.loads(stored_moves)
    if fields["game"] != GAME:
        return
    setup = Setup(GAME, tuple(Seat(**seat) for seat in fields["seats"]), fields["seed"])
    sheet = built_in(fields["content"]["sheet"]["id"])
    for seat, player in enumerate(setup.seats):
        own = dict(arguments for mover, verb, arguments, _ in moves if (mover, verb) == (seat, "color"))
        colors = {**fields["content"]["colored"], **own}
        if own and player.name.isprintable() and set(colors) <= set(sheet.spaces) and {*colors.values()} <= {*COLORS}:
            yield artwork(setup, seat, sheet.id, colors)
