"""How soon voicegame replies, and what it costs the machine. The method is in docs/reference/benchmarks.md.

PYTHONPATH=benchmarks python -m speed RECORDINGS
"""

from pathlib import Path

import click

from accuracy.recordings import Recordings
from speed.run import PARTS, SHORT_PARTS, measure_speed, why_not
from voicegame.speech.recognisers import ENGINES

COUNT = click.IntRange(min=1)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("folder", metavar="RECORDINGS", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--engine", type=click.Choice(list(ENGINES)), help="Without it: the best one that is installed.")
@click.option("--short", is_flag=True, help="Only replies, processor and memory, with few turns.")
@click.option("--only", multiple=True, type=click.Choice(PARTS), help="Only this part. May be repeated.")
@click.option("--turns", type=COUNT, default=10, help="Timed turns of each game, and timed clips of each kind.")
@click.option("--minutes", type=COUNT, default=60, help="Of audio for endurance. The television gets a thirtieth.")
def main(folder: Path, engine: str | None, short: bool, only: tuple[str, ...], turns: int, minutes: int) -> None:
    try:
        recordings = Recordings(folder)
    except (OSError, ValueError) as error:
        raise click.UsageError(f"Cannot read the recordings: {error}") from error
    parts = only or (SHORT_PARTS if short else PARTS)
    if why := why_not(engine, parts):
        raise click.UsageError(f"Speed cannot be measured: {why}.")
    click.echo(measure_speed(recordings, parts, turns, minutes, engine, short=short))


if __name__ == "__main__":
    main()
