"""The accuracy tables."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple

from accuracy.engines import OURS, TITLES, US
from accuracy.recordings import Clip
from accuracy.rows import Row
from accuracy.scoring import Result, Target, score
from tables import table

FIGURES = ("Clips", "Speakers", "Acts rightly", "Right at once or after one question", "Acts wrongly", "Speaks up")

Results = dict[str, list[Result]]  # by engine


def tables(measured: Sequence[tuple[Row, Results]]) -> Iterator[str]:
    lines = [line for row, results in measured for line in _lines(row, results)]
    yield table("Accuracy", ("Recordings", "Engine", *FIGURES), lines)
    for row, results in measured:
        if row.key == "synthetic" and US in results:
            yield _broken_down("Voice", results[US], lambda clip: clip.speaker)
            yield _broken_down("Phrase", results[US], lambda clip: clip.set)


def _lines(row: Row, results: Results) -> Iterator[Sequence[object]]:
    yield (f"**{row.title}**", "Target" if row.target else "No target", "", "", *_limits(row.target or Target()))
    for title, part in _parts(results):
        if part:
            yield ("", title, *_figures(part))


def _parts(results: Results) -> Iterator[tuple[str, list[Result]]]:
    peers = {engine: theirs for engine, theirs in results.items() if engine not in OURS}
    peers_clips = {result.clip for theirs in peers.values() for result in theirs}
    for engine in OURS:
        ours = results.get(engine, [])
        yield TITLES[engine], ours
        if not all(result.clip.held_out for result in ours):
            yield f"{TITLES[engine]}, held-out speakers", [result for result in ours if result.clip.held_out]
        if len(peers_clips) < len(ours):
            yield f"{TITLES[engine]}, the peers' sample", [result for result in ours if result.clip in peers_clips]
    yield from ((TITLES[engine], theirs) for engine, theirs in peers.items())


def _broken_down(column: str, results: list[Result], group_of: Callable[[Clip], str]) -> str:
    groups: dict[str, list[Result]] = {}
    for result in results:
        groups.setdefault(group_of(result.clip), []).append(result)
    lines = [(name, *_figures(group)) for name, group in groups.items()]
    return table(f"Synthetic voices with room echo: {TITLES[US]}, by {column.lower()}", (column, *FIGURES), lines)


def _figures(results: list[Result]) -> Sequence[object]:
    figures = score(results)
    right, after_asking, wrong, speaks_up = (f"{figure:.1f}%" for figure in astuple(figures))
    shown = (right, after_asking, wrong, "") if results[0].clip.value else ("", "", wrong, speaks_up)
    return (len(results), len({result.clip.speaker or result.clip.path for result in results}), *shown)


def _limits(target: Target) -> list[str]:
    limits = zip("≥≥≤≤", astuple(target), astuple(Target()), strict=True)
    return [
        "" if limit == unset else "never" if limit == 0 else f"{sign} {limit:.3g}%" for sign, limit, unset in limits
    ]
