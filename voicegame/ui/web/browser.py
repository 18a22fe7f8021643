"""Opens an address in the player's browser."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable

# In a process of its own, because a browser inherits the terminal, and may write to it or never return.
_OPEN = "import sys, webbrowser; sys.exit(not webbrowser.open(sys.argv[1]))"


def open_in_browser(url: str, failed: Callable[[], None]) -> None:
    """Returns at once. `failed` is called from another thread."""

    def attempt() -> None:
        try:
            code = subprocess.call(
                [sys.executable, "-I", "-c", _OPEN, url],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env={name: value for name, value in os.environ.items() if name != "TERM"},  # no text browsers
                start_new_session=True,  # Ctrl-C is for the game
            )
        except OSError:
            code = 1
        if code:
            failed()

    threading.Thread(target=attempt, name="browser", daemon=True).start()
