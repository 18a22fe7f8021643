"""The page, its updates and its taps, all below the token."""

import json
import unicodedata
from collections.abc import AsyncIterator, Callable
from functools import partial
from http import HTTPStatus
from importlib.resources import files
from pathlib import PurePath

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response, StreamingResponse
from starlette.routing import Mount, Route

from voicegame.dialogue.reply import Source
from voicegame.ui.inbox import ReadOut, SkipAhead, Tap, Typed
from voicegame.ui.web.feed import Feed
from voicegame.ui.web.gallery import gallery_routes
from voicegame.ui.web.game_folder import GameFolder, game_folders
from voicegame.ui.web.render import render
from voicegame.ui.web.scene import Scene
from voicegame.ui.web.sharing import Sharing

LONGEST_TAP = 4096  # bytes: room for the longest line that the dialogue takes, in any script
# Named here, because the types that Windows guesses depend on what else is installed.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_STATIC = {file.name: _TYPES.get(PurePath(file.name).suffix) for file in (files(__package__) / "static").iterdir()}
_CLEAR = '<svg xmlns="http://www.w3.org/2000/svg"/>'


def routes(
    feed: Feed, on_tap: Callable[[Tap], None], token: str, sharing: Callable[[], Sharing | None] = lambda: None
) -> Starlette:
    """`sharing` is given for the computer's own page alone."""

    def document(scene: Scene) -> str:
        shared = sharing()
        return render(scene, shared.invitation if shared else None)

    async def page(_: Request) -> Response:
        return HTMLResponse(document(feed.scene).encode(errors="replace"))

    async def events(_: Request) -> Response:
        return StreamingResponse(_updates(feed, document), media_type="text/event-stream")

    async def tap(request: Request) -> Response:
        words, turn = _words_and_turn(await _body(request))
        on_tap(Typed(words, Source.PAGE, turn))
        return Response(status_code=HTTPStatus.ACCEPTED)

    async def hear(request: Request) -> Response:
        on_tap(ReadOut(*_words_and_turn(await _body(request))))
        return Response(status_code=HTTPStatus.ACCEPTED)

    async def skip(_: Request) -> Response:
        on_tap(SkipAhead())
        return Response(status_code=HTTPStatus.ACCEPTED)

    async def stop_sharing(_: Request) -> Response:
        if not (shared := sharing()):
            raise HTTPException(HTTPStatus.NOT_FOUND)
        shared.tell(shared.stop())
        return Response(status_code=HTTPStatus.NO_CONTENT)

    static = [Route(f"/{name}", partial(_static, name)) for name in _STATIC]
    for game in game_folders(feed.scene.games).values():
        static.append(Route(f"/{game.id}/style.css", partial(_style, game)))
        static.append(Route(f"/{game.id}/script.js", partial(_script, game)))
        static.append(Route(f"/{game.id}/photos/{{name}}", partial(_photo, game)))
    ours = [Route("/", page), Route("/events", events), Route("/tap", tap, methods=["POST"]), *static]
    ours += [Route("/hear", hear, methods=["POST"]), Route("/skip", skip, methods=["POST"]), *gallery_routes(feed)]
    ours.append(Route("/stop-sharing", stop_sharing, methods=["POST"]))
    return Starlette(routes=[Mount(f"/{token}", routes=ours)])


async def _static(name: str, _: Request) -> Response:
    return Response((files(__package__) / "static" / name).read_bytes(), media_type=_STATIC[name])


async def _style(game: GameFolder, _: Request) -> Response:
    return Response(game.style, media_type="text/css")


async def _script(game: GameFolder, _: Request) -> Response:
    return Response(game.script, media_type="text/javascript")


def _photo(game: GameFolder, request: Request) -> Response:
    """Runs in a thread, since it may take a while. In place of a lost photo, what is behind it shows."""
    jpeg = game.presenter.photo(request.path_params["name"])
    return Response(jpeg, media_type="image/jpeg") if jpeg else Response(_CLEAR, media_type="image/svg+xml")


async def _updates(feed: Feed, document: Callable[[Scene], str]) -> AsyncIterator[str]:
    """Each is the whole page, so that one that was missed does not matter."""
    async for scene in feed.follow():
        yield f"data: {json.dumps(document(scene))}\n\n"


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
