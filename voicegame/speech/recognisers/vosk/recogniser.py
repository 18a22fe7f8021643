"""The light recogniser: Vosk, held to the turn's grammar."""

import json
from collections import defaultdict
from collections.abc import Sequence
from contextlib import chdir
from pathlib import Path
from typing import Any

import numpy as np
import vosk

from voicegame.core.hearing import Expectation, Hearing, Reading
from voicegame.speech.audio.samples import RATE, Samples
from voicegame.speech.recognisers.vosk import THRESHOLDS

# Vosk counts how often a phrase stands in the grammar, so this is how much likelier it is than a lone word.
LIKELY_COPIES = 8
UNLIKELY_COPIES = 2
ALTERNATIVES = 8

_UNKNOWN = "[unk]"


class VoskRecogniser:
    """A grammar forces any sound into its own words. So each word may also stand alone, as a decoy that draws stray
    speech away from the expected phrases, and a reading with any unknown sound in it is dropped."""

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-3)  # errors too: they come back as exceptions
        with chdir(folder):  # on Windows, Vosk can open only paths that are ASCII
            self._model = vosk.Model(".")

    def recognise(self, audio: Samples, expectation: Expectation) -> Hearing:
        seconds = len(audio) / RATE
        lines = self._grammar(expectation)
        if not lines:  # an empty grammar would crash Vosk
            return Hearing("", (), seconds)
        # A new recogniser each time: changing the grammar of one that has heard audio aborts the process.
        recogniser = vosk.KaldiRecognizer(self._model, RATE, json.dumps(lines, ensure_ascii=False))
        readings = _decode(recogniser, (np.clip(audio, -1, 1) * 32767).astype("<i2").tobytes())
        transcript = readings[0].text.replace(_UNKNOWN, "...") if readings else ""
        known = tuple(reading for reading in readings if _UNKNOWN not in reading.text)
        return Hearing(transcript, known, seconds, thresholds=THRESHOLDS)

    def model_id(self) -> None:
        return None

    def unknown_words(self, words: Sequence[str]) -> list[str]:
        return [word for word in words if not self._knows(word)]

    def _grammar(self, expectation: Expectation) -> list[str]:
        lines = [_UNKNOWN, *expectation.words]
        for phrase in expectation.phrases:
            lines += [phrase.text] * (LIKELY_COPIES if phrase.likely else UNLIKELY_COPIES)
        # Vosk would drop only the unknown word, and the rest of the phrase could mean something else.
        sayable = {line for line in set(lines) if line.strip() and all(map(self._knows, line.split()))}
        return [line for line in lines if line in sayable]

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)


def _decode(recogniser: Any, pcm: bytes) -> list[Reading]:
    """The likeliest texts, best first; none when the best is silence."""
    recogniser.SetMaxAlternatives(ALTERNATIVES)
    recogniser.AcceptWaveform(pcm)
    alternatives = json.loads(recogniser.FinalResult()).get("alternatives", [])
    if not alternatives or not alternatives[0]["text"].strip():
        return []
    scores = np.array([alternative["confidence"] for alternative in alternatives])  # log-likelihoods
    odds = np.exp(scores - scores.max())
    shares: defaultdict[str, float] = defaultdict(float)
    for alternative, share in zip(alternatives, odds / odds.sum(), strict=True):
        shares[" ".join(alternative["text"].lower().split())] += float(share)
    return [Reading(text, share) for text, share in shares.items() if text]
