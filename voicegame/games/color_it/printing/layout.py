"""Where everything goes on a blank sheet, and on a colored picture."""

from collections.abc import Mapping
from dataclasses import dataclass

from voicegame.core.message import Listing, Message, say
from voicegame.games.color_it.dice import COLORS, NUMBERS
from voicegame.games.color_it.names import color_name, sheet_name, space_names
from voicegame.games.color_it.printing import art
from voicegame.games.color_it.printing.page import Page, Text, size_to_fit
from voicegame.games.color_it.sheet import Sheet
from voicegame.games.paper.sizes import SIZES
from voicegame.language.wording import Wording


@dataclass(frozen=True)
class Style:
    """In points."""

    pen: art.Pen
    margin: float
    title: float
    text: float
    bold: bool
    has_key: bool


USUAL = Style(art.USUAL_PEN, margin=42, title=32, text=12, bold=False, has_key=True)
LARGE = Style(art.BOLD_PEN, margin=22, title=40, text=20, bold=True, has_key=False)  # the picture needs the room

_GAP = 14
_KEY_ROWS = 3
_KEY_ROW = 29
_KEY_DIE = 22


def blank_page(sheet: Sheet, wording: Wording, size: str, style: Style = USUAL) -> Page:
    """The title, the picture with its dice, a key that names the spaces, and a line for the child's name."""
    width, height = SIZES[size]
    title = _words(wording, say("paper-title", sheet=sheet_name(sheet.id)))
    heading = _heading(title, width, style.margin + style.title * 0.8, style)
    name = Text(_words(wording, say("paper-name")), style.margin, height - style.margin - 6, style.text + 3, style.bold)
    key_top = name.baseline - name.size - 2 * _GAP - (_KEY_ROWS * _KEY_ROW if style.has_key else 0)
    dice, names = _key(sheet, wording, width, key_top, style) if style.has_key else ([], [])
    drawing = [
        _picture(sheet, None, width, heading.baseline + _GAP, key_top - _GAP / 2, style),
        *dice,
        art.rule(style.margin, width - style.margin, name.baseline + 6, style.pen.detail * 0.7),
    ]
    description = _words(wording, say("paper-blank-description", spaces=space_names(sheet, sheet.spaces)))
    return Page(width, height, wording.code, title, description, "\n".join(drawing), (heading, *names, name))


def picture_page(
    sheet: Sheet, colors: Mapping[str, str], artist: Message | None, wording: Wording, size: str, style: Style = USUAL
) -> Page:
    width, height = SIZES[size]
    title = picture_title(sheet.id, artist, wording)
    side = width - 2 * style.margin
    top = (height - side) / 2 + style.title / 2
    heading = _heading(title, width, top - 2.5 * _GAP, style)
    footer = Text(
        _words(wording, say("paper-footer")), width / 2, top + side + 3.5 * _GAP, style.text, style.bold, centered=True
    )
    by_color = {color: [space for space in sheet.spaces if colors.get(space) == color] for color in COLORS}
    parts = tuple(
        say("paper-in-color", color=color_name(color), spaces=space_names(sheet, spaces))
        for color, spaces in by_color.items()
        if spaces
    )
    description = _words(wording, say("paper-picture-description", parts=Listing(parts)))
    drawing = _picture(sheet, colors, width, top, top + side, style)
    return Page(width, height, wording.code, title, description, drawing, (heading, footer))


def picture_title(sheet: str, artist: Message | None, wording: Wording) -> str:
    name = sheet_name(sheet)
    return _words(wording, say("paper-by", name=artist, sheet=name) if artist else say("paper-mine", sheet=name))


def _words(wording: Wording, message: Message) -> str:
    return wording.spoken(message)  # which gives it its capital


def _heading(title: str, width: float, baseline: float, style: Style) -> Text:
    size = size_to_fit(title, width - 2 * style.margin, style.title)
    return Text(title, width / 2, baseline, size, bold=True, centered=True)


def _picture(
    sheet: Sheet, colors: Mapping[str, str] | None, width: float, top: float, bottom: float, style: Style
) -> str:
    """As large as fits, in the middle."""
    across, down = sheet.size
    scale = min((width - 2 * style.margin) / across, (bottom - top) / down)
    return art.picture(sheet, colors, style.pen, (width - across * scale) / 2, (top + bottom - down * scale) / 2, scale)


def _key(sheet: Sheet, wording: Wording, width: float, top: float, style: Style) -> tuple[list[str], list[Text]]:
    """Each die with the names that the game calls its spaces by, for whoever helps the child to find them."""
    column = width / 2 - style.margin
    lines = {
        number: wording.text(
            say("paper-key", spaces=space_names(sheet, (s.id for s in sheet.spaces.values() if s.number == number)))
        )
        for number in NUMBERS
    }
    size = min(size_to_fit(line, column - _KEY_ROW, style.text) for line in lines.values())
    dice, texts = [], []
    for place, (number, line) in enumerate(lines.items()):
        x, y = style.margin + place // _KEY_ROWS * column, top + (place % _KEY_ROWS + 0.5) * _KEY_ROW
        dice.append(art.die(number, x + _KEY_DIE / 2, y, _KEY_DIE, solid=style.pen.solid_dice))
        texts.append(Text(line, x + _KEY_ROW, y + size * 0.35, size, style.bold))
    return dice, texts
