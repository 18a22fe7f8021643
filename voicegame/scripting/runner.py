"""Sets up the game, the room and the player for one script."""

import shutil
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from voicegame.core.message import Problem, say
from voicegame.dialogue.dialogue import Dialogue
from voicegame.scripting.event_log import EventLog
from voicegame.scripting.parse import blamed_on
from voicegame.scripting.player import Player
from voicegame.scripting.room import ROOM_RATE, Room
from voicegame.scripting.steps import Options, Script
from voicegame.scripting.voices import load_voice
from voicegame.session.loop import Loop, Services
from voicegame.session.options import new_dialogue, parse_game_options
from voicegame.session.voice_learning import VoiceLearning
from voicegame.speech.audio.playback import Playback
from voicegame.speech.audio.recordings import Recorder
from voicegame.speech.inline import InlineExecutor
from voicegame.speech.input.collector import UtteranceCollector
from voicegame.speech.models.locate import find_recogniser
from voicegame.speech.output.choose import voice_makers
from voicegame.speech.output.speech_queue import SpeechQueue
from voicegame.speech.output.voice_pool import LanguageVoices, VoicePool
from voicegame.speech.recognisers import load_recogniser
from voicegame.speech.worker import RecogniserWorker
from voicegame.storage.home import home
from voicegame.storage.voices import Voices
from voicegame.ui.screen import Screen


def run_script(script: Script, screen: Screen, record: Path | None = None) -> None:
    """Raises a Mismatch at the first check that fails, and any other Problem for a script that cannot be played."""
    with ExitStack() as cleanup:
        with blamed_on(script.name, script.options.line):
            dialogue = _dialogue(script.options)
        language = dialogue.language.code
        collector = voices = None
        if script.uses_microphone:
            recogniser = _recogniser(script.options, language, cleanup)
            collector, model = UtteranceCollector(recogniser, InlineExecutor()), recogniser.model_id()
            voices = VoiceLearning(_copy_of_voices(cleanup), lambda: model)
        tape = None
        if record:
            tape = Recorder(record, ROOM_RATE)
            cleanup.callback(tape.close)

        order = 1 if record else -1  # when nobody listens, the quickest voice will do
        voice = LanguageVoices(lambda code: VoicePool(voice_makers(code)[::order], code), language)
        cleanup.callback(voice.close)
        playback, log = Playback(ROOM_RATE), EventLog(screen)
        loop = Loop(dialogue, log, SpeechQueue(voice, playback, InlineExecutor()), services=Services(voices=voices))
        room = Room(loop, playback, tape.write if tape else None)
        Player(loop, collector, room, log, partial(load_voice, language=language, cleanup=cleanup)).play(script)


def _dialogue(options: Options) -> Dialogue:
    return new_dialogue(replace(parse_game_options(list(options.game_arguments)), folder=options.folder))


def _copy_of_voices(cleanup: ExitStack) -> Voices:
    """A script hears by the players' takes, but its synthetic voices must not change them."""
    copy = Voices(Path(cleanup.enter_context(TemporaryDirectory())))
    with suppress(OSError):
        shutil.copy(Voices(home()).file, copy.file)
    return copy


def _recogniser(options: Options, language: str, cleanup: ExitStack) -> RecogniserWorker:
    model = find_recogniser(language, options.engine, options.model)
    if model is None:
        raise Problem(say("script-no-model"))
    recogniser = cleanup.enter_context(RecogniserWorker(partial(load_recogniser, model.engine, model.folder)))
    recogniser.start()
    return recogniser
