"""The stopwatch stops for a voice, and never for a chime."""

import numpy as np
import pytest
from synthetic_speech import FLITE_VOICES, silence, spoken

from speed.onsets import sound_ends, voice_begins
from voicegame.core.message import Cue
from voicegame.speech.audio.samples import RATE, Sound
from voicegame.speech.output.cues import cue_samples


@pytest.mark.parametrize("cue", Cue)
def test_a_cue_is_no_voice(cue):
    assert voice_begins(Sound(np.pad(cue_samples(cue, RATE), RATE), RATE)) is None


@pytest.mark.parametrize("voice", FLITE_VOICES)
def test_a_voice_is_found_under_a_cue(voice):
    sound = np.concatenate([silence(0.2), spoken("Blue, and a six.", voice), silence(1)])
    assert sound_ends(Sound(sound, RATE)) == pytest.approx(len(sound) / RATE - 1, abs=0.02)
    cue = cue_samples(Cue.DICE, RATE)
    sound[: len(cue)] += cue
    assert 0.2 <= voice_begins(Sound(sound, RATE)) < 0.3
