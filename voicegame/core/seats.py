"""How seats are named and addressed."""

import unicodedata
from collections.abc import Iterable, Sequence

from voicegame.core.game import Seat, Setup
from voicegame.core.match import Match
from voicegame.core.message import Argument, Listing, Message, say
from voicegame.core.talk import Term

COMPUTER = "computer"
UNNAMED = "player"
LONGEST_NAME = 30  # characters
DEFAULT_SEATS = (Seat(UNNAMED), Seat(COMPUTER, is_bot=True))
EASY_NAMES = ("Tiger", "Panda", "Dolphin", "Kangaroo", "Zebra", "Squirrel")


def computers(count: int) -> tuple[Seat, ...]:
    return tuple(Seat(COMPUTER if n == 1 else f"{COMPUTER} {n}", is_bot=True) for n in range(1, count + 1))


def player_key(name: str) -> str:
    """The same for Ana and ANA, however her accents were typed."""
    return unicodedata.normalize("NFC", name).casefold()


def is_among(name: str, names: Iterable[str]) -> bool:
    return player_key(name) in map(player_key, names)


def people(seated: Setup | Match) -> tuple[str, ...]:
    return tuple(seat.name for seat in seated.seats if not seat.is_bot)


def renamed(seats: Iterable[Seat], old: str, new: str) -> tuple[Seat, ...]:
    return tuple(Seat(new) if seat == Seat(old) else seat for seat in seats)


def group_key(game: str, seats: Iterable[Seat]) -> tuple[str, ...]:
    """The same for a game and its players, however they are seated."""
    return (game, *sorted(player_key(seat.name) for seat in seats))


def easy_name(name: str) -> Message:
    return say(f"name-{name.lower()}")


def spoken_name(name: str) -> Message:
    if name == UNNAMED:  # someone has joined a player who gave no name
        return say("seat-unnamed")
    return easy_name(name) if name in EASY_NAMES else say("seat-named", name=name)


def seat_name(setup: Setup, seat: int) -> Message:
    bots = [number for number, other in enumerate(setup.seats) if other.is_bot]
    name = setup.seats[seat].name
    if seat in bots:
        return say("seat-computer", number=bots.index(seat) + 1, computers=len(bots))
    return spoken_name(name)


def named_people(setup: Setup) -> Listing:
    """Empty for someone who gave no name."""
    return Listing(tuple(seat_name(setup, seat) for seat in setup.people if setup.seats[seat] != DEFAULT_SEATS[0]))


def who(setup: Setup, seat: int) -> dict[str, Argument]:
    """Message arguments for a seat: the only person is "you", the only computer is "me", others go by name."""
    is_bot = setup.seats[seat].is_bot
    alike = sum(other.is_bot == is_bot for other in setup.seats)
    return {"who": "other" if alike > 1 else "me" if is_bot else "you", "name": seat_name(setup, seat)}


def seat_terms(setup: Setup) -> dict[str, list[Term]]:
    """Word lists for asking about a seat: `player` has "Ana" and "you", `owner` has "Ana's" and "your"."""
    lists: dict[str, list[Term]] = {"player": [], "owner": []}
    for seat in range(len(setup.seats)):
        for words in (who(setup, seat), {**who(setup, seat), "who": "other"}):
            lists["player"].append(Term(str(seat), say("word-player", **words)))
            lists["owner"].append(Term(str(seat), say("word-owner", **words)))
    return lists


def score(setup: Setup, winners: Sequence[int]) -> Message:
    wins = setup.score(winners)
    if not any(wins):
        return say("score-none")
    each = tuple(say("score-of", wins=won, **who(setup, seat)) for seat, won in enumerate(wins))
    return say("score", scores=Listing(each))
