"""What a distance means for each engine. benchmarks/fit_takes.py fits the numbers."""

import tomllib
from dataclasses import dataclass, field
from importlib.resources import files

from voicegame.core.hearing import Take

CALIBRATION_FILE = files(__package__) / "weights.toml"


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
    return CALIBRATIONS[take.model.partition("-")[0]]
