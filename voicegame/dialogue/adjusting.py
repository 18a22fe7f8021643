"""Changing a player's settings by voice."""

from typing import Any

from voicegame.core.intent import Intent
from voicegame.core.message import say
from voicegame.core.settings import CHILD_MODE, Settings
from voicegame.core.talk import Response
from voicegame.dialogue.effects import Adjust

_SCALES: dict[str, tuple[Any, ...]] = {
    "speed": (0.6, 0.75, 0.87, 1.0, 1.2, 1.5, 1.8, 2.2, 2.7, 3.3, 4.0),
    "volume": (0.2, 0.3, 0.45, 0.7, 1.0, 1.4, 2.0),
    "talk": ("less", "normal", "more"),
    "patience": (0.5, 1.0, 1.6, 2.4),
}
_STEPS = {
    "slower": ("speed", -1),
    "faster": ("speed", 1),
    "much-faster": ("speed", 3),
    "quieter": ("volume", -1),
    "louder": ("volume", 1),
    "say-less": ("talk", -1),
    "say-more": ("talk", 1),
    "wait-less": ("patience", -1),
    "wait-longer": ("patience", 1),
}
_CHANGES: dict[str, dict[str, Any]] = {
    "sounds-on": {"cues": True},
    "sounds-off": {"cues": False},
    "confirm-on": {"confirm": True},
    "confirm-off": {"confirm": False},
    "contrast-high": {"contrast": "high"},
    "contrast-usual": {"contrast": "usual"},
    "listen-always": {"listen": "always"},
    "listen-turns": {"listen": "turns"},
    "listen-push": {"listen": "push"},
    "child-settings": CHILD_MODE,
    "expert-settings": {"speed": 1.8, "talk": "less", "patience": 1.0, "confirm": False, "little": False},
    "usual-settings": {name: value for name, value in vars(Settings()).items() if name != "language"},
}


def respond(heard: Intent, settings: Settings) -> Response | None:
    if heard.name == "settings":
        return Response([say("settings-help")])
    if heard.name == "other-voice":
        changes: dict[str, Any] = {"voice": settings.voice + 1}
    elif heard.name in _CHANGES:
        changes = _CHANGES[heard.name]
    elif heard.name in _STEPS:
        name, step = _STEPS[heard.name]
        changes = {name: _stepped(_SCALES[name], getattr(settings, name), step)}
        if changes[name] == getattr(settings, name):
            return Response([say("setting-at-limit")])
    else:
        return None
    # A player with no hands could not get out of push-to-talk again.
    confirm = say("confirm-push") if heard.name == "listen-push" else None
    return Response([say(f"set-{heard.name}")], [Adjust(changes)], confirm=confirm)


def _stepped(scale: tuple[Any, ...], value: Any, step: int) -> Any:
    place = scale.index(value) if value in scale else min(range(len(scale)), key=lambda at: abs(scale[at] - value))
    return scale[min(max(place + step, 0), len(scale) - 1)]
