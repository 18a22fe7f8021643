"""Color It! on the page: sheets that fill in, and the dice."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import cast

from voicegame.core.intent import Intent
from voicegame.core.message import Message, say
from voicegame.core.snapshot import Snapshot
from voicegame.games.color_it.choosing import options_for
from voicegame.games.color_it.dice import FACES, NUMBERS
from voicegame.games.color_it.names import color_name, number_name, sheet_name, space_name
from voicegame.games.color_it.palette import CRAYONS, PIPS
from voicegame.games.color_it.real_dice import COLOR_DICE
from voicegame.games.color_it.rules import Colored, Passed, Phase, Rolled, View
from voicegame.games.color_it.sheet import SHEETS, Sheet, Space, built_in_content
from voicegame.games.color_it.web import tray
from voicegame.ui.web.parts import Button, Drawing, Exhibit, Picture, Player, Presenter, players
from voicegame.ui.web.scene import Question


@dataclass(frozen=True)
class Patch:
    """A space on one seat's sheet."""

    space: Space
    color: str | None
    fits: bool  # can be colored now
    mark: str  # chosen, refused or fresh, if any
    label: Message
    tap: Message


@dataclass(frozen=True)
class Board:
    id: int
    players: Sequence[Player]
    patches: Sequence[Patch]
    left: int
    tray: tray.Tray | None


