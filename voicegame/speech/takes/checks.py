"""Whether takes are fit to learn from."""

from collections.abc import Sequence
from enum import StrEnum

import numpy as np

from voicegame.core.hearing import Hearing, Take
from voicegame.speech.takes.calibration import calibration
from voicegame.speech.takes.frames import LONGEST_SECONDS, comparable
from voicegame.speech.takes.warping import distances

# Two words are too alike unless their takes are this many times as far apart as those of one word.
FAR_ENOUGH = 1.35
USUAL_PAIRS = 3  # a player's spread counts as if this many pairs of a usual speaker were among theirs
MOST_SPREAD = 2.0  # times the usual; two takes that differ more are two ways to say the word


class Flaw(StrEnum):
    SILENT = "silent"
    TOO_LONG = "too-long"
    CLIPPED = "clipped"


def flaw(hearing: Hearing) -> Flaw | None:
    """None if its take can be learned from."""
    if hearing.take is None:
        return Flaw.TOO_LONG if hearing.seconds > LONGEST_SECONDS / 2 else Flaw.SILENT
    return Flaw.CLIPPED if hearing.take.clipped else None


def agree(one: Take, other: Take) -> bool:
    """Whether they are more likely one word than two."""
    if not (comparable(one, other) and comparable(other, one)):
        return False
    usual = calibration(one)
    return bool(distances(one, [other])[0] < (usual.same + usual.different) / 2)


def too_alike(one: Sequence[Take], other: Sequence[Take]) -> bool:
    """Whether two words, by their takes, would be mistaken for each other."""
    sound = next((take for take in one if comparable(take, take)), None)
    one, other = ([take for take in takes if sound and comparable(sound, take)] for takes in (one, other))
    if not (one and other):
        return False
    return bool(np.median([distances(take, other) for take in one]) < FAR_ENOUGH * spread([one, other]))


def spread(words: Sequence[Sequence[Take]]) -> float:
    """How far apart this player's takes of one word are, by each word's newest and its others."""
    usual = calibration(words[0][0]).same
    pairs = [each for *older, newest in words if older for each in distances(newest, older)]
    limited = np.clip(pairs, usual / MOST_SPREAD, usual * MOST_SPREAD)
    return float((limited.sum() + USUAL_PAIRS * usual) / (len(pairs) + USUAL_PAIRS))
