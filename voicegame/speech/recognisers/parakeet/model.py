"""One pass of the converted model over an utterance."""

import os
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from voicegame.core.hearing import Take
from voicegame.speech.audio.samples import Samples
from voicegame.speech.recognisers.engine import model_id, threads
from voicegame.speech.recognisers.parakeet import GRAPH, TOKENIZER, WEIGHTS
from voicegame.speech.recognisers.parakeet.layout import indices
from voicegame.speech.recognisers.parakeet.spectrum import log_mel
from voicegame.speech.takes.frames import take_of

MARGIN = 3  # frames of silence on either side, without which a lone word is misheard far more often

_FRAME = 1280  # samples
_FATAL_ONLY = 4


@dataclass(frozen=True)
class Frames:
    """One row for each 80 ms."""

    log_probs: NDArray[np.float32]  # of each token, and last of the blank
    voice: NDArray[np.float32]  # the output of layout.VOICE_LAYER, without the margins


class ParakeetModel:
    def __init__(self, folder: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # onnxruntime reads it on import
        import onnxruntime

        self.id = model_id("parakeet", folder / WEIGHTS)
        self.tokenizer = Tokenizer.from_str((folder / TOKENIZER).read_text(encoding="utf-8"))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads()
        options.log_severity_level = _FATAL_ONLY
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # idle threads sleep
        self._session = onnxruntime.InferenceSession(folder / GRAPH, options, ["CPUExecutionProvider"])

    def take(self, audio: Samples, frames: Frames, written: str, *, cropped: bool = False) -> Take | None:
        """With a frame between each two, since two takes of a word rarely fall on the same 80 ms."""
        doubled = np.repeat(frames.voice, 2, axis=0)
        return take_of(self.id, audio, doubled[:-1] + doubled[1:], written, cropped=cropped)

    def run(self, audio: Samples, warp: float = 1.0, margin: int = MARGIN) -> Frames:
        mel = log_mel(np.pad(audio, margin * _FRAME), warp, cropped=not margin)
        log_probs, voice = self._session.run(["log_probs", "voice"], {"mel": mel, **indices(len(mel))})
        return Frames(log_probs, voice[margin : len(voice) - margin])
