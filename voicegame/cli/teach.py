"""`voicegame players teach`: learns from recordings how a player says a phrase."""

from contextlib import suppress
from itertools import combinations
from pathlib import Path

import click

from voicegame.cli.hear import open_recogniser
from voicegame.core.message import Message, Problem, say
from voicegame.session.options import player_name
from voicegame.session.taught_phrases import as_taught, mean_the_same
from voicegame.speech.recognisers import ENGINES
from voicegame.storage.database import Fault, Unavailable
from voicegame.storage.home import home
from voicegame.storage.language_choice import chosen_language
from voicegame.storage.roster import Roster
from voicegame.storage.voices import MOST_TAUGHT, Voices
from voicegame.ui.command_line import Command
from voicegame.ui.usage import command_line_wording, usage


@click.command(cls=Command, help=usage("usage-teach"))
@click.option("--engine", type=click.Choice(list(ENGINES)), help=usage("usage-hear-engine"))
@click.option("--model", type=Path, metavar="FOLDER", help=usage("usage-hear-model"))
@click.option("--lang", metavar="CODE", help=usage("usage-hear-lang"))
@click.argument("name")
@click.argument("phrase")
@click.argument("files", nargs=-1, required=True, type=Path, metavar="FILE...")
def teach(
    name: str, phrase: str, files: tuple[Path, ...], engine: str | None, model: Path | None, lang: str | None
) -> None:
    from voicegame.session.recordings import takes_in
    from voicegame.speech.audio.recordings import read_recording
    from voicegame.speech.takes.checks import agree, too_alike

    name, language = player_name(name), chosen_language(lang)
    phrase = as_taught(phrase, language)
    for file in files:
        read_recording(file)  # first, so that a wrong name is reported without waiting for a model
    recogniser = open_recogniser(language, engine, model)
    if (model_id := recogniser.model_id()) is None:
        raise Problem(say("takes-not-available"))
    takes = [take for file in files for take in takes_in(file, recogniser, language)][-MOST_TAUGHT:]

    voices = Voices(home())
    if not voices.teach(name, language, phrase, takes):
        newer = voices.fault is Fault.NEWER
        raise Problem(say("takes-newer" if newer else "takes-not-stored", file=str(voices.file)))
    with suppress(Unavailable):  # the voice is stored, and play tells of a fault in the saves
        Roster(home()).add(name)
    _tell(say("takes-learned", name=name, phrase=phrase, count=len(takes)))
    if len(takes) > 1 and not any(agree(*pair) for pair in combinations(takes, 2)):
        _tell(say("takes-disagree"))
    for other in voices.taught(name, language, model_id):
        if too_alike(takes, other.takes) and not mean_the_same(phrase, other.text, language):
            _tell(say("takes-too-alike", phrase=phrase, other=other.text))


def _tell(message: Message) -> None:
    click.echo(command_line_wording().text(message))
