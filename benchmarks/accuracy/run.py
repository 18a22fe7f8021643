"""Plays each row to each engine, in several processes."""

import multiprocessing
import os
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from unittest.mock import patch

from accuracy.engines import OURS, TITLES, hear, why_not
from accuracy.report import Results, tables
from accuracy.rows import Row
from accuracy.scoring import Result
from voicegame.dialogue.policy import Outcome


@dataclass(frozen=True)
class Plan:
    engines: Sequence[str]
    sample: int | None
    held_out: bool
    peer_sample: int | None
    seed: int
    jobs: int
    mistakes: bool

    def size_for(self, engine: str) -> int | None:
        sizes = [self.sample] if engine in OURS else [self.sample, self.peer_sample]
        return min(filter(None, sizes), default=None)


def measure_accuracy(rows: Sequence[Row], plan: Plan) -> Iterator[str]:
    measured: list[tuple[Row, Results]] = [(row, {}) for row in rows]
    left_out: dict[str, str] = {}
    for engine in plan.engines:
        share = {"OMP_THREAD_LIMIT": str(max(1, (os.cpu_count() or 1) // plan.jobs))}  # of the cores, for each job
        with (
            patch.dict(os.environ, share),
            ProcessPoolExecutor(plan.jobs, multiprocessing.get_context("spawn")) as pool,
        ):
            for row, results in measured:
                if why := why_not(engine, row.clips[0].lang):
                    left_out[f"{TITLES[engine]} ({row.clips[0].lang})"] = why
                else:
                    results[engine] = _play(row, engine, plan, pool)
    yield from tables(measured)
    yield from (f"{engine} was not run: {why}.\n" for engine, why in left_out.items())


def _play(row: Row, engine: str, plan: Plan, pool: Executor) -> list[Result]:
    clips = [clip for clip in row.sample(plan.size_for(engine), plan.seed) if clip.held_out or not plan.held_out]
    print(f"{TITLES[engine]}: {row.title}, {len(clips)} clips", file=sys.stderr)
    results = list(pool.map(partial(hear, engine), clips, map(row.audio, clips)))
    for result in results if plan.mistakes else ():
        clip = result.clip
        ideal = result.understood and result.outcome is Outcome.ACT if clip.value else result.outcome is Outcome.IGNORE
        if not ideal:
            meaning = "right" if result.understood else "wrong"
            print(f"  {clip.path} {clip.text!r}: {result.outcome}, {meaning}, {result.heard!r}", file=sys.stderr)
    return results
