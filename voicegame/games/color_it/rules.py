"""The rules of Color It!

A seat is asked to color only when it can, and then it must; a seat that cannot is passed over within the move before.
In variant 1 a roll counts for the roller alone, in variant 2 for every seat, beginning with the roller.
On paper a person first takes a crayon to a space, and the space counts as colored only when they say that it is.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from voicegame.core.game import Action, Draw, Event, Joined, RoundEnded, Seat, SeatEvent, Setup
from voicegame.core.message import Message, say
from voicegame.core.seats import COMPUTER, player_key
from voicegame.games.color_it.dice import COLORS, Dice, every_roll
from voicegame.games.color_it.names import color_name, color_names, group_name, number_name, number_names, space_name
from voicegame.games.color_it.sheet import Sheet

Picture = Mapping[str, str]  # space -> color; a white space is absent

MOST_SEATS = 4

SKIP = Action("skip")
ROLL, ROLL_AUTO, ROLL_REAL = Action("roll"), Action("roll", ("auto",)), Action("roll", ("real",))
PLAY_ON, FINISH = Action("play-on"), Action("finish")
COPIED, COPIED_ALL = Action("copied"), Action("copied", ("all",))

# Ways of playing that a person can change during a game. The first value is the default.
PREFERENCES = {
    "dice": ("ask", "auto", "real"),
    "spaces": ("auto", "choose"),
    "level": ("normal", "easy", "best"),
    "paper": ("off", "on"),
    "goal": ("race", "team", "all"),  # each for themselves, the people against the computer, or to finish every picture
}


def paint(space: str, color: str) -> Action:
    return Action("color", (space, color))


def prefer(name: str, value: str) -> Action:
    return Action("prefer", (name, value))


_CHANGES = [prefer(name, value) for name, values in PREFERENCES.items() for value in values]


class Phase(Enum):
    FIRST_COLOR = auto()  # variant 2, before the first roll
    ROLL = auto()
    ROLLING = auto()
    REAL_DICE = auto()  # the family rolls, and says the result
    COLOR = auto()
    WON = auto()  # but a person's picture is not finished
    OVER = auto()


@dataclass(frozen=True)
class Copying:
    """Spaces that have a color in the game, but are still white on these people's printed sheets."""

    seats: tuple[int, ...]
    color: str
    spaces: tuple[str, ...]


@dataclass(frozen=True)
class View:
    """The whole state: this game has no secrets."""

    setup: Setup
    sheet: Sheet
    variant: int
    pictures: tuple[Picture, ...]
    preferences: Mapping[str, str]
    phase: Phase
    roller: int
    waiting: tuple[int, ...] = ()  # the seats that have yet to color, the next one first
    dice: Dice | None = None
    rolls: int = 0
    rolls_unasked: int = 0  # since a person last had a say
    first_colors: tuple[str, ...] = ()
    winners: tuple[int, ...] = ()
    in_hand: tuple[str, str] | None = None  # the space and color that are being colored on paper
    to_copy: tuple[Copying, ...] = ()
    away: tuple[int, ...] = ()  # people who have left; their pictures wait for them
    scored: bool = True  # the score is kept between the same players, and only of a race

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.pictures)) if seat not in self.away)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.setup.people if seat not in self.away)

    @property
    def scorers(self) -> tuple[int, ...]:
        return self.winners if self.scored else ()

    @property
    def goal(self) -> str:
        """A team with no computer to beat finishes its pictures."""
        goal = self.preferences["goal"] if self.people else "race"
        return "all" if goal == "team" and self.people == self.present else goal

    @property
    def on_paper(self) -> bool:
        return self.preferences["paper"] == "on"

    @property
    def copying(self) -> Copying | None:
        """What must go onto paper before play goes on."""
        return self.to_copy[0] if self.to_copy and self.phase not in (Phase.WON, Phase.OVER) else None

    @property
    def seat(self) -> int:
        """The seat whose turn it is."""
        return self.waiting[0] if self.waiting else self.roller

    def white(self, seat: int) -> list[str]:
        return [space for space in self.sheet.spaces if space not in self.pictures[seat]]

    def playing(self, first: int) -> tuple[int, ...]:
        """The seats still in the game, in turn order. After the win, only people play on."""
        count = len(self.pictures)
        seats = ((first + step) % count for step in range(count))
        return tuple(s for s in seats if self.white(s) and s in (self.people if self.winners else self.present))

    def options(self, seat: int) -> list[tuple[str, str]]:
        """Each space and color that the seat may use now."""
        if self.dice is None:
            colors, spaces = tuple(c for c in COLORS if c not in self.first_colors), self.white(seat)
        else:
            colors = self.dice.colors
            spaces = [space for space in self.white(seat) if self.sheet.spaces[space].number in self.dice.numbers]
        return [
            (space, color)
            for color in colors
            for space in spaces
            if self.variant == 1 or clash(self.sheet, self.pictures[seat], space, color) is None
        ]


