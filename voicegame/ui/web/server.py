"""Serves the page to this computer, and to the home network if asked."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from typing import TYPE_CHECKING

from voicegame.core.message import Message, say
from voicegame.ui.inbox import Tap
from voicegame.ui.web.feed import Feed
from voicegame.ui.web.listener import Listener
from voicegame.ui.web.scene import Scene
from voicegame.ui.web.sharing import Sharing

if TYPE_CHECKING:
    from starlette.types import ASGIApp

LOOPBACK = "127.0.0.1"


class PageServer:
    def __init__(self, scene: Scene, on_tap: Callable[[Tap], None]) -> None:
        """`on_tap` must not block. Raises OSError if no port can be had."""
        self._feed, self._on_tap = Feed(scene), on_tap
        self._listener = Listener(LOOPBACK)
        self._token = secrets.token_urlsafe(16)
        self.url = f"http://{self._listener.host}/{self._token}/"
        self.sharing: Sharing | None = None
        self._listener.start(self._app)

    def show(self, scene: Scene) -> None:
        self._feed.publish(scene)

    def share(self, address: str, tell: Callable[[Message], None]) -> Message:
        """Returns what to say."""
        try:
            self.sharing = Sharing(address, self._feed, self._on_tap, tell)
        except OSError:
            return say("share-cannot-serve", address=address)
        return say("share-on")

    def close(self) -> None:
        self._feed.close()
        self._listener.close()
        if self.sharing:
            self.sharing.close()

    def _app(self) -> ASGIApp:
        from voicegame.ui.web.guard import Guard, OnlyBelow
        from voicegame.ui.web.routes import routes

        app = routes(self._feed, self._on_tap, self._token, lambda: self.sharing)
        return Guard(OnlyBelow(app, self._token), self._listener.host)
