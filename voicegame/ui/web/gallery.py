"""The players' pictures, drawn from the saves: all of them, one large, or one to print."""

from functools import partial
from http import HTTPStatus

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from voicegame.core.message import Problem, say
from voicegame.ui.web.feed import Feed
from voicegame.ui.web.game_folder import game_folders
from voicegame.ui.web.parts import Exhibit
from voicegame.ui.web.render import templates
from voicegame.ui.web.scene import Scene


def gallery_routes(feed: Feed) -> list[Route]:
    """They run in threads, since they read the disk."""
    return [Route("/gallery", partial(_page, feed)), Route("/gallery.pdf", partial(_pdf, feed))]


def _page(feed: Feed, request: Request) -> Response:
    scene, trouble, wanted = feed.scene, None, request.query_params.get("picture")
    try:
        exhibits = _exhibits(scene)
    except Problem as problem:
        exhibits, trouble = {}, problem.message
    games = game_folders(scene.games).values()
    html = (
        templates(*games)
        .get_template("gallery.html")
        .render(
            text=scene.wording.text,
            label=lambda message_id: scene.wording.text(say(message_id)),
            language=scene.wording.code,
            contrast=scene.contrast,
            games=games,
            exhibits=exhibits.values(),
            opened=exhibits.get(wanted or ""),
            trouble=trouble,
        )
    )
    return HTMLResponse(html.encode(errors="replace"))


def _pdf(feed: Feed, request: Request) -> Response:
    scene = feed.scene
    try:
        if exhibit := _exhibits(scene).get(request.query_params.get("picture", "")):
            return Response(exhibit.pdf(scene.wording), media_type="application/pdf")
    except Problem as problem:
        return PlainTextResponse(scene.wording.text(problem.message), HTTPStatus.SERVICE_UNAVAILABLE)
    raise HTTPException(HTTPStatus.NOT_FOUND)


def _exhibits(scene: Scene) -> dict[str, Exhibit]:
    people = scene.question.people if scene.question else ()
    games = game_folders(scene.games).values()
    return {exhibit.id: exhibit for game in games for exhibit in game.presenter.gallery(people)}
