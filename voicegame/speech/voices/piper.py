"""A natural voice, from the `natural` extra."""

import json
import os
from pathlib import Path

import numpy as np

from voicegame.speech.audio import Sound
from voicegame.speech.voices.hurry import hurried
from voicegame.speech.voices.polish import bounded, plain, polished, silence


class PiperVoice:
    def __init__(self, model: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # onnxruntime reads it on import
        import onnxruntime
        import piper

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
        self._voice = piper.PiperVoice(session=session, config=config)

    def synthesise(self, text: str, speed: float = 1.0) -> Sound:
        from piper import SynthesisConfig

        speed = bounded(speed)
        settings = SynthesisConfig(
            length_scale=self._voice.config.length_scale / min(speed, 1.0),
            noise_scale=0.0,  # without noise, the same text always gives the same sound
            noise_w_scale=0.0,
        )
        sentences = [chunk.audio_float_array for chunk in self._voice.synthesize(plain(text), settings)]
        rate = self._voice.config.sample_rate
        if not sentences:
            return silence(rate)
        # Piper's own pace stops near twice the usual, however much is asked of it.
        return polished(hurried(Sound(np.concatenate(sentences), rate), speed))
