"""Weighs a hearing's readings by how near it is to the player's takes."""

from dataclasses import replace

from voicegame.core.hearing import Expectation, Hearing, Reading
from voicegame.speech.takes.checks import agree
from voicegame.speech.takes.frames import frames_of
from voicegame.speech.takes.warping import distances


def with_taught(hearing: Hearing, expectation: Expectation) -> Hearing:
    take = hearing.take
    known = [(each, own) for each in expectation.taught for own in each.takes if take and own.model == take.model]
    if not (take and known):
        return hearing
    taught, nearest = known[int(distances(frames_of(take), [frames_of(own) for _, own in known]).argmin())]
    if not (taught.meaning and agree(take, nearest)):
        return hearing
    return replace(hearing, transcript=taught.text, readings=(Reading(taught.text, 0.99, taught=True),))
