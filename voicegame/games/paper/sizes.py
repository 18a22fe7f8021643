"""Paper sizes, and the one that is usual where this computer is."""

import ctypes
import os
import re
import sys

SIZES = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}  # in points

_LETTER_REGIONS = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


def usual_size() -> str:
    region = re.search(r"[_-]([A-Z]{2})\b", _locale_name())
    return "letter" if region and region[1] in _LETTER_REGIONS else "a4"


def _locale_name() -> str:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    if sys.platform == "win32" and not name:
        buffer = ctypes.create_unicode_buffer(100)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(buffer, len(buffer))
        name = buffer.value
    return name
