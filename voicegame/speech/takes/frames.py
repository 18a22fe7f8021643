"""Between a model's features and a Take.

Its bytes are the width of a frame, a checksum of what the recogniser wrote, and the frames with a byte for each value.
"""

import zlib
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from voicegame.core.hearing import Take
from voicegame.speech.audio.samples import RATE, Samples

Frames: TypeAlias = NDArray[np.float32]  # a row for each step of time

LONGEST_SECONDS = 3.0
# Only the loud part is kept. Breath, echo and the room are alike for every word.
LOUD = 0.01  # of the power of the loudest 10 ms
ABOVE_THE_ROOM = 4.0  # times the power of the quietest tenth
# A recording is past use if this share of its loud part is at full scale.
CLIPPED_SHARE = 0.25
FULL_SCALE = 0.98

_HOP = RATE // 100
_SPARE = 3  # hops on either side
_WIDTH, _CHECKSUM, _HEADER = slice(0, 2), slice(2, 3), 3


def take_of(model: str, audio: Samples, frames: Frames, written: str = "", *, cropped: bool = False) -> Take | None:
    """The frames span the audio, about 40 ms apart."""
    start, end = (0, len(audio)) if cropped else _loud_part(audio)
    frames = frames[start * len(frames) // len(audio) : end * len(frames) // len(audio) + 1]
    if end - start > LONGEST_SECONDS * RATE or not len(frames):
        return None
    values = np.rint(127 * frames / np.abs(frames).max(axis=1, keepdims=True).clip(1e-9)).astype(np.int8)
    clipped = bool(np.mean(np.abs(audio[start:end]) >= FULL_SCALE) > CLIPPED_SHARE)
    header = frames.shape[1].to_bytes(2, "little") + bytes([zlib.crc32(written.encode()) % 256])
    return Take(model, header + values.tobytes(), clipped)


def width_of(take: Take) -> int:
    return int.from_bytes(take.frames[_WIDTH], "little")


def frames_of(take: Take) -> NDArray[np.int8]:
    """Only the direction of each row means anything."""
    return np.frombuffer(take.frames, np.int8, offset=_HEADER).reshape(-1, width_of(take))


def comparable(sound: Take, other: Take) -> bool:
    """False also if the other was damaged on the disk."""
    width, size = width_of(sound), len(other.frames) - _HEADER
    same_kind = sound.model == other.model and sound.frames[_WIDTH] == other.frames[_WIDTH]
    return same_kind and size >= width > 0 and size % width == 0


def written_alike(one: Take, other: Take) -> bool:
    return one.frames[_CHECKSUM] == other.frames[_CHECKSUM]


def _loud_part(audio: Samples) -> tuple[int, int]:
    power = audio[: len(audio) // _HOP * _HOP].reshape(-1, _HOP).var(axis=1)
    if not power.any():
        return 0, len(audio)
    room = np.percentile(power[power > 0], 10)
    loud = np.flatnonzero(power >= max(LOUD * power.max(), min(ABOVE_THE_ROOM * room, power.max() / ABOVE_THE_ROOM)))
    return max(0, loud[0] - _SPARE) * _HOP, (loud[-1] + 1 + _SPARE) * _HOP
