"""Finding, subtracting and cancelling the game's own voice. The speech and the rooms are synthetic."""

import numpy as np
import pytest
from synthetic_speech import frames, hiss, silence, spoken

from voicegame.speech.audio.frames import Frame
from voicegame.speech.audio.samples import FRAME, RATE
from voicegame.speech.input.echo import Echo, load_canceller
from voicegame.speech.input.echo_search import WINDOW, delay_of, left_by_a_copy
from voicegame.speech.input.subtraction import Subtraction

LAST_SECOND = slice(-RATE, None)


def game_voice(seconds):
    sentence = "Here are the figures: a cowboy, a wizard, a snowman, a mermaid, a robot, a dragon and an elephant"
    return np.resize(spoken(sentence, "slt"), seconds * RATE // FRAME * FRAME)


def late(samples, delay):
    return np.pad(samples, (delay, 0))[: len(samples)]


def echo_of(samples, delay):
    """The direct sound, two reflections and a little noise."""
    paths = 0.5 * late(samples, delay) + 0.2 * late(samples, delay + 150) - 0.1 * late(samples, delay + 700)
    return paths + hiss(len(samples), 1e-4)


def stop_at(second, length):
    return late(np.pad(spoken("Stop."), (0, length))[:length], second * RATE)


def decibels(samples, against):
    return 10 * np.log10((np.var(samples) + 1e-20) / np.var(against))


def subtracted(microphone, speaker):
    subtraction, played = Subtraction(gain=0.3), np.pad(speaker, (FRAME, 0))
    starts = range(0, len(microphone), FRAME)
    return np.concatenate([subtraction.process(microphone[i : i + FRAME], played[i : i + 2 * FRAME]) for i in starts])


def cleaned(echo, microphone, speaker):
    return [echo.clean(Frame(*pair, played=0)) for pair in zip(frames(microphone), frames(speaker), strict=True)]


@pytest.mark.parametrize("delay", [0, 37, 2400, 12_000])
def test_the_delay_is_found_to_the_sample(delay):
    speaker = game_voice(3)
    assert delay_of(speaker[-2 * WINDOW :], echo_of(speaker, delay)[-WINDOW:]) == delay


def test_another_voice_noise_and_silence_have_no_delay():
    for heard in (spoken("I think we are out of milk again.")[:WINDOW], hiss(WINDOW, 0.1), np.zeros(WINDOW)):
        assert delay_of(game_voice(3)[-2 * WINDOW :], heard) is None


def test_a_copy_explains_a_piece_of_the_speaker_and_nothing_else():
    speaker = hiss(WINDOW + FRAME, 0.1)
    played, piece, other = speaker[:WINDOW], -0.3 * speaker[5000 : 5000 + FRAME], speaker[WINDOW:]
    assert left_by_a_copy(played, piece) < 0.001 * np.var(piece)
    assert left_by_a_copy(played, other) > 0.9 * np.var(other)
    assert left_by_a_copy(np.zeros(WINDOW), other) == pytest.approx(np.mean(other**2))


def test_subtraction_learns_a_room():
    speaker = game_voice(4)
    microphone = echo_of(speaker, 200)
    assert decibels(subtracted(microphone, speaker)[LAST_SECOND], microphone[LAST_SECOND]) < -20


def test_subtraction_leaves_a_word_said_over_the_game_whole():
    speaker = game_voice(4)
    player = stop_at(3, len(speaker))
    damage = subtracted(echo_of(speaker, 200) + player, speaker) - player
    assert decibels(damage[LAST_SECOND], player[LAST_SECOND]) < -10


@pytest.mark.parametrize("delay", [0, 0.15, 0.6])
def test_an_echo_is_cancelled_and_only_a_player_stands_out(delay):
    echo, speaker = Echo(load_canceller()), game_voice(7)
    microphone = echo_of(speaker, round(delay * RATE)) + stop_at(6, len(speaker))
    result, second = cleaned(echo, microphone, speaker), RATE // FRAME
    alone, with_player = result[4 * second : 6 * second], result[6 * second :]
    assert echo.cancelled
    assert decibels(np.concatenate([each.samples for each in alone]), microphone[4 * RATE : 6 * RATE]) < -20
    assert not any(each.stands_out for each in alone)
    assert any(each.stands_out and not each.slipped for each in with_player)


def test_with_headphones_the_microphone_is_left_alone():
    speaker = game_voice(3)
    microphone = stop_at(2, len(speaker)) + hiss(len(speaker), 1e-4)
    result = cleaned(Echo(load_canceller()), microphone, speaker)
    assert np.array_equal(np.concatenate([each.samples for each in result]), microphone)


def test_a_canceller_that_removes_nothing_is_given_up():
    class Useless:
        def process(self, near, far):
            return late(near, 128)  # as late as WebRTC's output

        def reset(self):
            pass

    echo, speaker = Echo(Useless()), game_voice(12)
    assert not echo.failed
    cleaned(echo, echo_of(speaker, 2400), speaker)
    assert echo.failed and not echo.cancelled


def test_the_voice_stays_in_the_air_for_as_long_as_its_echo_takes():
    echo, speaker = Echo(load_canceller()), np.concatenate([game_voice(3), silence(0.4)])
    assert not echo.audible
    cleaned(echo, echo_of(speaker, RATE // 2), speaker)
    assert echo.audible
    cleaned(echo, silence(1), silence(1))
    assert not echo.audible and not echo.lingers
