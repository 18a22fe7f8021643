"""What every voice promises, with the real engines, each on the main thread of a child process as in play."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
import pytest
from voice_process import load, synthesise

from voicegame.core.message import Problem
from voicegame.speech.output.choose import voice_makers
from voicegame.speech.output.system import SystemVoice, voice_for

SENTENCE = "Does your animal have four legs?"


def child_process() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))


@pytest.fixture(scope="module", params=[0, 1], ids=["piper", "system"])
def speak(request, piper_voice):
    with child_process() as child:
        child.submit(load, voice_makers("en")[request.param]).result()
        yield lambda *arguments: child.submit(synthesise, *arguments).result()


def levels(sound) -> np.ndarray:
    """The loudness of each 20 ms."""
    length = sound.rate // 50
    return sound.samples[: len(sound.samples) // length * length].reshape(-1, length).std(axis=1)


def pitch(sound) -> float:
    """In hertz: the middle one of the loud stretches, each by its strongest repeat."""
    length, shortest, longest = sound.rate // 25, sound.rate // 400, sound.rate // 70
    segments = sound.samples[: len(sound.samples) // length * length].reshape(-1, length)
    repeats = [np.correlate(loud, loud, "full")[length - 1 :] for loud in segments if loud.std() > 0.08]
    return sound.rate / np.median([shortest + repeat[shortest:longest].argmax() for repeat in repeats])


@pytest.mark.parametrize("text", ["Yes.", SENTENCE, "Well done! Shall we play again?"])
def test_speech_is_mono_evenly_loud_and_without_silence_at_the_ends(speak, text):
    sound = speak(text)
    assert (sound.samples.dtype, sound.samples.ndim) == (np.float32, 1)
    assert 0.03 * len(text) < sound.seconds < 0.2 * len(text)
    assert np.abs(sound.samples).max() < 1
    loudness = levels(sound)
    assert np.sqrt(np.mean(loudness[loudness > 0.02] ** 2)) == pytest.approx(0.1, rel=0.2)
    assert min(loudness[:3].max(), loudness[-3:].max()) > 0.001


@pytest.mark.parametrize("speed", [0.5, 1.5, 2, 3.5])
def test_speed_changes_the_pace_and_not_the_pitch(speak, speed):
    usual, changed = speak(SENTENCE), speak(SENTENCE, speed)
    assert usual.seconds / changed.seconds == pytest.approx(speed, rel=0.2)
    assert pitch(changed) == pytest.approx(pitch(usual), rel=0.2)


def test_each_sentence_in_a_long_run_is_its_own(speak):
    short, long = speak("No.").seconds, speak("A purple penguin.", 2).seconds
    assert long > 1.15 * short or short > 1.15 * long
    for _ in range(4):
        assert speak("No.").seconds == pytest.approx(short, rel=0.07)
        assert speak("A purple penguin.", 2).seconds == pytest.approx(long, rel=0.07)


@pytest.mark.parametrize("text", ["", " \n", "...", "[[]]"])
def test_nothing_to_say_is_an_empty_sound(speak, text):
    assert speak(text).seconds == 0


@pytest.mark.parametrize("text", ["Ana [[wins]] 9", "Ana <wins> 9", "Ana\0wins 9", "Ana wins \x019", "Ana\ud800wins 9"])
def test_markup_in_a_name_is_not_obeyed(speak, text):
    assert speak(text).seconds == pytest.approx(speak("Ana wins 9").seconds, abs=0.025)


def test_the_system_voice_prints_nothing(capfd):
    with child_process() as child:
        child.submit(load, partial(SystemVoice, "en")).result()
        assert child.submit(synthesise, "Hello.").result().seconds > 0
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("speak", [0], indirect=True, ids=["piper"])
def test_piper_says_the_same_text_the_same_way(speak):
    assert np.array_equal(speak(SENTENCE).samples, speak(SENTENCE).samples)


def test_without_piper_for_the_language_the_system_voice_is_left(piper_voice, monkeypatch):
    assert [maker.func for maker in voice_makers("fi")] == [SystemVoice]
    monkeypatch.setattr("voicegame.speech.output.choose.find_spec", lambda _: None)
    assert [maker.func for maker in voice_makers("en")] == [SystemVoice]


def test_the_system_voice_speaks_the_language_or_says_that_it_cannot():
    with child_process() as child:
        with pytest.raises(Problem) as raised:
            child.submit(load, partial(SystemVoice, "xx")).result()
        assert raised.value.message.id == "voices-none-for-language"
    with child_process() as child:
        child.submit(load, partial(SystemVoice, "zh")).result()
        assert 0.2 < child.submit(synthesise, "你好").result().seconds < 1  # in English, it names each character


def test_voices_as_windows_and_macos_describe_them_are_chosen_by_language():
    from pyttsx3.voice import Voice

    zira = Voice("Tokens\\TTS_MS_EN-US_ZIRA_11.0")
    voices = [Voice("amelie", languages=["fr_CA"]), Voice("thomas", languages=["fr_FR"]), zira]
    assert voice_for("fr", voices, usual=zira.id) == "thomas"
    assert voice_for("fr", voices, usual="amelie") == "amelie"
    assert voice_for("en", voices) == zira.id
    assert voice_for("de", voices) is None
