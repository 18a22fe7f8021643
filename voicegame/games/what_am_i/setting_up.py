"""From what the players wish for to a round of What Am I?"""

from dataclasses import replace

from voicegame.core.game import Draw, Setup
from voicegame.core.message import Problem, say
from voicegame.core.playable import Option
from voicegame.core.seats import DEFAULT_SEATS, computers
from voicegame.core.talk import Wishes
from voicegame.games.levels import LEVEL_OPTION
from voicegame.games.what_am_i.board import View
from voicegame.games.what_am_i.deck import BIG, built_in_content, built_in_decks, narrowed

GAME = "what-am-i"
MOST_PEOPLE = 4
GUESSERS = ("both", "people", "computer")
MIXED, MIXED_FROM = "mixed", ("default", "animals", "home")
OWN = "own"  # any home-made deck
MIXED_FIGURES, SMALL_FIGURES = 24, 6
OPTIONS = (
    LEVEL_OPTION,
    Option("--deck", "deck", say("usage-deck-option"), metavar="NAME|FILE"),
    Option("--small", "size", say("usage-small"), value="small", for_children="small"),
    Option("--guesser", "guesser", say("usage-guesser"), GUESSERS),
)
_DEFAULTS = {"deck": "default", "size": "full", "guesser": "both", "level": "normal"}


def deck_names() -> list[str]:
    return [*built_in_decks(), MIXED, BIG]


def set_up(wishes: Wishes) -> Setup:
    seats = wishes.seats or DEFAULT_SEATS
    options = {name: wishes.options.get(name, default) for name, default in _DEFAULTS.items()}
    bots = sum(seat.is_bot for seat in seats)
    people = len(seats) - bots
    if bots > 1 or not 1 <= people <= MOST_PEOPLE:
        raise Problem(say("what-am-i-seats"))
    if not bots and (people != 2 or options["guesser"] != "both"):
        seats += computers(1)
    return Setup(GAME, seats, {**options, "figures-since": "0"}, wishes.content or {})


def next_round(view: View, **changes: str) -> Setup:
    """With the same figures, unless the deck or its size changes."""
    if changes.get("deck") == BIG:
        changes["size"] = "full"
    setup = view.setup.next_round(view.scorers)
    setup = replace(setup, options={**setup.options, "level": view.level, **changes})
    if changes.keys().isdisjoint(("deck", "size")):
        return setup
    home_made = {} if setup.options["deck"] in deck_names() else setup.content
    return replace(setup, content=home_made, options={**setup.options, "figures-since": str(setup.round)})


def prepare(setup: Setup, draw: Draw) -> Setup:
    """Draws the figures, unless they stay from the round before."""
    if setup.options["figures-since"] != str(setup.round):
        return setup
    random, decks = draw("figures", 0), built_in_decks()
    if setup.content:
        content = setup.content
    elif setup.options["deck"] == MIXED:
        share = MIXED_FIGURES // len(MIXED_FROM)
        drawn = (sorted(random.sample(decks[name], share), key=decks[name].index) for name in MIXED_FROM)
        content = built_in_content([figure for figures in drawn for figure in figures])
    elif setup.options["deck"] == BIG:
        content = built_in_content([figure for figures in decks.values() for figure in figures])
    else:
        content = built_in_content(decks[setup.options["deck"]])
    figures = content["figures"]
    if setup.options["size"] == "small":
        content = narrowed(content, random.sample(figures, min(SMALL_FIGURES, len(figures))))
    return replace(setup, content=content)
