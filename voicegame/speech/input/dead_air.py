"""Notices a microphone that gives nothing but zeros: muted, not permitted, or only a headset with a noise gate."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from voicegame.speech.audio.frames import Frame

LONG_SECONDS = 15.0
NOTHING = 1e-6  # far below the smallest step of a 16-bit sample


class DeadAir:
    def __init__(self) -> None:
        self._seconds = 0.0
        self._told = False

    def feed(self, frame: Frame) -> None:
        self._seconds = self._seconds + frame.seconds if abs(frame.microphone).max() < NOTHING else 0.0

    def worth_telling(self) -> bool:
        """True once at most, since a gated headset is like this in every pause."""
        if self._told or self._seconds < LONG_SECONDS:
            return False
        self._told = True
        return True