def choose(view: View, space: str, color: str) -> Action:
    """The move by which the seat whose turn it is settles on a space and a color."""
    return Action("crayon", (space, color)) if view.on_paper and view.seat in view.setup.people else paint(space, color)


def clash(sheet: Sheet, picture: Picture, space: str, color: str) -> str | None:
    """The colored space that forbids this color here in variant 2, if any."""
    group = sheet.spaces[space].group
    if group is None:
        return next((other for other in sheet.spaces[space].touches if picture.get(other) == color), None)
    own_first = sorted(picture, key=lambda other: sheet.spaces[other].group != group)
    return next((o for o in own_first if (sheet.spaces[o].group == group) != (picture[o] == color)), None)


@dataclass(frozen=True)
class Rolled(SeatEvent):
    seat: int
    dice: Dice
    real: bool
    useful: bool  # some seat can color


@dataclass(frozen=True)
class Passed(SeatEvent):
    seat: int


@dataclass(frozen=True)
class Colored(SeatEvent):
    seat: int
    space: str
    color: str


@dataclass(frozen=True)
class TookCrayon(Event):
    space: str
    color: str


@dataclass(frozen=True)
class Copied(Event):
    pass


@dataclass(frozen=True)
class Preferred(Event):
    name: str
    value: str


@dataclass(frozen=True)
class Regrouped(Event):
    verb: str  # skip, leave or return
    seat: int


@dataclass(frozen=True)
class PlayingOn(Event):
    pass


Outcome = tuple[View, Sequence[Event]]


