"""From microphone frames to a verdict on each utterance."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from voicegame.core.hearing import Hearing, Moment
from voicegame.core.message import Message, Problem, say
from voicegame.dialogue.policy import Verdict
from voicegame.dialogue.reply import Reply, Turn
from voicegame.session.barge_in import BargeIn
from voicegame.session.listen_mode import Listen, ListenMode
from voicegame.speech.input.dead_air import DeadAir

if TYPE_CHECKING:  # silent keyboard play imports nothing that touches sound
    from voicegame.speech.audio.frames import Frame
    from voicegame.speech.input.collector import UtteranceCollector
    from voicegame.speech.input.echo_gate import EchoGate

PUSH_SECONDS = 10.0  # after Enter, to begin speaking
MOST_RECOGNISER_FAILURES = 3  # in a row


@dataclass(frozen=True)
class Spoken:
    verdict: Verdict
    moment: Moment


@dataclass(frozen=True)
class RecogniserBack:
    """It works again, after the player was told that it does not."""


class VoiceInput:
    """Hears nothing until it is connected."""

    def __init__(self, listen: Listen | None) -> None:
        self.mode = ListenMode(listen)
        self.barge_in = BargeIn(None)
        self.dead_air = DeadAir()
        self._gate: EchoGate | None = None
        self._verdict: Verdict | None = None  # on the speech up to its latest pause
        self._patience = 1.0
        self._push_left = 0.0
        self._speaker_quiet_for = math.inf
        self._foreseen: Hearing | None = None
        self._failures = 0
        self._told_to_take_turns = False

    @property
    def connected(self) -> bool:
        return self._gate is not None

    @property
    def hearing_someone(self) -> bool:
        return self._gate is not None and self._gate.collector.busy

    @property
    def echoing(self) -> bool:
        return self._gate is not None and self._gate.echo.audible

    @property
    def is_open(self) -> bool:
        if self._gate is None:
            return False
        if self.mode.now is Listen.PUSH:
            return self._push_left > 0 or self.hearing_someone
        return self.barge_in.ending or (self.mode.now is Listen.ALWAYS and not self._gate.echo.failed)

    def connect(self, collector: UtteranceCollector | None) -> None:
        """Also after each change of device, since the room may have a new echo."""
        self._gate = None
        if collector:
            from voicegame.speech.input.echo_gate import EchoGate

            self._gate = EchoGate(collector, self._speaker_quiet_for)
            self._gate.reset()

    def push(self, *, pressed: bool) -> None:
        self._push_left = PUSH_SECONDS if pressed else 0.0

    def follow(self, reply: Reply, *, speaker: bool) -> Iterator[Message]:
        """Takes the player's settings. Yields what to say about listening, before the reply."""
        before, self._patience = self.mode.now, reply.settings.patience
        self.mode.follow(reply)
        if self._gate is None:
            return
        if self.mode.now is Listen.PUSH and before is not Listen.PUSH and not reply.changed_settings:
            yield say("sound-push-to-talk")  # a stored setting, which the player may have forgotten
        cannot_cancel = speaker and self._gate.echo.failed and self.mode.now is Listen.ALWAYS
        if cannot_cancel and reply.turn and reply.lines and not self._told_to_take_turns:
            self._told_to_take_turns = True
            yield say("sound-take-turns")

    def begin_reply(self, barge_in: BargeIn) -> None:
        self.barge_in = barge_in
        if self._gate:
            self._gate.reset()

    def feed(self, frame: Frame, turn: Turn | None, *, waiting: bool) -> Spoken | RecogniserBack | Message | None:
        """A message says why something was not heard."""
        self._speaker_quiet_for = 0.0 if frame.speaker.any() else self._speaker_quiet_for + frame.seconds
        if self._gate is None:
            return None
        self.dead_air.feed(frame)
        self._push_left -= frame.seconds * waiting
        try:
            return self._hear(self._gate, frame, turn)
        except Problem as problem:
            self.barge_in.not_for_us()
            self._failures += 1
            if self._failures == MOST_RECOGNISER_FAILURES:  # each later utterance still gets a new engine
                return say("sound-recogniser-failing", why=problem.message)
            return say("sound-missed") if self._failures < MOST_RECOGNISER_FAILURES else None

    def likely_verdict(self, turn: Turn) -> Verdict | None:
        """On speech that has been recognised but may still go on; once for each hearing."""
        hearing = self._gate.collector.hearing_so_far if self._gate else None
        if hearing is None or (self._foreseen and hearing.readings is self._foreseen.readings):
            return None
        self._foreseen = hearing
        return self._judge(hearing, turn)

    def _judge(self, hearing: Hearing, turn: Turn) -> Verdict:
        barge_in = self.barge_in
        return turn.judge(hearing, barge_in.moment, resumed=barge_in.resumed(self._patience), prompt=barge_in.prompt)

    def _hear(self, gate: EchoGate, frame: Frame, turn: Turn | None) -> Spoken | RecogniserBack | None:
        from voicegame.speech.input.collector import Onset, Paused

        barge_in = self.barge_in
        if turn:
            gate.collector.patience = self._patience
            gate.collector.listen(turn.id, barge_in.expectation(turn.expectation))
        for event in gate.feed(frame, wanted=turn is not None and self.is_open):
            if isinstance(event, Onset):
                barge_in.someone_speaks(event.ago)
            elif isinstance(event, Paused) and turn:
                self._verdict = self._judge(event.hearing, turn)
            else:
                barge_in.not_for_us()
        utterance = self._verdict and gate.finish(complete=self._verdict.complete)
        if not (utterance and self._verdict):
            return None
        if turn is None or utterance.turn_id != turn.id:
            barge_in.not_for_us()
            return None
        was_failing, self._failures, self._push_left = self._failures >= MOST_RECOGNISER_FAILURES, 0, 0.0
        return (
            RecogniserBack() if was_failing and utterance.hearing.transcript else Spoken(self._verdict, barge_in.moment)
        )
