"""A page as SVG. Its words stay text, so the viewer's fonts draw them."""

from html import escape

from voicegame.games.color_it.printing.page import Page, Text
from voicegame.games.paper.pdf import FONTS


def to_svg(page: Page) -> bytes:
    fonts = ", ".join(f"'{font}'" for font in FONTS)
    parts = [
        f"<title>{escape(page.title)}</title>",
        f"<desc>{escape(page.description)}</desc>",
        f'<rect width="{page.width}" height="{page.height}" fill="#fff"/>',
        page.drawing,
        f'<g font-family="{fonts}, sans-serif">',
        *map(_text, page.texts),
        "</g>",
    ]
    return ('<?xml version="1.0" encoding="UTF-8"?>\n' + document(page, "\n".join(parts))).encode()


def document(page: Page, elements: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{page.width}pt" height="{page.height}pt"'
        f' viewBox="0 0 {page.width} {page.height}" role="img" xml:lang="{escape(page.language)}">\n'
        f"{elements}\n</svg>\n"
    )


def _text(text: Text) -> str:
    return (
        f'<text x="{text.x:.2f}" y="{text.baseline:.2f}" font-size="{text.size:.2f}"'
        f' font-weight="{"bold" if text.bold else "normal"}" text-anchor="{"middle" if text.centered else "start"}">'
        f"{escape(text.words)}</text>"
    )
