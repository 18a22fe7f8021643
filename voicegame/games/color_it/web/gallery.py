"""The players' pictures and the blank sheets, for the page's gallery."""

from collections.abc import Sequence
from functools import partial
from hashlib import sha256

from voicegame.core.message import say
from voicegame.games.color_it.artwork import Artwork
from voicegame.games.color_it.names import sheet_name
from voicegame.games.color_it.printing.files import rendered_picture
from voicegame.games.color_it.printing.layout import blank_page
from voicegame.games.color_it.printing.pdf import to_pdf
from voicegame.games.color_it.printing.stored import stored_pictures
from voicegame.games.color_it.rules import Picture
from voicegame.games.color_it.sheet import SHEETS, built_in
from voicegame.games.paper.sizes import usual_size
from voicegame.language.wording import Wording
from voicegame.storage.home import home
from voicegame.ui.web.parts import Drawing, Exhibit

MOST_PICTURES = 60


def exhibits(people: Sequence[str]) -> list[Exhibit]:
    theirs = [picture for picture in stored_pictures(home()) if any(map(picture.is_by, people))]
    return [*map(_colored, theirs[:MOST_PICTURES]), *map(_blank, SHEETS)]


def _colored(picture: Artwork) -> Exhibit:
    def pdf(wording: Wording) -> bytes:
        return rendered_picture(picture, to_pdf, wording, usual_size())[0]

    title = sheet_name(picture.sheet)
    if picture.artist:
        title = say("page-picture-by", sheet=title, name=picture.artist)
    # A picture's place in the list changes as others are colored, so its address goes by what it shows.
    content = ascii((picture.sheet, picture.player, sorted(picture.colors.items())))
    return Exhibit(sha256(content.encode()).hexdigest()[:16], title, _drawing(picture.sheet, picture.colors), pdf)


def _blank(sheet: str) -> Exhibit:
    return Exhibit(sheet, say("page-blank", sheet=sheet_name(sheet)), _drawing(sheet, {}), partial(_blank_pdf, sheet))


def _blank_pdf(sheet: str, wording: Wording) -> bytes:
    return to_pdf(blank_page(built_in(sheet), wording, usual_size()))


def _drawing(sheet: str, colors: Picture) -> Drawing:
    return Drawing(f"{__package__}/gallery.html", "artwork", (built_in(sheet), colors))