class ColorIt:
    def begin(self, setup: Setup) -> View:
        view = View(
            setup,
            Sheet.from_content(setup.content["sheet"]),
            variant=int(setup.options["variant"]),
            pictures=(dict(setup.content["colored"]),) * len(setup.seats),
            preferences={name: setup.options.get(name, values[0]) for name, values in PREFERENCES.items()},
            phase=Phase.ROLL,
            roller=setup.round % len(setup.seats),
        )
        view = replace(view, to_copy=_to_copy(view))
        if view.variant == 1:
            return view
        return replace(view, phase=Phase.FIRST_COLOR, waiting=view.playing(view.roller))

    def mover(self, state: View) -> int | None:
        if state.copying:
            return state.copying.seats[0]
        if state.phase in (Phase.ROLLING, Phase.REAL_DICE, Phase.OVER):
            return None
        return state.playing(0)[0] if state.phase is Phase.WON else state.seat

    def chance(self, state: View, draw: Draw) -> Action | None:
        if state.phase is not Phase.ROLLING:
            return None
        return Dice.rolled(draw("dice", state.rolls), state.variant).action

    def legal(self, state: View) -> Sequence[Action]:
        person = state.seat in state.setup.people
        changes = _CHANGES if person else []
        if state.copying:
            return [COPIED, COPIED_ALL, *_CHANGES]
        match state.phase:
            case Phase.ROLL:
                return [ROLL, ROLL_AUTO, ROLL_REAL, *changes] if person else [ROLL]
            case Phase.ROLLING:
                return every_roll(state.variant)
            case Phase.REAL_DICE:
                return [*every_roll(state.variant), ROLL, *changes]
            case Phase.FIRST_COLOR | Phase.COLOR:
                done = [paint(*state.in_hand)] if state.in_hand and state.on_paper else []
                return [*done, *(choose(state, *option) for option in state.options(state.seat)), *changes]
            case Phase.WON:
                return [PLAY_ON, FINISH, *_CHANGES]
            case Phase.OVER:
                return []

    def refusal(self, state: View, action: Action) -> Message | None:
        if action in self.legal(state):
            return None
        if action.verb in ("skip", "join", "leave", "return"):
            return _regrouping_refusal(state, action)
        known = len(action.args) == 2 and action.args[0] in state.sheet.spaces and action.args[1] in COLORS
        if (
            action.verb in ("color", "crayon")
            and known
            and state.waiting
            and action.args not in state.options(state.seat)
        ):
            return _why_not(state, *action.args)
        return say("not-now")

    def apply(self, state: View, action: Action) -> Outcome:
        match action.verb:
            case "roll":
                asked = action != ROLL_AUTO and state.seat in state.setup.people
                phase = Phase.REAL_DICE if action == ROLL_REAL else Phase.ROLLING
                return replace(state, phase=phase, rolls_unasked=0 if asked else state.rolls_unasked + 1), ()
            case "dice":
                return _rolled(state, Dice.of(action))
            case "color":
                return _colored(state, *action.args)
            case "crayon":
                space, color = action.args
                return replace(state, in_hand=(space, color), rolls_unasked=0), (TookCrayon(space, color),)
            case "copied":
                return replace(state, to_copy=() if action == COPIED_ALL else state.to_copy[1:]), (Copied(),)
            case "prefer":
                return _preferred(state, *action.args)
            case "skip":
                return _passed_over(state, [Regrouped("skip", state.seat)])
            case "join":
                return _joined(state, Seat(action.args[0]))
            case "leave":
                return _left(state, int(action.args[0]))
            case "return":
                away = tuple(seat for seat in state.away if str(seat) != action.args[0])
                return replace(state, away=away), (Regrouped("return", int(action.args[0])),)
            case "play-on":
                return _next_roll(state), (PlayingOn(),)
            case _:
                return replace(state, phase=Phase.OVER), ()

    def undo_refusal(self, state: View) -> None:
        return None

    def view(self, state: View) -> View:
        return state

    def public(self, action: Action) -> str:
        return str(action)


def _regrouping_refusal(view: View, action: Action) -> Message | None:
    if view.copying or view.phase in (Phase.ROLLING, Phase.WON, Phase.OVER):
        return say("not-now")
    match action.verb, action.args:
        case "skip", () if len(view.playing(0)) > 1:
            return None
        case "join", (name,) if player_key(name) in (COMPUTER, *(player_key(seat.name) for seat in view.setup.seats)):
            return say("same-player-name", name=name)
        case "join", (name,) if name.isprintable():
            return None if len(view.pictures) < MOST_SEATS else say("color-it-seats")
        case "leave", (seat,) if seat in map(str, view.people):
            return None if len(view.people) > 1 else say("last-person")
        case "return", (seat,) if seat in map(str, view.away):
            return None
    return say("not-now")


def _joined(view: View, seat: Seat) -> Outcome:
    setup = replace(view.setup, seats=(*view.setup.seats, seat), wins=())
    view = replace(view, setup=setup, pictures=(*view.pictures, dict(setup.content["colored"])), scored=False)
    others = tuple(range(len(view.pictures) - 1))
    return replace(view, to_copy=_to_copy(replace(view, away=others))), (Joined(seat),)


def _left(view: View, seat: int) -> Outcome:
    events: list[Event] = [Regrouped("leave", seat)]
    view = replace(view, setup=replace(view.setup, wins=()), away=(*view.away, seat), scored=False)
    if seat == view.seat:
        return _passed_over(view, events)
    return replace(view, waiting=tuple(other for other in view.waiting if other != seat)), events


def _passed_over(view: View, events: list[Event]) -> Outcome:
    return _go_on(replace(view, waiting=view.waiting[1:], in_hand=None), events)


def _preferred(view: View, name: str, value: str) -> Outcome:
    phase = Phase.ROLL if view.phase is Phase.REAL_DICE else view.phase
    changed = replace(view, preferences={**view.preferences, name: value}, phase=phase)
    if changed.on_paper != view.on_paper:
        changed = replace(changed, to_copy=_to_copy(changed))
    return changed, (Preferred(name, value),)


