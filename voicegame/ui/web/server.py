"""Serves the page from a thread of its own."""

import secrets
import socket
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from voicegame.ui.web.feed import Feed
from voicegame.ui.web.scene import Scene

if TYPE_CHECKING:
    import uvicorn

LOOPBACK = "127.0.0.1"
MOST_CONNECTIONS = 64
PARTING_SECONDS = 1.0  # for the goodbye to reach the pages


class PageServer:
    """`url` works at once: the socket queues visitors while the thread is still importing the web libraries."""

    def __init__(self, scene: Scene, on_tap: Callable[[str, int], None]) -> None:
        """`on_tap` gets the words and the turn's id, and must not block. Raises OSError if no port can be had."""
        self._feed, self._on_tap = Feed(scene), on_tap
        self._socket = socket.create_server((LOOPBACK, 0))
        self._host = f"{LOOPBACK}:{self._socket.getsockname()[1]}"
        self._token = secrets.token_urlsafe(16)
        self._server: uvicorn.Server | None = None
        self._closed = False
        self.url = f"http://{self._host}/{self._token}/"
        self._thread = threading.Thread(target=self._serve, name="page", daemon=True)
        self._thread.start()

    def show(self, scene: Scene) -> None:
        self._feed.publish(scene)

    def close(self) -> None:
        self._closed = True
        self._feed.close()
        if self._server:
            self._server.should_exit = True
        self._thread.join(PARTING_SECONDS)

    def _serve(self) -> None:
        import uvicorn

        from voicegame.ui.web.guard import Guard
        from voicegame.ui.web.routes import routes

        config = uvicorn.Config(
            Guard(routes(self._feed, self._on_tap, self._token), self._host, self._token),
            loop="asyncio",
            http="h11",
            ws="none",
            lifespan="off",
            log_config=None,
            log_level="critical",  # the terminal belongs to the game
            proxy_headers=False,
            server_header=False,
            limit_concurrency=MOST_CONNECTIONS,
        )
        self._server = uvicorn.Server(config)
        with self._socket:
            if not self._closed:
                self._server.run([self._socket])
