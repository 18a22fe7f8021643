"""Settings that are changed in the dialogue reach the mouth and the ears."""

from contextlib import closing
from functools import partial

import numpy as np
import pytest
from simulated_game import Gullible, SimulatedGame, voiced

from voicegame.core.settings import Settings
from voicegame.session.listen_mode import Listen
from voicegame.speech.audio.playback import Playback
from voicegame.speech.inline import InlineExecutor
from voicegame.speech.output.choose import voice_makers
from voicegame.speech.output.speech_queue import SpeechQueue
from voicegame.speech.output.system import SYSTEM_VOICES, SystemVoice
from voicegame.speech.output.voice_pool import VoicePool


@pytest.fixture
def speak(monkeypatch):
    monkeypatch.setattr("voicegame.speech.output.choose.find_spec", lambda _: None)
    with closing(VoicePool(voice_makers("en"), "en")) as pool:
        playback = Playback(22_050)
        speech = SpeechQueue(pool, playback, InlineExecutor())

        def speak(**settings):
            speech.prepare("Is it a penguin or a dragon?")  # with the settings of before
            speech.clear()
            speech.settings = Settings(**settings)
            speech.say(["Is it a penguin or a dragon?"])
            speech.advance(playback.position)
            return playback.pull(playback.ends_at - playback.position)

        yield speak


def test_speed_and_volume_hold_for_a_cached_sentence(speak):
    usual = speak()
    assert len(speak(speed=4)) < 0.4 * len(usual) and len(speak(speed=0.5)) > 1.6 * len(usual)
    assert np.allclose(speak(volume=0.2), usual * 0.2)
    loud = speak(volume=2)
    assert loud.std() > 1.8 * usual.std() and np.abs(loud).max() < 1


def test_voices_differ_and_come_round_again(speak):
    sounds = [speak(voice=number) for number in range(SYSTEM_VOICES + 1)]
    assert len({len(sound) for sound in sounds[:-1]}) == SYSTEM_VOICES
    assert len(sounds[-1]) == pytest.approx(len(sounds[0]), rel=0.02)


def test_a_chosen_voice_that_fails_falls_back(monkeypatch):
    usual, broken = partial(SystemVoice, "en"), partial(SystemVoice, "no such language")
    monkeypatch.setattr("voicegame.speech.output.voice_pool.voice_choices", lambda *_: [usual, broken])
    with closing(VoicePool([usual], "en")) as pool:
        assert pool.numbered(1).synthesise("Hello").seconds > 0.2


def test_patience_waits_after_a_complete_word():
    def wait(*lines):
        game = SimulatedGame(Gullible("yes"))
        game.type(*lines, "stop")
        game.let_it_talk()
        game.room.pause(1)
        game.room.make(voiced("yes"))
        ended = game.room.seconds
        game.room.wait_until(lambda: not game.collector.busy)
        return game.room.seconds - ended

    assert wait("wait longer") > wait() + 0.4


def test_the_listen_flag_wins_until_the_player_changes_it():
    game = SimulatedGame(Gullible(), listen=Listen.PUSH)
    game.type("faster", "sounds on")
    assert game.loop.input.mode.now is Listen.PUSH and game.speech.settings.speed > 1
    game.type("always listen")
    assert game.loop.input.mode.now is Listen.ALWAYS
