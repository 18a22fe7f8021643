"""How well and how soon voicegame hears, beside its peers. The method is in docs/reference/benchmarks.md.

python benchmarks/hearing.py RECORDINGS
"""

import os
from pathlib import Path

import click

from accuracy.engines import TITLES
from accuracy.recordings import Recordings
from accuracy.rows import KEYS, all_rows
from accuracy.run import Plan, measure_accuracy
from speed.run import PARTS, measure_speed, why_not

COUNT = click.IntRange(min=1)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("folder", metavar="RECORDINGS", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--row", "keys", multiple=True, type=click.Choice(KEYS), help="Only this row. May be repeated.")
@click.option("--engine", "engines", multiple=True, type=click.Choice(list(TITLES)), help="Only this engine. Likewise.")
@click.option("--sample", type=COUNT, help="At most this many clips of each row.")
@click.option("--held-out", is_flag=True, help="Only the speakers who are held out of tuning.")
@click.option("--peer-sample", type=COUNT, help="At most this many of those for the peers.")
@click.option("--seed", default=0, help="Chooses the sample.")
@click.option("--jobs", type=COUNT, default=min(2, os.cpu_count() or 1), help="Processes for the accuracy rows.")
@click.option("--mistakes", is_flag=True, help="List the clips that went less than ideally, on standard error.")
@click.option("--only", multiple=True, type=click.Choice(["accuracy", "speed", *PARTS]), help="Only this part.")
@click.option("--turns", type=COUNT, default=10, help="Timed turns of each game, and timed clips of each kind.")
@click.option("--minutes", type=COUNT, default=60, help="Of audio for endurance. The television gets a thirtieth.")
def main(
    folder: Path,
    keys: tuple[str, ...],
    engines: tuple[str, ...],
    only: tuple[str, ...],
    turns: int,
    minutes: int,
    **plan,
) -> None:
    try:
        recordings = Recordings(folder)
    except (OSError, ValueError) as error:
        raise click.UsageError(f"Cannot read the recordings: {error}") from error
    only = only or (("accuracy",) if keys or engines else ("accuracy", "speed"))
    parts = [part for part in PARTS if part in only or "speed" in only]
    if parts and (why := why_not(None, parts)):
        raise click.UsageError(f"Speed cannot be measured: {why}. `--only accuracy` leaves it out.")
    if "accuracy" in only:
        rows = [row for row in all_rows(recordings) if not keys or row.key in keys]
        for section in measure_accuracy(rows, Plan(engines or list(TITLES), **plan)):
            click.echo(section)
    if parts:
        click.echo(measure_speed(recordings, parts, turns, minutes))


if __name__ == "__main__":
    main()
