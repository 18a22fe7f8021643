"""What a distance means for each engine. benchmarks/fit_takes.py fits the numbers."""

import tomllib
from dataclasses import dataclass, field, replace
from importlib.resources import files

from voicegame.core.hearing import Take
from voicegame.speech.takes.frames import width_of

CALIBRATION_FILE = files(__package__) / "weights.toml"
# Whisper small's takes lie farther apart than base's. It has no weights of its own.
_SMALL_WIDTH, _SMALL_SAME, _SMALL_DIFFERENT = 768, 0.21, 0.42


@dataclass(frozen=True)
class Calibration:
    same: float  # the median distance between two takes of one word by one speaker
    different: float  # and of two words
    weights: dict[str, float] = field(default_factory=dict)  # of the features in weighing.py


CALIBRATIONS = {
    engine: Calibration(**numbers)
    for engine, numbers in tomllib.loads(CALIBRATION_FILE.read_text(encoding="utf-8")).items()
}


def calibration(take: Take) -> Calibration:
    engine = take.model.partition("-")[0]
    if engine == "whisper" and width_of(take) == _SMALL_WIDTH:
        return replace(CALIBRATIONS[engine], same=_SMALL_SAME, different=_SMALL_DIFFERENT)
    return CALIBRATIONS[engine]
