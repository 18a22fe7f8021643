"""The time spent recognising an utterance, against stock Whisper."""

import time

import psutil

from accuracy.engines import our_collector, sample_turn
from accuracy.recordings import Recordings
from accuracy.rows import all_rows
from peers.plain import Endpointer
from peers.stock_whisper import StockWhisper
from speed.figures import Figure, side_by_side
from voicegame.session.recordings import hear_sound
from voicegame.speech.audio.samples import RATE, Sound

ROWS = ("adults", "children", "synthetic")


def measure(recordings: Recordings, engine: str, clips_of_each: int) -> list[Figure]:
    rows = [row for row in all_rows(recordings) if row.key in ROWS]
    clips = [(clip, row.audio(clip)) for row in rows for clip in row.sample(clips_of_each, seed=0)]
    collector, stock, endpointer = (
        our_collector("en", engine),
        StockWhisper(len(psutil.Process().cpu_affinity())),
        Endpointer(),
    )
    ours, theirs = [], []
    for clip, audio in [clips[0], *clips]:  # once to warm both up
        turn = sample_turn(clip.expect, clip.lang)
        utterances = list(endpointer.utterances(audio))
        if not utterances and ours:
            continue
        ours.append(hear_sound(Sound(audio, RATE), turn, collector)[1] / 1000)
        began = time.perf_counter()
        for utterance in utterances:
            stock.transcribe(utterance, turn.expectation)
        theirs.append(time.perf_counter() - began)
    return side_by_side("Recognition (peer: stock Whisper base)", ours[1:], theirs[1:])
