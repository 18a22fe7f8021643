"""Notices any sound that a player makes, such as a hum or a clap. It needs no recogniser."""

from collections import deque

import numpy as np

from voicegame.speech.audio.frames import Frame
from voicegame.speech.input.echo import Echo

FAINTEST = 10 ** (-45 / 10)  # power, against full scale
ABOVE_THE_ROOM = 10 ** (12 / 10)
SUDDEN = 10 ** (9 / 10)  # an echo that dies away never rises by this much
ROOM_FRAMES = 150  # about five seconds, of which the quietest tenth is the room's own noise
RECENT_FRAMES = 4
APART_FRAMES = 8  # of quiet between one sound and the next


class Noises:
    """Is given every frame, in order. It ignores those in which our own voice may be audible."""

    def __init__(self) -> None:
        self._echo = Echo(None)  # only to learn how late the room returns our voice
        self._powers: deque[float] = deque(maxlen=ROOM_FRAMES)
        self._quiet_needed = APART_FRAMES

    def begins_in(self, frame: Frame) -> bool:
        """True once for each sound, however long it lasts."""
        self._echo.clean(frame)
        power = float(np.var(frame.microphone))
        recent = max(list(self._powers)[-RECENT_FRAMES:], default=power)
        self._powers.append(power)
        if power < max(FAINTEST, float(np.percentile(self._powers, 10)) * ABOVE_THE_ROOM):
            self._quiet_needed = max(0, self._quiet_needed - 1)
            return False
        if self._echo.audible or (self._echo.lingers and power < recent * SUDDEN):
            return False
        begins, self._quiet_needed = self._quiet_needed == 0, APART_FRAMES
        return begins
