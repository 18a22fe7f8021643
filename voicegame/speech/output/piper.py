"""A natural voice, from the `natural` extra."""

import json
import os
from contextlib import chdir
from pathlib import Path

import numpy as np

from voicegame.speech.audio.samples import Sound
from voicegame.speech.output.normalise import bounded, plain, silence, spoken
from voicegame.speech.output.pinyin import piper_phonemes
from voicegame.speech.output.time_stretch import time_stretched


class PiperVoice:
    def __init__(self, model: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # onnxruntime reads it on import
        import onnxruntime
        import piper
        from piper.phonemize_espeak import ESPEAK_DATA_DIR

        onnxruntime.disable_telemetry_events()
        onnxruntime.set_default_logger_severity(4)  # fatal only
        options = onnxruntime.SessionOptions()
        # Optimising the graph doubles the time to load it, and speaks no faster.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        # These would keep the memory of the longest sentence so far, and speak no faster.
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # the recogniser needs the core
        config = piper.PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_text(encoding="utf-8")))
        session = onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
        # On Windows, eSpeak can open only paths that are ASCII, so it is given one from the working folder.
        self._folder = ESPEAK_DATA_DIR.parent
        self._voice = piper.PiperVoice(session=session, config=config, espeak_data_dir=Path(ESPEAK_DATA_DIR.name))
        if config.phoneme_type == piper.PhonemeType.PINYIN:
            self._voice.phonemize = piper_phonemes  # type: ignore[method-assign]
        with chdir(self._folder):
            self._voice.phonemize("1")  # eSpeak starts now, while what it prints still reaches the log

    def synthesise(self, text: str, speed: float = 1.0) -> Sound:
        from piper import SynthesisConfig

        rate = self._voice.config.sample_rate
        if not (text := plain(text)):
            return silence(rate)
        speed = bounded(speed)
        settings = SynthesisConfig(
            length_scale=self._voice.config.length_scale / min(speed, 1.0),
            noise_scale=0.0,  # without noise, the same text always gives the same sound
            noise_w_scale=0.0,
        )
        with chdir(self._folder):
            sentences = [chunk.audio_float_array for chunk in self._voice.synthesize(text, settings)]
        sound = Sound(np.concatenate([silence().samples, *sentences]), rate)
        # Piper's own pace stops near twice the usual, however much is asked of it.
        return spoken(time_stretched(sound, speed))
