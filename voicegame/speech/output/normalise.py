"""What every voice does to the text going in and the sound coming out, so that they can stand in for each other."""

import re
import unicodedata

import numpy as np

from voicegame.speech.audio.samples import Sound

SLOWEST, FASTEST = 0.5, 4.0  # eSpeak goes no slower
LOUDNESS = 0.1  # root mean square of the spoken parts: -20 dB
HIGHEST_PEAK = 0.98
SILENCE = 0.01  # of the loudest moment: -40 dB, which spares a soft "f" or "th"
SPOKEN = 0.1  # of the loudest moment
MOMENT_SECONDS = 0.01
MARGIN_MOMENTS = 2

# Piper and eSpeak read [[...]] as phonemes, macOS reads it as commands, and Windows reads <...> as XML.
_MARKUP = re.compile(r"[\[\]<>]")


class NoSound(Exception):
    """An engine was given words, reported no error, and made no sound."""


def plain(text: str) -> str:
    """The text with nothing that an engine would obey. Empty when there is nothing to say."""
    # Control characters end the text early, or start one of eSpeak's embedded commands.
    text = "".join(" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in text)
    text = " ".join(_MARKUP.sub(" ", text).split())
    return text if any(letter.isalnum() for letter in text) else ""


def bounded(speed: float) -> float:
    return min(max(speed, SLOWEST), FASTEST)


def silence(rate: int = 22_050) -> Sound:
    return Sound(np.zeros(0, np.float32), rate)


def spoken(sound: Sound) -> Sound:
    """What an engine made of some words, trimmed and levelled."""
    if not sound.samples.any():
        raise NoSound
    return normalised(sound)


def normalised(sound: Sound) -> Sound:
    """The sound without silence at either end, at the loudness that all voices share."""
    if not sound.samples.any():
        return silence(sound.rate)
    length = round(sound.rate * MOMENT_SECONDS)
    moments = np.pad(sound.samples, (0, -len(sound.samples) % length)).reshape(-1, length)
    levels = np.sqrt(np.mean(moments**2, axis=1))
    audible = np.flatnonzero(levels >= SILENCE * levels.max())
    samples = moments[max(audible[0] - MARGIN_MOMENTS, 0) : audible[-1] + 1 + MARGIN_MOMENTS].ravel()
    loudness = np.sqrt(np.mean(levels[levels >= SPOKEN * levels.max()] ** 2))
    gain = min(LOUDNESS / loudness, HIGHEST_PEAK / np.abs(samples).max())
    return Sound((samples * gain).astype(np.float32), sound.rate)
