"""Runs the parts of the speed table, one at a time."""

import sys
from collections.abc import Sequence

from accuracy.recordings import Recordings
from speed import endurance, launch, recognition, replies, television
from speed.card import virtual_card
from speed.figures import HEADER
from tables import table


def measure_speed(recordings: Recordings, parts: Sequence[str], turns: int, minutes: int) -> str:
    figures = []
    with virtual_card() as card:
        measures = {
            "recognition": lambda: recognition.measure(recordings, turns),
            "replies": lambda: replies.measure(card, turns),
            "launch": lambda: launch.measure(card),
            "television": lambda: television.measure(card, recordings, seconds=2 * minutes),
            "endurance": lambda: endurance.measure(recordings, minutes),
        }
        for part in parts:
            print(f"Speed: {part}", file=sys.stderr)
            for figure in measures[part]():
                print(" ", *figure, file=sys.stderr)
                figures.append(figure)
    return table("Speed", HEADER, figures)
