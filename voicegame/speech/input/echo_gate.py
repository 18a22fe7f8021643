"""Lets a player through to the collector, and keeps the game's own voice out."""

import math
from dataclasses import dataclass, replace

from voicegame.speech.audio.frames import Frame
from voicegame.speech.audio.samples import RATE
from voicegame.speech.input.collector import Onset, Paused, Utterance, UtteranceCollector
from voicegame.speech.input.echo import Cleaned, Echo, load_canceller
from voicegame.speech.input.echo_search import WINDOW
from voicegame.speech.input.hindsight import Hindsight, Missed

# Speech over our own is real once this many of its frames have stood out, and is dropped after this many faint ones.
FRAMES_TO_CONFIRM = 2
FRAMES_TO_REJECT = 6
RECOVERY_SECONDS = 1.5  # of our own voice, for the canceller to find the echo again after a dropout


@dataclass(frozen=True)
class Withdrawn:
    """No Utterance follows the last Onset after all."""


class EchoGate:
    def __init__(self, collector: UtteranceCollector, quiet_for: float = math.inf) -> None:
        """`quiet_for` is the seconds since the speaker last played."""
        self._hindsight: Hindsight | None = Hindsight(max(0.0, WINDOW / RATE - quiet_for))  # until the room is known
        self.collector = collector
        self.echo = Echo(load_canceller())
        self._onset: Onset | None = None  # heard, but not yet confirmed
        self._standing_out = 0
        self._faint = 0
        self._confirmed = False
        self._cleaning = False
        self._muted = False
        self._recovery_left = 0.0

    def reset(self) -> None:
        self._drop_speech()
        if self._hindsight:
            self._hindsight.forget()

    def feed(self, frame: Frame, *, wanted: bool) -> list[Onset | Paused | Withdrawn]:
        """Takes every frame, so that the room is learnt even while nothing is `wanted`."""
        was_cancelled = self.echo.cancelled
        cleaned = self.echo.clean(frame)
        unproven = not self.echo.cancelled and (was_cancelled or self.echo.audible)
        if self._hindsight:
            self._hindsight.keep(frame, wanted=wanted)
        if self._recovering(frame, cleaned) or not wanted or unproven:
            return [] if self._muted else self._mute()
        self._muted = False
        if self._hindsight and self.echo.cancelled:
            missed, self._hindsight = self._hindsight.player(self.echo.delay), None
            if missed:
                return self._catch_up(missed)
        over_echo = self.echo.lingers and self.echo.cancelled
        # The cleaned signal is a little late, so a switch in mid-word would cut a piece out.
        self._cleaning = over_echo or (self._cleaning and self.collector.busy)
        events: list[Onset | Paused | Withdrawn] = []
        for event in self.collector.feed(cleaned.samples if self._cleaning else frame.microphone, gated=self._cleaning):
            if isinstance(event, Onset):
                self._onset, self._standing_out, self._faint = event, 0, 0
            else:
                events.append(event)
        if self._onset:
            events += self._check_onset(self._onset, cleaned, over_echo=over_echo)
        return events

    def finish(self, *, complete: bool) -> Utterance | None:
        utterance = self.collector.finish(complete=complete)
        if utterance is None or not self._confirmed:
            return None
        self._confirmed = False
        if self._hindsight:
            self._hindsight.forget()
        return utterance

    def _catch_up(self, missed: Missed) -> list[Onset | Paused | Withdrawn]:
        """Hears what a player said while the canceller was learning the room."""
        self._drop_speech()
        events = [event for samples in missed.frames for event in self.collector.feed(samples, gated=True)]
        self._cleaning, self._confirmed = True, self.collector.busy
        return [replace(event, ago=missed.ago) if isinstance(event, Onset) else event for event in events]

    def _recovering(self, frame: Frame, cleaned: Cleaned) -> bool:
        """Speech that was confirmed before the dropout is still a player's."""
        if frame.dropout or cleaned.slipped:
            self._recovery_left = RECOVERY_SECONDS
        elif self.echo.audible:
            self._recovery_left -= frame.seconds
        return self._recovery_left > 0 and self.echo.audible and not self._confirmed

    def _check_onset(self, onset: Onset, cleaned: Cleaned, *, over_echo: bool) -> list[Onset]:
        self._standing_out += cleaned.stands_out
        self._faint = self._faint + 1 if cleaned.faint else 0
        if not over_echo or self._standing_out >= FRAMES_TO_CONFIRM:
            self._onset, self._confirmed = None, True
            return [onset]
        if self._faint >= FRAMES_TO_REJECT:
            self._drop_speech()
        return []

    def _mute(self) -> list[Onset | Paused | Withdrawn]:
        confirmed, self._muted = self._confirmed, True
        self._drop_speech()
        return [Withdrawn()] if confirmed else []

    def _drop_speech(self) -> None:
        self.collector.reset()
        self._onset, self._confirmed = None, False
