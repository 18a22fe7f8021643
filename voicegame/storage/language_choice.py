"""Which language to use: --lang, else the one last chosen by voice, else the system's."""

import locale
import os
import plistlib
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from voicegame.core.languages import FALLBACK, languages
from voicegame.core.message import Listing, Problem, say
from voicegame.storage.machine import LANGUAGE, machine_settings


def chosen_language(given: str | None) -> str:
    if given is None:
        return next((code for code in map(_code, _preferences()) if code in languages()), FALLBACK)
    if _code(given) not in languages():
        raise Problem(say("unknown-language", code=given, known=Listing(languages())))
    return _code(given)


def _code(tag: str) -> str:
    """The language of de-AT, zh_CN.UTF-8 or FR."""
    return re.split(r"[-_.@]", tag.strip())[0].lower()


def _preferences() -> Iterator[str]:
    yield machine_settings().remembered(LANGUAGE) or ""
    yield from os.environ.get("LANGUAGE", "").split(":")
    if tag := next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None):
        yield tag
    elif sys.platform == "win32":
        import ctypes

        yield locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    elif sys.platform == "darwin":  # a program started at login has no LANG
        with suppress(OSError, ValueError):
            settings = plistlib.loads((Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes())
            yield from map(str, settings.get("AppleLanguages", ()))
