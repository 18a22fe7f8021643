"""Whether takes are fit to learn from."""

from collections.abc import Sequence
from enum import StrEnum

from voicegame.core.hearing import Hearing, Take
from voicegame.speech.takes.frames import frames_of
from voicegame.speech.takes.warping import distances

LONGEST_SECONDS = 2.5
SAME_WORD = 0.2


class Flaw(StrEnum):
    SILENT = "silent"
    TOO_LONG = "too-long"
    CLIPPED = "clipped"


def flaw(hearing: Hearing) -> Flaw | None:
    """None if its take can be learned from."""
    if hearing.seconds > LONGEST_SECONDS:
        return Flaw.TOO_LONG
    if hearing.take is None:
        return Flaw.SILENT
    return Flaw.CLIPPED if hearing.take.clipped else None


def agree(one: Take, other: Take) -> bool:
    """Whether they may be the same word."""
    return one.model == other.model and bool(distances(frames_of(one), [frames_of(other)])[0] < SAME_WORD)


def too_alike(one: Sequence[Take], other: Sequence[Take]) -> bool:
    """Whether two words, by their takes, would be mistaken for each other."""
    return 2 * sum(agree(a, b) for a in one for b in other) > len(one) * len(other)


def spoken_up(hearings):
    return hearings
