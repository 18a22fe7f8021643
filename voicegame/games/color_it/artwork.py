"""Which pictures "save my picture" means."""

from dataclasses import dataclass

from voicegame.core.game import Setup
from voicegame.core.intent import Intent
from voicegame.core.message import Message
from voicegame.core.seats import DEFAULT_SEATS, seat_name
from voicegame.core.talk import Task
from voicegame.games.color_it.rules import Picture, View


@dataclass(frozen=True)
class Artwork:
    sheet: str
    player: str
    artist: Message | None  # the player's name as it is printed; None for someone who gave none
    colors: Picture

    def is_by(self, player: str) -> bool:
        return self.player.casefold().split() == player.casefold().split()


@dataclass(frozen=True)
class SavePictures(Task):
    """With no pictures yet, the players mean those that they colored last."""

    players: tuple[str, ...] = ()
    pictures: tuple[Artwork, ...] = ()
    blank_sheet: str | None = None  # in place of any picture


def artwork(setup: Setup, seat: int, sheet: str, colors: Picture) -> Artwork:
    player = setup.seats[seat]
    return Artwork(sheet, player.name, None if player == DEFAULT_SEATS[0] else seat_name(setup, seat), colors)


def task(heard: Intent, view: View) -> SavePictures:
    """Voices cannot be told apart, and after a win it is nobody's turn, so "my picture" saves every person's."""
    if heard.name == "save-sheet":
        return SavePictures(blank_sheet=heard.get("sheet") or view.sheet.id)
    setup, named = view.setup, heard.get("player")
    seats = (int(named),) if named else setup.people or range(len(setup.seats))
    begun = (seat for seat in seats if view.pictures[seat] != setup.content["colored"])
    return SavePictures(
        tuple(setup.seats[seat].name for seat in seats),
        tuple(artwork(setup, seat, view.sheet.id, view.pictures[seat]) for seat in begun),
    )
