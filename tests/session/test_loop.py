"""The loop with the real dialogue, ears and mouth, on a scripted clock. Only the engines are stand-ins."""

import numpy as np
import pytest

from voicegame.core.hearing import Hearing, Reading
from voicegame.core.message import Problem, say
from voicegame.scripting.event_log import EventLog
from voicegame.scripting.room import ROOM_RATE, Room
from voicegame.scripting.steps import Verb
from voicegame.scripting.voices import Espeak
from voicegame.session.events import Begin
from voicegame.session.listen_mode import Listen
from voicegame.session.loop import Loop
from voicegame.session.options import GameOptions, new_dialogue
from voicegame.speech.audio.playback import Playback
from voicegame.speech.audio.samples import Sound
from voicegame.speech.inline import InlineExecutor
from voicegame.speech.input.collector import UtteranceCollector
from voicegame.speech.output.speech_queue import SpeechQueue
from voicegame.speech.worker import WorkerFailed
from voicegame.ui.inbox import Notice, Quit, Typed
from voicegame.ui.terminal import Terminal


class Engines:
    """Hears whatever `words` holds, and hums for a second a sentence."""

    words = "yes"
    deaf = False
    mute = False

    def recognise(self, audio, expectation):
        if self.deaf:
            raise WorkerFailed("crashed")
        return Hearing(self.words, (Reading(self.words, 1.0),))

    def synthesise(self, text, speed=1.0):
        if self.mute:
            raise Problem(say("sound-no-voice"))
        return Sound(np.full(ROOM_RATE, 0.2, np.float32), ROOM_RATE)


class Game:
    def __init__(self):
        self.engines, self.log, playback = Engines(), EventLog(Terminal(as_json=False)), Playback(ROOM_RATE)
        self.collector = UtteranceCollector(self.engines, InlineExecutor())
        self.speech = SpeechQueue(self.engines, playback, InlineExecutor())
        self.loop = Loop(new_dialogue(GameOptions("what-am-i", seed=3)), self.log, self.speech)
        self.room = Room(self.loop, playback)

    def begin(self):
        self.loop.handle(Begin(self.collector))

    def let_it_talk(self) -> float:
        began = self.room.seconds
        self.room.wait_until(lambda: self.loop.awaited is not None)
        return self.room.seconds - began

    def speak(self, then_pause=1.0):
        self.room.make(Espeak("en").synthesise("yes please"))
        self.room.pause(then_pause)

    def did(self, verb: Verb) -> list[str]:
        return [fact.text for fact in self.log.facts if fact.verb is verb]


@pytest.fixture
def game():
    return Game()


def test_taking_turns_it_listens_only_once_it_has_finished_speaking(game):
    game.loop.input.mode.now = Listen.TURNS
    game.begin()
    game.room.pause(3)
    game.speak()
    assert not game.did(Verb.AWAIT)
    game.let_it_talk()
    assert not game.did(Verb.HEAR)
    game.speak()
    assert game.did(Verb.ACT) == ["yes"]


def test_a_typed_line_discards_old_speech(game):
    game.begin()
    game.room.pause(0.5)
    game.loop.handle(Typed("stop"))
    game.room.pause(0.1)
    assert not game.speech.speaking


def test_speech_that_began_before_a_typed_line_is_dropped(game):
    game.begin()
    game.let_it_talk()
    game.speak(then_pause=0)
    assert game.collector.busy
    game.loop.handle(Typed("I am ready"))
    game.let_it_talk()
    game.room.pause(4)
    assert game.did(Verb.HEAR) == ["I am ready"]


def test_chatter_brings_no_reply_and_no_new_turn(game):
    game.engines.words = "and now the weather for the rest of the country this weekend"
    game.begin()
    game.let_it_talk()
    game.speak(then_pause=4)
    assert [len(game.did(verb)) for verb in (Verb.IGNORE, Verb.SAY, Verb.AWAIT)] == [1, 1, 1]


def test_the_time_to_a_reminder_starts_when_the_question_ends(game):
    game.begin()
    game.let_it_talk()
    game.room.pause(game.loop.awaited.remind_after - 0.5)
    assert len(game.did(Verb.SAY)) == 1
    game.room.pause(1)
    assert game.did(Verb.SAY)[-1].startswith("Take your time.")


def test_the_greeting_does_not_cut_off_a_notice(game):
    plain = Game()
    plain.begin()
    game.loop.handle(Notice(say("sound-no-microphone")))
    game.begin()
    assert game.let_it_talk() > plain.let_it_talk() + 1


def test_a_failing_recogniser_asks_again_and_then_leaves_the_keyboard(game):
    game.engines.deaf = True
    game.begin()
    for _ in range(3):
        game.let_it_talk()
        game.speak()
    *_, first, second, last = game.did(Verb.SAY)
    assert "again" in first and "again" in second and "keyboard" in last
    game.loop.handle(Typed("yes"))
    assert "player ready" in game.did(Verb.MOVE)


def test_with_no_voice_it_says_so_once_and_goes_on(game):
    game.engines.mute = True
    game.begin()
    game.let_it_talk()
    game.speak()
    assert "player ready" in game.did(Verb.MOVE)
    assert sum("My voice" in text for text in game.did(Verb.SAY)) == 1


def test_goodbye_is_spoken_to_its_end_unless_asked_twice(game):
    game.begin()
    game.loop.handle(Quit())
    game.room.pause(0.5)
    assert not game.loop.finished
    game.loop.handle(Quit())
    assert game.loop.finished
