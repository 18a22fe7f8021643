"""Matches and settings as JSON. The names here are the format's own, so renaming a field changes no save.

What is read back is never trusted.
"""

import json
from collections.abc import Mapping
from typing import Any

from voicegame.core.game import Action, Seat, Setup
from voicegame.core.languages import languages
from voicegame.core.match import Match, Move
from voicegame.core.playable import Playable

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


def replayed(games: Mapping[str, Playable], setup: Setup, seed: int, stored_moves: str) -> Match | None:
    """None unless the rules accept every move."""
    try:
        moves = [Move(seat, Action(verb, tuple(args)), chosen) for seat, verb, args, chosen in json.loads(stored_moves)]
        return Match.replay(games[setup.game].rules, setup, seed, moves)
    except Exception:  # the rules may fail in any way on content that is not theirs
        return None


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
