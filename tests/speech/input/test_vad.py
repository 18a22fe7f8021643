import numpy as np
import pytest
import soxr
from synthetic_speech import FLITE_VOICES, frames, hiss, silence, spoken

from voicegame.speech.audio.samples import FRAME, RATE
from voicegame.speech.input.vad import LONGEST_SECONDS, SpeechDetector


def stretches_in(*parts):
    detector = SpeechDetector()
    return [segment for frame in frames(*parts) if (segment := detector.feed(frame))]


def test_silence_and_hiss_are_not_speech():
    assert stretches_in(silence(1), hiss(2 * RATE, 0.002), hiss(2 * RATE, 0.05)) == []


def test_a_word_is_kept_whole_with_its_soft_beginning():
    word = spoken("six")
    (segment,) = stretches_in(silence(1), word, silence(1))
    assert np.sum(segment.audio**2) == pytest.approx(np.sum(word**2), rel=1e-4)
    assert len(segment.audio) < len(word) + RATE
    assert not segment.endless


@pytest.mark.parametrize("voice", FLITE_VOICES)
@pytest.mark.parametrize(("word", "seconds"), [("no", 0.15), ("no", 0.3), ("yes", 0.2), ("yes", 0.3)])
def test_quiet_short_answers_register(voice, word, seconds):
    said = spoken(word, voice)
    time_stretched = soxr.resample(said, RATE, RATE * 0.8)[: round(seconds * RATE)]
    audio = np.concatenate([silence(1), time_stretched * 0.01 / np.abs(time_stretched).max(), silence(1)])
    assert len(stretches_in(audio + hiss(len(audio), 0.0002))) == 1


def test_speech_in_steady_noise_ends_promptly_and_is_known_to_be_noisy():
    speech = np.concatenate([silence(2), spoken("yes"), silence(0.6)])
    (in_noise,) = stretches_in(speech + hiss(len(speech), 0.03))
    (in_quiet,) = stretches_in(speech + hiss(len(speech), 0.003))
    assert in_quiet.above_noise_db - in_noise.above_noise_db == pytest.approx(20, abs=2)


def test_talk_without_a_pause_is_cut_into_marked_pieces():
    talk = np.tile(spoken("and the weather will stay mild all over the country"), 7)
    *pieces, answer = stretches_in(talk, silence(1), spoken("yes"), silence(1))
    assert len(pieces) > 1
    assert all(piece.endless and len(piece.audio) < (LONGEST_SECONDS + 1) * RATE for piece in pieces)
    assert not answer.endless


def test_the_sound_card_may_use_its_buffer_again():
    detector, buffer, found = SpeechDetector(), np.zeros(FRAME, dtype=np.float32), []
    for frame in frames(spoken("yes"), silence(1)):
        buffer[:] = frame
        found += filter(None, [detector.feed(buffer)])
    assert np.abs(found[0].audio).max() == np.abs(spoken("yes")).max()


def test_a_word_is_picked_out_of_a_murmur_of_voices():
    talk = [spoken("and the weather will stay mild all over the country", voice) for voice in FLITE_VOICES]
    murmur = sum(np.resize(np.roll(one, shift * 7001), 4 * RATE) for one in talk for shift in range(2))
    word = spoken("five")
    murmur *= 0.3 * word.std() / murmur.std()
    murmur[2 * RATE : 2 * RATE + len(word)] += word
    (segment,) = stretches_in(murmur)  # which has not ended
    assert len(segment.audio) < len(word) + RATE
    assert 7 < segment.above_noise_db < 16
