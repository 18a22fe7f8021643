"""A deck's figures as a PDF of cards. Each looks as it does on the page."""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import replace
from importlib.resources import files

from jinja2 import Environment, PackageLoader

from voicegame.core.message import say
from voicegame.games.paper.pdf import MissingLetters, typeset
from voicegame.games.paper.sizes import SIZES
from voicegame.games.what_am_i import web
from voicegame.games.what_am_i.deck import Deck
from voicegame.games.what_am_i.names import figure_name
from voicegame.games.what_am_i.web.looks import Look, looks
from voicegame.language.wording import Wording

_EMOJI_FONTS = ("Segoe UI Emoji", "Apple Color Emoji", "Noto Color Emoji")
_DRAWINGS = Environment(loader=PackageLoader(web.__name__, "."), autoescape=True)


def cards_pdf(deck: Deck, photos: Mapping[str, bytes], wording: Wording, size: str) -> bytes:
    """`photos` are JPEGs by figure. A badge stands in for an emoji that no font has."""
    shown = looks(deck)

    def card(figure: str) -> dict[str, str]:
        name, look = wording.text(figure_name(deck, figure)), shown[figure]
        drawing = _photo(photos[figure]) if figure in photos else _drawing(look)
        return {"name": name[:1].upper() + name[1:], "emoji": look.emoji, "drawing": drawing}

    def pdf(cards: list[dict[str, str]]) -> bytes:
        (width, height), language = SIZES[size], wording.code.partition("-")[0]
        page = {"title": wording.text(say("game-what-am-i")), "language": language, "width": width, "height": height}
        template = (files(__package__) / "cards.typ").read_bytes()
        return typeset(template, {**page, "emoji-fonts": _EMOJI_FONTS, "cards": cards})

    try:
        return pdf([card(figure) for figure in shown])
    except MissingLetters:
        for row, (figure, look) in enumerate(shown.items()):
            try:
                pdf([{"name": "?", "emoji": look.emoji, "drawing": ""}])
            except MissingLetters:
                shown[figure] = replace(look, emoji="", badge=row)
        return pdf([card(figure) for figure in shown])


def _drawing(look: Look) -> str:
    if look.art:
        return (files(web) / "art" / f"{look.art}.svg").read_text(encoding="utf-8")
    if look.traits:
        return _svg(_macro("people.html", "portrait", look.traits))
    return "" if look.badge is None else _svg(_macro("badges.html", "badge", look.badge))


def _macro(template: str, name: str, argument: object) -> str:
    return str(getattr(_DRAWINGS.get_template(template).module, name)(argument))


def _photo(jpeg: bytes) -> str:
    return _svg(f'<image width="100" height="100" href="data:image/jpeg;base64,{b64encode(jpeg).decode()}"/>')


def _svg(content: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{content}</svg>'
