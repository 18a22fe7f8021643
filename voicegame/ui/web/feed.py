"""Carries scenes from the game's thread to the server's. Only the newest is kept, so no reader can hold the game up."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from functools import partial

from voicegame.ui.web.scene import Scene


class Feed:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._closed = False
        self._wakers: list[Callable[[], object]] = []

    def publish(self, scene: Scene) -> None:
        self.scene = scene
        self._wake()

    def close(self) -> None:
        self._closed = True
        self._wake()

    async def follow(self) -> AsyncIterator[Scene]:
        """The scene now, and the newest after each change, up to and including the last."""
        changed = asyncio.Event()
        waker = partial(asyncio.get_running_loop().call_soon_threadsafe, changed.set)
        self._wakers.append(waker)
        try:
            while True:
                changed.clear()
                is_last = self._closed
                yield self.scene
                if is_last:
                    return
                await changed.wait()
        finally:
            self._wakers.remove(waker)

    def _wake(self) -> None:
        for waker in self._wakers.copy():
            with suppress(RuntimeError):  # the server has stopped
                waker()