class ColorItPresenter(Presenter):
    shows_gallery = True
    constants = MappingProxyType({"CRAYONS": CRAYONS, "PIPS": PIPS})

    def __init__(self, view: View, turn: str | None) -> None:
        self._view, self._turn = view, turn
        self._step: Snapshot | None = None
        self._question: Question | None = None
        self._chosen: dict[str, str] = {}
        self.players = players(view.setup, turn, view.winners, view.scorers)
        choosing = view.phase in (Phase.FIRST_COLOR, Phase.COLOR) and not (view.copying or view.in_hand)
        self.tap = "color" if choosing else "space"
        self.commands = ("save-picture",) if view.winners else ()
        self.sheet, self.sheet_name = view.sheet, sheet_name(view.sheet.id)
        self.rolls = view.rolls

    def tell(self, step: Snapshot) -> None:
        self._step = step
        if isinstance(step.event, Colored | Passed | Rolled):  # the move may have won, but that is told later
            before = cast(View, step.before)
            self.players = players(self._view.setup, self._turn, before.winners, before.scorers)

    def ask(self, question: Question) -> None:
        self._question = question
        if question.settled and question.settled.name == "pick":
            self._chosen = dict(question.settled.slots)

    @cached_property
    def near(self) -> Board:
        """A person's sheet. It stays while a computer plays."""
        view = self._view
        won = view.winners if view.phase is Phase.OVER and not self._step else ()
        acting = [number for number, seat in enumerate(view.setup.seats) if seat.name == self._turn]
        latest = [((*acting, 0)[0] - back) % len(self.players) for back in range(len(self.players))]
        return self._board(next((seat for seat in (*won, *latest) if seat in view.people), 0))

    @property
    def far(self) -> list[Board]:
        return [self._board(seat) for seat in range(len(self.players)) if seat != self.near.id]

    def extras(self, question: Question) -> Sequence[Button]:
        return [Button(say("word-roll"), Picture.of("💻 🎲"), "roll")] if question.expect == "dice" else ()

    def own_buttons(self) -> Sequence[Button]:
        """The faces of the next real die."""
        if not (self._question and self._question.expect == "dice"):
            return ()
        if len(tray.entered(self._question).faces) < COLOR_DICE:
            return [Button(color_name(face), _die("color_die", face), "face") for face in FACES]
        return [Button(number_name(number), _die("number_die", number), "face") for number in NUMBERS]

    @staticmethod
    def menu_picture(meaning: Intent) -> Picture | None:
        sheet = meaning.get("sheet")
        if sheet is None or sheet not in SHEETS:
            return None
        return Picture(drawings=(_thumbnail(sheet),))

    @staticmethod
    def menu_extras(question: Question) -> Sequence[Button]:
        """A quick game of each sheet on offer."""
        sheets = (sheet for _, meaning in question.choices if (sheet := meaning.get("sheet")))
        return [
            Button(say("page-say-quick", sheet=sheet_name(sheet)), Picture(("⚡",), (_thumbnail(sheet),)), "picture")
            for sheet in sheets
        ]

    @staticmethod
    def gallery(people: Sequence[str]) -> Sequence[Exhibit]:
        from voicegame.games.color_it.web.gallery import exhibits  # only the gallery needs the printing

        return exhibits(people)

    def picture(self, meaning: Intent) -> Picture | None:
        if meaning.name != "pick":
            return None
        number, space = meaning.get("number"), self.sheet.spaces.get(meaning.get("space") or "")
        color = meaning.get("color") or (self._chosen.get("color") if space else None)
        return _picture(color=color, number=int(number) if number else None, space=space)

    def question_picture(self) -> Picture | None:
        """What to color on paper."""
        view = self._view
        if view.copying:
            return _picture(color=view.copying.color)
        return _picture(color=view.in_hand[1], space=self.sheet.spaces[view.in_hand[0]]) if view.in_hand else None

    def shortcuts(self, expect: str) -> Sequence[Button]:
        options = options_for(self._view, self._chosen) if expect in ("color", "color-number") else []
        colors = dict.fromkeys(color for _, color in options)
        return [Button(color_name(color), _picture(color=color), "pick") for color in colors]

    def _due(self, seat: int) -> Collection[str]:
        """The spaces to choose among, or to color on paper."""
        view = self._view
        if view.copying:
            return view.copying.spaces if seat in view.copying.seats else ()
        if seat != view.seat or view.setup.seats[seat].name != self._turn:
            return ()
        if view.in_hand:
            return view.in_hand[:1]
        return {space for space, _ in options_for(view, self._chosen)} if self.tap == "color" else ()

    def _board(self, seat: int) -> Board:
        view, due = self._view, self._due(seat)
        acts = view.setup.seats[seat].name == self._turn
        patches = [
            self._patch(space, view.pictures[seat].get(space.id), space.id in due, self._mark(space.id) if acts else "")
            for space in view.sheet.spaces.values()
        ]
        dice = tray.telling(view, self._step) if self._step else tray.asking(view, self._question)
        return Board(seat, [self.players[seat]], patches, len(view.white(seat)), dice if acts else None)

    def _mark(self, space: str) -> str:
        event, refused = self._step and self._step.event, self._question and self._question.refused
        if isinstance(event, Colored) and event.space == space:
            return "fresh"
        if refused and (refused.get("space") or self._chosen.get("space")) == space:
            return "refused"
        return "chosen" if self._chosen.get("space") == space else ""

    def _patch(self, space: Space, color: str | None, fits: bool, mark: str) -> Patch:
        name = space_name(self.sheet, space.id)
        label = say("page-space", space=name, number=space.number, color=color_name(color or "white"), fits=int(fits))
        tap = say("page-say-space" if self.tap == "color" else "page-say-describe", thing=name)
        return Patch(space, color, fits, mark, label, tap)


def _picture(color: str | None, number: int | None = None, space: Space | None = None) -> Picture:
    crayon = [_drawing("crayon", color)] if color else []
    die = [_drawing("number_die", number)] if number else []
    cutting = [_drawing("cutting", space, color)] if space else []
    return Picture(drawings=(*crayon, *die, *cutting))


def _thumbnail(sheet: str) -> Drawing:
    return _drawing("thumbnail", Sheet.from_content(built_in_content(sheet)))


def _die(macro: str, face: object) -> Picture:
    return Picture(drawings=(_drawing(macro, face),))


def _drawing(macro: str, *arguments: object) -> Drawing:
    return Drawing(f"{__package__}/drawings.html", macro, arguments)
