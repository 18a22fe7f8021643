"""Fetching one file: resumed where it stopped, and checked against its hash.

huggingface_hub's `http_get` does the transfer, from any host. Its `hf_hub_download` would throw away an interrupted
download. Used directly, it also sends no token and no telemetry, and writes to no cache.
"""

import logging
import os
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import Any, cast
from urllib.parse import urlsplit

import httpx2
from huggingface_hub import constants, get_session
from huggingface_hub.errors import HfHubHTTPError, OfflineModeIsEnabled
from huggingface_hub.file_download import http_get

from voicegame.core.message import Problem, say
from voicegame.speech.models.catalog import File
from voicegame.speech.models.checksums import is_as_listed

HUB = "https://huggingface.co"
CONNECT_SECONDS = 4  # for each of a host's addresses
BUSY_PAUSES = (1, 2, 4, 8, 8)  # seconds; `http_get` waits out a 429 by itself, but not a 503
# A bad proxy setting is a ValueError, and `http_get` calls itself each time that it resumes.
_NO_CONNECTION = (httpx2.HTTPError, httpx2.InvalidURL, OfflineModeIsEnabled, ValueError, RecursionError)

constants.DOWNLOAD_CHUNK_SIZE = 1 << 16  # with its usual 10 MB, a slow line is silent and a shaky one keeps nothing
logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # or it prints each retry


def download(source: str, file: File, target: Path, on_progress: Callable[[int], None]) -> None:
    """Make `target` a checked copy of the file, keeping any start of it that is there. Reports the bytes held."""
    url = f"{source.replace(HUB, os.environ.get('HF_ENDPOINT', '').rstrip('/') or HUB)}/{file.name}"
    host = urlsplit(url).hostname or url
    target.touch()
    held = target.stat().st_size
    try:
        if held < file.size:
            with suppress(_TooLong):
                _complete(url, target, _Bar(file.size, on_progress))
    except HfHubHTTPError as error:
        raise Problem(say("models-refused", host=host, status=str(error.response.status_code))) from error
    except _NO_CONNECTION as error:
        cut_off = target.stat().st_size > held
        raise Problem(say("models-cut-off") if cut_off else say("models-no-network", host=host)) from error
    if not is_as_listed(target, file):
        target.unlink()
        if not held:
            raise Problem(say("models-bad-hash", file=file.name))
        download(source, file, target, on_progress)  # the fault may lie in the part that was kept


def _complete(url: str, target: Path, bar: "_Bar") -> None:
    # Asked once, so that having no network is told at once and not after all the retries.
    get_session().head(url, timeout=httpx2.Timeout(constants.HF_HUB_DOWNLOAD_TIMEOUT, connect=CONNECT_SECONDS))
    bar.start(target.stat().st_size)
    headers = {"Accept-Encoding": "identity"}  # a range counts the bytes as they are stored
    for pause in (*BUSY_PAUSES, None):
        try:
            with target.open("ab") as output:
                http_get(url, output, resume_size=output.tell(), headers=headers, tqdm_class=cast(Any, bar.start))
            return
        except HfHubHTTPError as error:
            if pause is None or not error.response.is_server_error:
                raise
            time.sleep(pause)


class _TooLong(Exception):
    """The server sends more than the file has."""


class _Bar:
    """Takes the place of the library's progress bar."""

    def __init__(self, size: int, on_progress: Callable[[int], None]) -> None:
        self._size, self._on_progress, self._held = size, on_progress, 0

    def start(self, initial: int, **_: object) -> AbstractContextManager["_Bar"]:
        self.update(initial - self._held)
        return nullcontext(self)

    def update(self, count: int) -> None:
        self._held += count
        if self._held > self._size:
            raise _TooLong
        self._on_progress(self._held)
