"""A page as a tagged PDF."""

from dataclasses import asdict, replace

from voicegame.games.color_it.printing import svg
from voicegame.games.color_it.printing.page import Page
from voicegame.games.paper.pdf import typeset

_TEMPLATE = b"""
#set document(title: it.title)
#set page(width: it.width * 1pt, height: it.height * 1pt, margin: 0pt)
#set text(font: it.fonts, lang: it.language, top-edge: "baseline", bottom-edge: "baseline")
#for line in it.texts {
  let words = text(size: line.size * 1pt, weight: if line.bold { "bold" } else { "regular" }, line.words)
  let (side, x) = if line.centered { (center, line.x - it.width / 2) } else { (left, line.x) }
  place(top + side, dx: x * 1pt, dy: line.baseline * 1pt, words)
}
#place(top + left, image(bytes(it.drawing), format: "svg", alt: it.description, width: 100%, height: 100%))
"""


def to_pdf(page: Page) -> bytes:
    whole = replace(page, drawing=svg.document(page, page.drawing), language=page.language.partition("-")[0])
    return typeset(_TEMPLATE, asdict(whole))
