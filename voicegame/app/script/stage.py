"""Sets up the game, the room and the player for one script."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path

import click

from voicegame.app.loop import Loop, Screen
from voicegame.app.options import new_dialogue, parse_game_options
from voicegame.app.script.actors import hire
from voicegame.app.script.parse import blamed_on
from voicegame.app.script.player import Player
from voicegame.app.script.room import ROOM_RATE, Room
from voicegame.app.script.steps import Options, Script
from voicegame.app.script.witness import Witness
from voicegame.core.message import Problem, say
from voicegame.dialogue.dialogue import Dialogue
from voicegame.speech.ears import Ears
from voicegame.speech.inline import InlineExecutor
from voicegame.speech.models.locate import find_recogniser
from voicegame.speech.mouth import Mouth
from voicegame.speech.playback import Playback
from voicegame.speech.recognisers.load import load_recogniser
from voicegame.speech.recordings import Recorder
from voicegame.speech.voices.choir import Choir, Choirs
from voicegame.speech.voices.choose import voice_makers
from voicegame.speech.worker import RecogniserWorker


def run_script(script: Script, screen: Screen, record: Path | None = None) -> None:
    """Raises a Mismatch at the first check that fails, and any other Problem for a script that cannot be played."""
    with ExitStack() as cleanup:
        with blamed_on(script.name, script.options.line):
            dialogue = _dialogue(script.options)
        language = dialogue.language.code
        ears = _ears(script.options, language, cleanup) if script.uses_microphone else None
        tape = None
        if record:
            tape = Recorder(record, ROOM_RATE)
            cleanup.callback(tape.close)

        order = 1 if record else -1  # when nobody listens, the quickest voice will do
        voice = Choirs(lambda code: Choir(voice_makers(code)[::order], code), language)
        cleanup.callback(voice.close)
        playback, witness = Playback(ROOM_RATE), Witness(screen)
        loop = Loop(dialogue, witness, Mouth(voice, playback, InlineExecutor()), rehearse=False)
        room = Room(loop, playback, tape.write if tape else None)
        Player(loop, ears, room, witness, partial(hire, language=language, cleanup=cleanup)).play(script)


def _dialogue(options: Options) -> Dialogue:
    try:
        return new_dialogue(parse_game_options(list(options.game_arguments)))
    except click.ClickException as error:
        raise Problem(say("script-bad-options", why=error.format_message())) from error


def _ears(options: Options, language: str, cleanup: ExitStack) -> Ears:
    model = find_recogniser(language, options.engine, options.model)
    if model is None:
        raise Problem(say("script-no-model"))
    recogniser = cleanup.enter_context(RecogniserWorker(partial(load_recogniser, model.engine, model.folder)))
    recogniser.start()
    return Ears(recogniser, InlineExecutor())
