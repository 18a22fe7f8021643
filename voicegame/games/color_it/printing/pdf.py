"""A page as a tagged PDF. Typst shapes the words in this computer's fonts, and embeds the letters that it used."""

import json
from dataclasses import asdict, replace

from voicegame.core.message import Problem, say
from voicegame.games.color_it.printing import svg
from voicegame.games.color_it.printing.page import FONTS, Page

# The page comes in as data, so nothing in a name is ever read as markup.
_TEMPLATE = b"""
#let it = json(bytes(sys.inputs.page))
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


class MissingLetters(Problem):
    """No font on this computer has some letter of the page."""


def to_pdf(page: Page) -> bytes:
    import typst

    whole = replace(page, drawing=svg.document(page, page.drawing), language=page.language.partition("-")[0])
    inputs = {"page": json.dumps({**asdict(whole), "fonts": FONTS})}
    try:
        # PDF/UA, the standard for screen readers, also forbids the empty box that stands for a missing letter.
        pdf = typst.compile(_TEMPLATE, format="pdf", sys_inputs=inputs, pdf_standards=["ua-1"])
    except typst.TypstError as error:
        if "could not be displayed" in str(error):
            raise MissingLetters(say("paper-no-font")) from error
        raise Problem(say("paper-no-pdf", why=str(error).partition("\n")[0])) from error
    assert isinstance(pdf, bytes)
    return pdf
