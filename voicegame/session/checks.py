"""The doctor's checks that need no sound device."""

import errno
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from voicegame.core.message import Listing, Message, Problem, say
from voicegame.speech.models.catalog import better_model, catalog, gigabytes
from voicegame.speech.models.checksums import damaged_files
from voicegame.speech.models.folders import is_installed, model_folders, models_home
from voicegame.speech.models.store import check_fits
from voicegame.speech.output.choose import voice_makers
from voicegame.speech.worker import NO_RUNTIME, VoiceWorker
from voicegame.storage.database import Database, Fault, Unavailable
from voicegame.storage.home import decks_folder, home
from voicegame.storage.log import log_file

MOST_NAMED = 3


@dataclass(frozen=True)
class Finding:
    message: Message
    fault: bool = False


def fault(message: Message) -> Finding:
    return Finding(message, fault=True)


def check_models(own: Path | None) -> Iterator[Finding]:
    fetched = [models_home() / model.name for model in catalog()]
    # One that has lost a file no longer counts as a model, so it is looked for by name.
    for folder in dict.fromkeys([*filter(Path.is_dir, fetched), *model_folders(), *filter(None, [own])]):
        damaged, name = damaged_files(folder), folder.name
        files = Listing(tuple((damaged or [])[:MOST_NAMED]))
        if damaged is None:
            yield Finding(say("doctor-model-unchecked", name=name))
        elif not damaged:
            yield Finding(say("doctor-model-whole", name=name))
        elif folder in fetched:
            yield fault(say("doctor-model-damaged", name=name, files=files))
        else:
            yield fault(say("doctor-own-model-damaged", name=name, files=files))


def check_better_model(language: str) -> Iterator[Finding]:
    """Being without it is no fault."""
    model = better_model(language)
    if model and not is_installed(model):
        try:
            check_fits(model)
        except Problem as problem:
            yield Finding(say("models-better-failed", why=problem.message))
        else:
            yield Finding(say("doctor-better-model", gigabytes=gigabytes(model.size)))


def check_voices(language: str, sample: str) -> Iterator[Finding]:
    makers = voice_makers(language)
    for make in makers:
        kind = "system" if make is makers[-1] else "natural"
        finding, broken = Finding(say("doctor-voice-works", kind=kind)), say("doctor-voice-broken", kind=kind)
        with VoiceWorker(make) as voice:
            try:
                voice.synthesise(sample)
            except Problem as problem:
                finding = fault(NO_RUNTIME if problem.message == NO_RUNTIME else broken)
        yield finding


def check_log() -> Finding:
    return Finding(say("doctor-log", file=str(log_file())))


def check_decks() -> Finding:
    return Finding(say("doctor-decks", folder=str(decks_folder())))


def check_saves() -> Finding:
    folder = str(home())
    match _saves_fault():
        case None:
            return Finding(say("doctor-saves-work", folder=folder))
        case Fault.FULL:
            return fault(say("doctor-saves-full"))
        case Fault.BUSY:
            return fault(say("doctor-saves-busy"))
        case Fault.DAMAGED:
            return fault(say("doctor-saves-damaged", folder=folder))
        case Fault.NEWER:
            return fault(say("doctor-saves-newer"))
    return fault(say("doctor-saves-unwritable", folder=folder))


def _saves_fault() -> Fault | None:
    try:
        with Database(home()).transaction(write=True) as connection:
            whole = connection.execute("PRAGMA quick_check").fetchone()[0] == "ok"
        with tempfile.TemporaryFile(dir=home(), buffering=0) as file:
            file.write(bytes(4096))
    except Unavailable as error:
        return error.fault
    except OSError as error:
        return Fault.FULL if error.errno == errno.ENOSPC else Fault.READ_ONLY
    return None if whole else Fault.DAMAGED
