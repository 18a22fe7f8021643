"""Color It! on the page: sheets that fill in, and the dice."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from types import MappingProxyType

from voicegame.core.intent import Intent
from voicegame.core.message import Message, say
from voicegame.games.color_it.names import color_name, dice_words, sheet_name, space_name
from voicegame.games.color_it.palette import CRAYONS, PIPS
from voicegame.games.color_it.rules import Phase, View
from voicegame.games.color_it.sheet import SHEETS, Sheet, Space, built_in_content
from voicegame.ui.web.parts import Button, Drawing, Exhibit, Picture, Player, Presenter, players
from voicegame.ui.web.scene import Question


@dataclass(frozen=True)
class Patch:
    """A space on one seat's sheet."""

    space: Space
    color: str | None
    fits: bool  # can be colored now
    label: Message
    tap: Message


@dataclass(frozen=True)
class Board:
    id: int
    players: Sequence[Player]
    patches: Sequence[Patch]
    left: int


class ColorItPresenter(Presenter):
    shows_gallery = True
    constants = MappingProxyType({"CRAYONS": CRAYONS, "PIPS": PIPS})

    def __init__(self, view: View, turn: str | None) -> None:
        self._view = view
        self.players = players(view.setup, turn, view.winners, view.scorers)
        choosing = view.phase in (Phase.FIRST_COLOR, Phase.COLOR) and not (view.copying or view.in_hand)
        self.tap = "color" if choosing else "space"
        self.commands = ("save-picture",) if view.winners else ()
        self.sheet, self.sheet_name = view.sheet, sheet_name(view.sheet.id)
        self.dice, self.rolls = view.dice, view.rolls
        self.dice_words = view.dice and dice_words(view.dice)
        seats = range(len(view.setup.seats))
        asked = [seat for seat in seats if view.setup.seats[seat].name == turn]
        won = [seat for seat in view.winners if seat in view.setup.people and view.phase is Phase.OVER]
        near = (*won, *asked, *view.setup.people, 0)[0]
        self.near, self.far = self._board(near), [self._board(seat) for seat in seats if seat != near]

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
        return _picture(color=meaning.get("color"), number=int(number) if number else None, space=space)

    def question_picture(self) -> Picture | None:
        """What to color on paper."""
        view = self._view
        if view.copying:
            return _picture(color=view.copying.color)
        return _picture(color=view.in_hand[1], space=self.sheet.spaces[view.in_hand[0]]) if view.in_hand else None

    def shortcuts(self, expect: str) -> Sequence[Button]:
        options = self._view.options(self._view.seat) if expect in ("color", "color-number") else []
        colors = dict.fromkeys(color for _, color in options)
        return [Button(color_name(color), _picture(color=color), "pick") for color in colors]

    def _due(self, seat: int) -> Collection[str]:
        """The spaces to choose among, or to color on paper."""
        view = self._view
        if view.copying:
            return view.copying.spaces if seat in view.copying.seats else ()
        if seat != view.seat:
            return ()
        if view.in_hand:
            return view.in_hand[:1]
        return {space for space, _ in view.options(seat)} if self.tap == "color" else ()

    def _board(self, seat: int) -> Board:
        view, due = self._view, self._due(seat)
        patches = [
            self._patch(space, view.pictures[seat].get(space.id), space.id in due)
            for space in view.sheet.spaces.values()
        ]
        return Board(seat, [self.players[seat]], patches, len(view.white(seat)))

    def _patch(self, space: Space, color: str | None, fits: bool) -> Patch:
        name = space_name(self.sheet, space.id)
        label = say("page-space", space=name, number=space.number, color=color_name(color or "white"), fits=int(fits))
        tap = say("page-say-space" if self.tap == "color" else "page-say-describe", thing=name)
        return Patch(space, color, fits, label, tap)


def _picture(color: str | None, number: int | None = None, space: Space | None = None) -> Picture:
    crayon = [_drawing("crayon", color)] if color else []
    die = [_drawing("number_die", number)] if number else []
    cutting = [_drawing("cutting", space, color)] if space else []
    return Picture(drawings=(*crayon, *die, *cutting))


def _thumbnail(sheet: str) -> Drawing:
    return _drawing("thumbnail", Sheet.from_content(built_in_content(sheet)))


def _drawing(macro: str, *arguments: object) -> Drawing:
    return Drawing(f"{__package__}/drawings.html", macro, arguments)
