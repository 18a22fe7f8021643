"""What Am I? on the page: figures behind windows."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from zlib import crc32

from voicegame.core.game import Action
from voicegame.core.intent import Intent
from voicegame.core.message import Message, say
from voicegame.core.snapshot import Snapshot
from voicegame.games.what_am_i.board import Phase, View
from voicegame.games.what_am_i.deck import NEGATED, Fact
from voicegame.games.what_am_i.home_made import photos
from voicegame.games.what_am_i.names import figure_name
from voicegame.games.what_am_i.rules import Answered
from voicegame.games.what_am_i.setting_up import deck_names
from voicegame.games.what_am_i.web.looks import Look, looks
from voicegame.games.what_am_i.web.pictures import drawn, question_picture
from voicegame.ui.web.game_folder import package_icons
from voicegame.ui.web.parts import Button, Drawing, Picture, Player, Presenter, icons, players
from voicegame.ui.web.scene import Question

_TAP = {Phase.ASK: "guess", Phase.REVEAL: "reveal", Phase.BY_NAME: "move"}


@dataclass(frozen=True)
class Window:
    id: str
    name: Message
    look: Look
    is_open: bool
    fits: bool  # the answer to the question that waits is yes for this figure
    tap: Message


@dataclass(frozen=True)
class Board:
    id: int
    players: Sequence[Player]
    windows: Sequence[Window]  # none for a side that only answers
    left: int
    clue: Picture | None  # this side's last question, and the answer that it got


class WhatAmIPresenter(Presenter):
    def __init__(self, view: View, turn: str | None) -> None:
        self._view, self._looks = view, looks(view.deck)
        self.players = players(view.setup, turn, view.winners, view.scorers)
        self.round = view.setup.round
        self.keeps_reminder = view.pairing in ("both", "computer")  # nobody who guesses can see the page
        self.tap = self._tap()
        self.commands = ("switch-player",) if view.phase is Phase.OVER else ()
        near = view.people_side if view.pairing == "both" else view.asker
        self.near, self.far = self._board(near), [self._board(1 - near)]

    def tell(self, step: Snapshot) -> None:
        """Between two people, the asker's windows close before the boards change places."""
        if isinstance(step.event, Answered) and self._view.pairing == "pair":
            self.near, self.far = self._board(step.event.side), [self._board(1 - step.event.side)]

    @staticmethod
    def menu_picture(meaning: Intent) -> Picture | None:
        """Each of the family's decks has a badge of its own."""
        deck = meaning.get("deck")
        return drawn([Look(badge=crc32(deck.encode()))]) if deck and deck not in deck_names() else None

    @staticmethod
    def menu_extras(question: Question) -> Sequence[Button]:
        return _decks(but="default") if question.asked in ("which-kind-of-game", "which-figures-to-play") else ()

    @staticmethod
    def photo(name: str) -> bytes | None:
        return photos.photo(name)

    def extras(self, question: Question) -> Sequence[Button]:
        between_rounds = self._view.phase in (Phase.PICK, Phase.OVER) and not question.aside
        return _decks(but=self._view.setup.options["deck"]) if between_rounds else ()

    def picture(self, meaning: Intent) -> Picture | None:
        if question := meaning.get("trait"):
            return question_picture(self._view.deck, question.removeprefix(NEGATED)).framed("speech")
        if figure := meaning.get("figure"):
            shown = self._figures([figure])
            return Picture.of("👉") + shown if meaning.name == "guess" and self.tap == "guess" else shown
        return Picture.of("🔄") if meaning.name == "new-game" and self._view.phase is Phase.MEND else None

    def answers(self) -> Mapping[str, Picture]:
        """To a guess, no comes first: yes is where the player has just confirmed a guess of their own."""
        view, asked = self._view, self._view.pending
        if view.phase is Phase.PICK:
            return {"yes": Picture.of("▶️") if view.pairing == "people" else self._secret().framed("ticked")}
        if view.phase is Phase.ANSWER and asked and asked.verb == "guess":
            thought = self._figures(asked.args).framed("thought")
            return {"no": thought.framed("crossed"), "yes": thought.framed("ticked")}
        return {}

    def question_picture(self) -> Picture | None:
        view = self._view
        match view.phase:
            case Phase.PICK if view.pairing == "people":
                return self._face(view.answerer) + self._secret()
            case Phase.PICK:
                how = Picture.of("👆" if self.keeps_reminder else "🤫")
                return self._face(view.people_side) + self._secret() + how
            case Phase.ASK:
                return self._face(view.asker) + Picture.of("❓").framed("speech")
            case Phase.ANSWER if view.pending:
                asking = self._face(view.asker) + (self._move(view.pending) + Picture.of("❓")).framed("speech")
                return asking + (self._face(view.answerer) + self._secret())
            case Phase.REVEAL:
                return self._face(view.answerer) + self._secret() + Picture.of("👆")
        return None

    def _tap(self) -> str:
        """What a tap on a figure does."""
        view = self._view
        if view.phase is Phase.PICK and self.keeps_reminder:
            return "mark"
        if view.pairing == "pair" and view.phase in (Phase.PICK, Phase.ANSWER):
            return "nothing"  # a child would tap their own secret, and the game would name it
        return _TAP.get(view.phase, "describe")

    def _face(self, side: int) -> Picture:
        return Picture.of(self.players[self._view.speaker(side)].emoji)

    def _secret(self) -> Picture:
        reminder = Drawing(f"{__package__}/figure.html", "secret", (tuple(self._looks.items()),))
        return (Picture(drawings=(reminder,)) if self.keeps_reminder else Picture.of("❓")).framed("thought")

    def _move(self, asked: Action) -> Picture:
        if asked.verb == "ask":
            return question_picture(self._view.deck, asked.args[0])
        return Picture.of("👉") + self._figures(asked.args)

    def _figures(self, figures: Iterable[str]) -> Picture:
        return drawn(self._looks[figure] for figure in figures if figure in self._looks)

    def _board(self, side: int) -> Board:
        view = self._view
        windows = [self._window(side, figure) for figure in view.deck.figures if view.guesses(side)]
        seated = [self.players[seat] for seat in view.sides[side]]
        return Board(side, seated, windows, len(view.open(side)), self._clue(side))

    def _clue(self, side: int) -> Picture | None:
        clues = self._view.clues[side]
        if not clues or clues[-1].asked.verb not in ("ask", "guess"):
            return None
        answer = icons()["intent"][clues[-1].answer or "unsure"]
        return self._move(clues[-1].asked).framed("speech") + Picture.of(answer)

    def _window(self, side: int, figure: str) -> Window:
        view, name, is_open = self._view, figure_name(self._view.deck, figure), figure in self._view.open(side)
        asked = view.pending if view.phase is Phase.ANSWER and side == view.asker and is_open else None
        fits = bool(asked and asked.verb == "ask" and view.deck.fact(figure, asked.args[0]) is Fact.YES)
        words = {"describe": "describe", "move": "close" if is_open else "open"}.get(self.tap)
        tap = say(f"page-say-{words}", thing=name) if words else name
        return Window(figure, name, self._looks[figure], is_open, fits, tap)


def _decks(but: str) -> list[Button]:
    pictures = package_icons(__package__)["deck"]
    others = (deck for deck in deck_names() if deck != but)
    return [Button(say(f"page-say-deck-{deck}"), Picture.of(pictures[deck]), "deck") for deck in others]
