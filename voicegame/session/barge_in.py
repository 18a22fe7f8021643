"""Who may speak, and what counts when the game and a player speak at once."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import TYPE_CHECKING

from voicegame.core.hearing import Expectation, Moment
from voicegame.dialogue.judge import STOP

if TYPE_CHECKING:
    from voicegame.speech.output.speech_queue import Sentence, SpeechQueue

ENDING_SECONDS = 0.5  # an answer this close to the end of a reply is on time, and interrupts nothing
MOST_FALSE_ALARMS = 2  # in one reply
# The game gives way for no longer than a command takes, or a slow question with a pause in it.
LONGEST_HOLD_SECONDS = {Moment.EARLY: 3.5, Moment.ASKED: 7.0}
PROMPT_SECONDS = 4.0  # after the question; later small talk is probably not for the game
RESUMING_SECONDS = 2.6  # speech this soon after the reply began may be the rest of what it answers


class BargeIn:
    """Lasts for one reply."""

    def __init__(
        self, speech: SpeechQueue | None, question: Sentence | None = None, *, asked_before: bool = False
    ) -> None:
        self._speech = speech
        self._question = question
        self._asked = asked_before
        self._false_alarms = 0
        self._held_for: float | None = None
        self._expectations: dict[bool, Expectation] = {}
        self._seconds = 0.0
        self._spoken_at = 0.0
        self._unasked_at = -math.inf  # the latest time at which the question had not begun
        self._silent_at: float | None = None
        self.moment = Moment.ASKED  # at which the latest speech began

    @property
    def ending(self) -> bool:
        """The reply is over, or nearly."""
        return self._speech is None or self._speech.seconds_left <= ENDING_SECONDS

    @property
    def asked(self) -> bool:
        """The player has begun to hear the question."""
        return self._asked or (self._question is not None and self._question.begun)

    def resumed(self, patience: float) -> bool:
        """The latest speech began after no more than a pause within a sentence."""
        return self._spoken_at <= RESUMING_SECONDS * patience

    @property
    def prompt(self) -> bool:
        """The latest speech began right after the question, if not during it."""
        return self._silent_at is None or self._spoken_at - self._silent_at <= PROMPT_SECONDS

    def expectation(self, of_turn: Expectation) -> Expectation:
        """Over the game's voice "stop" is likely, and an answer only if it would count."""
        if self.ending:
            return of_turn
        answers = self.asked and self._false_alarms < MOST_FALSE_ALARMS
        if answers not in self._expectations:
            phrases = tuple(
                replace(phrase, likely=phrase.meaning == str(STOP) or (answers and phrase.likely))
                for phrase in of_turn.phrases
            )
            base = of_turn if answers else replace(of_turn, question="", open_ended=False)
            self._expectations[answers] = replace(base, phrases=phrases)
        return self._expectations[answers]

    def question_is_open(self) -> None:
        """The game has fallen silent, even if it was cut short."""
        self._asked, self._silent_at = True, self._seconds

    def someone_speaks(self, ago: float = 0.0) -> None:
        self._spoken_at = self._seconds - ago
        too_soon = ago > 0 and self._spoken_at <= self._unasked_at
        if self._speech is None or self.ending:
            self.moment = Moment.EARLY if too_soon else Moment.ASKED
        elif self._false_alarms >= MOST_FALSE_ALARMS:
            self.moment = Moment.STOP_ONLY
        else:
            self.moment = Moment.ASKED if self.asked and not too_soon else Moment.EARLY
            self._speech.hold()
            self._held_for = 0.0

    def not_for_us(self) -> None:
        if self._speech and self._held_for is not None:
            self._speech.resume()
            self._held_for = None
            self._false_alarms += 1

    def pass_time(self, seconds: float) -> None:
        self._seconds += seconds
        if not self.asked:
            self._unasked_at = self._seconds
        if self._held_for is not None:
            self._held_for += seconds
            if self._held_for > LONGEST_HOLD_SECONDS[self.moment]:
                self.not_for_us()
                self._false_alarms, self.moment = MOST_FALSE_ALARMS, Moment.STOP_ONLY
