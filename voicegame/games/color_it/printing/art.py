"""A sheet's picture and its dice as SVG elements."""

from collections.abc import Mapping
from dataclasses import dataclass
from html import escape

from voicegame.games.color_it.palette import CRAYONS, PIPS
from voicegame.games.color_it.sheet import Sheet


@dataclass(frozen=True)
class Pen:
    """Widths in the sheet's own units."""

    outline: float
    detail: float
    die: float
    solid_dice: bool  # white pips on black


USUAL_PEN = Pen(outline=1.7, detail=1.1, die=19, solid_dice=False)
BOLD_PEN = Pen(outline=3.4, detail=1.6, die=22.5, solid_dice=True)


def picture(sheet: Sheet, colors: Mapping[str, str] | None, pen: Pen, x: float, y: float, scale: float) -> str:
    """With no colors it is a sheet to play on, and each space shows its die."""
    spaces, filled = sheet.spaces.values(), colors or {}
    parts = [_path(sheet.scenery, pen.detail)]
    parts += [_path(s.shape, pen.outline, CRAYONS[filled[s.id]] if s.id in filled else "#fff") for s in spaces]
    parts += [_path(space.details, pen.detail) for space in spaces if space.details]
    if colors is None:
        parts += [die(space.number, *space.label, pen.die, solid=pen.solid_dice) for space in spaces]
    return f'<g transform="translate({x:.2f} {y:.2f}) scale({scale:.4f})">\n' + "\n".join(parts) + "\n</g>"


def die(number: int, x: float, y: float, side: float, *, solid: bool) -> str:
    face, pip = ("#000", "#fff") if solid else ("#fff", "#000")
    step, radius = side * 0.26, side * 0.11
    pips = "".join(
        f'<circle cx="{x + across * step:.2f}" cy="{y + down * step:.2f}" r="{radius:.2f}" fill="{pip}"/>'
        for across, down in PIPS[number]
    )
    return (
        f'<g class="die"><rect x="{x - side / 2:.2f}" y="{y - side / 2:.2f}" width="{side}" height="{side}"'
        f' rx="{side / 5:.2f}" fill="{face}" stroke="#000" stroke-width="{side / 22:.2f}"/>{pips}</g>'
    )


def rule(left: float, right: float, y: float, width: float) -> str:
    return _path(f"M{left:.2f} {y:.2f} H{right:.2f}", width)


def _path(shape: str, width: float, fill: str = "none") -> str:
    return (
        f'<path d="{escape(shape)}" fill="{fill}" fill-rule="evenodd" stroke="#000" stroke-width="{width}"'
        ' stroke-linecap="round" stroke-linejoin="round"/>'
    )
