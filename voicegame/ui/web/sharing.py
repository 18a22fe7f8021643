"""Serves the page to devices on the home network, apart from the computer's own, so that it can stop alone."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from voicegame.core.message import Message, say
from voicegame.ui.inbox import Tap
from voicegame.ui.web.feed import Feed
from voicegame.ui.web.listener import Listener

if TYPE_CHECKING:
    from starlette.types import ASGIApp


@dataclass(frozen=True)
class Invitation:
    """Lets one device in. Only the computer's own page may show it."""

    url: str
    joined: int  # devices before it

    @cached_property
    def qr_code(self) -> str:
        import segno

        return segno.make_qr(self.url, error="m").svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)


class Sharing:
    def __init__(
        self, address: str, feed: Feed, on_tap: Callable[[Tap], None], tell: Callable[[Message], None]
    ) -> None:
        """`tell` is called from other threads. Raises OSError if the address is not this computer's."""
        self._feed, self._on_tap, self.tell = feed, on_tap, tell
        self._listener = Listener(address)
        self._stopped = False
        self._invitation = self._invite(joined=0)
        self._listener.start(self._app)

    @property
    def invitation(self) -> Invitation | None:
        return None if self._stopped else self._invitation

    def stop(self) -> Message:
        """For good, and from any thread. Returns what to say."""
        was_stopped, self._stopped = self._stopped, True
        self._listener.cut_off()
        return say("share-off" if was_stopped else "share-stopped")

    def close(self) -> None:
        self._listener.close()

    def _invite(self, joined: int) -> Invitation:
        return Invitation(f"http://{self._listener.host}/{secrets.token_urlsafe(16)}", joined)

    def _redeem(self, path: str) -> bool:
        used = self._invitation
        given = f"http://{self._listener.host}{path}"
        if not secrets.compare_digest(given.encode(errors="replace"), used.url.encode()):
            return False
        self._invitation = self._invite(used.joined + 1)
        self.tell(say("share-joined"))
        return True

    def _tapped(self, tap: Tap) -> None:
        if not self._stopped:
            self._on_tap(tap)

    def _app(self) -> ASGIApp:
        from voicegame.ui.web.guard import Guard
        from voicegame.ui.web.pairing import Pairing
        from voicegame.ui.web.routes import routes

        token = secrets.token_urlsafe(16)
        paired = Pairing(routes(self._feed, self._tapped, token), token, self._redeem, lambda: self._stopped)
        return Guard(paired, self._listener.host)
