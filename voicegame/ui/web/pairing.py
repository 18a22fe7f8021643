"""Trades a one-time address for a cookie, and gives nothing to a device without one."""

import asyncio
import secrets
from collections.abc import Callable
from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from voicegame.ui.web.guard import is_below, refusal, same_secret

COOKIE = "paired"
GUESS_SECONDS = 0.5
MOST_WAITING = 8  # so that guesses cannot use up the connections


class Pairing:
    def __init__(self, app: ASGIApp, token: str, redeem: Callable[[str], bool], is_over: Callable[[], bool]) -> None:
        """`app` serves below `token`. `redeem` says whether a path is the one-time address, and uses it up."""
        self._app, self._token, self._redeem, self._is_over = app, token, redeem, is_over
        self._secret = secrets.token_urlsafe(16)
        self._one_at_a_time = asyncio.Lock()
        self._waiting = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_while_shared(message: Message) -> None:
            if self._is_over():
                raise ConnectionAbortedError
            await send(message)

        request = Request(scope)
        paired = is_below(scope, self._token) and same_secret(request.cookies.get(COOKIE, ""), self._secret)
        if paired and not self._is_over():
            await self._app(scope, receive, send_while_shared)
        else:
            response = await self._answer_stranger(request)
            await response(scope, receive, send)

    async def _answer_stranger(self, request: Request) -> Response:
        """A wrong guess holds up the next one, so many at once are no faster."""
        if self._waiting >= MOST_WAITING:
            return refusal(HTTPStatus.TOO_MANY_REQUESTS)
        self._waiting += 1
        try:
            async with self._one_at_a_time:
                if request.method == "GET" and not self._is_over() and self._redeem(request.scope["path"]):
                    return self._welcome()
                await asyncio.sleep(GUESS_SECONDS)
                return refusal()
        finally:
            self._waiting -= 1

    def _welcome(self) -> Response:
        page = f"/{self._token}/"
        response = RedirectResponse(page, HTTPStatus.SEE_OTHER)
        # The path keeps it from this computer's other ports. "strict" would withhold it after a link from a camera app.
        response.set_cookie(COOKIE, self._secret, path=page, httponly=True, samesite="lax")
        return response
