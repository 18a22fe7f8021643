"""Matches, scores and settings as JSON. What is read back is never trusted."""

import json
from dataclasses import asdict
from typing import Any

from voicegame.core.game import Action, Seat, Setup
from voicegame.core.match import Match, Move
from voicegame.core.settings import Settings
from voicegame.games import GAMES

_RANGES = {"speed": (0.25, 8.0), "volume": (0.05, 4.0), "patience": (0.25, 10.0), "voice": (0, 10**6)}
_CHOICES = {"talk": ("less", "normal", "more"), "listen": ("always", "turns", "push")}


def setup_json(setup: Setup) -> str:
    return _json({**vars(setup), "seats": [asdict(seat) for seat in setup.seats]})


def moves_json(match: Match) -> str:
    return _json([[move.seat, move.action.verb, move.action.args, move.chosen] for move in match.moves])


def replayed(stored_setup: str, stored_moves: str) -> Match | None:
    """None unless the rules accept every move and the game can go on from there."""
    try:
        fields = json.loads(stored_setup)
        seats = tuple(Seat(**seat) for seat in fields["seats"])
        setup = Setup(**{**fields, "seats": seats, "wins": tuple(fields["wins"])})
        moves = [Move(seat, Action(verb, tuple(args)), chosen) for seat, verb, args, chosen in json.loads(stored_moves)]
        match = Match.replay(GAMES[setup.game].rules, setup, moves)
        sound = all(isinstance(seat.name, str) for seat in seats) and len(match.score) == len(seats)
        return match if sound and setup.people and not match.is_over else None
    except Exception:  # the rules may fail in any way on content that is not theirs
        return None


def players_key(setup: Setup) -> str:
    """The same for a game and its players, however they are seated."""
    return _json([setup.game, *sorted(seat.name.casefold() for seat in setup.seats)])


def wins_by_name(match: Match) -> dict[str, int]:
    return {seat.name.casefold(): wins for seat, wins in zip(match.setup.seats, match.score, strict=True)}


def wins_json(wins: dict[str, int]) -> str:
    return _json(wins)


def wins_from(stored: str) -> dict[str, int]:
    return {name: wins for name, wins in _object(stored).items() if type(wins) is int and wins >= 0}


def settings_json(settings: Settings) -> str:
    return _json(asdict(settings))


def settings_from(stored: str) -> Settings:
    """Each unknown or bad value falls back to its default."""
    return Settings(**{name: value for name, value in _object(stored).items() if _is_setting(name, value)})


def _is_setting(name: str, value: Any) -> bool:
    defaults = vars(Settings())
    if name not in defaults:
        return False
    kind = type(defaults[name])
    if type(value) is not kind and (kind, type(value)) != (float, int):
        return False
    if name in _RANGES:
        least, most = _RANGES[name]
        return bool(least <= value <= most)
    return name not in _CHOICES or value in _CHOICES[name]


def _object(stored: str) -> dict[str, Any]:
    try:
        value = json.loads(stored)
    except (ValueError, TypeError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
