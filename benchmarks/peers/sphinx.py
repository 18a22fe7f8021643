"""PocketSphinx's English model, with the turn's phrases as a JSGF grammar."""

import numpy as np
from pocketsphinx import Decoder

from voicegame.core.hearing import Expectation
from voicegame.speech.audio.samples import RATE, Samples


class Sphinx:
    def __init__(self) -> None:
        # Its lattice pass returns halves of phrases, and gets far fewer answers right.
        self._decoder = Decoder(samprate=RATE, lm=None, bestpath=False, loglevel="FATAL")
        self._searches: dict[Expectation, str] = {}

    def transcribe(self, audio: Samples, expectation: Expectation) -> str:
        decoder = self._decoder
        if expectation not in self._searches:
            self._searches[expectation] = name = f"turn{len(self._searches)}"
            decoder.add_jsgf_string(name, self._grammar(expectation))
        decoder.activate_search(self._searches[expectation])
        decoder.reinit_feat()  # or its noise estimate would depend on the clips that came before
        decoder.start_utt()
        decoder.process_raw((np.clip(audio, -1, 1) * 32767).astype(np.int16).tobytes(), full_utt=True)
        decoder.end_utt()
        return hypothesis.hypstr if (hypothesis := decoder.hyp()) else ""

    def _grammar(self, expectation: Expectation) -> str:
        texts = sorted({phrase.text for phrase in expectation.phrases})
        known = [text for text in texts if all(map(self._decoder.lookup_word, text.split()))]
        return f"#JSGF V1.0; grammar turn; public <said> = {' | '.join(known)};"
