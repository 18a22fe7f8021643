"""What the threads that set up the sound tell the loop."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from voicegame.core.message import Message

if TYPE_CHECKING:
    from voicegame.speech.input.collector import UtteranceCollector
    from voicegame.speech.output.speech_queue import SpeechQueue


@dataclass(frozen=True)
class Begin:
    """The game can start, with a microphone or without."""

    collector: UtteranceCollector | None = None


@dataclass(frozen=True)
class SoundChanged:
    """What works from now on."""

    speech: SpeechQueue | None
    collector: UtteranceCollector | None
    news: tuple[Message, ...] = ()
    recovered: bool = False  # the player may have missed the question
    microphone_due: bool = False  # it had worked, so a player with no keyboard is waiting for it


@dataclass(frozen=True)
class LanguageReady:
    """The voice and the recogniser have followed a change of language, or cannot."""

    language: str
    refusal: Message | None = None


@dataclass(frozen=True)
class Crashed:
    """A bug in another thread, to be raised where it will be seen."""

    error: Exception
