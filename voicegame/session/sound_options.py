"""What the command line says about sound."""

from dataclasses import dataclass, field
from pathlib import Path

from voicegame.session.access import AccessOptions
from voicegame.session.listen_mode import Listen


@dataclass(frozen=True)
class SoundOptions:
    keyboard: bool = False  # no microphone
    silent: bool = False  # no speaker
    engine: str | None = None
    model: Path | None = None
    listen: Listen | None = None  # None: as the player's settings say
    access: AccessOptions = field(default_factory=AccessOptions)
    microphone: str | None = None
    speaker: str | None = None
    voice: Path | None = None
