"""Putting models into the models folder and taking them out.

A model is built in a hidden staging folder, under a lock, and then renamed into place. So a model's folder is whole
or absent, whenever the process dies and however many copies run. Downloads stay there until then.
"""

import errno
import hashlib
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from filelock import FileLock, Timeout

from voicegame.core.message import Message, Problem, say
from voicegame.speech.models.catalog import Model, megabytes
from voicegame.speech.models.checksums import record_checksums
from voicegame.speech.models.folders import kind_of, models_home
from voicegame.speech.models.progress import Progress
from voicegame.speech.recognisers import ENGINES
from voicegame.speech.recognisers.engine import Engine

WANTED = "wanted"  # a file beside a download that the game is to finish by itself


def install(model: Model, tell: Callable[[Message], None]) -> Path:
    """Fetch the model unless it is there, and return its folder."""
    folder = models_home() / model.name
    if kind_of(folder) == model.kind:
        return folder
    with _staging(model.name, on_wait=lambda: tell(say("models-waiting"))) as staging:
        if kind_of(folder) != model.kind:  # else another copy fetched it meanwhile
            downloads = staging / "downloads"
            shutil.rmtree(staging / "built", ignore_errors=True)  # half made, and in the way on a full disk
            _download_all(model, downloads, tell)
            engine = ENGINES.get(model.kind)
            built = _build(engine, downloads, staging, model.name) if engine else downloads
            if kind_of(built) != model.kind:
                raise Problem(say("models-unusable", name=model.name))
            _put_in_place(built, folder, staging)
    tell(say("models-ready", kind=model.kind))
    return folder


def remove(model: Model) -> bool:
    """Delete the model and any unfinished download of it. False when there was neither."""
    folder = models_home() / model.name
    with _staging(model.name) as staging:
        found = os.path.lexists(folder) or any(staging.iterdir())
        _set_aside(folder, staging)
        shutil.rmtree(staging)
    return found


def has_memory_for(model: Model) -> bool:
    return megabytes(psutil.virtual_memory().total) >= model.least_memory


def check_fits(model: Model) -> None:
    """Raises a Problem if the machine has too little memory, or too little disk for what is still to come."""
    if not has_memory_for(model):
        raise Problem(say("models-no-memory", megabytes=model.least_memory))
    room_to_build = ENGINES[model.kind].room_to_build if model.kind in ENGINES else 0
    with _disk_faults():
        models_home().mkdir(parents=True, exist_ok=True)
        free = shutil.disk_usage(models_home()).free
    if (lacking := round(model.size * (1 + room_to_build)) - bytes_fetched(model) - free) > 0:
        raise Problem(say("models-no-room", megabytes=megabytes(lacking)))


def bytes_fetched(model: Model) -> int:
    """Of an unfinished download, whichever process is making it."""
    held = 0
    for file in model.files:
        with suppress(OSError):
            held += (_staging_folder(model.name) / "downloads" / file.name).stat().st_size
    return held


def set_wanted(model: Model, *, wanted: bool) -> None:
    """The mark goes when the model is installed or removed."""
    mark = _staging_folder(model.name) / WANTED
    with _disk_faults():
        if wanted:
            mark.parent.mkdir(parents=True, exist_ok=True)
            mark.touch()
        else:
            mark.unlink(missing_ok=True)


def is_wanted(model: Model) -> bool:
    return os.path.lexists(_staging_folder(model.name) / WANTED) and kind_of(models_home() / model.name) != model.kind


def converted_copy(source: Path, engine: Engine) -> Path:
    """The loadable form of a user's own weights, made once. Their folder is only read."""
    weights = (source / "model.safetensors").stat()
    name = hashlib.sha256(repr((source.resolve(), weights.st_size, weights.st_mtime_ns)).encode()).hexdigest()[:16]
    folder = models_home() / ".converted" / name
    if not engine.is_ready(folder):
        with _staging(name) as staging:
            if not engine.is_ready(folder):
                _put_in_place(_build(engine, source, staging, str(source)), folder, staging)
    return folder


def _staging_folder(name: str) -> Path:
    return models_home() / ".unfinished" / name


@contextmanager
def _staging(name: str, on_wait: Callable[[], None] = lambda: None) -> Iterator[Path]:
    """A folder that no other process is using. A fault of the disk inside it becomes a Problem."""
    staging = _staging_folder(name)
    with _disk_faults():
        staging.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(f"{staging}.lock")
        try:
            held = lock.acquire(blocking=False)
        except Timeout:
            on_wait()
            held = lock.acquire()
        with held:
            staging.mkdir(exist_ok=True)
            yield staging


@contextmanager
def _disk_faults() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:  # from telling a closed terminal, not from the disk
        raise
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise Problem(say("models-disk-full")) from error
        raise Problem(say("models-cannot-write", folder=str(models_home()))) from error


def _download_all(model: Model, downloads: Path, tell: Callable[[Message], None]) -> None:
    try:
        from voicegame.speech.models.download import download
    except ValueError as error:  # huggingface_hub reads its variables on import
        raise Problem(say("models-bad-timeout")) from error
    downloads.mkdir(exist_ok=True)
    check_fits(model)
    progress = Progress(model, tell)
    for file in model.files:
        download(model.source, file, downloads / file.name, progress.reached)
        progress.finished_file(file.size)


def _build(engine: Engine, source: Path, staging: Path, name: str) -> Path:
    try:
        return engine.build(source, _emptied(staging / "built"))
    except Exception as error:  # the libraries raise a bare Exception for a damaged file
        if isinstance(error, OSError) and not isinstance(error, shutil.ReadError):
            raise
        raise Problem(say("models-unusable", name=name)) from error


def _put_in_place(built: Path, folder: Path, staging: Path) -> None:
    record_checksums(built)
    for file in built.rglob("*"):
        if file.is_file():
            with file.open("ab") as content:
                os.fsync(content.fileno())  # or a power cut could leave the name without the bytes
    folder.parent.mkdir(exist_ok=True)
    _set_aside(folder, staging)
    built.rename(folder)
    shutil.rmtree(staging)


def _set_aside(folder: Path, staging: Path) -> None:
    if os.path.lexists(folder):
        folder.rename(_emptied(staging / "old") / folder.name)


def _emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    return folder
