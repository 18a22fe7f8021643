"""Who has the floor. The detector and the canceller are real, the voices synthetic, and the recogniser a stand-in."""

import sys

import numpy as np
import pytest
from simulated_game import Gullible, SimulatedGame, living_room, voiced

from voicegame.core.hearing import Moment
from voicegame.scripting.steps import Verb
from voicegame.session.barge_in import BargeIn
from voicegame.session.listen_mode import Listen
from voicegame.session.prefetch import MOST_SENTENCES
from voicegame.speech.input import echo_gate
from voicegame.speech.output.speech_queue import Sentence
from voicegame.speech.recognisers import load_recogniser
from voicegame.ui.inbox import KeyboardClosed, KeyPressed

CHATTER = "and now the weather for the rest of the country this weekend"


@pytest.fixture(scope="module")
def whisper(whisper_folder):
    return load_recogniser("whisper", whisper_folder)


def talking_game(words, **options):
    game = SimulatedGame(Gullible(words), **options)
    game.room.pause(4)
    return game


def goes_quiet_for(game, words) -> bool:
    game.room.make(voiced(words))
    quiet = not game.sounding
    game.room.pause(0.2)
    game.room.wait_until(lambda: not game.collector.busy)
    game.room.pause(1.2)
    return quiet


def test_it_gives_way_to_two_false_alarms_and_then_only_to_stop():
    recogniser = Gullible(CHATTER)
    game = SimulatedGame(recogniser, echo=0.1)
    game.room.pause(3)
    assert [goes_quiet_for(game, "Hello there.") for _ in range(3)] == [True, True, False]
    recogniser.words = "help"
    game.say("Help.")
    assert game.sounding and not game.did(Verb.ACT)
    recogniser.words = "stop"
    game.say("Stop.")
    game.room.pause(0.1)
    assert game.did(Verb.ACT) == ["stop"] and not game.speech.speaking


@pytest.mark.parametrize("echo", [None, 0.06, 0.3])
@pytest.mark.parametrize("after", [0.1, 0.9])
def test_stop_is_obeyed_from_the_first_word(whisper, echo, after):
    game = SimulatedGame(whisper, echo=echo)
    game.room.noise(-45)
    game.room.pause(after)
    game.room.make(voiced("Stop."))
    game.room.pause(3.2 - after)
    assert game.did(Verb.ACT) == ["stop"] and not game.speech.speaking


@pytest.mark.parametrize(("delay", "decibels"), [(0.05, 6), (0.12, 0), (0.3, 0)])
def test_a_room_that_changes_during_the_first_words_is_not_taken_for_a_player(delay, decibels):
    game = SimulatedGame(Gullible("stop"), echo=0.05)
    game.room.pause(0.6)
    game.room.echo(delay, decibels, living_room())
    game.room.pause(5)
    assert not game.did(Verb.HEAR)


def test_an_answer_found_in_hindsight_does_not_count_for_a_question_that_began_later():
    question = Sentence("Ready?")
    barge_in = BargeIn(None, question)
    barge_in.pass_time(1.0)
    question.begun = True
    barge_in.pass_time(1.0)
    for ago, moment in ((1.5, Moment.EARLY), (0.5, Moment.ASKED)):
        barge_in.someone_speaks(ago)
        assert barge_in.moment is moment


def test_talk_that_never_ends_does_not_silence_it():
    game = talking_game(CHATTER)
    game.room.make(voiced(f"{CHATTER} {CHATTER}"))
    assert game.sounding


def test_an_early_answer_counts_only_once_the_question_has_begun():
    game = talking_game("yes")
    game.say("Yes.")
    assert game.did(Verb.IGNORE) == ["yes"]
    game.until_the_end(-0.9)
    game.say("Yes.")
    assert "player ready" in game.did(Verb.MOVE) and not game.did(Verb.AWAIT)


def test_a_question_that_was_heard_before_may_be_answered_during_help():
    game = SimulatedGame(Gullible("yes"))
    game.let_it_talk()
    game.type("help")
    game.room.pause(1)
    game.say("Yes.")
    assert "player ready" in game.did(Verb.MOVE)


def test_a_key_stops_the_speech_and_opens_the_turn():
    game = talking_game("yes")
    game.loop.handle(KeyPressed())
    game.room.pause(0.4)
    assert game.loop.awaited
    game.say("Yes.")
    assert "player ready" in game.did(Verb.MOVE)


