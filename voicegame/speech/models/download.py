"""Fetching one file: resumed where it stopped, and checked against its hash."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

import requests

from voicegame.core.message import Problem, say
from voicegame.speech.models.catalog import File
from voicegame.speech.models.checksums import is_as_listed

HUB = "https://huggingface.co"
CONNECT_SECONDS = 4  # for each of a host's addresses
PATIENCE_SECONDS = 10  # for an answer, and then for each next piece of it
ATTEMPTS = 5
CHUNK = 1 << 16


def download(source: str, file: File, target: Path, on_progress: Callable[[int], None]) -> None:
    """Make `target` a checked copy of the file, keeping any start of it that is there. Reports the bytes held."""
    url = f"{_mirrored(source)}/{file.name}"
    had_a_start = _size(target) > 0
    _complete(url, file.size, target, on_progress)
    if _size(target) == file.size and is_as_listed(target, file):
        return
    target.unlink()
    if not had_a_start:
        raise Problem(say("models-bad-hash", file=file.name))
    download(source, file, target, on_progress)  # the fault may lie in the part that was kept


def _complete(url: str, size: int, target: Path, on_progress: Callable[[int], None]) -> None:
    for _ in range(ATTEMPTS):
        before = _size(target)
        if before >= size:
            return
        try:
            _append(url, size, target, on_progress)
            return
        except requests.RequestException as error:
            if _size(target) <= before:  # only a connection that brought something is worth another try
                raise Problem(say("models-no-network", host=urlsplit(url).hostname or url)) from error
    if _size(target) < size:
        raise Problem(say("models-cut-off"))


def _append(url: str, size: int, target: Path, on_progress: Callable[[int], None]) -> None:
    held = _size(target)
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={held}-"} if held else {})
    with _get(url, headers) as response:
        if response.status_code == HTTPStatus.OK:  # the whole file, whatever was asked for
            held = 0
        elif response.status_code != HTTPStatus.PARTIAL_CONTENT:
            raise Problem(say("models-refused", host=urlsplit(url).hostname or url, status=str(response.status_code)))
        with target.open("ab" if held else "wb") as output:
            for chunk in response.iter_content(CHUNK):
                held += output.write(chunk)
                if held > size:
                    return
                on_progress(held)


def _get(url: str, headers: dict[str, str]) -> requests.Response:
    """On a thread that can be abandoned: requests puts no limit on looking up a host and trying all its addresses."""
    answer: Future[requests.Response] = Future()

    def ask() -> None:
        try:
            answer.set_result(requests.get(url, headers=headers, stream=True, timeout=(CONNECT_SECONDS, _patience())))
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=ask, daemon=True).start()
    try:
        return answer.result(_patience())
    except TimeoutError as error:
        raise requests.Timeout from error


def _mirrored(source: str) -> str:
    """People who cannot reach Hugging Face name a mirror in the variable that its own tools read."""
    return source.replace(HUB, os.environ.get("HF_ENDPOINT", "").rstrip("/") or HUB, 1)


def _patience() -> int:
    chosen = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    return max(PATIENCE_SECONDS, int(chosen) if chosen.isdecimal() else 0)


def _size(file: Path) -> int:
    return file.stat().st_size if file.exists() else 0
