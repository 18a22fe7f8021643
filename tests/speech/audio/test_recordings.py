import numpy as np
import pytest
import soundfile
from synthetic_speech import write_recording

from voicegame.core.message import Problem
from voicegame.speech.audio.recordings import MAX_MINUTES, read_recording
from voicegame.speech.audio.samples import Sound

TONE = (0.5 * np.sin(np.arange(8000) / 5)).astype(np.float32)


def refusal(path) -> str:
    with pytest.raises(Problem) as raised:
        read_recording(path)
    return raised.value.message.id


def test_what_is_written_is_read_back(tmp_path):
    write_recording(tmp_path / "tone.wav", Sound(TONE, 8000))
    sound = read_recording(tmp_path / "tone.wav")
    assert sound.rate == 8000
    np.testing.assert_allclose(sound.samples, TONE, atol=1e-4)


def test_stereo_is_mixed_down(tmp_path):
    soundfile.write(tmp_path / "left.flac", np.column_stack([TONE, 0 * TONE]), 44_100)
    np.testing.assert_allclose(read_recording(tmp_path / "left.flac").samples, TONE / 2, atol=1e-4)


def test_bad_files_are_refused_by_cause(tmp_path):
    path = tmp_path / "sound.wav"
    assert refusal(path) == "recording-missing"
    path.touch()
    assert refusal(path) == "recording-empty"
    write_recording(path, Sound(TONE[:0], 8000))
    assert refusal(path) == "recording-empty"
    path.write_text("This is not sound.")
    assert refusal(path) == "recording-unreadable"
    write_recording(path, Sound(TONE, 8000))
    path.write_bytes(path.read_bytes()[:5000])
    assert refusal(path) == "recording-cut-off"
    write_recording(path, Sound(np.zeros(MAX_MINUTES * 60 * 4000 + 1, np.float32), 4000))
    assert refusal(path) == "recording-too-long"


def test_a_place_that_cannot_be_written_is_refused(tmp_path):
    with pytest.raises(Problem) as raised:
        write_recording(tmp_path / "no folder" / "tone.wav", Sound(TONE, 8000))
    assert raised.value.message.id == "recording-cannot-write"
