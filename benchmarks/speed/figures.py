"""The lines of the speed table."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tables import met

HEADER = ("Measure", "voicegame", "Peer", "Ratio", "Target", "Target met")


class Figure(NamedTuple):
    measure: str
    ours: str
    peer: str = ""
    ratio: str = ""
    target: str = ""
    met: str = ""


def milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:.0f} ms"


def side_by_side(measure: str, ours: Sequence[float], theirs: Sequence[float], least_ratio: float) -> list[Figure]:
    figures = []
    for name, percent in (("median", 50), ("95th percentile", 95)):
        we, they = np.percentile(ours, percent), np.percentile(theirs, percent)
        verdict = (f"{they / we:.1f}", f"ratio ≥ {least_ratio:g}", met(they / we >= least_ratio))
        figures.append(Figure(f"{measure}, {name} of {len(ours)}", milliseconds(we), milliseconds(they), *verdict))
    return figures
