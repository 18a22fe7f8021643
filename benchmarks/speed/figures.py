"""The lines of the speed table."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

HEADER = ("Measure", "voicegame", "Peer", "Ratio")


class Figure(NamedTuple):
    measure: str
    ours: str
    peer: str = ""
    ratio: str = ""


def milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:.0f} ms"


def side_by_side(measure: str, ours: Sequence[float], theirs: Sequence[float]) -> list[Figure]:
    figures = []
    for name, percent in (("median", 50), ("95th percentile", 95)):
        we, they = np.percentile(ours, percent), np.percentile(theirs, percent)
        title = f"{measure}, {name} of {len(ours)}"
        figures.append(Figure(title, milliseconds(we), milliseconds(they), f"{they / we:.1f}"))
    return figures
