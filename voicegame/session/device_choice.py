"""--microphone and --speaker, which are remembered."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from voicegame.session.options import Callback
from voicegame.storage.machine import machine_settings
from voicegame.ui.usage import usage

if TYPE_CHECKING:
    from voicegame.speech.audio.device import Names
    from voicegame.speech.audio.device_monitor import Sides

SYSTEM_DEFAULT = "default"


def device_options(command: Callback) -> Callback:
    command = click.option("--speaker", metavar="NAME", help=usage("usage-speaker"))(command)
    return click.option("--microphone", metavar="NAME", help=usage("usage-microphone"))(command)


class DeviceChoice:
    """What was given on the command line, else what was remembered."""

    def __init__(self, microphone: str | None, speaker: str | None) -> None:
        self._store = machine_settings()
        given = {"microphone": microphone, "speaker": speaker}
        self._new = {side: _tidied(name) for side, name in given.items() if name is not None}
        self._names = {side: self._new.get(side, self._store.remembered(side) or "") for side in given}

    @property
    def names(self) -> Names:
        from voicegame.speech.audio.device import Names

        return Names(**self._names)

    def remember_found(self, sides: Sides) -> None:
        """A name that matches nothing may be a typing slip, so it replaces no earlier choice."""
        for side, name in list(self._new.items()):
            if not name or (getattr(sides, side) and not getattr(sides.absent, side)):
                self._store.remember(side, self._new.pop(side))


def _tidied(name: str) -> str:
    name = "".join(filter(str.isprintable, name)).strip()
    return "" if name.casefold() == SYSTEM_DEFAULT else name
