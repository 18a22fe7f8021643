"""Files that appear whole or not at all."""

import errno
import os
import secrets
from contextlib import suppress
from pathlib import Path

from voicegame.core.message import Message, say

_REASONS = {
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EACCES: "forbidden",
    errno.EPERM: "forbidden",
    errno.EROFS: "forbidden",
    errno.ENOENT: "no-folder",
    errno.ENOTDIR: "no-folder",
    errno.EISDIR: "folder",
    errno.ENAMETOOLONG: "long",
}


def write_over(file: Path, content: bytes) -> None:
    """Raises OSError."""
    draft = file.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with draft.open("xb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    finally:
        with suppress(OSError):
            draft.unlink()


def why_not_written(error: OSError) -> Message:
    return say("paper-why-not", reason=_REASONS.get(error.errno or 0, "other"))
