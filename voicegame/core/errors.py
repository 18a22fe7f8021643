"""What can be told of an unexpected error."""

import traceback
from collections.abc import Iterator
from pathlib import PurePath

MOST_FRAMES = 12
# How Python's import and ctypes begin their messages when Windows cannot load a library.
_NO_DLL = ("DLL load failed", "Could not find module")


def trace(error: BaseException, *, with_messages: bool = False) -> str:
    """One line: each cause's type and stack, innermost first. A message may quote a player, so it must be asked for."""
    parts = []
    for cause in _causes(error):
        what = repr(cause) if with_messages or isinstance(cause, ImportError) else type(cause).__name__
        number = f" {cause.errno}" if isinstance(cause, OSError) and isinstance(cause.errno, int) else ""
        frames = reversed(traceback.extract_tb(cause.__traceback__, -MOST_FRAMES))
        stack = " < ".join(f"{PurePath(frame.filename).name}:{frame.lineno} {frame.name}" for frame in frames)
        parts.append(f"{what}{number} at {stack}")
    return "; from ".join(parts)


def lacks_runtime(error: BaseException) -> bool:
    """Whether it looks as if Windows has no Visual C++ runtime, which the wheels need and do not bring."""
    return any(isinstance(cause, ImportError | OSError) and str(cause).startswith(_NO_DLL) for cause in _causes(error))


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__
