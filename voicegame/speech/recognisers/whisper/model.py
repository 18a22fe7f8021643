"""Whisper on CTranslate2, as a source of token probabilities. Knows nothing of turns or phrases."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import TypeAlias

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from voicegame.core.hearing import Take
from voicegame.core.message import Problem, say
from voicegame.speech.audio.samples import RATE, Samples
from voicegame.speech.recognisers.engine import model_id, threads
from voicegame.speech.takes.frames import take_of

Tokens: TypeAlias = tuple[int, ...]
Floats: TypeAlias = NDArray[np.float32]

# Stock Whisper always listens to 30 s. Its cost grows with the window, and its accuracy holds down to about this.
WINDOW_SECONDS = 5
_LONGEST_WINDOW_SECONDS = 30
_LONGEST_PROMPT = 200  # tokens; Whisper was trained on no more than 223
_FFT, _HOP = 400, 160


@dataclass(frozen=True)
class Decoding:
    """One path through the decoder, with the probability of every token at each step, the step that ended it too."""

    tokens: Tokens
    steps: Floats


class WhisperModel:
    def __init__(self, folder: Path) -> None:
        ctranslate2.set_log_level(logging.CRITICAL)
        self._tokenizer = Tokenizer.from_str((folder / "tokenizer.json").read_text(encoding="utf-8"))
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads())
        self.id = model_id("whisper", folder / "model.bin")
        self._filters = cache(partial(_mel_filters, self._model.n_mels))
        self.end = self._special("endoftext")
        self._ellipses = [tokens[0] for tokens in map(self.tokens, ("...", "..", "…", " ...")) if len(tokens) == 1]

    def tokens(self, text: str) -> Tokens:
        # Brackets are dropped so that no text can spell a control token such as <|endoftext|>.
        return tuple(self._tokenizer.encode(text.replace("<|", ""), add_special_tokens=False).ids)

    def text(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(list(tokens)))

    def prompt(self, language: str, said_before: str) -> Tokens:
        code = language.replace("_", "-").partition("-")[0].lower()
        if self._tokenizer.token_to_id(f"<|{code}|>") is None or not (self._model.is_multilingual or code == "en"):
            raise Problem(say("recogniser-lacks-language", language=language))
        task = (code, "transcribe") if self._model.is_multilingual else ()
        start = tuple(self._special(name) for name in ("startoftranscript", *task, "notimestamps"))
        if not said_before:
            return start
        return (self._special("startofprev"), *self.tokens(f" {said_before}")[-_LONGEST_PROMPT:], *start)

    def encode(self, audio: Samples, pitch: float = 1.0, window: int = WINDOW_SECONDS) -> Floats:
        """Whisper hears every frequency multiplied by `pitch`, at the same tempo."""
        length = min(max(window * RATE, len(audio) + RATE), _LONGEST_WINDOW_SECONDS * RATE)
        padded = np.pad(audio, (0, max(0, length - len(audio))))[:length]
        frames = np.lib.stride_tricks.sliding_window_view(np.pad(padded, _FFT // 2, "reflect"), _FFT)[::_HOP][:-1]
        sounding = frames[: (len(audio) + _FFT) // _HOP + 1]  # the rest is padding
        power = np.abs(np.fft.rfft(sounding * np.hanning(_FFT + 1)[:-1])) ** 2
        # einsum, not a matrix product: BLAS threads would compete with the model's.
        bands = np.einsum("mf,tf->mt", self._filters(pitch), power)
        mel = np.log10(np.maximum(np.pad(bands, ((0, 0), (0, len(frames) - len(sounding)))), 1e-10))
        features = np.ascontiguousarray((np.maximum(mel, mel.max() - 8)[None] + 4) / 4, dtype=np.float32)
        return np.array(self._model.encode(ctranslate2.StorageView.from_array(features)))

    def take(self, audio: Samples, encoded: Floats, written: str) -> Take | None:
        frames = encoded[0, : len(audio) // (4 * _HOP) * 2]
        return take_of(self.id, audio, frames[::2] + frames[1::2], written)  # from 20 ms to 40

    def decode(self, encoded: Floats, prompt: Tokens, beginnings: Sequence[Tokens], steps: int) -> list[Decoding]:
        """Forces each beginning, then goes on with the likeliest token, for at most `steps` steps in all."""
        batch = np.repeat(encoded, len(beginnings), axis=0)
        results = self._model.generate(
            ctranslate2.StorageView.from_array(batch),
            [[*prompt, *beginning] for beginning in beginnings],
            beam_size=1,
            # CTranslate2 takes as many steps as the smaller of half this length and what the prompt leaves of it.
            max_length=max(2 * steps, steps + len(prompt) - 1),
            return_logits_vocab=True,
            # Left free to write "[Music]" or nothing at all, Whisper does not press noise into words.
            suppress_blank=False,
            # After a prompt that trails off, it would trail off too, in the middle of a sentence.
            suppress_tokens=self._ellipses if set(self._ellipses) & set(prompt) else [],
        )
        return [
            Decoding(tuple(result.sequences_ids[0]), _softmax(np.stack([np.ravel(step) for step in result.logits[0]])))
            for result in results
        ]

    def _special(self, name: str) -> int:
        token = self._tokenizer.token_to_id(f"<|{name}|>")
        if token is None:
            raise KeyError(name)  # not a Whisper tokenizer
        return int(token)


def _softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True), dtype=np.float32)


def _mel_filters(count: int, pitch: float) -> NDArray[np.float64]:
    """Triangles of equal area on the Slaney scale: linear to 1 kHz, logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, count + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))[:, None]
    hertz = np.linspace(0, RATE / 2, _FFT // 2 + 1) * pitch
    low, peak, high = edges[:-2], edges[1:-1], edges[2:]
    triangles = np.maximum(0, np.minimum((hertz - low) / (peak - low), (high - hertz) / (high - peak)))
    return np.asarray(triangles * 2 / (high - low), dtype=np.float64)