def test_the_way_of_listening_can_change_in_mid_sentence():
    game = talking_game("stop", listen=Listen.TURNS)
    game.say("Stop.")
    assert not game.did(Verb.HEAR)
    game.loop.input.mode.now = Listen.ALWAYS
    game.say("Stop.")
    assert game.did(Verb.ACT) == ["stop"]


def test_push_to_talk_hears_one_utterance_after_each_enter():
    game = talking_game("stop", listen=Listen.PUSH, echo=0.1)
    assert "Enter" in game.did(Verb.SAY)[0]
    for pushes in (1, 2):
        game.type("")
        for _ in range(2):
            game.room.pause(0.5)
            game.say("Stop.")
        assert len(game.did(Verb.ACT)) == pushes
    game.loop.handle(KeyboardClosed())
    assert "Goodbye" in game.did(Verb.SAY)[-1]


class Useless:
    def process(self, near, far):
        return near

    def reset(self): ...


@pytest.mark.parametrize("fault", ["missing", "useless"])
def test_where_echo_cannot_be_cancelled_it_says_so_once_and_takes_turns(monkeypatch, fault):
    if fault == "missing":
        monkeypatch.setitem(sys.modules, "pywebrtc_audio", None)
    else:
        monkeypatch.setattr(echo_gate, "load_canceller", Useless)
    game = SimulatedGame(Gullible("whose turn"), echo=0.4)
    for _ in range(2):
        game.let_it_talk()
        game.room.pause(0.3)
        game.say("Whose turn?")
    game.let_it_talk()
    assert len(game.did(Verb.HEAR)) == 2
    assert sum("take turns" in text for text in game.did(Verb.SAY)) == 1


def test_a_room_that_changes_is_not_taken_for_a_player():
    game = talking_game("yes", echo=0.05)
    game.room.echo(0.3, 6, living_room())
    game.let_it_talk()
    game.room.pause(1)
    assert not game.did(Verb.HEAR)


def test_the_likely_reply_is_ready_and_starts_at_once_and_then_the_voice_rests():
    game = SimulatedGame(Gullible(), "color-it --seed 3", prefetch=True)
    game.let_it_talk()
    ready = list(game.voice.asked)
    game.room.pause(5)
    assert game.voice.asked == ready
    game.voice.synthesise = lambda text, _: pytest.fail(text) if "Yellow or red" in text else voiced(text, "en")
    game.type("roll")
    assert "Yellow or red" in game.did(Verb.SAY)[-1]
    assert np.abs(game.playback.pull(game.playback.rate // 10)).max() > 0.2, "louder than the cue alone"


def test_the_reply_is_synthesised_while_the_pause_is_still_waited_out():
    game = SimulatedGame(Gullible("whose turn"), prefetch=True)
    game.let_it_talk()
    game.room.pause(2)
    before = len(game.voice.asked)
    game.room.make(voiced("Whose turn?"))
    game.room.wait_until(lambda: len(game.voice.asked) > before)
    assert not game.did(Verb.HEAR)
    game.room.wait_until(lambda: game.did(Verb.HEAR))
    assert any(said.startswith(game.voice.asked[before]) for said in game.did(Verb.SAY)[-3:])


@pytest.mark.parametrize("after", [0.25, 0.3, 0.35])
def test_an_answer_that_begins_in_the_last_echo_is_not_heard_again_in_the_reply(after):
    game = SimulatedGame(Gullible(), echo=0.06)
    game.until_the_end(after)
    game.say("yes")
    game.let_it_talk()
    assert game.did(Verb.HEAR) == ["yes"] and not game.collector.busy


def test_nothing_is_rehearsed_while_a_player_speaks():
    game = SimulatedGame(Gullible(CHATTER), prefetch=True)
    game.room.pause(3)
    game.type("yes", "stop")
    game.loop.handle(KeyPressed())  # puts rehearsal off until the player is in full flow
    before = len(game.voice.asked)
    game.room.pause(1)
    game.room.make(voiced(CHATTER))
    assert len(game.voice.asked) == before
    game.room.pause(5)
    assert 0 < len(game.voice.asked) - before <= MOST_SENTENCES
