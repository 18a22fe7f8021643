import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from voicegame.core.message import Cue, Problem, say
from voicegame.speech.audio.frames import Framer
from voicegame.speech.audio.playback import Playback
from voicegame.speech.audio.samples import FRAME, Sound
from voicegame.speech.inline import InlineExecutor
from voicegame.speech.output.cues import cue_samples
from voicegame.speech.output.speech_queue import SpeechQueue

RATE = 16_000


class LevelVoice:
    """Says "0.3" as a second at that level, so a test can read what was played."""

    def __init__(self):
        self.asked = []
        self.may_finish = threading.Event()
        self.may_finish.set()

    def synthesise(self, text, speed=1.0):
        self.asked.append(text)
        self.may_finish.wait()
        if text == "fail":
            raise Problem(say("sound-no-voice"))
        return Sound(np.full(RATE, float(text), np.float32), RATE)


def play_out(speech: SpeechQueue, playback: Playback) -> np.ndarray:
    blocks = [np.zeros(0, np.float32)]
    while speech.speaking:
        speech.advance(playback.position)
        blocks.append(playback.pull(FRAME))
        time.sleep(0)
    return np.concatenate(blocks)


def levels(samples: np.ndarray) -> list[float]:
    values, first, counts = np.unique(samples, return_index=True, return_counts=True)
    return [round(float(values[i]), 1) for i in np.argsort(first) if values[i] and counts[i] >= RATE]


def test_a_cue_sounds_under_the_first_sentence_and_each_is_synthesised_once():
    voice, playback = LevelVoice(), Playback(RATE)
    speech = SpeechQueue(voice, playback, InlineExecutor())
    speech.say(["0.5", "...", "0.4"], Cue.DICE)
    sound, cue = play_out(speech, playback), cue_samples(Cue.DICE, RATE)
    np.testing.assert_allclose(sound[:RATE], np.pad(cue, (0, RATE - len(cue))) + 0.5)
    assert levels(sound[RATE:]) == [0.4]
    speech.say(["0.4"])
    assert levels(play_out(speech, playback)) == [0.4]
    assert voice.asked == ["0.5", "0.4"]


def test_after_a_hold_it_carries_on_from_the_start_of_the_sentence():
    playback = Playback(RATE)
    speech = SpeechQueue(LevelVoice(), playback, InlineExecutor())
    speech.say(["0.5", "0.4", "0.3"])
    speech.advance(0)
    playback.pull(2 * RATE)
    speech.hold()
    playback.pull(FRAME)
    speech.advance(playback.position)
    assert speech.speaking and not playback.pull(RATE).any()
    speech.resume()
    assert levels(play_out(speech, playback)) == [0.4, 0.3]


def test_it_speaks_until_the_sound_has_left_the_speaker():
    playback = Playback(RATE)
    speech = SpeechQueue(LevelVoice(), playback, InlineExecutor())
    speech.say(["0.5"])
    speech.advance(0)
    playback.pull(2 * RATE)
    speech.advance(RATE - 1)
    assert speech.speaking
    speech.advance(RATE)
    assert not speech.speaking


def test_a_sentence_that_is_ready_only_after_the_hush_is_never_played():
    voice, playback = LevelVoice(), Playback(RATE)
    with ThreadPoolExecutor(1) as executor:
        speech = SpeechQueue(voice, playback, executor)
        voice.may_finish.clear()
        speech.say(["0.5", "0.4", "0.3"])
        speech.clear()
        speech.say(["0.2", "0.3"])
        voice.may_finish.set()
        assert levels(play_out(speech, playback)) == [0.2, 0.3]
    assert "0.4" not in voice.asked


def test_it_goes_on_after_a_sentence_that_no_voice_could_say():
    playback = Playback(RATE)
    speech = SpeechQueue(LevelVoice(), playback, InlineExecutor())
    speech.say(["fail", "0.5"])
    with pytest.raises(Problem):
        speech.advance(0)
    assert levels(play_out(speech, playback)) == [0.5]


@pytest.mark.parametrize("cue", Cue)
def test_cues_are_short_and_soft_with_no_click(cue):
    samples = cue_samples(cue, 44_100)
    assert 0.2 < len(samples) / 44_100 < 1.2
    assert 0.1 < np.abs(samples).max() < 0.4
    assert abs(samples[0]) + abs(samples[-1]) < 0.001


@pytest.mark.parametrize("rate", [8000, 16_000, 44_100, 48_000])
def test_frames_keep_the_microphone_the_speaker_and_the_position_in_step(rate):
    click = np.zeros(rate, np.float32)
    click[rate // 2] = 1
    framer, block = Framer(rate), 300
    frames = [
        frame
        for at in range(0, rate, block)
        for frame in framer.push(click[at : at + block], -click[at : at + block], min(at + block, rate))
    ]
    microphone = np.concatenate([frame.microphone for frame in frames])
    np.testing.assert_allclose(microphone, -np.concatenate([frame.speaker for frame in frames]), atol=1e-6)
    assert microphone.argmax() == RATE // 2
    assert frames[15].played == pytest.approx(16 * FRAME * rate / RATE, abs=4)
