"""One socket, served from a thread of its own."""

from __future__ import annotations

import asyncio
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import uvicorn
    from starlette.types import ASGIApp

MOST_CONNECTIONS = 64
PARTING_SECONDS = 1.0  # for the goodbye to reach the pages


class Listener:
    """`host` works at once: the socket queues visitors while the thread is still importing the web libraries."""

    def __init__(self, address: str) -> None:
        """Raises OSError if no port can be had."""
        self._socket = socket.create_server((address, 0))
        self.host = f"{address}:{self._socket.getsockname()[1]}"
        self._running: tuple[uvicorn.Server, asyncio.AbstractEventLoop] | None = None
        self._closed = False

    def start(self, make_app: Callable[[], ASGIApp]) -> None:
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(make_app())), name="page", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Lets open responses finish."""
        self._exit()
        self._thread.join(PARTING_SECONDS)

    def cut_off(self) -> None:
        """Drops every connection, with whatever it has yet to send."""
        self._exit()
        if self._running:
            server, loop = self._running
            with suppress(RuntimeError):  # it has stopped already
                loop.call_soon_threadsafe(_abort, server)

    def _exit(self) -> None:
        self._closed = True
        if self._running:
            self._running[0].should_exit = True

    async def _serve(self, app: ASGIApp) -> None:
        import uvicorn

        config = uvicorn.Config(
            app,
            http="h11",
            ws="none",
            lifespan="off",
            log_config=None,
            log_level="critical",  # the terminal belongs to the game
            proxy_headers=False,
            server_header=False,
            limit_concurrency=MOST_CONNECTIONS,
        )
        server = uvicorn.Server(config)
        self._running = server, asyncio.get_running_loop()
        with self._socket:
            if not self._closed:
                await server.serve([self._socket])


def _abort(server: uvicorn.Server) -> None:
    for connection in list(server.server_state.connections):
        connection.transport.abort()
