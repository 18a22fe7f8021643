"""What Am I? on the page: figures behind windows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from zlib import crc32

from voicegame.core.intent import Intent
from voicegame.core.message import Message, say
from voicegame.games.what_am_i.board import Phase, View
from voicegame.games.what_am_i.deck import NEGATED, Fact
from voicegame.games.what_am_i.home_made import photos
from voicegame.games.what_am_i.names import figure_name
from voicegame.games.what_am_i.setting_up import deck_names
from voicegame.games.what_am_i.web.looks import Look, looks
from voicegame.ui.web.parts import Drawing, Picture, Player, Presenter, players

MOST_EXAMPLES = 4  # figures on a question's button
MOST_SHOWN = 24  # figures under the question that is asked

_TAP = {Phase.ASK: "guess", Phase.REVEAL: "reveal", Phase.BY_NAME: "move"}  # at other times a tap describes


@dataclass(frozen=True)
class Window:
    name: Message
    look: Look
    is_open: bool
    tap: Message


@dataclass(frozen=True)
class Board:
    id: int
    players: Sequence[Player]
    windows: Sequence[Window]  # none for a side that only answers
    left: int


class WhatAmIPresenter(Presenter):
    def __init__(self, view: View, turn: str | None) -> None:
        self._view, self._looks = view, looks(view.deck)
        self.players = players(view.setup, turn, view.winners, view.scorers)
        self.tap = _TAP.get(view.phase, "describe")
        near = view.people_side if view.pairing == "both" else view.asker
        self.near, self.far = self._board(near), [self._board(1 - near)]

    @staticmethod
    def menu_picture(meaning: Intent) -> Picture | None:
        """Each of the family's decks has a badge of its own."""
        deck = meaning.get("deck")
        return _drawn([Look(badge=crc32(deck.encode()))]) if deck and deck not in deck_names() else None

    @staticmethod
    def photo(name: str) -> bytes | None:
        return photos.photo(name)

    def picture(self, meaning: Intent) -> Picture | None:
        if figure := meaning.get("figure"):
            return self._picture([figure])
        question = meaning.get("trait")
        return self._picture(self._examples(question.removeprefix(NEGATED))[:MOST_EXAMPLES]) if question else None

    def question_picture(self) -> Picture | None:
        asked = self._view.pending
        if self._view.phase is not Phase.ANSWER or asked is None:
            return None
        return self._picture(asked.args if asked.verb == "guess" else self._examples(asked.args[0])[:MOST_SHOWN])

    def _examples(self, question: str) -> tuple[str, ...]:
        """The figures behind the asker's open windows for which the answer is yes."""
        view = self._view
        fitting = (figure for figure in view.open(view.asker) if view.deck.fact(figure, question) is Fact.YES)
        return tuple(fitting) if view.deck.knows(question) else ()

    def _board(self, side: int) -> Board:
        view = self._view
        left = view.open(side)
        windows = [self._window(figure, figure in left) for figure in view.deck.figures if view.guesses(side)]
        return Board(side, [self.players[seat] for seat in view.sides[side]], windows, len(left))

    def _window(self, figure: str, is_open: bool) -> Window:
        name = figure_name(self._view.deck, figure)
        words = {"describe": "describe", "move": "close" if is_open else "open"}.get(self.tap)
        return Window(
            name,
            self._looks[figure],
            is_open,
            say(f"page-say-{words}", thing=name) if words else name,
        )

    def _picture(self, figures: Sequence[str]) -> Picture:
        return _drawn(self._looks[figure] for figure in figures if figure in self._looks)


def _drawn(shown: Iterable[Look]) -> Picture:
    return Picture(drawings=tuple(Drawing(f"{__package__}/figure.html", "figure", (look,)) for look in shown))
