"""Matches and settings as JSON. The names here are the format's own, so renaming a field changes no save.

What is read back is never trusted.
"""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from voicegame.core.game import JOIN, Action, Seat, Setup
from voicegame.core.languages import languages
from voicegame.core.match import Match, Move
from voicegame.core.playable import Playable
from voicegame.core.seats import people, player_key

# Stored name -> the field of Settings, and the range or the values that it may have.
_SETTINGS: dict[str, tuple[str, type, tuple[Any, ...]]] = {
    "speed": ("speed", float, (0.25, 8.0)),
    "volume": ("volume", float, (0.05, 4.0)),
    "patience": ("patience", float, (0.25, 10.0)),
    "voice": ("voice", int, (0, 10**6)),
    "cues": ("cues", bool, (False, True)),
    "confirm": ("confirm", bool, (False, True)),
    "talk": ("talk", str, ("less", "normal", "more")),
    "listen": ("listen", str, ("always", "turns", "push")),
    "contrast": ("contrast", str, ("system", "high", "usual")),
    "little": ("little", bool, (False, True)),
    "language": ("language", str, languages()),
}


def setup_json(match: Match) -> str:
    setup = match.setup
    return dumps(
        {
            "game": setup.game,
            "seats": [{"name": seat.name, "is_bot": seat.is_bot} for seat in setup.seats],
            "seed": match.seed,
            "options": setup.options,
            "content": setup.content,
            "round": setup.round,
        }
    )


def moves_json(match: Match) -> str:
    return dumps([[move.seat, move.action.verb, move.action.args, move.chosen] for move in match.moves])


def setup_from(stored: str) -> tuple[Setup, int] | None:
    """With its seed."""
    try:
        fields = json.loads(stored)
        seats = tuple(Seat(seat["name"], seat["is_bot"]) for seat in fields["seats"])
        setup = Setup(fields["game"], seats, fields["options"], fields["content"], fields["round"])
        return (setup, fields["seed"]) if all(seat.name.isprintable() for seat in seats) else None
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        return None


def moves_from(stored: str) -> list[Move]:
    """May fail in any way."""
    return [Move(seat, Action(verb, tuple(args)), chosen) for seat, verb, args, chosen in json.loads(stored)]


def replayed(games: Mapping[str, Playable], setup: Setup, seed: int, stored_moves: str) -> Match | None:
    """None unless the rules accept every move."""
    try:
        return Match.replay(games[setup.game].rules, setup, seed, moves_from(stored_moves))
    except Exception:  # the rules may fail in any way on content that is not theirs
        return None


def people_in(stored_setup: str, stored_moves: str) -> list[str]:
    """Those who joined later too. Empty if the set-up cannot be read."""
    setup = setup_from(stored_setup)
    return [*people(setup[0]), *(move[2][0] for move in _joinings(loads(stored_moves)))] if setup else []


def renamed(stored_setup: str, stored_moves: str, key: str, name: str) -> tuple[str, str] | None:
    """A set-up that can be read, and its moves, with another name for one player. None if the moves cannot be read."""
    setup, moves = loads(stored_setup), loads(stored_moves)
    for seat in setup["seats"]:
        if player_key(seat["name"]) == key:
            seat["name"] = name
    for move in _joinings(moves):
        if player_key(move[2][0]) == key:
            move[2][0] = name
    return None if moves is None else (dumps(setup), dumps(moves))


def _joinings(moves: object) -> Iterator[Any]:
    for move in moves if isinstance(moves, list) else ():
        match move:
            case [_, verb, [str()], _] if verb == JOIN:
                yield move


def setting_row(field: str, value: object) -> tuple[str, str]:
    return next(name for name, (its_field, *_) in _SETTINGS.items() if its_field == field), dumps(value)


def setting_from(name: str, stored: str) -> dict[str, Any]:
    """As a change to Settings. Empty if it is unknown or out of range."""
    if name not in _SETTINGS:
        return {}
    (field, kind, allowed), value = _SETTINGS[name], loads(stored)
    if type(value) is not kind and (kind, type(value)) != (float, int):
        return {}
    return {field: value} if (value in allowed if kind is str else allowed[0] <= value <= allowed[1]) else {}


def loads(stored: str) -> Any:
    """None if it is not JSON."""
    try:
        return json.loads(stored)
    except (ValueError, TypeError, RecursionError):
        return None


def dumps(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
