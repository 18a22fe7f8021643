from dataclasses import replace
from itertools import product
from random import Random

import pytest
from referee import Foul, Referee, changes_nothing

from voicegame.core.game import Action, RoundEnded, Seat
from voicegame.core.match import Match
from voicegame.core.message import Problem
from voicegame.core.talk import Wishes
from voicegame.games.color_it import GAME as COLOR_IT
from voicegame.games.color_it.dice import COLORS
from voicegame.games.color_it.rules import ROLL, ColorIt, paint
from voicegame.games.color_it.sheet import SHEETS, Sheet, built_in_content


def new_match(seed, bots, **options):
    seats = tuple(Seat(f"seat {number}", is_bot) for number, is_bot in enumerate(bots))
    return COLOR_IT.new_match(Wishes(seed, seats, options))


def referee_for(setup):
    sheet, variant = Sheet.from_content(setup.content["sheet"]), int(setup.options["variant"])
    return Referee(sheet, variant, len(setup.seats), setup.people, setup.content["colored"])


def play_refereed(match, random):
    """Plays at random to the end, comparing the legal moves at every turn. Returns the log and the winners."""
    referee, winners = referee_for(match.setup), []
    while not match.is_over:
        legal = match.game.legal(match.state)
        if match.mover is not None and not match.view.copying:
            moves = {move.replace("crayon", "color") for move in map(str, legal) if not changes_nothing(move)}
            assert moves == referee.allowed(match.mover)
        action = match.chance() or random.choice(legal)
        referee.follow(match.mover, str(action))
        match, events = match.play(action)
        winners += [event.winners for event in events if isinstance(event, RoundEnded)]
    assert len(winners) == 1
    referee.confirm_end(winners[0])
    assert list(match.view.pictures) == referee.pictures
    return [(move.seat, str(move.action)) for move in match.moves], winners[0]


@pytest.mark.parametrize(
    ("variant", "sheet", "seats", "length"), list(product("12", SHEETS, (1, 2, 3, 4), ("quick", "full")))
)
def test_the_referee_finds_no_broken_rule_in_random_play(variant, sheet, seats, length):
    random = Random(f"{variant}/{sheet}/{seats}/{length}")
    for _ in range(4):
        bots = random.sample([False, *(random.random() < 0.5 for _ in range(seats - 1))], seats)
        play_refereed(new_match(random.getrandbits(32), bots, variant=variant, sheet=sheet, length=length), random)


@pytest.mark.parametrize("sheet", SHEETS)
def test_the_referee_accepts_the_head_start(sheet):
    for seed in range(20):
        setup = new_match(seed, [False], variant="2", sheet=sheet, length="quick").setup
        referee = referee_for(setup)
        assert len(setup.content["colored"]) == len(referee.spaces) // 2
        assert referee.is_tidy(setup.content["colored"])


def review(setup, log, winners):
    referee = referee_for(setup)
    for seat, move in log:
        referee.follow(seat, move)
    referee.confirm_end(winners)


def last(log, verb):
    return max(place for place, (_, move) in enumerate(log) if move.startswith(verb))


def with_last(log, verb, change):
    place = last(log, verb)
    return [*log[:place], *change(*log[place]), *log[place + 1 :]]


FOULS = {
    "a roll out of turn": lambda log: with_last(log, "roll", lambda seat, move: [(1 - seat, move)]),
    "a missed move": lambda log: with_last(log, "color", lambda seat, move: []),
    "two spaces for one roll": lambda log: with_last(log, "color", lambda seat, move: [(seat, move)] * 2),
    "a die too many": lambda log: with_last(log, "dice", lambda seat, move: [(seat, f"{move} 1")]),
    "a roll after the win": lambda log: [*log, (0, "roll")],
    "an early end": lambda log: log[: last(log, "roll")],
}


@pytest.mark.parametrize("variant", "12")
@pytest.mark.parametrize("foul", FOULS)
def test_the_referee_catches_a_broken_log(variant, foul):
    match = new_match(1, [True, True], variant=variant, length="quick")
    log, winners = play_refereed(match, Random(1))
    review(match.setup, log, winners)
    with pytest.raises(Foul):
        review(match.setup, FOULS[foul](log), winners)
    with pytest.raises(Foul, match="winners"):
        review(match.setup, log, [1 - winners[0]])


@pytest.mark.parametrize("sheet", SHEETS)
def test_the_referee_catches_a_forbidden_color(sheet):
    referee = referee_for(new_match(1, [True, True], variant="2", sheet=sheet).setup)
    spaces = referee.spaces.values()
    first, second = next(
        (one, other)
        for one, other in product(spaces, spaces)
        if (one.group != other.group if one.group else other.id in one.touches)
    )
    referee.follow(0, f"color {first.id} red")
    with pytest.raises(Foul):
        referee.follow(1, f"color {first.id} red")
    for seat, move in (1, f"color {first.id} blue"), (0, "roll"), (None, f"dice red green {second.number} 1"):
        referee.follow(seat, move)
    for color in "red", "purple":  # one clashes, the other was not rolled
        with pytest.raises(Foul):
            referee.follow(0, f"color {second.id} {color}")
    referee.follow(0, f"color {second.id} green")


def test_the_rulebooks_example():
    rows = {"outer": (1, 2, 3), "second": (2, 3, 4), "third": (2, 3, 5), "lowest": (2, 3, 6)}
    blank = {"touches": [], "shape": "", "label": [0, 0]}
    spaces = {f"{row}-{number}": {**blank, "number": number, "group": row} for row in rows for number in rows[row]}
    content = {"sheet": {**built_in_content("rainbow"), "spaces": spaces}, "colored": {"outer-1": "red"}}
    match = Match.replay(ColorIt(), replace(new_match(1, [False], variant="2").setup, content=content), 1)
    for action in paint("lowest-2", "yellow"), ROLL, Action("dice", ("yellow", "blue", "2", "3")):
        match, _ = match.play(action)

    allowed = {("lowest-3", "yellow"), *product(("second-2", "second-3", "third-2", "third-3"), ["blue"])}
    for move in product(spaces, COLORS):
        if move in allowed:
            match.play(paint(*move))
        else:
            with pytest.raises(Problem):
                match.play(paint(*move))
    referee = referee_for(match.setup)
    for played in match.moves:
        referee.follow(played.seat, str(played.action))
    assert referee.allowed(0) == {f"color {space} {color}" for space, color in allowed}


@pytest.mark.parametrize("sheet", ["rainbow", "flowers"])
def test_a_quick_tricky_picture_leaves_colors_to_choose(sheet):
    for seed in range(20):
        view = new_match(seed, [False] * 3, variant="2", sheet=sheet).view
        colored = view.setup.content["colored"]
        assert len(colored) == len(view.sheet.spaces) // 2
        assert len(set(view.sheet.groups) - {view.sheet.spaces[space].group for space in colored}) == 2
        assert len({color for _, color in view.options(view.seat)}) >= 3
