"""Runs the parts of the speed table, one at a time."""

import shutil
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

import psutil

from accuracy.recordings import Recordings
from speed.figures import HEADER
from tables import table
from voicegame.speech.models.locate import find_recogniser

PARTS = ("recognition", "replies", "launch", "television", "endurance")
SHORT_PARTS = ("replies", "launch", "television")
SHORT_TURNS, SHORT_TELEVISION_SECONDS = 6, 15
VECTOR_FLAGS = ("sse4_2", "avx2", "avx_vnni", "avx512f", "avx512_vnni", "amx_int8", "asimd", "asimddp", "i8mm", "sve")


def why_not(engine: str | None, parts: Sequence[str]) -> str | None:
    if sys.platform != "linux" or not shutil.which("pulseaudio"):
        return "it needs Linux and PulseAudio"
    if not find_recogniser("en", engine, None):
        return "the model is not installed"
    has_peer = find_spec("faster_whisper") and find_recogniser("en", "whisper", None)
    return (
        None if has_peer or not {"recognition", "replies"} & {*parts} else "the peer needs Whisper and the bench extra"
    )


def measure_speed(
    recordings: Recordings,
    parts: Sequence[str],
    turns: int,
    minutes: int,
    engine: str | None = None,
    *,
    short: bool = False,
) -> str:
    from speed import endurance, launch, recognition, replies, television  # these need the bench extra
    from speed.card import virtual_card

    model = find_recogniser("en", engine, None)
    engine, figures = model.engine, []
    with virtual_card() as card:
        measures = {
            "recognition": lambda: recognition.measure(recordings, engine, turns),
            "replies": lambda: replies.measure(card, engine, SHORT_TURNS if short else turns, hurried=short),
            "launch": lambda: launch.measure(card, engine, 1 if short else launch.LAUNCHES),
            "television": lambda: television.measure(
                card, engine, recordings, seconds=SHORT_TELEVISION_SECONDS if short else 2 * minutes
            ),
            "endurance": lambda: endurance.measure(recordings, engine, minutes),
        }
        for part in parts:
            print(f"Speed: {part}", file=sys.stderr)
            for figure in measures[part]():
                print(" ", *figure, file=sys.stderr)
                figures.append(figure)
    return table(f"Speed: {model.folder.name}, on {_processor()}", HEADER, figures)


def _processor() -> str:
    flags = Path("/proc/cpuinfo").read_text().split()
    vectors = ", ".join(flag for flag in VECTOR_FLAGS if flag in flags) or "no known vector instructions"
    return f"{len(psutil.Process().cpu_affinity())} cores with {vectors}"