def _to_copy(view: View) -> tuple[Copying, ...]:
    """One crayon at a time, and together where people have the same spaces to fill."""
    steps: dict[tuple[str, tuple[str, ...]], tuple[int, ...]] = {}
    for seat in view.people if view.on_paper else ():
        for color in COLORS if view.white(seat) else ():
            if spaces := tuple(space for space in view.sheet.spaces if view.pictures[seat].get(space) == color):
                steps[color, spaces] = (*steps.get((color, spaces), ()), seat)
    return tuple(Copying(seats, color, spaces) for (color, spaces), seats in steps.items())


def _rolled(view: View, dice: Dice) -> Outcome:
    real = view.phase is Phase.REAL_DICE
    waiting = view.playing(view.roller) if view.variant == 2 else (view.roller,)
    view = replace(view, phase=Phase.COLOR, dice=dice, rolls=view.rolls + 1, waiting=waiting)
    if not any(map(view.options, waiting)):
        return _go_on(replace(view, waiting=()), [Rolled(view.roller, dice, real, useful=False)])
    return _go_on(view, [Rolled(view.roller, dice, real, useful=True)])


def _colored(view: View, space: str, color: str) -> Outcome:
    seat = view.seat
    if seat in view.setup.people and len({other for _, other in view.options(seat)}) > 1:
        view = replace(view, rolls_unasked=0)
    pictures = tuple({**old, space: color} if number == seat else old for number, old in enumerate(view.pictures))
    first_colors = (*view.first_colors, color) if view.phase is Phase.FIRST_COLOR else view.first_colors
    view = replace(view, pictures=pictures, first_colors=first_colors, waiting=view.waiting[1:], in_hand=None)
    return _go_on(view, [Colored(seat, space, color)])


def _go_on(view: View, events: list[Event]) -> Outcome:
    while view.waiting and not view.options(view.seat):
        events.append(Passed(view.seat))
        view = replace(view, waiting=view.waiting[1:])
    if view.waiting:
        return view, events
    if view.phase is Phase.FIRST_COLOR:
        return replace(view, phase=Phase.ROLL, roller=view.playing(view.roller)[0]), events
    if not view.winners and (winners := _winners(view)):
        view = replace(view, winners=winners, scored=view.scored and view.goal != "all")
        ended = RoundEnded(winners, view.scored)
        return replace(view, phase=Phase.WON if view.playing(0) else Phase.OVER), [*events, ended]
    return _next_roll(view), events


def _winners(view: View) -> tuple[int, ...]:
    finished = {seat for seat in view.present if not view.white(seat)}
    if view.goal == "all":
        return () if any(map(view.white, view.people)) else view.people
    return tuple(sorted(finished.union(view.people if view.goal == "team" and finished & {*view.people} else ())))


def _next_roll(view: View) -> View:
    playing = view.playing(view.roller + 1)
    if not playing:
        return replace(view, phase=Phase.OVER)
    return replace(view, phase=Phase.ROLL, roller=playing[0], waiting=())


def _why_not(view: View, space: str, color: str) -> Message:
    sheet, picture, dice = view.sheet, view.pictures[view.seat], view.dice
    name, number = space_name(sheet, space), sheet.spaces[space].number
    if dice is None and color in view.first_colors:
        return say("refuse-color-taken", color=color_name(color))
    if dice and color not in dice.colors:
        return say("refuse-color-not-rolled", color=color_name(color), rolled=color_names(dice.colors))
    if space in picture:
        return say("refuse-colored-already", space=name, color=color_name(picture[space]))
    if dice and number not in dice.numbers:
        return say("refuse-space-number", space=name, number=number_name(number), rolled=number_names(dice.numbers))
    other = clash(sheet, picture, space, color)
    assert other
    group = sheet.spaces[other].group
    if group is None:
        return say("refuse-touching", space=name, other=space_name(sheet, other), color=color_name(color))
    if group == sheet.spaces[space].group:
        return say("refuse-group-color", group=group_name(sheet, group), color=color_name(picture[other]))
    return say("refuse-other-group", group=group_name(sheet, group), color=color_name(color))
