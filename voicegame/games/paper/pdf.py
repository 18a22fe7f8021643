"""Tagged PDFs. Typst shapes the words in this computer's fonts, and embeds the letters that it used."""

import json
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING

from voicegame.core.message import Problem, say

if TYPE_CHECKING:
    from typst import Fonts

# The first that has a letter draws it. Latin, then Chinese, as Windows, macOS and Linux name them.
FONTS = ("Verdana", "DejaVu Sans", "Noto Sans", "Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC")


class MissingLetters(Problem):
    """No font on this computer has some letter of the page."""


def typeset(template: bytes, data: Mapping[str, object]) -> bytes:
    """The template gets the data and the fonts as `it`, so nothing in a name is ever read as markup."""
    import typst

    source, inputs = b"#let it = json(bytes(sys.inputs.data))\n" + template, json.dumps({**data, "fonts": FONTS})
    try:
        # PDF/UA, the standard for screen readers, also forbids the empty box that stands for a missing letter.
        return typst.compile(
            source, format="pdf", font_paths=_fonts(), sys_inputs={"data": inputs}, pdf_standards=["ua-1"]
        )
    except typst.TypstError as error:
        if "could not be displayed" in str(error):
            raise MissingLetters(say("paper-no-font")) from error
        raise Problem(say("paper-no-pdf", why=str(error).partition("\n")[0])) from error


@cache
def _fonts() -> "Fonts":
    from typst import Fonts

    return Fonts()
