"""The page, its updates and its taps, all below the token."""

import json
import unicodedata
from collections.abc import AsyncIterator, Callable
from functools import partial
from http import HTTPStatus
from importlib.resources import files

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response, StreamingResponse
from starlette.routing import Mount, Route

from voicegame.ui.web.feed import Feed
from voicegame.ui.web.game_folder import GameFolder, game_folders
from voicegame.ui.web.render import render

LONGEST_TAP = 4096  # bytes: room for the longest line that the dialogue takes, in any script
# Named here, because the types that Windows guesses depend on what else is installed.
_STATIC = {"page.css": "text/css", "page.js": "text/javascript", "icon.svg": "image/svg+xml"}
_CLEAR = '<svg xmlns="http://www.w3.org/2000/svg"/>'


def routes(feed: Feed, on_tap: Callable[[str, int], None], token: str) -> Starlette:
    async def page(_: Request) -> Response:
        return HTMLResponse(render(feed.scene).encode(errors="replace"))

    async def events(_: Request) -> Response:
        return StreamingResponse(_updates(feed), media_type="text/event-stream")

    async def tap(request: Request) -> Response:
        on_tap(*_words_and_turn(await _body(request)))
        return Response(status_code=HTTPStatus.ACCEPTED)

    static = [Route(f"/{name}", partial(_static, name)) for name in _STATIC]
    for game in game_folders(feed.scene.games).values():
        static.append(Route(f"/{game.id}/style.css", partial(_style, game)))
        static.append(Route(f"/{game.id}/photos/{{name}}", partial(_photo, game)))
    ours = [Route("/", page), Route("/events", events), Route("/tap", tap, methods=["POST"]), *static]
    return Starlette(routes=[Mount(f"/{token}", routes=ours)])


async def _static(name: str, _: Request) -> Response:
    return Response((files(__package__) / "static" / name).read_bytes(), media_type=_STATIC[name])


async def _style(game: GameFolder, _: Request) -> Response:
    return Response(game.style, media_type="text/css")


def _photo(game: GameFolder, request: Request) -> Response:
    """Runs in a thread, since it may take a while. In place of a lost photo, what is behind it shows."""
    jpeg = game.presenter.photo(request.path_params["name"])
    return Response(jpeg, media_type="image/jpeg") if jpeg else Response(_CLEAR, media_type="image/svg+xml")


async def _updates(feed: Feed) -> AsyncIterator[str]:
    """Each is the whole page, so that one that was missed does not matter."""
    async for scene in feed.follow():
        yield f"data: {json.dumps(render(scene))}\n\n"


async def _body(request: Request) -> bytes:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > LONGEST_TAP:
            raise HTTPException(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    return body


def _words_and_turn(body: bytes) -> tuple[str, int]:
    try:
        tap = json.loads(body)
    except (ValueError, RecursionError):
        tap = None
    match tap:
        case {"words": str(words), "turn": int(turn)} if words.strip() and _is_plain(words):
            return words, turn
    raise HTTPException(HTTPStatus.BAD_REQUEST)


def _is_plain(words: str) -> bool:
    """The terminal prints them, and would obey control characters."""
    return not any(unicodedata.category(character) in ("Cc", "Cs") for character in words)
