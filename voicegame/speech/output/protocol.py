from typing import Protocol, runtime_checkable

from voicegame.speech.audio.samples import Sound


class Voice(Protocol):
    def synthesise(self, text: str, speed: float = 1.0) -> Sound:
        """One sentence as samples. Speed 2 is twice as fast as usual."""
        ...


@runtime_checkable
class Voices(Protocol):
    def numbered(self, number: int) -> Voice:
        """0 is the usual voice. Higher numbers count on through the others, and round again."""
        ...


@runtime_checkable
class Multilingual(Protocol):
    def speaking(self, language: str | None = None) -> Voice: ...
