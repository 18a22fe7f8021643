"""Lets in only the game's own page, and tells the browser to trust nothing else."""

import secrets
from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app, self._host = app, host

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app if self._admits(Headers(scope=scope)) else refusal()
        await app(scope, receive, send_with_headers)

    def _admits(self, headers: Headers) -> bool:
        return (
            headers.getlist("host") == [self._host]  # or a web site could point its own name at this machine
            and headers.getlist("origin") in ([], [f"http://{self._host}"])
        )


class OnlyBelow:
    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self._token = app, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app if is_below(scope, self._token) else refusal()
        await app(scope, receive, send)


def is_below(scope: Scope, token: str) -> bool:
    return same_secret(scope["path"].removeprefix("/").partition("/")[0], token)


def same_secret(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


def refusal(status: HTTPStatus = HTTPStatus.FORBIDDEN) -> PlainTextResponse:
    return PlainTextResponse(status.phrase, status)
