"""Weighs what Parakeet hears by what the turn expects."""

import numpy as np

from voicegame.core.hearing import Expectation, Hearing, Reading
from voicegame.speech.audio.samples import RATE, Samples
from voicegame.speech.recognisers.parakeet.ctc import best_path, log_likelihoods
from voicegame.speech.recognisers.parakeet.model import ParakeetModel

EXPECTED = 3.0  # log odds in favour of a phrase of the turn
_SHORTEST = RATE // 20  # samples


class ParakeetRecogniser:
    def __init__(self, model: ParakeetModel) -> None:
        self._model = model

    def recognise(self, audio: Samples, expectation: Expectation) -> Hearing:
        seconds, tokenizer = len(audio) / RATE, self._model.tokenizer
        if len(audio) < _SHORTEST or not audio.any():
            return Hearing("", (), seconds)
        log_probs = self._model.run(audio).log_probs
        transcript = tokenizer.decode(list(best_path(log_probs))).strip()
        phrases = {phrase.text for phrase in expectation.phrases if phrase.text}
        texts = sorted({transcript, *phrases})
        tokens = [tuple(tokenizer.encode(text).ids) for text in texts]
        scores = log_likelihoods(log_probs, tokens) + [
            EXPECTED * (text in phrases and bool(transcript)) for text in texts
        ]
        shares = np.exp(scores - np.logaddexp.reduce(scores))
        readings = (
            Reading(t, float(p), t not in phrases) for t, p in zip(texts, shares, strict=True) if t and p > 1e-5
        )
        return Hearing(transcript, tuple(sorted(readings, key=lambda reading: -reading.confidence)), seconds)
